import { ApplicationV2 } from "./application.js";

/** Shows the name and the plain text of one page of a journal entry: the one that `pageId` names, or else the first. */
export class JournalSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["sheet", "journal-sheet"], position: { width: 360 } };

  constructor({ document, ...options }) {
    super({ id: `JournalEntrySheet-${document.uuid.replaceAll(".", "-")}`, ...options });
    this.document = document;
  }

  get title() {
    return this.document.name;
  }

  async _renderHTML(context, { pageId }) {
    const { pages } = this.document;
    const page = pages.get(pageId) ?? pages.contents[0];
    const { body } = new DOMParser().parseFromString(page?.text.content ?? "", "text/html");
    return [
      Object.assign(document.createElement("h2"), { textContent: page?.name ?? "" }),
      Object.assign(document.createElement("p"), { textContent: body.textContent }),
    ];
  }

  _replaceHTML(elements, content) {
    content.replaceChildren(...elements);
  }
}
