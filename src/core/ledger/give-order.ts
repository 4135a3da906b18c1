import { digest } from "../dice";
import { checkTimesBy } from "../encounters/checks-ahead";
import type { Engine } from "../journey/engine";
import { recordEnd, withSightings } from "../journey/leg";
import { isHeld } from "../journey/party-state";
import type { Question } from "../journey/questions";
import { applyOrder, ORDERS, type Order, type OrderOf } from "../orders/all-orders";
import { newParty, type StartOrder } from "../orders/start";
import { Refusal } from "../refusal";
import { ROLLS } from "../rolls/all-rolls";
import { storedRules } from "../rules/catalogue";
import type { Rules } from "../rules/rules";
import { checkWorldTime } from "../schedule";
import type { World } from "../world";
import { catchUp, questionAt } from "./catch-up";
import { startIdOf } from "./earlier-journeys";
import { withChecks, withOrderLine } from "./encounter-lines";
import { countUpTo, engineOf, entryAt, extend, latestOrder, openLedger, startTimeOf, type Ledger } from "./ledger";
import type { OrderLine } from "./lines";
import { carriedFinds } from "./party-memory";
import { rollToCorrect, timeOfCorrection } from "./recorded-rolls";
import { currentMoment } from "./travel";
import { partyAtTime } from "./whereabouts";

// Starts a ledger, and adds orders and undos to it.

/** The circumstances of an order. */
export interface OrderContext {
  id: string;
  /** The id of the user who gives it. */
  by?: string;
  now: number;
  world: World;
  /** The time to backdate the order to. For a reroll or an overruling, it is the time of the check. */
  at?: number;
  /** For an order to join: the other party's journey. */
  partner?: Ledger;
}

/** Opens a journey's ledger at some time. `begin` returns what its first line holds. */
export function newLedger(
  rules: Rules,
  seed: string,
  { id, now, world }: OrderContext,
  begin: (engine: Engine) => Pick<OrderLine, "order" | "party" | "foundSites">,
): Ledger {
  // The seed is hashed to a fixed length, so that the ledger's size reveals nothing about a seed that the GM typed.
  const header = {
    kind: "header",
    rules: storedRules(rules),
    seed: digest(seed) + digest(`${seed}/`),
    calendar: world.calendar,
  } as const;
  const engine = { ...engineOf({ rules, seed: header.seed }, world), startTime: now };
  const line = { kind: "order", id, time: now, confirmedUntil: now } as const;
  return openLedger(id, [header, withChecks({ ...line, ...begin(engine), events: [] }, engine)]);
}

/**
 * With `earlier`, the party goes on from where it is in that journey. It knows the sites that it found on `last`, its
 * token's last journey, even if it starts somewhere else.
 */
export function startLedger(
  rules: Rules,
  seed: string,
  given: StartOrder,
  context: OrderContext,
  earlier?: Ledger,
  last = earlier,
): Ledger {
  const { now, world } = context;
  const order = earlier
    ? { ...given, continues: { start: startIdOf(earlier), line: entryAt(earlier, now).index } }
    : given;
  const continued = earlier && { party: partyAtTime(earlier, now), rules: earlier.rules };
  return newLedger(rules, seed, context, (engine) => {
    const party = newParty(order, now, engine, continued);
    if (!party.map && world.activeScene) party.startScene = world.activeScene;
    return { order, party, ...carriedFinds(last?.record ?? [], Infinity) };
  });
}

/** Finds the roll that a reroll or an overruling is about. Returns its time, and the order with that roll named. */
function withCorrectedRoll(
  ledger: Ledger,
  order: OrderOf<"reroll" | "overrule">,
  { at, now }: OrderContext,
): [number, Order] {
  const target = rollToCorrect(ledger, now, at, order.of);
  if (!target) throw new Refusal("noCheck");
  const needsDie = order.kind === "reroll" || order.roll !== undefined;
  // A roll that the GM gave a verdict on has a die, although it was not rolled.
  const hasDie = target.roll !== null || ROLLS[target.kind].entry?.takesVerdict;
  if (needsDie && !hasDie) throw new Refusal("checkHadNoRoll");
  return [timeOfCorrection(ledger, target), target.kind === "check" ? order : { ...order, of: target.kind }];
}

/**
 * Whether the party stops on a leg that begins exactly at `time`. Such a stop has only happened once the clock is past
 * `time`, so an order that lifts it must be placed just after.
 */
