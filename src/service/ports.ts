import type { AdvanceCause } from "../core/advance";
import type { Line } from "../core/ledger/lines";
import type { Calendar } from "../core/schedule";
import type { World } from "../core/world";

// The interfaces through which the service reaches the outside world. src/foundry and the sealed store implement them.

export interface Clock {
  /** The world time, in seconds. */
  now(): number;
  calendar(): Calendar;
  /** `originTab` is the GM tab that the advance is made for, if that may be another. */
  advance(seconds: number, originTab?: string): Promise<void>;
}

/** One move of the clock, forward or back, to `time`. */
export interface Advance {
  time: number;
  seconds: number;
  cause: AdvanceCause;
  /** The GM tab that moved the clock, if one did. */
  originTab?: string;
}

/**
 * Returns the game world as it is now. The result reads a party's surroundings once, when it is first asked for them,
 * and gives the same answer from then on.
 */
export type ReadWorld = () => World;

export interface Store {
  /**
   * Returns the lines of each journey that this tab can read, by id, as last stored by any tab. A journey's array stays
   * the same object until its lines change.
   */
  journeys(): ReadonlyMap<string, readonly Line[]>;
  /**
   * Stores a journey's lines, all or nothing. `lines` must either be those of a new journey, or be the lines from
   * `journeys()` with more added at the end.
   */
  write(id: string, lines: readonly Line[]): Promise<void>;
  remove(id: string): Promise<void>;
  /** How many of a journey's cards have reached the chat. The GM may have deleted them since. */
  cardsPosted(id: string): number;
  setCardsPosted(id: string, count: number): Promise<void>;
  /** Calls back whenever `journeys()` may have changed. */
  onChange(listener: () => void): void;
}

export interface Chat {
  /** Whispers the GMs a message that points to a card. Posting the same card twice leaves one message. */
  post(journey: string, card: number): Promise<void>;
}

/** Called between the slices of a long catch-up, to show how far it is (0 to 1) and let the page respond. */
export type Progress = (done: number) => Promise<void>;

/** 16 random letters and digits. */
export type NewId = () => string;

/** Encrypts the messages between GM tabs, since every client receives what is sent on the socket. */
export interface Sealer {
  /** Whether this tab has the world's key. A tab without it does not write, and can't ask another tab to. */
  hasKey(): boolean;
  /**
   * `purpose` says what the message is for, and the same value is needed to open it. Small messages are all padded to
   * the same size.
   */
  seal(purpose: string, message: unknown): string;
  /** Returns undefined unless a holder of the key sealed the message for this purpose. */
  open<Message>(purpose: string, sealed: unknown): Promise<Message | undefined>;
}
