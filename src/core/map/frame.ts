import { bearing, milesBetween, tidy, walk, type Point } from "../geometry";
import type { MapLink } from "../journey/party";

/** Pixels right and down from the corner of the scene's picture, so that its padding does not matter. */
export interface Pixel {
  x: number;
  y: number;
}

/** How a journey's miles lie on a scene. */
export type Frame = Pick<MapLink, "origin" | "pixelsPerMile" | "northDegrees">;

const START: Point = { east: 0, north: 0 };

export function pixelsBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function turned(point: Point, degrees: number): Point {
  return degrees === 0 ? point : walk(START, bearing(START, point) + degrees, milesBetween(START, point));
}

export function toPixel({ origin, pixelsPerMile, northDegrees }: Frame, point: Point): Pixel {
  const { east, north } = turned(point, northDegrees);
  return { x: origin.x + east * pixelsPerMile, y: origin.y - north * pixelsPerMile };
}

export function toPoint({ origin, pixelsPerMile, northDegrees }: Frame, { x, y }: Pixel): Point {
  return turned(
    { east: tidy((x - origin.x) / pixelsPerMile), north: tidy((origin.y - y) / pixelsPerMile) },
    -northDegrees,
  );
}

/** The frame moved so that `point` falls on `pixel`. */
export function pinned<Pinned extends Frame>(frame: Pinned, point: Point, pixel: Pixel): Pinned {
  const { x, y } = toPixel(frame, point);
  return { ...frame, origin: { x: frame.origin.x + pixel.x - x, y: frame.origin.y + pixel.y - y } };
}

/** The link at the scene's present scale. The party stays where it is on the picture. */
export function rescaled(link: MapLink, pixelsPerMile: number, party: Point): MapLink {
  return pixelsPerMile === link.pixelsPerMile ? link : pinned({ ...link, pixelsPerMile }, party, toPixel(link, party));
}
