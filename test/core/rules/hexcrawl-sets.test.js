import { describe, expect, test } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { partyAtTime } from "../../../src/core/ledger/whereabouts";
import { hookEventsBetween } from "../../../src/service/hook-events";
import { after, at, journey, near, refused } from "../journeys";

const hexes = (cellMiles) => ({ outside: { chart: { regions: [], cellMiles, shape: "columns" } } });

/** Enters each day's dice the evening before, and marches that day. Returns the status of each evening. */
async function days(party, ...rolls) {
  const evenings = [];
  for (const dice of rolls) {
    await party.enterRolls(dice);
    await party.setTime(at(Math.round(party.clock.now() / at(1)), 20));
    evenings.push(await party.status());
  }
  return evenings;
}

test.each([
  ["adnd1e", { plain: 1, hills: 2, scrub: 3, rough: 3, desert: 4, mountains: 5, marsh: 6, forest: 7 }],
  ["toa", { coast: 10, lake: 10, jungle: 15, mountains: 15, river: 15, swamp: 15, wasteland: 15 }],
  ["watches", { plains: 12, desert: 12, tundra: 12, "sparse-forest": 14, hills: 14, moor: 14, swamp: 15 }],
  ["watches", { forest: 16, mountains: 16, jungle: 16, "dense-forest": 18 }],
  ["dnd2024", { coastal: 5, grassland: 5, arctic: 10, desert: 10, hill: 10, underdark: 10, waterborne: 10 }],
  ["dnd2024", { forest: 15, mountain: 15, swamp: 15, urban: 15 }],
])("%s loses the party just at each terrain's number", async (rules, numbers) => {
  for (const [terrain, number] of Object.entries(numbers)) {
    const lowestSafe = rules === "adnd1e" ? number + 1 : number;
    for (const check of [lowestSafe - 1, lowestSafe]) {
      const party = await journey({ rules, conditions: { terrain } });
      await party.enterRolls({ check });
      await party.setTime(at(0, 9));
      expect(await party.checks()).toMatchObject([{ target: number, lost: check < lowestSafe }]);
    }
  }
});

