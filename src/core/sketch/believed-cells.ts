import { shifted, type Point } from "../geometry";
import type { Side, SiteMarks } from "../journey/party";
import { legCrossings, siteOf, type PastCrossing } from "../ledger/crossings";
import { countUpTo, type Entry, type Ledger } from "../ledger/ledger";
import type { CellOffset } from "../map/cell-grid";
import type { JourneyCells } from "../map/journey-cells";
import { sceneIdOf } from "../map/relink";
import type { World } from "../world";

// Works out which cells the players are shown their party in. The cells and their times go by the believed path alone.

export interface BelievedCell {
  time: number;
  /** The cell that the players are shown. */
  shown: CellOffset;
  /**
   * The cell by the party's own reckoning. It differs from `shown` while the GM has yet to reveal that it was found.
   */
  believed: CellOffset;
  actual: CellOffset;
  /** What the map said about the actual cell. */
  site: SiteMarks | undefined;
}

/** Returns the cell that an entry begins in, and then those that the believed position enters with its crossings. */
export function believedCellsDuring(
  entry: Entry,
  crossings: readonly PastCrossing[],
  cells: JourneyCells,
  world: World,
): BelievedCell[] {
  const { party } = entry;
  const withheld = party.map?.withheld;
  const entered = (side: Side): (PastCrossing & { kind: "cell" })[] =>
    crossings.flatMap((crossing) => (crossing.kind === "cell" && crossing.side === side ? [crossing] : []));
  const start = { at: party.actual, site: siteOf(party, world) };
  const cellAt = (time: number, shown: Point, actual: { at: Point; site?: SiteMarks }): BelievedCell => ({
    time,
    shown: cells.offsetAt(shown),
    believed: cells.offsetAt(shifted(shown, withheld)),
    actual: cells.offsetAt(actual.at),
    site: actual.site,
  });
  return [
    cellAt(entry.time, shifted(party.believed, withheld, -1), start),
    // Two crossings that differ by a second are the same moment but for rounding.
    ...entered("believed").map(({ time, seconds, at }) =>
      cellAt(time, at, entered("actual").findLast((other) => other.seconds <= seconds + 1) ?? start),
    ),
  ];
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
    const passed = cells
      ? believedCellsDuring(entry, legCrossings(entry, entries[index + 1]?.time ?? now, world), cells, world)
      : [];
    return passed.filter(({ time }) => time >= since).map(({ shown }) => shown);
  });
}
