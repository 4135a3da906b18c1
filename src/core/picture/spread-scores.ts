import { mapAsTask, type ProgressListener, type Task } from "../task";
import { marginOf, type Scored } from "./classifier";
import { addScaled, distance, evenSample, type Vector } from "./vectors";

// Lets cells that look alike agree with each other. Grass that shades from brown to green is then all plains, even if
// every example is brown and the green end looks more like the swamp.

/** Cells are compared with only this many others, so the work grows in step with the map. */
const MAX_ANCHORS = 700;
const MAX_EXAMPLE_ANCHORS = 200;
const LOOK_ALIKES = 8;
const ROUNDS = 20;
/** A cell this many times further away than the nearest example is no look-alike. This protects a rare terrain. */
const MAX_GAP = 1.2;

/** Returns the indexes of the anchors that look most like a cell. */
function lookAlikesOf(cell: Scored, anchors: Scored[]): number[] {
  const nearest: { index: number; gap: number }[] = [];
  let limit = MAX_GAP * cell.nearest;
  anchors.forEach((anchor, index) => {
    const gap = distance(cell.vector, anchor.vector, limit);
    if (gap >= limit || anchor === cell) return;
    nearest.push({ index, gap });
    nearest.sort((a, b) => a.gap - b.gap).splice(LOOK_ALIKES);
    limit = nearest[LOOK_ALIKES - 1]?.gap ?? limit;
  });
  return nearest.map(({ index }) => index);
}

/** Mixes a cell's own scores with the mean of its look-alikes'. The surer the cell is, the more it keeps of its own. */
function blend(own: Vector, lookAlikes: number[], anchorScores: Vector[]): Vector {
  if (lookAlikes.length === 0) return own;
  const kept = marginOf(own) ** 2;
  const result = addScaled(new Float64Array(own.length), own, kept);
  for (const index of lookAlikes) addScaled(result, anchorScores[index] ?? own, (1 - kept) / lookAlikes.length);
  return result;
}

/** Returns the cells with new scores. The examples' scores are fixed, and spread to the others. */
export function* spreadScores<Cell extends Scored>(
  cells: Cell[],
  examples: Scored[],
  onProgress: ProgressListener,
): Task<Cell[]> {
  const anchors = [...evenSample(examples, MAX_EXAMPLE_ANCHORS), ...evenSample(cells, MAX_ANCHORS)];
  const links = new Map<Scored, number[]>();
  yield* mapAsTask(cells, (cell) => links.set(cell, lookAlikesOf(cell, anchors)), onProgress);
  let scores = anchors.map((anchor) => anchor.scores);
  const blended = (cell: Scored): Vector => blend(cell.scores, links.get(cell) ?? [], scores);
  for (let round = 0; round < ROUNDS; round++) scores = yield* mapAsTask(anchors, blended);
  return yield* mapAsTask(cells, (cell) => ({ ...cell, scores: blended(cell) }));
}
