import { describe, expect, test } from "vitest";
import { defaultForecastDays } from "../../../src/core/forecast/forecast";
import { region, ring } from "../map/charts.js";
import { adnd2e, at, near } from "../journeys";

const GOAL = { east: -12, north: 0 };

/** A party on course that halts at 13:00 where its goal should be. It is really 24 miles east of the goal. */
async function missedGoal(start, chart) {
  const outside = { chart: { regions: [], cellMiles: 6, shape: "squares", ...chart } };
  const party = await adnd2e({ course: GOAL, ...start }, start.token && { outside });
  await party.move({ actual: { east: 24, north: 0 } });
  await party.setTime(at(0, 13));
  expect(await party.status()).toMatchObject({ state: "on-course", stop: "goal-missing", actual: near(12, 0) });
  return party;
}

describe.each([
  ["with no map", {}],
  ["on a map", { token: "token" }],
  ["by cells", { token: "token", byCells: true }],
])("%s, a party on course whose goal has failed to appear", (_, start) => {
  test("keeps to the heading of a search, and makes for the goal once it is found", async () => {
    const party = await missedGoal(start);
    await party.setCourse({ ...GOAL, searchHeading: "N" });
    await party.setTime(at(0, 18));
    expect(await party.status()).toMatchObject({ believed: near(-12, 12), actual: { heading: 0, ...near(12, 12) } });
    await party.makeFound();
    await party.setTime(at(3));
    expect(await party.status()).toMatchObject({ stop: "arrived", actual: near(-12, 0) });
  });

  test("arrives if its search comes upon the goal", async () => {
    const party = await missedGoal(start);
    await party.move({ actual: { east: -12, north: -6 } });
    await party.setCourse({ ...GOAL, searchHeading: "N" });
    await party.setTime(at(0, 18));
    expect(await party.status()).toMatchObject({ stop: "arrived", actual: near(-12, 0) });
  });

  test("makes for the goal if it only marches again", async () => {
    const party = await missedGoal(start);
    await party.move({ actual: { east: -12, north: 12 } });
    await party.resume();
    await party.setTime(at(1));
    expect(await party.status()).toMatchObject({ stop: "arrived", actual: near(-12, 0) });
  });
});

test.each([
  ["known-place", { regions: [region("Town", { known: true }, ring(-20, -2, -4, 2))] }],
  ["keyed", { cellMiles: 6, keys: { "48,50": { name: "Town" } } }],
])("a search that passes wide of the goal, but through its place, stops there (%s)", async (stop, chart) => {
  const party = await missedGoal({ token: "token", stopAtKeyed: true }, chart);
  await party.move({ actual: stop === "keyed" ? { east: -13, north: -6.5 } : { east: -6, north: -6 } });
  await party.setCourse({ ...GOAL, searchHeading: stop === "keyed" ? "NE" : "N" });
  await party.setTime(at(0, 18));
  expect((await party.logged("stop")).at(-1)).toMatchObject({ stop, place: "Town" });
});

test("a search is forecast for as many days as a heading is", async () => {
  const party = await missedGoal({});
  await party.setCourse("N");
  const defaultDays = () => {
    const { record, rules } = party.ledger();
    const steps = defaultForecastDays({ ...record.at(-1), rules }, party.readWorld());
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
  };
  const days = defaultDays();
  await party.setCourse({ ...GOAL, searchHeading: "N" });
  expect(defaultDays()).toBe(days);
});
