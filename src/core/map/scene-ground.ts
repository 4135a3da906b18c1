import { digest } from "../dice";
import type { Point } from "../geometry";
import type { Ground, Place, SceneScale, Site } from "../ground";
import { isSameCell, type CellOffset } from "./cell-grid";
import type { Frame } from "./frame";
import { JourneyCells, type SceneCells } from "./journey-cells";
import type { KindMeaning } from "./marks";
import { PictureEdge } from "./picture-edge";

/** One source of a scene's terrain, such as its regions. Points are in miles from the journey's start. */
export interface TerrainSource {
  /** A text that changes whenever any of the source's answers may have. */
  readonly digest: string;
  /** False if it is certain that none of its places is impassable. */
  readonly mayHaveObstacles: boolean;
  /** Returns the places that cover a point, with their areas. Where places overlap, the smallest wins. */
  placesAt(point: Point): { place: Place; squareMiles: number }[];
  landmarksInSight(point: Point): Place[];
  /**
   * Returns how far a straight walk goes before the result of either method above may change, or Infinity if that is
   * beyond `withinMiles`.
   */
  milesToChange(from: Point, heading: number, withinMiles: number): number;
  /** Returns the point of a landmark that is nearest to `from`, or undefined if the landmark is another source's. */
  nearestPointOf(landmark: Place, from: Point): Point | undefined;
  /** For a source that knows how its routes run. See `Ground`. */
  turnsAlongRoute?(from: Point, to: Point): Point[];
  /** For a source of regions: those that would fit in a cell `cellMiles` wide, and whose middle is near a point. */
  smallPlacesNear?(point: Point, cellMiles: number): { place: Place; middle: Point }[];
  regionWithId?(id: string): Place | undefined;
}

export interface SceneLayout {
  scale: SceneScale;
  /** Null on a scene with no grid. */
  cells: SceneCells | null;
  kinds?: readonly KindMeaning[];
}

/** Combines a scene's sources of terrain. For each kind of mark, the smallest place that has it wins. */
export class SceneGround implements Ground {
  readonly scale: SceneScale;
  readonly marksDigest: string;
  readonly cells: JourneyCells | null;
  readonly kinds: readonly KindMeaning[];
  readonly #sources: readonly TerrainSource[];
  readonly #edge: PictureEdge | undefined;

  constructor(frame: Frame, { scale, cells, kinds = [] }: SceneLayout, sources: readonly TerrainSource[]) {
    this.scale = scale;
    this.marksDigest = digest(sources.map((source) => source.digest).join());
    this.#edge = scale.picture && new PictureEdge(frame, scale.picture);
    this.cells = cells && new JourneyCells(cells, frame);
    this.kinds = kinds;
    this.#sources = sources;
  }

  siteAt(point: Point): Site {
    // A forecast calls this a million times, and `flatMap` would take most of that time.
    const covering: { place: Place; squareMiles: number }[] = [];
    const landmarks: Place[] = [];
    for (const source of this.#sources) {
      covering.push(...source.placesAt(point));
      landmarks.push(...source.landmarksInSight(point));
    }
    const here = covering.sort((a, b) => a.squareMiles - b.squareMiles).map(({ place }) => place);
    // A route lets the party cross impassable ground. A river marked as both a route and impassable can be followed,
    // but not crossed.
    const bridge = here.find((place) => place.route && !place.impassable);
    return {
      terrain: here.find((place) => place.terrain),
      route: bridge ?? here.find((place) => place.route),
      known: here.find((place) => place.known),
      impassable: this.#edge?.placeAt(point) ?? (bridge ? undefined : here.find((place) => place.impassable)),
      landmarks: landmarks.sort((a, b) => (b.landmarkQuality ?? 0) - (a.landmarkQuality ?? 0)),
      covering: here,
    };
  }

  mayHaveObstaclesNear(point: Point, miles: number): boolean {
    return (
      this.#sources.some((source) => source.mayHaveObstacles) || (this.#edge?.milesInside(point) ?? Infinity) < miles
    );
  }

  smallPlacesIn(cell: CellOffset): Place[] {
    const { cells } = this;
    if (!cells) return [];
    return this.#sources
      .flatMap((source) => source.smallPlacesNear?.(cells.centreOf(cell), cells.miles) ?? [])
      .filter(({ middle }) => isSameCell(cells.offsetAt(middle), cell))
      .map(({ place }) => place);
  }

  regionWithId(id: string): Place | undefined {
    return this.#sources.map((source) => source.regionWithId?.(id)).find(Boolean);
  }

  milesToChange(from: Point, heading: number, withinMiles: number): number {
    const toEdge = this.#edge?.milesToChange(from, heading) ?? Infinity;
    return Math.min(
      toEdge <= withinMiles ? toEdge : Infinity,
      ...this.#sources.map((source) => source.milesToChange(from, heading, withinMiles)),
    );
  }

  turnsAlongRoute(from: Point, to: Point): Point[] {
    return this.#sources.flatMap((source) => source.turnsAlongRoute?.(from, to) ?? []);
  }

  nearestPointOf(landmark: Place, from: Point): Point {
    return this.#sources.map((source) => source.nearestPointOf(landmark, from)).find(Boolean) ?? from;
  }
}
