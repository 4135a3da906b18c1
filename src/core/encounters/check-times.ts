import type { Engine, Moment } from "../journey/engine";
import { milesAfter, secondsToWalk } from "../journey/pace-profile";
import { RULES_DAY_HOURS, type EncounterRules } from "../rules/encounter-rules";
import { USUAL_CELL_MILES } from "../rules/features";
import { marchingDayStart, type MarchingHours } from "../schedule";

// Lists the times at which encounter checks fall.

/** A party that is this close to the end of such a cell has reached it, so that rounding never loses or repeats one. */
const AT_END_MILES = 1e-3;

/** A party that walks freely is checked this long after it enters a cell, so that a stop leaves it clear of the border. */
const PAST_BORDER_SECONDS = 1;
/** The GM's correction of a check is an order given this long before it, which is before any such border. */
export const CORRECTION_LEAD_SECONDS = PAST_BORDER_SECONDS + 1;

/** The times after `from`, up to and including `until`. */
export interface Span {
  from: number;
  until: number;
}

/** Returns the times in a span that are `first` plus a whole number of intervals, to the nearest second. */
function recurring(first: number, interval: number, { from, until }: Span): number[] {
  const start = Math.floor((from - first) / interval);
  return Array.from({ length: Math.ceil((until - from) / interval) + 2 }, (_, index) =>
    Math.round(first + (start + index) * interval),
  ).filter((time) => time > from && time <= until);
}

/** Returns the times in a span at which checks fall by the clock, in no order. */
export function clockTimes(
  { times = [], everyHours }: Pick<EncounterRules, "times" | "everyHours">,
  span: Span,
  hours: MarchingHours,
  { calendar, startTime = 0 }: Engine,
): number[] {
  const { midnight, daySeconds, hourSeconds } = calendar;
  return [
    ...times.flatMap((hour) => recurring(midnight + (hour / RULES_DAY_HOURS) * daySeconds, daySeconds, span)),
    ...(everyHours ? recurring(marchingDayStart(hours, startTime, calendar), everyHours * hourSeconds, span) : []),
  ];
}

/** Returns the times at which a moment's leg takes the party into another cell. */
export function cellTimes({ time, party }: Moment, engine: Engine): number[] {
  const { leg, cellsEntered } = party;
  if (!leg) return [];
  const { progress, crossings = [], until } = leg;
  const withinLeg = (seconds: number): number =>
    Math.min(until, Math.max(Math.floor(time) + 1, Math.round(time + seconds)));
  if (progress.kind === "move") return progress.enters ? [until] : [];
  if (engine.surroundingsOf(party).ground?.cells)
    return crossings.flatMap((each) =>
      each.kind === "cell" && each.side === "actual" ? withinLeg(each.seconds + PAST_BORDER_SECONDS) : [],
    );

  const [size, before] = [engine.rules.cellMiles ?? USUAL_CELL_MILES, cellsEntered?.miles ?? 0];
  const cellsIn = (miles: number): number => Math.floor((miles + AT_END_MILES) / size);
  const [first, last] = [cellsIn(before), cellsIn(before + milesAfter(progress.believed, Infinity))];
  return Array.from({ length: last - first }, (_, index) =>
    withinLeg(Math.ceil(secondsToWalk(progress.believed, (first + index + 1) * size - before - AT_END_MILES))),
  );
}
