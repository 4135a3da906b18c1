import { notProvided } from "../missing.js";
import { listenToForm } from "./application-events.js";
import { loadTemplates, renderTemplate } from "./templates.js";

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #configs = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#configs = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#configs);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#configs[id]).filter(Boolean);
      await loadTemplates(parts.flatMap(({ template, templates }) => [template, ...(templates ?? [])]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#configs[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = parsePart(this, id, part, html);
      }
      return rendered;
    }

    /** A part that isn't in the window yet goes at the end, wherever it is in `PARTS`. */
    _replaceHTML(result, content, options) {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Only focus and scrolling survive a render: not the caret, what was typed, or an open `<details>`. */
    _preSyncPartState(id, element, prior, state) {
      const focused = prior.querySelector(":focus");
      // Not escaped (core issue 11119), so an id with a dot is lost or throws.
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;

      state.scrollPositions = (this.#configs[id].scrollable ?? []).flatMap((selector) => {
        const [before, after] = [prior, element].map((root) => (selector ? root.querySelector(selector) : root));
        return before && after ? [[after, before.scrollTop, before.scrollLeft]] : [];
      });
    }

    _syncPartState(id, element, prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [scroller, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(scroller, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(id, element) {
      for (const [selector, config] of Object.entries(this.#configs[id].forms ?? {})) {
        listenToForm(this, element.matches(selector) ? element : element.querySelector(selector), config);
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

function parsePart(app, id, part, html) {
  if (part.root) notProvided("A template part with `root`");
  const { children } = Object.assign(document.createElement("div"), { innerHTML: html });
  if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
  const [element] = children;
  element.dataset.applicationPart = id;
  element.classList.add(...(part.classes ?? []));
  if (part.id) element.id = `${app.id}-${part.id}`;
  return element;
}
