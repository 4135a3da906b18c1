import { closeWithCard } from "../core/ledger/cards";
import { linesUntil } from "../core/ledger/catch-up";
import { giveOrder, startLedger, undoOrder } from "../core/ledger/give-order";
import { entryAt, extend, type Ledger } from "../core/ledger/ledger";
import type { MomentLine } from "../core/ledger/lines";
import { rulesFrom } from "../core/rules/catalogue";
import type { World } from "../core/world";
import type { Ledgers } from "./ledgers";
import type { Chat, Look, Progress, Store } from "./ports";
import type { Request } from "./requests";

export interface WriterParts {
  ledgers: Ledgers;
  store: Store;
  look: Look;
  chat: Chat;
  progress: Progress;
  /** Told of a failure that undid nothing: the work will be tried again with the next request. */
  warn: (error: unknown) => void;
}

const LINES_PER_SLICE = 200;

/** Carries out requests one at a time: load, step, save, report. */
export class Writer {
  readonly #parts: WriterParts;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(parts: WriterParts) {
    this.#parts = parts;
  }

  run(request: Request): Promise<void> {
    const { ledgers, look } = this.#parts;
    const world = look();
    // Read now: while the request waits its turn, other modules may change the weather to suit the new time.
    for (const ledger of ledgers.all()) world.around(entryAt(ledger).party);
    const done = this.#queue.then(() => this.#carryOut(request, world));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #carryOut(request: Request, world: World): Promise<void> {
    const { ledgers } = this.#parts;
    if (request.kind === "catchUp") return this.#catchUpAll(request.clock, world);
    if (request.kind === "remove") return ledgers.remove(ledgers.get(request.journey).id);

    const when = { clock: request.clock, world };
    if (request.kind === "start") {
      if (ledgers.find(request.journey)) return;
      const giving = { ...when, id: request.journey };
      return ledgers.save(startLedger(rulesFrom(request.rules), request.seed, request.order, giving));
    }

    const ledger = await this.#settle(ledgers.get(request.journey), request.clock, world);
    if (request.kind === "rules") return ledgers.save(extend(ledger, [{ kind: "rules", rules: request.rules }]));
    if (ledger.lines.some((line) => "id" in line && line.id === request.id)) return;
    const giving = { ...when, id: request.id };
    const changed =
      request.kind === "undo"
        ? undoOrder(ledger, giving)
        : giveOrder(ledger, request.order, { ...giving, at: request.at });
    await this.#settle(changed, request.clock, world);
  }

  /** One journey's failure does not hold up the others. */
  async #catchUpAll(clock: number, world: World): Promise<void> {
    const failures: unknown[] = [];
    for (const ledger of this.#parts.ledgers.all()) {
      await this.#settle(ledger, clock, world).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Steps a ledger to the clock, stores it in one commit, and posts what cards are due. */
  async #settle(ledger: Ledger, clock: number, world: World): Promise<Ledger> {
    const { ledgers, progress, warn } = this.#parts;
    const lines: MomentLine[] = [];
    for (const line of linesUntil(ledger, clock, world)) {
      const from = lines[0]?.time ?? line.time;
      if (lines.push(line) % LINES_PER_SLICE === 0) await progress((line.time - from) / (clock - from));
    }
    if (lines.length >= LINES_PER_SLICE) await progress(1);
    const settled = closeWithCard(extend(ledger, lines), clock, world);
    await ledgers.save(settled);
    await this.#postCards(settled).catch(warn);
    return settled;
  }

  async #postCards({ id, cards }: Ledger): Promise<void> {
    const { store, chat } = this.#parts;
    for (let number = store.cardsPosted(id); number < cards.length; number++) {
      await chat.post(id, number);
      await store.setCardsPosted(id, number + 1);
    }
  }
}
