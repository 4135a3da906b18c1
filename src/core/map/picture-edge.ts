import { walk, type Point } from "../geometry";
import { EDGE_ID, type Place } from "../ground";
import type { PictureSize } from "../journey/party";
import { toPixel, type Frame } from "./frame";

/** Many hex maps have cells whose centres lie exactly on the picture's border. This margin keeps them inside. */
const MARGIN_PIXELS = 0.005;

const EDGE: Place = { id: EDGE_ID, name: "", impassable: true };

/** The border of a scene's picture, beyond which all is impassable. Points are in miles from the journey's start. */
export class PictureEdge {
  readonly #frame: Frame;
  readonly #picture: PictureSize;

  constructor(frame: Frame, picture: PictureSize) {
    this.#frame = frame;
    this.#picture = picture;
  }

  /** Returns how far a point is from the nearest side. That is negative beyond the picture. */
  milesInside(point: Point): number {
    const [{ x, y }, { width, height }] = [toPixel(this.#frame, point), this.#picture];
    return (Math.min(x, y, width - x, height - y) + MARGIN_PIXELS) / this.#frame.pixelsPerMile;
  }

  /** Returns the edge for a point that is beyond the picture. */
  placeAt(point: Point): Place | undefined {
    return this.milesInside(point) < 0 ? EDGE : undefined;
  }

  /** Returns how far a straight walk goes before it crosses the line of one of the four sides, or Infinity. */
  milesToChange(from: Point, heading: number): number {
    const [start, afterMile] = [toPixel(this.#frame, from), toPixel(this.#frame, walk(from, heading, 1))];
    const milesAlong = (axis: "x" | "y", length: number): number[] =>
      [-MARGIN_PIXELS, length + MARGIN_PIXELS].map((side) => (side - start[axis]) / (afterMile[axis] - start[axis]));
    const crossings = [...milesAlong("x", this.#picture.width), ...milesAlong("y", this.#picture.height)];
    return Math.min(...crossings.filter((miles) => miles >= 0));
  }
}
