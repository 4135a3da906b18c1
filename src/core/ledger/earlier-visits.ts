import { placesAround } from "../encounters/check-ground";
import type { Point } from "../geometry";
import { cellIdOf } from "../journey/cell-move";
import { CellGrid } from "../map/cell-grid";
import { linkOnPicture, toPixel } from "../map/frame";
import { sceneIdOf } from "../map/relink";
import type { World } from "../world";
import { entryEnd, legCrossings } from "./crossings";
import { continuationOf, joinsOf, journeyWithStart, ownLinkOf, splitOf } from "./earlier-journeys";
import { entryAt, startTimeOf, type Entry, type Ledger } from "./ledger";

// Finds out when a party was last really at a place, on this journey or on another.

/** The party came to a place at some time, during the line with some index. */
interface Visit {
  time: number;
  line: number;
}

/** A journey's visits on one scene, oldest first, by the id of the cell or the region. */
interface VisitIndex {
  scene: string;
  /** The cells are counted on this grid. */
  grid: CellGrid | undefined;
  visits: Map<string, Visit[]>;
}

/** A journey that has ended keeps its ledger, so its record is gone through once however often it is asked about. */
const indexes = new WeakMap<Ledger, VisitIndex>();

function indexVisits({ record }: Ledger, scene: string, grid: CellGrid | undefined, world: World): VisitIndex {
  const visits = new Map<string, Visit[]>();
  let lastCell: string | undefined;
  for (const [position, entry] of record.entries()) {
    const { map, actual, leg } = entry.party;
    if (!map || sceneIdOf(map) !== scene) continue;
    const add = (id: string, time: number): void =>
      void visits.set(id, [...(visits.get(id) ?? []), { time, line: entry.index }]);
    const addCell = (point: Point, time: number): void => {
      const id = grid && cellIdOf(map, grid.offsetAt(toPixel(linkOnPicture(map, grid.layout.picture), point)));
      if (id && id !== lastCell) add(id, time);
      lastCell = id;
    };
    addCell(actual, entry.time);
    // No crossing tells of the known place that a journey starts in.
    if (position === 0) for (const { id, known } of placesAround(entry.party, world)) if (known) add(id, entry.time);
    for (const crossing of leg?.crossings?.length
      ? legCrossings(entry, entryEnd(record, position, Infinity), world)
      : []) {
      if (crossing.kind === "region") add(crossing.id, crossing.time);
      else if (crossing.side === "actual") addCell(crossing.at, crossing.time);
    }
  }
  return { scene, grid, visits };
}

function visitsTo(placeId: string, ledger: Ledger, scene: string, grid: CellGrid | undefined, world: World): Visit[] {
  const cached = indexes.get(ledger);
  const index = cached?.scene === scene && cached.grid === grid ? cached : indexVisits(ledger, scene, grid, world);
  indexes.set(ledger, index);
  return index.visits.get(placeId) ?? [];
}

/**
 * Returns the journeys that a party remembers, each with the last of its lines that counts: its token's earlier ones, and
 * those that it continued, split off from or was joined by.
 */
function rememberedJourneys(ledger: Ledger, entry: Entry, ledgers: readonly Ledger[]): Map<Ledger, number> {
  const tokenOf = (each: Ledger): string | undefined => ownLinkOf(each)?.token;
  const remembered = new Map([[ledger, entry.index]]);
  const tokens = new Set<string | undefined>([undefined]);
  for (const [journey, lastLine] of remembered) {
    const token = tokenOf(journey);
    const isEarlier = (other: Ledger): boolean => journey === ledger || startTimeOf(other) <= startTimeOf(journey);
    for (const other of tokens.has(token) ? [] : ledgers)
      if (other.id !== ledger.id && !remembered.has(other) && tokenOf(other) === token && isEarlier(other))
        remembered.set(other, Infinity);
    tokens.add(token);
    const joined = joinsOf(journey).filter(({ line }) => line <= lastLine);
    const links = [
      continuationOf(journey),
      splitOf(journey),
      ...joined.map(({ journey: start }) => ({ start, line: Infinity })),
    ];
    for (const link of links) {
      const earlier = link && journeyWithStart(link.start, ledgers);
      if (earlier && earlier.id !== ledger.id && !remembered.has(earlier)) remembered.set(earlier, link.line);
    }
  }
  return remembered;
}

/**
 * Returns when a party last came to the cell or the region that it is at, before this visit. Returns undefined if it never
 * did, or if it has been there since the journey's start.
 */
export function previousVisit(
  ledger: Ledger,
  { placeId, time }: { placeId: string; time: number },
  ledgers: readonly Ledger[],
  world: World,
): number | undefined {
  const entry = entryAt(ledger, time);
  const { map } = entry.party;
  if (!map) return undefined;
  const [scene, grid] = [sceneIdOf(map), world.surroundingsOf(entry.party).ground?.cells?.scene.grid];
  const own = visitsTo(placeId, ledger, scene, grid, world).filter((visit) => visit.time <= time);
  const present = own.pop();
  if (!present || present.time === startTimeOf(ledger)) return undefined;
  const others = [...rememberedJourneys(ledger, entry, ledgers)]
    .slice(1)
    .flatMap(([other, lastLine]) =>
      visitsTo(placeId, other, scene, grid, world).filter((visit) => visit.line <= lastLine),
    );
  // A walk along a border can leave a cell and enter it again within minutes.
  const times = [...own, ...others]
    .map((visit) => visit.time)
    .filter((each) => each <= present.time - world.calendar.hourSeconds);
  return times.length > 0 ? Math.max(...times) : undefined;
}