function stopsJustAfter({ record }: Ledger, time: number): boolean {
  const next = record[countUpTo(record, time)];
  return next?.time === time && isHeld(next.party);
}

/** Refuses a time that an order can't be backdated to. */
export function checkBackdating(ledger: Ledger, at: number, now: number, world: World): void {
  const start = startTimeOf(ledger);
  const present = currentMoment(ledger, now, world).time;
  if (at < start) throw new Refusal("beforeStart", { field: "at", start });
  if (at > present) throw new Refusal(at > now ? "inFuture" : "afterQuestion", { field: "at", present });
}

/** Returns when an order takes effect: at the clock's time, unless it is backdated or a question is waiting. */
function timeOfOrder(ledger: Ledger, order: Order, context: OrderContext): number {
  const { at, now, world } = context;
  const present = currentMoment(ledger, now, world).time;
  if (at === undefined) return present;
  checkBackdating(ledger, at, now, world);
  return ORDERS[order.kind].liftsStop && stopsJustAfter(ledger, at) ? Math.min(at + 1, present) : at;
}

/** Refuses an order that would take a join off the record, which would leave the other journey as it is. */
function checkNoJoinAfter({ record }: Ledger, time: number): void {
  for (const entry of record.slice(countUpTo(record, time)))
    if (entry.kind === "order" && entry.order.kind === "join")
      throw new Refusal("beforeJoin", { name: entry.order.name });
}

/** Only `answerJump` confirms a long advance of the clock. After any other order, the question is still waiting. */
function confirmedUntilAfter(ledger: Ledger, question: Question | null, now: number): number {
  return question?.kind === "jump" ? Math.min(ledger.confirmedUntil, question.time) : now;
}

/**
 * Adds an order to a ledger that has caught up with the clock. The order replaces any entries after its time. The
 * caller must catch up again to walk the time after it. The answer to a jump of the clock is given in answer-jump.ts.
 */
export function giveOrder(
  before: Ledger,
  given: Exclude<Order, { kind: "answerJump" }>,
  context: OrderContext,
): Ledger {
  checkWorldTime(context.now);
  const { id, by, now, world, partner } = context;
  const [time, order] =
    given.kind === "reroll" || given.kind === "overrule"
      ? withCorrectedRoll(before, given, context)
      : [timeOfOrder(before, given, context), given];
  checkNoJoinAfter(before, time);
  // While a long advance is unconfirmed nothing is written, not even a stop at the very end of the record. So catch up
  // to the order's time first. At any other time, that could only carry a later change of the map back to then.
  const question = questionAt(before, now, world);
  const ledger = question?.kind === "jump" ? catchUp(before, time, world) : before;
  const joining = partner && { party: partyAtTime(partner, time), rules: partner.rules };
  const outcome = withSightings(
    entryAt(ledger, time),
    time,
    applyOrder({ time, party: partyAtTime(ledger, time) }, order, now, { ...engineOf(ledger, world, time), joining }),
  );
  const confirmedUntil = confirmedUntilAfter(before, question, now);
  return withOrderLine(
    ledger,
    {
      kind: "order",
      id,
      time,
      confirmedUntil,
      ...(by && { by }),
      order,
      ...outcome,
      ...carriedFinds(partner?.record ?? [], time),
    },
    world,
  );
}

export function undoOrder(ledger: Ledger, { id, by, now }: OrderContext): Ledger {
  const undone = latestOrder(ledger.record);
  if (!undone) throw new Refusal("nothingToUndo");
  // Undoing an order also withdraws its confirmation that time passed. Days that were already walked stay confirmed, so
  // that they are walked again without a question, unless the order was the answer to that question.
  const earlier = ledger.lines.slice(0, undone.index).findLast((line) => "confirmedUntil" in line);
  const last = entryAt(ledger);
  // A leg has happened only once the clock is past its start, even if its rolls stopped the party there.
  const end = last.kind === "leg" && !last.party.leg ? last.time + 1 : recordEnd(last);
  const lastCheck = checkTimesBy(last, now).at(-1)?.time ?? end;
  const walkedUntil = undone.order.kind === "answerJump" ? -Infinity : Math.min(now, Math.max(end, lastCheck));
  const confirmedUntil = Math.max(earlier?.confirmedUntil ?? undone.time, walkedUntil);
  return extend(ledger, [{ kind: "undo", id, confirmedUntil, ...(by && { by }) }]);
}
