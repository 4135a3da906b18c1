import { DOCUMENT_OWNERSHIP_LEVELS, ownershipLevel } from "../../shared/ownership.js";
import { JournalSheet } from "../apps/journal-sheet.js";
import { NoteConfig } from "../apps/note-config.js";
import { JournalEntryPageSheet } from "../apps/page-sheet.js";
import { readHeadings } from "../helpers/headings.js";
import { Collection } from "./collection.js";
import { linkFolder } from "./folder.js";
import { WorldDocument } from "./world-document.js";

export class Journal extends Collection {
  get folders() {
    return new Collection(game.folders.filter(({ type }) => type === "JournalEntry").map((each) => [each.id, each]));
  }
}

export class JournalEntry extends WorldDocument {
  static documentName = "JournalEntry";

  #sheet;

  static get collection() {
    return game.journal;
  }

  reset() {
    super.reset();
    linkFolder(this);
  }

  get sheet() {
    return (this.#sheet ??= new JournalSheet({ document: this }));
  }
}

export class JournalEntryPage extends WorldDocument {
  static documentName = "JournalEntryPage";

  #sheet;

  get sheet() {
    return (this.#sheet ??= new JournalEntryPageSheet({ document: this }));
  }

  /** The page's headings by their slugs. It is kept until the page is updated. */
  get toc() {
    return (this._toc ??= readHeadings(new DOMParser().parseFromString(this.text.content, "text/html").body));
  }

  reset() {
    super.reset();
    this._toc = null;
  }

  /** By default a page inherits the permissions of its entry. */
  testUserPermission(user, level) {
    const inherits = ownershipLevel(user, this._source) === DOCUMENT_OWNERSHIP_LEVELS.INHERIT;
    return inherits ? this.parent.testUserPermission(user, level) : super.testUserPermission(user, level);
  }
}

export class NoteDocument extends WorldDocument {
  static documentName = "Note";

  #sheet;

  get sheet() {
    return (this.#sheet ??= new NoteConfig({ document: this }));
  }

  get entry() {
    return game.journal.get(this.entryId);
  }

  get page() {
    return this.entry?.pages.get(this.pageId);
  }

  get label() {
    return this.text || this.page?.name || this.entry?.name || "Unknown";
  }
}
