import { bearing, isSamePlace, milesBetween, toOffset, type Point } from "../geometry";
import { milesFromEdge } from "../map/edges";
import { convertedPoint, sceneIdOf } from "../map/relink";
import { withCourse } from "./detour";
import type { Engine, Moment } from "./engine";
import { positionsMatch } from "./headings";
import { partyAt } from "./leg";
import { astrayOf, withAstray } from "./navigation";
import { MAX_WAYPOINTS } from "./ordered-course";
import type { Party } from "./party";
import { obstacleBetween } from "./walk/crossings";

// Makes a course that leads a party back along the way that it believes it came.

/** A course back has at most this many waypoints, which leaves room for some more round an obstacle. */
const MAX_TURNS = MAX_WAYPOINTS - 8;
/** Points that are closer than this count as one, and a bend of less than this many degrees as none. */
const SAME_MILES = 0.01;
const STRAIGHT_DEGREES = 0.01;

/**
 * Yields the believed path, latest point first, as far as the journey's start or the party's coming to its scene. Once
 * the party has been found it knows that it never walked the part on which it was wrong, so that part is left out. So is
 * a part that it has already retraced.
 */
function* believedPathBack(present: Moment, { record = [] }: Engine): Generator<Point> {
  const link = present.party.map ?? present.party.formerMap;
  let [later, isKnownWrong] = [present, false];
  for (let position = record.length - 1, moment; (moment = record[position]); position--) {
    if (moment.time > present.time) continue;
    const { party } = moment;
    const then = party.map ?? party.formerMap;
    if (link && then && sceneIdOf(link) !== sceneIdOf(then)) return;
    const inPresentMiles = (point: Point): Point => (link && then ? convertedPoint(point, then, link) : point);
    const end = partyAt(moment, later.time);
    const hasJumped = !isSamePlace(end.believed, later.party.believed);
    isKnownWrong = !positionsMatch(end) && (isKnownWrong || (hasJumped && positionsMatch(later.party)));
    if (!isKnownWrong) yield inPresentMiles(end.believed);
    if (party.course?.kind === "goal" && party.course.isRetracing)
      return yield* [...party.course.via, party.course.at].map(inPresentMiles);
    isKnownWrong &&= !positionsMatch(party);
    if (!isKnownWrong || position === 0) yield inPresentMiles(party.believed);
    later = moment;
  }
}

export function hasStepsToRetrace(moment: Moment, engine: Engine): boolean {
  for (const point of believedPathBack(moment, engine))
    if (milesBetween(point, moment.party.believed) >= SAME_MILES) return true;
  return false;
}

/** Returns a path's first point, those at which it turns, and its last. */
function cornersOf(path: readonly Point[]): Point[] {
  const corners: Point[] = [];
  for (const point of path) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (last && milesBetween(last, point) < SAME_MILES) continue;
    if (before && last && Math.abs(toOffset(bearing(before, last) - bearing(last, point))) < STRAIGHT_DEGREES)
      corners.pop();
    corners.push(point);
  }
  return corners;
}

/** A straight line in place of a path's corners between two indexes. `worst` is the one that it misses by most. */
interface Shortcut {
  first: number;
  last: number;
  worst: number;
  miles: number;
  isBlocked: boolean;
}

/** Keeps the corners that matter most: first those that lead round obstacles, and then those furthest off the line. */
function simplified(path: readonly Point[], party: Party, engine: Engine): Point[] {
  const shortcut = (first: number, last: number): Shortcut[] => {
    const [from, to] = [path[first], path[last]];
    if (!from || !to || last - first < 2) return [];
    const off = path.slice(first + 1, last).map((point) => milesFromEdge([from, to], point));
    const miles = off.reduce((most, each) => Math.max(most, each));
    const isBlocked = obstacleBetween(party, from, to, engine) !== undefined;
    return [{ first, last, worst: first + 1 + off.indexOf(miles), miles, isBlocked }];
  };
  const kept = new Set([0, path.length - 1]);
  const shortcuts = shortcut(0, path.length - 1);
  while (kept.size < MAX_TURNS + 2) {
    const next = shortcuts.sort((a, b) => Number(a.isBlocked) - Number(b.isBlocked) || a.miles - b.miles).pop();
    if (!next) break;
    kept.add(next.worst);
    shortcuts.push(...shortcut(next.first, next.worst), ...shortcut(next.worst, next.last));
  }
  return path.filter((_, index) => kept.has(index));
}

/**
 * Sends the party back. A steady veer would cancel itself out on the way back, and bring a lost party home, so turning
 * round ends it until the rules roll another. The party is as lost as before.
 */
export function retracing(moment: Moment, engine: Engine): Party {
  const { party } = moment;
  const walked = [party.believed, ...believedPathBack(moment, engine)].reverse();
  const [at = party.believed, ...turns] = simplified(cornersOf(walked), party, engine).slice(0, -1);
  const turned = withCourse(party, { kind: "goal", at, via: turns.reverse(), missedOn: null, isRetracing: true });
  const veer = astrayOf(party)?.veer;
  return veer?.kind === "offset" ? withAstray(turned, { veer: { ...veer, degrees: 0 } }) : turned;
}
