import { readFindMarks } from "../../core/map/find-marks";
import { flagAt } from "../read-flags";
import { found, type Finding } from "./finding";

function isUnreadable(document: NoteDocument | JournalEntryPage): boolean {
  return readFindMarks(flagAt(document, "astray")).unreadable.length > 0;
}

/** Looks for map notes and journal pages whose marks can't be read, as a macro or an import may leave them. */
export function tryMarks(): Finding {
  const documents = [
    ...game.scenes.contents.flatMap(({ name, notes }) =>
      notes.filter(isUnreadable).map(({ label }) => ({ kind: "note" as const, name: label, parent: name })),
    ),
    ...game.journal.contents.flatMap(({ name, pages }) =>
      pages.filter(isUnreadable).map((page) => ({ kind: "page" as const, name: page.name, parent: name })),
    ),
  ];
  if (documents.length === 0) return found("passed", "marks.readable");
  return { ...found("warning", "marks.unreadable", { count: documents.length }), documents };
}
