import { walk, type Point } from "../geometry";
import type { Place } from "../ground";
import { PAST_BORDER_MILES } from "../journey/pace-profile";
import { isSameCell, type CellOffset } from "../map/cell-grid";
import { pixelAlong, pixelsBetween, toPixel, toPoint, type Frame, type Pixel } from "../map/frame";
import type { TerrainSource } from "../map/scene-ground";
import { routeNeighbours } from "./areas";
import { indexOf } from "./painted-cells";
import type { PaintedMap } from "./painted-map";

/**
 * A straight walk along a zigzag of hexes runs on their very edges, and one along a diagonal of squares runs through
 * their corners. So a route reaches this share of a cell's width into the cells that it bends round, and so does an
 * obstacle at a corner where two of its squares touch.
 */
const MARGIN = 0.06;

/** How much further than a border to look, in multiples of `PAST_BORDER_MILES`, until a corner has been passed. */
const CORNER_STEPS = [0, 1, 4, 16, 64, 256];

/** Reads terrain from a scene's painted cells. */
export class PaintedSource implements TerrainSource {
  readonly digest: string;
  readonly mayHaveObstacles: boolean;
  readonly #map: PaintedMap;
  readonly #frame: Frame;
  readonly #cellSquareMiles: number;
  /** Each of these moves a pixel diagonally by the margin. */
  readonly #marginShifts: ((pixel: Pixel) => Pixel)[];

