/* global game, api */
import { openTable } from "../test/e2e/harness.js";
import { ensure, median, meteredGm } from "./lib/measure.js";

const DAYS = 15;
const JOURNEYS = 40;
const DAYS_OF_A_JOURNEY = 27;

/** Runs in the page. Spreads notes evenly over 100 by 60 hexes, and puts one more two hexes north of the party. */
async function makeMap(find) {
  const scene = game.scenes.active;
  await scene.update({ width: 8660, height: 6000 });
  const { sceneX, sceneY } = scene.dimensions;
  const notes = Array.from({ length: 200 }, (_, index) => ({
    text: `Tower ${index}`,
    x: sceneX + 200 + (index % 20) * 430,
    y: sceneY + 300 + Math.floor(index / 20) * 590,
    flags: { astray: { find, sightMiles: 30 } },
  }));
  await scene.createEmbeddedDocuments("Note", notes);
}

/** Runs in the page. The party can't get lost. */
async function startJourney(plan) {
  const token = game.scenes.active.tokens.getName("Party");
  const id = await api.start({ rules: "dnd5e", conditions: { bonus: 100 }, ask: "never", token, ...plan });
  await api.open(id);
  return id;
}

/** Runs in the page. */
async function marchDay(id) {
  await game.time.advance(86_400);
  return (await api.status(id)).inSight.length;
}

async function timed(gm, work, argument) {
  const before = await gm.spentMs();
  const result = await gm.evaluate(work, argument);
  await gm.waitForTimeout(150);
  return { ms: (await gm.spentMs()) - before, result };
}

async function withGm(work) {
  const table = await openTable({ grid: 4 });
  try {
    const result = await work(await meteredGm(table, "gm", { canvas: "off" }));
    ensure(table.errors.length === 0, table.errors.join("\n"));
    return result;
  } finally {
    await table.close();
  }
}

/** The median cost of a day among 200 notes with some mark. */
function dayAmong(find, byCells) {
  return withGm(async (gm) => {
    await gm.evaluate(makeMap, find);
    // Each day then ends at noon, when the party can see.
    await gm.evaluate(() => game.time.advance(43_200));
    const id = await gm.evaluate(startJourney, { course: 100, byCells });
    const days = [];
    for (let day = 0; day < DAYS; day++) days.push(await timed(gm, marchDay, id));
    ensure(
      days.every(({ result }) => result > 0 === (find === "landmark")),
      "The wrong landmarks were in sight.",
    );
    return median(days.map(({ ms }) => ms));
  });
}

/** Runs in the page. Has the party walk back and forth past a keyed hex for a whole journey. */
async function patrol({ id, days }) {
  for (let day = 0; day < days; day++) {
    await api.setCourse(id, day % 2 ? "N" : "S");
    await game.time.advance(86_400);
  }
  await api.setCourse(id, "N");
  await game.time.advance(86_400);
  await api.end(id);
}

/** Runs in the page. Puts a lost party in the keyed hex, from the bare one beside it. */
async function comeBack(id) {
  await api.makeLost(id, { offset: 0, moveTo: { east: 0, north: -12 } });
}

/** The median cost of a lost party's coming to a site at which it has been before. */
async function recognising(gm) {
  const id = await gm.evaluate(startJourney, { course: null, byCells: true });
  const times = [];
  for (let round = 0; round < DAYS; round++) {
    await gm.evaluate((id) => api.makeLost(id, { offset: 0, moveTo: { east: 0, north: 0 } }), id);
    await gm.evaluate(() => game.time.advance(600));
    await gm.waitForTimeout(150);
    times.push((await timed(gm, comeBack, id)).ms);
    ensure((await gm.locator(".astray-card").last().textContent()).includes("here before"), "Nothing was recognised.");
  }
  await gm.evaluate((id) => api.remove(id), id);
  return median(times);
}

function recognisingEarlyAndLate() {
  return withGm(async (gm) => {
    await gm.evaluate(async () => {
      const scene = game.scenes.active;
      const { x, y } = scene.tokens.getName("Party").getCenterPoint();
      await scene.createEmbeddedDocuments("Note", [{ text: "Mill", x, y: y + 2 * scene.grid.size }]);
    });
    // A longer chat would cost more to lay out, whatever is on its cards.
    await gm.addStyleTag({ content: "#chat { display: none }" });
    const costs = [];
    for (let number = 1; number <= JOURNEYS; number++) {
      const id = await gm.evaluate(startJourney, { course: "S", byCells: true });
      await gm.evaluate(patrol, { id, days: DAYS_OF_A_JOURNEY });
      if (number === 1 || number === JOURNEYS) costs.push(await recognising(gm));
    }
    return costs;
  });
}

export async function run() {
  const rows = [];
  for (const [how, byCells] of [
    ["by hexes", true],
    ["of free movement", false],
  ]) {
    const [earlyMs, lateMs] = [await dayAmong("obvious", byCells), await dayAmong("landmark", byCells)];
    rows.push({
      name: `A day ${how} among 200 landmarks, against none`,
      goal: 1.5,
      ratio: lateMs / earlyMs,
      lateMs,
      earlyMs,
    });
  }
  const [earlyMs, lateMs] = await recognisingEarlyAndLate();
  const name = "Recognising a place after 40 journeys, against one";
  return [...rows, { name, goal: 1.2, ratio: lateMs / earlyMs, lateMs, earlyMs }];
}
