import { isRecord } from "../records";
import { Refusal } from "../refusal";
import { decodeChanges, encodeChanges } from "./change-codec";
import { applyChanges, listCells, type CellChange, type PaintedCell, type PaintedCells } from "./painted-cells";

// A scene's painted cells are stored as `{ version, entries }`. Foundry merges the keys of an update, so each stroke is
// an entry under a key of its own, and strokes that are sent at the same time are all kept. Now and then a write also
// adds a snapshot of all that the tab has received, and deletes the entries that it replaces.
//
// Every tab receives the writes in the same order, so a snapshot with more strokes includes all the strokes of one with
// fewer. The snapshot with the most strokes is used, and the remaining strokes are applied on top of it.

export const PAINT_VERSION = 1;

/** A write makes a snapshot once the strokes take this many characters. */
const SNAPSHOT_AFTER_CHARACTERS = 4000;
/** Far beyond what painting can produce. They keep a damaged flag from hanging the tab. */
const MAX_ENTRIES = 1000;
const MAX_CHARACTERS = 2_000_000;
const MAX_UNPACKED_BYTES = 5_000_000;

/** The number of strokes that the tab had received when it wrote the entry, the kind of entry, and a random id. */
const KEY = /^(\d{1,12})-(snapshot|undo|paint)-\w{1,32}$/;

export interface Stroke {
  key: string;
  changes: CellChange[];
}

export interface Painting {
  cells: PaintedCells;
  /** Why some or all of the stored data can't be read. Nothing may be written while there is a problem. */
  problem: "damaged" | "newer" | null;
  /** The strokes that are not yet in a snapshot, oldest first. */
  strokes: Stroke[];
  /** How many strokes there have ever been. */
  strokeCount: number;
  /** The keys of all the entries, sorted. They identify the painting, since an entry never changes. */
  keys: string[];
  /** The size of all the entries but the snapshot that counts. */
  extraCharacters: number;
}

const EMPTY: Painting = { cells: new Map(), problem: null, strokes: [], strokeCount: 0, keys: [], extraCharacters: 0 };

interface PaintEntry {
  key: string;
  count: number;
  kind: string;
  text: string;
}

function parseEntry([key, text]: [string, unknown]): PaintEntry[] {
  const [, count, kind] = KEY.exec(key) ?? [];
  return kind && typeof text === "string" ? [{ key, count: Number(count), kind, text }] : [];
}

/** Of two strokes that were made at the same time, an undo comes first, so that it doesn't take back the other. */
function byAge(a: PaintEntry, b: PaintEntry): number {
  return a.count - b.count || Number(b.kind === "undo") - Number(a.kind === "undo") || (a.key < b.key ? -1 : 1);
}

function sizeOf(entries: PaintEntry[]): number {
  return entries.reduce((sum, { key, text }) => sum + key.length + text.length, 0);
}

/** Reads a scene's flag. Of a damaged one, it returns the cells that can still be read. */
export function readPaintLog(flag: unknown): Painting {
  if (flag === undefined) return EMPTY;
  const { version, entries: stored } = isRecord(flag) ? flag : {};
  if (typeof version === "number" && version > PAINT_VERSION) return { ...EMPTY, problem: "newer" };
  if (version !== PAINT_VERSION || !isRecord(stored)) return { ...EMPTY, problem: "damaged" };
  const keys = Object.keys(stored).sort();
  const entries = Object.entries(stored).flatMap(parseEntry).sort(byAge);
  if (keys.length > MAX_ENTRIES || sizeOf(entries) > MAX_CHARACTERS) return { ...EMPTY, problem: "damaged" };

  const snapshot = entries.findLast(({ kind }) => kind === "snapshot");
  const strokeEntries = entries.filter(({ kind }) => kind !== "snapshot");
  const [cells, allowance] = [new Map<number, PaintedCell>(), { bytes: MAX_UNPACKED_BYTES }];
  const strokes: Stroke[] = [];
  let isDamaged = entries.length < keys.length;
  for (const entry of snapshot ? [snapshot, ...strokeEntries] : strokeEntries) {
    const changes = decodeChanges(entry.text, allowance);
    isDamaged ||= !changes;
    applyChanges(cells, changes ?? [], entry.kind === "undo");
    if (changes && entry !== snapshot) strokes.push({ key: entry.key, changes });
  }
  return {
    cells,
    problem: isDamaged ? "damaged" : null,
    strokes,
    strokeCount: (snapshot?.count ?? 0) + strokeEntries.length,
    keys,
    extraCharacters: sizeOf(entries.filter((entry) => entry !== snapshot)),
  };
}

/** What one update of the scene does to the flag's entries. `key` is that of the stroke. */
export interface LogUpdate {
  key: string;
  added: Record<string, string>;
  deleted: string[];
}

export function assertWritable({ problem }: Painting): void {
  if (problem) throw new Refusal(problem === "newer" ? "paintingNewer" : "paintingDamaged");
}

/** Returns the update that stores a stroke. `id` must be random, and `changes` may name each cell only once. */
export function updateForStroke(
  painting: Painting,
  kind: "paint" | "undo",
  changes: readonly CellChange[],
  id: string,
): LogUpdate {
  assertWritable(painting);
  const { cells, strokeCount, keys, extraCharacters } = painting;
  const key = `${strokeCount}-${kind}-${id}`;
  const text = encodeChanges(changes);
  // A large stroke packs into a short text if it is all of one terrain, but it is still slow to read.
  const cellCount = painting.strokes.reduce((count, stroke) => count + stroke.changes.length, 0);
  const isSnapshotDue = extraCharacters + text.length > SNAPSHOT_AFTER_CHARACTERS || cellCount > 2 * cells.size + 1000;
  if (!isSnapshotDue || painting.strokes.length === 0) return { key, added: { [key]: text }, deleted: [] };
  const snapshot = encodeChanges(listCells(cells));
  return { key, added: { [key]: text, [`${strokeCount}-snapshot-${id}`]: snapshot }, deleted: keys };
}
