import { cellKey, type CellOffset } from "../map/cell-grid";
import { Refusal } from "../refusal";
import { mapAsTask, partOf, type ProgressListener, type Task } from "../task";
import type { CellFeatures } from "./cell-features";
import { learnMetric, marginOf, trainClassifier, type Scored } from "./classifier";
import { areIdentical, lookAlike, weighInk } from "./separation";
import { spreadScores } from "./spread-scores";
import { distance, evenSample, spreadOf } from "./vectors";

/** A cell whose terrain the GM gave. */
export interface TerrainExample extends CellOffset {
  terrain: string;
}

export interface TerrainGuess extends TerrainExample {
  /** From 0 for a tie between two terrains to 1 for the twin of an example. It is not a probability. */
  certainty: number;
}

export interface TerrainGuesses {
  /** Every cell that is not an example, row by row. */
  guesses: TerrainGuess[];
  /**
   * The guesses to check, least certain first. One that looks like an earlier one comes later than it otherwise would.
   */
  unsure: TerrainGuess[];
}

type ScoredCell = CellFeatures & Scored;

const MAX_UNSURE = 200;
/** The unsure cells are chosen from this many of the least certain. */
const UNSURE_CANDIDATES = 1500;

/**
 * Lists the cells whose correction would teach the most. After each pick, the doubt about its look-alikes is lowered.
 */
function* pickUnsure(cells: ScoredCell[]): Task<ScoredCell[]> {
  // A sliver at the picture's edge is hard to tell, but correcting it teaches nothing.
  let candidates = cells
    .map((cell) => ({ cell, doubt: (1.001 - marginOf(cell.scores)) ** 2 * cell.visibleShare, novelty: 1 }))
    .sort((a, b) => b.doubt - a.doubt)
    .slice(0, UNSURE_CANDIDATES);
  const picks: ScoredCell[] = [];
  while (picks.length < MAX_UNSURE && candidates.length > 0) {
    const pick = candidates.reduce((best, next) =>
      next.doubt * next.novelty > best.doubt * best.novelty ? next : best,
    );
    picks.push(pick.cell);
    candidates = candidates.filter((other) => other !== pick);
    for (const other of candidates) {
      const gap = distance(other.cell.vector, pick.cell.vector, other.cell.nearest);
      if (gap < other.cell.nearest) other.novelty = Math.min(other.novelty, gap / other.cell.nearest);
    }
    yield;
  }
  return picks;
}

/**
 * Gives every other cell the terrain that it looks most like. The order of the examples does not matter, and those that
 * are not on the picture are ignored.
 */
export function* guessTerrain(
  features: CellFeatures[],
  examples: readonly TerrainExample[],
  onProgress?: ProgressListener,
): Task<TerrainGuesses> {
  const given = new Map(examples.map((example) => [cellKey(example), example.terrain]));
  const exampleCells: (CellFeatures & TerrainExample)[] = [];
  const others: CellFeatures[] = [];
  yield* mapAsTask(features, (cell) => {
    const terrain = given.get(cellKey(cell));
    if (terrain === undefined) others.push(cell);
    else exampleCells.push({ ...cell, terrain });
  });
  if (exampleCells.length === 0) throw new Refusal("noTerrainExamples");
  if (areIdentical(features) || lookAlike(exampleCells)) throw new Refusal("examplesLookAlike");

  const kinds = [...new Set(exampleCells.map(({ terrain }) => terrain))];

  const vectorOf = weighInk(exampleCells);
  const unscaled = yield* mapAsTask(exampleCells, (cell) => ({ vector: vectorOf(cell), terrain: cell.terrain }));
  const transform = yield* learnMetric(unscaled);
  const labelled = yield* mapAsTask(unscaled, ({ vector, terrain }) => ({ vector: transform(vector), terrain }));
  const typicalGap = Math.SQRT2 * spreadOf(evenSample(features, 200).map((cell) => transform(vectorOf(cell))));
  const classify = yield* trainClassifier(labelled, kinds, Math.max(typicalGap, 1e-3));
  const score = (cell: CellFeatures): ScoredCell => ({ ...cell, ...classify(transform(vectorOf(cell))) });
  const scored = yield* mapAsTask(others, score, partOf(onProgress, 0, 0.2));
  const fixed = yield* mapAsTask(labelled, ({ vector, terrain }) => ({
    vector,
    scores: new Float64Array(kinds.map((kind) => Number(kind === terrain))),
    nearest: 0,
  }));
  const blended = yield* spreadScores(scored, fixed, partOf(onProgress, 0.2, 0.9));
  const unsure = yield* pickUnsure(blended);

  const guessOf = ({ column, row, scores }: ScoredCell): TerrainGuess => {
    const terrain = kinds[scores.indexOf(Math.max(...scores))] ?? "";
    return { column, row, terrain, certainty: marginOf(scores) };
  };
  const guesses = yield* mapAsTask(blended, guessOf, partOf(onProgress, 0.9, 1));
  onProgress?.(1);
  return { guesses, unsure: unsure.map(guessOf) };
}
