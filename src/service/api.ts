import type { Forecast } from "../core/forecast/forecast";
import { readConditions } from "../core/input/conditions";
import { withGridDie } from "../core/input/rolls";
import { ifGiven, readChoice, readFields, readNumber } from "../core/input/values";
import { cellsToMoveBy } from "../core/journey/cell-move";
import { isOnCourse } from "../core/journey/navigation";
import type { Ledger } from "../core/ledger/ledger";
import { rulesForOrder } from "../core/ledger/record-terms";
import { rollToCorrect } from "../core/ledger/recorded-rolls";
import { enteredCellsAt, logAt, statusAt, type EnteredCell, type LogEntry, type Status } from "../core/ledger/status";
import { currentMoment, endOfTravel, uninterruptedUntil, untilEncounter } from "../core/ledger/travel";
import { partyAtTime } from "../core/ledger/whereabouts";
import { ORDER_KINDS, ORDERS, readOrder, type Order, type OrderKind, type OrderOf } from "../core/orders/all-orders";
import type { GameLookup, InputContext } from "../core/orders/define-order";
import { readConditionsAnswer } from "../core/orders/read-answer";
import { isSameData, recordOf } from "../core/records";
import { assess, lostChance } from "../core/rules/assess";
import { readRules } from "../core/rules/catalogue";
import type { Task } from "../core/task";
import { OrderOptions, type JourneyClient } from "./journey-client";
import { readJoin, splitJourney } from "./split-and-join";
import { startJourney } from "./start-journey";

// Macros can pass anything, so every argument is unknown until it is read. docs/api.md says what each accepts.

/** The API call that gives one kind of order. `options` can backdate the order: `{ at: worldTime }`. */
type OrderCall<Kind extends OrderKind> = keyof OrderOf<Kind> extends "kind" | "of"
  ? (id: unknown, options?: unknown) => Promise<void>
  : (id: unknown, input?: unknown, options?: unknown) => Promise<void>;

/** The orders whose calls are written out in `createApi`, and `navigatorRoll`, which has none. Every other order gets a generated call of the same name. */
const CUSTOM_CALL_KINDS = ["start", "setMap", "verifyPath", "join", "navigatorRoll"] as const satisfies OrderKind[];

type OrderCalls = { [Kind in Exclude<OrderKind, (typeof CUSTOM_CALL_KINDS)[number]>]: OrderCall<Kind> };

export interface JourneyApi extends OrderCalls {
  start(journey: unknown): Promise<string>;
  split(id: unknown, part?: unknown): Promise<string>;
  join: OrderCall<"join">;
  list(): Promise<Status[]>;
  status(id: unknown): Promise<Status>;
  log(id: unknown): Promise<LogEntry[]>;
  cells(id: unknown): Promise<EnteredCell[]>;
  odds(rules: unknown, conditions?: unknown): Promise<{ target: number; lost: number }>;
  forecast(id: unknown, days: unknown): Promise<Forecast>;
  travel(id: unknown, span?: unknown, options?: unknown): Promise<void>;
  undo(id: unknown, options?: unknown): Promise<void>;
  remove(id: unknown): Promise<void>;
  answerConditions: OrderCall<"setConditions">;
  verifyPath(id: unknown, options?: unknown): Promise<boolean>;
  setToken(id: unknown, token: unknown, options?: unknown): Promise<void>;
  updateRules(id: unknown): Promise<void>;
}

function isGenerated(kind: OrderKind): kind is keyof OrderCalls {
  return !CUSTOM_CALL_KINDS.some((other) => other === kind);
}

function readTime(field: string, value: unknown): number | undefined {
  const range = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
  return ifGiven(value, (time) => readNumber(field, time, range));
}

function readOptions(options: unknown): OrderOptions {
  if (options instanceof OrderOptions) return options;
  return new OrderOptions(readTime("at", readFields("options", options, ["at"]).at));
}

/** For the calls that can't be backdated. They take what a window passes, and ignore any further argument of a macro's. */
function windowOptions(options: unknown): OrderOptions {
  return options instanceof OrderOptions ? options : new OrderOptions();
}

async function runToEnd<Result>(task: Task<Result>): Promise<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * `defaultName` names a journey that is started without a name. `runTask` runs long work, such as a forecast, and may
 * spread it over time.
 */
