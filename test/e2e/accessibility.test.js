import axe from "axe-core";
import { expect, test } from "vitest";
import { entriesOf, languagesOf } from "../languages.js";
import { shot } from "./harness.js";
import { layoutFaults, tabFaults, wordsIn } from "./inspections.js";
import { speakPseudo } from "./pseudo-language.js";
import { joinForTour, takeTour } from "./tour.js";

const SLOW = { timeout: 600_000 };
const { en: english, ...translations } = languagesOf();

/** With ASTRAY_SHOTS=1, every stop is saved in test/e2e/shots/, under the name of its theme or language. */
const picture = (part, name) => process.env.ASTRAY_SHOTS && shot(part, name);

/** The faults that `inspect` finds at any stop. */
async function faultsOnTour(gm, inspect) {
  const faults = [];
  await takeTour(gm, async (name, part) => {
    faults.push(...(await inspect(name, part)).map((fault) => `${name}: ${fault}`));
  });
  return faults;
}

/** The window's frame is Foundry's, and is left out. `rules` turns some of axe's off. */
async function axeFaults(root, { theme, rules = {} }) {
  for (const themed of document.querySelectorAll(".theme-light, .theme-dark"))
    themed.className = themed.className.replace(/theme-(light|dark)/, `theme-${theme}`);
  const part = root.querySelector(".window-content") ?? root;
  // By default axe fetches every style sheet again on each run, for one experimental rule that is off.
  const { violations } = await window.axe.run(part, {
    rules,
    resultTypes: ["violations"],
    preload: { assets: ["media"] },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}: ${id}: ${html}`));
}

/** The token's name, dice as they are typed, the labels of cells, a sheet's columns, and the words of an error that the server gave. */
const NOT_OURS = /^Party\b|\d*[dď]+\d+\b|\b\d{4}\b|[AB] \P{L}+(Hex|Terrain)\b|Error: .*/gu;

/** Returns a check for words that a language's file doesn't have, which must have been written in the source. */
function foreignWordsFor(lang, texts) {
  const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const written = entriesOf(texts).flatMap(([, text]) => (typeof text === "string" ? text : Object.values(text)));
  // Spanish has a second "and", for use before an "i".
  const lists = ["2", "i"].map((last) => new Intl.ListFormat(lang).format(["1", last]));
  const known = new Set(wordsOf([...written, ...lists].join(" ").replace(/\{\w+\}/g, " ")));
  // What the tour types has accents on every letter.
  const isForeign = (word) => /^[a-z]+$/.test(word) && !known.has(word);
  return (shown) =>
    shown
      .filter(({ text }) => wordsOf(text.replace(NOT_OURS, "")).some(isForeign))
      .map(({ text, source }) => `is not from the language's file: ${source} “${text}”`);
}

/** A page in a language, with axe ready. */
const joinIn = (lang) => joinForTour((page) => page.addInitScript(axe.source), lang);

test("in en: all fits, axe finds nothing in either theme, and Tab reaches every control", SLOW, async () => {
  const foreignWords = foreignWordsFor("en", english);
  const faults = await faultsOnTour(await joinIn("en"), async (name, part) => {
    const found = [...(await part.evaluate(layoutFaults)), ...foreignWords(await part.evaluate(wordsIn))];
    for (const theme of ["light", "dark"]) {
      found.push(...(await part.evaluate(axeFaults, { theme })));
      await picture(part, `${theme}/${name}`);
    }
    return [...found, ...(await tabFaults(part))];
  });
  expect(faults).toEqual([]);
});

// Colours and the order of controls are the same in every language, and they are the slowest to check.
const WITHOUT_COLOURS = { theme: "dark", rules: { "color-contrast": { enabled: false } } };

for (const [lang, texts] of Object.entries(translations)) {
  test(`in ${lang}: all fits, all is translated, and axe finds nothing`, SLOW, async () => {
    const foreignWords = foreignWordsFor(lang, texts);
    const faults = await faultsOnTour(await joinIn(lang), async (name, part) => {
      await picture(part, `${lang}/${name}`);
      return [
        ...(await part.evaluate(layoutFaults)),
        ...foreignWords(await part.evaluate(wordsIn)),
        ...(await part.evaluate(axeFaults, WITHOUT_COLOURS)),
      ];
    });
    expect(faults).toEqual([]);
  });
}

/** Fields take plain digits, so a placeholder shows those, and so does the refusal of the “?” that the tour types. */
function isUntranslated({ text, isPlaceholder }) {
  return (isPlaceholder || text.includes("“?”") ? /[a-z]/i : /[a-z\d]/i).test(text.replace(NOT_OURS, ""));
}

// Translations show the same faults, so with them this is run only on request.
const usesPseudo = Object.keys(translations).length === 0 || process.env.ASTRAY_PSEUDO;

test.runIf(usesPseudo)("in a made-up language half as long again, all fits and all is translated", SLOW, async () => {
  const gm = await joinForTour((page) => speakPseudo(page, "en-u-nu-deva"));
  const faults = await faultsOnTour(gm, async (name, part) => {
    await picture(part, `long/${name}`);
    const words = await part.evaluate(wordsIn);
    const untranslated = words.filter(isUntranslated);
    return [
      ...(words.length === 0 ? ["has no words"] : []),
      ...untranslated.map(({ text, source }) => `is not translated: ${source} “${text}”`),
      ...(await part.evaluate(layoutFaults)),
    ];
  });
  expect(faults).toEqual([]);
});
