import { walk, type Point } from "../../geometry";
import type { Place } from "../../ground";
import { encloses, milesFromEdge, milesToApproach, milesToCross, nearestOnEdge, type Edge } from "../edges";
import { rotated, toPixel, toPoint, type Frame } from "../frame";
import type { TerrainSource } from "../scene-ground";
import { boxAround, type Box } from "./box-index";
import type { Outline, PixelEdge } from "./outline";
import type { IndexedRegion, SceneRegions } from "./region-index";

/** Every search reaches this much further than it must, so that rounding can't make it miss an edge. */
const MARGIN_MILES = 1e-4;

/**
 * Reads terrain from a scene's marked regions. It finds the few edges that matter in the scene's shared index, and
 * converts only those to the journey's miles. The private methods work on an upright map, whose north is the top of the
 * picture, so the public ones first turn their points and headings to match.
 */
export class RegionSource implements TerrainSource {
  readonly digest: string;
  readonly mayHaveObstacles: boolean;
  readonly #regions: SceneRegions;
  readonly #upright: Frame;
  readonly #northDegrees: number;

  /** All the journeys on a scene share its `regions`. */
  constructor(regions: SceneRegions, { origin, pixelsPerMile, northDegrees }: Frame) {
    this.#regions = regions;
    this.digest = this.#regions.digest;
    this.mayHaveObstacles = this.#regions.hasObstacles;
    this.#upright = { origin, pixelsPerMile, northDegrees: 0 };
    this.#northDegrees = northDegrees;
  }

  placesAt(point: Point): { place: Place; squareMiles: number }[] {
    const at = rotated(point, this.#northDegrees);
    return this.#regions.all
      .regionsIn(this.#boxAround(at, at))
      .filter(({ outline }) => this.#contains(outline, at))
      .map(({ place, outline }) => ({ place, squareMiles: outline.squarePixels / this.#upright.pixelsPerMile ** 2 }));
  }

  landmarksInSight(point: Point): Place[] {
    const at = rotated(point, this.#northDegrees);
    return this.#regions.landmarks
      .regionsIn(this.#boxAround(at, at, this.#regions.maxSightMiles))
      .filter((landmark) => this.#isInSight(landmark, at))
      .map(({ place }) => place);
  }

  milesToChange(start: Point, journeyHeading: number, withinMiles: number): number {
    const { all, landmarks, maxSightMiles } = this.#regions;
    const [from, heading] = [rotated(start, this.#northDegrees), journeyHeading + this.#northDegrees];
    const to = walk(from, heading, withinMiles);
    const box = this.#boxAround(from, to);
    let nearest = Infinity;
    for (const { outline } of all.regionsIn(box))
      nearest = Math.min(nearest, milesToCross(this.#inMiles(outline.edgesIn(box)), from, heading));
    for (const landmark of landmarks.regionsIn(this.#boxAround(from, to, maxSightMiles))) {
      const { sightMiles } = landmark.place;
      if (!sightMiles || this.#isInSight(landmark, from)) continue;
      const edges = this.#edgesNear(
        landmark.outline,
        walk(from, heading, withinMiles / 2),
        sightMiles + withinMiles / 2,
      );
      nearest = Math.min(nearest, milesToApproach(edges, from, heading, sightMiles));
    }
    return nearest <= withinMiles ? nearest : Infinity;
  }

  nearestPointOf(landmark: Place, point: Point): Point | undefined {
    const at = rotated(point, this.#northDegrees);
    const outline = this.#regions.landmarks.outlineOf(landmark);
    if (!outline) return undefined;
    if (this.#contains(outline, at)) return point;
    // The edge with the nearest box may not be the nearest edge, but it limits how far away that one can be.
    const limit = Math.min(...this.#edgesNear(outline, at, Infinity, 1).map((edge) => milesFromEdge(edge, at)));
    const [edge] = this.#edgesNear(outline, at, limit).sort((a, b) => milesFromEdge(a, at) - milesFromEdge(b, at));
    return edge && rotated(nearestOnEdge(edge, at), -this.#northDegrees);
  }

  smallPlacesNear(point: Point, cellMiles: number): { place: Place; middle: Point }[] {
    const at = rotated(point, this.#northDegrees);
    const cellPixels = cellMiles * this.#upright.pixelsPerMile;
    return this.#regions.all.regionsIn(this.#boxAround(at, at, cellMiles)).flatMap(({ place, outline }) => {
      const { left, top, right, bottom } = outline.box;
      // A long, thin region such as a river has a small area too, but does not lie in any one cell.
      const isSmall =
        outline.squarePixels <= cellPixels ** 2 && Math.max(right - left, bottom - top) <= 1.5 * cellPixels;
      const middle = toPoint(this.#upright, { x: (left + right) / 2, y: (top + bottom) / 2 });
      return isSmall ? [{ place, middle: rotated(middle, -this.#northDegrees) }] : [];
    });
  }

  regionWithId(id: string): Place | undefined {
    return this.#regions.byId.get(id);
  }

  #contains(outline: Outline, at: Point): boolean {
    const lineToTheEast = this.#boxAround(at, at);
    lineToTheEast.right = Infinity;
    return encloses(this.#inMiles(outline.edgesIn(lineToTheEast)), at);
  }

  #isInSight({ place: { sightMiles = 0 }, outline }: IndexedRegion, at: Point): boolean {
    const isNear = (edge: Edge): boolean => milesFromEdge(edge, at) <= sightMiles;
    // A landmark can have thousands of edges in sight, so try the nearest one first.
    return (
      this.#edgesNear(outline, at, sightMiles, 1).some(isNear) ||
      this.#edgesNear(outline, at, sightMiles).some(isNear) ||
      this.#contains(outline, at)
    );
  }

  #edgesNear(outline: Outline, at: Point, miles: number, count?: number): Edge[] {
    return this.#inMiles(outline.edgesNear(toPixel(this.#upright, at), this.#searchPixels(miles), count));
  }

  #boxAround(a: Point, b: Point, miles = 0): Box {
    return boxAround(toPixel(this.#upright, a), toPixel(this.#upright, b), this.#searchPixels(miles));
  }

  #searchPixels(miles: number): number {
    return (miles + MARGIN_MILES) * this.#upright.pixelsPerMile;
  }

  #inMiles(edges: PixelEdge[]): Edge[] {
    return edges.map(([from, to]) => [toPoint(this.#upright, from), toPoint(this.#upright, to)]);
  }
}
