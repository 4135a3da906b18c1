import { expandObject } from "../../shared/objects.js";
import { ApplicationV2 } from "./application.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";

/** A form that edits one document, and is drawn again when that changes. Any named field in it is saved. */
export class DocumentSheet extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], form: { handler: DocumentSheet.#save } };

  #hooks = [];

  constructor({ document, ...options }) {
    super({ id: `${new.target.name}-${document.uuid.replaceAll(".", "-")}`, ...options });
    this.document = document;
  }

  get isEditable() {
    return this.document.isOwner && !this.document.pack;
  }

  async _prepareContext() {
    return { document: this.document, source: this.document._source, rootId: this.id };
  }

  async _onFirstRender() {
    const follow = (action, react) => {
      const hook = action + this.document.documentName;
      return [hook, Hooks.on(hook, (document) => void (document === this.document && react()))];
    };
    this.#hooks = [follow("update", () => this.render()), follow("delete", () => this.close())];
  }

  _onClose() {
    for (const hook of this.#hooks) Hooks.off(...hook);
  }

  static async #save(event, form, formData) {
    await this.document.update(this._processFormData(event, form, formData));
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }
}
