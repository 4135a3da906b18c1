import { digest } from "../../core/dice";
import type { CellGrid } from "../../core/map/cell-grid";
import { shortened } from "../../core/map/place-name";
import { Refusal } from "../../core/refusal";
import type { PaintCipher } from "../../core/terrain/paint-entry";
import { NO_PAINTING, readPaintLog, type Painting } from "../../core/terrain/paint-log";
import { MAX_LINES, MAX_PAINTED_CELLS } from "../../core/terrain/painted-cells";
import { PaintedMap, type PlaceNames } from "../../core/terrain/painted-map";
import { Emitter } from "../../service/emitter";
import { sealedLabel } from "../../service/store/envelope";
import type { KeyRing } from "../../service/store/key-ring";
import { paintCipher } from "../../service/store/paint-cipher";
import { readFormat2Grid, readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { allKinds } from "./own-kinds";
import { labelsOfPaint, PAINT_FLAG } from "./paint-flags";

let keyRing: KeyRing | undefined;
/** `source` describes all that the painting was read from. */
const paintings = new WeakMap<Scene, { source: string; painting: Painting }>();
/** The problem that the GM was last told of. */
const reportedProblems = new WeakMap<Scene, Painting["problem"]>();
const problemFound = new Emitter<[scene: Scene, painting: Painting]>();
const keysChanged = new Emitter();

/** Calls back when some of a scene's painted cells turn out to be unreadable. */
export const onPaintingProblem = problemFound.on;
/** Calls back when a key has been found or retired, after which `readPainting` may answer differently. */
export const onPaintKeysChange = keysChanged.on;

/** Call once, before any paint is read. */
export function openPaintWith(ring: KeyRing): void {
  keyRing = ring;
  ring.onChange(() => keysChanged.emit());
}

function requireRing(): KeyRing {
  if (!keyRing) throw new Error("Paint was read before the keys were loaded.");
  return keyRing;
}

export function worldCipher(): PaintCipher {
  return paintCipher(requireRing());
}

export function isSealedWithLiveKey(text: string): boolean {
  return requireRing().isLive(sealedLabel(text) ?? "");
}

/** Reads a flag that holds paint, such as one that was set aside, onto a scene's present grid. */
export function readPaintFlag(scene: Scene, flag: unknown): Painting {
  const reader = { cipher: worldCipher(), format2Layout: readFormat2Grid(scene)?.layout ?? null };
  return readPaintLog(flag, readGrid(scene)?.layout ?? null, reader);
}

/** Returns a scene's painted cells. It is the same object until they change. */
export function readPainting(scene: Scene): Painting {
  const [flag, ring] = [flagAt(scene, PAINT_FLAG), requireRing()];
  if (flag === undefined) return NO_PAINTING;
  const keys = labelsOfPaint(flag).map((label) => [ring.find(label) !== undefined, ring.isLive(label)]);
  const [source, cached] = [JSON.stringify([flag, readGrid(scene)?.layout, keys]), paintings.get(scene)];
  const painting = cached?.source === source ? cached.painting : readPaintFlag(scene, flag);
  paintings.set(scene, { source, painting });
  // A search that is under way will probably find a missing key.
  if (painting.problem !== reportedProblems.get(scene) && !ring.isSearching()) {
    reportedProblems.set(scene, painting.problem);
    if (painting.problem) problemFound.emit(scene, painting);
  }
  return painting;
}

/** Returns the scenes whose paint is sealed with a key that this browser lacks. */
export function lockedScenes(): Scene[] {
  const isLocked = (scene: Scene): boolean =>
    labelsOfPaint(flagAt(scene, PAINT_FLAG)).some((label) => !requireRing().find(label));
  return requireRing().isSearching() ? [] : game.scenes.filter(isLocked);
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
      if (!place.kind) return game.i18n.localize(`ASTRAY.Terrain.edgeOf.${place.terrain}`);
      return shortened(game.i18n.format("ASTRAY.Terrain.edgeOfKind", { name: place.kind.name }));
    },
  };
}

/** Returns a scene's painted cells as places, or null if nothing is painted. */
export function readPaintedMap(scene: Scene, grid: CellGrid): PaintedMap | null {
  const [{ cells, keys, problem }, kinds] = [readPainting(scene), allKinds()];
  if (cells.size === 0) return null;
  const meanings = kinds.map(({ key, name, countsAs, impassable }) => [key, name, countsAs, impassable]);
  const sources = [keys, meanings, grid.layout, ...(problem ? [problem] : [])];
  return new PaintedMap(grid, cells, digest(JSON.stringify(sources)), kinds, placeNames());
}
