import { pixelsBetween, type Pixel } from "../../core/map/frame";
import { padded } from "./read-scene";

/** Settles a walk along the very edge between two cells, such as due north on rows of hexes, on one side of it. */
const NUDGE_PIXELS = 1e-4;

/** Where a token's corner is stored. Its own `x` and `y` lag behind while it is animated. */
export function cornerOf({ _source: { x, y } }: TokenDocument): Pixel {
  return { x, y };
}

/** The middle of a token whose corner is at `corner`, on the scene's picture. */
export function middleOf(scene: Scene, token: TokenDocument, { x, y }: Pixel): Pixel {
  // A corner is stored in whole pixels, and a hex's is not one.
  const snapped = token.getSnappedPosition({ x, y });
  return padded(scene, token.getCenterPoint(pixelsBetween(snapped, { x, y }) < 1 ? snapped : { x, y }), -1);
}

/** The snapped corner of a token that shows a place on the scene's picture. */
export function cornerFor(scene: Scene, token: TokenDocument, middle: Pixel): Pixel {
  const { x, y } = padded(scene, middle);
  const half = token.getCenterPoint({ x: 0, y: 0 });
  const { width, height } = scene.dimensions;
  // The party can walk off the canvas. Its token waits at the edge.
  const corner = token.getSnappedPosition({
    x: Math.max(0, Math.min(x - half.x, width - 2 * half.x)) + NUDGE_PIXELS,
    y: Math.max(0, Math.min(y - half.y, height - 2 * half.y)) + 2 * NUDGE_PIXELS,
  });
  return { x: Math.round(corner.x), y: Math.round(corner.y) };
}

/** Ignores walls, costs nothing, and is tagged so that it is not taken for a drag. */
export async function displace(token: TokenDocument, corner: Pixel): Promise<void> {
  const options = { pan: false, showRuler: false, astray: true };
  await token.move({ ...corner, action: "displace" }, options);
}
