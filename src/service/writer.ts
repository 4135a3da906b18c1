import { addCardIfDue } from "../core/ledger/cards";
import { linesUntil, questionAt } from "../core/ledger/catch-up";
import { withTableOutcome } from "../core/ledger/encounter-lines";
import { startLedger } from "../core/ledger/give-order";
import { entryAt, extend, latestOrder, startTimeOf, type Ledger } from "../core/ledger/ledger";
import type { TimedLine } from "../core/ledger/lines";
import { recordTerms } from "../core/ledger/record-terms";
import { splitLedger } from "../core/ledger/split-and-join";
import { Refusal } from "../core/refusal";
import type { ReadTable } from "../core/roll-tables/roll-table";
import { rulesFrom } from "../core/rules/catalogue";
import type { World } from "../core/world";
import { applyRequest, partnerOf } from "./apply-request";
import { extendsLedger, type Ledgers } from "./ledgers";
import type { Chat, Progress, ReadWorld, Store } from "./ports";
import { createQueue } from "./queue";
import { isCarriedOut, type Request } from "./requests";

export interface WriterParts<Stored extends Store> {
  ledgers: Ledgers;
  store: Stored;
  readWorld: ReadWorld;
  readTable: ReadTable;
  chat: Chat;
  progress: Progress;
  /** Reports a failure that no caller is waiting for. */
  warn: (error: unknown) => void;
}

/** The world and its time when a request reached this tab, and checks of whether the request may still go ahead. */
export interface RequestContext {
  world: World;
  now: number;
  /** False once another tab has taken over. */
  isWriter(): boolean;
  /**
   * Called when the request reaches the front of the queue. Returns true if the tab that sent it may have turned to
   * another writer by now.
   */
  isStale?(): boolean;
}

const LINES_PER_SLICE = 200;

/** Carries out requests one at a time. For each it loads the ledger, adds lines, saves it and posts the cards. */
export class Writer<Stored extends Store = Store> {
  readonly parts: WriterParts<Stored>;
  readonly #enqueue = createQueue();
  /** The journeys whose cards failed to post. The GM has been warned about these, and is not warned again. */
  readonly #warnedOfUnpostedCards = new Set<string>();
  /** By journey: the world as it was before the long advance that the GM is being asked about. */
  readonly #worldBeforeJump = new Map<string, World>();

  constructor(parts: WriterParts<Stored>) {
    this.parts = parts;
  }

  /**
   * Reads the world and every party's surroundings at once. While a request waits in the queue, other modules may
   * change the weather to suit the new time.
   */
  snapshotWorld(): World {
    const world = this.parts.readWorld();
    for (const ledger of this.parts.ledgers.active()) world.surroundingsOf(entryAt(ledger).party);
    return world;
  }

  run(
    request: Request,
    context: RequestContext = { world: this.snapshotWorld(), now: request.requestedAt, isWriter: () => true },
  ): Promise<void> {
    return this.#enqueue(() => this.#carryOut(request, context));
  }

