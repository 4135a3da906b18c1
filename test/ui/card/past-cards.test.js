import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { openLedger } from "../../../src/core/ledger/ledger";
import { Refusal } from "../../../src/core/refusal";
import { cardContext } from "../../../src/ui/card/card-context";
import { logContext } from "../../../src/ui/log/log-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { adnd2e, at, journey } from "../../core/journeys";
import { hexcrawl, hexMap, key } from "../../core/map/hexcrawl.js";
import { DAY, fakeWorld, HOUR } from "../../service/fake-world";
import { formatter } from "../rules/english.js";

// The commands behind a card's buttons load Foundry's windows.
vi.mock("../../../src/ui/card/card-buttons", () => ({ cardButtons: () => ({ onward: [], folded: [] }) }));

/** The journey as a GM's client sees it, with dates such as "Day 1". */
function viewOf({ ledger, clock, readWorld }) {
  const [calendar, world] = [clock.calendar(), readWorld()];
  const date = (time) => `Day ${Math.floor((time - calendar.midnight) / DAY) + 1}`;
  const dated = withCells({ ...formatter, calendar, date }, ledger().record.at(-1).party, world);
  return { ledger: ledger(), now: clock.now(), world, formatter: dated };
}

/** All that a card says, without the buttons and the view that only the latest one has. */
const shown = (party, card) => ({
  ...cardContext(viewOf(party), card),
  isLatest: null,
  onward: null,
  folded: null,
  view: null,
});
const allShown = (party) => party.ledger().cards.map((_, card) => shown(party, card));
const cellsOn = ({ passed }) => passed?.rows.map(({ cell }) => cell) ?? [];
const logTimes = (party) => logContext(viewOf(party), 0).rows.map(({ when }) => when);

async function travelByHours(party, until) {
  while (party.clock.now() < until) await party.travel("hour");
}

describe("yesterday's card", () => {
  test("keeps a new try that ended the straying", async () => {
    const party = await journey({ rules: "dnd5e", conditions: { terrain: "grassland" } });
    await party.enterRolls({ check: 1, delay: 3, direction: 3 });
    await party.travel("hour");
    await party.enterRolls({ check: 20 });
    await party.travel();
    const yesterday = shown(party, 0);
    expect(yesterday.when).toBe("Day 1, 08:00 to 16:00");
    await party.travel();
    expect(allShown(party)).toMatchObject([yesterday, { when: "Day 2, 08:00 to 16:00" }]);
  });

  test("keeps its lost hours when the next morning's check finds the party", async () => {
    const { chart, token } = hexMap({ cellMiles: 10 });
    const start = { rules: "toa", token, byCells: true, course: "N", conditions: { canoe: true } };
    const party = await journey(start, { outside: { chart } });
    await party.enterRolls({ check: 1, direction: 3 });
    await travelByHours(party, at(0, 16));
    const yesterday = shown(party, 0);
    await party.enterRolls({ check: 20 });
    await party.travel();
    expect(allShown(party)).toMatchObject([yesterday, { when: "Day 2, 08:00 to 16:00" }]);
    expect(shown(party, 1).passed.rows.filter(({ believed }) => believed)).toEqual([]);
  });

  test("keeps its ground and its name when the morning brings others", async () => {
    const party = await journey({ rules: "dnd5e", conditions: { terrain: "grassland" }, ask: "daily" });
    await party.travel();
    const yesterday = shown(party, 0);
    await party.setTime(at(1, 9));
    await party.setPlan({ name: "The Survivors" });
    await party.setConditions({ terrain: "forest" });
    expect(shown(party, 0)).toEqual(yesterday);
  });

  test("ends when the party camped, whatever is ordered later", async () => {
    const party = await adnd2e();
    await party.setTime(at(0, 12, 30));
    await party.camp();
    await party.setTime(at(0, 20));
    await party.resume();
    expect(shown(party, 0).when).toBe("Day 1, 08:00 to 12:30");
  });

  test("keeps its last hour while the clock is turned back", async () => {
    const party = await hexcrawl();
    await travelByHours(party, at(0, 17));
    const before = shown(party, 0);
    party.outside.timesBeforeJumps = [at(0, 17)];
    await party.setTime(at(0, 10));
    expect(shown(party, 0)).toEqual(before);
  });
});

describe("a cell that was entered", () => {
  test.each([true, false])("at a stop is only on the stop's card (byCells %s)", async (byCells) => {
    const party = await hexcrawl({ byCells, stopAtKeyed: true }, { keys: { "50,48": key("Mill") } });
    await party.travel("hour");
    await party.travel();
    expect(allShown(party).flatMap(cellsOn)).toEqual(["50,49", "50,48"]);
    expect(cellsOn(shown(party, 0))).toContain("50,49");
    if (!byCells) expect(cellsOn(shown(party, 1))).toEqual(["50,48"]);
  });

  test.each([9, 12])("as a day of %i miles ends stays on that day's card", async (milesPerDay) => {
    const party = await hexcrawl({ milesPerDay });
    await travelByHours(party, at(0, 18));
    const entered = await party.labels();
    await party.travel();
    expect(allShown(party).map(cellsOn)).toEqual([entered, (await party.labels()).slice(entered.length)]);
  });

  test("because the GM put the party there is on the latest card", async () => {
    const party = await hexcrawl({ milesPerDay: 6 });
    await party.travel();
    await party.move({ actual: { east: 0, north: 18 } });
    expect(cellsOn(shown(party, 0))).toEqual(["50,49", "50,47"]);
  });
});

