import { digest } from "../../dice";
import type { Place } from "../../ground";
import { BoxIndex, type Box } from "./box-index";
import type { Pixel } from "../frame";
import { Outline } from "./outline";

/** A region that has Astray's marks. Its rings are in pixels of the scene's picture. */
export interface MarkedRegion {
  place: Place;
  rings: Pixel[][];
}

export interface IndexedRegion {
  place: Place;
  outline: Outline;
}

/** Finds regions by where they are. It works in pixels, so that all the journeys on a scene can share one. */
class RegionIndex {
  readonly #regions: readonly IndexedRegion[];
  readonly #boxes: BoxIndex;

  /** `regions` are kept smallest first, so that of two equally good landmarks the smaller is named. */
  constructor(regions: readonly IndexedRegion[]) {
    this.#regions = regions.toSorted((a, b) => a.outline.squarePixels - b.outline.squarePixels);
    this.#boxes = new BoxIndex(this.#regions.map(({ outline }) => outline.box));
  }

  /** Returns the regions whose own boxes touch a box, smallest first. */
  regionsIn(box: Box): IndexedRegion[] {
    return this.#boxes
      .touching(box)
      .sort((a, b) => a - b)
      .map((index) => this.#regions[index])
      .filter((region) => region !== undefined);
  }

  outlineOf(place: Place): Outline | undefined {
    return this.#regions.find((region) => region.place === place)?.outline;
  }
}

/** The geometry of one scene's regions. */
export interface SceneRegions {
  all: RegionIndex;
  landmarks: RegionIndex;
  byId: ReadonlyMap<string, Place>;
  /** No landmark can be seen from further away than this. */
  maxSightMiles: number;
  /** Whether any region is impassable. */
  hasObstacles: boolean;
  /** Changes whenever a region's shape or marks do. */
  digest: string;
}

export function indexRegions(marked: readonly MarkedRegion[]): SceneRegions {
  const regions = marked
    .map(({ place, rings }) => ({ place, outline: new Outline(rings) }))
    // A region can have no shapes yet.
    .filter(({ outline }) => Number.isFinite(outline.box.left + outline.box.top));
  const landmarks = regions.filter(({ place }) => place.landmarkQuality);
  return {
    digest: digest(JSON.stringify(marked)),
    hasObstacles: regions.some(({ place }) => place.impassable),
    all: new RegionIndex(regions),
    landmarks: new RegionIndex(landmarks),
    byId: new Map(marked.map(({ place }) => [place.id, place])),
    maxSightMiles: landmarks.reduce((most, { place }) => Math.max(most, place.sightMiles ?? 0), 0),
  };
}
