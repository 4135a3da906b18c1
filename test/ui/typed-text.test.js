import { expect, test } from "vitest";
import { readPlanChanges } from "../../src/core/input/plan";
import { readHours, readTimeOfDay } from "../../src/core/input/times";
import { readDie, readHeading, toNumber } from "../../src/core/input/values";
import { explainError } from "../../src/ui/errors";
import { courseFrom } from "../../src/ui/forms/course-fields";
import { encountersFrom } from "../../src/ui/forms/encounter-fields";
import { milesTyped } from "../../src/ui/forms/fields";
import { sightReader } from "../../src/ui/map/checked-input";
import { Controls } from "../../src/ui/rules/controls";
import { counted, typedNumber } from "../../src/ui/text/formatter";
import { headingTyped, hoursTyped, numberTyped } from "../../src/ui/text/typed-text";
import { formatterFor } from "../languages.js";
import { EARTH } from "../service/fake-world";
import { STAND_INS } from "../stand-in-languages.js";

const HEXES = { miles: 6, isSquare: false, scene: { grid: { layout: { shape: "columns" } } } };
const speaking = (lang) => ({ ...formatterFor(lang, STAND_INS[lang] ?? {}), calendar: EARTH, cells: HEXES });
const german = speaking("de");

test.each([
  ["de", "NO", 45],
  ["fr", "NO", 315],
  ["de", "o", 90],
  ["es", "o", 270],
  ["pt-BR", "L", 90],
  ["fr", "N.-O.", 315],
  ["fr", "Nord Ouest", 315],
  ["de", "sudost", 135],
  ["de", "Sued-Westen", 225],
  ["de", "Nordnordosten", 22.5],
  ["es", "noreste", 45],
  ["es", "nordeste", 45],
  ["es", "noroeste", 315],
  ["pt-BR", "les sudeste", 112.5],
  ["de", "NE", 45],
  ["fr", "north-west", 315],
  ["de", "22,5 Grad", 22.5],
  ["fr", "45 degres", 45],
  ["fr", "270°", 270],
])("in %s, the heading “%s” is %d°", (lang, typed, degrees) => {
  expect(readHeading("course", headingTyped(speaking(lang), typed))).toBe(degrees);
});

test.each([
  ["en", "NO"],
  ["de", "Nordsüd"],
  ["de", "N 45"],
  ["de", "Grad"],
])("in %s, “%s” is refused as it was typed", (lang, value) => {
  const refusal = expect.objectContaining({ code: "notAHeading", details: { field: "course", value } });
  expect(() => readHeading("course", headingTyped(speaking(lang), value))).toThrow(refusal);
});

test.each([
  ["de", "1,500", 1.5],
  ["de", "1.500", 1500],
  ["de", "−1.500,25", -1500.25],
  ["de", "1.5", 1.5],
  ["de", "0.125", 0.125],
  ["fr", "1\u202f500", 1500],
  ["de", "1.50.0", NaN],
  ["en", "1.500", 1.5],
  ["en", "1,500", NaN],
])("in %s, the number “%s” is %d", (lang, typed, value) => {
  expect(toNumber(numberTyped(speaking(lang), typed))).toBe(value);
});

test.each([
  ["de", "8 Uhr", 8],
  ["de", "8.30 Uhr", 8.5],
  ["de", "8 Uhr 30", 8.5],
  ["de", "8.30", 8.5],
  ["fr", "8h30", 8.5],
  ["fr", "20 heures", 20],
  ["es", "8:30 p. m.", 20.5],
  ["en", "8 o'clock", 8],
])("in %s, the time of day “%s” is %d", (lang, typed, hours) => {
  expect(readTimeOfDay("time", hoursTyped(speaking(lang), typed), EARTH)).toBe(hours);
});

test.each([
  ["7,5 Stunden", 7.5],
  ["7,125", 7.125],
  ["2 Std. 6 Min.", 2.1],
  ["45 Minuten", 0.75],
  ["3 hours", 3],
])("in German, a march of “%s” is %d hours", (typed, hours) => {
  expect(readHours("hours", hoursTyped(german, typed), EARTH)).toBe(hours);
});

test.each(["8 Uhr 3", "8 Uhr 75", "8 Uhr 30 Meilen", "8 Tage"])("“%s” is no time of day", (typed) => {
  expect(() => readTimeOfDay("time", hoursTyped(german, typed), EARTH)).toThrow("notATimeOfDay");
});

test.each([
  ["de", "3 Hexfelder", 18],
  ["de", "1 feld", 6],
  ["de", "2 hexes", 12],
  ["fr", "2 cases", 12],
  ["de", "12 Meilen", 12],
  ["de", "1.609,344 km", 1000],
  ["de", "1,500", 1.5],
  ["fr", "2 lieues", 6],
])("in %s, a pace or a sight distance of “%s” is %d miles", (lang, typed, miles) => {
  expect(milesTyped(speaking(lang), typed)).toBeCloseTo(miles);
  expect(sightReader(speaking(lang), () => HEXES).read(typed)).toBeCloseTo(miles);
});

test.each([
  ["3 Hexfelder", { cells: 3 }],
  ["2 Tage", { days: 2 }],
  ["12 Meilen", { miles: 12 }],
  ["1.500", { km: "1500" }],
  ["3 Ellen", { km: "3 Ellen" }],
])("a goal after “%s” has the unit that was typed, or else the menu's", (distance, expected) => {
  expect(courseFrom(german, { heading: "NO", distance, unit: "km" })).toEqual({ bearing: "NE", ...expected });
});

test.each(["W8", "1w8", "d8", "8"])("in German, the encounter die “%s” has eight sides", (die) => {
  const input = encountersFrom(german, { encounters: true, everyHours: "4 Std.", die, atMost: "1" });
  expect(readPlanChanges({ encounters: input.encounters }, EARTH).encounters).toEqual({
    everyHours: 4,
    die: 8,
    atMost: 1,
  });
});

test.each(["en", ...Object.keys(STAND_INS)])("in %s, a number that a form shows reads back unchanged", (lang) => {
  const formatter = speaking(lang);
  for (const value of [0.125, 1.125, 7.5, 22 / 3, 1500, -12.375])
    expect(toNumber(numberTyped(formatter, typedNumber(formatter, value)))).toBe(value);
});

test("the rules editor writes German numbers and dice, and reads them back", () => {
  const rules = { die: 6, count: 2, cost: 1.125, miles: 1.5 };
  const shownIn = (controls) => [controls.dice("dice"), controls.number("cost"), controls.miles("miles")];
  const shown = shownIn(new Controls(german, rules)).map(({ value }) => value);
  expect(shown).toEqual(["2W6", "1,125", "1,5"]);
  const copy = {};
  shownIn(new Controls(german, copy)).forEach((control, index) => control.set(shown[index]));
  expect(copy).toEqual(rules);
});

test("a refusal has the language's dice and decimal mark", () => {
  const explained = (read) => {
    try {
      read();
    } catch (error) {
      return explainError(german, error);
    }
  };
  expect(explained(() => readDie("roll", 13, 6, 2))).toContain("2W6");
  expect(explained(() => readHours("hours", 0, EARTH))).toContain("0,25");
});

test.each([
  [0, "0 case"],
  [1.5, "1,5 case"],
  [2, "2 cases"],
  [1_000_000, "1\u202f000\u202f000 cases"],
])("in French, %d is “%s”", (amount, text) => {
  const french = formatterFor("fr", { Cases: { one: "{amount} case", other: "{amount} cases" } });
  expect(counted(french, "Cases", amount)).toBe(text);
});
