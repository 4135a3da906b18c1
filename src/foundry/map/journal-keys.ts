import type { CellGrid } from "../../core/map/cell-grid";
import type { FoundKey } from "../../core/map/cell-keys";
import { readFindMarks, type FindMarks } from "../../core/map/find-marks";
import { findKeys, type Title } from "../../core/map/key-outline";
import type { Numbering } from "../../core/map/numbering";
import { flagAt } from "../read-flags";

// Reads the titles of a scene's key from Foundry's journals: the names of entries and pages, and the pages' headings.

type LinkedTitle = Title & Pick<FoundKey, "uuid" | "opens" | "marks">;

export function findMarksOf(document: { flags: object } | undefined): FindMarks {
  return readFindMarks(document && flagAt(document, "astray")).marks;
}

/** An entry has no marks of its own. If it has just one page, that page's count for it. */
export function onlyPageOf(entry: JournalEntry | undefined): JournalEntryPage | undefined {
  return entry?.pages.size === 1 ? entry.pages.contents[0] : undefined;
}

/** Returns the sources of a key that hold a journal entry: its own id, and the uuid of each folder above it. */
export function sourcesHolding({ id, folder }: JournalEntry): (string | null)[] {
  return [id, ...(folder ? [folder, ...folder.ancestors] : []).map(({ uuid }) => uuid)];
}

export function journalsOf(source: string | null): JournalEntry[] {
  return game.journal.filter((entry) => sourcesHolding(entry).includes(source));
}

/** Sorts alike in every GM's tab, since a cell is named after its first key. */
function inOrder<Item extends { sort: number; name: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.sort - b.sort || Number(a.name > b.name) - Number(a.name < b.name));
}

function titlesOfPage(page: JournalEntryPage): LinkedTitle[] {
  const [{ uuid, name, toc }, marks] = [page, findMarksOf(page)];
  const headings = Object.values(toc).sort((a, b) => a.order - b.order);
  return [
    { text: name, depth: 1, isHeading: false, uuid, opens: uuid, marks },
    ...headings.map(({ text, level, slug }) => ({
      text,
      depth: 1 + level,
      isHeading: true,
      uuid,
      opens: `${uuid}#${slug}`,
      marks,
    })),
  ];
}

/** Returns the keys in a journal or a folder, and the titles whose numbers were taken to be something else than labels. */
export function readJournalKeys(
  source: string | null,
  grid: CellGrid,
  numbering: Numbering,
): { keys: FoundKey[]; passedOver: string[] } {
  const titles = inOrder(journalsOf(source)).flatMap((entry) => {
    const { id, uuid, name, pages } = entry;
    const own = { text: name, depth: 0, isHeading: false, uuid, opens: uuid, marks: findMarksOf(onlyPageOf(entry)) };
    // The name of the one journal that holds the whole key is about no cell.
    return [...(id === source ? [] : [own]), ...inOrder(pages.contents).flatMap(titlesOfPage)];
  });
  const { keys, passedOver } = findKeys(grid, numbering, titles);
  return {
    keys: keys.map(({ cell, name, title: { text, uuid, opens, marks } }) => ({
      marks,
      cell,
      uuid,
      opens,
      name: name || text,
      fullName: text,
      isVisible: false,
    })),
    passedOver: passedOver.map(({ text }) => text),
  };
}
