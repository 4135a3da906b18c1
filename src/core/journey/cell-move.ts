import { isSamePlace, ORIGIN, roundOff, shifted, type Point } from "../geometry";
import type { CellOffset } from "../map/cell-grid";
import type { Cell, JourneyCells } from "../map/journey-cells";
import { sceneIdOf } from "../map/relink";
import { marksAt } from "../map/site";
import type { World } from "../world";
import type { Engine } from "./engine";
import type { CellTravel, MapLink, MoveProgress, Party, Side, SiteMarks } from "./party";
import { milesPerDayOn } from "./walk-terrain";

// A party that moves by cells is always on the centre of one, on each side. Marching pays toward its next move, and both
// positions enter their next cells when that is paid in full. walk/next-cell.ts chooses the two cells, and
// walk/cell-leg.ts plans the payment.

const NO_CELL_TRAVEL: CellTravel = {
  count: 0,
  line: null,
  carriedDegrees: 0,
  headings: null,
  paid: 0,
  paidToward: null,
  lapses: false,
  wholeMoveSeconds: null,
};

/** Returns the cells that the party moves by, or null if it moves freely. */
export function cellsToMoveBy(party: Party, world: World): JourneyCells | null {
  return (party.plan.byCells && world.surroundingsOf(party).ground?.cells) || null;
}

export function cellTravelOf({ cellTravel }: Party): CellTravel {
  return cellTravel ?? NO_CELL_TRAVEL;
}

/** Returns the cell that one of the party's positions is in, or null with no grid or beyond the picture. */
export function cellOf(party: Party, side: Side, world: World): Cell | null {
  return world.surroundingsOf(party).ground?.cells?.cellAt(party[side]) ?? null;
}

/** Identifies a cell among those of all scenes. */
export function cellIdOf(map: MapLink, { column, row }: CellOffset): string {
  return `${sceneIdOf(map)}/${column}/${row}`;
}

/** Puts a party that moves by cells on the centres of its cells, after an order or a new grid has left it elsewhere. */
export function centred(party: Party, world: World): Party {
  const cells = cellsToMoveBy(party, world);
  if (!cells) return party;
  const centreOf = (point: Point): Point => {
    const centre = cells.centreOf(cells.offsetAt(point));
    return isSamePlace(centre, point) ? point : centre;
  };
  const { map } = party;
  const [believed, actual] = [centreOf(party.believed), centreOf(party.actual)];
  if (!map?.withheld) return { ...party, believed, actual };
  // The token of a party that has been found in secret stays in its cell, as it would if the party had not been.
  const withheld = shifted(believed, centreOf(shifted(party.believed, map.withheld, -1)), -1);
  if (isSamePlace(withheld, map.withheld)) return { ...party, believed, actual };
  return { ...party, believed, actual, map: { ...map, withheld: isSamePlace(withheld, ORIGIN) ? null : withheld } };
}

/**
 * Returns the seconds of marching that it takes to enter a cell. That is Infinity if the pace die has taken away the
 * whole day's march. Under rules that give a day whole moves, no move takes more than a day, or it could never be made.
 */
export function priceOf(centre: Point, party: Party, cells: JourneyCells, engine: Engine): number {
  return priceOn(marksAt(engine.surroundingsOf(party).ground, centre), party, cells, engine);
}

/** Like `priceOf`, for a cell with some marks. */
export function priceOn(site: SiteMarks | undefined, party: Party, cells: JourneyCells, engine: Engine): number {
  const milesPerDay = milesPerDayOn(site, party, engine);
  const days = cells.miles / milesPerDay;
  const isCapped = engine.rules.wholeMoves && milesPerDay > 0;
  return (isCapped ? Math.min(1, days) : days) * party.plan.hoursPerDay * engine.calendar.hourSeconds;
}

/** Returns a move's price in the form that the schedule needs it, which is only under rules with whole moves. */
export function wholeMoveSeconds(price: number, { rules }: Engine): number | null {
  return rules.wholeMoves && Number.isFinite(price) ? roundOff(price, 3) : null;
}

/** Returns the fields of a party that change once some share, from 0 to 1, of a leg by cells has passed. */
export function afterPaying(party: Party, { paid, enters }: MoveProgress, share: number): Partial<Party> {
  const travel = cellTravelOf(party);
  if (!enters || share < 1)
    return { cellTravel: { ...travel, paid: roundOff(travel.paid + (paid - travel.paid) * share) } };
  const { believed, actual, carriedDegrees } = enters;
  return {
    believed,
    actual,
    cellTravel: { ...travel, count: travel.count + 1, carriedDegrees, paid: 0, paidToward: null },
    ...(party.cell && { cell: { ...party.cell, milesLeft: 0 } }),
  };
}
