import type { Ground, SceneScale } from "../../core/ground";
import type { MapLink, PictureSize } from "../../core/journey/party";
import { linkOnPicture, milesPerUnit, toPixel, type Frame, type Pixel } from "../../core/map/frame";
import type { SceneCells } from "../../core/map/journey-cells";
import { readMarks, type Marks } from "../../core/map/marks";
import { shortened } from "../../core/map/place-name";
import { indexRegions, type MarkedRegion, type SceneRegions } from "../../core/map/regions/region-index";
import { RegionSource } from "../../core/map/regions/region-source";
import { sceneIdOf } from "../../core/map/relink";
import { SceneGround, type TerrainSource } from "../../core/map/scene-ground";
import type { Projection } from "../../core/map/trail";
import type { Painting } from "../../core/terrain/paint-log";
import type { PaintedMap } from "../../core/terrain/painted-map";
import { PaintedSource } from "../../core/terrain/painted-source";
import { onSettingChange } from "../settings";
import { allKinds } from "../terrain/own-kinds";
import { readPaintedMap, readPainting } from "../terrain/read-painting";
import { keyJournalIdOf, numberingOf } from "./cell-flags";
import { readCells } from "./scene-cells";
import { watchKeys } from "./scene-keys";

/** What has been read of a scene. */
interface CachedScene {
  layout: string;
  /** Shared by all the journeys on the scene. */
  regions: SceneRegions;
  cells: SceneCells | null;
  /** The painted cells, and what they were read from. It is missing until a `Ground` needs it. */
  painted?: { painting: Painting; map: PaintedMap | null };
  /** By frame. A `Ground` is the same object until its scene changes. */
  grounds: Map<string, Ground>;
}

const sceneCache = new WeakMap<Scene, CachedScene>();
let revision = 0;

/** Returns a number that changes whenever anything that was read from a scene has changed. */
export function mapRevision(): number {
  return revision;
}

/** Describes all that is read from a scene apart from its regions, to tell whether an update has changed any of it. */
function layoutOf(scene: Scene): string {
  const { grid, dimensions } = scene;
  const cells = JSON.stringify([numberingOf(scene), keyJournalIdOf(scene)]);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return [sceneX, sceneY, sceneWidth, sceneHeight, grid.type, grid.size, grid.distance, grid.units, cells].join();
}

export function sceneOf(link: Pick<MapLink, "token">): Scene | null {
  return game.scenes.get(sceneIdOf(link)) ?? null;
}

export function tokenOf(link: Pick<MapLink, "token">): TokenDocument | undefined {
  return sceneOf(link)?.tokens.find(({ uuid }) => uuid === link.token);
}

/** The miles per cell by the scene's own grid, or undefined if the scene is not measured in an overland unit. */
export function ownMilesPerCell({ grid }: Scene): number | undefined {
  const miles = milesPerUnit(grid.units);
  return miles && miles * grid.distance;
}

export function pictureOf({ dimensions }: Scene): PictureSize {
  return { width: dimensions.sceneWidth, height: dimensions.sceneHeight };
}

/** Returns a link that still puts its miles on the right part of the picture, if the scene has been resized since. */
export function currentLink(link: MapLink): MapLink {
  const scene = sceneOf(link);
  return scene ? linkOnPicture(link, pictureOf(scene)) : link;
}

/** If the scene is no longer measured in an overland unit, the link keeps its last scale. */
function scaleOf(scene: Scene, link: MapLink): SceneScale {
  const miles = link.milesPerCell ?? ownMilesPerCell(scene);
  return {
    pixelsPerMile: miles ? scene.grid.size / miles : currentLink(link).pixelsPerMile,
    picture: pictureOf(scene),
  };
}

/**
 * Projects a trail onto the scene. Points that were walked on this scene use the map link of their own time, so they
 * stay where they were on the picture even if the scale or north has changed since.
 */
export function projectionOf(link: MapLink): Projection {
  const scene = sceneOf(link);
  return (point, { party: { map } }) => toPixel(map && sceneOf(map) === scene ? currentLink(map) : link, point);
}

/** Converts the picture's pixels to the canvas's, which include the padding. A `direction` of -1 converts back. */
export function toCanvasPixel({ dimensions }: Scene, { x, y }: Pixel, direction = 1): Pixel {
  return { x: x + direction * dimensions.sceneX, y: y + direction * dimensions.sceneY };
}

export function marksOf({ flags }: { flags: object }): Marks {
  return readMarks("astray" in flags && flags.astray, allKinds());
}

function readRegions(scene: Scene): MarkedRegion[] {
  const { sceneX, sceneY } = scene.dimensions;
  return scene.regions.contents.flatMap((region) => {
    const marks = marksOf(region);
    if (!Object.values(marks).some(Boolean)) return [];
    const rings = region.polygons.map(({ points }) =>
      points.flatMap((x, index) => (index % 2 ? [] : [{ x: x - sceneX, y: (points[index + 1] ?? 0) - sceneY }])),
    );
    return [{ place: { ...marks, id: region.id ?? "", name: shortened(region.name), isRegion: true }, rings }];
  });
}

function sourcesOf(scene: Scene, cached: CachedScene, frame: Frame): TerrainSource[] {
  const { map } = (cached.painted ??= {
    painting: readPainting(scene),
    map: cached.cells && readPaintedMap(scene, cached.cells.grid, shortened),
  });
  return [new RegionSource(cached.regions, frame), ...(map ? [new PaintedSource(map, frame)] : [])];
}

export function groundOf(link: MapLink): Ground | null {
  const scene = sceneOf(link);
  if (!scene) return null;
  const cached = sceneCache.get(scene) ?? {
    layout: layoutOf(scene),
    regions: indexRegions(readRegions(scene)),
    cells: readCells(scene),
    grounds: new Map<string, Ground>(),
  };
  sceneCache.set(scene, cached);
  const [frame, scale] = [currentLink(link), scaleOf(scene, link)];
  const key = [frame.origin.x, frame.origin.y, frame.pixelsPerMile, frame.northDegrees, scale.pixelsPerMile].join();
  const ground =
    cached.grounds.get(key) ?? new SceneGround(frame, { scale, cells: cached.cells }, sourcesOf(scene, cached, frame));
  cached.grounds.set(key, ground);
  return ground;
}

/** Calls back when a scene, its regions, its keys or its list of tokens has changed, after dropping what is out of date. */
export function watchScenes(changed: () => void): void {
  const forget = (scene: Scene | null): void => {
    if (scene && sceneCache.delete(scene)) revision++;
    changed();
  };
  Hooks.on("updateScene", (scene, changes) => {
    const cached = sceneCache.get(scene);
    if ("regions" in changes || "notes" in changes || cached?.layout !== layoutOf(scene)) return forget(scene);
    // Calendar modules change a scene's darkness all day long, so its regions are not read again for that.
    cached.grounds.clear();
    if (cached.painted && cached.painted.painting !== readPainting(scene)) {
      delete cached.painted;
      revision++;
    }
    changed();
  });
  let kinds = allKinds();
  onSettingChange(() => {
    if (kinds === allKinds()) return;
    kinds = allKinds();
    for (const scene of game.scenes) sceneCache.delete(scene);
    revision++;
    changed();
  });
  watchKeys(() => {
    revision++;
    changed();
  });
  Hooks.on("deleteScene", (scene) => forget(scene));
  for (const hook of ["createRegion", "updateRegion", "deleteRegion"] as const)
    Hooks.on(hook, (region: RegionDocument) => forget(region.parent));
  for (const hook of ["createToken", "deleteToken"] as const) Hooks.on(hook, () => changed());
}
