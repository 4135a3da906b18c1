import { milesBetween } from "../geometry";
import type { JourneyCells } from "../map/journey-cells";
import type { March } from "../schedule";
import type { World } from "../world";
import { breakOffCellMove, cellsToMoveBy, hasCrossed, withoutEnteredCells } from "./cell-move";
import type { Engine } from "./engine";
import { forkOf } from "./navigation";
import type { CellMove, Fork, Leg, Party } from "./party";
import { withoutCellMove } from "./party-state";
import { barrierAhead } from "./walk/cell-barriers";
import { planCellLeg } from "./walk/cell-leg";
import { planFreeLeg } from "./walk/free-leg";
import { keyedEndingOwed } from "./walk/keyed-endings";
import type { Ending } from "./walk/leg-endings";
import { endTime, legSpan, type LegSpan } from "./walk/leg-timing";
import { withCellMove } from "./walk/next-cell";

/** Returns the party with its next leg planned, up to the end of the marching hour or to whatever cuts it short. */
export function withPlannedLeg(before: Party, march: March, engine: Engine): Party & { leg: Leg } {
  const span = legSpan(before, march, engine.calendar);
  const fork = forkOf(before);
  if (fork?.returning) return { ...withoutEnteredCells(withoutCellMove(before)), leg: legToFork(before, fork, span) };
  const cells = cellsToMoveBy(before, engine);
  const current = cells ? before : breakOffCellMove(before);
  const owed = keyedEndingOwed(current, engine);
  const settled = withoutEnteredCells(current);
  if (owed) return { ...settled, leg: standingLeg(owed, span, engine) };
  const party = cells ? withCellMove(settled, cells, engine.surroundingsOf(before).ground) : settled;
  const move = party.cellTravel?.move;
  const planned =
    cells && move ? withCellLeg(party, move, cells, span, engine) : { ...party, leg: planFreeLeg(party, span, engine) };
  const marks = mapDigest(party, engine);
  return marks === undefined ? planned : { ...planned, leg: { ...planned.leg, marks } };
}

/** Plans the next leg of a move to a cell. If impassable ground is in the way, the party stops without moving. */
function withCellLeg(
  party: Party,
  move: CellMove,
  cells: JourneyCells,
  span: LegSpan,
  engine: Engine,
): Party & { leg: Leg } {
  const barrier = barrierAhead(party, move, cells, engine);
  if (!barrier) return { ...party, leg: planCellLeg(party, move, cells, span, engine) };
  // A move that is past half way is dropped. Otherwise the party would try to finish it whatever new course the GM
  // gave.
  const stopped = hasCrossed(party, move, cells) ? breakOffCellMove(party) : party;
  return { ...stopped, leg: standingLeg(barrier, span, engine) };
}

/** Returns a leg in which the party stops where it stands. */
function standingLeg({ endsAt, place }: Ending, span: LegSpan, { calendar }: Engine): Leg {
  const until = endTime(span, 0, endsAt, calendar);
  return { until, believed: [[0, 0]], actual: [[0, 0]], endsAt, place, sightings: [] };
}

/** Returns a digest of everything that a leg's plan reads from the map, or undefined with no map. */
export function mapDigest(party: Party, world: World): string | undefined {
  const { ground } = world.surroundingsOf(party);
  if (!ground) return undefined;
  return ground.marksDigest + ((party.plan.stopAtKeyed && ground.cells?.scene.keysDigest()) || "");
}

/** Walking back to a fork takes as long as walking away from it did, even if the terrain has changed since. */
function legToFork(party: Party, fork: Fork, { from, until }: LegSpan): Leg {
  const seconds = Math.max(fork.seconds, 1);
  return {
    until: Math.min(until, from + seconds),
    believed: [[seconds, milesBetween(party.believed, fork.believed)]],
    actual: [[seconds, milesBetween(party.actual, fork.actual)]],
    endsAt: from + seconds <= until ? "fork" : null,
    sightings: [],
  };
}
