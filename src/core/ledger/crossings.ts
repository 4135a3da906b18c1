import { isSamePlace, roundOff, shifted } from "../geometry";
import { cellOf } from "../journey/cell-move";
import { positionsMatch } from "../journey/headings";
import { partyAt } from "../journey/leg";
import type { Leg, Party, RecordedCrossing, SiteMarks } from "../journey/party";
import { crossingsOfMove } from "../journey/walk/cell-crossings";
import { smallRegionsIn, toRecord, type Feature } from "../journey/walk/crossings";
import { crossingsOfWalk } from "../journey/walk/free-crossings";
import { isSameCell } from "../map/cell-grid";
import type { Cell, KeyDocument } from "../map/journey-cells";
import { sceneIdOf } from "../map/relink";
import { marksAt, regionsAt } from "../map/site";
import { setsDate } from "../orders/all-orders";
import { isSameData } from "../records";
import type { World } from "../world";
import { engineOf, type Entry } from "./ledger";

// Reads the crossings that a journey's legs have kept. The cards, the log, the hooks, the token and the players' map all
// learn from here what the party passed.

export type PastCrossing = RecordedCrossing & {
  time: number;
  /** The entry during which it happened. */
  entry: Entry;
};

/** A cell on the picture that the party really entered. */
export interface CellVisit {
  time: number;
  entry: Entry;
  cell: Cell;
  /** The cell that the party believed it was in at that moment. */
  believedCell: Cell | null;
  /** What the map then said about the cell. */
  site: SiteMarks | undefined;
}

/** Returns the time up to which the entry at a position in the record holds, as of `now`. */
export function entryEnd(record: readonly Entry[], position: number, now: number): number {
  const [entry, next] = [record[position], record[position + 1]];
  const isNewDate = next?.kind === "order" && setsDate(next.order);
  if (!entry?.party.leg || !isNewDate || next.time <= entry.party.leg.until)
    return Math.min(next?.time ?? Infinity, now);
  // The date may have been set in the middle of the leg. Only the marching hour says how much of it was walked.
  return Math.min(roundOff(entry.time + entry.party.hour.secondsLeft - next.party.hour.secondsLeft, 3), now);
}

/** Returns what the map said about a party's actual position. A line from before format 3 goes by the map as it is. */
export function siteOf(party: Party, world: World): SiteMarks | undefined {
  return party.site ?? marksAt(world.surroundingsOf(party).ground, party.actual);
}

/** A leg from before format 3 has kept no crossings, so they are listed from the map as it is. */
function crossingsOfOldLeg({ time, party, rules }: Entry, { progress, until }: Leg, world: World): RecordedCrossing[] {
  const engine = engineOf({ rules, seed: "" }, world);
  if (progress.kind === "walk") return crossingsOfWalk(party, progress, time, engine);
  return progress.enters ? toRecord(crossingsOfMove(party, progress.enters, until - time, engine), time) : [];
}

/** Returns the crossings that an entry's leg has made by the time `until`, oldest first. */
export function legCrossings(entry: Entry, until: number, world: World): PastCrossing[] {
  const { time, party } = entry;
  const { leg } = party;
  if (!leg || !party.map) return [];
  const crossings = leg.crossings ?? crossingsOfOldLeg(entry, leg, world);
  const end = Math.min(until, leg.until);
  const timeOf = ({ seconds }: RecordedCrossing): number => Math.min(Math.round(time + seconds), leg.until);

  // Times are rounded, so within a second of the end it is the party's position that says whether a cell was entered.
  const isInCell = ({ side, at }: RecordedCrossing & { kind: "cell" }): boolean => {
    const position = shifted(partyAt(entry, end)[side], side === "believed" ? party.map?.withheld : null, -1);
    return world.surroundingsOf(party).ground?.cells?.stepsBetween(position, at) === 0;
  };
  const isEntered = (crossing: RecordedCrossing & { kind: "cell" }, index: number): boolean =>
    timeOf(crossing) < end - 1 ||
    crossings
      .slice(index)
      .some(
        (later) => later.kind === "cell" && later.side === crossing.side && timeOf(later) <= end + 1 && isInCell(later),
      );
  return crossings
    .filter((crossing, index) => (crossing.kind === "cell" ? isEntered(crossing, index) : timeOf(crossing) <= end))
    .map((crossing) => ({ ...crossing, time: Math.max(time, Math.min(timeOf(crossing), end)), entry }));
}