  constructor(map: PaintedMap, frame: Frame) {
    const { shape, size } = map.grid.layout;
    this.digest = map.digest;
    this.mayHaveObstacles = map.cells.size > 0;
    this.#map = map;
    this.#frame = frame;
    this.#cellSquareMiles = (size / frame.pixelsPerMile) ** 2 * (shape === "squares" ? 1 : Math.sqrt(3) / 2);
    const margins = [MARGIN * size, -MARGIN * size];
    this.#marginShifts = margins.flatMap((right) =>
      margins.map((down) => ({ x, y }: Pixel) => ({ x: x + right, y: y + down })),
    );
  }

  placesAt(point: Point): { place: Place; squareMiles: number }[] {
    return this.#placesAt(toPixel(this.#frame, point)).map((place) => ({ place, squareMiles: this.#cellSquareMiles }));
  }

  landmarksInSight(): Place[] {
    return [];
  }

  nearestPointOf(): undefined {
    return undefined;
  }

  milesToChange(from: Point, heading: number, withinMiles: number): number {
    const to = walk(from, heading, withinMiles);
    const share = this.#shareToChange(toPixel(this.#frame, from), toPixel(this.#frame, to));
    return share > 1 ? Infinity : share * withinMiles;
  }

  turnsAlongRoute(from: Point, to: Point): Point[] {
    const staysOnRoute = (a: Pixel, b: Pixel): boolean => this.#staysOnRoute(a, b);
    const turns = turnsAlongRoute(this.#map, toPixel(this.#frame, from), toPixel(this.#frame, to), staysOnRoute);
    return turns.map((pixel) => toPoint(this.#frame, pixel));
  }

  #placesAt(pixel: Pixel): Place[] {
    const { grid } = this.#map;
    const cell = grid.offsetAt(pixel);
    const places = this.#map.placesIn(cell);
    if (!this.#hasMargins(cell)) return places;
    const near = this.#marginShifts.map((shift) => grid.offsetAt(shift(pixel)));
    const route = this.#map.isInBend(cell) && near.map((other) => this.#map.openRouteIn(other)).find(Boolean);
    const obstacle = this.#map.isAtGap(cell) && near.map((to) => this.#map.obstacleAcross(cell, to)).find(Boolean);
    return [...places, ...(obstacle ? [obstacle] : []), ...(route ? [route] : [])];
  }

  /** Whether a neighbour's route or obstacle reaches into a cell. */
  #hasMargins(cell: CellOffset): boolean {
    return this.#map.isInBend(cell) || this.#map.isAtGap(cell);
  }

  /** Returns the share of a straight path at which `#placesAt` may next change, or Infinity. */
  #shareToChange(from: Pixel, to: Pixel): number {
    const cell = this.#map.grid.offsetAt(from);
    const places = this.#map.placesIn(cell);
    const isAlike = (other: CellOffset): boolean => {
      const others = this.#map.placesIn(other);
      return !this.#hasMargins(other) && others.length === places.length && others.every((it) => places.includes(it));
    };
    if (!this.#hasMargins(cell)) return this.#shareToEnter(from, to, (other) => !isAlike(other));
    const paths = [[from, to] as const, ...this.#marginShifts.map((shift) => [shift(from), shift(to)] as const)];
    return Math.min(...paths.map(([a, b]) => this.#shareToEnter(a, b, () => true)));
  }

  /** Returns the share of a straight path at which it first enters a cell that `counts`, or Infinity. */
  #shareToEnter(from: Pixel, to: Pixel, counts: (cell: CellOffset) => boolean): number {
    const { grid } = this.#map;
    const entered = grid.cellsEntered(from, to).find(({ cell }) => counts(cell));
    if (!entered) return Infinity;
    // The engine next looks just past the border. At a corner that point can be in a cell that the path only touches.
    const step = (PAST_BORDER_MILES * this.#frame.pixelsPerMile) / pixelsBetween(from, to);
    const isIn = (share: number): boolean => isSameCell(grid.offsetAt(pixelAlong(from, to, share)), entered.cell);
    const further = CORNER_STEPS.find((steps) => isIn(entered.share + (steps + 0.5) * step)) ?? 0;
    return entered.share + further * step;
  }

  /** Whether a straight path enters no cell off the route, except by the margin of a bend. */
  #staysOnRoute(from: Pixel, to: Pixel): boolean {
    // Each change is looked at from a thousandth of a cell past it.
    const step = this.#map.grid.layout.size / 1000 / pixelsBetween(from, to);
    for (let share = 0; share < 1; share += this.#shareToChange(pixelAlong(from, to, share), to) * (1 - share) + step)
      if (!this.#placesAt(pixelAlong(from, to, share)).some((place) => place.route && !place.impassable)) return false;
    return true;
  }
}

/** A route is followed only if it takes at most this many times as many cells as the straight way. */
const LONGEST_DETOUR = 2;

/** Returns the fewest cells of a route that lead from one cell to another, without the first, or null. */
function cellsAlongRoute(map: PaintedMap, from: CellOffset, to: CellOffset): CellOffset[] | null {
  if (!map.openRouteIn(from) || !map.openRouteIn(to)) return null;
  const maxSteps = LONGEST_DETOUR * map.grid.stepsBetween(from, to);
  interface Visit {
    cell: CellOffset;
    steps: number;
    /** The next cell on the way to `to`. The search starts from there, so that the path comes out in order. */
    onward?: Visit;
  }
  const visits = new Map<number, Visit>([[indexOf(to), { cell: to, steps: 0 }]]);
  for (const visit of visits.values()) {
    if (visit.steps >= maxSteps || visits.has(indexOf(from))) break;
    for (const cell of routeNeighbours(map.grid, map.cells, visit.cell)) {
      if (map.openRouteIn(cell) && !visits.has(indexOf(cell)))
        visits.set(indexOf(cell), { cell, steps: visit.steps + 1, onward: visit });
    }
  }
  const path: CellOffset[] = [];
  for (let visit = visits.get(indexOf(from))?.onward; visit; visit = visit.onward) path.push(visit.cell);
  return path.length > 0 ? path : null;
}

/**
 * Returns the centres at which a walk between two points of a painted route must turn to stay on it. The list is empty
 * if the straight way stays on it, or if the route does not join the points or is too long a way round.
 */
function turnsAlongRoute(
  map: PaintedMap,
  from: Pixel,
  to: Pixel,
  staysOnRoute: (from: Pixel, to: Pixel) => boolean,
): Pixel[] {
  const { grid } = map;
  const [first, last] = [grid.offsetAt(from), grid.offsetAt(to)];
  const path = cellsAlongRoute(map, first, last);
  if (!path || staysOnRoute(from, to)) return [];
  const points = [...[first, ...path].map((cell) => grid.centreOf(cell)), to];
  const turns: Pixel[] = [];
  for (const [index, point] of points.entries()) {
    const next = points[index + 1];
    if (next && !staysOnRoute(turns.at(-1) ?? from, next)) turns.push(point);
  }
  return turns;
}
