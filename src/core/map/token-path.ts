import { bearing, milesBetween, RADIANS_PER_DEGREE, shifted, toOffset, type Point } from "../geometry";
import type { Party } from "../journey/party";
import { stopOf } from "../journey/party-state";

// Works out what dragging the party's token orders.

const SAME_POINT_MILES = 1e-6;

/** A step, in the form that the API takes. */
export type Step = Point & { via: Point[]; step: true };

/** Returns the remaining waypoints of a goal or a step, followed by its end. */
export function pathAhead({ course }: Party): Point[] {
  return !course || course.kind === "heading" ? [] : [...course.via, course.at];
}

/**
 * Returns the rest of the step that is under way. After a stop there is none, since the token is back with the party.
 */
function stepAhead(party: Party): Point[] {
  return party.course?.kind === "step" && !stopOf(party) ? pathAhead(party) : [];
}

/** Returns the point in the party's reckoning that a token standing at `point` means. */
export function meantPoint(party: Party, point: Point): Point {
  return shifted(point, party.map?.withheld);
}

/** Returns the step along a path, with a waypoint at each turn. */
function stepAlong({ believed }: Party, points: Point[]): Step {
  const path = points.filter((point, index) => milesBetween(points[index - 1] ?? believed, point) > SAME_POINT_MILES);
  const isTurn = (point: Point, index: number): boolean =>
    Math.abs(toOffset(bearing(path[index - 1] ?? believed, point) - bearing(point, path[index + 1] ?? point))) > 0.01;
  return { ...(path.at(-1) ?? believed), via: path.slice(0, -1).filter(isTurn), step: true };
}

/**
 * Returns how far back from `end` towards `start` a point lies, or null if it is not within `nearMiles` of that line.
 */
function milesBack(start: Point, end: Point, point: Point, nearMiles: number): number | null {
  const radians = toOffset(bearing(end, point) - bearing(end, start)) * RADIANS_PER_DEGREE;
  const miles = milesBetween(end, point);
  const isOnLine = Math.cos(radians) > 0 && Math.abs(miles * Math.sin(radians)) < nearMiles;
  return isOnLine ? miles * Math.cos(radians) : null;
}

/**
 * Returns the step for a token that was dragged through some points. If a step is still under way, the token was shown
 * at its end, so the new path continues from there. But a drag straight back, to within `nearMiles` of the way that
 * the token came, moves the end of the step instead of sending the party there and back.
 */
export function stepThrough(party: Party, dragged: Point[], nearMiles = 0): Step {
  const ahead = stepAhead(party);
  const added = dragged.map((point) => meantPoint(party, point));
  const [end, first] = [ahead.at(-1), added[0]];
  const turnsBack = end && first && milesBack(ahead.at(-2) ?? party.believed, end, first, nearMiles) !== null;
  return stepAlong(party, [...(turnsBack ? ahead.slice(0, -1) : ahead), ...added]);
}

/**
 * Returns the step under way, cut short at `point`. Returns null if the point is not on the part that is still ahead.
 */
export function stepUpTo(party: Party, point: Point, nearMiles: number): Step | null {
  const ahead = stepAhead(party);
  const target = meantPoint(party, point);
  const kept = ahead.findLastIndex((end, index) => {
    const start = ahead[index - 1] ?? party.believed;
    return (milesBack(start, end, target, nearMiles) ?? Infinity) < milesBetween(start, end) + nearMiles;
  });
  return kept < 0 ? null : stepAlong(party, [...ahead.slice(0, kept), target]);
}
