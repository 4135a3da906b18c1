import { bearing, milesBetween, walk } from "../geometry";
import type { Site } from "../ground";
import { cellOf, milesToBorder } from "../journey/cell-move";
import { positionsMatch } from "../journey/headings";
import { partyAt } from "../journey/leg";
import { secondsToWalk } from "../journey/pace-profile";
import type { CellMove, Leg, Party } from "../journey/party";
import { isSameCell } from "../map/cell-grid";
import type { Cell, JourneyCells, KeyDocument } from "../map/journey-cells";
import { sceneIdOf } from "../map/relink";
import type { World } from "../world";
import { entryEnd, timeInLeg } from "./entry-times";
import { countUpTo, type Entry, type Ledger } from "./ledger";

// Works out from a journey's record which cells the party really entered. Nothing of this is stored, so it follows the
// scene's present grid, labels and keys.

export interface CellVisit {
  time: number;
  cell: Cell;
  /** The cell that the party believed it was in at that moment. */
  believedCell: Cell | null;
  /** The entry during which it happened. */
  entry: Entry;
}

interface Crossing {
  seconds: number;
  cell: Cell | null;
  believedCell?: Cell | null;
}

function moveCrossings({ party }: Entry, leg: Leg, move: CellMove, end: Party, world: World): Crossing[] {
  const seconds = secondsToWalk(leg.believed, milesToBorder(party, move));
  return [{ seconds, cell: cellOf(end, "actual", world), believedCell: cellOf(end, "believed", world) }];
}

function freeCrossings({ party }: Entry, leg: Leg, end: Party, cells: JourneyCells): Crossing[] {
  const [from, to] = [party.actual, end.actual];
  const isOnPicture = (miles: number): boolean => cells.cellAt(walk(from, bearing(from, to), miles)) !== null;
  const stretches = [{ cell: cells.offsetAt(from), miles: 0 }, ...cells.cellsEntered(from, to)];
  return stretches.map(({ cell: offset, miles }, index) => {
    const isSeen = isOnPicture(miles) || isOnPicture(stretches[index + 1]?.miles ?? milesBetween(from, to));
    const cell = cells.scene.grid.nearestOnPicture(offset);
    return {
      seconds: secondsToWalk(leg.actual, miles),
      cell: isSeen ? { ...cell, label: cells.scene.labelOf(cell) } : null,
    };
  });
}

/** Returns the cell that the party was in just before an entry, if that was on the same scene. */
function cellBefore(party: Party, entry: Entry, world: World): Cell | null {
  const map = party.map ?? party.formerMap;
  const isSameScene = map && entry.party.map && sceneIdOf(map) === sceneIdOf(entry.party.map);
  return isSameScene ? cellOf({ ...party, map }, "actual", world) : null;
}

/**
 * Returns the cells that the party entered during the entry at a position in the record, up to `now`. A cell that an
 * order put it in counts, and the cell in which the journey started does not.
 */
export function cellVisitsDuring(record: readonly Entry[], position: number, now: number, world: World): CellVisit[] {
  const [previous, entry] = [record[position - 1], record[position]];
  const cells = entry && world.surroundingsOf(entry.party).ground?.cells;
  if (!entry || !cells) return [];
  const { party } = entry;
  const [leg, move] = [party.leg, party.cellTravel?.move];
  const until = entryEnd(record, position, now);
  const crossings: Crossing[] = [{ seconds: 0, cell: cellOf(party, "actual", world) }];
  if (leg) {
    const end = partyAt(entry, until);
    crossings.push(...(move ? moveCrossings(entry, leg, move, end, world) : freeCrossings(entry, leg, end, cells)));
  }

  const visits: CellVisit[] = [];
  let last = previous
    ? cellBefore(partyAt(previous, entryEnd(record, position - 1, Infinity)), entry, world)
    : crossings[0]?.cell;
  for (const { seconds, cell, believedCell } of crossings) {
    if (cell && !(last && isSameCell(cell, last))) {
      const time = timeInLeg(entry, seconds, until);
      // A party that is where it believes it is stands on a border here, which rounding could put it on either side of.
      const then = partyAt(entry, time);
      const believed = positionsMatch(then) ? cell : cellOf(then, "believed", world);
      visits.push({ time, cell, believedCell: believedCell === undefined ? believed : believedCell, entry });
    }
    last = cell;
  }
  return visits;
}

/** Returns all the cells that the party has entered by `now`, oldest first. */
export function cellVisits({ record }: Ledger, now: number, world: World): CellVisit[] {
  return Array.from({ length: countUpTo(record, now) }, (_, position) =>
    cellVisitsDuring(record, position, now, world),
  ).flat();
}

/** Returns what the map says about the centre of a visited cell, and the notes and pages that are about the cell. */
export function contentsOf({ entry, cell }: CellVisit, world: World): { site?: Site; documents: KeyDocument[] } {
  const { ground } = world.surroundingsOf(entry.party);
  if (!ground?.cells) return { documents: [] };
  return {
    site: ground.siteAt(ground.cells.centreOf(cell)),
    documents: ground.cells.scene.keyOf(cell)?.documents ?? [],
  };
}
