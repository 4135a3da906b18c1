import { expect, test } from "vitest";
import { assess } from "../../../src/core/rules/assess";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { readOwnRules, readSavedRules, savedRules } from "../../../src/core/rules/own-rules";
import { house } from "./own-set";

const tick = (key, effect) => ({ kind: "tick", key, ...effect });

function hoursByTerrain(rules) {
  const options = rules.fields.find(({ key }) => key === "terrain")?.options ?? [{ key: "any" }];
  return Object.fromEntries(options.map(({ key }) => [key, assess(rules, { terrain: key }).searchHours]));
}

test("a search in Pathfinder takes one to three days, by terrain", () => {
  const hours = hoursByTerrain(SHIPPED_RULES.find(({ id }) => id === "pf1"));
  expect(hours).toEqual({ urban: 8, plains: 8, hills: 8, sea: 8, desert: 16, forest: 16, moor: 16, mountains: 24 });
});

test.each(SHIPPED_RULES.filter(({ id }) => id !== "pf1"))("under $id the terrain gives no hours", (rules) => {
  expect([...new Set(Object.values(hoursByTerrain(rules)))]).toEqual([rules.id === "watches" ? 4 : undefined]);
});

test.each([
  [{}, 6],
  [{ guide: true }, 2],
  [{ guide: true, fog: true }, 12],
  [{ fog: true, dogs: true }, 9],
])("with %j a search takes %d hours", (conditions, hours) => {
  const fields = [
    tick("guide", { searchHours: 2 }),
    tick("fog", { searchHours: 12, instead: { when: "dogs", searchHours: 9 } }),
    tick("dogs"),
  ];
  expect(assess(house({ searchHours: 6, fields }), conditions).searchHours).toBe(hours);
});

test.each([
  ["the set", house({ searchHours: 0.25 })],
  ["an effect", house({ fields: [tick("fog", { searchHours: 1000 })] })],
])("hours on %s are saved as format 3, and read back", (_, rules) => {
  expect([savedRules(rules).format, readSavedRules(savedRules(rules), 24)]).toEqual([3, rules]);
});

test.each([
  [{ searchHours: 0.2 }, "rules.tooLow", "searchHours"],
  [{ fields: [tick("fog", { searchHours: 1001 })] }, "rules.tooHigh", "fields.0.searchHours"],
])("%j is refused as %s", (changes, code, field) => {
  expect(() => readOwnRules(house(changes), 24)).toThrow(
    expect.objectContaining({ code, details: expect.objectContaining({ field }) }),
  );
});
