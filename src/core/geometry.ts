/** Miles east and north of where the journey started. */
export interface Point {
  east: number;
  north: number;
}

/** Where the journey started. As an offset, it moves nothing. */
export const ORIGIN: Point = { east: 0, north: 0 };

/** The headings of north, north-east and so on. */
export const EIGHT_HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315];

export const KILOMETRES_PER_MILE = 1.609344;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Rounds away floating-point error, and turns -0 into 0, so that a walk due west goes exactly 0 miles north. */
export function roundOff(value: number, decimals = 9): number {
  const scale = 10 ** decimals;
  return Math.round(value * scale) / scale + 0;
}

/** Converts any angle to a heading, from 0 up to but not including 360. */
export function toHeading(degrees: number): number {
  return roundOff(((degrees % 360) + 360) % 360) % 360;
}

/** Converts any angle to a turn of more than -180 and at most 180 degrees. A turn to the left is negative. */
export function toOffset(degrees: number): number {
  const heading = toHeading(degrees);
  return heading > 180 ? roundOff(heading - 360) : heading;
}

export function milesBetween(from: Point, to: Point): number {
  return roundOff(Math.hypot(to.east - from.east, to.north - from.north));
}

/** Whether two points differ only by rounding. */
export function isSamePlace(a: Point, b: Point): boolean {
  return milesBetween(a, b) < 1e-4;
}

export function bearing(from: Point, to: Point): number {
  return toHeading(Math.atan2(to.east - from.east, to.north - from.north) / RADIANS_PER_DEGREE);
}

export function walk(from: Point, heading: number, miles: number): Point {
  const radians = heading * RADIANS_PER_DEGREE;
  return {
    east: roundOff(from.east + miles * Math.sin(radians)),
    north: roundOff(from.north + miles * Math.cos(radians)),
  };
}

/** Returns `point` moved by `offset` multiplied by `times`. */
export function shifted(point: Point, offset: Point | null | undefined, times = 1): Point {
  return {
    east: roundOff(point.east + times * (offset?.east ?? 0)),
    north: roundOff(point.north + times * (offset?.north ?? 0)),
  };
}

/** Returns how far a straight walk goes before it is nearest to a place. That is 0 if it leads away from the place. */
export function milesToNearest(from: Point, heading: number, place: Point): number {
  const radians = (bearing(from, place) - heading) * RADIANS_PER_DEGREE;
  return Math.max(0, roundOff(milesBetween(from, place) * Math.cos(radians)));
}

/** Returns how far a straight walk goes before it is within `reachMiles` of a place, or Infinity if it never is. */
export function milesUntilWithin(from: Point, heading: number, place: Point, reachMiles: number): number {
  const miles = milesBetween(from, place);
  if (miles <= reachMiles) return 0;
  const radians = (bearing(from, place) - heading) * RADIANS_PER_DEGREE;
  const along = miles * Math.cos(radians);
  const aside = miles * Math.sin(radians);
  if (along < 0 || Math.abs(aside) > reachMiles) return Infinity;
  return along - Math.sqrt(reachMiles ** 2 - aside ** 2);
}
