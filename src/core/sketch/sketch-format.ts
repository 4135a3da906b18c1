import type { CellOffset } from "../map/cell-grid";
import { TERRAIN_MARKS } from "../map/marks";
import type { TerrainKind } from "../terrain/kinds";

// How the players' map is stored on its scene. Players load this file, so it uses no schema library. Every number takes
// two characters, so that the size of a map says nothing about its terrain.

export const SKETCH_VERSION = 1;
export const MAX_CELL_NUMBER = 36 ** 2 - 1;

export interface SketchCell extends CellOffset {
  /** A terrain mark or the key of one of the GM's own kinds. It is null if the terrain is unknown. */
  terrain: string | null;
  confirmed: boolean;
}

export type KindLook = Pick<TerrainKind, "key" | "color" | "symbol">;

export interface SketchFlag {
  version: number;
  /** For each cell: its column, its row, and twice its place in `terrainsOf`, plus 1 if it is confirmed. */
  cells: string;
  /** For each symbol that this write has moved: its new column and row, and then its old ones. */
  moves: string;
  /** All the GM's own kinds, whether or not the party has seen them. */
  kinds: KindLook[];
  /** With these counts, every visit to a cell changes the flag, even if the cell's symbol stays the same. */
  drawings: number;
  confirmations: number;
}

export function encodeNumbers(...numbers: number[]): string {
  return numbers.map((number) => number.toString(36).padStart(2, "0")).join("");
}

/** Reads a text as rows of `count` numbers. Anything but a text has no rows. */
export function decodeNumbers(text: unknown, count: number): number[][] {
  const rows = typeof text === "string" ? text.match(new RegExp(`[0-9a-z]{${2 * count}}`, "g")) : null;
  return (rows ?? []).map((row) => (row.match(/../g) ?? []).map((digits) => parseInt(digits, 36)));
}

export function cellCode({ column, row }: CellOffset): string {
  return encodeNumbers(column, row);
}

export function terrainsOf(kinds: readonly KindLook[]): (string | null)[] {
  return [null, ...TERRAIN_MARKS, ...kinds.map(({ key }) => key)];
}

export function decodeCells({ cells, kinds }: SketchFlag): SketchCell[] {
  const terrains = terrainsOf(kinds);
  return decodeNumbers(cells, 3).map(([column = 0, row = 0, code = 0]) => ({
    column,
    row,
    terrain: terrains[code >> 1] ?? null,
    confirmed: code % 2 === 1,
  }));
}
