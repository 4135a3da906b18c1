import { expect, test } from "vitest";
import { HOUR } from "../fake-world";
import { network } from "./network";

const SAFE = { rules: "adnd2e", course: "W", seed: "seed", conditions: { terrain: "level", navigator: true } };

/** Three GM tabs at the start of a ten-hour march. The last writes. `hours` lists each time that the clock has shown. */
async function table(options) {
  const server = network();
  const { timeline } = server;
  server.time = 8 * HOUR;
  const tabs = [];
  for (const user of [["gm", options], ["cogm"], ["writer"]]) {
    tabs.push(await server.join(...user));
    await timeline.pass(1000);
  }
  const id = await timeline.until(tabs[0].api.start(SAFE));
  await timeline.pass(5000);
  const hours = [];
  tabs[0].on("time")((time) => hours.push(time / HOUR));
  return { server, timeline, tabs, id, hours };
}

test.each([
  [0, 1],
  [0, 2],
  [2, 0],
  [0, 0],
])("a day from tab %i and an hour from tab %i at the same moment leave the later time", async (day, hour) => {
  const { timeline, tabs, id, hours } = await table();
  await timeline.until(Promise.all([tabs[day].api.travel(id, "day"), tabs[hour].api.travel(id, "hour")]));
  await timeline.pass(5000);
  expect([[18], [9, 18]]).toContainEqual(hours);
});

test("the call ends with the clock moved, and a question goes to the GM who travelled", async () => {
  const { timeline, tabs, id } = await table();
  await timeline.until(tabs[0].api.travel(id));
  expect(tabs[0].time).toBe(18 * HOUR);
  await timeline.until(tabs[1].api.travel(id));
  await timeline.pass(5000);
  expect(tabs.map(({ hasDialog }) => hasDialog)).toEqual([false, true, false]);
});

test("the clock moves once if the writer has crashed", async () => {
  const { timeline, tabs, id, hours } = await table();
  tabs[2].crash();
  await timeline.until(tabs[0].api.travel(id, "hour"));
  expect(hours).toEqual([9]);
});

test("travel that crosses with a rewind leaves the clock turned back", async () => {
  const { server, timeline, tabs, id, hours } = await table();
  const travelled = tabs[0].api.travel(id);
  server.setTime(2 * HOUR);
  await timeline.until(travelled);
  expect(hours).toEqual([2]);
});

test("the writer does not move the clock for a user who may not", async () => {
  const { timeline, tabs, id, hours } = await table({ mayWrite: false });
  await expect(timeline.until(tabs[0].api.travel(id))).rejects.toThrow("Refused.");
  expect(hours).toEqual([]);
});
