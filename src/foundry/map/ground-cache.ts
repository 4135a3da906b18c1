// Reads a scene's regions, cells and painted terrain into a `Ground`, and keeps that until the scene changes.

import type { Ground, SceneScale } from "../../core/ground";
import type { MapLink } from "../../core/journey/party";
import type { Frame } from "../../core/map/frame";
import type { JourneyCells, SceneCells } from "../../core/map/journey-cells";
import { cellsLabelled } from "../../core/map/label-text";
import { landmarksDigest, LandmarkSource, type Landmark } from "../../core/map/landmark-source";
import { cellLabel } from "../../core/map/numbering";
import { shortened } from "../../core/map/place-name";
import { indexRegions, type MarkedRegion, type SceneRegions } from "../../core/map/regions/region-index";
import { readMarks, regionPlace } from "../../core/map/regions/region-marks";
import { RegionSource } from "../../core/map/regions/region-source";
import { SceneGround, type TerrainSource } from "../../core/map/scene-ground";
import { Refusal } from "../../core/refusal";
import type { Painting } from "../../core/terrain/paint-log";
import type { PaintedMap } from "../../core/terrain/painted-map";
import { PaintedSource } from "../../core/terrain/painted-source";
import { flagAt } from "../read-flags";
import { onSettingChange } from "../settings";
import { allKinds } from "../terrain/own-kinds";
import { onPaintKeysChange, readPaintedMap, readPainting } from "../terrain/read-painting";
import { keySourceOf, numberingInUse } from "./cell-flags";
import { pictureOf } from "./picture";
import { readGrid } from "./read-grid";
import { currentLink, ownMilesPerCell, sceneOf } from "./read-scene";
import { gridlessLandmarks, sceneKeys, watchKeys } from "./scene-keys";

/** What has been read of a scene. */
interface CachedScene {
  layout: string;
  /** Shared by all the journeys on the scene. */
  regions: SceneRegions;
  cells: SceneCells | null;
  /** The painted cells, and what they were read from. It is missing until a `Ground` needs it. */
  painted?: { painting: Painting; map: PaintedMap | null };
  /** The notes and pages that are landmarks. This too is missing until a `Ground` needs it. */
  landmarks?: { all: Landmark[]; digest: string };
  /** By frame. A `Ground` is the same object until its scene changes. */
  grounds: Map<string, Ground>;
}

const sceneCache = new WeakMap<Scene, CachedScene>();
/** Counts the changes to what was read from scenes. "layout" is all but their paint and their keys. */
const revisions = { layout: 0, paint: 0, keys: 0 };

type MapPart = keyof typeof revisions;

/** Returns a number that changes whenever some parts of what was read from scenes have, or by default any part. */
export function mapRevision(parts: readonly MapPart[] = ["layout", "paint", "keys"]): number {
  return parts.reduce((sum, part) => sum + revisions[part], 0);
}

/** Describes all that is read from a scene apart from its regions, to tell whether an update has changed any of it. */
function layoutKeyOf(scene: Scene): string {
  const { grid, dimensions } = scene;
  const cellGrid = readGrid(scene);
  const cells = JSON.stringify([cellGrid && numberingInUse(scene, cellGrid), keySourceOf(scene)]);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return [sceneX, sceneY, sceneWidth, sceneHeight, grid.type, grid.size, grid.distance, grid.units, cells].join();
}

/** If the scene is no longer measured in an overland unit, the link keeps its last scale. */
function scaleOf(scene: Scene, link: MapLink): SceneScale {
  const miles = link.milesPerCell ?? ownMilesPerCell(scene);
  return {
    pixelsPerMile: miles ? scene.grid.size / miles : currentLink(link).pixelsPerMile,
    picture: pictureOf(scene),
  };
}

function readRegions(scene: Scene): MarkedRegion[] {
  const { sceneX, sceneY } = scene.dimensions;
  return scene.regions.contents.flatMap((region) => {
    const place = regionPlace(region.id ?? "", shortened(region.name), readMarks(flagAt(region, "astray"), allKinds()));
    if (!place) return [];
    const rings = region.polygons.map(({ points }) =>
      points.flatMap((x, index) => (index % 2 ? [] : [{ x: x - sceneX, y: (points[index + 1] ?? 0) - sceneY }])),
    );
    return [{ place, rings }];
  });
}

