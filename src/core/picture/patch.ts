import { clamp } from "../arithmetic";
import type { CellGrid, CellOffset } from "../map/cell-grid";

// A patch is the square of the picture around one cell. Every patch has the same resolution, whatever the picture's.

/** The side of a patch, in its own pixels. */
export const PATCH_SIZE = 48;

/** A square in the pixels of the grid's layout, given by its top left corner. It can reach beyond the picture. */
export interface PatchArea {
  x: number;
  y: number;
  size: number;
}

/**
 * Returns an area of the picture, scaled to `PATCH_SIZE` pixels a side, as red, green, blue and alpha for each pixel.
 */
export type PatchReader = (area: PatchArea) => ArrayLike<number>;

/** Square planes of pixels, row by row. Lightness runs from 0 to 255, and redness and yellowness are 0 for grey. */
export interface Patch {
  lightness: Float32Array;
  redness: Float32Array;
  yellowness: Float32Array;
  /** Like lightness, but higher for a strong colour, so that a blue river is less like black ink. */
  brightness: Float32Array;
}

/** For each line of a patch, returns the line to read. Those beyond the picture mirror the ones within it. */
function mirroredLines(start: number, size: number, pictureLength: number): number[] {
  const first = Math.max(0, Math.ceil((-start / size) * PATCH_SIZE));
  const last = Math.min(PATCH_SIZE, Math.floor(((pictureLength - start) / size) * PATCH_SIZE)) - 1;
  return Array.from({ length: PATCH_SIZE }, (_, line) => {
    const mirrored = line < first ? 2 * first - 1 - line : line > last ? 2 * last + 1 - line : line;
    return clamp(mirrored, first, last);
  });
}

export function readPatch(grid: CellGrid, cell: CellOffset, reader: PatchReader): Patch {
  const { size, picture } = grid.layout;
  const centre = grid.centreOf(cell);
  const [x, y] = [clamp(centre.x, 0, picture.width) - size / 2, clamp(centre.y, 0, picture.height) - size / 2];
  const pixels = reader({ x, y, size });
  const columns = mirroredLines(x, size, picture.width);
  const plane = (): Float32Array => new Float32Array(PATCH_SIZE ** 2);
  const patch = { lightness: plane(), redness: plane(), yellowness: plane(), brightness: plane() };
  let index = 0;
  for (const row of mirroredLines(y, size, picture.height)) {
    for (const column of columns) {
      const at = (row * PATCH_SIZE + column) * 4;
      const red = pixels[at] ?? 0;
      const green = pixels[at + 1] ?? 0;
      const blue = pixels[at + 2] ?? 0;
      const lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
      patch.lightness[index] = lightness;
      patch.brightness[index] = (lightness + Math.max(red, green, blue)) / 2;
      patch.redness[index] = red - green;
      patch.yellowness[index++] = (red + green) / 2 - blue;
    }
  }
  return patch;
}

/** Returns roughly how much of a cell is on the picture, from 0 to 1. */
export function visibleShare(grid: CellGrid, cell: CellOffset): number {
  const { size, picture } = grid.layout;
  const { x, y } = grid.centreOf(cell);
  const share = (at: number, length: number): number => clamp(Math.min(at, length - at) / size + 0.5, 0, 1);
  return share(x, picture.width) * share(y, picture.height);
}

/** Shrinks a plane to half its side, by averaging each four pixels. */
export function halved(plane: Float32Array): Float32Array {
  const side = Math.sqrt(plane.length) | 0;
  const result = new Float32Array(plane.length / 4);
  for (let y = 0, index = 0; y < side; y += 2) {
    for (let at = y * side; at < (y + 1) * side; at += 2) {
      const sum = (plane[at] ?? 0) + (plane[at + 1] ?? 0) + (plane[at + side] ?? 0) + (plane[at + side + 1] ?? 0);
      result[index++] = sum / 4;
    }
  }
  return result;
}

/** A pixel that counts. `x` and `y` are measured from the centre, as shares of the patch's side. */
export interface DiscPixel {
  index: number;
  x: number;
  y: number;
  weight: number;
}

/** Grid lines lie half a cell from the centre, and so fall outside this. */
export const DISC_RADIUS = 0.45;
const DISC_SPREAD = 0.27;

/**
 * Lists the pixels of a plane that count, with weights that add up to 1. The middle counts most, since printed numbers
 * and the neighbours' paint lie near the rim. Each of these pixels has four neighbours in the plane.
 */
export function discOf(side: number): DiscPixel[] {
  const pixels = Array.from({ length: side ** 2 }, (_, index) => {
    const [x, y] = [((index % side) + 0.5) / side - 0.5, (Math.floor(index / side) + 0.5) / side - 0.5];
    return { index, x, y, weight: Math.exp(-(x * x + y * y) / (2 * DISC_SPREAD ** 2)) };
  }).filter(({ x, y }) => Math.hypot(x, y) < DISC_RADIUS);
  const total = pixels.reduce((sum, { weight }) => sum + weight, 0);
  return pixels.map((pixel) => ({ ...pixel, weight: pixel.weight / total }));
}
