import { bearing, KILOMETRES_PER_MILE, milesBetween, ORIGIN, roundOff, walk, type Point } from "../geometry";
import type { MapLink, PictureSize } from "../journey/party";

/** Pixels right and down from the corner of the scene's picture, so that its padding does not matter. */
export interface Pixel {
  x: number;
  y: number;
}

/** The origin, scale and rotation that convert between a journey's miles and a scene's pixels. */
export type Frame = Pick<MapLink, "origin" | "pixelsPerMile" | "northDegrees">;

export function pixelsBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Returns the pixel that lies a share of the way, from 0 to 1, along a straight path. */
export function pixelAlong(from: Pixel, to: Pixel, share: number): Pixel {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Turns a point clockwise about the journey's start. */
export function rotated(point: Point, degrees: number): Point {
  return degrees === 0 ? point : walk(ORIGIN, bearing(ORIGIN, point) + degrees, milesBetween(ORIGIN, point));
}

export function toPixel({ origin, pixelsPerMile, northDegrees }: Frame, point: Point): Pixel {
  const { east, north } = rotated(point, northDegrees);
  return { x: origin.x + east * pixelsPerMile, y: origin.y - north * pixelsPerMile };
}

export function toPoint({ origin, pixelsPerMile, northDegrees }: Frame, { x, y }: Pixel): Point {
  return rotated(
    { east: roundOff((x - origin.x) / pixelsPerMile), north: roundOff((origin.y - y) / pixelsPerMile) },
    -northDegrees,
  );
}

/** Returns the frame moved so that `point` falls on `pixel`. */
export function alignedFrame<Aligned extends Frame>(frame: Aligned, point: Point, pixel: Pixel): Aligned {
  const { x, y } = toPixel(frame, point);
  return { ...frame, origin: { x: frame.origin.x + pixel.x - x, y: frame.origin.y + pixel.y - y } };
}

/** Returns where a pixel of a picture lies once the picture has been resized. */
export function stretched({ x, y }: Pixel, from: PictureSize | undefined, to: PictureSize | undefined): Pixel {
  return from && to ? { x: (x * to.width) / from.width, y: (y * to.height) / from.height } : { x, y };
}

/** Returns a link that puts the same miles on the same part of a picture that has since been resized. */
export function linkOnPicture(link: MapLink, picture: PictureSize): MapLink {
  if (!link.picture || (link.picture.width === picture.width && link.picture.height === picture.height)) return link;
  const growth = stretched({ x: 1, y: 1 }, link.picture, picture);
  const pixelsPerMile = link.pixelsPerMile * Math.sqrt(growth.x * growth.y);
  return { ...link, picture, pixelsPerMile, origin: stretched(link.origin, link.picture, picture) };
}

const MILES_PER_UNIT: [spelling: RegExp, miles: number][] = [
  [/^(nmi?|nautical.*|seamiles?|seemeilen?)$/, 1.852 / KILOMETRES_PER_MILE],
  [/^(mis?|mls?|(statute)?miles?|meilen?|mill[ae]s?|milhas?|migli[ao]|mijl(en)?|мил[ияь]|マイル|英里)$/, 1],
  [/^(kms?|k|klicks?|(k|qu|ch)ilomet.*|км|километр.*|キロ.*|公里|千米)$/, 1 / KILOMETRES_PER_MILE],
  [/^(lea|lgs?|leagues?|lieues?|leguas?|leg(a|he)|leugen?|лиги?)$/, 3],
];

/**
 * Returns the miles in a scene's unit of distance, which is free text. Returns undefined for feet, metres and anything
 * else that is not an overland unit.
 */
export function milesPerUnit(units: string): number | undefined {
  const normalised = units
    .toLowerCase()
    .normalize("NFD")
    .replace(/\(s\)|[\u0300-\u036f\s.]/g, "");
  return MILES_PER_UNIT.find(([spelling]) => spelling.test(normalised))?.[1];
}
