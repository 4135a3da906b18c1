import { expect, test } from "vitest";
import { odds } from "../../../src/core/forecast/forecast";
import { journey } from "../journeys";

test("a help that makes the way longer promises the chance that it then gives", async () => {
  const conditions = { terrain: "hills", pace: "fast" };
  const party = await journey({ rules: "dnd5e", conditions, course: { east: -60, north: 0 } });
  const { helps } = await party.forecast(3);
  const slow = helps.find(({ option }) => option === "slow");
  expect(slow.lost).toBeCloseTo(0.5904);
  await party.setConditions({ pace: "slow" });
  expect((await party.forecast(6)).lostBy.at(-1)).toBe(slow.lost);
});

test("a forecast that ends before the goal counts the same days for its helps", async () => {
  const party = await journey({ rules: "dnd5e", conditions: { terrain: "hills" }, course: { east: -60, north: 0 } });
  expect((await party.forecast(1)).helps.find(({ option }) => option === "slow").lost).toBeCloseTo(0.2);
});

test("a help that changes nothing as shown is left out", async () => {
  const { lostBy, helps } = await (await journey({ rules: "srd35" })).forecast(7);
  expect(lostBy.at(-1)).toBeGreaterThan(0.999);
  expect(helps).toEqual([]);
});

test("before a journey starts, a goal that is some days away is as many days away at a help's pace", async () => {
  const start = (pace) =>
    journey({ rules: "dnd5e", conditions: { terrain: "hills", pace }, course: { bearing: "W", days: 2 } });
  const party = await start("fast");
  const { rules, record } = party.ledger();
  const task = odds({ rules, ...record[0], orderedCourse: record[0].order.course }, 3, party.readWorld());
  let step = task.next();
  while (!step.done) step = task.next();
  const { lost } = step.value.helps.find(({ option }) => option === "slow");
  expect(lost).toBeCloseTo(0.36);
  expect((await (await start("slow")).forecast(3)).lostBy.at(-1)).toBe(lost);
});
