import type { Engine, Moment } from "../journey/context";
import { finishLeg } from "../journey/leg";
import { isTravelling } from "../journey/party";
import { beginLeg, recordEnd, threshold } from "../journey/step";
import type { Calendar } from "../schedule";
import { engineOf, entryAt, extend, type Ledger } from "./ledger";
import type { MomentLine } from "./lines";

/** An advance of this many days may be the GM setting the date, so it is asked about. */
const JUMP_DAYS = 5;

export interface Question {
  kind: "conditions" | "jump" | "roll";
  /** The moment at which the journey waits. */
  time: number;
}

/** What the clock calls for after the last moment on record: a line to be worked out, a question, or nothing. */
function nextDue(last: Moment, clock: number, engine: Engine): (() => MomentLine) | Question | null {
  const { leg } = last.party;
  if (leg?.endsAt) {
    return leg.until <= clock ? () => ({ kind: "legEnd", time: leg.until, ...finishLeg(last, leg) }) : null;
  }
  if (recordEnd(last) >= clock || !isTravelling(last.party)) return null;
  const next = threshold(last, engine);
  const time = next.march.from;
  if (time >= clock) return null;
  if (next.question) return { kind: next.question, time };
  return () => ({ kind: "leg", time, ...beginLeg(next, engine), reported: next.opensPeriod || next.callsCheck });
}

/** More than a year is never stepped, whatever the GM has vouched for, so that the work has a bound. */
export function isTooLongToTravel(ledger: Ledger, clock: number, calendar: Calendar): boolean {
  return clock - recordEnd(entryAt(ledger)) > calendar.yearSeconds;
}

function due(ledger: Ledger, clock: number, calendar: Calendar): ReturnType<typeof nextDue> {
  const last = entryAt(ledger);
  const unaccounted = clock - Math.max(recordEnd(last), ledger.vouchedUntil);
  const jumped = unaccounted >= JUMP_DAYS * calendar.daySeconds || isTooLongToTravel(ledger, clock, calendar);
  if (jumped && isTravelling(last.party)) return { kind: "jump", time: recordEnd(last) };
  return nextDue(last, clock, engineOf(ledger, calendar));
}

/** The question that holds the journey. It is derived, so moving the clock back withdraws it. */
export function questionAt(ledger: Ledger, clock: number, calendar: Calendar): Question | null {
  const next = due(ledger, clock, calendar);
  return typeof next === "function" ? null : next;
}

/** Whether there are lines to write before the ledger covers the clock's time. */
export function isBehind(ledger: Ledger, clock: number, calendar: Calendar): boolean {
  return typeof due(ledger, clock, calendar) === "function";
}

/** The lines that take the journey up to the clock, or to a stop or a question on the way. */
export function* linesUntil(ledger: Ledger, clock: number, calendar: Calendar): Generator<MomentLine> {
  const engine = engineOf(ledger, calendar);
  for (let next = due(ledger, clock, calendar); typeof next === "function";) {
    const line = next();
    yield line;
    next = nextDue(line, clock, engine);
  }
}

export function catchUp(ledger: Ledger, clock: number, calendar: Calendar): Ledger {
  return extend(ledger, [...linesUntil(ledger, clock, calendar)]);
}
