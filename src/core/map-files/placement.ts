import * as v from "valibot";
import { CellGrid, cellKey, type CellOffset } from "../map/cell-grid";
import { cellsLabelled, numbersLabelled } from "../map/label-text";
import {
  anchoredAt,
  cellLabel,
  cellNumbered,
  DEFAULT_NUMBERING,
  numbersOf,
  usualStagger,
  type Numbering,
} from "../map/numbering";
import { numberingSchema } from "../map/numbering-schema";
import { isSameLayout } from "../map/regrid";
import { firstCellOf, gridOfLayout, type FileLayout, type MapFile } from "./map-file";

// The ways of laying a file's cells on a scene: by its top left cell, by the scene's own numbering, or by the labels
// that an exported map has.

export interface Placement {
  /** Returns the scene's cell for one of the file's. It may lie beyond the picture. */
  place(cell: CellOffset): CellOffset;
  /** Returns the cells to paint for it. If the grid has changed since it was numbered, there may be several, or none. */
  cellsOf(cell: CellOffset): CellOffset[];
  /** The numbering that gives each cell the label that it has in the file, or null to leave the scene's as it is. */
  numbering: Numbering | null;
}

/** Returns how the file's hexes are staggered, or null if they are to follow the scene's columns and rows. */
function layoutOn(grid: CellGrid, { layout, hasLabels }: MapFile, first: CellOffset): FileLayout | null {
  const { shape } = grid.layout;
  if (layout) return layout.shape === shape ? layout : null;
  // Labels come from a book, whose second column is usually lower than its first.
  const isUsual = hasLabels && usualStagger(grid) === "even" && first.column % 2 !== 0;
  return isUsual ? { shape, staggered: "even" } : null;
}

function numberingOn(grid: CellGrid, file: MapFile, first: CellOffset, anchor: CellOffset): Numbering | null {
  if (!file.numbering) return null;
  const { firstColumn, firstRow, order, separator, digits } = file.numbering;
  const [layout, printed] = [layoutOn(grid, file, first), { column: firstColumn, row: firstRow }];
  // The file's stagger goes by its own numbers, and the printed ones can be odd where those are even.
  const line = grid.layout.shape === "columns" ? "column" : "row";
  const isEvenAhead = (layout?.staggered === "even") === ((printed[line] - first[line]) % 2 === 0);
  const part = { first: 1, digits, letters: false };
  const style: Numbering = {
    version: 1,
    column: part,
    row: part,
    rowFirst: order === "row-first",
    separator: v.is(numberingSchema.entries.separator, separator) ? separator : ".",
    stagger: !layout || layout.shape === "squares" ? "grid" : isEvenAhead ? "even" : "odd",
  };
  const numbering = v.safeParse(numberingSchema, anchoredAt(grid, style, anchor, printed));
  return numbering.success ? numbering.output : null;
}

/** Returns the scene's cell on which the file's top left cell goes if it is not shifted. */
export function unshiftedCorner(file: MapFile): CellOffset {
  return file.isExport ? firstCellOf(file.cells) : { column: 1, row: 1 };
}

/** Places a file by its top left cell. Neighbours stay neighbours if the shapes agree. */
export function byCorner(file: MapFile, grid: CellGrid, shift: CellOffset = { column: 0, row: 0 }): Placement {
  const [first, corner] = [firstCellOf(file.cells), unshiftedCorner(file)];
  const anchor = { column: corner.column + shift.column, row: corner.row + shift.row };
  const layout = layoutOn(grid, file, first);
  const fileGrid = layout && gridOfLayout(layout, grid.layout.size);
  const [from, to] = [(fileGrid ?? grid).centreOf(first), grid.centreOf(anchor)];
  const place = (cell: CellOffset): CellOffset => {
    if (!fileGrid)
      return { column: cell.column - first.column + anchor.column, row: cell.row - first.row + anchor.row };
    const { x, y } = fileGrid.centreOf(cell);
    return grid.offsetAt({ x: x - from.x + to.x, y: y - from.y + to.y });
  };
  return {
    place,
    cellsOf: (cell) => [place(cell)].filter((each) => grid.contains(each)),
    numbering: numberingOn(grid, file, first, anchor),
  };
}

/** Whether the scene's grid has changed since its labels were given. */
export const haveLabelsMoved = (grid: CellGrid, { layout }: Numbering): boolean =>
  layout !== undefined && !isSameLayout(layout, grid.layout);

/** Returns a function that lists the cells which show a column's and a row's number. */
export function cellFinder(grid: CellGrid, numbering: Numbering): (numbers: CellOffset) => CellOffset[] {
  if (!haveLabelsMoved(grid, numbering))
    return (numbers) => [cellNumbered(grid, numbering, numbers)].filter((cell) => grid.contains(cell));
  const cells = new Map<string, CellOffset[]>();
  for (let column = 1; column <= grid.columns; column++) {
    for (let row = 1; row <= grid.rows; row++) {
      const key = cellKey(numbersOf(grid, numbering, { column, row }));
      cells.set(key, [...(cells.get(key) ?? []), { column, row }]);
    }
  }
  return (numbers) => cells.get(cellKey(numbers)) ?? [];
}

