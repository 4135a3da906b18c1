import type { Point } from "../geometry";
import { toPixel, toPoint, type Frame, type Pixel } from "./frame";
import type { Marks } from "./marks";
import { contains, isNear, isWithin, milesToApproach, milesToCross, outlineOf, type Outline } from "./outline";

export interface Place extends Marks {
  id: string;
  name: string;
}

/** A scene, as far as a journey cares. */
export interface Chart {
  regions: { place: Place; rings: Pixel[][] }[];
  /** 0 on a scene with no grid. */
  cellMiles: number;
  /** The cell's column and row, from 1; "off" beyond the picture's edge; null on a scene with no grid. */
  cellAt?(pixel: Pixel): Cell;
}

export type Cell = { column: number; row: number } | "off" | null;

/** What the map says of one point. Where regions overlap the smallest wins, and a route crosses impassable ground. */
export interface Site {
  terrain?: Place;
  route?: Place;
  known?: Place;
  impassable?: Place;
  /** Those in sight, best first. */
  landmarks: Place[];
}

/** A chart in one journey's miles. */
export class Ground {
  readonly frame: Frame;
  readonly cellMiles: number;
  readonly #chart: Chart;
  /** Smallest first. */
  readonly #regions: { place: Place; outline: Outline; sightMiles: number }[];

  constructor(chart: Chart, { origin, pixelsPerMile, northDegrees }: Frame) {
    this.frame = { origin, pixelsPerMile, northDegrees };
    this.cellMiles = chart.cellMiles;
    this.#chart = chart;
    this.#regions = chart.regions
      .map(({ place, rings }) => ({
        place,
        outline: outlineOf(rings.map((ring) => ring.map((pixel) => toPoint(this.frame, pixel)))),
        sightMiles: place.landmarkQuality ? (place.sightMiles ?? 0) : 0,
      }))
      .sort((a, b) => a.outline.squareMiles - b.outline.squareMiles);
  }

  cellAt(point: Point): Cell {
    return this.#chart.cellAt?.(toPixel(this.frame, point)) ?? null;
  }

  middleOf(place: Place): Point | undefined {
    const { least, most } = this.#regions.find((region) => region.place === place)?.outline ?? {};
    return least && most && { east: (least.east + most.east) / 2, north: (least.north + most.north) / 2 };
  }

  siteAt(point: Point): Site {
    const near = this.#regions.filter(({ outline, sightMiles }) => isNear(outline, point, sightMiles));
    const here = near.filter(({ outline }) => contains(outline, point)).map(({ place }) => place);
    // A river that is marked both ways is followed along its bank, and is no bridge over itself.
    const bridge = here.find((place) => place.route && !place.impassable);
    return {
      terrain: here.find((place) => place.terrain),
      route: bridge ?? here.find((place) => place.route),
      known: here.find((place) => place.known),
      impassable: bridge ? undefined : here.find((place) => place.impassable),
      landmarks: near
        .filter(({ place, outline, sightMiles }) => place.landmarkQuality && isWithin(outline, point, sightMiles))
        .map(({ place }) => place)
        .sort((a, b) => (b.landmarkQuality ?? 0) - (a.landmarkQuality ?? 0)),
    };
  }

  /** How far a straight walk goes before its site may change; Infinity if not within `lookMiles`. */
  milesToChange(from: Point, heading: number, lookMiles: number): number {
    let least = Infinity;
    for (const { outline, sightMiles } of this.#regions) {
      if (!isNear(outline, from, lookMiles + sightMiles)) continue;
      least = Math.min(least, milesToCross(outline, from, heading));
      if (sightMiles > 0 && !isWithin(outline, from, sightMiles)) {
        least = Math.min(least, milesToApproach(outline, from, heading, sightMiles));
      }
    }
    return least <= lookMiles ? least : Infinity;
  }
}
