import type { CellOffset } from "../../core/map/cell-grid";

// Every client loads this file.

/**
 * Returns a function that converts Astray's column and row to Foundry's `i` and `j`. Foundry counts cells from the
 * corner of the padded canvas, and Astray from the corner of the picture. So the two differ by the padding, rounded to
 * whole cells in case the background is shifted.
 */
export function gridOffsets({ grid, dimensions }: Scene): (cell: CellOffset) => { i: number; j: number } {
  const origin = grid.getCenterPoint({ i: 0, j: 0 });
  const i = Math.round(dimensions.sceneY / (grid.getCenterPoint({ i: 1, j: 0 }).y - origin.y));
  const j = Math.round(dimensions.sceneX / (grid.getCenterPoint({ i: 0, j: 1 }).x - origin.x));
  return ({ column, row }) => ({ i: i + row - 1, j: j + column - 1 });
}
