import { describe, expect, test } from "vitest";
import { SHIPPED_RULES, withShippedRules } from "../../../src/core/rules/catalogue";
import { mergeRules } from "../../../src/core/rules/merge";
import { readOwnRules, readSavedRules, savedRules } from "../../../src/core/rules/own-rules";
import { readRulesFile } from "../../../src/core/rules/rules-file";
import { describeEvent } from "../../../src/ui/text/describe-event";
import { formatter } from "../../ui/rules/english";
import { after, at, journey, near } from "../journeys";
import { house, oneDie, severalDice, wastedWatch } from "./own-set";

describe.each([
  ["freely", {}],
  ["by cells", { token: "token", byCells: true }],
])("a party that moves %s", (_, start) => {
  const chart = { regions: [], cellMiles: 6, shape: "squares" };
  const setOut = (rules, more) =>
    journey({ rules: rules.id, course: "N", ...start, ...more }, { outside: { rules: [rules], chart } });

  test.each([
    [3, near(0, 24), "They happen to keep their heading (table's 3d6: 3). A <b>bell</b> rings far off."],
    [7, near(0, 0), "They go in a circle, back to where they set out (table's 3d6: 7)."],
    [10, near(0, 12), "They cover only 50% of the way that they think (table's 3d6: 10). Brambles."],
    [18, near(24, 0), "They veer 90° right (table's 3d6: 18)."],
  ])("and reads a total of %i changes only its actual position, and only that day", async (direction, actual, text) => {
    const party = await setOut(severalDice());
    await party.enterRolls({ check: 1, direction });
    await party.setTime(at(0, 20));
    const evening = await party.status();
    expect(evening).toMatchObject({ state: "lost", believed: near(0, 24), actual });
    expect(describeEvent(formatter, severalDice(), (await party.logged("direction"))[0])).toBe(text);
    expect(JSON.stringify(party.ledger().lines.slice(1))).not.toMatch(/bell|Brambles/);
    await party.enterRolls({ check: 10 });
    await party.setTime(at(1, 20));
    expect((await party.status()).actual).toMatchObject(near(evening.actual.east, evening.actual.north + 24));
  });

  test("and circles after leaving a road at noon ends where the day began", async () => {
    const road = { kind: "tick", key: "road", waives: { kind: "always" } };
    const party = await setOut(severalDice({ fields: [...house().fields, road] }), { conditions: { road: true } });
    await party.setTime(at(1, 12));
    await party.setConditions({ road: false });
    await party.enterRolls({ check: 1, direction: 5 });
    await party.setTime(at(1, 20));
    expect(await party.status()).toMatchObject({ believed: near(0, 48), actual: near(0, 24) });
  });

  test("and wastes a watch goes on in the next, even with no further check", async () => {
    const party = await setOut({ ...wastedWatch(), recheck: undefined });
    await party.enterRolls({ check: 1 });
    await party.setTime(at(0, 12));
    expect((await party.status()).actual).toMatchObject({ ...near(0, 0), heading: 0 });
    await party.setTime(at(0, 20));
    expect(await party.status()).toMatchObject({ believed: near(0, 24), actual: near(0, 12) });
  });

  test("and rolls one die for each cell gets each face's outcome", async () => {
    const party = await setOut(oneDie());
    await party.setTime(at(0, 8));
    for (const direction of [1, 3, 4, 1]) {
      await party.enterRolls({ check: 1, direction });
      await party.advance(at(0, 2));
    }
    expect(await party.status()).toMatchObject({ believed: near(0, 24), actual: after([180, 6]) });
  });
});

test("secret totals of 3d6 cluster in the middle", async () => {
  const rules = severalDice({ period: 1 });
  const party = await journey(
    { rules: rules.id, conditions: { extra: 100 }, hoursPerDay: 24 },
    { outside: { rules: [rules] } },
  );
  for (let round = 0; round < 3; round++) await party.advance(at(4));
  const totals = (await party.logged("direction")).map(({ roll }) => roll);
  const share = totals.filter((total) => total >= 9 && total <= 12).length / totals.length;
  expect(Math.abs(share - 104 / 216)).toBeLessThan(0.08);
});

