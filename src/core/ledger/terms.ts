import type { Engine } from "../journey/engine";
import { rulesFrom } from "../rules/catalogue";
import type { Rules } from "../rules/rules";
import { isSameCalendar, type Calendar } from "../schedule";
import type { Daylight, World } from "../world";
import type { Line } from "./lines";

// A journey's terms are its rules and its calendar. Both can change. Time that has passed keeps the terms that it had,
// even if it is walked again after an undo or an overruling.

/** A value, and the world time from which it holds. */
interface Change<Value> {
  from: number;
  value: Value;
}

/** Each list is oldest first, and its first value holds from the beginning of time. */
export interface Terms {
  readonly rules: readonly Change<Rules>[];
  /** Empty for a journey from format 1, until it is next written to. */
  readonly calendars: readonly Change<Calendar>[];
}

export const NO_TERMS: Terms = { rules: [], calendars: [] };

export function valueAt<Value>(changes: readonly Change<Value>[], time: number): Value | undefined {
  return changes.findLast(({ from }) => from <= time)?.value;
}

/** Returns the time of the first change of calendar after `time`, or Infinity if there is none. */
export function nextCalendarChange({ calendars }: Terms, time: number): number {
  return calendars.find(({ from }) => from > time)?.from ?? Infinity;
}

/** A change replaces any that were to come at or after its time. */
function withChange<Value>(changes: readonly Change<Value>[], from: number, value: Value): Change<Value>[] {
  const earlier = changes.filter((change) => change.from < from);
  return [...earlier, { from: earlier.length > 0 ? from : -Infinity, value }];
}

/** Returns the terms updated with one more line. */
export function addTerms(terms: Terms, line: Line): Terms {
  switch (line.kind) {
    case "header":
      return {
        rules: [{ from: -Infinity, value: rulesFrom(line.rules) }],
        calendars: line.calendar ? [{ from: -Infinity, value: line.calendar }] : [],
      };
    case "rules":
      return { ...terms, rules: withChange(terms.rules, line.time ?? -Infinity, line.rules) };
    case "calendar":
      return { ...terms, calendars: withChange(terms.calendars, line.time, line.calendar) };
    default:
      return terms;
  }
}

/** Returns the calendar by which a time that has moved by some seconds reads as it did before. */
export function shiftCalendar(calendar: Calendar, seconds: number): Calendar {
  return { ...calendar, midnight: calendar.midnight + seconds };
}

/** Moves the terms by some seconds, along with a record whose date is set. */
export function shiftTerms({ rules, calendars }: Terms, seconds: number): Terms {
  return {
    rules: rules.map(({ from, value }) => ({ from: from + seconds, value })),
    calendars: calendars.map(({ from, value }) => ({ from: from + seconds, value: shiftCalendar(value, seconds) })),
  };
}

/** Returns terms that are `earlier` before `time`, and `later` from then on. */
export function joinTerms(earlier: Terms, later: Terms, time: number): Terms {
  function join<Value>(before: readonly Change<Value>[], after: readonly Change<Value>[]): readonly Change<Value>[] {
    const value = valueAt(after, time);
    if (before === after || value === undefined) return before;
    return [...withChange(before, time, value), ...after.filter(({ from }) => from > time)];
  }
  return { rules: join(earlier.rules, later.rules), calendars: join(earlier.calendars, later.calendars) };
}

/**
 * Returns an engine with the rules and the calendar of `time`, given one with the latest rules and the world's
 * calendar.
 */
export function withTermsAt(engine: Engine, terms: Terms, time: number): Engine {
  const rules = valueAt(terms.rules, time) ?? engine.rules;
  const calendar = valueAt(terms.calendars, time) ?? engine.calendar;
  return withCalendar(rules === engine.rules ? engine : { ...engine, rules }, calendar);
}

/** Returns the world as it was under an earlier calendar. */
export function withCalendar<Present extends World>(world: Present, calendar: Calendar): Present {
  if (isSameCalendar(calendar, world.calendar)) return world;
  // The sun rose and set at the same local times as it does now, which were other world times.
  const shift = calendar.midnight - world.calendar.midnight;
  const daylight = (at: number): Daylight => {
    const { sunrise, sunset } = world.daylight(at - shift);
    return { sunrise: sunrise + shift, sunset: sunset + shift };
  };
  return { ...world, calendar, daylight };
}
