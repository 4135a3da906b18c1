import { sumOf } from "../arithmetic";
import { CellGrid, type GridLayout } from "../map/cell-grid";
import { fieldsOf, isRecord } from "../records";
import { Refusal, type RefusalCode } from "../refusal";
import {
  openEntry,
  sealEntry,
  type EntryContent,
  type EntryReader,
  type OpenedEntry,
  type PaintCipher,
  type PaintedAnswers,
  type PaintProblem,
} from "./paint-entry";
import { cellsOn, withStrokes, type PaintLayer, type StrokeChanges } from "./paint-layers";
import type { PaintedCells } from "./painted-cells";

// A scene's painted cells are stored as `{ version, entries }`. Foundry merges the keys of an update, so each stroke is
// an entry under a key of its own, and strokes that are sent at the same time are all kept. Now and then a write also
// adds a snapshot of all that the tab has received, and deletes the entries that it replaces.
//
// Every tab receives the writes in the same order, so a snapshot with more strokes includes all the strokes of one with
// fewer. The snapshot with the most strokes is used, and the remaining strokes are applied on top of it.

/** Version 1, of format 2, has the same shape. Its entries are not sealed. */
export const PAINT_VERSION = 2;

/** A write makes a snapshot once the strokes take this many characters. */
const SNAPSHOT_AFTER_CHARACTERS = 12_000;
/** Far beyond what painting can produce. They keep a damaged flag from hanging the tab. */
const MAX_ENTRIES = 1000;
const MAX_CHARACTERS = 20_000_000;
const MAX_UNPACKED_BYTES = 5_000_000;

/** The number of strokes that the tab had received when it wrote the entry, the kind of entry, and a random id. */
const KEY = /^(\d{1,12})-(snapshot|undo|paint)-\w{1,32}$/;

/** Of several problems, the GM is told the first. */
const REFUSALS: [PaintProblem, RefusalCode][] = [
  ["newer", "paintingNewer"],
  ["keyMissing", "paintingLocked"],
  ["damaged", "paintingDamaged"],
];

export interface Stroke extends StrokeChanges {
  key: string;
}

/** All that is painted on a scene, apart from how it is stored. */
export interface Paint {
  layers: readonly PaintLayer[];
  answers: PaintedAnswers;
}

export interface Painting extends Paint {
  /** On the scene's present grid. */
  cells: PaintedCells;
  /** Why some or all of the stored data can't be read. Nothing may be painted while there is a problem. */
  problem: PaintProblem | null;
  /** The strokes that are not yet in a snapshot, oldest first. */
  strokes: Stroke[];
  /** How many strokes there have ever been. */
  strokeCount: number;
  /** The keys of all the entries, sorted. They identify the painting, since what an entry holds never changes. */
  keys: string[];
  /** The size of all the entries but the snapshot that counts. */
  extraCharacters: number;
  /** How many cells the entries have room for, together. */
  room: number;
  /** The entries that are open or should be sealed again, by key. */
  toReseal: [key: string, resealed: () => string][];
}

export const NO_PAINTING: Painting = {
  layers: [],
  answers: {},
  cells: new Map(),
  problem: null,
  strokes: [],
  strokeCount: 0,
  keys: [],
  extraCharacters: 0,
  room: 0,
  toReseal: [],
};

interface PaintEntry extends OpenedEntry {
  key: string;
  count: number;
  kind: string;
  characters: number;
}

/** Of two strokes that were made at the same time, an undo comes first, so that it doesn't take back the other. */
function byAge(a: PaintEntry, b: PaintEntry): number {
  return a.count - b.count || Number(b.kind === "undo") - Number(a.kind === "undo") || (a.key < b.key ? -1 : 1);
}

function openEntries(texts: [key: string, text: string][], reader: EntryReader): PaintEntry[] {
  const allowance = { bytes: MAX_UNPACKED_BYTES };
  const entries = texts.map(([key, text]): PaintEntry => {
    const [, count = 0, kind] = KEY.exec(key) ?? [];
    const entry = { key, count: Number(count), characters: text.length, ...openEntry(key, text, reader, allowance) };
    return kind ? { ...entry, kind } : { ...entry, kind: "paint", content: "damaged" };
  });
  return entries.sort(byAge);
}

function contentOf(entry: PaintEntry | undefined): EntryContent {
  return typeof entry?.content === "object" ? entry.content : { layers: [], room: 0, answers: {} };
}

function layersOf(entry: PaintEntry | undefined): PaintLayer[] {
  return contentOf(entry).layers.flatMap(({ layout, changes }) => (layout ? [{ layout, changes }] : []));
}

