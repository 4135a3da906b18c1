import { getProperty, mergeObject } from "../../shared/objects.js";
import { withMissing } from "../missing.js";

export class Localization {
  lang = "en";
  translations = {};

  async initialize() {
    for (const { id, languages } of game.modules) {
      for (const { path } of languages.filter(({ lang }) => lang === this.lang)) {
        mergeObject(this.translations, await (await fetch(`modules/${id}/${path}`)).json());
      }
    }
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key, data) {
    if (data && game.release.generation >= 14) return this.format(key, data);
    return this.has(key) ? getProperty(this.translations, key) : key;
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
