import { isCheck } from "../journey/events";
import type { Question } from "../journey/questions";
import { ORDERS, type Order, type OrderKind } from "../orders/all-orders";
import { Refusal } from "../refusal";
import type { World } from "../world";
import { questionAt } from "./catch-up";
import { conflictsWith } from "./conflicts";
import { countUpTo, latestOrder, type Ledger } from "./ledger";
import { rollToCorrect, timeOfCorrection, type RecordedRoll } from "./recorded-rolls";
import { questionAhead } from "./travel";
import { partyAtTime } from "./whereabouts";

// A form can stay open while the clock moves and other GMs act. So an order from a window says what its GM saw, and the
// writer compares that with the ledger as it now is. An order from a macro carries no such information, and is not
// reviewed.

/** Enough of an order, or of an undo, to work out its impact. */
export interface Intent {
  kind: OrderKind | "undo";
  /** The time that it is backdated to, or the time of the roll that it corrects. */
  at?: number;
  /** The order itself and the id of its user, once it has been sent. */
  order?: Order;
  by?: string;
}

/** What an order would do besides its own effect. The GM is asked before any of this happens. */
export interface Impact {
  /** The time at which the order takes effect. */
  time: number;
  /** The ids of the later orders that it takes off the record. */
  removedOrders: string[];
  /** The ids of the orders about the same thing that someone else has given or taken back since its form opened. */
  conflicts: string[];
  /** How many later checks it takes off the record. */
  removedChecks: number;
  /** Whether it takes effect long before the clock's time, because a question has been waiting since then. */
  precedesAnswer: boolean;
  /** For an undo: the id of the order that it cancels, and whether the marching since is worked out again. */
  undoneOrder: string | null;
  redoesMarching: boolean;
}

/** What the GM was shown when they gave an order. */
export interface Seen {
  /** The impact that they have been told of and have accepted. */
  accepted: Impact;
  /** For an order from a form: how many lines the ledger had when the form opened. */
  lineCount?: number;
  /** The question that the order answers. */
  question?: Question;
  /** The roll that the order corrects. */
  roll?: Pick<RecordedRoll, "kind" | "index">;
}

export const NO_IMPACT: Impact = {
  time: 0,
  removedOrders: [],
  conflicts: [],
  removedChecks: 0,
  precedesAnswer: false,
  undoneOrder: null,
  redoesMarching: false,
};

export function impactOf(ledger: Ledger, { kind, at, order }: Intent, now: number, world: World): Impact {
  if (kind === "undo") return impactOfUndo(ledger);
  if (kind === "answerJump") return NO_IMPACT;
  const { correctsCheck, button } = ORDERS[kind];
  const question = at === undefined ? questionAt(ledger, now, world) : null;
  const time = at ?? question?.time ?? now;
  const corrected = correctsCheck && rollToCorrect(ledger, now, at, order && "of" in order ? order.of : undefined);
  const keptUntil = corrected ? timeOfCorrection(ledger, corrected) : time;
  const removed = ledger.record.slice(countUpTo(ledger.record, keptUntil));
  return {
    ...NO_IMPACT,
    time,
    removedOrders: removed.flatMap((entry) => (entry.kind === "order" ? [entry.id] : [])),
    // Correcting a roll is meant to make it again, with the marching since.
    removedChecks: correctsCheck ? 0 : removed.filter(({ events }) => events.some(isCheck)).length,
    precedesAnswer: question !== null && !button?.ignoresQuestion && now - time >= world.calendar.hourSeconds,
  };
}

function impactOfUndo({ record }: Ledger): Impact {
  const order = latestOrder(record);
  const last = record.at(-1);
  if (!order || !last) return NO_IMPACT;
  const hasMarched = record.slice(record.lastIndexOf(order)).some(({ kind }) => kind === "leg");
  // Undoing an order that replaced some marching puts that back as it was. Only marching added since is redone.
  const isPutBack = Boolean(order.undo?.restore.length) && last.time < order.confirmedUntil;
  return { ...NO_IMPACT, time: order.time, undoneOrder: order.id, redoesMarching: hasMarched && !isPutBack };
}

/** Whether an impact includes anything that the GM has not accepted. */
export function exceeds(impact: Impact, accepted: Impact): boolean {
  return (
    impact.removedOrders.some((id) => !accepted.removedOrders.includes(id)) ||
    impact.conflicts.some((id) => !accepted.conflicts.includes(id)) ||
    impact.removedChecks > accepted.removedChecks ||
    (impact.precedesAnswer && !accepted.precedesAnswer) ||
    (impact.redoesMarching && !accepted.redoesMarching) ||
    impact.undoneOrder !== accepted.undoneOrder
  );
}

function isSameQuestion(a: Question, b: Question | null): boolean {
  return (
    a.kind === b?.kind &&
    (a.heldSince ?? a.time) === (b.heldSince ?? b.time) &&
    (a.kind !== "roll" || (a.purpose === b.purpose && a.isForPlayer === b.isForPlayer))
  );
}

/**
 * Refuses an order whose target is gone. If it would do more than its GM has accepted, the refusal is "unconfirmed" and
 * holds the true impact, as JSON, for the window to ask about.
 */
export function reviewOrder(ledger: Ledger, intent: Intent, seen: Seen, now: number, world: World): void {
  const { question } = seen;
  if (question && !isSameQuestion(question, questionAhead(ledger, now, world, question.isBeforeResuming)))
    throw new Refusal("alreadyAnswered");
  if (seen.roll && rollToCorrect(ledger, now, intent.at, seen.roll.kind)?.index !== seen.roll.index)
    throw new Refusal("rollChanged");
  if (intent.kind === "undo" && !latestOrder(ledger.record)) throw new Refusal("nothingToUndo");
  // An answer takes effect where its question waits, and nothing is on record after that.
  const onRecord = seen.question ? NO_IMPACT : impactOf(ledger, intent, now, world);
  const { order, by, at = now } = intent;
  const conflicts =
    order && seen.lineCount ? conflictsWith(ledger, { order, by, party: partyAtTime(ledger, at) }, seen.lineCount) : [];
  const impact = { ...onRecord, conflicts: conflicts.filter((id) => !onRecord.removedOrders.includes(id)) };
  if (exceeds(impact, seen.accepted)) throw new Refusal("unconfirmed", { impact: JSON.stringify(impact) });
}
