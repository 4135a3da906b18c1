import { bearing, milesBetween, type Point } from "../../geometry";
import { isSameCell, type CellOffset } from "../../map/cell-grid";
import type { JourneyCells } from "../../map/journey-cells";
import { shareLeft } from "../cell-move";
import { observe } from "../conditions";
import type { Engine } from "../engine";
import { actualHeading, nextDestination } from "../headings";
import { veerOf } from "../navigation";
import { cutShort, milesAfter } from "../pace-profile";
import { SIDES, type CellMove, type Leg, type PaceProfile, type Party, type Side } from "../party";
import { milesPerMarchingDay, placesWithin } from "../walk-terrain";
import { keyedEnding } from "./keyed-endings";
import { firstEnding, goalAtEnd, knownPlaceAtGoal, placeEndings, storedPlace, type Ending } from "./leg-endings";
import { sightLandmarks } from "./leg-sightings";
import { endTime, type LegSpan } from "./leg-timing";
import { waypointsAfter } from "./next-cell";

/**
 * Plans a leg of a move from one cell to the next. The whole move takes the time of the cell that is really entered.
 */
export function planCellLeg(party: Party, move: CellMove, cells: JourneyCells, span: LegSpan, engine: Engine): Leg {
  const share = shareLeft(party, move, cells);
  // A party that a row of a failure table has slowed does not know it, so its move takes as long as it expects.
  const entered = veerOf(party)?.progress === undefined ? move.actual.to : move.believed.to;
  const moveSeconds = share && share * secondsToEnter(party, entered, cells, engine);
  // The pace die can take away the whole of a day's march.
  if (moveSeconds === Infinity)
    return { until: span.until, believed: [[0, 0]], actual: [[0, 0]], endsAt: null, sightings: [] };
  const legSeconds = span.until - span.from;
  const isCompleted = moveSeconds <= legSeconds + span.graceSeconds;
  const profileOf = (side: Side): PaceProfile => [[moveSeconds, milesBetween(party[side], move[side].to)]];
  const profiles = { believed: profileOf("believed"), actual: profileOf("actual") };
  const legMiles = milesAfter(profiles.actual, isCompleted ? Infinity : legSeconds);
  const reached =
    party.navigation.state === "lost"
      ? placesWithin(party, party.actual, actualHeading(party) ?? 0, legMiles, engine)
      : [];
  const sightings = sightLandmarks(party, reached, engine);
  const sighted = firstEnding(sightings.endings, profiles);

  const seconds = sighted?.seconds ?? (isCompleted ? moveSeconds : legSeconds);
  const walked = {
    believed: cutShort(profiles.believed, seconds),
    actual: cutShort(profiles.actual, seconds),
    sightings: sightings.within(profiles.actual, seconds),
  };
  if (sighted) {
    const { endsAt, place } = sighted;
    return { ...walked, until: endTime(span, seconds, endsAt, engine.calendar), endsAt, ...(place && { place }) };
  }
  if (!isCompleted) return { ...walked, until: span.until, endsAt: null };
  const ending = endingAtCentre(party, move, cells, engine);
  // A centre that the party only passes is not rounded to the minute. Over many small cells, that would change its
  // pace.
  const goesOn = ending.endsAt === "cell" && ending.completes === "cell";
  return { ...walked, until: endTime(span, seconds, goesOn ? null : "cell", engine.calendar), ...ending };
}

/** Returns the stops at the known places that lie between the two centres of one position's move. */
function knownPlaceEndings(party: Party, side: Side, move: CellMove, engine: Engine): Ending[] {
  const { from, to } = move[side];
  const reached = placesWithin(party, from, bearing(from, to), milesBetween(from, to), engine);
  return placeEndings(
    party,
    side,
    reached.filter(({ kind }) => kind === "known"),
    engine,
  );
}

function secondsToEnter(party: Party, centre: Point, cells: JourneyCells, engine: Engine): number {
  const observed = observe(party, engine, engine.surroundingsOf(party).ground?.siteAt(centre));
  const marchSeconds = party.plan.hoursPerDay * engine.calendar.hourSeconds;
  return (cells.miles / milesPerMarchingDay({ ...party, observed }, engine)) * marchSeconds;
}

/** Says what happens when the party reaches the cell's centre. What is really there comes before what it expected. */
function endingAtCentre(
  party: Party,
  move: CellMove,
  cells: JourneyCells,
  engine: Engine,
): Pick<Leg, "endsAt" | "place" | "completes"> {
  const { course } = party;
  const cellOf = (side: Side): CellOffset => cells.offsetAt(move[side].to);
  const isLastStretch =
    course !== null && course.kind !== "heading" && waypointsAfter(cellOf("believed"), course.via, cells).length === 0;
  const isAtEnd =
    isLastStretch && nextDestination(party) !== null && isSameCell(cells.offsetAt(course.at), cellOf("believed"));
  const goal = isLastStretch && (course.kind === "goal" || isAtEnd) ? goalAtEnd(party, engine) : null;
  const isInGoalCell = (side: Side): boolean => goal !== null && isSameCell(cells.offsetAt(goal), cellOf(side));
  const hasArrived = isInGoalCell("actual");
  if (hasArrived || (isAtEnd && isInGoalCell("believed"))) {
    const place = storedPlace(knownPlaceAtGoal(party, engine));
    return { endsAt: hasArrived ? "arrived" : "goal-missing", completes: "cell", ...(place && { place }) };
  }
  const isEntering = (side: Side): boolean => milesBetween(move[side].from, move[side].to) > 0;
  const [stop] = SIDES.flatMap((side) => [
    ...knownPlaceEndings(party, side, move, engine),
    ...(isEntering(side) ? keyedEnding(party, side, cellOf(side), 0, engine) : []),
  ]);
  const completes = isAtEnd ? "step" : "cell";
  return stop ? { endsAt: stop.endsAt, place: stop.place, completes } : { endsAt: "cell", completes };
}
