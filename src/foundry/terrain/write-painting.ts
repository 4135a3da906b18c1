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
import { connection, OWN_UPDATE } from "../connection";
import { numberingOf } from "../map/cell-flags";
import { withTimeout } from "../tasks";
import { PAINT_FLAG, paintFlagOf, readPainting } from "./read-painting";

/** Foundry 14's marker for a key that an update deletes. It does not exist on 13. */
declare const _del: unknown;

const FLAG_PATH = `flags.astray.${PAINT_FLAG}`;

const undoStacks = new WeakMap<Scene, UndoStack>();
let lastWrite: Promise<unknown> = Promise.resolve();

/** Call once. It keeps other GMs' strokes from being taken back by this tab's undo. */
export function watchOtherPainters(): void {
  Hooks.on("updateScene", (scene) => undoStacks.get(scene)?.allowFor(readPainting(scene).strokes));
}

/** Runs this tab's writes one after another, so that each is made from what the one before has left. */
function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(write);
  lastWrite = result.catch(() => undefined);
  return result;
}

function deletionOf(parent: string, key: string): [path: string, value: unknown] {
  return game.release.generation >= 14 ? [`${parent}.${key}`, _del] : [`${parent}.-=${key}`, null];
}

async function updateScene(scene: Scene, changes: [path: string, value: unknown][]): Promise<void> {
  const options = { ...OWN_UPDATE, render: false };
  const update = (): Promise<unknown> => scene.update(foundry.utils.expandObject(Object.fromEntries(changes)), options);
  // Foundry answers with nothing if another module's hook has vetoed the update.
  if (!(await connection.guard(() => withTimeout(update())))) throw new Refusal("paintNotSaved");
}

/** The scene's numbering goes in the same write, unless it is undefined. */
async function send(
  scene: Scene,
  { added, deleted }: LogUpdate,
  onFailure: () => void,
  numbering?: Numbering | null,
): Promise<void> {
  const entries = `${FLAG_PATH}.entries`;
  const renumbering: [string, unknown][] = numbering === undefined ? [] : [["flags.astray.numbering", numbering]];
  try {
    await updateScene(scene, [
      ...renumbering,
      [`${FLAG_PATH}.version`, PAINT_VERSION],
      ...Object.entries(added).map(([key, text]): [string, string] => [`${entries}.${key}`, text]),
      ...deleted.map((key) => deletionOf(entries, key)),
    ]);
  } catch (error) {
    onFailure();
    throw error;
  }
}

function hasNumbering(scene: Scene, numbering: Numbering): boolean {
  return isSameData(numberingOf(scene), numbering);
}

export interface PaintOptions {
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
  return inTurn(async () => {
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
    await send(scene, update, undoStack.push(update.key, { changes: reverse, numbering }, joinsLast), numbering?.after);
    return reverse.length;
  });
}

export function canUndoPaint(scene: Scene): boolean {
  return undoStacks.get(scene)?.next() !== undefined;
}

/** Takes back this tab's latest stroke on a scene, except where another has painted since. Returns how many cells. */
export function undoPaint(scene: Scene): Promise<number> {
  return inTurn(async () => {
    const undoStack = undoStacks.get(scene);
    const { changes, numbering } = undoStack?.next() ?? {};
    if (!undoStack || !changes) throw new Refusal("noStrokeToUndo");
    const update = updateForStroke(readPainting(scene), "undo", changes, foundry.utils.randomID(8));
    // A numbering that a GM has changed since is kept.
    const restored = numbering && hasNumbering(scene, numbering.after) ? numbering.before : undefined;
    await send(scene, update, undoStack.pop(update.key), restored);
    return changes.length;
  });
}

/** Replaces a damaged flag with the cells that can still be read. Its old content is kept, as text, in another flag. */
export function repairPainting(scene: Scene): Promise<void> {
  return inTurn(async () => {
    const { problem, cells } = readPainting(scene);
    if (problem !== "damaged") return;
    await updateScene(scene, [
      [`${FLAG_PATH}Damaged`, JSON.stringify(paintFlagOf(scene))],
      deletionOf("flags.astray", PAINT_FLAG),
    ]);
    undoStacks.delete(scene);
    if (cells.size === 0) return;
    const update = updateForStroke(readPainting(scene), "paint", listCells(cells), foundry.utils.randomID(8));
    await send(scene, update, () => undefined);
  });
}
