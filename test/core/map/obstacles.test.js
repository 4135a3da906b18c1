import { expect, test } from "vitest";
import { DAY } from "../../service/fake-world.js";
import { adnd2e, at, near } from "../journeys";
import { region, ring } from "./charts.js";

const wall = (name, ...edges) => region(name, { impassable: true }, ring(...edges));

/** A party that heads north at 2.4 miles an hour from 08:00, on six-mile squares. */
const onMap = (regions, start, keys) =>
  adnd2e({ token: "token", course: "N", ...start }, { outside: { chart: { regions, cellMiles: 6, keys } } });
const stops = async (party) => (await party.logged("stop")).map(({ stop, place }) => [stop, place]);

test.each([
  [0, "cross", "impassable"],
  [180, "resume", "place-missing"],
])("three rivers between two centres each stop a party that is %i° off once", async (offset, order, stop) => {
  const rivers = [1, 2, 4].map((north) => wall(`River ${north}`, -9, north, 9, north + 0.5));
  const party = await onMap(rivers, { byCells: true });
  await party.makeLost({ offset });
  for (let count = 0; count < rivers.length; count++) {
    await party.travel();
    await party[order]();
  }
  await party.travel();
  expect(await stops(party)).toEqual(rivers.map(({ place }) => [stop, place.name]));
  expect((await party.status()).believed).toMatchObject(near(0, 24));
});

test("a party that turns before its move is paid is stopped by what lies on its new way", async () => {
  const party = await onMap([wall("Pit", 2, -1, 3, 1)], { byCells: true });
  await party.setTime(at(0, 9));
  await party.setCourse("E");
  await party.travel();
  expect([await stops(party), (await party.status()).actual]).toMatchObject([[["impassable", "Pit"]], near(0, 0)]);
});

test("a chasm that is marked in the second half of a move stops the party, which can then turn away", async () => {
  const party = await onMap([], { byCells: true });
  await party.setTime(at(0, 9, 30));
  party.outside.chart = { regions: [wall("Chasm", -1, 5, 1, 5.2)], cellMiles: 6 };
  await party.client.followClock();
  await party.travel();
  expect([await stops(party), (await party.status()).actual]).toMatchObject([[["impassable", "Chasm"]], near(0, 0)]);
  await party.setCourse({ east: 6, north: 6 });
  await party.travel();
  expect(await party.status()).toMatchObject({ stop: "arrived", actual: near(6, 6) });
});

test("a lost party does not find a goal that is close by but across a river", async () => {
  const party = await onMap([wall("River", 1, 6, 1.2, 30)], { course: { east: 0, north: 12 } });
  await party.makeLost({ offset: 0, moveTo: { east: 2, north: 0 } });
  await party.advance(DAY);
  expect(await party.status()).toMatchObject({ stop: "goal-missing", actual: near(2, 12) });
});

test("a lost party does not find a keyed cell that is just ahead but across a river", async () => {
  const keys = { "50,48": { name: "Hut", isVisible: true } };
  const party = await onMap([wall("River", 1, 8.5, 3, 8.7)], { stopAtKeyed: true }, keys);
  await party.makeLost({ offset: 0, moveTo: { east: 2, north: -0.8 } });
  await party.advance(DAY);
  expect(await party.status()).toMatchObject({ stop: "place-missing", actual: near(2, 8.21) });
});
