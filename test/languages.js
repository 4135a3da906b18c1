import { readFileSync } from "node:fs";
import { COMPASS_POINTS } from "../src/core/compass";
import { headingTyped, plainWord } from "../src/ui/text/typed-text";
import { getProperty, mergeObject } from "./table/shared/objects.js";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
/** From 0 to 200 in tenths, which is as finely as `counted` tells numbers apart. */
const SAMPLE_AMOUNTS = Array.from({ length: 2001 }, (_, index) => index / 10);

const load = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));

/** Returns the texts under `ASTRAY` for each language of a manifest. A later file overrides an earlier one. */
export function languagesOf(manifest = load("module.json"), readFile = load) {
  const languages = {};
  for (const { lang, path } of manifest.languages) mergeObject((languages[lang] ??= {}), readFile(path).ASTRAY);
  return languages;
}

/** Lists the texts as [key, text]. The text for a count is an object of its plural forms. */
export function entriesOf(texts, path = []) {
  const isForm = ([name, text]) => PLURAL_FORMS.includes(name) && typeof text === "string";
  const forms = Object.entries(texts).filter(isForm);
  const rest = Object.entries(texts)
    .filter((entry) => !isForm(entry))
    .flatMap(([name, text]) =>
      typeof text === "string" ? [[[...path, name].join("."), text]] : entriesOf(text, [...path, name]),
    );
  return forms.length > 0 ? [[path.join("."), Object.fromEntries(forms)], ...rest] : rest;
}

export const placeholdersOf = (text) => [...new Set(text.match(/\{[^}]*\}/g))].sort();

function placeholderFaults(key, text, expected, optional = []) {
  const present = placeholdersOf(text);
  return [
    ...expected.filter((name) => ![...present, ...optional].includes(name)).map((name) => `${key} lacks ${name}`),
    ...present.filter((name) => !expected.includes(name)).map((name) => `${key} has an unknown ${name}`),
  ];
}

function pluralFaults(key, forms, englishForms, rules) {
  const possible = rules.resolvedOptions().pluralCategories;
  return PLURAL_FORMS.flatMap((form) => {
    if (!possible.includes(form)) return form in forms ? [`${key}.${form} is not a form of this language`] : [];
    const amounts = SAMPLE_AMOUNTS.filter((amount) => rules.select(amount) === form);
    // In French, "many" is only for millions, and "other" stands in for it.
    if (!(form in forms)) return amounts.length > 0 || form === "other" ? [`${key}.${form} is missing`] : [];
    // English can write "A journey" for "one". Russian can't, since its "one" is also for 21. French "one" is also for
    // 0 and 1.5, so it can only where English does, which is for things that are counted from 1.
    const isCountedFromOne = englishForms.one?.includes("{amount}") === false;
    const isForOneNumber = amounts.filter((each) => !isCountedFromOne || (each > 0 && each % 1 === 0)).length === 1;
    const expected = placeholdersOf(`${englishForms.other ?? ""}{amount}`);
    return placeholderFaults(`${key}.${form}`, forms[form], expected, isForOneNumber ? ["{amount}"] : []);
  });
}

/** Returns a sentence for each way in which a language's texts do not fit the English ones or its own plural rules. */
export function faultsOf(lang, texts, englishTexts) {
  const [own, english] = [new Map(entriesOf(texts)), new Map(entriesOf(englishTexts))];
  const rules = new Intl.PluralRules(lang);
  const faults = [...english].flatMap(([key, original]) => {
    const text = own.get(key);
    if (!text) return [`${key} is missing`];
    if (typeof text !== typeof original)
      return [`${key} must ${typeof text === "string" ? "" : "not "}have plural forms`];
    if (typeof text === "string") return placeholderFaults(key, text, placeholdersOf(original));
    return pluralFaults(key, text, original, rules);
  });
  return [...faults, ...[...own.keys()].filter((key) => !english.has(key)).map((key) => `${key} is not in English`)];
}

/** A formatter for these texts. As in Foundry, English fills their gaps. */
export function formatterFor(lang, texts, english = languagesOf().en) {
  const textOf = (key) => getProperty(texts, key) ?? getProperty(english, key) ?? key;
  return { lang, unit: "miles", t: (key, data) => textOf(key).replace(/\{(\w+)\}/g, (_, name) => data[name]) };
}

/** Returns a sentence for each word that a GM could type, but that would be taken for something else. */
export function typingFaults(formatter) {
  const { t } = formatter;
  const listed = (key) => t(`Typed.${key}`).split(",");
  const names = [
    ...COMPASS_POINTS.flatMap((point) =>
      ["short", "long"].map((form) => [`Compass.${form}.${point}`, t(`Compass.${form}.${point}`), point]),
    ),
    ...[..."NESW"].flatMap((point) =>
      listed(`compass.${point}`).map((word) => [`Typed.compass.${point}`, word, point]),
    ),
  ];
  const misread = names
    .filter(([, name, point]) => headingTyped(formatter, name) !== point)
    .map(([key, name]) => `${key}: “${name.trim()}” is read as ${headingTyped(formatter, name)}`);

  // Hexes and squares may share a word, since a map has only one of them.
  const groups = [["miles"], ["km"], ["days"], ["hexes", "squares"], ["hours"], ["minutes"]];
  const plain = (key) => listed(key).map((word) => plainWord(formatter, word));
  const shared = groups.flatMap((group, index) =>
    group.flatMap((key) =>
      groups
        .slice(0, index)
        .flat()
        .filter((other) => plain(key).some((word) => plain(other).includes(word)))
        .map((other) => `Typed.${key} shares a word with Typed.${other}`),
    ),
  );
  return [...misread, ...shared, ...(/^\p{L}+$/u.test(t("DieLetter")) ? [] : ["DieLetter must be only letters"])];
}