  /** Puts back the lines that were lost when an earlier state of the same journey was stored over them. */
  restoreLostLines(complete: Ledger): Promise<void> {
    const { ledgers } = this.parts;
    return this.#enqueue(async () => {
      const truncated = ledgers.find(complete.id);
      if (truncated && extendsLedger(complete, truncated))
        await ledgers.save(extend(truncated, complete.lines.slice(truncated.lines.length)));
    });
  }

  hasUnpostedCards(): boolean {
    return this.#withUnpostedCards().length > 0;
  }

  #withUnpostedCards(): Ledger[] {
    return this.parts.ledgers.all().filter(({ id, cards }) => this.parts.store.cardsPosted(id) < cards.length);
  }

  async #carryOut(request: Request, context: RequestContext): Promise<void> {
    const { ledgers } = this.parts;
    const { world } = context;
    assertWriter(context);
    if (context.isStale?.()) throw new Refusal("overtaken");
    if (request.kind === "catchUp") return this.#catchUpAll(request.requestedAt, context);
    const existing = ledgers.find(request.journey);
    if (isCarriedOut(request, existing)) return existing && this.#postCards(existing, context);
    if (request.kind === "remove") return ledgers.remove(request.journey);
    if (request.kind === "start" || request.kind === "split") return this.#start(request, context);

    const before = ledgers.get(request.journey);
    // Another GM's order, given at a later world time, may have arrived first. An order at an earlier time would
    // replace it, so this request is moved forward to that order's time.
    const latestOrderTime = latestOrder(before.record)?.time ?? startTimeOf(before);
    const now =
      latestOrderTime > request.requestedAt && latestOrderTime <= context.now ? latestOrderTime : request.requestedAt;
    const ledger = await this.#catchUpAndSave(before, now, context);
    const other = partnerOf(request, ledger, ledgers.all());
    const partner = other && (await this.#catchUpAndSave(other, now, context));
    const changed = applyRequest(request, { ledger, ended: ledgers.ended(), partner }, now, world);
    // The request's own journey is stored last, so a request that is cut off can still be given again.
    const own = changed.ended.find(({ id }) => id === ledger.id) ?? changed.ledger;
    for (const ended of changed.ended.filter((each) => each !== own)) {
      assertWriter(context);
      await ledgers.save(ended);
    }
    if (changed.partner) await this.#catchUpAndSave(changed.partner, now, context, partner);
    await this.#catchUpAndSave(own, now, context, ledger);
  }

  async #start(request: Extract<Request, { kind: "start" | "split" }>, context: RequestContext): Promise<void> {
    const { ledgers } = this.parts;
    const now = request.requestedAt;
    const startContext = { now, world: context.world, id: request.journey };
    if (request.kind === "split") {
      const from = await this.#catchUpAndSave(ledgers.get(request.from), now, context);
      await this.#catchUpAndSave(splitLedger(from, request.split, request.seed, startContext), now, context);
      return;
    }
    const earlier = request.continues === undefined ? undefined : ledgers.get(request.continues);
    const [rules, last] = [rulesFrom(request.rules), ledgers.find(request.last ?? "")];
    await ledgers.save(startLedger(rules, request.seed, request.order, startContext, earlier, last));
  }

  /**
   * Returns the world in which to catch a ledger up. A jump of the clock uses the weather from before the jump, however
   * long the GM takes to answer that the party travelled.
   */
  #worldFor(ledger: Ledger, now: number, world: World): World {
    const earlier = this.#worldBeforeJump.get(ledger.id);
    if (questionAt(ledger, now, world)?.kind === "jump") this.#worldBeforeJump.set(ledger.id, earlier ?? world);
    else this.#worldBeforeJump.delete(ledger.id);
    const last = entryAt(ledger);
    if (!earlier || last.kind !== "order" || last.order.kind !== "answerJump") return world;
    return {
      ...world,
      surroundingsOf: (party) => ({ ...world.surroundingsOf(party), weather: earlier.surroundingsOf(party).weather }),
    };
  }

  /** One journey's failure does not hold up the others. */
  async #catchUpAll(now: number, context: RequestContext): Promise<void> {
    const { ledgers } = this.parts;
    const failures: unknown[] = [];
    for (const { id } of new Set([...ledgers.active(), ...this.#withUnpostedCards()])) {
      const ledger = ledgers.find(id);
      if (ledger) await this.#catchUpAndSave(ledger, now, context).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Returns a ledger with a table rolled for each encounter that it has and `stored` does not. */
  async #withTableOutcomes(ledger: Ledger, stored: Ledger, world: World): Promise<Ledger> {
    const added = ledger.lines.slice(stored.lines.length);
    if (!added.some(({ kind }) => kind === "encounter")) return ledger;
    const { readTable } = this.parts;
    return extend(stored, await Promise.all(added.map((line) => withTableOutcome(line, stored, world, readTable))));
  }

  /**
   * Catches a ledger up to `now`, stores it in one commit, and posts any cards that are due. `stored` is the part of it
   * that has been stored already.
   */
  async #catchUpAndSave(before: Ledger, now: number, context: RequestContext, stored = before): Promise<Ledger> {
    const { ledgers, progress } = this.parts;
    const ledger = recordTerms(before, now, context.world.calendar);
    const lines: TimedLine[] = [];
    let caughtUp: Ledger;
    try {
      for (const line of linesUntil(ledger, now, this.#worldFor(ledger, now, context.world))) {
        const from = lines[0]?.time ?? line.time;
        lines.push(line);
        // Working out the lines fills half of the progress bar. The other half is for storing them.
        if (lines.length % LINES_PER_SLICE === 0) await progress((0.5 * (line.time - from)) / (now - from));
      }
      const walked = await this.#withTableOutcomes(extend(ledger, lines), stored, context.world);
      caughtUp = addCardIfDue(walked, now, context.world);
      assertWriter(context);
      await ledgers.save(caughtUp);
    } finally {
      if (lines.length >= LINES_PER_SLICE) await progress(1);
    }
    await this.#postCards(caughtUp, context);
    return caughtUp;
  }

  async #postCards({ id, cards }: Ledger, context: RequestContext): Promise<void> {
    const { store, chat, warn } = this.parts;
    try {
      for (let number = store.cardsPosted(id); number < cards.length && context.isWriter(); number++) {
        await chat.post(id, number);
        await store.setCardsPosted(id, number + 1);
      }
      this.#warnedOfUnpostedCards.delete(id);
    } catch (error) {
      if (!this.#warnedOfUnpostedCards.has(id)) warn(error);
      this.#warnedOfUnpostedCards.add(id);
    }
  }
}

function assertWriter(context: RequestContext): void {
  if (!context.isWriter()) throw new Refusal("overtaken");
}
