import { keySourceOf } from "./cell-flags";
import { onlyPageOf, sourcesHolding } from "./journal-keys";

/** Returns the scenes that have a page in their key, or a note that opens it. The scene in view comes first. */
export function scenesOfPage(page: JournalEntryPage): Scene[] {
  if (!page.parent || page.pack) return [];
  const sources = sourcesHolding(page.parent);
  return game.scenes
    .filter(
      (scene) =>
        sources.includes(keySourceOf(scene)) ||
        scene.notes.some((note) => (note.page ?? onlyPageOf(note.entry)) === page),
    )
    .sort((a, b) => Number(b.isView) - Number(a.isView));
}
