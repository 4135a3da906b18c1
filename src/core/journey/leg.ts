import { roundOff, walk, type Point } from "../geometry";
import { nextMarch, type Calendar, type March, type MarchingDay } from "../schedule";
import type { Moment } from "./engine";
import { actualHeading, believedHeading } from "./headings";
import { milesAfter } from "./pace-profile";
import type { PaceProfile, Party } from "./party";
import { isAstray } from "./party-state";

// A leg is a straight walk of at most one marching hour. It passes through prepare-leg.ts, begin-leg.ts, plan-leg.ts
// and finish-leg.ts, in that order. This file works out times and positions from a moment that may have a leg.

/**
 * Less of an hour than this counts as none. A clock with fractions of a second can leave so little of an hour that
 * walking it would not advance the time at all.
 */
export const SHORTEST_LEG_SECONDS = 0.01;

/** Returns the time up to which a moment records what happens: the end of its leg or pause, or else its own time. */
export function recordEnd({ time, party }: Moment): number {
  return party.leg?.until ?? Math.max(time, party.pausedUntil ?? time);
}

/** Returns the first march after a moment's leg or pause has ended. */
export function marchAfter(last: Moment, calendar: Calendar): March {
  const { plan, marchUntil, clockOffset } = last.party;
  return nextMarch({ plan, marchUntil, clockOffset, day: dayAt(last, Infinity) }, recordEnd(last), calendar);
}

/** Returns the party's marching day, with the part of its leg before `later` counted. */
function dayAt({ time, party: { day, leg, marchUntil } }: Moment, later: number): MarchingDay | null {
  if (!day || !leg) return day;
  const seconds = Math.min(later, leg.until) - Math.max(time, marchUntil ?? time);
  return { start: day.start, secondsMarched: roundOff(day.secondsMarched + Math.max(0, seconds), 3) };
}

/** Returns the party at a later time, or at the end of its leg if that comes first. The result has no leg. */
export function partyAt({ time, party }: Moment, later: number): Party {
  const { leg, fork, hour, cell, lostSeconds } = party;
  if (!leg) return party;
  const seconds = Math.min(later, leg.until) - time;
  // The time of a leg's ending is rounded, so its walk may be a little longer than the leg. It is still walked in full.
  const walked = leg.endsAt && later >= leg.until ? Infinity : seconds;
  const along = (start: Point, heading: number | null, profile: PaceProfile): Point =>
    walk(start, heading ?? 0, milesAfter(profile, walked));
  const passed = leg.sightings.filter((sighting) => later >= leg.until || sighting.seconds < seconds);
  return {
    ...party,
    believed: along(party.believed, believedHeading(party), leg.believed),
    actual: along(party.actual, actualHeading(party), leg.actual),
    fork: fork && { ...fork, seconds: fork.seconds + (fork.returning ? -seconds : seconds) },
    day: dayAt({ time, party }, later),
    hour: { ...hour, secondsLeft: roundOff(hour.secondsLeft - seconds, 3) },
    ...(cell &&
      !party.cellTravel?.move && {
        cell: { ...cell, milesLeft: roundOff(cell.milesLeft - milesAfter(leg.believed, walked), 3) },
      }),
    lostSeconds: isAstray(party) ? roundOff(lostSeconds + seconds, 3) : lostSeconds,
    pendingSightings: passed.map((sighting) => sighting.event),
    leg: null,
  };
}
