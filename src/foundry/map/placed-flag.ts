import * as v from "valibot";
import { pixelsBetween, type Pixel } from "../../core/map/frame";
import { finite } from "../../core/schema-parts";
import { cornerOf } from "./token";

// A party's token carries a flag that says where it last agreed with its journey. After a reload, that tells a token
// which has only fallen behind from one that somebody has moved. It holds nothing that players can't see on the map.

const placedSchema = v.object({
  /** The token's corner on the canvas. */
  x: finite,
  y: finite,
  /** The same corner, as fractions of the picture's width and height. */
  across: finite,
  down: finite,
});

type Placed = v.InferOutput<typeof placedSchema>;

function placedAt({ dimensions }: Scene, { x, y }: Pixel): Placed {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return { x, y, across: (x - sceneX) / sceneWidth, down: (y - sceneY) / sceneHeight };
}

function readPlaced(token: TokenDocument): Placed | null {
  const placed = token.getFlag("astray", "placed");
  return v.is(placedSchema, placed) ? placed : null;
}

/**
 * Returns how far a token is from the place in its flag, in pixels, measured in two ways. When a scene is resized, its
 * tokens keep their place either on the canvas or on the picture, so one of the two distances stays zero.
 */
function pixelsFromFlag(scene: Scene, token: TokenDocument): { onCanvas: number; onPicture: number } {
  const [was, is] = [readPlaced(token), placedAt(scene, cornerOf(token))];
  if (!was) return { onCanvas: Infinity, onPicture: Infinity };
  const { sceneWidth, sceneHeight } = scene.dimensions;
  return {
    onCanvas: pixelsBetween(was, is),
    onPicture: Math.hypot((is.across - was.across) * sceneWidth, (is.down - was.down) * sceneHeight),
  };
}

/** Whether nothing has moved a token since its flag was written, except perhaps a change to the scene. */
export function isWhereFlagged(scene: Scene, token: TokenDocument): boolean {
  const { onCanvas, onPicture } = pixelsFromFlag(scene, token);
  return Math.min(onCanvas, onPicture) < 2;
}

export function isFlagUpToDate(scene: Scene, token: TokenDocument): boolean {
  const { onCanvas, onPicture } = pixelsFromFlag(scene, token);
  return Math.max(onCanvas, onPicture) < 1;
}

export function hasFlag(token: TokenDocument): boolean {
  return readPlaced(token) !== null;
}

export async function writeFlag(scene: Scene, token: TokenDocument): Promise<void> {
  await token.setFlag("astray", "placed", placedAt(scene, cornerOf(token)));
}

export async function removeFlag(token: TokenDocument): Promise<void> {
  await token.unsetFlag("astray", "placed");
}

/** Adds the flag to each of Astray's own moves, so that the move and its flag are one write. */
export function flagOwnMoves(): void {
  Hooks.on("preUpdateToken", (token, changes, options) => {
    if (!("astray" in options) || "sight" in changes || !token.parent) return;
    const { x, y } = cornerOf(token);
    const placed = placedAt(token.parent, { x: changes.x ?? x, y: changes.y ?? y });
    changes.flags = { ...changes.flags, astray: { placed } };
  });
}