describe.each([
  ["on hex columns", { token: "token" }, hexes(10)],
  ["with no map", {}, undefined],
])("Tomb of Annihilation %s", (_, start, setting) => {
  const chult = (conditions, more) =>
    journey(
      { rules: "toa", course: "S", conditions: { terrain: "jungle", bonus: 4, ...conditions }, ...start, ...more },
      setting,
    );

  test("rolls of 2, 2 and 20 are lost, lost, and told where they are", async () => {
    const party = await chult();
    const before = party.ledger();
    const evenings = await days(party, { check: 2, direction: 2 }, { check: 2, direction: 3 }, { check: 20 });
    expect(evenings).toMatchObject([
      { state: "lost", actual: after([60, 10]), believed: near(0, -10) },
      { state: "lost", actual: after([60, 10], [120, 10]), believed: near(0, -20) },
      { state: "on-course", offBy: 0, actual: after([60, 10], [120, 10], [180, 10]) },
    ]);
    const checked = hookEventsBetween(before, party.ledger()).filter(({ hook }) => hook === "checked");
    expect(checked.map(({ detail }) => detail.check.roll)).toEqual([2, 2, 20]);
    if (!start.token) return;
    expect(shownPoint(partyAtTime(party.ledger(), party.clock.now()))).toEqual(near(0, -30));
    await party.reveal();
    expect(shownPoint(partyAtTime(party.ledger(), party.clock.now()))).toEqual(after([60, 10], [120, 10], [180, 10]));
  });

  test("the d6 may pick the right hex", async () => {
    expect(await days(await chult(), { check: 2, direction: 4 })).toMatchObject([{ state: "lost", offBy: 0 }]);
  });

  test("a canoe makes two hexes, with a d6 for each, which can be entered as it comes", async () => {
    const party = await chult({ terrain: "river", canoe: true });
    await party.enterRolls({ check: 2, direction: 1 });
    await party.setTime(at(0, 11));
    await party.enterRolls({ direction: 5 });
    await party.setTime(at(0, 20));
    expect(await party.status()).toMatchObject({ actual: after([0, 10], [240, 10]), believed: near(0, -20) });
    expect((await party.logged("direction")).map(({ time }) => time)).toEqual([at(0, 8), at(0, 12)]);
  });

  test.each([
    ["fast", {}, [10, 10, 20, 20]],
    ["slow", {}, [0, 0, 10, 10]],
    ["slow", { terrain: "lake", canoe: true }, [10, 10, 20, 20]],
    ["fast", { terrain: "swamp", canoe: true }, [10, 10, 20, 20]],
  ])("a %s pace with %j goes by the d4", async (pace, conditions, miles) => {
    const evenings = await days(
      await chult({ pace, ...conditions }),
      ...[1, 2, 3, 4].map((face) => ({ check: 20, pace: face })),
    );
    expect(evenings.map(({ actual }, day) => (evenings[day - 1]?.actual.north ?? 0) - actual.north)).toEqual(
      miles.map((each) => expect.closeTo(each)),
    );
  });

  test.each(["fast", "slow"])("the secret d4 of a %s pace is the same for a party that is lost", async (pace) => {
    const believed = async (check) =>
      (await days(await chult({ pace }), ...Array(12).fill({ check }))).map((evening) =>
        Math.round(evening.believed.north),
      );
    const twin = await believed(20);
    expect(await believed(1)).toEqual(twin);
    expect(new Set(twin.map((north, day) => north - (twin[day - 1] ?? 0))).size).toBe(2);
  });

  test("a check made while lost waits for a real die, and can be overruled, rerolled and undone", async () => {
    const party = await chult({}, { dice: "table" });
    await days(party, { check: 2, direction: 1 });
    await party.setTime(at(1, 20));
    expect(await party.status()).toMatchObject({ question: "roll", awaitedRoll: "check" });
    await party.enterRolls({ check: 3 });
    expect((await party.checks())[1]).toMatchObject({ roll: 3, by: "table", lost: true });
    await party.overrule({ roll: 11 });
    expect(await party.status()).toMatchObject({ state: "on-course", offBy: 0, actual: near(0, 0) });
    await party.undo();
    expect(await party.status()).toMatchObject({ state: "lost", believed: near(0, -20) });
    await party.reroll();
    expect(await party.checks()).toMatchObject([{ roll: 2 }, { by: "secret", whileLost: true }]);
  });

  test("a ruling stands for the next morning, and the check is made on the one after", async () => {
    const party = await chult({ bonus: 100 });
    await party.makeLost({ offset: 60 });
    await party.setTime(at(0, 20));
    expect(await party.status()).toMatchObject({ state: "lost", actual: after([240, 10]) });
    await party.setTime(at(1, 9));
    expect(await party.status()).toMatchObject({ state: "on-course", offBy: 0 });
  });
});

describe("AD&D 1st edition", () => {
  test.each([
    ["plain", [300, 300, 300, 60, 60, 60]],
    ["mountains", [240, 300, 60, 120]],
    ["forest", [60, 120, 180, 180, 240, 300]],
    ["marsh", [60, 120, 180, 180, 240, 300]],
  ])("a party lost in %s while heading north really heads as the die says", async (terrain, headings) => {
    for (const [index, heading] of headings.entries()) {
      const party = await journey({ rules: "adnd1e", course: "N", conditions: { terrain } });
      const [evening] = await days(party, { check: terrain === "forest" ? 7 : 1, direction: index + 1 });
      expect(evening).toMatchObject({ state: "lost", actual: { heading } });
    }
  });

  test("a pass makes them realise, and the next puts them on course, still wrong about where they are", async () => {
    const party = await journey({ rules: "adnd1e", course: "N" });
    const evenings = await days(party, { check: 1, direction: 1 }, { check: 1, direction: 6 }, { check: 2 });
    expect(evenings[2]).toMatchObject({ state: "aware", stop: "realised", actual: near(0, 24), believed: near(0, 48) });
    await party.resume();
    expect(await days(party, { check: 2 })).toMatchObject([{ state: "on-course", offBy: expect.closeTo(24) }]);
  });

  test.each([{ route: "clear" }, { map: true }, { guide: true }])("%j needs no check", async (conditions) => {
    const party = await journey({ rules: "adnd1e", conditions });
    await party.setTime(at(2));
    expect([await party.checks(), (await party.logged("waived")).length]).toEqual([[], 2]);
  });
});

