import { cellVisitsDuring, contentsOf, type CellVisit } from "../core/ledger/cell-visits";
import type { Entry } from "../core/ledger/ledger";
import { regionVisitsDuring } from "../core/ledger/region-visits";
import type { Marks } from "../core/map/marks";
import { keyLinks, type KeyLink } from "./key-links";
import type { JourneyView } from "./session";
import type { Formatter } from "./text/formatter";

// What the party really passed through: the cells and the named regions that it entered, for cards and the log.

/** A cell, a region, or both if the party entered them at the same moment. */
export interface Passage {
  time: number;
  entry: Entry;
  /** The cell's label. */
  cell: string | null;
  /** The label of the believed cell, where that differs. */
  believed: string | null;
  regions: string[];
  terrain: string | null;
  keys: KeyLink[];
}

function terrainName(formatter: Formatter, { kind, terrain }: Marks = {}): string | null {
  return kind?.name ?? (terrain ? formatter.t(`Mark.${terrain}`) : null);
}

function cellPassage({ formatter, world }: JourneyView, visit: CellVisit): Passage {
  const { time, entry, cell, believedCell } = visit;
  const { site, documents } = contentsOf(visit, world);
  const believed = believedCell?.label ?? formatter.t("Map.off");
  return {
    time,
    entry,
    cell: cell.label,
    believed: believed === cell.label ? null : believed,
    regions: [],
    terrain: terrainName(formatter, site?.terrain),
    keys: keyLinks(documents),
  };
}

/**
 * Returns what the party entered during the entry at a position in the record, up to `until`. What it had entered by
 * `since` is left out.
 */
export function passagesDuring(view: JourneyView, position: number, until: number, since?: number): Passage[] {
  const { ledger, formatter, world } = view;
  const between = <Visit>(find: (...values: Parameters<typeof cellVisitsDuring>) => Visit[]): Visit[] =>
    find(ledger.record, position, until, world).slice(
      since === undefined ? 0 : find(ledger.record, position, since, world).length,
    );
  const passages = between(cellVisitsDuring).map((visit) => cellPassage(view, visit));
  for (const { time, entry, region } of between(regionVisitsDuring)) {
    const together = passages.find((other) => Math.abs(other.time - time) < formatter.calendar.minuteSeconds);
    const terrain = terrainName(formatter, region);
    if (together) together.regions.push(region.name);
    else passages.push({ time, entry, cell: null, believed: null, regions: [region.name], terrain, keys: [] });
  }
  return passages.sort((a, b) => a.time - b.time);
}

/** Writes a passage's regions and terrain, such as "Old Wood, forest". */
export function describeGround(formatter: Formatter, { regions, terrain }: Passage): string {
  return formatter.list(terrain ? [...regions, terrain] : regions);
}