describe("a card keeps its hexes", () => {
  const elsewhere = { ...hexMap({ from: { column: 10, row: 38 } }).token, token: "Scene.other.Token.party" };

  test.each([
    ["to another scene", elsewhere],
    ["off its map", null],
  ])("when the party is taken %s", async (_, token) => {
    const party = await hexcrawl();
    await party.makeLost({ offset: 60 });
    await party.travel();
    const before = allShown(party);
    await party.setToken(token);
    await party.move({ believed: { east: 0, north: 0 } });
    expect(allShown(party)).toEqual(before);
    await party.travel();
    expect(allShown(party).slice(0, -1)).toEqual(before);
  });
});

describe("cards and the log keep their dates and times", () => {
  async function setDate(party, time) {
    await party.setTime(time);
    await party.answerJump("date-set");
  }

  test.each([
    ["a year on and back", (party) => setDate(party, at(366, 20)).then(() => setDate(party, at(1, 21)))],
    ["back by days and hours", (party) => setDate(party, at(-100, 3, 17))],
    ["a change of the offset", (party) => party.setOffset(-9)],
    [
      "a year on, a day's march, and back",
      async (party) => {
        await setDate(party, at(366, 20));
        await party.travel();
        await setDate(party, at(3, 21));
      },
    ],
  ])("after %s", async (_, change) => {
    const party = await hexcrawl();
    await party.travel();
    await party.travel();
    const [cards, times] = [allShown(party), logTimes(party)];
    await change(party);
    await party.travel();
    expect(allShown(party).slice(0, 2)).toEqual(cards);
    expect(logTimes(party).slice(0, times.length)).toEqual(times);
    expect(allShown(party).at(-1).when).toMatch(/^Day -?\d+, \d\d:\d\d to 18:00$/);
  });

  test.each([0, 5])("in a world whose clock is at its start, with an offset of %i hours", async (hours) => {
    const original = await adnd2e();
    await original.setTime(at(2, 11));
    const world = fakeWorld();
    await world.setOffset(hours);
    // Both worlds number their requests from 1.
    const lines = original.ledger().lines.map((line) => (line.id ? { ...line, id: `earlier ${line.id}` } : line));
    await world.ledgers.save(openLedger(original.id, lines));
    await world.api.answerJump(original.id, "date-set");
    const imported = { ...world, ledger: () => world.ledgers.get(original.id) };
    expect(allShown(imported)).toEqual(allShown(original));
    expect(logTimes(imported)).toEqual([...logTimes(original), `Day 1, 0${hours}:00`]);
  });

  test("when the offset changes in mid-march", async () => {
    const party = await adnd2e();
    await party.setTime(at(0, 12));
    await party.setOffset(2);
    await party.travel();
    expect(shown(party, 0).when).toBe("Day 1, 08:00 to 18:00");
  });
});

const STEPS = [
  (party) => party.travel("hour"),
  (party) => party.travel(),
  (party) => party.advance(2.25 * HOUR),
  (party) => party.advance(DAY),
  (party) => party.camp(),
  (party) => party.resume(),
  (party) => party.setCourse("SE"),
  (party) => party.setConditions({ terrain: "forest" }),
  (party) => party.makeLost(),
  (party) => party.makeFound(),
  (party) => party.move({ actual: { east: 12, north: 0 } }),
];

test("whatever is played, no cell leaves its card or is on two, and only the latest card changes", async () => {
  const games = [fc.constantFrom("bx", "dnd5e", "toa"), fc.boolean(), fc.nat()];
  const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 12, maxLength: 12 });
  const property = fc.asyncProperty(...games, steps, async (rules, byCells, seed, played) => {
    const { chart, token } = hexMap({ keys: { "50,48": key("Mill"), "52,51": key("Ford") } });
    const start = { rules, byCells, token, course: "N", seed: String(seed), stopAtKeyed: true };
    const party = await journey(start, { outside: { chart } });
    let before = [];
    for (const step of played) {
      await step(party).catch((error) => expect(error).toBeInstanceOf(Refusal));
      const after = allShown(party);
      expect(after.slice(0, Math.max(0, before.length - 1))).toEqual(before.slice(0, -1));
      for (const [card, cells] of before.map(cellsOn).entries())
        expect(cellsOn(after[card]).slice(0, cells.length)).toEqual(cells);
      if (after.length > 0) expect(after.flatMap(cellsOn)).toEqual((await party.cells()).map(({ label }) => label));
      before = after;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
