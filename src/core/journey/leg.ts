import { afterChecks } from "../encounters/checks-ahead";
import { roundOff, walk } from "../geometry";
import type { RollOf } from "../rolls/all-rolls";
import { nextMarch, type Calendar, type March } from "../schedule";
import { afterPaying } from "./cell-move";
import type { Moment, Outcome } from "./engine";
import { headingsOf } from "./headings";
import { navigationAfter, withState } from "./navigation";
import { milesAfter } from "./pace-profile";
import type { PaceProfile, Party, Side } from "./party";
import { memoryAfterMoving } from "./stop-memory";

// A leg is at most one hour of marching in one direction. It passes through prepare-leg.ts, begin-leg.ts, plan-leg.ts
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
  const { plan, marchUntil, stayUntil, searchUntil, clockOffset } = last.party;
  const cellTravel = last.party.cellTravel?.wholeMoveSeconds ? partyAt(last, Infinity).cellTravel : null;
  return nextMarch(
    { plan, marchUntil, stayUntil, searchUntil, clockOffset, cellTravel, day: dayAt(last, Infinity) },
    recordEnd(last),
    calendar,
  );
}

/** Returns the party's marching day, with the part of its leg before `later` counted. */
function dayAt({ time, party: { day, leg, marchUntil } }: Moment, later: number): Party["day"] {
  if (!day || !leg) return day;
  const seconds = Math.min(later, leg.until) - Math.max(time, marchUntil ?? time);
  return { ...day, secondsMarched: roundOff(day.secondsMarched + Math.max(0, seconds), 3) };
}

/** Returns the fields of a party that change once it has walked freely for some seconds. */
function afterWalking(party: Party, profiles: Record<Side, PaceProfile>, seconds: number): Partial<Party> {
  const [{ cell }, headings] = [party, headingsOf(party)];
  const miles = (side: Side): number => milesAfter(profiles[side], seconds);
  return {
    believed: walk(party.believed, headings.believed, miles("believed")),
    actual: walk(party.actual, headings.actual, miles("actual")),
    ...(cell && { cell: { ...cell, milesLeft: roundOff(cell.milesLeft - miles("believed"), 3) } }),
  };
}

/** Returns the party at a later time, or at the end of its leg if that comes first. The result has no leg. */
export function partyAt(moment: Moment, later: number): Party {
  const [{ time }, party] = [moment, afterChecks(moment, later)];
  const { leg, hour } = party;
  if (!leg) return party;
  const { progress, siteAtEnd } = leg;
  const [seconds, isOver] = [Math.min(later, leg.until) - time, later >= leg.until];
  const hasMoved = isOver && (progress.kind === "move" ? progress.enters : leg.endings.length === 0);
  const hasRealised = sightingsBy({ time, party }, later).some(({ passed }) => passed);
  return {
    ...party,
    ...(progress.kind === "move"
      ? afterPaying(party, progress, isOver ? 1 : seconds / (leg.until - time))
      : // The time of an ending is rounded, so the walk may be a little longer than the leg. It is still walked in full.
        afterWalking(party, progress, isOver && leg.endings.length > 0 ? Infinity : seconds)),
    ...(isOver && siteAtEnd && { site: siteAtEnd }),
    ...(hasMoved && party.stoppedFor.length > 0 && { stoppedFor: memoryAfterMoving(party) }),
    navigation: navigationAfter(hasRealised ? withState(party, "aware") : party, seconds),
    day: dayAt({ time, party }, later),
    hour: { ...hour, secondsLeft: roundOff(hour.secondsLeft - seconds, 3) },
    leg: null,
  };
}

/** Returns the tests at landmarks that a moment's leg has made by a later time. */
function sightingsBy({ time, party: { leg } }: Moment, later: number): RollOf<"awareness">[] {
  return (
    leg?.sightings.filter(({ seconds }) => later >= leg.until || seconds < later - time).map(({ event }) => event) ?? []
  );
}

/** Returns an outcome at a later time, with the tests at landmarks that the moment's leg had made by then put first. */
export function withSightings(moment: Moment, later: number, { party, events }: Outcome): Outcome {
  return { party, events: [...sightingsBy(moment, later), ...events] };
}
