import type { NewId } from "../ports";
import { createQueue } from "../queue";
import type { SettingsStore } from "./ports";

/** Longer than the time after which a write gives up, so a ticket that stays first this long has been abandoned. */
const ABANDONED_AFTER_MS = 12_000;

/**
 * Lets one tab at a time read, change and write back something that the GMs share. A tab stores a ticket, waits until
 * all earlier tickets are gone, and deletes its own when it is done. Every tab hears of writes in the server's order,
 * so all agree on which ticket is first, and its tab has by then heard of what the tabs before it wrote.
 */
export class SettingsLock {
  readonly #tickets: SettingsStore;
  readonly #newId: NewId;
  readonly #enqueue = createQueue();
  readonly #setTimer: (milliseconds: number, run: () => void) => void;
  /** Tickets that are no longer waited for, even if they can't be deleted. */
  readonly #finished = new Set<string>();
  #onTicketsChanged: (() => void) | undefined;

  /** `tickets` must hold nothing else. */
  constructor(tickets: SettingsStore, newId: NewId, setTimer: (milliseconds: number, run: () => void) => void) {
    this.#tickets = tickets;
    this.#newId = newId;
    this.#setTimer = setTimer;
    tickets.onChange(() => this.#onTicketsChanged?.());
  }

  /** Other GMs wait for `work`, so it must be brief and ask no questions. It can't take the lock again. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => {
      const ticket = this.#newId();
      try {
        await this.#tickets.put([[ticket, "ticket"]]);
        for (let earlier; (earlier = this.#ticketBefore(ticket));) await this.#waitFor(earlier);
        return await work();
      } finally {
        await this.#discard(ticket);
      }
    });
  }

  #ticketBefore(ticket: string): string | undefined {
    const waiting = [...this.#tickets.names()].filter((name) => !this.#finished.has(name));
    return waiting[0] === ticket ? undefined : waiting[0];
  }

  async #waitFor(ticket: string): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#onTicketsChanged = () => this.#tickets.get(ticket) === undefined && resolve();
      this.#setTimer(ABANDONED_AFTER_MS, resolve);
    });
    await this.#discard(ticket);
  }

  /** A failure is ignored: the next tab that waits for the ticket deletes it. */
  async #discard(ticket: string): Promise<void> {
    this.#finished.add(ticket);
    if (this.#tickets.get(ticket) !== undefined) await this.#tickets.delete([ticket]).catch(() => undefined);
  }
}
