import { boxAround, BoxIndex, type Box } from "./box-index";
import type { Pixel } from "../frame";

export type PixelEdge = [from: Pixel, to: Pixel];

function edgesOf(ring: Pixel[]): PixelEdge[] {
  return ring.map((corner, index) => [corner, ring[(index + 1) % ring.length] ?? corner]);
}

/** A region's shape, in pixels of the scene's picture. A hole is a ring that runs the other way. */
export class Outline {
  readonly box: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly squarePixels: number;
  /** The x and y of both ends of each edge. A scene can have a great many edges, and objects would take more memory. */
  readonly #coordinates: Float64Array;
  /** Built on first use, since journeys never come near most of a large scene's regions. */
  #index: BoxIndex | undefined;

  constructor(rings: Pixel[][]) {
    const { box } = this;
    const edges = rings.flatMap(edgesOf);
    this.#coordinates = new Float64Array(4 * edges.length);
    let twiceTheArea = 0;
    for (const [index, [from, to]] of edges.entries()) {
      this.#coordinates.set([from.x, from.y, to.x, to.y], 4 * index);
      twiceTheArea += from.x * to.y - to.x * from.y;
      [box.left, box.right] = [Math.min(box.left, from.x), Math.max(box.right, from.x)];
      [box.top, box.bottom] = [Math.min(box.top, from.y), Math.max(box.bottom, from.y)];
    }
    this.squarePixels = Math.abs(twiceTheArea) / 2;
  }

  /** Returns every edge that touches a box, and some that only pass near it. */
  edgesIn(box: Box): PixelEdge[] {
    return this.#edgeIndex()
      .touching(box)
      .map((index) => this.#edge(index));
  }

  /** Returns up to `count` of the edges whose own boxes are within `pixels` of a point, nearest first. */
  edgesNear(point: Pixel, pixels: number, count?: number): PixelEdge[] {
    return this.#edgeIndex()
      .near(point, pixels, count)
      .map((index) => this.#edge(index));
  }

  #edge(index: number): PixelEdge {
    const corner = (at: number): Pixel => ({ x: this.#coordinates[at] ?? 0, y: this.#coordinates[at + 1] ?? 0 });
    return [corner(4 * index), corner(4 * index + 2)];
  }

  #edgeIndex(): BoxIndex {
    return (this.#index ??= new BoxIndex(
      Array.from({ length: this.#coordinates.length / 4 }, (_, index) => boxAround(...this.#edge(index), 0)),
    ));
  }
}
