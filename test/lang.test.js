import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SHIPPED_RULES } from "../src/core/rules/catalogue";
import { entriesOf, faultsOf, formatterFor, languagesOf, typingFaults } from "./languages.js";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const filesIn = (folder) =>
  readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true })
    .filter((name) => /\.(ts|hbs|css)$/.test(name))
    .map((name) => read(`${folder}/${name}`));

const languages = languagesOf();
const english = entriesOf(languages.en);
const defined = english.map(([key]) => key);
const plurals = english.filter(([, text]) => typeof text !== "string").map(([key]) => key);
const source = [...filesIn("src"), ...filesIn("templates")].join("\n");
const found = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);

const namedPlainly = [...found(/\bt\(\s*"([^"]+)"/g), ...found(/["']ASTRAY\.([\w.-]+)["']/g)];
const namedWithCount = found(/\bcounted\(\s*[\w.]+,\s*"([^"]+)"/g);
const named = [...namedPlainly, ...namedWithCount, ...found(/Refusal\(\s*"(\w+)"/g).map((code) => `Refusal.${code}`)];
const quoted = new Set(found(/["']([\w.-]+)["']/g));

/** Keys that are put together at run time, such as `Stop.${stop}`. */
const families = found(/`(?:ASTRAY\.)?([A-Z]\w+\.[^`\s]*\$\{[^`]*)`/g)
  .filter((key) => !key.startsWith("Refusal."))
  .map((key) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "[\\w.-]+")}(\\.|$)`));

test("every key that the source names is defined", () => {
  expect(named.filter((key) => !defined.includes(key))).toEqual([]);
});

test("every key that is defined is used", () => {
  const isUsed = (key) =>
    named.includes(key) || quoted.has(key.replace(/^Refusal\./, "")) || families.some((family) => family.test(key));
  expect(defined.filter((key) => !isUsed(key))).toEqual([]);
});

test("a text is written with `counted` if it has plural forms, and only then", () => {
  expect(namedPlainly.filter((key) => plurals.includes(key))).toEqual([]);
  expect(namedWithCount.filter((key) => !plurals.includes(key))).toEqual([]);
});

test("no English text holds a count without plural forms", () => {
  const holdsCount = /\(s\)|\{(count|amount)\}|\{\w+\} (days|hours|minutes|cells|hexes|checks|orders|journeys|times)\b/;
  const keys = english.filter(([, text]) => typeof text === "string" && holdsCount.test(text)).map(([key]) => key);
  // No word agrees with the number in these: "at least 15", "roll +2", "House rules 2" and "×12".
  expect(keys).toEqual(["Form.atLeast", "Form.toRoll", "Editor.numbered", "Terrain.import.times"]);
});

test("no style changes the case of a word", () => {
  const changesCase =
    /(text-transform|textTransform|font-variant(-caps)?)\s*[:=]\s*["']?(upper|lower|capital|[\w-]*caps).*/g;
  expect([...filesIn("styles"), source].join("\n").match(changesCase)).toBeNull();
});

/** Fails with one line for each fault. A comparison of lists would cut a long one short. */
function expectNone(faults) {
  if (faults.length > 0) expect.fail(`${faults.length} to correct:\n${faults.join("\n")}`);
}

describe.each(Object.keys(languages))("in %s:", (lang) => {
  test("the keys and placeholders are English's, and the plural forms its own", () => {
    expectNone(faultsOf(lang, languages[lang], languages.en));
  });

  test("compass points and units are distinct, and read back as they are written", () => {
    expectNone(typingFaults(formatterFor(lang, languages[lang])));
  });
});

test("module.json lists every language file", () => {
  const listed = JSON.parse(read("module.json")).languages.map(({ path }) => path);
  const files = readdirSync(new URL("../lang", import.meta.url)).map((name) => `lang/${name}`);
  expect(listed.toSorted()).toEqual(files.toSorted());
});

describe("the check of a language", () => {
  const en = { Open: "Open {name}", Days: { one: "A day from {date}", other: "{amount} days from {date}" } };
  const Days = {
    one: "Dzień od {date}",
    few: "{amount} dni od {date}",
    many: "{amount} dni od {date}",
    other: "{amount} dnia od {date}",
  };
  const pl = { Open: "Otwórz {name}", Days };

  test.each([
    ["pl", pl, []],
    ["ja", { Open: "{name}を開く", Days: { other: "{date}から{amount}日" } }, []],
    ["pl", { Days }, ["Open is missing"]],
    ["pl", { ...pl, Open: "" }, ["Open is missing"]],
    ["pl", { ...pl, Close: "Zamknij" }, ["Close is not in English"]],
    ["pl", { ...pl, Open: "Otwórz {nazwa}" }, ["Open lacks {name}", "Open has an unknown {nazwa}"]],
    ["pl", { ...pl, Open: Days }, ["Open must not have plural forms"]],
    ["pl", { ...pl, Days: Days.many }, ["Days must have plural forms"]],
    ["pl", { ...pl, Days: en.Days }, ["Days.few is missing", "Days.many is missing"]],
    ["pl", { ...pl, Days: { ...Days, two: Days.few } }, ["Days.two is not a form of this language"]],
    ["pl", { ...pl, Days: { ...Days, few: "Dni" } }, ["Days.few lacks {amount}", "Days.few lacks {date}"]],
    ["ru", pl, ["Days.one lacks {amount}"]],
    ["fr", en, []],
    ["fr", { ...en, Days: { ...en.Days, many: en.Days.other } }, []],
  ])("case %#, in %s", (lang, texts, faults) => {
    expect(faultsOf(lang, texts, en)).toEqual(faults);
  });

  test("has French keep the number in a singular that may be for 0 or 1.5", () => {
    const miles = (one) => ({ Miles: { one, other: "{amount} miles" } });
    expect(faultsOf("fr", miles("un mille"), miles("{amount} mile"))).toEqual(["Miles.one lacks {amount}"]);
  });

  test.each([
    [{ Compass: { short: { E: "O", W: "Ó" } } }, "Compass.short.W: “Ó” is read as E"],
    [{ Typed: { compass: { W: "west, east" } } }, "Typed.compass.W: “east” is read as E"],
    [{ Typed: { minutes: "min, mi" } }, "Typed.minutes shares a word with Typed.miles"],
    [{ DieLetter: "d." }, "DieLetter must be only letters"],
  ])("finds a word that would be misread, case %#", (texts, fault) => {
    expect(typingFaults(formatterFor("es", texts))).toEqual([fault]);
  });

  test("joins the files of one language, and lets no language fill another's gaps", () => {
    const files = { "en.json": { Open: en.Open }, "en-more.json": { Days: en.Days }, "pl.json": { Days } };
    const manifest = { languages: Object.keys(files).map((path) => ({ lang: path.slice(0, 2), path })) };
    expect(languagesOf(manifest, (path) => ({ ASTRAY: files[path] }))).toEqual({ en, pl: { Days } });
  });
});

test("each word for a vessel stands in for one on land", () => {
  const onLand = defined.filter((key) => key.startsWith("Aboard.")).map((key) => key.slice("Aboard.".length));
  expect(onLand).toContain("Command.camp.label");
  expect(defined).toEqual(expect.arrayContaining(onLand));
});

test("each text for squares stands in for one about hexes", () => {
  const texts = Object.fromEntries(english);
  const keys = defined.filter((key) => key.startsWith("OnSquares.")).map((key) => key.slice("OnSquares.".length));
  expect(keys).toContain("Terrain.count");
  expect(keys.filter((key) => !/hex/.test(JSON.stringify(texts[key] ?? "")))).toEqual([]);
});

test.each(SHIPPED_RULES)("$id has a word for each of its fields and options", ({ id, fields, encounters }) => {
  const levels = (encounters?.levels ?? []).map(({ key }) => `encounterLevels.${key}`);
  const paths = fields.flatMap(({ key, options = [] }) => [
    `${key}.label`,
    `${key}.hint`,
    ...options.map((option) => `${key}.options.${option.key}`),
  ]);
  expect(defined).toEqual(
    expect.arrayContaining(["name", "about", "numberName", ...paths, ...levels].map((path) => `Rules.${id}.${path}`)),
  );
});
