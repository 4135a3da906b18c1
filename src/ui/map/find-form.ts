import { readFindMarks } from "../../core/map/find-marks";
import { keySourceOf } from "../../foundry/map/cell-flags";
import { cellScaleOf } from "../../foundry/map/cell-scale";
import { onlyPageOf, sourcesHolding } from "../../foundry/map/journal-keys";
import { flagAt } from "../../foundry/read-flags";
import type { Session } from "../session";
import { templateRenderer } from "../templates";
import { sightLabel } from "./checked-input";
import { FindFields, type MarkedDocument } from "./find-fields";

// Adds the fields that say how a site is found to Foundry's windows for a map note and a journal page.

interface FindContext {
  uid: string;
  isPage: boolean;
  sightLabel: string;
}

/** What is needed of Foundry's window. */
interface Sheet<Edited> {
  document: Edited;
  options: { form?: { submitOnChange?: boolean } };
}

const renderFields = templateRenderer<FindContext>("find-marks");
/** By the element of the window, which is a new one each time that the window is opened. */
const fieldsByWindow = new WeakMap<HTMLElement, FindFields>();

// A page's window is not rendered while its text has unsaved changes, so its fields follow the page themselves.
Hooks.on("updateJournalEntryPage", (_page, changes) => {
  if (!("flags" in changes)) return;
  for (const { element } of foundry.applications.instances.values()) fieldsByWindow.get(element)?.showStored();
});

async function addFields(session: Session, marked: MarkedDocument, element: HTMLElement): Promise<void> {
  const formatter = session.formatter();
  const html = await renderFields({
    uid: `astray-${foundry.utils.randomID()}`,
    isPage: marked.document.documentName === "JournalEntryPage",
    sightLabel: sightLabel(formatter),
  });
  const fields = fieldsByWindow.get(element) ?? createFields(session, marked, element, html);
  fields.showStored();
  if (element.contains(fields.element)) return;
  // A note's window has a body, which can scroll. In a page's, the fields go between the parts, where the render that
  // follows each change leaves them and their focus alone.
  const [body, footer] = ["body", "footer"].map((part) => element.querySelector(`[data-application-part="${part}"]`));
  if (body) body.append(fields.element);
  else if (footer) footer.before(fields.element);
  else element.querySelector(".window-content")?.append(fields.element);
}

function createFields(session: Session, marked: MarkedDocument, element: HTMLElement, html: string): FindFields {
  const holder = Object.assign(document.createElement("div"), { className: "astray-find standard-form" });
  holder.innerHTML = html;
  const fields = new FindFields(session.formatter(), marked, holder);
  fieldsByWindow.set(element, fields);
  element.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches("[name=entryId], [name=pageId]")) fields.draw();
  });
  return fields;
}

export async function addToNote(session: Session, sheet: Sheet<NoteDocument>, element: HTMLElement): Promise<void> {
  const note = sheet.document;
  const chosen = (name: "entryId" | "pageId"): string =>
    element.querySelector<HTMLSelectElement>(`[name=${name}]`)?.value ?? note[name] ?? "";
  const marked: MarkedDocument = {
    document: note,
    openedPage() {
      const entry = game.journal.get(chosen("entryId"));
      return entry?.pages.get(chosen("pageId")) ?? onlyPageOf(entry);
    },
    scale: () => cellScaleOf(note.parent, session.ledgers),
    savesOnChange: sheet.options.form?.submitOnChange === true,
  };
  await addFields(session, marked, element);
}

/** Returns the scenes that have a page in their key, or a note that opens it. The scene in view comes first. */
function scenesOfPage(page: JournalEntryPage): Scene[] {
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

/** Most pages have nothing to do with a map. Unless it is marked, such a page's window is left as it is. */
export async function addToPage(session: Session, sheet: Sheet<JournalEntryPage>, element: HTMLElement): Promise<void> {
  const page = sheet.document;
  const { marks, unreadable } = readFindMarks(flagAt(page, "astray"));
  const isMarked = marks.find !== undefined || unreadable.length > 0;
  if (!isMarked && !fieldsByWindow.has(element) && scenesOfPage(page).length === 0) return;
  const marked: MarkedDocument = {
    document: page,
    openedPage: () => undefined,
    scale: () =>
      scenesOfPage(page)
        .map((scene) => cellScaleOf(scene, session.ledgers))
        .find(Boolean) ?? null,
    savesOnChange: sheet.options.form?.submitOnChange === true,
  };
  await addFields(session, marked, element);
}
