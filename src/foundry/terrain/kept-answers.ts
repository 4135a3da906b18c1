import type { Ledger } from "../../core/ledger/ledger";
import { CellGrid, isSameCell, type CellOffset, type GridLayout } from "../../core/map/cell-grid";
import { linkOnPicture, toPixel } from "../../core/map/frame";
import { keptAnswers, undoneAnswers, type KeptAnswer } from "../../core/terrain/kept-answers";
import type { PaintedAnswers } from "../../core/terrain/paint-entry";
import type { PaintLayer } from "../../core/terrain/paint-layers";
import type { Painting } from "../../core/terrain/paint-log";
import { hasOwnTerrain, paintedAt, type CellChange } from "../../core/terrain/painted-cells";
import { terrainFor } from "../../core/terrain/terrain-options";
import type { Ledgers } from "../../service/ledgers";
import type { WriterRole } from "../gm-tabs";
import { readGrid } from "../map/read-grid";
import { sceneOf } from "../map/read-scene";
import { onSettingChange } from "../settings";
import { retries } from "../tasks";
import { allKinds } from "./own-kinds";
import { onPaintKeysChange } from "./read-painting";
import { answerChanges, rewritePaint } from "./write-painting";

// Paints the terrain that an order keeps for a cell, and takes it back if the order is undone. Each is one write of one
// size, whatever the cell held, so it tells players nothing about where the party is.

/** What an order does to its cell, and what is noted about it. Null means that there is nothing to write. */
type Outcome = { layout: GridLayout; change: CellChange; note: PaintedAnswers[string] } | null;

function cellOf({ map, point }: KeptAnswer, layout: GridLayout): CellOffset {
  const grid = new CellGrid(layout);
  return grid.nearestOnPicture(grid.offsetAt(toPixel(linkOnPicture(map, layout.picture), point)));
}

function kept(answer: KeptAnswer, painting: Painting, layout: GridLayout, terrain: string): Outcome {
  if (Object.hasOwn(painting.answers, answer.id)) return null;
  const cell = cellOf(answer, layout);
  const before = paintedAt(painting.cells, cell);
  // Another GM may have painted the cell while the form was open.
  if (hasOwnTerrain(before)) return { layout, change: cell, note: false };
  return { layout, change: { ...cell, terrain }, note: before.terrain };
}

function undone(answer: KeptAnswer, { answers, layers }: Painting, present: GridLayout, terrain: string): Outcome {
  const before = answers[answer.id];
  if (before === undefined || before === false) return null;
  // The cell is that of the grid on which it was painted, even if the scene has been adjusted since.
  const terrainIn = ({ layout, changes }: PaintLayer): CellChange["terrain"] => {
    const cell = cellOf(answer, layout);
    return changes.find((change) => isSameCell(change, cell))?.terrain;
  };
  const layer = layers.findLast((each) => terrainIn(each) !== undefined);
  const layout = layer?.layout ?? present;
  const restored = layer && terrainIn(layer) === terrain && { terrain: before, isFilled: true };
  return { layout, change: { ...cellOf(answer, layout), ...restored }, note: false };
}

async function write(answer: KeptAnswer, outcomeOf: typeof kept): Promise<void> {
  const scene = sceneOf(answer.map);
  if (!scene) return;
  await rewritePaint(scene, (painting) => {
    const [grid, terrain] = [readGrid(scene), terrainFor(answer.option, allKinds())];
    const outcome = grid && terrain && !painting.problem && outcomeOf(answer, painting, grid.layout, terrain);
    if (!outcome) return [];
    const { layout, change, note } = outcome;
    return answerChanges(painting, { layout, changes: [change], answers: { [answer.id]: note } });
  });
}

function answersOnlyIn(ledger: Ledger | undefined, other: Ledger | undefined): KeptAnswer[] {
  const otherIds = new Set(other ? keptAnswers(other).map(({ id }) => id) : []);
  return ledger ? keptAnswers(ledger).filter(({ id }) => !otherIds.has(id)) : [];
}

interface Listeners {
  warn(error: unknown): void;
  /** Called for an order of this user's whose terrain no mark or kind means. It is painted once the GM adds a kind. */
  onUnpaintable(answer: KeptAnswer, ledger: Ledger): void;
}

export function paintKeptAnswers(ledgers: Ledgers, tabs: WriterRole, { warn, onUnpaintable }: Listeners): void {
  const run = (answer: KeptAnswer, outcomeOf: typeof kept): void => {
    if (tabs.isWriter()) void retries.run({ key: `answer/${answer.id}`, work: () => write(answer, outcomeOf), warn });
  };
  // This finishes what a reload has cut off, and paints the answers that format 2 kept unpainted. The latest answer for
  // a cell goes first, since the others then leave that cell alone.
  const paintAll = (): void => {
    const answers = ledgers.all().flatMap(keptAnswers);
    // Another copy of a journey may still have an order that one copy has undone.
    const keptIds = new Set(answers.map(({ id }) => id));
    for (const answer of ledgers.all().flatMap(undoneAnswers)) if (!keptIds.has(answer.id)) run(answer, undone);
    for (const answer of answers.reverse()) run(answer, kept);
  };
  ledgers.onChange((before, after) => {
    if (!after) return;
    for (const answer of answersOnlyIn(before, after)) run(answer, undone);
    for (const answer of answersOnlyIn(after, before).reverse()) {
      if (before && answer.by === game.user.id && !terrainFor(answer.option, allKinds())) onUnpaintable(answer, after);
      run(answer, kept);
    }
  });
  tabs.onWriterChange(paintAll);
  onPaintKeysChange(paintAll);
  onSettingChange(paintAll);
  paintAll();
}
