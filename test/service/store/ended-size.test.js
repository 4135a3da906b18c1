import { expect, test } from "vitest";
import { paintedChart, block } from "../../core/terrain/painted-charts.js";
import { DAY, HOUR } from "../fake-world";
import { fakeServer, linesOf } from "./fake-server";

const DAYS = 30;

async function endedJourney(isLost) {
  const server = fakeServer();
  const gm = await server.tab({ time: 8 * HOUR });
  const id = await gm.api.start({ rules: "adnd2e", name: "The Company", course: 37, conditions: { terrain: "rough" } });
  for (let day = 0; day < DAYS; day++) {
    await gm.api.answerConditions(id, { days: 1, rolls: { check: isLost ? 1 : 100 } });
    await gm.advance(DAY);
  }
  const { offBy } = await gm.api.status(id);
  await gm.api.end(id);
  const sizes = [...server.settings].map(([name, text]) => name.length + text.length);
  return { server, gm, id, offBy, sizes };
}

test("an ended journey takes at most 1.2 kB a marching day, lost or not, and its End can be undone", async () => {
  const [lost, twin] = [await endedJourney(true), await endedJourney(false)];
  expect([lost.offBy > 0, twin.offBy]).toEqual([true, 0]);
  expect(lost.sizes).toEqual(twin.sizes);
  expect(lost.sizes.reduce((sum, size) => sum + size) / DAYS).toBeLessThanOrEqual(1200);

  const reloaded = await lost.server.tab({ time: lost.gm.clock.now() });
  expect(linesOf(reloaded.store, lost.id)).toEqual(linesOf(lost.gm.store, lost.id));
  await reloaded.api.undo(lost.id);
  expect(reloaded.ledgers.active()).toHaveLength(1);
});

test.each([
  ["bx", 120],
  ["toa", 30],
  ["dnd5e", 120],
  ["adnd2e", 120],
])("a marching day by hexes under %s takes at most 2 kB", async (rules, hexes) => {
  const server = fakeServer();
  const cellMiles = rules === "toa" ? 10 : 6;
  const chart = paintedChart(block([1, 200], [1, 200], { terrain: "plains" }), {
    shape: "columns",
    cellMiles,
    cornerCell: { column: 1, row: 1 },
  });
  const gm = await server.tab({ time: 8 * HOUR, outside: { chart } });
  const token = { token: "Scene.abcdefghijklmnop.Token.qrstuvwxyzabcdef", origin: { x: 300, y: 300 } };
  const id = await gm.api.start({ rules, name: "The Company", course: 120, token, byCells: true, playersMap: true });
  for (let day = 0; day < DAYS; day++) {
    await gm.api.answerConditions(id, { days: 1, rolls: { check: { bx: 6, adnd2e: 100 }[rules] ?? 20 } });
    await gm.advance(DAY);
  }
  expect(await gm.api.cells(id)).toHaveLength(hexes);
  const size = [...server.settings].reduce((sum, [name, text]) => sum + name.length + text.length, 0);
  expect(size / DAYS).toBeLessThanOrEqual(2000);
});
