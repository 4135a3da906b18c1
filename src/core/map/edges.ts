import { bearing, milesUntilWithin, ORIGIN, walk, type Point } from "../geometry";

// The geometry of a region's edges, in miles.

export type Edge = [from: Point, to: Point];

/**
 * Whether a point is inside a region, by the non-zero winding rule. `edges` must include all those of the region that
 * cross a line drawn east from the point.
 */
export function encloses(edges: Edge[], { east, north }: Point): boolean {
  const isToTheEast = ([a, b]: Edge): boolean =>
    a.north > north !== b.north > north &&
    east < a.east + ((north - a.north) * (b.east - a.east)) / (b.north - a.north);
  const winding = (sum: number, edge: Edge): number =>
    isToTheEast(edge) ? sum + Math.sign(edge[1].north - edge[0].north) : sum;
  return edges.reduce(winding, 0) !== 0;
}

export function nearestOnEdge([a, b]: Edge, point: Point): Point {
  const [east, north] = [b.east - a.east, b.north - a.north];
  const along = ((point.east - a.east) * east + (point.north - a.north) * north) / (east ** 2 + north ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return { east: a.east + share * east, north: a.north + share * north };
}

export function milesFromEdge(edge: Edge, point: Point): number {
  const { east, north } = nearestOnEdge(edge, point);
  return Math.hypot(east - point.east, north - point.north);
}

/** Returns how far a straight walk goes before it crosses an edge, or Infinity. `direction` is a unit vector. */
function milesToEdge([a, b]: Edge, from: Point, direction: Point): number {
  const [east, north] = [b.east - a.east, b.north - a.north];
  const [toEast, toNorth] = [a.east - from.east, a.north - from.north];
  const crossProduct = direction.east * north - direction.north * east;
  const miles = (toEast * north - toNorth * east) / crossProduct;
  const share = (toEast * direction.north - toNorth * direction.east) / crossProduct;
  return miles > 0 && share >= 0 && share <= 1 ? miles : Infinity;
}

/** Returns how far a straight walk goes before it crosses one of the edges, or Infinity if it never does. */
export function milesToCross(edges: Edge[], from: Point, heading: number): number {
  const direction = walk(ORIGIN, heading, 1);
  return edges.reduce((least, edge) => Math.min(least, milesToEdge(edge, from, direction)), Infinity);
}

/** Returns how far a straight walk goes before it is within `miles` of one of the edges. It must start further away. */
export function milesToApproach(edges: Edge[], from: Point, heading: number, miles: number): number {
  const direction = walk(ORIGIN, heading, 1);
  return edges.reduce((least, [a, b]) => {
    const beside = [90, -90].map((turn) => bearing(a, b) + turn);
    const sides = beside.map((side) => milesToEdge([walk(a, side, miles), walk(b, side, miles)], from, direction));
    return Math.min(least, ...sides, milesUntilWithin(from, heading, a, miles));
  }, Infinity);
}