/** Reads a scene's flag onto its present grid. Of one that has a problem, it returns the cells that can still be read. */
export function readPaintLog(flag: unknown, layout: GridLayout | null, reader: EntryReader): Painting {
  if (flag === undefined) return NO_PAINTING;
  const { version, entries: stored } = fieldsOf(flag);
  if (typeof version === "number" && version > PAINT_VERSION) return { ...NO_PAINTING, problem: "newer" };
  const unreadable: Painting = { ...NO_PAINTING, problem: "damaged" };
  if ((version !== 1 && version !== PAINT_VERSION) || !isRecord(stored)) return unreadable;
  const texts = Object.entries(stored).map(([key, text]): [string, string] => [key, String(text)]);
  if (texts.length > MAX_ENTRIES || sumOf(texts.map(([, text]) => text.length)) > MAX_CHARACTERS) return unreadable;

  const entries = openEntries(texts, reader);
  const snapshot = entries.findLast(({ kind }) => kind === "snapshot");
  const strokeEntries = entries.filter(({ kind }) => kind !== "snapshot");
  const used = snapshot ? [snapshot, ...strokeEntries] : strokeEntries;
  const strokes = strokeEntries.flatMap((entry) =>
    layersOf(entry).map((layer) => ({ ...layer, key: entry.key, isUndo: entry.kind === "undo" })),
  );
  const layers = withStrokes(layersOf(snapshot), strokes);
  return {
    layers,
    answers: Object.fromEntries(used.flatMap((entry) => Object.entries(contentOf(entry).answers))),
    cells: layout ? cellsOn(layers, layout) : new Map(),
    problem: REFUSALS.find(([problem]) => entries.some(({ content }) => content === problem))?.[0] ?? null,
    strokes,
    strokeCount: (snapshot?.count ?? 0) + strokeEntries.length,
    keys: Object.keys(stored).sort(),
    extraCharacters: sumOf(entries.map((entry) => (entry === snapshot ? 0 : entry.characters))),
    room: sumOf(used.map((entry) => contentOf(entry).room)),
    toReseal: entries.flatMap(({ key, resealed }): Painting["toReseal"] => (resealed ? [[key, resealed]] : [])),
  };
}

/** What one update of the scene does to the flag's entries. */
export interface LogUpdate {
  added: Record<string, string>;
  deleted: string[];
}

export function assertWritable(painting: Painting): void {
  const [, code] = REFUSALS.find(([problem]) => problem === painting.problem) ?? [];
  if (code) throw new Refusal(code);
}

export function updateForResealing({ toReseal }: Painting): LogUpdate {
  return { added: Object.fromEntries(toReseal.map(([key, resealed]) => [key, resealed()])), deleted: [] };
}

function sealSnapshot(cipher: PaintCipher, key: string, { layers, answers }: Paint, room: number): string {
  const grids = layers.map(({ layout }) => new CellGrid(layout));
  const cellCount = sumOf(grids.map(({ columns, rows }) => columns * rows));
  return sealEntry(cipher, key, { layers, answers, room: Math.min(room, cellCount) });
}

/** Returns the update that stores some paint in place of all the entries. `id` must be random. */
export function updateForReplacing(painting: Painting, paint: Paint, id: string, cipher: PaintCipher): LogUpdate {
  const key = `${painting.strokeCount + 1}-snapshot-${id}`;
  const room = sumOf(paint.layers.map(({ changes }) => changes.length));
  return { added: { [key]: sealSnapshot(cipher, key, paint, room) }, deleted: painting.keys };
}

/**
 * Returns the update that stores a stroke, and the stroke's key. `id` must be random, and the stroke may name each cell
 * only once.
 */
export function updateForStroke(
  painting: Painting,
  { layout, changes, isUndo, answers = {} }: StrokeChanges & { answers?: PaintedAnswers },
  id: string,
  cipher: PaintCipher,
): LogUpdate & { key: string } {
  assertWritable(painting);
  const { strokeCount, keys, extraCharacters, strokes, room } = painting;
  const key = `${strokeCount}-${isUndo ? "undo" : "paint"}-${id}`;
  const text = sealEntry(cipher, key, { layers: [{ layout, changes }], room: changes.length, answers });
  if (extraCharacters + text.length <= SNAPSHOT_AFTER_CHARACTERS || strokes.length === 0)
    return { key, added: { ...updateForResealing(painting).added, [key]: text }, deleted: [] };
  const snapshotKey = `${strokeCount}-snapshot-${id}`;
  const snapshot = sealSnapshot(cipher, snapshotKey, painting, room);
  return { key, added: { [key]: text, [snapshotKey]: snapshot }, deleted: keys };
}