test("by watches a veer only widens, a pass makes them realise, and a new course is 10 harder", async () => {
  const party = await journey({
    rules: "watches",
    course: "N",
    hoursPerDay: 24,
    setOutAt: 0,
    conditions: { terrain: "hills" },
  });
  const headings = [];
  for (const direction of [5, 4, 7, 6, 1, 1, 1]) {
    await party.enterRolls({ check: 13, direction });
    await party.advance(at(0, 4));
    headings.push((await party.status()).actual.heading);
  }
  expect(headings).toEqual([0, 300, 300, 300, 240, 180, 180]);
  await party.enterRolls({ check: 14 });
  await party.advance(at(0, 1));
  expect(await party.status()).toMatchObject({ state: "aware", stop: "realised" });
  await party.plotCourse({ awareness: 20 });
  expect(await party.logged("plot")).toMatchObject([{ target: 24, passed: false }]);
});

describe.each([
  ["on hex columns", { token: "token" }, hexes(6)],
  ["with no map", {}, undefined],
])("Shadowdark %s", (_, start, setting) => {
  const setOut = (more) => journey({ rules: "shadowdark", course: "N", ...start, ...more }, setting);

  test("a failure enters a random neighbour, and only the error lasts", async () => {
    const party = await setOut({ conditions: { dc: 15, bonus: 2 } });
    await party.enterRolls({ check: 12, direction: 3 });
    await party.setTime(at(0, 12));
    await party.enterRolls({ check: 13 });
    await party.setTime(at(0, 20));
    expect(await party.checks()).toMatchObject([
      { time: at(0, 8), lost: true },
      { time: at(0, 12), lost: false },
    ]);
    expect(await party.status()).toMatchObject({
      state: "on-course",
      believed: near(0, 12),
      actual: after([120, 6], [0, 6]),
    });
  });

  test("a night in mid-hex brings no new check", async () => {
    const party = await setOut({ hoursPerDay: 6, milesPerDay: 9 });
    await party.setTime(at(1, 20));
    expect((await party.checks()).map(({ time }) => time)).toEqual([at(0, 8), at(0, 12), at(1, 10)]);
  });

  test("a goal at the end of the day's last hex is reached that day", async () => {
    const party = await setOut({ course: { east: 0, north: 12 }, conditions: { bonus: 100 } });
    await party.setTime(at(0, 20));
    expect(await party.logged("stop")).toMatchObject([{ stop: "arrived", time: at(0, 16) }]);
  });

  test("familiar land puts a lost party back on its heading", async () => {
    const party = await setOut();
    await party.enterRolls({ check: 1, direction: 4 });
    await party.setTime(at(0, 12));
    await party.setConditions({ route: "clear" });
    await party.setTime(at(0, 20));
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(0, 0), believed: near(0, 12) });
  });
});

test("only rules that need cells move by them unless told otherwise", async () => {
  const byCells = async (start) => (await (await journey(start)).status()).byCells;
  const starts = [{ rules: "toa" }, { rules: "shadowdark" }, { rules: "toa", byCells: false }, { rules: "watches" }];
  expect(await Promise.all(starts.map(byCells))).toEqual([true, true, false, false]);
});

test.each([
  ["dnd2024", { terrain: "forest", pace: "fast" }, 0.91],
  ["dnd2024", { terrain: "forest", pace: "slow" }, 0.49],
  ["toa", { storm: true, bonus: 4 }, 0.75],
])("%s with %j is lost %f of the time", async (rules, conditions, chance) => {
  expect((await (await journey({ rules, conditions })).forecast(1)).lostBy).toEqual([chance]);
});

test("a pace die is refused under rules that have none, and beyond its faces", async () => {
  for (const [rules, pace] of [
    ["dnd2024", 1],
    ["toa", 5],
  ]) {
    const party = await journey({ rules });
    await refused(party, () => party.enterRolls({ pace }));
  }
});
