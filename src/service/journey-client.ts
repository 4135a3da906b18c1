import { isBehind, nothingDueUntil, questionAt } from "../core/ledger/catch-up";
import { engineOf, type Ledger } from "../core/ledger/ledger";
import { isCalendarUnrecorded } from "../core/ledger/record-terms";
import type { Seen } from "../core/ledger/review";
import { currentMoment } from "../core/ledger/travel";
import { applyOrder, type Order } from "../core/orders/all-orders";
import type { World } from "../core/world";
import type { Ledgers } from "./ledgers";
import type { Clock, NewId, ReadWorld } from "./ports";
import { createQueue } from "./queue";
import type { Request, Send } from "./requests";

/** An order's last argument, once it has been read. Windows pass one of these to the API, and macros pass `{ at }`. */
export class OrderOptions {
  /** The world time to backdate the order to. */
  readonly at: number | undefined;
  readonly seen: Seen | undefined;

  constructor(at?: number, seen?: Seen) {
    this.at = at;
    this.seen = seen;
  }
}

/** Has an order read and tried on this tab's copy of its journey. It is refused as usual, but never sent. */
export class DryRunOptions extends OrderOptions {}

/** Sends this tab's requests to the writer, and waits for this tab's ledgers to catch up with the clock. */
export class JourneyClient {
  readonly ledgers: Ledgers;
  readonly clock: Clock;
  readonly readWorld: ReadWorld;
  readonly newId: NewId;
  /** The id of this tab's user, which is recorded with their orders. */
  readonly user: string | undefined;
  readonly #send: Send;
  /** Requests are sent at once. Only the waits for their answers are queued. */
  readonly #afterRequests = createQueue();
  /** Cached for `isNothingDue`: the world time before which no journey needs attention, and the world it assumes. */
  #nothingDue: { world: World; until: number } | undefined;

  constructor(ledgers: Ledgers, clock: Clock, readWorld: ReadWorld, send: Send, newId: NewId, user?: string) {
    this.ledgers = ledgers;
    this.clock = clock;
    this.readWorld = readWorld;
    this.newId = newId;
    this.user = user;
    this.#send = send;
    ledgers.onChange(() => (this.#nothingDue = undefined));
  }

  send(request: Request): Promise<void> {
    const done = this.#send(request);
    void this.#afterRequests(() => done);
    return done;
  }

  /**
   * Whether it is certain that no work or question is due at `now`. The limit is cached, so that a ticking clock does
   * not go through every journey on each tick.
   */
  isNothingDue(now: number): boolean {
    const world = this.readWorld();
    const assumed = this.#nothingDue?.world;
    const isSame =
      assumed?.calendar === world.calendar &&
      assumed.pauses === world.pauses &&
      assumed.interludes?.spans === world.interludes?.spans;
    if (!this.#nothingDue || !isSame)
      this.#nothingDue = {
        world,
        until: Math.min(...this.ledgers.active().map((ledger) => nothingDueUntil(ledger, world))),
      };
    return now < this.#nothingDue.until;
  }

  /** Whether any journey needs more lines to catch up with `now`. */
  isBehind(now = this.clock.now()): boolean {
    const world = this.readWorld();
    return this.ledgers.active().some((ledger) => isBehind(ledger, now, world));
  }

  /** Whether the world's calendar or the clock's offset has changed, and some journey has yet to record that. */
  isCalendarUnrecorded(): boolean {
    return this.ledgers
      .active()
      .some((ledger) => isCalendarUnrecorded(ledger, this.clock.now(), this.clock.calendar()));
  }

  hasQuestion(): boolean {
    const world = this.readWorld();
    return this.ledgers.active().some((ledger) => questionAt(ledger, this.clock.now(), world));
  }

  /** Asks the writer to catch up if any journey is behind the clock. A tick within a marching hour sends nothing. */
  async followClock(now = this.clock.now()): Promise<void> {
    if (this.isBehind(now) || this.isCalendarUnrecorded()) await this.send({ kind: "catchUp", requestedAt: now });
  }

  /** Waits for the requests that this tab has already sent, and then for any catch-up that is still due. */
  async catchUp(): Promise<void> {
    await this.#afterRequests(async () => undefined);
    await this.followClock();
  }

  async caughtUpLedger(journey: unknown): Promise<Ledger> {
    await this.catchUp().catch((error: unknown) => {
      // If only another journey failed to catch up, this one can still be returned.
      if (isBehind(this.ledgers.get(journey), this.clock.now(), this.readWorld())) throw error;
    });
    return this.ledgers.get(journey);
  }

  /**
   * Gives the order that `read` returns, and returns the order's id. The order counts from the time that the clock
   * showed when this was called, unless `at` backdates it.
   */
  async order(journey: unknown, read: (ledger: Ledger) => Order, options: OrderOptions): Promise<string> {
    const { at, seen } = options;
    const ledger = this.ledgers.get(journey);
    const [id, order] = [this.newId(), read(ledger)];
    if (options instanceof DryRunOptions) {
      const [now, world] = [this.clock.now(), this.readWorld()];
      applyOrder(currentMoment(ledger, now, world), order, now, engineOf(ledger, world, now));
      return id;
    }
    await this.send({
      kind: "order",
      id,
      // The navigator's roll is a player's, and this tab only passes it on.
      by: order.kind === "navigatorRoll" ? undefined : this.user,
      journey: ledger.id,
      order,
      at,
      seen,
      requestedAt: this.clock.now(),
    });
    return id;
  }
}
