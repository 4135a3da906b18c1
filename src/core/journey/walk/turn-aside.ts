import { bearing, isSamePlace, milesBetween, toHeading, toOffset } from "../../geometry";
import type { Place } from "../../ground";
import { DAY_END_GRACE_MINUTES } from "../../schedule";
import { cellsToMoveBy } from "../cell-move";
import type { Engine } from "../engine";
import { actualDestination, headingsOf, knowsWhereItIs, positionsMatch } from "../headings";
import { astrayOf, isBacktracking, withAstray } from "../navigation";
import type { Party } from "../party";
import { hasMetObstacle, remembers } from "../stop-memory";
import { walkTerrain } from "../walk-terrain";
import { pathPast } from "../way-round";
import { realDestination } from "../waypoints";
import { firstObstacle, obstacleBetween, placesWithin } from "./crossings";
import { nextMove } from "./next-cell";

// The two reasons for which a party really takes another heading than its course and its veer give: it keeps out of an
// obstacle that it has met, or it has really passed its waypoint. Neither changes what it believes.

const TURNS = [45, -45, 90, -90, 135, -135, 180];

/** Returns the first obstacle that the party would really meet on a heading: in its next move, or in its next leg. */
export function obstacleToward(party: Party, heading: number, engine: Engine): Place | undefined {
  const [cells, { actual }] = [cellsToMoveBy(party, engine), party];
  const neighbour = cells?.centreOf(cells.neighbour(cells.offsetAt(actual), heading));
  const { hourSeconds, minuteSeconds } = engine.calendar;
  const longestLeg = hourSeconds + DAY_END_GRACE_MINUTES * minuteSeconds;
  const features = neighbour
    ? placesWithin(party, actual, heading, milesBetween(actual, neighbour), engine)
    : walkTerrain(party, actual, heading, longestLeg, engine).reached;
  return firstObstacle(party, features);
}

/** By cells, a waypoint that has been passed is left out as the next cell is chosen. */
function headingPastWaypoint(party: Party, engine: Engine): number | undefined {
  const destination = realDestination(party);
  if (!destination || destination === actualDestination(party) || cellsToMoveBy(party, engine)) return undefined;
  return isSamePlace(party.actual, destination) ? undefined : bearing(party.actual, destination);
}

/** A party that is on course, but wrong about where it is, finds its own way round an obstacle that it has met. */
function headingRoundObstacle(party: Party, engine: Engine): number | undefined {
  const { actual } = party;
  const destination = hasMetObstacle(party) && !positionsMatch(party) && realDestination(party);
  const obstacle = destination && obstacleBetween(party, actual, destination, engine);
  if (!obstacle || !remembers(party, obstacle.id, "met")) return undefined;
  const [next] = pathPast(party, obstacle.id, actual, destination, engine) ?? [];
  return next && bearing(actual, next);
}

/**
 * Returns the open heading nearest to the one that the party would take, if that leads into an obstacle that it has met. A
 * party that knows where it is goes where the GM orders it, even into the obstacle.
 */
function headingPastObstacle(party: Party, engine: Engine): number | undefined {
  if (knowsWhereItIs(party) || isBacktracking(party) || !hasMetObstacle(party)) return undefined;
  const cells = cellsToMoveBy(party, engine);
  const { believed, actual } = headingsOf(
    cells ? nextMove(party, cells, engine).party : { ...party, cellTravel: null },
  );
  const obstacle = obstacleToward(party, actual, engine);
  if (!obstacle || !remembers(party, obstacle.id, "met")) return undefined;
  // Of two equal turns, it takes the one toward the way that it means to go.
  const side = toOffset(believed - actual) < 0 ? -1 : 1;
  const headings = cells?.headingsNear(actual + side) ?? TURNS.map((turn) => toHeading(actual + side * turn));
  // If every way is blocked, it turns back.
  return headings.find((heading) => !obstacleToward(party, heading, engine)) ?? headings.at(-1);
}

/** Returns the party with `turnedTo` set for its next leg. */
export function turnedAside(before: Party, engine: Engine): Party {
  const straight = { ...before, turnedTo: undefined };
  if (!before.course) return straight;
  const party = {
    ...straight,
    turnedTo: headingRoundObstacle(straight, engine) ?? headingPastWaypoint(straight, engine),
  };
  return { ...party, turnedTo: headingPastObstacle(party, engine) ?? party.turnedTo };
}

/**
 * A veer that is a fixed heading would lead back to the obstacle. So when an order sends the party on, the heading that
 * avoids it becomes the veer.
 */
export function withVeerTurned(party: Party): Party {
  const [veer, { turnedTo }] = [astrayOf(party)?.veer, party];
  if (veer?.kind !== "heading" || turnedTo === undefined) return party;
  return withAstray({ ...party, turnedTo: undefined }, { veer: { ...veer, degrees: turnedTo } });
}
