import { cellKey } from "../../core/map/cell-grid";
import type { Numbering } from "../../core/map/numbering";
import { isSameData } from "../../core/records";
import { Refusal } from "../../core/refusal";
import { assertWritable, PAINT_VERSION, updateForStroke, type LogUpdate } from "../../core/terrain/paint-log";
import {
  listCells,
  MAX_PAINTED_CELLS,
  mergeChanges,
  withChanges,
  type CellChange,
} from "../../core/terrain/painted-cells";
import { reverseOf, UndoStack } from "../../core/terrain/undo-stack";
import { createQueue } from "../../service/queue";
import { numberingOf } from "../map/cell-flags";
import { flagAt } from "../read-flags";
import { retries } from "../retries";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { PAINT_FLAG, PAINT_KEY, readPainting } from "./read-painting";

const undoStacks = new WeakMap<Scene, UndoStack>();
/** Each write is worked out from the cells as the write before it left them. */
const enqueue = createQueue();

/** Call once. It makes this tab's undo leave alone the cells that other GMs have painted since. */
export function watchOtherPainters(): void {
  Hooks.on("updateScene", (scene) => undoStacks.get(scene)?.allowFor(readPainting(scene).strokes));
}

function updatePaintFlags(scene: Scene, changes: FlagChange[]): Promise<void> {
  return updateFlags(scene, changes, { diff: true, vetoCode: "paintNotSaved" });
}

/** The scene's numbering goes in the same write, unless it is undefined. */
async function saveLogUpdate(
  scene: Scene,
  { added, deleted }: LogUpdate,
  onFailure: () => void,
  numbering?: Numbering | null,
): Promise<void> {
  const entries = `${PAINT_FLAG}.entries`;
  const renumbering: FlagChange[] = numbering === undefined ? [] : [["astray.numbering", numbering]];
  try {
    await updatePaintFlags(scene, [
      ...renumbering,
      [`${PAINT_FLAG}.version`, PAINT_VERSION],
      ...Object.entries(added).map(([key, text]): FlagChange => [`${entries}.${key}`, text]),
      ...deleted.map((key) => deletion(entries, key)),
    ]);
  } catch (error) {
    onFailure();
    throw error;
  }
}

function hasNumbering(scene: Scene, numbering: Numbering): boolean {
  return isSameData(numberingOf(scene), numbering);
}

interface PaintOptions {
  /** A numbering to store with the cells, which their undo takes back too. */
  numbering?: Numbering;
  /** Whether the undo of this tab's last stroke takes this one back too. */
  joinsLast?: boolean;
}

/**
 * Saves a list of changes with one write, which one undo takes back. Returns how many cells it changed. If nothing
 * would change, nothing is written.
 */
export function savePaint(
  scene: Scene,
  changes: readonly CellChange[],
  { joinsLast, numbering: after }: PaintOptions = {},
): Promise<number> {
  return enqueue(async () => {
    const painting = readPainting(scene);
    assertWritable(painting);
    const merged = mergeChanges(painting.cells, changes);
    const reverse = reverseOf(painting.cells, merged);
    const numbering = after && !hasNumbering(scene, after) ? { before: numberingOf(scene), after } : undefined;
    if (reverse.length === 0 && !numbering) return 0;
    if (withChanges(painting.cells, merged).size > Math.max(MAX_PAINTED_CELLS, painting.cells.size))
      throw new Refusal("tooManyCells", { max: MAX_PAINTED_CELLS });
    const undoStack = undoStacks.get(scene) ?? new UndoStack(painting.strokes);
    undoStacks.set(scene, undoStack);
    const update = updateForStroke(painting, "paint", merged, foundry.utils.randomID(8));
    await saveLogUpdate(
      scene,
      update,
      undoStack.push(update.key, { changes: reverse, numbering }, joinsLast),
      numbering?.after,
    );
    return reverse.length;
  });
}

export function canUndoPaint(scene: Scene): boolean {
  return undoStacks.get(scene)?.next() !== undefined;
}

/** Takes back this tab's latest stroke on a scene, except where another has painted since. Returns how many cells. */
export function undoPaint(scene: Scene): Promise<number> {
  return enqueue(async () => {
    const undoStack = undoStacks.get(scene);
    const { changes, numbering } = undoStack?.next() ?? {};
    if (!undoStack || !changes) throw new Refusal("noStrokeToUndo");
    const update = updateForStroke(readPainting(scene), "undo", changes, foundry.utils.randomID(8));
    // A numbering that a GM has changed since is kept.
    const restored = numbering && hasNumbering(scene, numbering.after) ? numbering.before : undefined;
    await saveLogUpdate(scene, update, undoStack.pop(update.key), restored);
    return changes.length;
  });
}

/** Stores the cells that a repair has rescued, apart from any that a GM has painted since. */
function restoreCells(scene: Scene, cells: CellChange[]): Promise<void> {
  return enqueue(async () => {
    const painting = readPainting(scene);
    const painted = new Set(listCells(painting.cells).map(cellKey));
    const missing = cells.filter((cell) => !painted.has(cellKey(cell)));
    if (missing.length === 0) return;
    await saveLogUpdate(scene, updateForStroke(painting, "paint", missing, foundry.utils.randomID(8)), () => undefined);
  });
}

/** Replaces a damaged flag with the cells that can still be read. Its old content is kept, as text, in another flag. */
export async function repairPainting(scene: Scene, warn: (error: unknown) => void): Promise<void> {
  const rescued = await enqueue(async () => {
    const { problem, cells } = readPainting(scene);
    if (problem !== "damaged") return [];
    await updatePaintFlags(scene, [
      [`${PAINT_FLAG}Damaged`, JSON.stringify(flagAt(scene, PAINT_FLAG))],
      deletion("astray", PAINT_KEY),
    ]);
    undoStacks.delete(scene);
    return listCells(cells);
  });
  if (rescued.length > 0)
    await retries.run({ key: `repair/${scene.id}`, work: () => restoreCells(scene, rescued), warn });
}
