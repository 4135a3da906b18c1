import { milesBetween, shifted, type Point } from "../geometry";
import type { Cell, JourneyCells } from "../map/journey-cells";
import type { World } from "../world";
import { SIDES, type CellMove, type Party, type Side } from "./party";

// A party that moves by cells goes from centre to centre, one believed cell for each actual one. This file says how
// far along such a move it is. walk/next-cell.ts chooses the two cells, and walk/cell-leg.ts plans the walk to them.

/** Two distances that differ by less than this are the same but for rounding. */
export const ROUNDING_MILES = 1e-6;
/** A position that is this close to a border is on it. */
const BORDER_MILES = 1e-4;
/** The share of a move by which a position on a border is taken into the next cell. A token then snaps to that cell. */
const NUDGE_SHARE = 0.02;

/** Returns the cells that the party moves by, or null if it moves freely. */
export function cellsToMoveBy(party: Party, world: World): JourneyCells | null {
  return (party.plan.byCells && world.surroundingsOf(party).ground?.cells) || null;
}

/** Returns the share of a move that is still to be walked. It goes by the believed position, which is no secret. */
export function shareLeft({ believed }: Party, move: CellMove, cells: JourneyCells): number {
  return milesBetween(believed, move.believed.to) / (milesBetween(move.believed.from, move.believed.to) || cells.miles);
}

/**
 * Returns the believed miles from the party to the border that its move crosses. It is negative once that is behind.
 */
export function milesToBorder({ believed }: Party, { believed: { from, to } }: CellMove): number {
  return milesBetween(believed, to) - milesBetween(from, to) / 2;
}

/** Whether a move has crossed into the next cell. Both positions do so together, half way between the centres. */
export function hasCrossed(party: Party, move: CellMove, cells: JourneyCells): boolean {
  return shareLeft(party, move, cells) <= 0.5 + ROUNDING_MILES;
}

/**
 * Returns a point in the cell that one of the party's positions counts as being in. During a move that is one of the
 * move's two cells, even where a diagonal move touches the corners of two others.
 */
export function pointInCell(party: Party, side: Side, cells: JourneyCells): Point {
  const move = party.cellTravel?.move;
  if (!move) return party[side];
  return hasCrossed(party, move, cells) ? move[side].to : move[side].from;
}

/**
 * Returns one of the party's positions, for reading the map or placing the token. A day's march often ends exactly on
 * the border between two cells. The party has then entered the next cell, so the point is moved just inside it.
 */
export function insideCell(party: Party, side: Side): Point {
  const move = party.cellTravel?.move;
  if (!move || Math.abs(milesToBorder(party, move)) > BORDER_MILES) return party[side];
  return shifted(party[side], shifted(move[side].to, move[side].from, -1), NUDGE_SHARE);
}

/** Returns the cell that one of the party's positions is in, or null with no grid or beyond the picture. */
export function cellOf(party: Party, side: Side, world: World): Cell | null {
  const cells = world.surroundingsOf(party).ground?.cells;
  return cells ? cells.cellAt(pointInCell(party, side, cells)) : null;
}

/** Drops a move that can't be finished. If it is past its border, notes the cells that it has entered. */
export function breakOffCellMove(party: Party): Party {
  const travel = party.cellTravel;
  const move = travel?.move;
  if (!travel || !move) return party;
  const cellTravel = { ...travel, move: null };
  if (milesToBorder(party, move) > BORDER_MILES) return { ...party, cellTravel };
  const sides = SIDES.filter((side) => milesBetween(move[side].from, move[side].to) > 0);
  const entered = Object.fromEntries(sides.map((side) => [side, insideCell(party, side)]));
  return { ...party, cellTravel: { ...cellTravel, entered } };
}

/** Forgets the cells that `breakOffCellMove` noted. */
export function withoutEnteredCells(party: Party): Party {
  if (!party.cellTravel?.entered) return party;
  const cellTravel = { ...party.cellTravel };
  delete cellTravel.entered;
  return { ...party, cellTravel };
}

/** Puts both positions on the centres that their move led to. */
export function finishCellMove(party: Party): Party {
  const travel = party.cellTravel;
  if (!travel?.move) return party;
  const { believed, actual, carriedDegrees } = travel.move;
  const cellTravel = { count: travel.count + 1, line: travel.line, carriedDegrees, move: null };
  return {
    ...party,
    believed: believed.to,
    actual: actual.to,
    cellTravel,
    ...(party.cell && { cell: { ...party.cell, milesLeft: 0 } }),
  };
}