/** Reads what a scene says about its cells. Returns null if it has no grid. */
function readSceneCells(scene: Scene): SceneCells | null {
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
function readLandmarks(scene: Scene, cells: SceneCells | null): { all: Landmark[]; digest: string } {
  const all = cells
    ? sceneKeys(scene, cells.grid, numberingInUse(scene, cells.grid)).landmarks
    : gridlessLandmarks(scene);
  return { all, digest: landmarksDigest(all) };
}

function sourcesOf(scene: Scene, cached: CachedScene, frame: Frame): TerrainSource[] {
  const { map } = (cached.painted ??= {
    painting: readPainting(scene),
    map: cached.cells && readPaintedMap(scene, cached.cells.grid),
  });
  const { all, digest } = (cached.landmarks ??= readLandmarks(scene, cached.cells));
  return [
    new RegionSource(cached.regions, frame),
    ...(map ? [new PaintedSource(map, frame)] : []),
    ...(all.length > 0 ? [new LandmarkSource(all, digest, frame, cached.cells?.grid.layout.size ?? 0)] : []),
  ];
}

/** Returns the map of a journey as the engine sees it, or null if its scene has been deleted. */
export function groundOf(link: MapLink): Ground | null {
  const scene = sceneOf(link);
  if (!scene) return null;
  const cached = sceneCache.get(scene) ?? {
    layout: layoutKeyOf(scene),
    regions: indexRegions(readRegions(scene)),
    cells: readSceneCells(scene),
    grounds: new Map<string, Ground>(),
  };
  sceneCache.set(scene, cached);
  const [frame, scale] = [currentLink(link), scaleOf(scene, link)];
  const key = [frame.origin.x, frame.origin.y, frame.pixelsPerMile, frame.northDegrees, scale.pixelsPerMile].join();
  const ground =
    cached.grounds.get(key) ??
    new SceneGround(frame, { scale, cells: cached.cells, kinds: allKinds() }, sourcesOf(scene, cached, frame));
  cached.grounds.set(key, ground);
  return ground;
}

/** Returns a scene's ground and cells, with one mile to a cell. Refuses a scene with no grid. */
export function griddedGround(scene: Scene): { ground: Ground; cells: JourneyCells } {
  const ground = groundOf({
    // Only the scene's id is taken from this.
    token: scene.uuid,
    origin: { x: 0, y: 0 },
    pixelsPerMile: scene.grid.size,
    northDegrees: 0,
    milesPerCell: 1,
    follows: false,
    withheld: null,
  });
  if (!ground?.cells) throw new Refusal("noGrid", { scene: scene.name });
  return { ground, cells: ground.cells };
}

/** Returns a scene's grid, labels and keys. Refuses a scene with no grid. */
export function sceneCellsOf(scene: Scene): SceneCells {
  return griddedGround(scene).cells.scene;
}

/** Returns whether what was read of a scene's paint was out of date. */
function forgetOldPaint(scene: Scene): boolean {
  const cached = sceneCache.get(scene);
  if (!cached?.painted || cached.painted.painting === readPainting(scene)) return false;
  delete cached.painted;
  cached.grounds.clear();
  revisions.paint++;
  return true;
}

function forgetOldLandmarks(scene: Scene): void {
  const cached = sceneCache.get(scene);
  if (!cached?.landmarks || cached.landmarks.digest === readLandmarks(scene, cached.cells).digest) return;
  delete cached.landmarks;
  cached.grounds.clear();
}

/** Calls back when a scene, its regions, its keys or its list of tokens has changed, after dropping what is out of date. */
export function watchScenes(changed: () => void): void {
  const forget = (scene: Scene | null): void => {
    if (scene && sceneCache.delete(scene)) revisions.layout++;
    changed();
  };
  Hooks.on("updateScene", (scene, changes) => {
    const cached = sceneCache.get(scene);
    if ("regions" in changes || "notes" in changes || cached?.layout !== layoutKeyOf(scene)) return forget(scene);
    // Calendar modules change a scene's darkness all day long, so its regions are not read again for that.
    cached.grounds.clear();
    forgetOldPaint(scene);
    changed();
  });
  onPaintKeysChange(() => {
    if (game.scenes.filter(forgetOldPaint).length > 0) changed();
  });
  let kinds = allKinds();
  onSettingChange(() => {
    if (kinds === allKinds()) return;
    kinds = allKinds();
    for (const scene of game.scenes) sceneCache.delete(scene);
    revisions.layout++;
    changed();
  });
  watchKeys(() => {
    for (const scene of game.scenes) forgetOldLandmarks(scene);
    revisions.keys++;
    changed();
  });
  Hooks.on("deleteScene", (scene) => forget(scene));
  for (const hook of ["createRegion", "updateRegion", "deleteRegion"] as const)
    Hooks.on(hook, (region: RegionDocument) => forget(region.parent));
  for (const hook of ["createToken", "deleteToken"] as const) Hooks.on(hook, () => changed());
}
