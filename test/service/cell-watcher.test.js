import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { CellWatcher } from "../../src/service/cell-watcher";
import { at } from "../core/journeys";
import { band } from "../core/map/charts.js";
import { hexcrawl } from "../core/map/hexcrawl.js";
import { HOUR } from "./fake-world.js";

async function watched(start, layout) {
  const party = await hexcrawl(start, layout);
  let [stored, heard, watcher] = [{}, []];
  const reload = () => {
    const list = (heard = []);
    const store = { read: () => stored, write: (legs) => list === heard && (stored = legs) };
    watcher = new CellWatcher(party.client, store, (entered) => list.push(entered));
  };
  reload();
  /** As in Foundry, the watcher hears of the clock before the journey has caught up. */
  const goTo = async (time) => {
    const follow = vi.spyOn(party.client, "followClock").mockResolvedValueOnce();
    await party.setTime(time);
    watcher.onClock();
    follow.mockRestore();
    await party.client.followClock();
    return heard.splice(0).map(({ cell }) => cell.label);
  };
  return { party, reload, goTo, heard: () => heard, tick: () => watcher.onClock() };
}

test("a cell is reported when the clock reaches the end of its move, with the believed cell and the terrain", async () => {
  const regions = [band("Meadows", { terrain: "plains" }, -1000, 1000)];
  const { party, goTo, heard, tick } = await watched({}, { regions });
  await party.makeLost({ offset: 180 });
  expect(await goTo(at(0, 10, 29))).toEqual([]);
  const writes = party.store.writes;
  await party.setTime(at(0, 10, 30));
  tick();
  expect(party.store.writes).toBe(writes);
  expect(heard()).toEqual([
    {
      id: party.id,
      time: at(0, 10, 30),
      cell: { column: 50, row: 51, label: "50,51" },
      believedCell: { column: 50, row: 49, label: "50,49" },
      terrain: "plains",
    },
  ]);
});

test("neither a rewind nor a reload reports a cell again", async () => {
  const { goTo, reload } = await watched();
  expect(await goTo(at(0, 13, 5))).toEqual(["50,49", "50,48"]);
  expect(await goTo(at(0, 8, 30))).toEqual([]);
  reload();
  expect(await goTo(at(0, 15, 25))).toEqual([]);
  reload();
  expect(await goTo(at(0, 15, 35))).toEqual(["50,47"]);
});

test("time that is walked anew is reported anew, and an undo reports only what was never walked", async () => {
  const { party, goTo } = await watched();
  expect(await goTo(at(0, 11, 30))).toEqual(["50,49"]);
  await goTo(at(0, 8, 30));
  await party.setCourse("S");
  expect(await goTo(at(0, 11))).toEqual(["50,51"]);
  await party.undo();
  expect(await goTo(at(0, 11, 30))).toEqual([]);
  expect(await goTo(at(0, 13))).toEqual(["50,48"]);
});

test("a rest in the middle of a leg puts off its cell", async () => {
  const { party, goTo } = await watched();
  await goTo(at(0, 10, 25));
  party.outside.pauses = [{ from: at(0, 10, 25), until: at(0, 10, 55) }];
  expect(await goTo(at(0, 10, 55))).toEqual([]);
  expect(await goTo(at(0, 11, 5))).toEqual(["50,49"]);
});

test("setting the date back reports nothing again", async () => {
  const { party, goTo } = await watched();
  await goTo(at(0, 10, 45));
  await goTo(at(-3, 10, 45));
  await party.answerJump("date-set");
  expect(await goTo(at(-3, 13, 15))).toEqual(["50,48"]);
});

test("a tick that reaches no cell does not read the world", async () => {
  const { party, goTo, tick } = await watched();
  await goTo(at(0, 9, 1));
  await party.advance(60);
  const readWorld = vi.spyOn(party.client, "readWorld");
  tick();
  expect(readWorld).not.toHaveBeenCalled();
});

test("however the clock moves back and forth, the reports are the journey's cells", async () => {
  const step = fc.oneof(fc.integer({ min: -3 * HOUR, max: 9 * HOUR }), fc.constantFrom(900, HOUR, 1));
  const start = fc.record({ byCells: fc.boolean(), course: fc.nat(359), milesPerDay: fc.constantFrom(24, 150) });
  const moves = fc.array(fc.tuple(step, fc.boolean()), { minLength: 10, maxLength: 30 });
  const property = fc.asyncProperty(start, moves, async (start, moves) => {
    const { party, goTo, reload } = await watched(start);
    const reported = [];
    let furthest = 0;
    for (const [seconds, reloads] of [[9 * HOUR], ...moves]) {
      reported.push(...(await goTo(party.clock.now() + seconds)));
      furthest = Math.max(furthest, party.clock.now());
      if (reloads) reload();
    }
    await party.setTime(furthest);
    expect(reported).toEqual(await party.labels());
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});
