import { DocumentSheet } from "./document-sheet.js";

const template = (name, classes) => ({ template: `table/templates/page-${name}.hbs`, classes });

/** Edits a journal page, and saves at every change without asking whether the form is valid. Its editor is a textarea. */
export class JournalEntryPageSheet extends DocumentSheet {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry-page"],
    mode: "edit",
    window: { resizable: true, icon: "fa-solid fa-feather" },
    position: { width: 600, height: 680 },
    form: { submitOnChange: true },
  };

  get title() {
    return this.document.name;
  }

  get isView() {
    return this.options.mode === "view";
  }

  _configureRenderParts() {
    if (this.isView) return { content: template("view") };
    return {
      header: template("header"),
      content: template("edit"),
      footer: template("footer", ["journal-footer", "flexrow"]),
    };
  }

  /** A sheet whose editor has unsaved changes is not drawn again. */
  _canRender() {
    const editor = this.element?.querySelector("textarea");
    return !editor || editor.value === editor.defaultValue || editor.value === this.document.text.content;
  }
}
