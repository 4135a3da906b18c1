import { expect, test } from "vitest";
import { cellVisitsDuring } from "../../../src/core/ledger/crossings";
import { at, journey, near } from "../journeys";
import { block, paintedChart } from "../terrain/painted-charts.js";
import { hexcrawl, hexMap } from "./hexcrawl.js";

const { chart: GRID, token } = hexMap();
const painted = (changes) => paintedChart(changes, GRID);
const allOf = (terrain) => painted(block([45, 55], [35, 55], { terrain }));

/** A party in hex 50,50 that heads north from 08:00, at 3 miles an hour over plains and 1.5 over swamp. */
function setOut(chart, start) {
  const usual = { rules: "bx", token, course: "N", conditions: { guide: true } };
  return journey({ ...usual, ...start }, { outside: { chart }, time: at(0, 8) });
}

async function repaint(party, chart) {
  party.outside.chart = chart;
  await party.list();
}

test("a day of Chult runs late to finish its hex after a rest", async () => {
  const { chart, token: inChult } = hexMap({ cellMiles: 10 });
  const start = { rules: "toa", token: inChult, byCells: true, course: "N", conditions: { bonus: 100 } };
  const party = await journey(start, { outside: { chart, pauses: [{ from: at(0, 10), until: at(0, 11) }] } });
  await party.setTime(at(1));
  expect(await party.cells()).toMatchObject([{ label: "50,49", time: at(0, 17) }]);
});

test("undoing an order moves nobody if the map was changed at the moment of that order", async () => {
  const party = await setOut(allOf("plains"), { byCells: false });
  await party.setTime(at(0, 8, 20));
  await party.setPlan({ leader: "Anna" });
  await repaint(party, allOf("swamp"));
  await party.setTime(at(0, 10));
  await party.undo();
  expect((await party.status()).actual).toMatchObject(near(0, 3.5));
});

test("an order that is backdated into the day's last hour moves nobody after a repaint in the evening", async () => {
  const party = await setOut(allOf("plains"), { byCells: false });
  await party.setTime(at(0, 20));
  await repaint(party, allOf("swamp"));
  await party.setPlan({ leader: "Anna" }, { at: at(0, 15, 20) });
  expect((await party.status()).actual).toMatchObject(near(0, 24));
});

test("an undo moves nobody after a repaint that has been taken back", async () => {
  const party = await setOut(allOf("plains"), { byCells: false });
  await party.setPlan({ leader: "Anna" });
  await party.setTime(at(0, 8, 20));
  await repaint(party, allOf("swamp"));
  await party.setTime(at(0, 14));
  await repaint(party, allOf("plains"));
  await party.undo();
  expect((await party.status()).actual).toMatchObject(near(0, 9.5));
});

test("a party that moves by cells ends its way back on a centre, although its fork lies between two", async () => {
  const party = await hexcrawl({ byCells: false });
  await party.setTime(at(0, 8, 50));
  await party.wrongTurn(120);
  await party.setTime(at(0, 13, 25));
  await party.setPlan({ byCells: true });
  await party.backtrack();
  await party.setTime(at(0, 20));
  expect(await party.status()).toMatchObject({ state: "on-course", believed: near(0, 0), actual: near(0, 0) });
});

test.each([true, false])(
  "getting across one lake does not get a party across the next, byCells %s",
  async (byCells) => {
    const lakes = [49, 47].map((row) => ({ column: 50, row, terrain: "sea", impassable: true }));
    const party = await setOut(painted(lakes), { byCells });
    await party.setTime(at(0, 10));
    await party.cross();
    await party.setTime(at(1, 20));
    expect(await party.status()).toMatchObject({ stop: "impassable", actual: { cell: { label: "50,48" } } });
  },
);

test("a check that stopped the party is made for the same ground after a repaint and an undo", async () => {
  const party = await setOut(allOf("plains"), { rules: "watches", conditions: {} });
  await party.makeLost({ offset: 60 });
  await party.enterRolls({ check: 14 });
  await party.setPlan({ leader: "Anna" });
  await party.setTime(at(0, 9));
  const realised = { state: "aware", stop: "realised" };
  expect(await party.status()).toMatchObject(realised);
  await repaint(party, allOf("forest"));
  await party.undo();
  expect(await party.status()).toMatchObject(realised);
});

test("a backdated order keeps the ground of a party that counts the miles to its next roll", async () => {
  for (const second of [1, 2, 3, 4, 5, 6, 7]) {
    const party = await setOut(allOf("jungle"), { rules: "toa", byCells: false, conditions: { bonus: 100 } });
    party.outside.pauses = [{ from: at(0, 8, 30) + 1, until: at(0, 8, 31) }];
    await party.setTime(at(1));
    await repaint(party, allOf("plains"));
    await party.setPlan({ leader: "Anna" }, { at: at(0, 8) + second });
    const { record } = party.ledger();
    const visits = record.flatMap((_, position) => cellVisitsDuring(record, position, at(1), party.readWorld()));
    expect(visits.map(({ site }) => site.terrain)).toEqual(["jungle", "jungle"]);
  }
});
