import { DocumentSheet } from "./document-sheet.js";

const optionsOf = (documents = [], chosen) => [
  new Option(),
  ...documents.map(({ id, name }) => new Option(name, id, false, id === chosen)),
];

/** Has only a note's label, and the journal and the page that it opens. */
export class NoteConfig extends DocumentSheet {
  static DEFAULT_OPTIONS = {
    classes: ["note-config"],
    window: { contentClasses: ["standard-form"], icon: "fa-solid fa-bookmark" },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  static PARTS = {
    body: { template: "table/templates/note-body.hbs" },
    footer: { template: "table/templates/note-footer.hbs" },
  };

  get title() {
    return `Note: ${this.document.label}`;
  }

  async _onRender() {
    this.form.elements.entryId.replaceChildren(...optionsOf(game.journal.contents, this.document.entryId));
    this.#listPages();
  }

  _onChangeForm(config, event) {
    super._onChangeForm(config, event);
    if (event.target.name === "entryId") this.#listPages();
  }

  #listPages() {
    const { entryId, pageId } = this.form.elements;
    pageId.replaceChildren(...optionsOf(game.journal.get(entryId.value)?.pages.contents, this.document.pageId));
  }

  _processFormData(...submission) {
    const data = super._processFormData(...submission);
    return { ...data, entryId: data.entryId || null, pageId: data.pageId || null };
  }
}
