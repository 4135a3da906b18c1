import { RADIANS_PER_DEGREE } from "../geometry";
import type { PictureSize } from "../journey/party";
import { pixelAlong, pixelsBetween, type Pixel } from "./frame";

// The cells of a scene: squares, or hexes in rows or in columns. Everything is in pixels of the scene's picture, so the
// scene's padding does not matter.

/** Counted from 1 at the picture's top left. Cells beyond the picture have numbers too, such as 0 or −3. */
export interface CellOffset {
  column: number;
  row: number;
}

export interface GridLayout {
  /** Hexes in "rows" have a point at the top, and hexes in "columns" have a flat top. */
  shape: "squares" | "rows" | "columns";
  /** The distance between the centres of two cells that share a side. */
  size: number;
  /** The centre of the cell in column 1, row 1. */
  firstCentre: Pixel;
  /**
   * For hexes: whether the second row lies half a cell further right than the first, or the second column half a cell
   * lower. Otherwise it lies half a cell further left, or higher.
   */
  isSecondLineAhead: boolean;
  picture: PictureSize;
}

/**
 * A point exactly on an edge is moved by this much, so that it always counts as being on the same side. A token is
 * moved by the same amount, so that it stands in the cell that a card names.
 */
export const EDGE_NUDGE: Pixel = { x: 1e-4, y: 2e-4 };
/** A path that spends less than this in a cell has only touched its corner. */
const CORNER_PIXELS = 0.01;

const DIRECTIONS = {
  squares: [0, 45, 90, 135, 180, 225, 270, 315],
  rows: [30, 90, 150, 210, 270, 330],
  columns: [0, 60, 120, 180, 240, 300],
};

export function isSameCell(a: CellOffset, b: CellOffset): boolean {
  return a.column === b.column && a.row === b.row;
}

/** Returns a text that identifies a cell, for use as a key in a `Map`. */
export function cellKey({ column, row }: CellOffset): string {
  return `${column},${row}`;
}

function moved({ x, y }: Pixel, degrees: number, pixels: number): Pixel {
  const radians = degrees * RADIANS_PER_DEGREE;
  return { x: x + pixels * Math.sin(radians), y: y - pixels * Math.cos(radians) };
}

export class CellGrid {
  readonly layout: GridLayout;
  /** The directions of a cell's neighbours, in degrees clockwise from up. Squares have eight. */
  readonly directions: readonly number[];
  /** How many columns and rows are at least partly on the picture. */
  readonly columns: number;
  readonly rows: number;
  /** The distance from one row to the next on hex rows, or from one column to the next on hex columns. */
  readonly #lineGap: number;

  constructor(layout: GridLayout) {
    const { shape, size, picture } = layout;
    this.layout = layout;
    this.directions = DIRECTIONS[shape];
    this.#lineGap = shape === "squares" ? size : (size * Math.sqrt(3)) / 2;
    // Along an edge of the picture, alternate lines of hexes reach further, so look at a few points of each edge.
    const nearCorner = [1, 1 + size / 2, 1 + size].flatMap((back) => [
      this.offsetAt({ x: picture.width - 1, y: picture.height - back }),
      this.offsetAt({ x: picture.width - back, y: picture.height - 1 }),
    ]);
    this.columns = Math.max(1, ...nearCorner.map(({ column }) => column));
    this.rows = Math.max(1, ...nearCorner.map(({ row }) => row));
  }

  /** Whether a cell is one of the picture's columns and rows. */
  contains({ column, row }: CellOffset): boolean {
    return column >= 1 && column <= this.columns && row >= 1 && row <= this.rows;
  }

