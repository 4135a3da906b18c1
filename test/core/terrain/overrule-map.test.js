import { expect, test } from "vitest";
import { keptAnswers } from "../../../src/core/terrain/kept-answers";
import { fakeServer } from "../../service/store/fake-server";
import { at, near, refused } from "../journeys";
import { block, paintedChart, setOut } from "./painted-charts";

const HILLS = paintedChart(block([30, 90], [30, 70], { terrain: "hills" }));
/** On this map it makes 1.5 miles an hour, and 3 where the GM rules that the ground is level. */
const inTheHills = () =>
  setOut(HILLS, {
    rules: "adnd2e",
    milesPerDay: 24,
    hoursPerDay: 8,
    conditions: { terrain: "level", navigator: true },
  });
const LEVEL = { overruleMap: { terrain: "level" } };
const milesBy = async (party, time) => {
  await party.setTime(time);
  return (await party.status()).believed.east;
};

test("an overrule holds from the order to the end of the marching day", async () => {
  const party = await inTheHills();
  await party.setTime(at(0, 12));
  await party.setConditions(LEVEL);
  expect((await party.status()).conditions.terrain).toBe("level");
  expect(await milesBy(party, at(0, 20))).toBeCloseTo(6 + 12);
  expect(await milesBy(party, at(1, 10))).toBeCloseTo(18 + 3);
  expect((await party.status()).conditions.terrain).toBe("rolling");
});

test("given at night it is for the next day, and it does not outlast days in camp", async () => {
  const party = await inTheHills();
  await party.setTime(at(0, 22));
  await party.answerConditions({ conditions: LEVEL });
  expect(await milesBy(party, at(1, 9))).toBeCloseTo(12 + 3);
  await party.camp();
  await party.setTime(at(3, 7));
  await party.resume();
  expect(await milesBy(party, at(3, 9))).toBeCloseTo(15 + 1.5);
});

test.each([-100, 100])("it keeps to its marching day when the date is set %i days on", async (days) => {
  const party = await inTheHills();
  await party.setTime(at(0, 10));
  await party.setConditions(LEVEL);
  await party.setTime(at(days, 10));
  await party.answerJump("date-set");
  expect((await party.status()).conditions.terrain).toBe("level");
  expect(await milesBy(party, at(days, 20))).toBeCloseTo(3 + 18);
  expect(await milesBy(party, at(days + 1, 20))).toBeCloseTo(21 + 12);
});

test.each([
  ["during the march", at(0, 10), 1.5],
  ["for the next march", at(0, 22), 3],
])("after the date is set to another night, one given %s holds only if its day is to come", async (_, time, miles) => {
  const party = await inTheHills();
  await party.setTime(time);
  await party.setConditions(LEVEL);
  await party.setTime(at(-100, 22));
  await party.answerJump("date-set");
  const before = await milesBy(party, at(-99, 8));
  expect(await milesBy(party, at(-99, 9))).toBeCloseTo(before + miles);
});

test("it keeps its date when the clock's offset changes", async () => {
  const party = await inTheHills();
  await party.setOffset(0);
  await party.setTime(at(0, 12));
  await party.setConditions(LEVEL);
  // It is now 23:00 on the day before, so the day's last four hours are still to come.
  await party.setOffset(-13);
  expect(await milesBy(party, at(1, 12))).toBeCloseTo(6 + 12);
  expect(await milesBy(party, at(2, 12))).toBeCloseTo(18 + 12);
});

test("it can be backdated, handed back and undone", async () => {
  const party = await inTheHills();
  await party.setTime(at(0, 12));
  await party.setConditions(LEVEL, { at: at(0, 10) });
  expect(await milesBy(party, at(0, 12))).toBeCloseTo(3 + 6);
  await party.setConditions({ overruleMap: null });
  expect(await milesBy(party, at(0, 14))).toBeCloseTo(9 + 3);
  await party.undo();
  expect(await milesBy(party, at(0, 14))).toBeCloseTo(9 + 6);
  await party.undo();
  expect(await milesBy(party, at(0, 14))).toBeCloseTo(9);
});

test("it is refused for an unknown option, a field that no map sets, and a journey with no map", async () => {
  const party = await setOut(HILLS);
  const codeOf = async (overruleMap) => (await refused(party, () => party.setConditions({ overruleMap }))).code;
  expect([await codeOf({ terrain: "lava" }), await codeOf({ pace: "slow" })]).toEqual(["notAChoice", "unknownKey"]);
  await party.setToken(null);
  expect(await codeOf({ terrain: "swamp" })).toBe("noMapToOverrule");
});

test("a kept answer is for where the party really is, and an undo drops it", async () => {
  const party = await setOut(paintedChart([]));
  await party.makeLost({ offset: 90 });
  await party.setTime(at(0, 10));
  await party.setConditions({ terrain: "swamp", keepForCell: true });
  expect(keptAnswers(party.ledger())).toMatchObject([{ point: near(0, -6), option: { key: "swamp" } }]);
  await party.undo();
  expect(keptAnswers(party.ledger())).toEqual([]);
});

test("players can't tell whether an order kept an answer or overruled the map, nor whether the party was lost", async () => {
  const sizesSent = async (check, changes) => {
    const server = fakeServer();
    const party = await setOut(
      paintedChart([]),
      { conditions: { terrain: "forest" } },
      { store: await server.store() },
    );
    await party.enterRolls({ check });
    for (let hour = 9; hour < 60; hour += 2) {
      await party.setTime(at(0, hour));
      await party.setConditions({ terrain: "swamp", ...changes });
    }
    return server.sent.map(({ text }) => text.length);
  };
  const plain = await sizesSent(20, {});
  expect(plain.length).toBeGreaterThan(40);
  expect(await sizesSent(1, { keepForCell: { east: -123.456789, north: 98.765432 } })).toEqual(plain);
  expect(await sizesSent(1, { overruleMap: { terrain: "mountains", route: "none" } })).toEqual(plain);
});
