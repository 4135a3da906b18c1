import { digest } from "../../core/dice";
import type { CellGrid } from "../../core/map/cell-grid";
import { shortened } from "../../core/map/place-name";
import { Refusal } from "../../core/refusal";
import { readPaintLog, type Painting } from "../../core/terrain/paint-log";
import { MAX_LINES, MAX_PAINTED_CELLS } from "../../core/terrain/painted-cells";
import { PaintedMap, type PlaceNames } from "../../core/terrain/painted-map";
import { Emitter } from "../../service/emitter";
import { readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { allKinds } from "./own-kinds";

/** The key of the painted cells among Astray's flags on a scene. */
export const PAINT_KEY = "painted";
export const PAINT_FLAG = `astray.${PAINT_KEY}`;

const paintings = new WeakMap<Scene, { json: string | undefined; painting: Painting }>();
const problemFound = new Emitter<[scene: Scene, painting: Painting]>();

/** Calls back when a scene's painted cells turn out to be damaged, or to come from a newer version. */
export const onPaintingProblem = problemFound.on;

/** Returns a scene's painted cells. It is the same object until they change. */
export function readPainting(scene: Scene): Painting {
  const flag = flagAt(scene, PAINT_FLAG);
  const [json, cached] = [JSON.stringify(flag), paintings.get(scene)];
  if (cached && cached.json === json) return cached.painting;
  const painting = readPaintLog(flag);
  paintings.set(scene, { json, painting });
  if (painting.problem && painting.problem !== cached?.painting.problem) problemFound.emit(scene, painting);
  return painting;
}

/** Returns the grid of a scene that is to be painted. */
export function gridToPaint(scene: Scene): CellGrid {
  const grid = readGrid(scene);
  if (!grid) throw new Refusal("noCellsToPaint", { scene: scene.name });
  if (Math.max(grid.columns, grid.rows) > MAX_LINES) throw new Refusal("tooManyCells", { max: MAX_PAINTED_CELLS });
  return grid;
}

function placeNames(): PlaceNames {
  return {
    mark: (mark) => game.i18n.localize(`ASTRAY.Mark.${mark}`),
    obstacle(place) {
      if (!place) return game.i18n.localize("ASTRAY.Terrain.barrier");
      const terrain = place.kind?.name ?? game.i18n.localize(`ASTRAY.Terrain.within.${place.terrain}`);
      return shortened(game.i18n.format("ASTRAY.Terrain.edgeOf", { terrain }));
    },
  };
}

/** Returns a scene's painted cells as places, or null if nothing is painted. */
export function readPaintedMap(scene: Scene, grid: CellGrid): PaintedMap | null {
  const [{ cells, keys }, kinds] = [readPainting(scene), allKinds()];
  if (cells.size === 0) return null;
  const meanings = kinds.map(({ key, name, countsAs, impassable }) => [key, name, countsAs, impassable]);
  return new PaintedMap(grid, cells, digest(JSON.stringify([keys, meanings, grid.layout])), kinds, placeNames());
}
