import type { Moment } from "../core/journey/engine";
import type { Party } from "../core/journey/party";
import type { Ledger } from "../core/ledger/ledger";
import { foundSitesOf } from "../core/ledger/party-memory";
import { keyIdOf, type KeyDocument } from "../core/map/journey-cells";
import { Refusal } from "../core/refusal";
import { documentTypeOf } from "../core/roll-tables/links";
import { findDocument } from "../foundry/roll-tables/find-document";
import { warn } from "./errors";
import type { JourneyView, Session } from "./session";
import type { Formatter } from "./text/formatter";

// Links to the map notes and journal pages that are about a cell, and to the documents in an encounter.

export interface KeyLink {
  name: string;
  /** The journal entry, page or heading to open, as in `KeyDocument`. A note that has none is shown as plain text. */
  opens: string | null;
  /** Set for a hidden site that the party has not found. */
  isHidden?: boolean;
}

/**
 * Returns the links for some of a cell's documents, as a journey's party knew them at some time. A note that leads to a
 * page which is a key itself gets one link for both.
 */
export function keyLinks(documents: readonly KeyDocument[], { record }: Ledger, time: number): KeyLink[] {
  const isUnfound = (site: KeyDocument): boolean => (foundSitesOf(record)?.get(keyIdOf(site)) ?? Infinity) > time;
  return documents
    .filter(({ opens }, index) => !opens || documents.findIndex((other) => other.opens === opens) === index)
    .map((site) => ({
      name: site.name,
      opens: site.opens,
      ...(site.isHidden && isUnfound(site) && { isHidden: true }),
    }));
}

/** Returns the notes and pages that are about the cell that the party is really in. */
export function documentsHere({ cells }: Formatter, party: Party): KeyDocument[] {
  const cell = cells?.cellAt(party.actual);
  return (cell && cells?.scene.keyOf(cell)?.documents) || [];
}

/** Returns the links for the cell that the party is really in at a moment. */
export function keyLinksHere({ formatter, ledger }: JourneyView, { party, time }: Moment): KeyLink[] {
  return keyLinks(documentsHere(formatter, party), ledger, time);
}

function sheetOf(document: unknown): { render: (...values: unknown[]) => unknown } | null {
  const sheet: unknown = document && Reflect.get(Object(document), "sheet");
  const render: unknown = sheet && Reflect.get(Object(sheet), "render");
  return typeof render === "function" ? { render: render.bind(sheet) } : null;
}

/** Opens a document's sheet. Unlike Foundry's own links, one to a macro or a playlist doesn't run or play it. */
async function openLink(link: string): Promise<void> {
  const [, uuid = "", anchor] = /^([^#]*)(?:#(.*))?$/s.exec(link) ?? [];
  // A page is shown in its journal's sheet. Its own sheet is the editor.
  const [sheetUuid = "", pageId] = uuid.split(".JournalEntryPage.");
  const sheet = sheetOf(await findDocument(sheetUuid));
  if (!sheet) throw new Refusal(uuid.startsWith("JournalEntry.") ? "noSuchKey" : "noSuchDocument");
  // This form of the call suits both generations of sheet, though the types know it only for one.
  await sheet.render(true, documentTypeOf(sheetUuid) === "JournalEntry" ? { pageId, anchor } : {});
}

/**
 * Makes the links inside an element open their documents, including links that are drawn later. One that is marked
 * `draggable` carries what Foundry's own links do, so that an actor can be dropped on the map.
 */
export function listenToKeyLinks(session: Session, element: HTMLElement): void {
  const linkOf = (target: EventTarget | null): string | undefined =>
    [...element.querySelectorAll<HTMLElement>(".astray-key")].find((each) => each === target)?.dataset.uuid;
  element.addEventListener("click", ({ target }) => {
    const link = linkOf(target);
    if (link) openLink(link).catch((error: unknown) => warn(session, error));
  });
  element.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const uuid = linkOf(target)?.replace(/#.*/s, "");
    if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: documentTypeOf(uuid), uuid }));
  });
}
