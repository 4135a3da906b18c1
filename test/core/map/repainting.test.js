import { describe, expect, test, vi } from "vitest";
import { openLedger } from "../../../src/core/ledger/ledger";
import { partyOnPresentGround } from "../../../src/core/ledger/present-ground";
import { SketchReader } from "../../../src/core/sketch/sketch-history";
import { cardContext } from "../../../src/ui/card/card-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { formatter } from "../../ui/rules/english.js";
import { adnd2e, at, near } from "../journeys";
import { block, paintedChart } from "../terrain/painted-charts.js";

// The commands behind a card's buttons load Foundry's windows.
vi.mock("../../../src/ui/card/card-buttons", () => ({ cardButtons: () => ({ onward: [], folded: [] }) }));

const painted = (terrain) => paintedChart(block([40, 80], [40, 80], { terrain }), { shape: "squares" });

function firstCard(party) {
  const [ledger, world] = [party.ledger(), party.readWorld()];
  const view = {
    ledger,
    world,
    now: party.clock.now(),
    formatter: withCells(formatter, ledger.record[0].party, world),
  };
  const { passed, narration } = cardContext(view, 0);
  return [passed.rows.map(({ ground }) => ground), narration.line.toLowerCase().match(/plains|swamp/)[0]];
}

describe.each([true, false])("with byCells %s, after three days of plains are repainted as swamp", (byCells) => {
  async function repainted() {
    const party = await adnd2e({ token: "token", byCells, course: "E" }, { outside: { chart: painted("plains") } });
    await party.setTime(at(0, 9, 20));
    await party.setPlan({ leader: "Mira" });
    for (const day of [0, 1, 2]) await party.setTime(at(day, 20));
    const before = { cells: await party.cells(), card: firstCard(party) };
    party.outside.chart = painted("swamp");
    await party.client.followClock();
    return [party, before];
  }

  test.each([
    ["undoing the renaming", (party) => party.undo()],
    ["a backdated renaming", (party) => party.setPlan({ name: "The Seven" }, { at: at(1, 10, 10) })],
    ["overruling a check to the result that it had", (party) => party.overrule({ lost: false }, { at: at(1, 8) })],
  ])("%s moves nobody, and the next day is slow", async (_, change) => {
    const [party, before] = await repainted();
    await change(party);
    expect([(await party.status()).actual, await party.cells()]).toMatchObject([near(72, 0), before.cells]);
    await party.setTime(at(3, 20));
    expect((await party.status()).actual.east).toBeLessThan(72 + 12);
  });

  test("an old card still has the plains", async () => {
    const [party, before] = await repainted();
    expect([firstCard(party), before.card[0]]).toEqual([before.card, Array(4).fill("Plains")]);
  });

  test("the ground that was walked is in the stored lines", async () => {
    const [party] = await repainted();
    await party.undo();
    const lines = JSON.parse(JSON.stringify(party.ledger().lines));
    expect(openLedger(party.id, lines).replacedLegs).toEqual(JSON.parse(JSON.stringify(party.ledger().replacedLegs)));
  });

  test("turning the clock back and giving an order walks the new ground", async () => {
    const [party] = await repainted();
    await party.setTime(at(2, 7));
    await party.setCourse("E");
    await party.setTime(at(2, 20));
    expect((await party.status()).actual.east).toBeLessThan(48 + 12);
  });
});

test.each([true, false])("with byCells %s, the start's symbol follows the paint until they march", async (byCells) => {
  const start = { token: "token", byCells, course: "E", playersMap: true };
  const party = await adnd2e(start, { outside: { chart: painted("plains") } });
  const symbol = () => new SketchReader([]).historyOf(party.ledger(), party.readWorld()).drawings[0].terrain;
  party.outside.chart = painted("hills");
  expect(symbol()).toBe("hills");
  await party.setTime(at(0, 20));
  party.outside.chart = painted("swamp");
  expect(symbol()).toBe("hills");
});

test("a resting party's conditions follow a repaint of its cell, unless the clock is turned back", async () => {
  const party = await adnd2e({ token: "token", byCells: true, course: "E" }, { outside: { chart: painted("plains") } });
  const observedAt = (time) => partyOnPresentGround(party.ledger(), time, party.readWorld()).observed;
  await party.setTime(at(1, 20));
  const onPlains = observedAt(at(1, 20));
  party.outside.chart = painted("swamp");
  expect(JSON.stringify(observedAt(at(1, 20)))).toMatch(/swamp/);
  expect(observedAt(at(0, 20))).toEqual(onPlains);
});

test("an order's direction die is its own, whatever an undone hour rolled on the old map", async () => {
  const headings = [];
  for (const isRepainted of [false, true]) {
    const start = { rules: "eternus", conditions: { awareness: -100 }, token: "token", course: "E", seed: "own die" };
    const party = await adnd2e(start, { outside: { chart: painted("plains") } });
    await party.enterRolls({ check: 100 });
    await party.setPlan({ leader: "Mira" });
    await party.setTime(at(0, 8) + 0.01);
    const rolled = (await party.status()).actual.heading;
    if (isRepainted) party.outside.chart = painted("swamp");
    await party.undo();
    await party.makeLost();
    headings.push([rolled, (await party.status()).actual.heading]);
  }
  expect(headings[0][0]).not.toBe(headings[0][1]);
  expect(headings[1]).toEqual(headings[0]);
});
