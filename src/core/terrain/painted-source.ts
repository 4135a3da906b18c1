import { walk, type Point } from "../geometry";
import type { Place } from "../ground";
import { PAST_BORDER_MILES } from "../journey/pace-profile";
import { isSameCell, type CellOffset } from "../map/cell-grid";
import { pixelAlong, pixelsBetween, toPixel, toPoint, type Frame, type Pixel } from "../map/frame";
import type { TerrainSource } from "../map/scene-ground";
import type { PaintedMap } from "./painted-map";
import { turnsAlongRoute } from "./route-path";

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
