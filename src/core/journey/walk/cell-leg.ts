import { isSamePlace, roundOff, type Point } from "../../geometry";
import type { JourneyCells } from "../../map/journey-cells";
import { cellTravelOf, priceOf, wholeMoveSeconds } from "../cell-move";
import type { Engine } from "../engine";
import { SHORTEST_LEG_SECONDS } from "../leg";
import { forkOf, veerOf } from "../navigation";
import { SIDES, type Fork, type Leg, type MoveProgress, type Party, type Side } from "../party";
import { endsSearch } from "../search";
import { coursePointsAt, crossingsOfMove } from "./cell-crossings";
import { chooseEndings } from "./choose-endings";
import { toRecord, type Crossing } from "./crossings";
import { endTime, type LegSpan } from "./leg-timing";
import { nextMove, type NextMove } from "./next-cell";

// Plans a leg of a party that moves by cells. The leg pays toward the next move, and ends early once that is made.

/**
 * Returns the party as it sets out to pay for entering a cell, and the price. What it has paid toward another cell is
 * kept, up to the new price.
 */
function payingToward(centre: Point, party: Party, cells: JourneyCells, engine: Engine): [Party, number] {
  const travel = cellTravelOf(party);
  const price = priceOf(centre, party, cells, engine);
  const hasTurned = travel.paidToward && !isSamePlace(travel.paidToward, centre);
  const ratio = hasTurned && travel.paidToward ? priceOf(travel.paidToward, party, cells, engine) / price : 1;
  // A day with no march has no price to compare.
  const paid = ratio > 0 && Number.isFinite(ratio) ? Math.min(1, roundOff(travel.paid * ratio)) : travel.paid;
  const wholeMove = { lapses: engine.rules.wholeMoves === true, wholeMoveSeconds: wholeMoveSeconds(price, engine) };
  return [{ ...party, cellTravel: { ...travel, paid, paidToward: centre, ...wholeMove } }, price];
}

/** Returns the moves that are left on the way back to a fork. Waiting in the same cells counts as one. */
function movesToFork(party: Party, fork: Fork, cells: JourneyCells): number {
  return Math.max(1, ...SIDES.map((side) => cells.stepsBetween(party[side], fork[side])));
}

/** Returns the party with its next move priced. Going back to a fork takes as long as leaving it did. */
function priced({ party, enters }: NextMove, cells: JourneyCells, engine: Engine): [Party, number] {
  const fork = forkOf(party);
  if (!enters) return [party, 0];
  if (fork?.returning)
    return [party, Math.max(1, fork.seconds) / (movesToFork(party, fork, cells) - cellTravelOf(party).paid)];
  // The price is that of the cell really entered. But a party that a failure has slowed does not know it, so its move
  // takes as long as it expects.
  return payingToward(veerOf(party)?.progress === undefined ? enters.actual : enters.believed, party, cells, engine);
}

/** Returns all that the party comes to, now or with its next move. Nothing stops it on the way back to a fork. */
function crossingsAhead(
  party: Party,
  to: Record<Side, Point> | undefined,
  seconds: number,
  cells: JourneyCells,
  engine: Engine,
): Crossing[] {
  const [fork, ofMove] = [forkOf(party), to ? crossingsOfMove(party, to, seconds, engine) : []];
  if (fork?.returning) {
    const passed = ofMove.filter(({ kind }) => kind === "cell" || kind === "region");
    return to && movesToFork(party, fork, cells) === 1
      ? [...passed, { kind: "fork", side: "believed", seconds }]
      : passed;
  }
  const here = coursePointsAt(party, party, cells).map((feature) => ({ ...feature, seconds: 0 }));
  const there = to ? coursePointsAt(party, to, cells).map((feature) => ({ ...feature, seconds })) : [];
  return [...here, ...ofMove, ...there];
}

export function withCellLeg(before: Party, cells: JourneyCells, span: LegSpan, engine: Engine): Party & { leg: Leg } {
  const move = nextMove(before, cells, engine);
  const [party, price] = priced(move, cells, engine);
  const { paid } = cellTravelOf(party);
  const moveSeconds = Math.max(SHORTEST_LEG_SECONDS, Number.isFinite(price) ? (1 - paid) * price : Infinity);
  const legSeconds = span.until - span.from;
  const reach = legSeconds + span.graceSeconds;
  const crossings = crossingsAhead(party, move.enters ?? undefined, moveSeconds, cells, engine).filter(
    ({ seconds }) => seconds <= reach,
  );
  if (endsSearch(party, span, engine.calendar)) crossings.push({ kind: "search", side: "believed", seconds: reach });
  const { seconds, endings, sightings } = chooseEndings(party, crossings, engine);

  const isMade = move.enters !== null && moveSeconds <= Math.min(seconds, reach);
  const ending = endings.at(-1)?.kind;
  const endsAtOnce = seconds === 0;
  const legUntil = (): number => {
    // A cell that the party only passes is not rounded to the minute. Over many small cells, that would change its pace.
    if (isMade) return endTime(span, moveSeconds, ending ? "cell" : null, engine.calendar);
    return endsAtOnce ? endTime(span, 0, null, engine.calendar) : span.until;
  };
  const progress: MoveProgress =
    isMade && move.enters
      ? { kind: "move", paid: 1, enters: move.enters }
      : { kind: "move", paid: endsAtOnce ? paid : roundOff(paid + legSeconds / price) };
  const until = legUntil();
  // The move is made at the leg's very end, whichever way that was rounded.
  const atEnd = <Timed extends { seconds: number }>(each: Timed): Timed => ({ ...each, seconds: until - span.from });
  const recorded = !engine.isDryRun && { crossings: isMade ? toRecord(crossings.map(atEnd), span.from) : [] };
  return { ...party, leg: { until, progress, endings, sightings: sightings.map(atEnd), ...recorded } };
}
