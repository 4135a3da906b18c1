import type { InferOutput } from "valibot";
import { CellGrid, isSameCell, type CellOffset, type GridLayout } from "./cell-grid";
import type { numberingSchema } from "./numbering-schema";
import { cellUnder, isSameLayout } from "./regrid";

// How a book numbers the cells of its map, and the label that this gives each cell. label-text.ts reads labels.
// Labels belong to the picture, as if they were printed on it. So they are counted on the grid that the numbering was
// made on, and a cell of any other grid has the label that is printed under its centre.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const OFF_THE_PICTURE: CellOffset = { column: 0, row: 0 };

export type Numbering = InferOutput<typeof numberingSchema>;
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

/** Returns the staggers that a grid's cells can be numbered with. */
export function staggersOf({ layout }: CellGrid): readonly Numbering["stagger"][] {
  return layout.shape === "squares" ? ["grid"] : ["even", "odd", "grid", "twos"];
}

/** Most books with columns of hexes put the even-numbered ones lower. Books with rows of hexes have no such habit. */
export function usualStagger({ layout }: CellGrid): Numbering["stagger"] {
  return layout.shape === "columns" ? "even" : "grid";
}

/** Whether two grids have the same cells for the size of their pictures. If not, labels are left out or given twice. */
export function isSameScale(a: GridLayout, b: GridLayout): boolean {
  return (
    a.shape === b.shape &&
    a.size * b.picture.width === b.size * a.picture.width &&
    a.size * b.picture.height === b.size * a.picture.height
  );
}

const printedGrids = new WeakMap<GridLayout, CellGrid>();

/** Returns the grid that a numbering was made on. That is `grid` itself, unless the scene has changed since. */
function printedGrid(grid: CellGrid, { layout }: Numbering): CellGrid {
  if (!layout || isSameLayout(layout, grid.layout)) return grid;
  const printed = printedGrids.get(layout) ?? new CellGrid(layout);
  printedGrids.set(layout, printed);
  return printed;
}

/** Returns which part of a cell's offset names its line of hexes, and which counts along that line. */
function axesOf({ shape }: GridLayout): [line: keyof CellOffset, along: keyof CellOffset] {
  return shape === "columns" ? ["column", "row"] : ["row", "column"];
}

/**
 * Returns how the book counts along a line of cells: by what step, and with what difference from the first line. Where
 * the book and the grid are staggered differently, every second line is numbered one higher or lower.
 */
function countingAlong(layout: GridLayout, numbering: Numbering, line: number): { step: number; shift: number } {
  const { shape, isSecondLineAhead } = layout;
  if (shape === "squares" || numbering.stagger === "grid") return { step: 1, shift: 0 };
  const step = numbering.stagger === "twos" ? 2 : 1;
  if (line % 2 !== 0) return { step, shift: 0 };
  if (numbering.stagger === "twos") return { step, shift: isSecondLineAhead ? 1 : -1 };
  const isSecondLineEven = numbering[axesOf(layout)[0]].first % 2 !== 0;
  const isAheadInBook = isSecondLineEven === (numbering.stagger === "even");
  return { step, shift: Number(isSecondLineAhead) - Number(isAheadInBook) };
}

/** Returns the column and the row that the book gives a cell. */
export function numbersOf(grid: CellGrid, numbering: Numbering, cell: CellOffset): CellOffset {
  const printed = printedGrid(grid, numbering);
  const under = printed === grid ? cell : cellUnder(grid, cell, printed);
  const [line, along] = axesOf(printed.layout);
  const { step, shift } = countingAlong(printed.layout, numbering, under[line]);
  const numbers = { column: 0, row: 0 };
  numbers[line] = numbering[line].first + under[line] - 1;
  numbers[along] = numbering[along].first + (under[along] - 1) * step + shift;
  return numbers;
}

/**
 * Returns the cell that the book gives this column and row. It may lie beyond the picture, and always does for the
 * numbers that a book which counts in twos leaves out.
 */
export function cellNumbered(grid: CellGrid, numbering: Numbering, numbers: CellOffset): CellOffset {
  const printed = printedGrid(grid, numbering);
  const [line, along] = axesOf(printed.layout);
  const cell = { column: 0, row: 0 };
  cell[line] = numbers[line] - numbering[line].first + 1;
  const { step, shift } = countingAlong(printed.layout, numbering, cell[line]);
  cell[along] = (numbers[along] - numbering[along].first - shift) / step + 1;
  if (!Number.isInteger(cell[along])) return OFF_THE_PICTURE;
  if (printed === grid) return cell;
  // Where the grids don't line up, the cell that holds the printed centre may have another label, and a neighbour this one.
  const holder = cellUnder(printed, cell, grid);
  const nearby = [holder, ...grid.neighbours(holder)].filter((each) => grid.contains(each));
  return nearby.find((each) => isSameCell(cellUnder(grid, each, printed), cell)) ?? holder;
}

/** Returns a numbering in the same style, made on `grid` so that a cell has these numbers. */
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
  return moved(moved({ ...style, layout: grid.layout }));
}

export function toLetters(value: number): string {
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