/** Returns the cell and the regions that an entry put the party in, if it is not where the entry before left it. */
function jumpCrossings(before: Party, entry: Entry, world: World): PastCrossing[] {
  const { time, party } = entry;
  const [{ ground }, formerMap] = [world.surroundingsOf(party), before.map ?? before.formerMap];
  if (!ground || !party.map) return [];
  const was = formerMap && sceneIdOf(formerMap) === sceneIdOf(party.map) ? { ...before, map: formerMap } : undefined;
  if (was && isSamePlace(was.actual, party.actual) && isSameData(was.map, party.map)) return [];

  const [cellBefore, cell] = [was && cellOf(was, "actual", world), cellOf(party, "actual", world)];
  const siteBefore = was && world.surroundingsOf(was).ground?.siteAt(was.actual);
  const earlier = siteBefore ? regionsAt(siteBefore) : [];
  const isNewCell = cell && !(cellBefore && isSameCell(cellBefore, cell));
  const here = new Set([...regionsAt(ground.siteAt(party.actual)), ...(isNewCell ? smallRegionsIn(cell, ground) : [])]);
  const regions = [...here].filter((region) => !earlier.some(({ id }) => id === region.id));
  const features: Feature[] = [
    ...(isNewCell ? [{ kind: "cell" as const, at: party.actual, site: siteOf(party, world) }] : []),
    ...regions.map((place) => ({ kind: "region" as const, place })),
  ];
  return toRecord(
    features.map((feature) => ({ ...feature, side: "actual", seconds: 0 })),
    time,
  ).map((crossing) => ({
    ...crossing,
    time,
    entry,
  }));
}

/**
 * Returns what the party crossed during the entry at a position in the record, up to `now`. Where an order put it counts,
 * and where the journey started does not.
 */
export function crossingsDuring(record: readonly Entry[], position: number, now: number, world: World): PastCrossing[] {
  const [previous, entry] = [record[position - 1], record[position]];
  if (!entry?.party.map) return [];
  const before = previous && partyAt(previous, entryEnd(record, position - 1, Infinity));
  return [
    ...(before ? jumpCrossings(before, entry, world) : []),
    ...legCrossings(entry, entryEnd(record, position, now), world),
  ];
}

/** Returns the cells on the picture that the party really entered with some crossings, by their present labels. */
export function cellVisitsOf(crossings: readonly PastCrossing[], world: World): CellVisit[] {
  return crossings.flatMap((crossing) => {
    if (crossing.kind !== "cell" || crossing.side !== "actual") return [];
    const { time, entry, at, site } = crossing;
    const cell = world.surroundingsOf(entry.party).ground?.cells?.cellAt(at);
    if (!cell) return [];
    // A party that walks freely is on a border at this moment, and its believed position may be on one too.
    const then = partyAt(entry, time + 1);
    return [{ time, entry, cell, site, believedCell: positionsMatch(then) ? cell : cellOf(then, "believed", world) }];
  });
}

export function cellVisitsDuring(record: readonly Entry[], position: number, now: number, world: World): CellVisit[] {
  return cellVisitsOf(crossingsDuring(record, position, now, world), world);
}

/** Returns the notes and pages that are about a visited cell. */
export function documentsOf({ entry, cell }: CellVisit, world: World): KeyDocument[] {
  return world.surroundingsOf(entry.party).ground?.cells?.scene.keyOf(cell)?.documents ?? [];
}
