import type { SceneCells } from "../../core/map/journey-cells";
import { cellsLabelled } from "../../core/map/label-text";
import { landmarksDigest, type Landmark } from "../../core/map/landmark-source";
import { cellLabel } from "../../core/map/numbering";
import { numberingInUse } from "./cell-flags";
import { readGrid } from "./read-grid";
import { gridlessLandmarks, sceneKeys } from "./scene-keys";

/** Reads what a scene says about its cells. Returns null if it has no grid. */
export function readSceneCells(scene: Scene): SceneCells | null {
  const grid = readGrid(scene);
  if (!grid) return null;
  const numbering = numberingInUse(scene, grid);
  return {
    grid,
    labelOf: (cell) => cellLabel(grid, numbering, cell),
    cellsLabelled: (text) => cellsLabelled(grid, numbering, text),
    keyOf: (cell) => sceneKeys(scene, grid, numbering).keyOf(cell),
    keysDigest: () => sceneKeys(scene, grid, numbering).digest,
    hasHiddenSites: () => sceneKeys(scene, grid, numbering).hasHiddenSites,
  };
}

/** Returns the notes and pages that are marked as landmarks. `cells` are the scene's. */
export function readLandmarks(scene: Scene, cells: SceneCells | null): { all: Landmark[]; digest: string } {
  const all = cells
    ? sceneKeys(scene, cells.grid, numberingInUse(scene, cells.grid)).landmarks
    : gridlessLandmarks(scene);
  return { all, digest: landmarksDigest(all) };
}
