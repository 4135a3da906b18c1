import { bearing, milesBetween, walk, type Point } from "../../geometry";
import { isSameCell, type CellOffset } from "../../map/cell-grid";
import type { JourneyCells } from "../../map/journey-cells";
import { sceneIdOf } from "../../map/relink";
import type { Engine } from "../engine";
import { actualHeading, knowsWayToGoal } from "../headings";
import { SIDES, type Party, type Side } from "../party";
import { isWayClear } from "../walk-terrain";
import { goalAtEnd, NEARBY_MILES, type Ending } from "./leg-endings";

// The stops at keyed cells, for a journey that is set to make them.

/** A party that moves freely stops this far inside a keyed cell, so that its token is clearly in it. */
const INSIDE_MILES = 0.01;

/**
 * Returns the ending at which one of the party's positions enters a cell, if that cell is keyed and stops it. The
 * believed position stops only where players can see a note, and never if they have only their own map.
 */
export function keyedEnding(party: Party, side: Side, cell: CellOffset, miles: number, engine: Engine): Ending[] {
  const { plan, map } = party;
  const key = plan.stopAtKeyed && engine.surroundingsOf(party).ground?.cells?.scene.keyOf(cell);
  if (!key || !map || (side === "believed" && (plan.playersMap || !key.isVisible))) return [];
  const id = `${sceneIdOf(map)}/${cell.column}/${cell.row}`;
  const earlierStops = plan.stopAgain ? [] : (engine.stopsAtCell?.(id) ?? []);
  if (side === "believed" ? earlierStops.length > 0 : earlierStops.includes("keyed")) return [];
  const place = { id, name: key.name, isCell: true };
  return [{ endsAt: side === "actual" ? "keyed" : "place-missing", side, miles, place }];
}

/** A party that knows its way does not stop on entering its goal's cell. It goes on to the goal. */
function goesOnToGoal(party: Party, side: Side, cell: CellOffset, cells: JourneyCells, engine: Engine): boolean {
  const goal = (side === "believed" || knowsWayToGoal(party)) && goalAtEnd(party, engine);
  return goal ? isSameCell(cell, cells.offsetAt(goal)) : false;
}

/** Returns the endings at the keyed cells that a straight walk enters. */
export function keyedEndingsAlong(party: Party, side: Side, from: Point, to: Point, engine: Engine): Ending[] {
  const cells = party.plan.stopAtKeyed && engine.surroundingsOf(party).ground?.cells;
  if (!cells) return [];
  return cells
    .cellsEntered(from, to)
    .filter(({ cell }) => !goesOnToGoal(party, side, cell, cells, engine))
    .flatMap(({ cell, miles }) => keyedEnding(party, side, cell, miles + INSIDE_MILES, engine));
}

/** Returns the stop at a keyed cell that the party is still owed, because its move broke off short of the centre. */
export function keyedEndingOwed(party: Party, engine: Engine): Ending | undefined {
  const cells = engine.surroundingsOf(party).ground?.cells;
  return SIDES.flatMap((side) => {
    const point = party.cellTravel?.entered?.[side];
    // An order may have put the position somewhere else since.
    if (!cells || !point || milesBetween(point, party[side]) > cells.miles / 10) return [];
    const cell = cells.offsetAt(point);
    return goesOnToGoal(party, side, cell, cells, engine) ? [] : keyedEnding(party, side, cell, 0, engine);
  })[0];
}

/**
 * If the party expects a keyed cell, and really is in it or just short of it, returns the ending at which it finds it.
 */
export function checkKeyedExpectation(party: Party, ending: Ending, position: Point, engine: Engine): Ending {
  const cells = engine.surroundingsOf(party).ground?.cells;
  if (!cells || ending.endsAt !== "place-missing") return ending;
  const ahead = walk(position, actualHeading(party) ?? 0, NEARBY_MILES);
  const found = [
    ...keyedEnding(party, "actual", cells.offsetAt(position), 0, engine),
    ...keyedEndingsAlong(party, "actual", position, ahead, engine),
  ].find(({ place }) => place?.id === ending.place?.id);
  const isReachable =
    found && isWayClear(party, position, walk(position, bearing(position, ahead), found.miles), engine);
  return isReachable ? { ...found, furtherMiles: found.miles } : ending;
}