export function createApi(
  client: JourneyClient,
  lookup: GameLookup,
  defaultName: string,
  runTask = runToEnd,
): JourneyApi {
  const { clock, ledgers, readWorld } = client;

  function inputContext(ledger: Ledger, at: number | undefined): InputContext {
    const [now, world] = [clock.now(), readWorld()];
    const cells = cellsToMoveBy(partyAtTime(ledger, at ?? now), world);
    return {
      rules: withGridDie(rulesForOrder(ledger, now, world, at), cells),
      calendar: clock.calendar(),
      lookup,
      party: partyAtTime(ledger, now),
    };
  }

  function giveOrder(kind: OrderKind, id: unknown, input: unknown, options: OrderOptions): Promise<string> {
    const read = (ledger: Ledger): Order => {
      const corrected = ORDERS[kind].correctsCheck ? rollToCorrect(ledger, clock.now(), options.at) : undefined;
      return readOrder(kind, input, {
        ...inputContext(ledger, corrected?.time ?? options.at),
        correctedDice: corrected,
      });
    };
    return client.order(id, read, options);
  }

  function orderCall(kind: OrderKind): (id: unknown, ...rest: unknown[]) => Promise<void> {
    return async (id, ...rest) => {
      // An order that takes no input has its options straight after the id.
      const [input, options] = ORDERS[kind].read ? rest : [undefined, ...rest];
      await giveOrder(kind, id, input, readOptions(options));
    };
  }

  return {
    ...recordOf(ORDER_KINDS.filter(isGenerated).map((kind) => [kind, orderCall(kind)])),
    start: (journey) => startJourney(client, lookup, defaultName, journey),
    split: (id, part) => splitJourney(client, lookup, id, part),

    async join(id, input, options) {
      await client.order(id, (ledger) => readJoin(ledger, input, client), readOptions(options));
    },

    async list() {
      await client.catchUp();
      return ledgers.all().map((ledger) => statusAt(ledger, clock.now(), readWorld()));
    },
    status: async (id) => statusAt(await client.caughtUpLedger(id), clock.now(), readWorld()),
    log: async (id) => logAt(await client.caughtUpLedger(id), clock.now()),
    cells: async (id) => enteredCellsAt(await client.caughtUpLedger(id), clock.now(), readWorld()),
    async odds(name, conditions) {
      const rules = readRules(name, lookup.rules());
      const assessment = assess(rules, readConditions(rules, conditions));
      return { target: assessment.target, lost: lostChance(rules, assessment) };
    },
    async forecast(id, days) {
      const { forecast } = await import("../core/forecast/forecast");
      const ledger = await client.caughtUpLedger(id);
      const world = readWorld();
      return runTask(forecast({ ...currentMoment(ledger, clock.now(), world), rules: ledger.rules }, days, world));
    },
    async travel(id, input = "day", options) {
      const span = readChoice("stretch", input, ["hour", "day", "morning", "stay"] as const);
      const limit = readTime("until", readFields("options", options, ["until"]).until) ?? Infinity;
      const ledger = await client.caughtUpLedger(id);
      const now = clock.now();
      const until = Math.min(endOfTravel(ledger, span, now, clock.calendar()), limit);
      if (until <= now) return;
      const world = readWorld();
      // All journeys share the clock, and another party's encounter needs the GM just as much.
      const others = ledgers.active().filter((other) => other.id !== ledger.id);
      const reached = others.reduce(
        (time, other) => untilEncounter(other, now, time, world),
        uninterruptedUntil(ledger, now, until, world, span === "hour" || span === "day"),
      );
      if (reached > now) await clock.advance(reached - now);
      await client.caughtUpLedger(id);
    },
    async undo(id, options) {
      const { seen } = windowOptions(options);
      await client.send({
        kind: "undo",
        id: client.newId(),
        by: client.user,
        journey: ledgers.get(id).id,
        seen,
        requestedAt: clock.now(),
      });
    },
    async remove(id) {
      await client.send({ kind: "remove", journey: ledgers.get(id).id, requestedAt: clock.now() });
    },
    async answerConditions(id, answer, given) {
      const options = readOptions(given);
      const read = (ledger: Ledger): Order => ({
        kind: "setConditions",
        ...readConditionsAnswer(answer, inputContext(ledger, options.at)),
      });
      await client.order(id, read, options);
    },
    async verifyPath(id, options) {
      const orderId = await giveOrder("verifyPath", id, undefined, readOptions(options));
      const line = ledgers.get(id).lines.findLast((each) => each.kind === "order" && each.id === orderId);
      return line?.kind === "order" && isOnCourse(line.party);
    },
    async setToken(id, token, options) {
      // The map link is worked out from where the party is now, so the ledger must be up to date first.
      await client.caughtUpLedger(id);
      await giveOrder("setMap", id, token, windowOptions(options));
    },
    async updateRules(id) {
      const ledger = await client.caughtUpLedger(id);
      const rules = readRules(ledger.rules.id, lookup.rules());
      if (!isSameData(rules, ledger.rules))
        await client.send({ kind: "rules", journey: ledger.id, rules, requestedAt: clock.now() });
    },
  };
}
