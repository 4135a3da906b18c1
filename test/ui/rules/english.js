import { languagesOf } from "../../languages.js";
import { EARTH } from "../../service/fake-world";
import { getProperty } from "../../table/shared/objects.js";

const texts = languagesOf().en;

function need(text, name) {
  if (typeof text !== "string") throw new Error(`There is no text for ${name}.`);
  return text;
}

/** The module's own English. A key or a value that is missing throws. */
export const formatter = {
  t: (key, data = {}) =>
    need(getProperty(texts, key), key).replace(/\{(\w+)\}/g, (_, name) => need(data[name], `${key}: ${name}`)),
  lang: "en",
  unit: "miles",
  calendar: EARTH,
  date: String,
  list: (items) => new Intl.ListFormat("en", { style: "narrow" }).format(items),
};
