import Flatbush from "flatbush";
import type { Pixel } from "../frame";

/** A rectangle of the scene's picture, in pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Returns the smallest box that holds both points with `margin` pixels to spare. */
export function boxAround(a: Pixel, b: Pixel, margin: number): Box {
  return {
    left: Math.min(a.x, b.x) - margin,
    top: Math.min(a.y, b.y) - margin,
    right: Math.max(a.x, b.x) + margin,
    bottom: Math.max(a.y, b.y) + margin,
  };
}

/** A spatial index of a fixed list of boxes. Its searches return positions in that list. */
export class BoxIndex {
  /** Missing for an empty list, which Flatbush refuses. */
  readonly #tree: Flatbush | undefined;

  constructor(boxes: readonly Box[]) {
    if (boxes.length === 0) return;
    this.#tree = new Flatbush(boxes.length);
    for (const { left, top, right, bottom } of boxes) this.#tree.add(left, top, right, bottom);
    this.#tree.finish();
  }

  /** Returns the boxes that touch a box, in no particular order. */
  touching({ left, top, right, bottom }: Box): number[] {
    return this.#tree?.search(left, top, right, bottom) ?? [];
  }

  /** Returns up to `count` of the boxes that are within `pixels` of a point, nearest first. */
  near({ x, y }: Pixel, pixels: number, count = Infinity): number[] {
    return this.#tree?.neighbors(x, y, count, pixels) ?? [];
  }
}