  centreOf({ column, row }: CellOffset): Pixel {
    const { shape, size, firstCentre } = this.layout;
    const [line, place] = shape === "columns" ? [column, row] : [row, column];
    const [across, along] = [(line - 1) * this.#lineGap, (place - 1 + this.#shiftOf(line)) * size];
    const [x, y] = shape === "columns" ? [across, along] : [along, across];
    return { x: firstCentre.x + x, y: firstCentre.y + y };
  }

  /** Returns a cell's corners, clockwise. */
  cornersOf(cell: CellOffset): Pixel[] {
    const sides = this.#sides();
    const halfAngle = 180 / sides.length;
    const radius = this.layout.size / 2 / Math.cos(halfAngle * RADIANS_PER_DEGREE);
    return sides.map((degrees) => moved(this.centreOf(cell), degrees + halfAngle, radius));
  }

  /** Returns the cell that a point is in, even beyond the picture. */
  offsetAt(pixel: Pixel): CellOffset {
    const { shape, size, firstCentre } = this.layout;
    const [x, y] = [pixel.x + EDGE_NUDGE.x - firstCentre.x, pixel.y + EDGE_NUDGE.y - firstCentre.y];
    const [across, along] = shape === "columns" ? [x, y] : [y, x];
    const nearestIn = (line: number): { line: number; place: number; distance: number } => {
      const exact = along / size - this.#shiftOf(line);
      const distance = Math.hypot((exact - Math.round(exact)) * size, across - (line - 1) * this.#lineGap);
      return { line, place: Math.round(exact) + 1, distance };
    };
    const lineBefore = Math.floor(across / this.#lineGap) + 1;
    const [before, after] = [nearestIn(lineBefore), nearestIn(lineBefore + 1)];
    const { line, place } = before.distance < after.distance ? before : after;
    return shape === "columns" ? { column: line, row: place } : { column: place, row: line };
  }

  /**
   * Returns the cell that a point of the picture is in, or null beyond the picture. The slivers of cells along the top
   * and left edges count as part of the first row or column.
   */
  cellAt(pixel: Pixel): CellOffset | null {
    const { width, height } = this.layout.picture;
    if (Math.min(pixel.x, pixel.y, width - pixel.x, height - pixel.y) < -CORNER_PIXELS) return null;
    return this.nearestOnPicture(this.offsetAt(pixel));
  }

  /** Returns a cell, moved into the picture's columns and rows if it is beyond them. */
  nearestOnPicture({ column, row }: CellOffset): CellOffset {
    return { column: Math.min(Math.max(column, 1), this.columns), row: Math.min(Math.max(row, 1), this.rows) };
  }

  /** Returns the neighbour in one of `directions`. */
  neighbour(cell: CellOffset, degrees: number): CellOffset {
    return this.offsetAt(moved(this.centreOf(cell), degrees, this.layout.size));
  }

  neighbours(cell: CellOffset): CellOffset[] {
    return this.directions.map((degrees) => this.neighbour(cell, degrees));
  }

  /** Counts the moves from one cell to another. A diagonal move on squares is one move. */
  stepsBetween(a: CellOffset, b: CellOffset): number {
    const { shape, size } = this.layout;
    const [from, to] = [this.centreOf(a), this.centreOf(b)];
    const [x, y] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const [lines, places] = shape === "columns" ? [x / this.#lineGap, y / size] : [y / this.#lineGap, x / size];
    return Math.round(Math.max(lines, shape === "squares" ? places : places + lines / 2));
  }

  /**
   * Returns the cells that a straight path enters, each with the share of the path, from 0 to 1, that lies before it.
   */
  cellsEntered(from: Pixel, to: Pixel): { cell: CellOffset; share: number }[] {
    const length = pixelsBetween(from, to);
    const entered: { cell: CellOffset; share: number }[] = [];
    for (let [cell, share] = [this.offsetAt(from), 0]; length > 0 && share < 1;) {
      const border = Math.max(share, this.#shareToLeave(cell, from, to));
      share = Math.min(1, border + CORNER_PIXELS / length);
      const next = this.offsetAt(pixelAlong(from, to, share));
      if (!isSameCell(next, cell)) entered.push({ cell: next, share: Math.min(border, 1) });
      cell = next;
    }
    return entered;
  }

  /** Returns the share of a path at which it leaves a cell that it passes through. It can be over 1. */
  #shareToLeave(cell: CellOffset, from: Pixel, to: Pixel): number {
    const centre = this.centreOf(cell);
    const shares = this.#sides().map((degrees) => {
      const outward = moved({ x: 0, y: 0 }, degrees, 1);
      const speed = (to.x - from.x) * outward.x + (to.y - from.y) * outward.y;
      const start = (from.x + EDGE_NUDGE.x - centre.x) * outward.x + (from.y + EDGE_NUDGE.y - centre.y) * outward.y;
      return speed > CORNER_PIXELS ** 3 ? (this.layout.size / 2 - start) / speed : Infinity;
    });
    return Math.min(...shares);
  }

  /** The directions in which a cell has a side. */
  #sides(): readonly number[] {
    return this.layout.shape === "squares" ? [0, 90, 180, 270] : this.directions;
  }

  /** How far a line of cells is shifted along itself, in cells. */
  #shiftOf(line: number): number {
    if (this.layout.shape === "squares" || line % 2 !== 0) return 0;
    return this.layout.isSecondLineAhead ? 0.5 : -0.5;
  }
}
