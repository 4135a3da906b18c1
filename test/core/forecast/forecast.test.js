import { describe, expect, test } from "vitest";
import { bx } from "../../../src/core/rules/sets/bx";
import { adnd2e, at, eternus, journey, refused } from "../journeys";

const DMG = { terrain: "rough", route: "poor-trail", landmark: true };
const VILLAGE = { east: -48, north: 0 };
const percents = ({ lostBy }) => lostBy.map((chance) => Number((chance * 100).toFixed(2)));
const named = ({ helps }) => helps.map(({ field, option }) => option ?? field);

/** A strip from north to south, between two distances east. */
const strip = (from, to, marks) => ({
  place: { id: `${from}`, name: "Strip", ...marks },
  rings: [
    [
      { x: from, y: -500 },
      { x: to, y: -500 },
      { x: to, y: 500 },
      { x: from, y: 500 },
    ],
  ],
});
const onMap = (...regions) => ({ outside: { chart: { regions, cellMiles: 0 } } });

describe("the exact chance", () => {
  test("is the DMG example's, and stops rising on arrival", async () => {
    const [heading, goal] = [await adnd2e({ conditions: DMG }), await adnd2e({ conditions: DMG, course: VILLAGE })];
    expect(percents(await heading.forecast(4))).toEqual([14, 26.04, 36.39, 45.3]);
    expect(await heading.forecast(1)).toMatchObject({ endsOnDay: null, simulated: null });
    const forecast = await goal.forecast(5);
    expect(percents(forecast)).toEqual([14, 26.04, 36.39, 36.39, 36.39]);
    expect(forecast.endsOnDay).toBe(3);
  });

  test("counts only the checks that are still to come", async () => {
    const hourly = await eternus({ conditions: { quality: 90 } });
    expect(percents(await hourly.forecast(1))).toEqual([56.95]);
    await hourly.setConditions({ quality: 100 });
    await hourly.setTime(at(0, 13, 30));
    await hourly.setConditions({ quality: 90 });
    expect(percents(await hourly.forecast(2))).toEqual([19, 65.13]);

    const daily = await adnd2e({ conditions: DMG });
    await daily.enterRolls({ check: 99 });
    await daily.setTime(at(0, 9));
    expect(percents(await daily.forecast(2))).toEqual([0, 14]);
    await daily.setTime(at(0, 20));
    expect(percents(await daily.forecast(2))).toEqual([14, 26.04]);
  });

  test("is not bent by entered dice, a waiting question or a camp", async () => {
    const party = await adnd2e({ conditions: DMG, course: VILLAGE, dice: "table", ask: "daily" });
    const before = await party.forecast(3);
    await party.setTime(at(0, 9));
    expect((await party.status()).question).toBe("roll");
    expect(await party.forecast(3)).toEqual(before);
    await party.setTime(at(0, 1));
    await party.enterRolls({ check: 1, direction: 1 });
    await party.camp();
    expect(await party.forecast(3)).toEqual(before);
  });

  test("is certain when lost or hopeless, and nil when waived, idle or ended", async () => {
    const of = async (start, order) => {
      const party = await eternus(start);
      await party[order]?.();
      return (await party.forecast(2)).lostBy;
    };
    expect(await of({}, "makeLost")).toEqual([1, 1]);
    expect(await of({ conditions: { quality: 0 } })).toEqual([1, 1]);
    expect(await of({ conditions: { quality: 0, route: "marked" } })).toEqual([0, 0]);
    expect(await of({ conditions: { quality: 0 }, course: null })).toEqual([0, 0]);
    expect(await of({ conditions: { quality: 0 } }, "end")).toEqual([0, 0]);
  });

  test("reads the sun, and the map along the way", async () => {
    const night = await adnd2e({ conditions: DMG, setOutAt: 19 }, { outside: { sun: [0.25, 0.75] } });
    expect(percents(await night.forecast(1))).toEqual([84]);
    const map = onMap(
      strip(5, 6, { known: true }),
      strip(23, 99, { terrain: "forest" }),
      strip(33, 40, { impassable: true }),
    );
    const party = await adnd2e({ conditions: { terrain: "level" }, course: "E", token: "token" }, map);
    expect(percents(await party.forecast(4))).toEqual([9, 71.79, 91.25, 91.25]);
  });

  test.each([undefined, 0, -1, 1.5, 101, "soon", Infinity])("refuses %s days", async (days) => {
    const party = await adnd2e();
    const refusal = await refused(party, () => party.forecast(days));
    expect(refusal.details).toMatchObject({ field: "days", min: 1, max: 100 });
  });
});

