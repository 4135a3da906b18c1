import { isOnCourse } from "../journey/navigation";
import { milesFromEdge } from "./edges";
import { pixelAlong, pixelsBetween, type Pixel } from "./frame";
import type { TrailSegment } from "./trail";

// Counts how often parties have walked a path, to show whether it has become a familiar route.

const MAX_SAMPLES = 24;

/**
 * Returns points spaced along a path. They keep clear of its ends, because a party may stop short of an end, or turn
 * round there so that two walks look like one.
 */
function samplesOf(path: Pixel[], nearPixels: number): Pixel[] {
  const sides = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
  const length = sides.reduce((sum, { from, to }) => sum + pixelsBetween(from, to), 0);
  const gap = Math.max(nearPixels, length / MAX_SAMPLES);
  const margin = Math.min(4 * nearPixels, length / 2);
  const samples: Pixel[] = [];
  let [walked, next] = [0, margin];
  for (const { from, to } of sides) {
    const sideLength = pixelsBetween(from, to);
    for (; sideLength > 0 && next <= Math.min(walked + sideLength, length - margin); next += gap) {
      samples.push(pixelAlong(from, to, (next - walked) / sideLength));
    }
    walked += sideLength;
  }
  return samples;
}

/** Counts the separate times that a party on course came within `nearPixels` of a point. */
function countPasses(segments: TrailSegment[], point: Pixel, nearPixels: number): number {
  const asPoint = ({ x, y }: Pixel): { east: number; north: number } => ({ east: x, north: y });
  let [count, wasNear] = [0, false];
  for (const { entry, from, to } of segments) {
    if (!entry.party.leg) continue;
    const isNear = isOnCourse(entry.party) && milesFromEdge([asPoint(from), asPoint(to)], asPoint(point)) <= nearPixels;
    if (isNear && !wasNear) count++;
    wasNear = isNear && pixelsBetween(to, point) <= nearPixels;
  }
  return count;
}

/**
 * Returns how often the whole of a path has been walked on course, in either direction, to within `nearPixels`. Each
 * journey's walks are counted separately and then added up.
 */
export function timesWalked(journeys: TrailSegment[][], path: Pixel[], nearPixels: number): number {
  let fewest: number | undefined;
  for (const point of samplesOf(path, nearPixels)) {
    const count = journeys.reduce((sum, segments) => sum + countPasses(segments, point, nearPixels), 0);
    if (count === 0) return 0;
    fewest = Math.min(fewest ?? count, count);
  }
  return fewest ?? 0;
}
