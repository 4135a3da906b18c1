import { milesBetween, roundOff } from "../geometry";
import type { Moment } from "../journey/engine";

// With a pace die, each day's march can have either of two lengths. So the exact odds follow several paths at once.

/**
 * The most paths that are followed. Ground that changes the pace can make each sequence of rolls end in a different
 * place, and the number of paths would then double each day.
 */
const MAX_PATHS = 32;

/** A way in which the journey can have gone for a party that passes every check. */
export interface Path {
  moment: Moment;
  /** The chance that the pace dice fall this way. */
  chance: number;
  /** The chance that they do, and that the party really passes every check on the way. */
  neverLost: number;
}

/** Returns the miles between the ends of two paths, or Infinity if they have not passed the same waypoints. */
function milesApart(first: Path, second: Path): number {
  const waypointsLeft = ({ moment: { party } }: Path): number =>
    party.course && "via" in party.course ? party.course.via.length : 0;
  if (waypointsLeft(first) !== waypointsLeft(second)) return Infinity;
  return roundOff(milesBetween(first.moment.party.actual, second.moment.party.actual), 3);
}

/**
 * Joins the paths that have brought the party equally far. If more than `MAX_PATHS` are left, each of the least likely
 * is joined to the nearest of the others.
 */
export function joinPaths(paths: Path[]): Path[] {
  const addTo = (kept: Path, { chance, neverLost }: Path): void => {
    kept.chance += chance;
    kept.neverLost += neverLost;
  };
  const distinct: Path[] = [];
  for (const path of paths) {
    const same = distinct.find((other) => milesApart(other, path) === 0);
    if (same) addTo(same, path);
    else distinct.push({ ...path });
  }
  distinct.sort((a, b) => b.chance - a.chance);
  const kept = distinct.slice(0, MAX_PATHS);
  for (const path of distinct.slice(MAX_PATHS)) {
    const nearest = kept.reduce((best, other) => (milesApart(other, path) < milesApart(best, path) ? other : best));
    addTo(nearest, path);
  }
  return kept;
}
