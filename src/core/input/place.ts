import type { CellOffset } from "../map/cell-grid";
import type { Cell, SceneCells } from "../map/journey-cells";
import { Refusal } from "../refusal";
import { readFields, readNumber, valueAsText } from "./values";

// Reads a place on a scene's grid: `{ column, row }`, `{ x, y }` or `{ label }`.

export const PLACE_KEYS = ["column", "row", "x", "y", "label"] as const;

/** Whether a value is meant as a place, and not as a point in miles. */
export function isPlace(value: object): boolean {
  return Object.keys(value).some((name) => PLACE_KEYS.some((key) => key === name.toLowerCase()));
}

function readLabel(field: string, value: unknown, cells: SceneCells): CellOffset {
  const { grid } = cells;
  const found = typeof value === "string" || Number.isInteger(value) ? cells.cellsLabelled(String(value)) : [];
  const [cell, another] = found;
  const details = { field, value: valueAsText(value) };
  if (cell && another)
    throw new Refusal("ambiguousLabel", { ...details, first: cells.labelOf(cell), second: cells.labelOf(another) });
  if (cell) return cell;
  const example = cells.labelOf({ column: Math.ceil(grid.columns / 2), row: Math.ceil(grid.rows / 2) });
  const [first, last] = [cells.labelOf({ column: 1, row: 1 }), cells.labelOf({ column: grid.columns, row: grid.rows })];
  throw new Refusal("noSuchLabel", { ...details, example, first, last });
}

function readCellOffset(field: string, value: unknown, cells: SceneCells): CellOffset {
  const { grid } = cells;
  const { column, row, x, y, label } = readFields(field, value, PLACE_KEYS);
  // A `Cell` that the API returned has a label too. Its column and row decide.
  if (column !== undefined || row !== undefined) {
    return {
      column: readNumber(`${field}.column`, column, { min: 1, max: grid.columns, whole: true }),
      row: readNumber(`${field}.row`, row, { min: 1, max: grid.rows, whole: true }),
    };
  }
  if (label !== undefined) return readLabel(`${field}.label`, label, cells);
  const { width, height } = grid.layout.picture;
  const cell =
    (x !== undefined || y !== undefined) &&
    grid.cellAt({
      x: readNumber(`${field}.x`, x, { min: 0, max: width }),
      y: readNumber(`${field}.y`, y, { min: 0, max: height }),
    });
  if (!cell) throw new Refusal("notAPlace", { field });
  return cell;
}

/** Returns the cell that a place names. Refuses a place that is not on the picture. */
export function readCell(field: string, value: unknown, cells: SceneCells): Cell {
  const cell = readCellOffset(field, value, cells);
  return { ...cell, label: cells.labelOf(cell) };
}
