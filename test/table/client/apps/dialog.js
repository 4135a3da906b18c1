import { mergeObject } from "../../shared/objects.js";
import { cleanHTML, escapeHTML } from "../helpers/utils.js";
import { withMissing } from "../missing.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    for (const action of Object.keys(options.buttons)) {
      options.actions[action] = (event, button) => this._onSubmit(button, event);
    }

    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("config.content must be a string, or a <div> element with no attributes");
    }
    // An element is passed on as markup, so its listeners are lost.
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    return options;
  }

  async _renderHTML() {
    const form = Object.assign(document.createElement("form"), { className: "dialog-form standard-form" });
    form.innerHTML = `
      ${this.options.content ? `<div class="dialog-content standard-form">${this.options.content}</div>` : ""}
      <footer class="form-footer">${this._renderButtons()}</footer>`;
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  /** The default button, or else the first, has the focus. Enter in a field presses the first that submits. */
  _renderButtons() {
    const buttons = Object.values(this.options.buttons);
    const focused = buttons.find((button) => button.default) ?? buttons[0];
    const html = ({ action, label, icon, type = "submit", class: classes = "", disabled }) => `
      <button type="${type}" data-action="${action}" class="${classes}" ${disabled ? "disabled" : ""}
        ${action === focused.action ? "autofocus" : ""}>
        ${icon ? `<i class="${icon}" inert></i>` : ""}<span>${escapeHTML(game.i18n.localize(label))}</span>
      </button>`;
    return buttons.map(html).join("");
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    if (this.options.modal) this.element.showModal();
    else this.element.show();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  /** A callback that returns nothing gives the button's action. The fields' constraints are not checked. */
  async _onSubmit(button, event) {
    event.preventDefault();
    const { action } = button.dataset;
    const result = (await this.options.buttons[action]?.callback?.(event, button, this)) ?? action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result);
      });
      dialog.render({ force: true });
    });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...config } = {}) {
    const both = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [...both, ...buttons] }));
  }

  static prompt({ ok = {}, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [confirm, ...buttons] }));
  }

  static input({ ok, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}

withMissing("DialogV2", DialogV2, "query");
