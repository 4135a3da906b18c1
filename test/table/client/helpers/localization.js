import { getProperty, mergeObject } from "../../shared/objects.js";
import { withMissing } from "../missing.js";

export class Localization {
  lang = "en";
  translations = {};
  /** The English texts, for a game in another language. */
  #fallback = {};

  async initialize() {
    const chosen = this.lang;
    for (const { id, languages } of game.modules) {
      for (const { lang, path } of languages.filter(({ lang }) => lang === chosen || lang === "en")) {
        const texts = await (await fetch(`modules/${id}/${path}`)).json();
        mergeObject(lang === chosen ? this.translations : this.#fallback, texts);
      }
    }
  }

  has(key, fallback = true) {
    const sources = fallback ? [this.translations, this.#fallback] : [this.translations];
    return sources.some((texts) => typeof getProperty(texts, key) === "string");
  }

  localize(key, data) {
    if (data && game.release.generation >= 14) return this.format(key, data);
    if (!this.has(key)) return key;
    return getProperty(this.has(key, false) ? this.translations : this.#fallback, key);
  }

  /** Nothing is escaped, and a value that wasn't given reads "undefined". */
  format(key, data = {}) {
    return this.localize(key).replace(/\{([^}]+)\}/g, (placeholder, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

withMissing("game.i18n", Localization.prototype, "defaultModule setLanguage sortObjects");
