import { expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../src/core/refusal";
import { explainError } from "../../src/ui/errors";
import { Session } from "../../src/ui/session";
import { rowsOf } from "../../src/ui/setup/report";
import { counted } from "../../src/ui/text/formatter";
import { entriesOf, languagesOf, placeholdersOf } from "../languages.js";
import { Localization } from "../table/client/helpers/localization.js";
import { formatter as english } from "./rules/english";

const POLISH = {
  one: "{amount} heks do {goal}",
  few: "{amount} heksy do {goal}",
  many: "{amount} heksów do {goal}",
  other: "{amount} heksa do {goal}",
};
const ENGLISH = { one: "{amount} hex to {goal}", other: "{amount} hexes to {goal}" };

/** Starts a game in `lang` with these plural forms, by language. Returns a function that writes a count of hexes. */
async function gameIn(lang, forms) {
  const i18n = Object.assign(new Localization(), { lang });
  const languages = Object.keys(forms).map((each) => ({ lang: each, path: each }));
  vi.stubGlobal("game", { i18n, modules: [{ id: "astray", languages }], settings: { get: () => "miles" } });
  vi.stubGlobal("fetch", async (url) =>
    Response.json({ ASTRAY: { Title: "Astray", Hexes: forms[url.split("/").at(-1)] } }),
  );
  onTestFinished(() => vi.unstubAllGlobals());
  await i18n.initialize();
  const session = new Session({ ledgers: { onChange() {} }, clock: { onChange() {}, calendar() {} } });
  return (count) => counted(session.formatter(), "Hexes", count, { goal: "Omu" });
}

test.each([
  [0, "0 heksów do Omu"],
  [1, "1 heks do Omu"],
  [1.01, "1 heks do Omu"],
  [1.5, "1,5 heksa do Omu"],
  [2, "2 heksy do Omu"],
  [12, "12 heksów do Omu"],
  [22, "22 heksy do Omu"],
])("in Polish, %d is “%s”", async (count, text) => {
  expect((await gameIn("pl", { en: ENGLISH, pl: POLISH }))(count)).toBe(text);
});

test("a translation that lacks a form falls back on its general one", async () => {
  const write = await gameIn("pl", { en: ENGLISH, pl: { one: POLISH.one, other: POLISH.other } });
  expect(write(5)).toBe("5 heksa do Omu");
});

test.each([
  ["fr", 1.5, "1,5 hexes to Omu"],
  ["ru", 21, "21 hexes to Omu"],
  ["ja", 1, "1 hex to Omu"],
])("with no translation for %s, the English texts follow the English rules", async (lang, count, text) => {
  expect((await gameIn(lang, { en: ENGLISH }))(count)).toBe(text);
});

test("every refusal is written in the form for its count", () => {
  for (const [code, text] of entriesOf(languagesOf().en.Refusal)) {
    for (const [form, count] of Object.entries({ one: 1, other: 2 })) {
      const sentence = text[form] ?? text;
      const names = ["max", "limit", "lines", ...placeholdersOf(sentence).map((name) => name.slice(1, -1))];
      const refusal = new Refusal(code, Object.fromEntries(names.map((name) => [name, count])));
      // These two details are written as dates.
      if (/\{(start|present)\}/.test(sentence)) continue;
      expect(explainError(english, refusal)).toBe(sentence.replace(/\{\w+\}/g, count));
    }
  }
});

test("the set-up check counts the players who did not answer", () => {
  const textFor = (count) =>
    rowsOf(english, { players: { verdict: "warning", text: "players.silent", data: { count } } })[0].text;
  expect(textFor(1)).toMatch(/^1 player did not answer\./);
  expect(textFor(3)).toMatch(/^3 players did not answer\./);
});

test("a text that a translation lacks is shown in English", async () => {
  expect((await gameIn("de", { en: ENGLISH, de: undefined }))(1.5)).toBe("1,5 hexes to Omu");
});
