import { digest } from "../dice";
import { milesBetween, milesUntilWithin, type Point } from "../geometry";
import type { Place } from "../ground";
import type { FindMarks } from "./find-marks";
import { pixelsBetween, toPoint, type Frame, type Pixel } from "./frame";
import { shortened } from "./place-name";
import type { TerrainSource } from "./scene-ground";

/** How far one sees on level ground. */
export const HORIZON_MILES = 3;
/** With no distance of its own, a landmark is seen from this many cells away. That takes in a square's diagonals too. */
const USUAL_SIGHT_CELLS = 1.5;
/** As good as the landmarks that MFRPG's parties steer by unless the GM says otherwise. */
export const USUAL_QUALITY = 90;
/** Sight reaches this much further than its distance, so that rounding can't hide a landmark that is just that far off. */
const MARGIN_MILES = 0.01;

/** A map note or a journal page that is marked as a landmark. */
export interface Landmark {
  place: Place;
  /** Where it stands and, on a grid, the centre of that cell. */
  spots: { pixel: Pixel; centre?: Pixel }[];
}

/** The points from which a landmark is in sight. */
interface Circle {
  place: Place;
  centre: Point;
  radius: number;
}

export function landmarkPlace(id: string, name: string, { sightMiles, landmarkQuality }: FindMarks): Place {
  return { id, name: shortened(name), sightMiles, landmarkQuality: landmarkQuality ?? USUAL_QUALITY };
}

/** Every GM tab must come to the same digest, in whatever order it holds the notes. */
export function landmarksDigest(landmarks: readonly Landmark[]): string {
  return digest(
    landmarks
      .map((landmark) => JSON.stringify(landmark))
      .sort()
      .join(),
  );
}

function isWithin({ centre, radius }: Circle, point: Point, extraMiles = 0): boolean {
  return (point.east - centre.east) ** 2 + (point.north - centre.north) ** 2 <= (radius + extraMiles) ** 2;
}

/**
 * Gives a scene the landmarks of its notes and pages. One is in sight where it, or the centre of its cell, is within its
 * distance. So "2 hexes" takes in all the hexes that near, wherever in its own a note was dropped.
 */
export class LandmarkSource implements TerrainSource {
  readonly digest: string;
  readonly mayHaveObstacles = false;
  readonly #circles: Circle[];
  readonly #points: Map<Place, Point[]>;

  /** `cellPixels` is the width of the scene's cells, or 0 if it has none. */
  constructor(landmarks: readonly Landmark[], digest: string, frame: Frame, cellPixels: number) {
    const usualMiles = Math.max(HORIZON_MILES, (USUAL_SIGHT_CELLS * cellPixels) / frame.pixelsPerMile);
    this.digest = digest;
    this.#points = new Map();
    this.#circles = landmarks.flatMap(({ place, spots }) => {
      // Foundry keeps a note's position in whole pixels, so one that is snapped to a hex is a little off its centre.
      const pixels = spots.map(({ pixel, centre }) => (centre && pixelsBetween(pixel, centre) < 1 ? centre : pixel));
      this.#points.set(
        place,
        pixels.map((pixel) => toPoint(frame, pixel)),
      );
      const radius = (place.sightMiles ?? usualMiles) + MARGIN_MILES;
      const centres = new Set([...pixels, ...spots.flatMap(({ centre }) => centre ?? [])]);
      return [...centres].map((pixel) => ({ place, radius, centre: toPoint(frame, pixel) }));
    });
  }

  placesAt(): [] {
    return [];
  }

  landmarksInSight(point: Point): Place[] {
    return [...new Set(this.#circles.filter((circle) => isWithin(circle, point)).map(({ place }) => place))];
  }

  milesToChange(from: Point, heading: number, withinMiles: number): number {
    const ahead = this.#circles.filter((circle) => isWithin(circle, from, withinMiles) && !isWithin(circle, from));
    const nearest = Math.min(...ahead.map(({ centre, radius }) => milesUntilWithin(from, heading, centre, radius)));
    return nearest <= withinMiles ? nearest : Infinity;
  }

  nearestPointOf(landmark: Place, from: Point): Point | undefined {
    return this.#points.get(landmark)?.toSorted((a, b) => milesBetween(from, a) - milesBetween(from, b))[0];
  }
}
