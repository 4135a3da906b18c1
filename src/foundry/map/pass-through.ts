import { cellKey, type CellOffset } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import { uncoverPassed } from "../sketch/world-explorer";
import { readGrid } from "./read-grid";
import { cornerFor, cornerOf, displace, isSameCorner } from "./token";

/** Each cell costs one write. After a longer advance, the token jumps over the earlier cells. */
const MAX_CELLS_PASSED = 100;

/** Returns the corners at which a token stands in some cells, once each, apart from where it is now and `end`. */
export function cornersOnTheWay(scene: Scene, token: TokenDocument, cells: readonly CellOffset[], end: Pixel): Pixel[] {
  const grid = cells.length > 0 && readGrid(scene);
  if (!grid) return [];
  const distinct = new Map(cells.map((cell) => [cellKey(cell), cell]));
  const corners = [...distinct.values()].map((cell) => cornerFor(scene, token, grid.centreOf(cell)));
  return corners
    .filter((corner) => [cornerOf(token), end].every((other) => !isSameCorner(corner, other)))
    .slice(-MAX_CELLS_PASSED);
}

/**
 * Moves a token to `end` by way of some cells, so that fog which lifts around it misses none. Each is a move of its own,
 * because Foundry stops a move with waypoints while the game is paused.
 */
export async function passThrough(
  scene: Scene,
  token: TokenDocument,
  cells: readonly CellOffset[],
  end: Pixel,
  warn: (error: unknown) => void,
): Promise<void> {
  const corners = cornersOnTheWay(scene, token, cells, end);
  for (const corner of corners) {
    // Both coordinates are sent, even if one is unchanged. World Explorer reads a move after a delay, and takes a missing
    // coordinate from the token, which has moved on by then.
    await displace(token, corner, { diff: false });
    // Somebody else has moved or deleted the token meanwhile.
    if (!isSameCorner(cornerOf(token), corner) || !scene.tokens.has(token.id ?? "")) return;
  }
  await displace(token, end);
  await uncoverPassed(scene, token, cells, warn);
}
