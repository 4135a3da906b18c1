import { describe, expect, test } from "vitest";
import { exactOdds } from "../../../src/core/forecast/exact";
import { entryAt } from "../../../src/core/ledger/ledger";
import { readOwnRules } from "../../../src/core/rules/own-rules";
import { toa } from "../../../src/core/rules/sets/toa";
import { foundNotice } from "../../../src/ui/card/notices";
import { formatter } from "../../ui/rules/english";
import { after, at, journey, near } from "../journeys";
import { band } from "../map/charts.js";
import { house } from "./own-set";

const grid = (shape, regions = []) => ({ outside: { chart: { regions, cellMiles: 10, shape } } });
const underHouseRules = (changes, start) =>
  journey({ rules: "house", course: "N", ...start }, { outside: { rules: [house(changes)] } });

test.each(["toa", "shadowdark", "acks"])("on squares, %s uses a 7 or an 8 that the GM entered", async (rules) => {
  for (const [direction, degrees] of [
    [7, 270],
    [8, 315],
  ]) {
    const party = await journey({ rules, token: "token", byCells: true }, grid("squares"));
    await party.enterRolls({ check: 1, direction });
    await party.setTime(at(0, 9));
    expect(await party.logged("direction")).toMatchObject([{ die: 8, roll: direction, by: "table", degrees }]);
  }
});

describe.each([
  ["on hex columns", { token: "token" }],
  ["with no token", {}],
])("in Chult %s", (_, start) => {
  const chult = (conditions, more) =>
    journey({ rules: "toa", course: "S", conditions, ...start, ...more }, grid("columns"));

  test("a real die for the day's second hex does not answer the next morning's question", async () => {
    const party = await chult({ terrain: "river", canoe: true }, { dice: "table" });
    await party.enterRolls({ check: 1, direction: 1 });
    await party.setTime(at(0, 11));
    await party.enterRolls({ direction: 5 });
    await party.setTime(at(1, 9));
    expect(await party.status()).toMatchObject({ awaitedRoll: "check", actual: after([0, 10], [240, 10]) });
  });

  test("after a day that made no way, the next day's d6 picks the hex", async () => {
    const party = await chult({ pace: "slow" });
    await party.enterRolls({ check: 1, pace: 1, direction: 2 });
    await party.setTime(at(0, 20));
    await party.enterRolls({ check: 1, pace: 4, direction: 5 });
    await party.setTime(at(1, 20));
    expect(await party.status()).toMatchObject({ believed: near(0, -10), actual: after([240, 10]) });
  });

  test("a card that goes on past the morning when they learnt where they are still says so, with its date", async () => {
    const party = await chult({});
    const notices = [];
    for (const [day, check] of [1, 20, 1].entries()) {
      await party.enterRolls({ check, direction: 1 });
      await party.setTime(at(day, 20));
      notices.push(foundNotice(formatter, { entries: party.ledger().record }));
    }
    const sentence = "They work out where they really are: 20 miles from where they thought. Tell the players.";
    expect(notices.slice(0, 2)).toEqual([null, sentence]);
    expect(notices[2]).toMatch(new RegExp(`08:00: ${sentence}$`));
  });
});

test("a party that sets out late makes its hex that day, and takes the next morning's d6 for the next one", async () => {
  const party = await journey({ rules: "toa", course: "S", token: "token" }, { ...grid("columns"), time: at(0, 10) });
  await party.enterRolls({ check: 20 });
  await party.setTime(at(0, 20));
  await party.enterRolls({ check: 1, direction: 2 });
  await party.setTime(at(1, 20));
  expect(await party.logged("direction")).toMatchObject([{ time: at(1, 8), roll: 2, by: "table" }]);
  expect((await party.status()).actual).toMatchObject(after([180, 10], [60, 10]));
});

describe("a row that circles back", () => {
  const circling = {
    veer: { kind: "table", die: 2, changes: "never", rows: [{ kind: "circle", from: 1, to: 2 }] },
    plot: { everyHours: 0, die: 20, bonus: [], target: 15 },
  };
  const neverFails = { conditions: { extra: -50 } };

  test.each([
    ["at noon", 12],
    ["in the evening", 20],
  ])("costs one day when a ruling %s reads it", async (_, hour) => {
    const party = await underHouseRules(circling, neverFails);
    await party.setTime(at(1, hour));
    await party.makeLost();
    await party.setTime(at(2, 20));
    expect(await party.status()).toMatchObject({ believed: near(0, 72), actual: near(0, 48) });
  });

  test("is obeyed when a failed try at a new course reads it", async () => {
    const party = await underHouseRules(circling, neverFails);
    await party.makeLost({ offset: 90 });
    await party.setTime(at(0, 12));
    await party.makeAware();
    await party.plotCourse({ awareness: "fail" });
    expect((await party.status()).actual).toMatchObject(near(0, 0));
  });
});

test("a party that realises stops veering, even where the veer is rolled for each cell", async () => {
  const party = await underHouseRules({
    cellMiles: 6,
    veer: { kind: "random", die: 6, changes: "each-cell" },
    recheck: { onPass: "aware", onFail: "keep" },
  });
  await party.enterRolls({ check: 1 });
  await party.setTime(at(0, 20));
  await party.enterRolls({ check: 10 });
  await party.setTime(at(1, 9));
  await party.resume();
  await party.setTime(at(1, 20));
  expect((await party.logged("direction")).map(({ time }) => time)).toEqual([8, 10, 12, 14].map((hour) => at(0, hour)));
});

test("cells so small that a day would roll for hundreds are refused", () => {
  const read = (cellMiles, fields = []) => readOwnRules(house({ period: "cell", cellMiles, fields }), 24);
  expect(read(0.125).cellMiles).toBe(0.125);
  expect(() => read(0.1)).toThrow("rules.tooManyCells");
  for (const ownPace of [false, true])
    expect(() => read(6, [{ kind: "tick", key: "flying", cost: 0.01, ownPace }])).toThrow("rules.tooManyCells");
});

test("the forecast's work does not double each day when swamps leave every fall of the pace die somewhere else", async () => {
  const swamps = Array.from({ length: 16 }, (_, index) =>
    band(`Swamp ${index}`, { terrain: "swamp" }, index * 17.3 + 3, index * 17.3 + 9.1 + (index % 3)),
  );
  const conditions = { pace: "fast", canoe: true, bonus: 18 };
  const start = { rules: "toa", token: "token", byCells: false, course: "E", conditions };
  const party = await journey(start, grid("columns", swamps));
  const task = exactOdds({ ...entryAt(party.ledger()), rules: toa }, 10, party.readWorld());
  let [legs, step] = [0, task.next()];
  for (; !step.done; step = task.next()) legs++;
  expect(step.value.lostBy[9]).toBeCloseTo(1 - 0.95 ** 10, 9);
  // At most 32 paths, each walked both ways, in days of about 10 legs.
  expect(legs).toBeLessThan(5000);
});
