import { JUMP_DAYS } from "../advance";
import { withoutEvents, type Moment } from "../journey/engine";
import { partyAt, recordEnd, withSightings } from "../journey/leg";
import type { Calendar } from "../schedule";
import type { World } from "../world";
import type { MomentLine } from "./lines";

// A whole leg is recorded as soon as it begins, so a party may be partway along it when the clock jumps.

/** Returns how far a record's last moment had got when the clock jumped away. If that is not known, it is its end. */
export function leftOffAt(last: Moment, { calendar, timesBeforeJumps = [] }: World): number {
  const end = recordEnd(last);
  if (!last.party.leg) return end;
  // A time outside these bounds is from between two jumps, when the clock had already left the journey.
  const shown = timesBeforeJumps.findLast((time) => time > last.time && time < end + JUMP_DAYS * calendar.daySeconds);
  return Math.min(shown ?? end, end);
}

/** Returns the line that ends a leg where the clock left it, or none if all of the leg was walked. */
export function breakOffAtJump(last: Moment, world: World): MomentLine[] {
  const time = leftOffAt(last, world);
  if (time === recordEnd(last)) return [];
  return [{ kind: "reschedule", time, ...withSightings(last, time, withoutEvents(partyAt(last, time))) }];
}

/** Returns the shift that puts `time` at or before `now`. It is in whole days, so that 08:00 stays 08:00. */
export function shiftToPast(time: number, now: number, { daySeconds }: Calendar): number {
  return time <= now ? 0 : Math.floor((now - time) / daySeconds) * daySeconds;
}