describe("the simulation", () => {
  test.each([
    ["adnd2e", DMG],
    ["eternus", { quality: 95 }],
    ["bx", { terrain: "woods" }],
    ["acks", { terrain: "hills" }],
    ["srd35", { terrain: "hills", bonus: 8 }],
    ["pf1", { terrain: "hills", bonus: 8 }],
    ["dnd5e", { terrain: "forest", map: true }],
  ])("agrees with the exact chance under %s", async (rules, conditions) => {
    const party = await journey({ rules, conditions, course: { east: -20, north: 0 } });
    const { lostBy, simulated } = await party.forecast(2);
    const exact = lostBy[1];
    expect(exact).toBeGreaterThan(0.1);
    expect(Math.abs(simulated.lost - exact)).toBeLessThan(3.5 * Math.sqrt((exact * (1 - exact)) / simulated.runs));
    expect(simulated.arrived).toBeGreaterThanOrEqual(1 - simulated.lost - 1e-9);
  });

  test("misses by the chord of a fixed veer", async () => {
    const party = await journey({ rules: "bx", conditions: { terrain: "woods" }, course: { east: 0, north: 10 } });
    const { arrived, lost, miss, trails } = (await party.forecast(2)).simulated;
    const chord = expect.closeTo(20 * Math.sin(Math.PI / 8), 3);
    expect(miss).toEqual({ typical: chord, bad: chord });
    expect(arrived + lost).toBeCloseTo(1);
    expect(new Set(trails.map((trail) => Math.round(trail.at(-1).east) + 0))).toEqual(new Set([-7, 0, 7]));
  });

  test("plots a course when the goal fails to appear", async () => {
    const party = await eternus({ conditions: { quality: 0, awareness: 100 }, course: { east: 0, north: 2 } });
    expect((await party.forecast(1)).simulated.arrived).toBeGreaterThan(0.4);
  });

  test("neither shows nor uses the journey's dice", async () => {
    const [one, other, twin] = await Promise.all(
      ["a", "b", "a"].map((seed) => adnd2e({ conditions: DMG, course: VILLAGE, seed })),
    );
    expect(await one.forecast(3)).toEqual(await other.forecast(3));
    await Promise.all([one, twin].map((party) => party.setTime(at(3))));
    expect(one.ledger().lines).toEqual(twin.ledger().lines);
  });
});

describe("what would help", () => {
  test("comes best first, with its chance, and never gives up a goal", async () => {
    const party = await adnd2e({ conditions: { ...DMG, rain: true, landmark: false }, course: VILLAGE });
    expect((await party.forecast(1)).helps).toEqual([
      { field: "navigator", lost: 0.09 },
      { field: "directionSense", lost: 0.34 },
    ]);
  });

  test.each([
    ["eternus", {}, ["magic-map"]],
    ["acks", { terrain: "jungle", explorer: true }, ["navigation"]],
    ["srd35", { terrain: "hills" }, ["map", "knowledge"]],
    ["dnd5e", { terrain: "forest", pace: "fast", sky: true }, ["slow", "normal"]],
  ])("is never the ground under %s", async (rules, conditions, expected) => {
    expect(named(await (await journey({ rules, conditions })).forecast(1))).toEqual(expected);
  });

  test("heeds the rules' word on what can be chosen", async () => {
    const of = async (rules) => named(await (await journey({ rules, course: { east: 3, north: 0 } })).forecast(1));
    expect(await of("bx")).toEqual(["guide"]);
    expect(await of("dnd5e")).toEqual(["slow", "map"]);
  });

  test("is found in a GM's own rules", async () => {
    const options = [
      { key: "bog", add: 3 },
      { key: "lawn", add: 1 },
    ];
    const fields = [
      { kind: "choice", key: "land", initial: "bog", options },
      { kind: "tick", key: "compass", add: -1 },
    ];
    const party = await journey({ rules: "house" }, { outside: { rules: [{ ...bx, id: "house", fields }] } });
    expect(named(await party.forecast(1))).toEqual(["compass"]);
  });
});
