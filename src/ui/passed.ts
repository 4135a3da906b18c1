import type { Ground } from "../core/ground";
import { cellIdOf } from "../core/journey/cell-move";
import type { Party, SiteMarks } from "../core/journey/party";
import {
  cellVisitsOf,
  crossingsDuring,
  documentsOf,
  type CellVisit,
  type PastCrossing,
} from "../core/ledger/crossings";
import type { Entry } from "../core/ledger/ledger";
import type { CellOffset } from "../core/map/cell-grid";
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
  /** The sites and the known places among these, which the party could recognise. */
  places: RecognisablePlace[];
}

export interface RecognisablePlace {
  /** The id of its cell or its region. */
  placeId: string;
  name: string;
}

/** Returns the site in a cell that a party would see there, if it has one. */
export function siteInCell({ map }: Party, cell: CellOffset, keys: KeyLink[]): RecognisablePlace[] {
  const site = keys.find(({ isHidden }) => !isHidden);
  return map && site ? [{ placeId: cellIdOf(map, cell), name: site.name }] : [];
}

/** What a card's buttons need to put a keyed cell on the players' map. */
export interface SiteButtons {
  time: number;
  /** The name to propose. It is empty if the key's only name would give the cell's label away. */
  name: string;
}

/** Returns null unless the party saw a site in the cell, and was drawing its map when it came there. */
export function siteButtons({
  entry,
  time,
  cell,
  keys,
}: Pick<Passage, "entry" | "time" | "cell" | "keys">): SiteButtons | null {
  const seen = keys.filter(({ isHidden }) => !isHidden);
  if (!entry.party.plan.playersMap || !cell || seen.length === 0) return null;
  return { time, name: seen.find(({ name }) => isFitForPlayers(name, cell))?.name ?? "" };
}

/** Whether a site's name says what it is, and does not give the label of its cell away. */
export function isFitForPlayers(name: string, cell: string | undefined): boolean {
  return !(cell && name.includes(cell)) && /\p{L}/u.test(name);
}

/** Returns the present name of the terrain that the party found. A kind that has been deleted is named as what it counted as. */
export function terrainName(
  formatter: Formatter,
  ground: Ground | null,
  { kind, terrain }: SiteMarks = {},
): string | null {
  return ground?.kinds.find(({ key }) => key === kind)?.name ?? (terrain ? formatter.t(`Mark.${terrain}`) : null);
}

function cellPassage({ ledger, formatter, world }: JourneyView, visit: CellVisit): Passage {
  const { time, entry, cell, believedCell, site } = visit;
  const believed = believedCell?.label ?? formatter.t("Map.off");
  const keys = keyLinks(documentsOf(visit, world), ledger, time);
  return {
    time,
    entry,
    cell: cell.label,
    believed: believed === cell.label ? null : believed,
    regions: [],
    terrain: terrainName(formatter, world.surroundingsOf(entry.party).ground, site),
    keys,
    places: siteInCell(entry.party, cell, keys),
  };
}

/**
 * Returns what the party entered during the entry at a position in the record, up to `until`. What it had entered by
 * `since` is left out.
 */
export function passagesDuring(view: JourneyView, position: number, until: number, since?: number): Passage[] {
  const { ledger, formatter, world } = view;
  const crossedBy = (time: number): PastCrossing[] =>
    crossingsDuring(ledger.record, position, time, world).filter(
      (each) => each.kind === "region" || each.side === "actual",
    );
  const crossings = crossedBy(until).slice(since === undefined ? 0 : crossedBy(since).length);
  const passages = cellVisitsOf(crossings, world).map((visit) => cellPassage(view, visit));
  for (const crossing of crossings) {
    const { time, entry, site } = crossing;
    const { ground } = world.surroundingsOf(entry.party);
    const region = crossing.kind === "region" && ground?.regionWithId(crossing.id);
    if (!region) continue;
    const together = passages.find((other) => Math.abs(other.time - time) < formatter.calendar.minuteSeconds);
    const terrain = terrainName(formatter, ground, site);
    const passage: Passage = together ?? {
      time,
      entry,
      cell: null,
      believed: null,
      regions: [],
      terrain,
      keys: [],
      places: [],
    };
    passage.regions.push(region.name);
    if (region.known) passage.places.push({ placeId: region.id, name: region.name });
    if (!together) passages.push(passage);
  }
  return passages.sort((a, b) => a.time - b.time);
}

/** Writes a passage's regions and terrain, such as "Old Wood, forest". */
export function describeGround(formatter: Formatter, { regions, terrain }: Passage): string {
  return formatter.list(terrain ? [...regions, terrain] : regions);
}
