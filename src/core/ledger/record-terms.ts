import { recordEnd } from "../journey/leg";
import type { Rules } from "../rules/rules";
import { isSameCalendar, toSeconds, type Calendar } from "../schedule";
import type { World } from "../world";
import { questionAt } from "./catch-up";
import { entryAt, extend, hasEnded, type Ledger } from "./ledger";
import type { Line } from "./lines";
import { valueAt } from "./terms";
import { isRewound } from "./whereabouts";

// Writes changes of the rules and of the calendar into a ledger, so that they count from now on.

/** A change counts from `now`. If the clock has been moved back, it counts from the end of what is on record. */
function changeTime(ledger: Ledger, now: number): number {
  return isRewound(ledger, now) ? Math.max(now, recordEnd(entryAt(ledger))) : now;
}

/** Whether the world's calendar is not the one that the journey is going by. */
export function isCalendarUnrecorded(ledger: Ledger, now: number, calendar: Calendar): boolean {
  const recorded = valueAt(ledger.terms.calendars, changeTime(ledger, now));
  return !recorded || !isSameCalendar(recorded, calendar);
}

/**
 * Format 1 did not record the calendar. But a marching day starts at the time of setting out, so the latest start of a
 * day shows when midnight was. Returns the calendar with that midnight, or undefined if it is the same or is not known.
 */
function earlierCalendar({ record }: Ledger, calendar: Calendar): Calendar | undefined {
  // Only an entry that sets the day's start is sure to have the time of setting out that it was worked out from.
  const party = record.findLast(
    (entry, index) =>
      entry.party.day?.start !== record[index - 1]?.party.day?.start ||
      (entry.kind === "order" && entry.dateShift !== undefined),
  )?.party;
  if (!party?.day) return undefined;
  const apart = party.day.start - toSeconds(party.plan.setOutAt, calendar) - calendar.midnight;
  const shift = apart - Math.round(apart / calendar.daySeconds) * calendar.daySeconds;
  return Math.abs(shift) < 1 ? undefined : { ...calendar, midnight: calendar.midnight + shift };
}

/**
 * Nothing is written to an ended journey when the calendar changes, so the time of a change is not known. It counts
 * from the last moment at which the journey was kept up to date. If the End is undone, the new calendar applies from
 * then.
 */
function changeTimeAfterEnd(ledger: Ledger, now: number): number {
  const latestChange = ledger.terms.calendars.at(-1)?.from ?? -Infinity;
  return Math.min(changeTime(ledger, now), Math.max(entryAt(ledger).time, ledger.confirmedUntil, latestChange));
}

/**
 * Adds any lines needed for the world's calendar and the latest rules to apply from now on. Call before catching up.
 */
export function recordTerms(ledger: Ledger, now: number, calendar: Calendar): Ledger {
  const time = hasEnded(ledger) ? changeTimeAfterEnd(ledger, now) : changeTime(ledger, now);
  const lines: Line[] = [];
  const earlier = ledger.terms.calendars.length === 0 && earlierCalendar(ledger, calendar);
  if (earlier) lines.push({ kind: "calendar", calendar: earlier, time });
  if (isCalendarUnrecorded(ledger, now, calendar)) lines.push({ kind: "calendar", calendar, time });
  if (hasEnded(ledger)) return extend(ledger, lines);
  // If the GM moved the clock back to before an edit of the rules and gave an order, the old rules hold at this time.
  if (valueAt(ledger.terms.rules, time) !== ledger.rules) lines.push({ kind: "rules", rules: ledger.rules, time });
  return extend(ledger, lines);
}

/** Edited rules count from now, or from a question that is waiting, since nothing after that has been rolled yet. */
export function changeRules(ledger: Ledger, rules: Rules, now: number, world: World): Ledger {
  const time = questionAt(ledger, now, world)?.time ?? changeTime(ledger, now);
  return extend(ledger, [{ kind: "rules", rules, time }]);
}

/** Returns the rules that an order's input is read under. `at` is the time that it is backdated to, if any. */
export function rulesForOrder(ledger: Ledger, now: number, world: World, at?: number): Rules {
  return valueAt(ledger.terms.rules, at ?? questionAt(ledger, now, world)?.time ?? Infinity) ?? ledger.rules;
}