/** Puts each hex of a CSV on the cells that have its number in the scene's numbering. */
export function byNumbers({ hasLabels }: MapFile, grid: CellGrid, numbering: Numbering): Placement {
  const isSwapped = hasLabels && numbering.rowFirst;
  const numbersIn = ({ column, row }: CellOffset): CellOffset =>
    isSwapped ? { column: row, row: column } : { column, row };
  const cellsShowing = cellFinder(grid, numbering);
  return {
    place: (cell) => cellNumbered(grid, numbering, numbersIn(cell)),
    cellsOf: (cell) => cellsShowing(numbersIn(cell)),
    numbering: null,
  };
}

/**
 * Returns whether a file goes by its hexes' numbers unless the GM says otherwise, or null if that can't be told. A CSV
 * may list only a part of a map, so its first hex need not be the map's corner.
 */
export function goesByNumbers(file: MapFile, grid: CellGrid, numbering: Numbering | null): boolean | null {
  if (file.format !== "csv" || file.layout) return false;
  if (numbering) return true;
  const first = firstCellOf(file.cells);
  if (first.column <= 1 && first.row <= 1) return false;
  const countOnScene = ({ place }: Placement): number => file.cells.filter((cell) => grid.contains(place(cell))).length;
  const numbered = countOnScene(byNumbers(file, grid, DEFAULT_NUMBERING));
  if (numbered === 0) return false;
  return numbered >= countOnScene(byCorner(file, grid)) ? true : null;
}

/** Returns a CSV with its axial coordinates turned into columns and rows, for hexes of this shape. */
export function fromAxial(file: MapFile, shape: "columns" | "rows"): MapFile {
  const converted = <Cell extends CellOffset>(cell: Cell): Cell =>
    shape === "columns"
      ? { ...cell, row: cell.row + Math.floor(cell.column / 2) }
      : { ...cell, column: cell.column + Math.floor(cell.row / 2) };
  return {
    ...file,
    layout: { shape, staggered: "odd" },
    cells: file.cells.map(converted),
    routes: file.routes.map((route) => ({ ...route, cells: route.cells.map(converted) })),
  };
}

// An exported map names each cell twice: by its column and row, and by its label. Labels stay on the picture, so the two
// part ways if the scene's grid is adjusted between the export and the import.

const CORNER: CellOffset = { column: 1, row: 1 };
/** A small change of the grid's size moves a label by up to this share of its distance from the corner. */
const DRIFT_SHARE = 1 / 8;

/** Whether the labels seem to be this scene's, but name other cells. Labels that lie far off are another numbering's. */
export function haveLabelsDrifted(file: MapFile, grid: CellGrid, numbering: Numbering): boolean {
  const labelled = file.cells.flatMap(({ column, row, label }) => (label ? [{ column, row, label }] : []));
  const { place } = byCorner(file, grid);
  const moved = labelled
    .map((cell) => ({ ...cell, ...place(cell) }))
    .filter((cell) => cell.label !== cellLabel(grid, numbering, cell));
  if (moved.length === 0) return false;
  const numberedGrid = new CellGrid(numbering.layout ?? grid.layout);
  if (labelled.every((cell) => cell.label === cellLabel(numberedGrid, numbering, cell))) return true;
  // A label at the edge may have left the scene, and then says nothing.
  const drifts = moved.flatMap((cell) =>
    cellsLabelled(grid, numbering, cell.label).map((named) => ({
      steps: grid.stepsBetween(cell, named),
      most: 1 + DRIFT_SHARE * grid.stepsBetween(CORNER, cell),
    })),
  );
  return drifts.some(({ steps }) => steps > 0) && drifts.every(({ steps, most }) => steps <= most);
}

/** Puts each row of an exported map on the cells that show its label. A row with no label keeps its column and row. */
export function byExportedLabels(file: MapFile, grid: CellGrid, numbering: Numbering): Placement {
  const [unmoved, cellsShowing] = [byCorner(file, grid), cellFinder(grid, numbering)];
  const landings = new Map<string, { place: CellOffset; cells: CellOffset[] }>();
  const used = new Set<string>();
  for (const { label, ...cell } of file.cells) {
    if (!label) continue;
    const [numbers] = numbersLabelled(grid, numbering, label);
    const place = numbers ? cellNumbered(grid, numbering, numbers) : { column: 0, row: 0 };
    // On a finer grid several cells had one label. The first of them stands for it.
    landings.set(cellKey(cell), { place, cells: numbers && !used.has(label) ? cellsShowing(numbers) : [] });
    used.add(label);
  }
  return {
    place: (cell) => landings.get(cellKey(cell))?.place ?? unmoved.place(cell),
    cellsOf: (cell) => landings.get(cellKey(cell))?.cells ?? unmoved.cellsOf(cell),
    numbering: null,
  };
}
