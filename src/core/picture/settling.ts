import { sumOf } from "../arithmetic";
import type { TerrainGuess } from "./guess-terrain";

// Tells when corrections have stopped teaching a fill anything. docs/maintainers/terrain-readers.md has the evidence.

/** A cell that is less certain than this, such as a town or a margin, changes back and forth with any new example. */
const FIRM_CERTAINTY = 0.3;
const RECENT_CORRECTIONS = 5;
const SETTLED_SHARE = 0.005;

/** Returns what a correction taught: the share of a fill's cells that changed with it, to a terrain that is firm. */
export function shareTaught(changed: readonly TerrainGuess[], cellCount: number): number {
  return changed.filter(({ certainty }) => certainty >= FIRM_CERTAINTY).length / Math.max(1, cellCount);
}

/** Whether the last few corrections together taught next to nothing. `taught` has the share of each, oldest first. */
export function hasSettled(taught: readonly number[]): boolean {
  const recent = taught.slice(-RECENT_CORRECTIONS);
  return recent.length === RECENT_CORRECTIONS && sumOf(recent) <= SETTLED_SHARE;
}
