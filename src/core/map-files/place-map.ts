import { cellKey, type CellGrid, type CellOffset } from "../map/cell-grid";
import { ROUTE_MARKS, type RouteMark } from "../map/marks";
import { isWaterway } from "../terrain/areas";
import { chainThrough, firstCellOf, lastCellOf, type LeftOutReason, type LeftOutRow, type MapFile } from "./map-file";
import type { WordMatches } from "./match-words";
import type { Placement } from "./placement";
import { normalise } from "./vocabulary";

const MANY_RIVERS_SHARE = 0.25;

/** A cell of the scene, with what the file says of it. */
export interface PlacedCell extends CellOffset {
  terrain?: string;
  /** Where routes cross, the one that comes first in `ROUTE_MARKS`. */
  route?: RouteMark;
  impassable?: boolean;
  isFilled?: boolean;
}

/** Roads include trails and familiar paths, and rivers include deltas. */
export const ROUTE_GROUPS = ["roads", "rivers"] as const;
export type RouteGroup = (typeof ROUTE_GROUPS)[number];

const groupOf = (route: RouteMark): RouteGroup => (isWaterway(route) ? "rivers" : "roads");

export interface PlacedMap {
  /** The cells on the scene that get a terrain, a route or a barrier, each once. */
  cells: PlacedCell[];
  /** The cells with a terrain that fall off the scene, in the file's own numbers. */
  outside: CellOffset[];
  /** False if the file's cells have another shape than the scene's. They are then placed by column and row alone. */
  fits: boolean;
  /** How many of the scene's cells each group of routes runs through, whether or not it is painted. */
  routeCells: Record<RouteGroup, number>;
}

/** Splits a chain into the runs of cells that pass a test. */
function partsWithin(chain: CellOffset[], isWithin: (cell: CellOffset) => boolean): CellOffset[][] {
  const parts: CellOffset[][] = [[]];
  for (const cell of chain) {
    if (isWithin(cell)) parts.at(-1)?.push(cell);
    else parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** Returns what a file paints on a scene. Only the routes in `groups` are painted. */
export function placeMap(
  file: MapFile,
  matches: WordMatches,
  grid: CellGrid,
  { place, cellsOf }: Placement,
  groups: readonly RouteGroup[] = ROUTE_GROUPS,
): PlacedMap {
  const fits = !file.layout || file.layout.shape === grid.layout.shape;

  const placed = new Map<string, PlacedCell>();
  const outside: CellOffset[] = [];
  file.cells.forEach(({ column, row, impassable, isFilled }, index) => {
    const terrain = matches.terrains[index];
    if (!terrain && !impassable) return;
    const paint = { ...(terrain && { terrain }), ...(isFilled && { isFilled }), ...(impassable && { impassable }) };
    for (const cell of cellsOf({ column, row })) placed.set(cellKey(cell), { ...cell, ...paint });
    if (!grid.contains(place({ column, row }))) outside.push({ column, row });
  });

  // A river is often drawn on past the map's edge, where the scene may have a margin or another map.
  const [first, last] = [firstCellOf(file.cells), lastCellOf(file.cells)];
  const isOnMap = ({ column, row }: CellOffset): boolean =>
    column >= first.column && column <= last.column && row >= first.row && row <= last.row;
  const lines = [
    ...file.routes.map(({ cells }, index) => ({ cells, route: matches.routes[index] })),
    ...file.cells.map(({ column, row }, index) => ({ cells: [{ column, row }], route: matches.cellRoutes[index] })),
  ];
  const cellsAlong = (part: CellOffset[]): CellOffset[] =>
    part.length > 1 ? chainThrough(grid, part.map(place)).filter((cell) => grid.contains(cell)) : part.flatMap(cellsOf);
  const routes = lines.flatMap(({ cells, route }) =>
    route ? [{ route, cells: partsWithin(cells, isOnMap).flatMap(cellsAlong) }] : [],
  );
  const painted = routes.filter(({ route }) => groups.includes(groupOf(route)));
  for (const { route, cells } of painted.toSorted(
    (a, b) => ROUTE_MARKS.indexOf(b.route) - ROUTE_MARKS.indexOf(a.route),
  )) {
    for (const cell of cells) placed.set(cellKey(cell), { ...cell, ...placed.get(cellKey(cell)), route });
  }

  const countOf = (group: RouteGroup): number =>
    new Set(routes.flatMap(({ route, cells }) => (groupOf(route) === group ? cells.map(cellKey) : []))).size;
  const routeCells = { roads: countOf("roads"), rivers: countOf("rivers") };
  return { cells: [...placed.values()], outside, fits, routeCells };
}

/** Whether a file's rivers cover so much of the map that a party would seldom be checked if they were painted. */
export function hasManyRivers(file: MapFile, grid: CellGrid, { routeCells }: PlacedMap): boolean {
  // A CSV may list only some of a map's cells, such as just those that have a river.
  const mapCells = file.format === "csv" ? grid.columns * grid.rows : file.cells.length;
  return !file.isExport && routeCells.rivers > MANY_RIVERS_SHARE * mapCells;
}

/** Lists the rows of a file that are not imported, in the file's order. */
export function leftOutRows(
  file: MapFile,
  matches: WordMatches,
  grid: CellGrid,
  { place, cellsOf }: Placement,
): LeftOutRow[] {
  const unknown = new Set(matches.unknown.map(({ word }) => normalise(word)));
  const onRoutes = new Set(
    file.routes.flatMap(({ cells, row }, index) => (matches.routes[index] && !row ? cells.map(cellKey) : [])),
  );
  const ofCells = file.cells.flatMap((cell, index) => {
    const leftOut = (reason: LeftOutReason): LeftOutRow[] => (cell.rows ?? []).map((row) => ({ ...row, reason }));
    if (!matches.terrains[index]) {
      if (cell.words.some((word) => unknown.has(normalise(word)))) return leftOut("unknownWord");
      if (!cell.impassable && !matches.cellRoutes[index] && !onRoutes.has(cellKey(cell))) return leftOut("noTerrain");
    }
    if (cellsOf(cell).length > 0) return [];
    return leftOut(grid.contains(place(cell)) ? "noCell" : "outside");
  });
  const ofRoutes = file.routes.flatMap(({ cells, row }, index): LeftOutRow[] => {
    if (!row) return [];
    if (!matches.routes[index]) return [{ ...row, reason: "notARoute" }];
    return cells.some((cell) => grid.contains(place(cell))) ? [] : [{ ...row, reason: "outside" }];
  });
  return [...file.leftOut, ...ofCells, ...ofRoutes].sort((a, b) => a.line - b.line);
}
