import { bearing, milesBetween, RADIANS_PER_DEGREE, roundOff, toOffset, type Point } from "../../geometry";
import { isSameCell, type CellOffset } from "../../map/cell-grid";
import type { JourneyCells } from "../../map/journey-cells";
import { cellTravelOf } from "../cell-move";
import type { Engine } from "../engine";
import { courseHeading, nextDestination } from "../headings";
import { forkOf, veerOf } from "../navigation";
import type { CellTravel, Fork, MoveProgress, Party, Side } from "../party";
import { hasHelpfulRoute } from "../routes";
import { realDestination } from "../waypoints";

// Chooses the next believed cell and the next actual cell of a party that moves by cells.

type CourseLine = NonNullable<CellTravel["line"]>;

/** The move that a party makes next. */
export interface NextMove {
  /** The party with the move's headings, and without the waypoints that it has reached. */
  party: Party;
  /** The centres that the two positions go to. Null if the party's course ends in the cell that it believes it is in. */
  enters: NonNullable<MoveProgress["enters"]> | null;
}

/** Two distances that differ by less than this are the same but for rounding. */
const ROUNDING_MILES = 1e-6;
/** How much further from its line, in cells, a party goes to stay on a route. */
const ROUTE_PULL = 0.4;

/** Returns the waypoints that are still ahead of a party in some cell. */
export function waypointsAfter(cell: CellOffset, via: Point[], cells: JourneyCells): Point[] {
  const next = via.findIndex((point) => !isSameCell(cells.offsetAt(point), cell));
  return next < 0 ? [] : via.slice(next);
}

function milesOffLine({ from, degrees }: CourseLine, point: Point): number {
  return milesBetween(from, point) * Math.abs(Math.sin((bearing(from, point) - degrees) * RADIANS_PER_DEGREE));
}

/** Returns the line for the believed cells to follow. The last one is kept for as long as it still fits the course. */
function lineToFollow(party: Party, from: Point, cells: JourneyCells): CourseLine {
  const line = party.cellTravel?.line;
  const destination = nextDestination(party);
  const to = destination && cells.centreOf(cells.offsetAt(destination.at));
  const degrees = to ? bearing(from, to) : (courseHeading(party) ?? 0);
  const fitsCourse = line && (to ? milesOffLine(line, to) < cells.miles / 100 : line.degrees === degrees);
  return fitsCourse && milesOffLine(line, from) < cells.miles ? line : { from, degrees };
}

/**
 * Returns the heading of the next believed cell. Of the two neighbours that lie most nearly in the right direction,
 * that is the one closer to the line. If only the other continues the party's route, and is nearly as close, it is the
 * other.
 */
function believedMoveHeading(
  party: Party,
  cell: CellOffset,
  line: CourseLine,
  cells: JourneyCells,
  engine: Engine,
): number {
  const destination = nextDestination(party);
  const wanted = destination
    ? bearing(cells.centreOf(cell), cells.centreOf(cells.offsetAt(destination.at)))
    : line.degrees;
  const [first = 0, second = 0] = cells.headingsNear(wanted);
  const hasRoute = (other: CellOffset): boolean => hasHelpfulRoute(party, cells.centreOf(other), engine);
  const milesOff = (heading: number): number => {
    const next = cells.neighbour(cell, heading);
    const keepsToRoute = hasRoute(cell) && hasRoute(next);
    return milesOffLine(line, cells.centreOf(next)) - (keepsToRoute ? ROUTE_PULL * cells.miles : 0);
  };
  const isExact = destination && Math.abs(toOffset(first - wanted)) < 1e-3;
  return !isExact && milesOff(second) < milesOff(first) - ROUNDING_MILES ? second : first;
}

/** Returns the heading that the party really means to take, which need not be one of the grid's own. */
function actualMoveHeading(party: Party, believedHeading: number, cells: JourneyCells): number {
  const { believed, actual, cellTravel } = party;
  const veer = veerOf(party);
  if (party.turnedTo !== undefined) return party.turnedTo;
  if (veer) return (veer.kind === "heading" ? 0 : believedHeading) + veer.degrees + (cellTravel?.carriedDegrees ?? 0);
  const destination = cells.stepsBetween(believed, actual) > 0 && realDestination(party);
  if (!destination || cells.stepsBetween(actual, destination) === 0) return believedHeading;
  return bearing(cells.centreOf(cells.offsetAt(actual)), cells.centreOf(cells.offsetAt(destination)));
}

/** Whether a slowed party really stays in its cell on this move. At half its pace, it stays on every other one. */
function isHeldBack(party: Party, { count }: CellTravel): boolean {
  const cellsAfter = (moves: number): number => Math.floor(roundOff(moves * (veerOf(party)?.progress ?? 1)));
  return cellsAfter(count + 1) === cellsAfter(count);
}

function centreBeside(point: Point, heading: number, cells: JourneyCells): Point {
  return cells.centreOf(cells.neighbour(cells.offsetAt(point), heading));
}

/** On the way back to a fork, each position takes the shortest way to where it was there. */
function moveToFork(party: Party, fork: Fork, cells: JourneyCells): NextMove {
  const [believed = 0, actual = 0] = (["believed", "actual"] as const).map(
    (side) => cells.headingsNear(bearing(party[side], fork[side]))[0],
  );
  const next = (side: Side, heading: number): Point =>
    cells.stepsBetween(party[side], fork[side]) > 0 ? centreBeside(party[side], heading, cells) : party[side];
  return {
    party: { ...party, cellTravel: { ...cellTravelOf(party), headings: { believed, actual } } },
    enters: { believed: next("believed", believed), actual: next("actual", actual), carriedDegrees: 0 },
  };
}

/** Chooses the party's next move. It is chosen anew for every leg, so that it follows a new course or a new veer. */
export function nextMove(before: Party, cells: JourneyCells, engine: Engine): NextMove {
  const fork = forkOf(before);
  if (fork?.returning) return moveToFork(before, fork, cells);
  const [{ course }, travel] = [before, cellTravelOf(before)];
  const cell = cells.offsetAt(before.believed);
  const hasPath = course !== null && course.kind !== "heading";
  const party = hasPath ? { ...before, course: { ...course, via: waypointsAfter(cell, course.via, cells) } } : before;
  const destination = nextDestination(party);
  if (destination && isSameCell(cells.offsetAt(destination.at), cell))
    return { party: { ...party, cellTravel: travel }, enters: null };

  const line = lineToFollow(party, cells.centreOf(cell), cells);
  const believed = believedMoveHeading(party, cell, line, cells, engine);
  const wanted = actualMoveHeading(party, believed, cells);
  // A veer of exactly half a turn waits for the next cell, so that left and right behave alike.
  const [actual = 0] = cells.headingsNear(wanted - 1e-6 * toOffset(wanted - believed));
  const stays = isHeldBack(party, travel);
  return {
    party: { ...party, cellTravel: { ...travel, line, headings: { believed, actual: stays ? believed : actual } } },
    enters: {
      believed: centreBeside(party.believed, believed, cells),
      actual: stays ? party.actual : centreBeside(party.actual, actual, cells),
      carriedDegrees: veerOf(party) ? toOffset(wanted - actual) : 0,
    },
  };
}