test("a failure that keeps the veer rolls no new one", async () => {
  const rules = house({ recheck: { onPass: "on-course", onFail: "keep" } });
  const party = await journey(
    { rules: "house", course: "N", conditions: { extra: 100 } },
    { outside: { rules: [rules] } },
  );
  await party.setTime(at(3));
  expect([(await party.checks()).length, (await party.logged("direction")).length]).toEqual([3, 1]);
});

test("disadvantage cancels advantage", async () => {
  const rules = house({ fields: [...house().fields, { kind: "tick", key: "storm", disadvantage: true }] });
  const chance = async (conditions) =>
    (await (await journey({ rules: "house", conditions }, { outside: { rules: [rules] } })).forecast(1)).lostBy[0];
  expect(await Promise.all([{ map: true }, { storm: true }, { map: true, storm: true }].map(chance))).toEqual([
    0.01, 0.19, 0.1,
  ]);
});

test.each([
  [
    [
      [1, 2],
      [4, 6],
    ],
    "rules.rowGap",
    { field: "veer.rows.1.from", row: 2, roll: 3 },
  ],
  [[[2, 6]], "rules.rowGap", { row: 1, roll: 1 }],
  [
    [
      [4, 5],
      [1, 3],
    ],
    "rules.rowGap",
    { field: "veer.rows.0.to", row: 1, roll: 6 },
  ],
  [
    [
      [1, 3],
      [5, 6],
      [3, 4],
    ],
    "rules.rowOverlaps",
    { row: 3, other: 1, roll: 3 },
  ],
  [
    [
      [1, 3],
      [4, 7],
    ],
    "rules.rowBeyondDice",
    { row: 2, lowest: 1, highest: 6 },
  ],
  [
    [
      [1, 3],
      [4, 3],
    ],
    "rules.rowBackwards",
    { row: 2 },
  ],
])("a file whose table has the rows %j is refused, with the row named", async (ranges, code, details) => {
  const table = { die: 6, rows: ranges.map(([from, to]) => ({ kind: "waste", from, to })) };
  const read = (rules) => readRulesFile({ size: 1, text: async () => JSON.stringify(rules) }, 24);
  await expect(read(house({ veer: { kind: "table", changes: "never", ...table } }))).rejects.toMatchObject({
    code,
    details,
  });
  const ofTerrain = house();
  ofTerrain.fields[0].options[1].table = table;
  const field = expect.stringMatching(/^fields\.0\.options\.1\.table\.rows\./);
  await expect(read(ofTerrain)).rejects.toMatchObject({ code, details: { ...details, field } });
});

test("rules that count cells must say how wide one is", () => {
  expect(() => readOwnRules(house({ period: "cell" }), 24)).toThrow("rules.needsCellMiles");
});

test("a set is saved in the oldest format that has all its parts", () => {
  const idsIn = (format) => SHIPPED_RULES.filter((rules) => savedRules(rules).format === format).map(({ id }) => id);
  expect(idsIn(undefined)).toEqual(["eternus"]);
  expect(idsIn(2)).toEqual(["dnd2024"]);
  expect(idsIn(3)).toHaveLength(SHIPPED_RULES.length - 2);
  const formatOf = (rules) => savedRules({ ...rules, encounters: undefined }).format;
  const newest = SHIPPED_RULES.filter((rules) => formatOf(rules) === 3).map(({ id }) => id);
  expect(newest).toEqual(["adnd2e", "srd35", "pf1", "toa", "watches", "dolmenwood"]);
  const worded = house({ check: { label: "DC", ...house().check } });
  expect([savedRules(house()), savedRules(worded)]).toEqual([house(), { format: 2, ...worded }]);
  expect(readSavedRules(savedRules(severalDice()), 24)).toEqual(severalDice());
});

test("a set that was saved with the id of one that is now shipped still opens, and takes its place", () => {
  const own = readSavedRules(house({ id: "shadowdark" }), 24);
  expect(withShippedRules([own]).filter(({ id }) => id === "shadowdark")).toEqual([own]);
});

test("two GMs' edits to the rows of one table conflict, and lose no rows", () => {
  const [base, mine, theirs] = [0, 1, 2].map(() => readOwnRules(severalDice(), 24));
  mine.veer.rows[2].degrees = -30;
  theirs.label = "Other";
  expect(mergeRules(base, mine, theirs, 24)).toEqual({ ...mine, label: "Other" });
  theirs.veer.rows[4].degrees = 30;
  expect(mergeRules(base, mine, theirs, 24)).toBeNull();
});
