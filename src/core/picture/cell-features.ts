import type { CellGrid, CellOffset } from "../map/cell-grid";
import { mapAsTask, partOf, type ProgressListener, type Task } from "../task";
import { describeInk, describeLook, INK_FORMAT, LOOK_FORMAT } from "./histograms";
import { readPatch, visibleShare, type PatchReader } from "./patch";
import { learnProjection } from "./projection";
import { evenSample, type Vector } from "./vectors";

/** How one cell looks. It does not depend on any example, so it holds until the picture or the grid changes. */
export interface CellFeatures extends CellOffset {
  /** Cells that look alike have vectors that lie close together. */
  look: Vector;
  /** The same for the shape of the cell's symbol alone, whatever colour lies under it. */
  ink: Vector;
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
  const describe = (cell: CellOffset): { look: Vector; ink: Vector } => {
    const patch = readPatch(grid, cell, reader);
    return { look: describeLook(patch), ink: describeInk(patch) };
  };
  const sample = evenSample(cells, SAMPLE_SIZE);
  const sampleShare = sample.length / (sample.length + cells.length);

  const descriptions = yield* mapAsTask(sample, describe, partOf(onProgress, 0, sampleShare));
  const [looks, inks] = [descriptions.map(({ look }) => look), descriptions.map(({ ink }) => ink)];
  const shortenLook = yield* learnProjection(looks, LOOK_FORMAT, partOf(onProgress, sampleShare, 1.8 * sampleShare));
  const shortenInk = yield* learnProjection(inks, INK_FORMAT);
  const described = new Map(sample.map((cell, index) => [cell, descriptions[index]]));
  const featuresOf = (cell: CellOffset): CellFeatures => {
    const { look, ink } = described.get(cell) ?? describe(cell);
    return { ...cell, look: shortenLook(look), ink: shortenInk(ink), visibleShare: visibleShare(grid, cell) };
  };
  const features = yield* mapAsTask(cells, featuresOf, partOf(onProgress, 1.8 * sampleShare, 1));
  onProgress?.(1);
  return features;
}
