import { isSameCell, type CellGrid } from "../../core/map/cell-grid";
import { combineKeys, type CellKeys, type FoundKey } from "../../core/map/cell-keys";
import type { FindMarks } from "../../core/map/find-marks";
import { readTitle } from "../../core/map/key-titles";
import { landmarkPlace, type Landmark } from "../../core/map/landmark-source";
import type { Numbering } from "../../core/map/numbering";
import { keySourceOf } from "./cell-flags";
import { findMarksOf, journalsOf, onlyPageOf, readJournalKeys, sourcesHolding } from "./journal-keys";
import { toPicturePixel } from "./picture";

// Reads which of a scene's cells are keyed: by a map note in the cell, or by a title in the scene's journal or folder.

/** By grid, which is read anew whenever the scene's layout, numbering or key changes. */
let cache = new WeakMap<CellGrid, CellKeys>();
/** The ids of the scenes and journal entries, and the uuids of the folders, that the cached keys were read from. */
const sources = new Set<string | null>();
/** The headings of each page that the cached keys were read from. */
let headingsRead = new WeakMap<JournalEntryPage, string>();

const headingsOf = ({ toc }: JournalEntryPage): string =>
  JSON.stringify(Object.values(toc).map(({ level, text, slug, order }) => [level, text, slug, order]));

/** A note with no journal entry is shown to everyone. Any other needs Limited permission for its page or entry. */
function isVisibleToPlayers({ page, entry }: NoteDocument): boolean {
  const linked = page ?? entry;
  return !linked || game.users.players.some((user) => linked.testUserPermission(user, "LIMITED"));
}

/** What a note does not say itself, it takes from the page that it opens. */
function marksOfNote(note: NoteDocument): FindMarks {
  sources.add(note.entryId);
  const [own, opened] = [findMarksOf(note), findMarksOf(note.page ?? onlyPageOf(note.entry))];
  return {
    find: own.find ?? opened.find,
    sightMiles: own.sightMiles ?? opened.sightMiles,
    landmarkQuality: own.landmarkQuality ?? opened.landmarkQuality,
  };
}

function notesOf(scene: Scene, grid: CellGrid, numbering: Numbering): FoundKey[] {
  return scene.notes.contents.flatMap((note) => {
    const pixel = toPicturePixel(scene, note);
    const cell = grid.cellAt(pixel);
    if (!cell) return [];
    const { uuid, label: fullName } = note;
    const labelled = readTitle(grid, numbering, fullName);
    const name = (labelled?.cells.some((each) => isSameCell(each, cell)) && labelled.name) || fullName;
    const opens = (note.page ?? note.entry)?.uuid ?? null;
    return [
      { cell, uuid, name, fullName, opens, isVisible: isVisibleToPlayers(note), marks: marksOfNote(note), pixel },
    ];
  });
}

function readKeys(scene: Scene, grid: CellGrid, numbering: Numbering): CellKeys {
  const source = keySourceOf(scene);
  sources.add(scene.id).add(source);
  for (const journal of journalsOf(source)) {
    sources.add(journal.id);
    for (const page of journal.pages) headingsRead.set(page, headingsOf(page));
  }
  const titles = readJournalKeys(source, grid, numbering).keys;
  return combineKeys([...notesOf(scene, grid, numbering), ...titles], grid);
}

/** Returns a scene's keys. They are read when first asked for, and again after `watchKeys` has heard of a change. */
export function sceneKeys(scene: Scene, grid: CellGrid, numbering: Numbering): CellKeys {
  const keys = cache.get(grid) ?? readKeys(scene, grid, numbering);
  cache.set(grid, keys);
  return keys;
}

/** Returns the landmarks of a scene with no grid, where only notes can mark them. */
export function gridlessLandmarks(scene: Scene): Landmark[] {
  sources.add(scene.id);
  return scene.notes.contents.flatMap((note) => {
    const marks = marksOfNote(note);
    if (marks.find !== "landmark") return [];
    return { place: landmarkPlace(note.uuid, note.label, marks), spots: [{ pixel: toPicturePixel(scene, note) }] };
  });
}

/** Calls back when keys that were read may have changed. Many notes that change together cause one call. */
export function watchKeys(changed: () => void): void {
  const forget = (): void => {
    if (sources.size === 0) return;
    cache = new WeakMap();
    headingsRead = new WeakMap();
    sources.clear();
    queueMicrotask(changed);
  };
  const forgetFrom = (source: { id: string | null } | null): void => {
    if (source && sources.has(source.id)) forget();
  };
  const forgetJournal = (entry: JournalEntry): void => {
    if (sourcesHolding(entry).some((id) => sources.has(id))) forget();
  };
  const matters = (changes: object): boolean =>
    Object.keys(changes).some((key) => /(name|ownership|pages|folder|sort|flags)$/.test(key));
  // A page is saved again and again while the GM writes in it, and only the headings of its text matter here.
  const hasNewHeadings = (page: JournalEntryPage): boolean =>
    headingsRead.has(page) && headingsRead.get(page) !== headingsOf(page);

  for (const hook of ["createNote", "updateNote", "deleteNote"] as const)
    Hooks.on(hook, (note: NoteDocument) => forgetFrom(note.parent));
  for (const hook of ["createJournalEntry", "deleteJournalEntry"] as const) Hooks.on(hook, forgetJournal);
  for (const hook of ["createJournalEntryPage", "deleteJournalEntryPage"] as const)
    Hooks.on(hook, (page: JournalEntryPage) => forgetFrom(page.parent));
  Hooks.on("updateJournalEntry", (entry, changes) => {
    if (matters(changes)) forgetJournal(entry);
  });
  Hooks.on("updateJournalEntryPage", (page, changes) => {
    if (matters(changes) || hasNewHeadings(page)) forgetFrom(page.parent);
  });
  // A folder that comes, moves or goes takes its journals with it.
  for (const hook of ["createFolder", "updateFolder", "deleteFolder"] as const)
    Hooks.on(hook, ({ type }: Folder) => {
      if (type === "JournalEntry") forget();
    });
  for (const hook of ["createUser", "deleteUser"] as const) Hooks.on(hook, forget);
  Hooks.on("updateUser", (_user, changes) => {
    if ("role" in changes) forget();
  });
}
