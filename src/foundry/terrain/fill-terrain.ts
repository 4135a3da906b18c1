import { clamp } from "../../core/arithmetic";
import { isSameCell, type CellGrid, type CellOffset } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import type { CellFeatures } from "../../core/picture/cell-features";
import { guessTerrain, type TerrainGuesses } from "../../core/picture/guess-terrain";
import { shareTaught } from "../../core/picture/settling";
import { partOf, type ProgressListener } from "../../core/task";
import { Refusal } from "../../core/refusal";
import { assertWritable } from "../../core/terrain/paint-log";
import { hasOwnTerrain, MAX_PAINTED_CELLS, ownTerrains, paintedAt } from "../../core/terrain/painted-cells";
import { inSlices } from "../tasks";
import { readBackground } from "./background";
import { gridToPaint, readPainting } from "./read-painting";
import { readPicture } from "./read-picture";
import { savePaint } from "./write-painting";

// Fills a scene's cells from its picture. This is loaded when it is first used.

/** The share of a first fill's time that goes on reading the picture. */
const READING_SHARE = 0.88;

export interface FillOptions {
  /** A file or a path. By default it is the scene's own picture, and any other is laid where that one lies. */
  picture?: Blob | string;
  /**
   * Set after a correction. Only cells that are already filled are changed, so erased ones stay empty, and the undo of
   * the correction takes the fill back too.
   */
  isRefill?: boolean;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

interface Fill {
  /** How many cells were given a terrain. */
  filled: number;
  /** How many of those had another terrain before, or none. */
  changed: number;
  /** The share of the cells that changed to a terrain that is firm. */
  taught: number;
  /** Least certain first, each with a point of the picture that is in it. */
  unsure: (CellOffset & Pixel)[];
}

/** How the cells looked in the picture that was last read for each scene. */
const lastRead = new WeakMap<Scene, { picture: Blob | string | null; layout: string; features: CellFeatures[] }>();

/** Changes whenever other pixels come to lie under the cells. */
function layoutOf(scene: Scene): string {
  return JSON.stringify([gridToPaint(scene).layout, readBackground(scene)]);
}

async function guess(scene: Scene, options: FillOptions): Promise<TerrainGuesses & { grid: CellGrid }> {
  const grid = gridToPaint(scene);
  const [{ src, placement }, layout] = [readBackground(scene), layoutOf(scene)];
  const { picture = src, onProgress, signal } = options;
  const examples = (): ReturnType<typeof ownTerrains> =>
    ownTerrains(readPainting(scene).cells).filter((cell) => grid.contains(cell));
  assertWritable(readPainting(scene));
  if (grid.columns * grid.rows > MAX_PAINTED_CELLS) throw new Refusal("tooManyCells", { max: MAX_PAINTED_CELLS });
  if (examples().length === 0) throw new Refusal("noTerrainExamples");

  const known = lastRead.get(scene);
  const isKnown = known?.picture === picture && known.layout === layout;
  const share = isKnown ? 0 : READING_SHARE;
  const features = isKnown
    ? known.features
    : await readPicture(picture, grid, { placement, onProgress: partOf(onProgress, 0, share), signal });
  lastRead.set(scene, { picture, layout, features });
  // The examples are taken only now, so that cells painted while the picture was read count too.
  const guesses = await inSlices(guessTerrain(features, examples(), partOf(onProgress, share, 1)), signal);
  signal?.throwIfAborted();
  if (layoutOf(scene) !== layout) throw new Refusal("gridChanged");
  return { ...guesses, grid };
}

/** Leaves out the cells that are no longer filled, and edge cells of which only a thin strip is on the picture. */
function unsureCells(scene: Scene, grid: CellGrid, unsure: CellOffset[]): Fill["unsure"] {
  const [{ cells }, { width, height }] = [readPainting(scene), grid.layout.picture];
  const within = (at: number, length: number): number => Math.round(clamp(at, 0, length - 1));
  return unsure.flatMap(({ column, row }) => {
    const centre = grid.centreOf({ column, row });
    const cell = { column, row, x: within(centre.x, width), y: within(centre.y, height) };
    return paintedAt(cells, cell).isFilled && isSameCell(grid.offsetAt(cell), cell) ? [cell] : [];
  });
}

/** Gives each cell that no GM has painted the terrain that it looks most like, with one write. */
export async function fillTerrain(scene: Scene, options: FillOptions = {}): Promise<Fill> {
  const { guesses, unsure, grid } = await guess(scene, options);
  const { cells } = readPainting(scene);
  const filled = guesses.filter((cell) =>
    options.isRefill ? paintedAt(cells, cell).isFilled : !hasOwnTerrain(paintedAt(cells, cell)),
  );
  const differing = filled.filter((cell) => cell.terrain !== paintedAt(cells, cell).terrain);
  const changes = differing.map(({ column, row, terrain }) => ({ column, row, terrain, isFilled: true }));
  const changed = await savePaint(scene, changes, { joinsLast: options.isRefill });
  return {
    filled: filled.length,
    changed,
    taught: shareTaught(differing, filled.length),
    unsure: unsureCells(scene, grid, unsure),
  };
}

/** Finds the least certain cells, and changes nothing. */
export async function findUnsure(scene: Scene, options: FillOptions): Promise<Fill["unsure"]> {
  const { unsure, grid } = await guess(scene, options);
  return unsureCells(scene, grid, unsure);
}
