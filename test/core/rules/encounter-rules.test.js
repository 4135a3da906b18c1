import { expect, test } from "vitest";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../../src/core/map/marks";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { mergeRules } from "../../../src/core/rules/merge";
import { readOwnRules, readSavedRules, savedRules } from "../../../src/core/rules/own-rules";
import { unknownMarks } from "../../../src/core/rules/rules-file";
import { house } from "./own-set";

const DAILY = { die: 6, hitWhen: "at-or-below", target: 1, times: [12] };
const withChecks = (changes) => house({ encounters: { ...DAILY, ...changes } });
const withField = (field) => house({ fields: [...house().fields, { key: "added", ...field }] });
const ADDED = `fields.${house().fields.length}`;
const SPEED = { kind: "number", initial: 40, min: 5, max: 200, usualPaceAt: 40 };

function refusalOf(rules) {
  try {
    readOwnRules(rules, 24);
    return null;
  } catch ({ code, details }) {
    return [code, details.field];
  }
}

test("only the games that publish no procedure have no encounter checks", () => {
  expect(SHIPPED_RULES.filter(({ encounters }) => !encounters).map(({ id }) => id)).toEqual(["eternus", "dnd2024"]);
});

test.each(SHIPPED_RULES.filter(({ encounters }) => encounters?.ground))("$id's rows name only real ground", (rules) => {
  const options = (key) => rules.fields.find((field) => field.key === key).options.map((option) => option.key);
  for (const { terrain = [], route = [] } of rules.encounters.ground) {
    expect([...TERRAIN_MARKS, ...options("terrain")]).toEqual(expect.arrayContaining(terrain));
    expect([...ROUTE_MARKS, ...options("route")]).toEqual(expect.arrayContaining(route));
  }
});

test.each([
  [{ times: [] }, "rules.neverChecks", ""],
  [{ times: [], levels: [{ key: "a", everyHours: 2 }, { key: "b" }] }, "rules.neverChecks", ""],
  [{ times: [0, 24] }, "rules.twice", ".times"],
  [{ target: 7 }, "rules.targetBeyondDie", ".target"],
  [{ target: 0, hitWhen: "at-or-above" }, "rules.targetBeyondDie", ".target"],
  [{ target: 5, levels: [{ key: "a", die: 4 }] }, "rules.targetBeyondDie", ".levels.0.die"],
  [{ levels: [{ key: "a", target: 7 }] }, "rules.targetBeyondDie", ".levels.0.target"],
  [
    { levels: [{ key: "a", die: 4 }], ground: [{ route: ["road"], target: 5 }] },
    "rules.targetBeyondDie",
    ".ground.0.target",
  ],
  [{ levels: [{ key: "wild" }, { key: "Wild" }] }, "rules.clash", ".levels.1.key"],
  [{ levels: [{ key: "wild", label: " " }] }, "rules.unnamed", ".levels.0.label"],
  [{ ground: [{ terrain: [], target: 2 }] }, "rules.noGround", ".ground.0.terrain"],
  [{ ground: [{ terrain: ["hills"] }, { terrain: ["hills"] }] }, "rules.twice", ".ground.1.terrain"],
])("%j is refused as %s", (changes, code, path) => {
  expect(refusalOf(withChecks(changes))).toEqual([code, `encounters${path}`]);
});

test.each([
  { times: [], eachCell: true },
  { times: [], ground: [{ terrain: ["swamp"], times: [3] }] },
  { times: [], levels: [{ key: "a", everyHours: 2 }] },
  { ground: [{ terrain: ["urban"], target: 0 }] },
  { hitWhen: "at-or-above", target: 6, ground: [{ terrain: ["urban"], target: 7 }] },
])("%j is accepted", (changes) => {
  expect(refusalOf(withChecks(changes))).toBeNull();
});

test.each([
  [{ ...SPEED, min: 0 }, "rules.noSpeed", "min"],
  [{ ...SPEED, max: 100_000 }, "rules.tooFast", "usualPaceAt"],
  [{ kind: "tick", replaces: "nothing" }, "rules.dangling", "replaces"],
])("the condition %j is refused as %s", (field, code, key) => {
  expect(refusalOf(withField(field))).toEqual([code, `${ADDED}.${key}`]);
});

test("a pace factor counts toward the limit beside a road's own pace", () => {
  const fields = [
    { kind: "tick", key: "road", cost: 0.01, ownPace: true },
    { kind: "tick", key: "haste", paceFactor: 20 },
  ];
  expect(refusalOf(house({ fields }))).toEqual(["rules.tooFast", "fields.1.paceFactor"]);
});

test.each([
  ["encounters", withChecks({})],
  ["points", house({ pointMiles: 3 })],
  ["a speed", withField(SPEED)],
  ["a pace factor", withField({ kind: "tick", paceFactor: 1.5 })],
  ["a number that replaces another", withField({ kind: "tick", add: 1, replaces: "terrain" })],
])("a set with %s is saved as format 3, and read back", (_, rules) => {
  expect([savedRules(rules).format, readSavedRules(savedRules(rules), 24)]).toEqual([3, rules]);
});

test("two GMs' edits of different levels are both kept", () => {
  const withLevels = (a, b) =>
    withChecks({
      levels: [
        { key: "a", target: a },
        { key: "b", target: b },
      ],
    });
  expect(mergeRules(withLevels(1, 1), withLevels(2, 1), withLevels(1, 3), 24)).toEqual(withLevels(2, 3));
});

test("a row's misspelt ground is reported on import", () => {
  const rules = withChecks({ ground: [{ terrain: ["hills", "swmap", "lava"] }] });
  expect(unknownMarks(rules, ["lava"])).toEqual(["swmap"]);
});
