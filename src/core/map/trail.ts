import type { Point } from "../geometry";
import { partyAt } from "../journey/leg";
import type { Side } from "../journey/party";
import type { Entry } from "../ledger/ledger";
import { pixelsBetween, type Pixel } from "./frame";

// Turns a journey's record into lines that can be drawn.

/** A trail shows at most about two months of marching. A longer one would be too small to read, and slower to draw. */
export const MAX_TRAIL_ENTRIES = 600;
/** Two points that are closer than this differ only by rounding. */
const SAME_PIXELS = 1e-3;

/** Converts a point to a pixel. `entry` gives the map's scale and north as they were at that time. */
export type Projection = (point: Point, entry: Entry) => Pixel;

export interface TrailSegment {
  entry: Entry;
  from: Pixel;
  to: Pixel;
}

/** Returns a segment for the walk from each entry to the next, and from the last entry to the clock's time. */
export function segmentsOf(entries: Entry[], now: number, side: Side, project: Projection): TrailSegment[] {
  return entries.map((entry, index) => ({
    entry,
    from: project(entry.party[side], entry),
    to: project(partyAt(entry, entries[index + 1]?.time ?? now)[side], entry),
  }));
}

/** Joins segments into lines that have a point only at each turn. A jump in position begins a new line. */
export function linesOf(segments: TrailSegment[]): Pixel[][] {
  const lines: Pixel[][] = [];
  for (const { from, to } of segments) {
    const line = lines.at(-1) ?? [];
    const [before, last] = [line.at(-2), line.at(-1)];
    if (pixelsBetween(from, to) < SAME_PIXELS) continue;
    if (!before || !last || pixelsBetween(last, from) >= SAME_PIXELS) lines.push([from, to]);
    else {
      const detour = pixelsBetween(before, last) + pixelsBetween(last, to) - pixelsBetween(before, to);
      const isStraightOn = detour < SAME_PIXELS ** 2;
      if (isStraightOn) line.pop();
      line.push(to);
    }
  }
  return lines;
}
