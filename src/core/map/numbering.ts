import * as v from "valibot";
import { whole } from "../schema-parts";
import type { CellGrid, CellOffset } from "./cell-grid";

// How a book numbers the cells of its map, and the label that this gives each cell. label-text.ts reads labels.

const MAX_NUMBER = 1_000_000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const partSchema = v.object({
  /** The number of the picture's first column or row. It is 0 or less if the book's map begins further in. */
  first: whole(-MAX_NUMBER, MAX_NUMBER),
  /** Numbers are padded with zeros to this many digits. */
  digits: whole(1, 6),
  /** With letters, 1 is A and 27 is AA. */
  letters: v.boolean(),
});

/** This is stored as a flag on the scene. `first` in both parts describes the cell at the picture's top left. */
export const numberingSchema = v.object({
  version: v.literal(1),
  column: partSchema,
  row: partSchema,
  rowFirst: v.boolean(),
  separator: v.pipe(v.string(), v.regex(/^[.,:;/_ -]{0,2}$/)),
  /**
   * Which of the book's hex columns sit lower, or which of its hex rows sit further right: those with even numbers or
   * those with odd ones. With "grid", the book's rows and columns are staggered as the scene's own are.
   */
  stagger: v.picklist(["even", "odd", "grid"]),
});

export type Numbering = v.InferOutput<typeof numberingSchema>;
export type LabelPart = Numbering["column"];

/** Column, then row, from 0101. */
export const DEFAULT_NUMBERING: Numbering = {
  version: 1,
  column: { first: 1, digits: 2, letters: false },
  row: { first: 1, digits: 2, letters: false },
  rowFirst: false,
  separator: "",
  stagger: "grid",
};

/** Most books with columns of hexes put the even-numbered ones lower. Books with rows of hexes have no such habit. */
export function usualStagger({ layout }: CellGrid): Numbering["stagger"] {
  return layout.shape === "columns" ? "even" : "grid";
}

/**
 * Where the book and the grid are staggered differently, every second line of hexes is numbered one higher or lower
 * along its length. Returns that difference for the line that a cell is in.
 */
function staggerShift({ layout }: CellGrid, numbering: Numbering, cell: CellOffset): CellOffset {
  const none = { column: 0, row: 0 };
  const [line, along] = layout.shape === "columns" ? (["column", "row"] as const) : (["row", "column"] as const);
  if (layout.shape === "squares" || numbering.stagger === "grid" || cell[line] % 2 !== 0) return none;
  const isSecondLineEven = numbering[line].first % 2 !== 0;
  const isAheadInBook = isSecondLineEven === (numbering.stagger === "even");
  return { ...none, [along]: Number(layout.isSecondLineAhead) - Number(isAheadInBook) };
}

/** Returns the column and the row that the book gives a cell. */
export function numbersOf(grid: CellGrid, numbering: Numbering, cell: CellOffset): CellOffset {
  const shift = staggerShift(grid, numbering, cell);
  return {
    column: cell.column - 1 + numbering.column.first + shift.column,
    row: cell.row - 1 + numbering.row.first + shift.row,
  };
}

/** Returns the cell that the book gives this column and row. It may lie beyond the picture. */
export function cellNumbered(grid: CellGrid, numbering: Numbering, { column, row }: CellOffset): CellOffset {
  const cell = { column: column + 1 - numbering.column.first, row: row + 1 - numbering.row.first };
  const shift = staggerShift(grid, numbering, cell);
  return { column: cell.column - shift.column, row: cell.row - shift.row };
}

/** Returns a numbering in the same style, moved so that a cell has these numbers. */
export function anchoredAt(grid: CellGrid, style: Numbering, cell: CellOffset, numbers: CellOffset): Numbering {
  const moved = (numbering: Numbering): Numbering => {
    const given = numbersOf(grid, numbering, cell);
    const part = (name: keyof CellOffset): LabelPart => ({
      ...numbering[name],
      first: numbering[name].first + numbers[name] - given[name],
    });
    return { ...numbering, column: part("column"), row: part("row") };
  };
  // The first move settles which lines have even numbers. That can change the stagger, which the second move corrects.
  return moved(moved(style));
}

function toLetters(value: number): string {
  return value < 1 ? "" : toLetters(Math.floor((value - 1) / LETTERS.length)) + LETTERS[(value - 1) % LETTERS.length];
}

export function fromLetters(letters: string): number {
  return [...letters].reduce((value, letter) => value * LETTERS.length + LETTERS.indexOf(letter) + 1, 0);
}

function written({ digits, letters }: LabelPart, value: number): string {
  if (letters && value > 0) return toLetters(value);
  return (value < 0 ? "-" : "") + String(Math.abs(value)).padStart(digits, "0");
}

/** Returns "column" and "row" in the order in which a label has them. */
export function partOrder({ rowFirst }: Pick<Numbering, "rowFirst">): [keyof CellOffset, keyof CellOffset] {
  return rowFirst ? ["row", "column"] : ["column", "row"];
}

export function cellLabel(grid: CellGrid, numbering: Numbering, cell: CellOffset): string {
  const numbers = numbersOf(grid, numbering, cell);
  const [first, second] = partOrder(numbering);
  const [start, end] = [written(numbering[first], numbers[first]), written(numbering[second], numbers[second])];
  // Some cells lie outside the book's range. Their parts are kept apart, so that no two cells have the same label.
  const isInRange = (name: keyof CellOffset): boolean => numbers[name] >= Number(numbering[name].letters);
  const hasLetters = numbering.column.letters || numbering.row.letters;
  const isClear = isInRange(first) && isInRange(second) && (hasLetters || end.length === numbering[second].digits);
  return start + (numbering.separator || (isClear ? "" : ".")) + end;
}

/** Returns a numbering with another order or stagger, in which the picture's top left cell keeps its label. */
export function rearranged(numbering: Numbering, changes: Pick<Numbering, "rowFirst" | "stagger">): Numbering {
  const swapped = changes.rowFirst !== numbering.rowFirst && { column: numbering.row, row: numbering.column };
  return { ...numbering, ...swapped, ...changes };
}
