import type { CellGrid, CellOffset } from "../../core/map/cell-grid";

/** A cell is mostly on the picture if its centre is this far inside every edge, as a share of the cell's size. */
const MIN_INSET = 0.1;

/** Returns the first and the last cell that are mostly on the picture. Halves and slivers at its edges don't count. */
export function cornerCells(grid: CellGrid): Record<"first" | "last", CellOffset> {
  const { shape, size, picture } = grid.layout;
  const isMostlyOnPicture = (cell: CellOffset): boolean => {
    const { x, y } = grid.centreOf(cell);
    return Math.min(x, y, picture.width - x, picture.height - y) >= MIN_INSET * size;
  };
  // The outermost line of hexes is searched first, because the line beside it may be one hex longer.
  const nearestTo = (corner: CellOffset, inward: number): CellOffset => {
    const steps = [0, inward, 2 * inward];
    const cells = steps.flatMap((across) =>
      steps.map((along) => {
        const [right, down] = shape === "columns" ? [across, along] : [along, across];
        return { column: corner.column + right, row: corner.row + down };
      }),
    );
    return cells.find(isMostlyOnPicture) ?? corner;
  };
  return { first: nearestTo({ column: 1, row: 1 }, 1), last: nearestTo({ column: grid.columns, row: grid.rows }, -1) };
}
