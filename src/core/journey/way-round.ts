import { bearing, isSamePlace, milesBetween, roundOff, toOffset, type Point } from "../geometry";
import { cellsToMoveBy } from "./cell-move";
import type { Engine } from "./engine";
import { NEARBY_MILES } from "./goal";
import { MAX_WAYPOINTS } from "./ordered-course";
import type { Course, GoalCourse, Party } from "./party";
import { withoutSearch } from "./party-state";
import { isSearching } from "./search";
import { obstacleBetween } from "./walk/crossings";
import { withoutWayRound } from "./waypoints";

// Finds a way round the obstacle that lies between a party and its goal.

/** The search gives up after this many points, which is about fifteen cells in every direction. */
const MAX_POINTS = 700;
/** With no grid, the search goes in steps of this share of the distance to the destination, or of a day's march if less. */
const STEP_SHARE = 1 / 8;

interface Visit {
  at: Point;
  previous?: Visit;
}

/** Returns a function that lists the points to which the search can go from one point. */
function neighboursFor(party: Party, start: Point, destination: Point, engine: Engine): (point: Point) => Point[] {
  const cells = engine.surroundingsOf(party).ground?.cells;
  if (cells) {
    return (point) => {
      const cell = cells.offsetAt(point);
      return [cell, ...cells.scene.grid.neighbours(cell)].map((each) => cells.centreOf(each));
    };
  }
  const step = Math.min(milesBetween(start, destination), party.plan.milesPerDay) * STEP_SHARE;
  const moves = [-step, 0, step];
  return (point) =>
    moves.flatMap((east) => moves.map((north) => ({ east: point.east + east, north: point.north + north })));
}

function keyOf({ east, north }: Point): string {
  return `${roundOff(east, 4)},${roundOff(north, 4)}`;
}

function pathTo({ at, previous }: Visit): Point[] {
  return previous ? [...pathTo(previous), at] : [];
}

/**
 * Returns the fewest moves to a point that is nearer the destination, and from which the obstacle is no longer in the way.
 * It looks no further, since the party has yet to meet whatever lies beyond.
 */
export function pathPast(
  party: Party,
  obstacleId: string,
  start: Point,
  destination: Point,
  engine: Engine,
): Point[] | null {
  if (engine.surroundingsOf(party).ground?.siteAt(destination).impassable) return null;
  const neighboursOf = neighboursFor(party, start, destination, engine);
  const isPast = (point: Point): boolean =>
    milesBetween(point, destination) < milesBetween(start, destination) &&
    obstacleBetween(party, point, destination, engine)?.id !== obstacleId;
  const visits = new Map<string, Visit>([[keyOf(start), { at: start }]]);
  for (const visit of visits.values()) {
    if (isPast(visit.at)) return pathTo(visit);
    if (visits.size > MAX_POINTS) continue;
    const nearestFirst = neighboursOf(visit.at).sort(
      (a, b) => milesBetween(a, destination) - milesBetween(b, destination),
    );
    for (const at of nearestFirst)
      if (!visits.has(keyOf(at)) && !obstacleBetween(party, visit.at, at, engine))
        visits.set(keyOf(at), { at, previous: visit });
  }
  return null;
}

/** Returns the points of a path at which the party must turn, and its last. */
function turnsOf(party: Party, path: Point[], engine: Engine): Point[] {
  const isByCells = cellsToMoveBy(party, engine) !== null;
  const turns: Point[] = [];
  for (const [index, point] of path.entries()) {
    const [from, next] = [turns.at(-1) ?? party.believed, path[index + 1]];
    const canGoStraightOn =
      next &&
      (isByCells
        ? Math.abs(toOffset(bearing(from, point) - bearing(point, next))) < 1
        : !obstacleBetween(party, from, next, engine));
    if (!canGoStraightOn) turns.push(point);
  }
  return turns;
}

/** The journey window asks at every redraw whether there is a way round, so the last answer for a stop is kept. */
const cache = new WeakMap<object, { basis: unknown[]; course: GoalCourse | null }>();

/**
 * Returns the party's course with waypoints round the obstacle that it has stopped at, or null if there is no such way. A
 * party that is searching for its goal turns back to where that should be.
 */
export function courseRound(party: Party, engine: Engine): Course | null {
  const { course, stop, believed, plan } = party;
  if (course?.kind !== "goal" || !stop?.placeId) return null;
  if (isSearching(party)) return milesBetween(believed, course.at) < NEARBY_MILES ? null : withoutSearch(course);
  const basis = [engine.surroundingsOf(party).ground, course, believed, plan];
  const known = cache.get(stop);
  if (known?.basis.every((part, index) => part === basis[index])) return known.course;

  const own = withoutWayRound(course).via;
  const destination = own[0] ?? course.at;
  // The token will follow the way, so it must not depend on where the party really is.
  const path = pathPast(party, stop.placeId, believed, destination, engine);
  const turns = path && turnsOf(party, path, engine).filter((turn) => !isSamePlace(turn, destination));
  const via = turns && [...turns, ...own];
  const round = via && via.length <= MAX_WAYPOINTS ? { ...course, via, ownWaypoints: own.length } : null;
  cache.set(stop, { basis, course: round });
  return round;
}
