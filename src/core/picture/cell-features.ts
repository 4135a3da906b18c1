import type { CellGrid, CellOffset } from "../map/cell-grid";
import { mapAsTask, partOf, type ProgressListener, type Task } from "../task";
import { evenSample } from "./even-sample";
import { describePatch } from "./histograms";
import { readPatch, visibleShare, type PatchReader } from "./patch";
import { learnProjection } from "./projection";
import type { Vector } from "./vectors";

/** How one cell looks. It does not depend on any example, so it holds until the picture or the grid changes. */
export interface CellFeatures extends CellOffset {
  /** Cells that look alike have vectors that lie close together. */
  vector: Vector;
  /** How much of the cell is on the picture, from 0 to 1. */
  visibleShare: number;
}

/** Only this many full descriptions are held at once, so memory stays small on any map. */
const SAMPLE_SIZE = 1000;

/** Reads every cell of a picture, row by row. This is the slow part of a fill, so keep the result for the next one. */
export function* readCellFeatures(
  grid: CellGrid,
  reader: PatchReader,
  onProgress?: ProgressListener,
): Task<CellFeatures[]> {
  const cells = Array.from({ length: grid.columns * grid.rows }, (_, index) => ({
    column: (index % grid.columns) + 1,
    row: Math.floor(index / grid.columns) + 1,
  }));
  const describe = (cell: CellOffset): Vector => describePatch(readPatch(grid, cell, reader));
  const sample = evenSample(cells, SAMPLE_SIZE);
  const sampleShare = sample.length / (sample.length + cells.length);

  const descriptions = yield* mapAsTask(sample, describe, partOf(onProgress, 0, sampleShare));
  const project = yield* learnProjection(descriptions, partOf(onProgress, sampleShare, 1.8 * sampleShare));
  const described = new Map(sample.map((cell, index) => [cell, descriptions[index]]));
  const featuresOf = (cell: CellOffset): CellFeatures => ({
    ...cell,
    vector: project(described.get(cell) ?? describe(cell)),
    visibleShare: visibleShare(grid, cell),
  });
  const features = yield* mapAsTask(cells, featuresOf, partOf(onProgress, 1.8 * sampleShare, 1));
  onProgress?.(1);
  return features;
}
