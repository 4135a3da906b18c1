import { CellGrid, type GridLayout } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import { gridOffsets } from "./grid-offset";
import { toPicturePixel } from "./read-scene";

/** Reads a scene's grid into the core's own model of cells. Returns null if the scene has no grid. */
export function readGrid(scene: Scene): CellGrid | null {
  const { grid, dimensions } = scene;
  if (grid.isGridless) return null;
  const centreOf = (i: number, j: number): Pixel => toPicturePixel(scene, grid.getCenterPoint({ i, j }));
  const [origin, right] = [centreOf(0, 0), centreOf(0, 1)];
  const shape: GridLayout["shape"] = grid.isSquare ? "squares" : Math.abs(right.y - origin.y) > 1 ? "columns" : "rows";
  const { i, j } = gridOffsets(scene)({ column: 1, row: 1 });
  const firstCentre = centreOf(i, j);
  return new CellGrid({
    shape,
    size: grid.size,
    firstCentre,
    isSecondLineAhead:
      shape === "columns" ? centreOf(i, j + 1).y > firstCentre.y : centreOf(i + 1, j).x > firstCentre.x,
    picture: { width: dimensions.sceneWidth, height: dimensions.sceneHeight },
  });
}
