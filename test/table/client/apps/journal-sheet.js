import { headingsIn } from "../helpers/headings.js";
import { ApplicationV2 } from "./application.js";

function editButton({ id }) {
  const button = document.createElement("button");
  Object.assign(button, {
    type: "button",
    className: "edit-page icon fa-solid fa-pen-to-square",
    ariaLabel: "Edit Page",
  });
  Object.assign(button.dataset, { action: "editPage", pageId: id });
  return button;
}

/**
 * Shows one page of a journal entry: the one that `pageId` names, or else the first. It scrolls to the heading whose
 * slug is `anchor`. The text is not enriched.
 */
export class JournalSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["sheet", "journal-sheet"],
    position: { width: 360 },
    actions: { editPage: JournalSheet.#editPage },
  };

  constructor({ document, ...options }) {
    super({ id: `JournalEntrySheet-${document.uuid.replaceAll(".", "-")}`, ...options });
    this.document = document;
  }

  get title() {
    return this.document.name;
  }

  #page(pageId) {
    return this.document.pages.get(pageId) ?? this.document.pages.contents[0];
  }

  async _renderHTML(context, { pageId }) {
    const page = this.#page(pageId);
    const text = Object.assign(document.createElement("article"), { innerHTML: page?.text.content ?? "" });
    text.style.cssText = "max-height: 400px; overflow-y: auto";
    const title = Object.assign(document.createElement("h2"), { textContent: page?.name ?? "" });
    return page?.isOwner && !page.pack ? [editButton(page), title, text] : [title, text];
  }

  static #editPage(event, { dataset }) {
    this.document.pages.get(dataset.pageId).sheet.render({ force: true });
  }

  _replaceHTML(elements, content) {
    content.replaceChildren(...elements);
  }

  async _onRender(context, { pageId, anchor }) {
    const heading = this.#page(pageId)?.toc[anchor];
    if (heading) headingsIn(this.element.querySelector("article"))[heading.order].scrollIntoView();
  }
}
