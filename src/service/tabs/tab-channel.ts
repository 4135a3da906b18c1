import type { RefusalCode, RefusalDetails } from "../../core/refusal";
import { Emitter } from "../emitter";
import type { NewId, Sealer } from "../ports";
import { createQueue } from "../queue";
import type { Request } from "../requests";
import type { Connection } from "./connection";

/** What the GM tabs need of the world outside in order to work together. */
export interface Network {
  user: string;
  connection: Connection;
  newId: NewId;
  /** Sends a message to every other client, including the players'. Messages arrive in the order sent. */
  emit(sealed: string): void;
  /** Calls back for each message. `user` is the sender's id, which the server supplies. */
  listen(listener: (sealed: unknown, user: string) => void): void;
  /** Calls back when a user's last tab has gone. */
  onLeave(listener: (user: string) => void): void;
  isGm(user: string): boolean;
  hasOtherGms(): boolean;
  /** Whether this tab's user may change the world's settings. */
  mayWrite(): boolean;
  /** Real time, in milliseconds, on which the tabs roughly agree. */
  now(): number;
  setTimer(milliseconds: number, run: () => void): void;
}

/** A tab's claim to a role that only one tab may have: being the writer, asking questions, or running a journey. */
export interface Claim {
  /** The claim with the higher term wins. Ties go to the higher tab id. */
  term: number;
  tab: string;
  user: string;
}

export function isLaterClaim(claim: Claim, other: Claim | null): boolean {
  return !other || claim.term > other.term || (claim.term === other.term && claim.tab > other.tab);
}

/** Asks the writer to move the clock on to `until`, for the tab `originTab`. Both times are world times. */
export interface AdvanceRequest {
  kind: "advance";
  requestedAt: number;
  until: number;
  originTab: string;
}

/** Anything that a tab can ask of the writer. */
export type TabRequest = Request | AdvanceRequest;

/** The writer's answer to a call: success, a refusal, or the message of an unexpected error. */
export type CallResult =
  /** On success: how many lines each journey had once the call was carried out. */
  { lines: Record<string, number> } | { code: RefusalCode; details: RefusalDetails } | { error: string };

/** A step that a user ordered by dragging a journey's token. Both are given by their ids. */
export interface DraggedStep {
  journey: string;
  user: string;
}

export type Message =
  /** Announces which tab is the writer, or which tab has the question dialog. */
  | { kind: "writer" | "asker"; claim: Claim }
  /** Announces which tab is running a journey. `journey` is null for a tab that moved the clock, and so runs them all. */
  | { kind: "runner"; journey: string | null; claim: Claim }
  /** Hands a step to the tab `to`. `lines` is how many lines the journey had once the step was stored. */
  | { kind: "step"; id: string; to: string; sent: number; lines: number; step: DraggedStep }
  | { kind: "stepTaken"; id: string }
  | { kind: "gone"; tab: string }
  /** A request for the writer. `to` is the writer that the sender knows of, and `sent` is by `Network.now`. */
  | { kind: "call"; id: string; to: Claim | null; sent: number; request: TabRequest }
  /** A null result means that the writer is still working on the call. */
  | { kind: "answer"; id: string; result: CallResult | null };

/**
 * Carries sealed messages between GM tabs. Each is sealed with its sender's user id, so no other user can replay it.
 */
export class TabChannel {
  /** This tab's id, which is new each time that the page loads. */
  readonly tab: string;
  readonly net: Network;
  readonly sealer: Sealer;
  /** Opening a message may wait for a key, so messages are queued to keep them in order. */
  readonly #enqueue = createQueue();
  readonly #received = new Emitter<[Message]>();
  readonly onMessage = this.#received.on;

  constructor(net: Network, sealer: Sealer) {
    this.tab = net.newId();
    this.net = net;
    this.sealer = sealer;
    net.listen((sealed, user) => void this.#receive(sealed, user));
    // If the socket has dropped, this is held until it reconnects. It is the last thing that this tab says.
    net.connection.onClose(() => this.#emit({ kind: "gone", tab: this.tab }));
  }

  send(message: Message): void {
    if (this.net.connection.isOpen()) this.#emit(message);
  }

  async #receive(sealed: unknown, user: string): Promise<void> {
    if (!this.net.isGm(user)) return;
    await this.#enqueue(async () => {
      const message = await this.sealer.open<Message>(user, sealed);
      if (message && this.net.connection.isOpen()) this.#received.emit(message);
    });
  }

  #emit(message: Message): void {
    if (this.sealer.hasKey()) this.net.emit(this.sealer.seal(this.net.user, message));
  }

  /** Makes a claim for this tab that wins over `last`. */
  claimAfter(last: Claim | null): Claim {
    return { term: Math.max(this.net.now(), (last?.term ?? 0) + 1), tab: this.tab, user: this.net.user };
  }
}
