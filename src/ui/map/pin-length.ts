import type { Pixel } from "../../core/map/frame";

// The pin's head takes the mouse, so it must not lie over a token. Everything is in screen pixels, measured from the
// point of the pin.

export const PIN_HEAD_RADIUS = 14;
const SHORTEST_PIN = 36;

/** A token's top left and bottom right corners. */
export interface Box {
  min: Pixel;
  max: Pixel;
}

/** Returns how far above its point the pin's head must be to clear the tokens. */
export function pinLength(tokens: Box[]): number {
  const reach = PIN_HEAD_RADIUS + 1;
  return tokens
    .filter(({ min, max }) => min.x < reach && max.x > -reach)
    .sort((a, b) => b.max.y - a.max.y)
    .reduce(
      (length, { min, max }) => (max.y > -length - reach ? Math.max(length, reach - min.y) : length),
      SHORTEST_PIN,
    );
}
