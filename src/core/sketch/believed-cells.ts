import { ORIGIN, shifted, type Point } from "../geometry";
import { milesToBorder, pointInCell } from "../journey/cell-move";
import { partyAt } from "../journey/leg";
import { secondsToWalk } from "../journey/pace-profile";
import type { Party } from "../journey/party";
import { countUpTo, type Entry, type Ledger } from "../ledger/ledger";
import { isSameCell, type CellOffset } from "../map/cell-grid";
import type { JourneyCells } from "../map/journey-cells";
import { sceneIdOf } from "../map/relink";
import type { World } from "../world";

// Works out which cells the players are shown their party in. The cells and their times go by the believed path alone.

/** A party on a border is taken to be this share of the way to the centre of the cell that it is entering. */
const PAST_BORDER_SHARE = 0.001;

export interface BelievedCell {
  time: number;
  /** The cell that the players are shown. */
  shown: CellOffset;
  /**
   * The cell by the party's own reckoning. It differs from `shown` while the GM has yet to reveal that it was found.
   */
  believed: CellOffset;
  actual: CellOffset;
}

function believedCellOf(time: number, party: Party, cells: JourneyCells, inward?: Point): BelievedCell {
  const [believed, actual] = [pointInCell(party, "believed", cells), pointInCell(party, "actual", cells)];
  const cellAt = (point: Point): CellOffset => cells.offsetAt(shifted(point, inward));
  return {
    time,
    shown: cellAt(shifted(believed, party.map?.withheld, -1)),
    believed: cellAt(believed),
    actual: cellAt(actual),
  };
}

/** Returns the cell that an entry begins in, and then those that its leg enters up to the time `until`. */
export function believedCellsDuring(
  entry: Entry,
  until: number,
  cells: JourneyCells,
): [BelievedCell, ...BelievedCell[]] {
  const { time, party } = entry;
  const [leg, move] = [party.leg, party.cellTravel?.move];
  const first = believedCellOf(time, party, cells);
  if (!leg) return [first];
  const end = partyAt(entry, until);
  const timeAfter = (miles: number): number => Math.min(time + secondsToWalk(leg.believed, miles), leg.until, until);
  if (move) {
    const last = believedCellOf(timeAfter(milesToBorder(party, move)), end, cells);
    return isSameCell(first.shown, last.shown) ? [first] : [first, last];
  }
  const shownAt = ({ believed }: Party): Point => shifted(believed, party.map?.withheld, -1);
  const entered = cells.cellsEntered(shownAt(party), shownAt(end)).map(({ cell, miles }) => {
    const then = partyAt(entry, timeAfter(miles));
    const inward = shifted(ORIGIN, shifted(cells.centreOf(cell), shownAt(then), -1), PAST_BORDER_SHARE);
    return { ...believedCellOf(timeAfter(miles), then, cells, inward), shown: cell };
  });
  return [first, ...entered];
}

/**
 * Returns the cells of a scene that a party's token should pass through between two times, in order. A step is left
 * out, because the token is at its end already. So is any stretch for which the party draws its own map.
 */
export function cellsToPass(
  { record }: Ledger,
  sceneId: string,
  since: number,
  now: number,
  world: World,
): CellOffset[] {
  const entries = record.slice(countUpTo(record, since) - 1, countUpTo(record, now));
  return entries.flatMap((entry, index) => {
    const { map, plan, course, leg } = entry.party;
    if (!leg || !map || sceneIdOf(map) !== sceneId || plan.playersMap || course?.kind === "step") return [];
    const cells = world.surroundingsOf(entry.party).ground?.cells;
    const passed = cells ? believedCellsDuring(entry, entries[index + 1]?.time ?? now, cells) : [];
    return passed.filter(({ time }) => time >= since).map(({ shown }) => shown);
  });
}
