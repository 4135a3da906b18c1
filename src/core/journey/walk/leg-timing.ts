import { roundOff } from "../../geometry";
import { DAY_END_GRACE_MINUTES, type Calendar, type March } from "../../schedule";
import { SHORTEST_LEG_SECONDS } from "../leg";
import type { Ending, Party } from "../party";

// Decides when a leg ends, and how that time is rounded.

/** After a leg that does not end the day's march, an ending counts if its time rounds to the end of that leg. */
const GRACE_MINUTES = 0.5;

/** The time that a leg has, unless something cuts it short. */
export interface LegSpan {
  from: number;
  until: number;
  /** An ending up to this long after `until` happens at `until`. */
  graceSeconds: number;
  /** Whether the march ends at `until`. */
  endsMarch: boolean;
}

export function legSpan({ hour }: Party, march: March, { minuteSeconds }: Calendar): LegSpan {
  const until = Math.min(march.until, roundOff(march.from + hour.secondsLeft, 3));
  const endsMarch = until === march.until;
  const graceMinutes = endsMarch ? DAY_END_GRACE_MINUTES : GRACE_MINUTES;
  return { from: march.from, until, graceSeconds: graceMinutes * minuteSeconds, endsMarch };
}

/**
 * Returns when a leg that is cut short after some seconds ends. The end of a course or of a cell is rounded to the
 * nearest minute, so that steps which add up to a day's march take exactly that. Any other ending, or none, is rounded
 * up to a whole second, so that the clock can show it. A waypoint is not rounded, because each waypoint would then take
 * a little out of the day's march.
 */
export function endTime(
  { from, until }: LegSpan,
  seconds: number,
  endsAt: Ending["kind"] | null,
  calendar: Calendar,
): number {
  const { midnight, minuteSeconds } = calendar;
  if (endsAt === "waypoint") return Math.min(until, roundOff(from + Math.max(SHORTEST_LEG_SECONDS, seconds), 3));
  const exact = roundOff(from + seconds, 2);
  const isToMinute = endsAt === "step" || endsAt === "cell" || endsAt === "arrived" || endsAt === "goal-missing";
  const rounded = isToMinute
    ? midnight + Math.round((exact - midnight) / minuteSeconds) * minuteSeconds
    : Math.ceil(exact);
  return Math.min(until, roundOff(Math.max(from + 1, rounded), 3));
}
