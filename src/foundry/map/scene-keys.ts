import { digest } from "../../core/dice";
import { isSameCell, type CellGrid, type CellOffset } from "../../core/map/cell-grid";
import type { CellKey, KeyDocument } from "../../core/map/journey-cells";
import { leadingLabel } from "../../core/map/label-text";
import type { Numbering } from "../../core/map/numbering";
import { shortened } from "../../core/map/place-name";
import { keyJournalIdOf } from "./cell-flags";
import { toPicturePixel } from "./read-scene";

// Reads which of a scene's cells are keyed: by a map note in the cell, or by a page of the scene's journal.

interface SceneKeys {
  keyOf(cell: CellOffset): CellKey | undefined;
  digest: string;
}

interface FoundKey extends KeyDocument {
  cell: CellOffset;
  fullName: string;
  isVisible: boolean;
}

/** By grid, which is read anew whenever the scene's layout, numbering or journal changes. */
let cache = new WeakMap<CellGrid, SceneKeys>();
/** The ids of the scenes and journal entries that the cached keys were read from. */
const sources = new Set<string | null>();

const idOf = ({ column, row }: CellOffset): string => `${column}/${row}`;

/** A note with no journal entry is shown to everyone. Any other needs Limited permission for its page or entry. */
function isVisibleToPlayers({ page, entry }: NoteDocument): boolean {
  const linked = page ?? entry;
  return !linked || game.users.players.some((user) => linked.testUserPermission(user, "LIMITED"));
}

function notesOf(scene: Scene, grid: CellGrid, numbering: Numbering): FoundKey[] {
  return scene.notes.contents.flatMap((note) => {
    const cell = grid.cellAt(toPicturePixel(scene, note));
    if (!cell) return [];
    sources.add(note.entryId);
    const { uuid, label: fullName } = note;
    const labelled = leadingLabel(grid, numbering, fullName);
    const name = (labelled && isSameCell(labelled.cell, cell) && labelled.rest) || fullName;
    const opens = (note.page ?? note.entry)?.uuid ?? null;
    return [{ cell, uuid, name, fullName, opens, isVisible: isVisibleToPlayers(note) }];
  });
}

/** Returns the pages of a journal entry whose names start with the label of a cell. */
export function keyedPages(journalId: string | null, grid: CellGrid, numbering: Numbering): FoundKey[] {
  const pages = game.journal.get(journalId ?? "")?.pages.contents ?? [];
  return pages.flatMap(({ uuid, name: fullName }) => {
    const labelled = leadingLabel(grid, numbering, fullName);
    if (!labelled) return [];
    return [{ cell: labelled.cell, uuid, name: labelled.rest || fullName, fullName, opens: uuid, isVisible: false }];
  });
}

function readKeys(scene: Scene, grid: CellGrid, numbering: Numbering): SceneKeys {
  const journalId = keyJournalIdOf(scene);
  sources.add(scene.id).add(journalId);
  // A cell is named after a note that players can see, if it has one, because the GM may read that name out to them.
  const found = [...notesOf(scene, grid, numbering), ...keyedPages(journalId, grid, numbering)].sort(
    (a, b) => Number(b.isVisible) - Number(a.isVisible),
  );
  const keys = new Map<string, CellKey>();
  for (const { cell, fullName, isVisible, ...document } of found) {
    const key = keys.get(idOf(cell)) ?? { name: shortened(fullName), isVisible, documents: [] };
    key.documents.push(document);
    keys.set(idOf(cell), key);
  }
  // Every GM tab must come to the same digest, in whatever order it holds the notes.
  const summary = [...keys].map(([id, { name, isVisible }]) => `${id}/${isVisible}/${name}`).sort();
  return { keyOf: (cell) => keys.get(idOf(cell)), digest: digest(summary.join()) };
}

/** Returns a scene's keys. They are read when first asked for, and again after `watchKeys` has heard of a change. */
export function sceneKeys(scene: Scene, grid: CellGrid, numbering: Numbering): SceneKeys {
  const keys = cache.get(grid) ?? readKeys(scene, grid, numbering);
  cache.set(grid, keys);
  return keys;
}

/** Calls back when keys that were read may have changed. Many notes that change together cause one call. */
export function watchKeys(changed: () => void): void {
  const forget = (): void => {
    if (sources.size === 0) return;
    cache = new WeakMap();
    sources.clear();
    queueMicrotask(changed);
  };
  const forgetFrom = (source: { id: string | null } | null): void => {
    if (source && sources.has(source.id)) forget();
  };
  // A page is saved again and again while the GM writes in it, and its text does not matter here.
  const matters = (changes: object): boolean => Object.keys(changes).some((key) => /(name|ownership|pages)$/.test(key));

  for (const hook of ["createNote", "updateNote", "deleteNote"] as const)
    Hooks.on(hook, (note: NoteDocument) => forgetFrom(note.parent));
  for (const hook of ["createJournalEntry", "deleteJournalEntry"] as const)
    Hooks.on(hook, (entry: JournalEntry) => forgetFrom(entry));
  for (const hook of ["createJournalEntryPage", "deleteJournalEntryPage"] as const)
    Hooks.on(hook, (page: JournalEntryPage) => forgetFrom(page.parent));
  Hooks.on("updateJournalEntry", (entry, changes) => forgetFrom(matters(changes) ? entry : null));
  Hooks.on("updateJournalEntryPage", (page, changes) => forgetFrom(matters(changes) ? page.parent : null));
  for (const hook of ["createUser", "deleteUser"] as const) Hooks.on(hook, forget);
  Hooks.on("updateUser", (_user, changes) => {
    if ("role" in changes) forget();
  });
}
