/* global JournalEntry */
import { expect, test } from "vitest";
import { call, lastCard, sees, tableFor, textOf } from "./gm.js";
import { advance, HOUR, nudge, start, tokenMoves } from "./map-steps.js";

const masked = (body) =>
  body
    .replace(/[\w+/=]{200,}/g, (sealed) => `<${sealed.length} sealed>`)
    .replace(/\b1\d{12}\b/g, "<time>")
    .replace(/\b[A-Za-z0-9]{16}\b/g, "<id>");

/** Waits until the token has made a further move, and has then stood still for a second. */
async function tokenSettles(moves, before) {
  let last = before;
  const isStill = async () => last === (last = (await moves()).length) && last > before;
  await expect.poll(isStill, { interval: 1000 }).toBe(true);
}

/** A swamp lies to either side of the way, and woods across it, so the lost twin walks at another pace. */
async function markLand() {
  const scene = game.scenes.active;
  const { x, y } = scene.tokens.getName("Party").getCenterPoint();
  const land = (terrain, left, top, width, height) => ({
    name: terrain,
    flags: { astray: { terrain } },
    shapes: [{ type: "rectangle", x: x + left, y: y + top, width, height }],
  });
  await scene.createEmbeddedDocuments("Region", [
    land("swamp", -1500, 20, 3000, 900),
    land("swamp", -1500, -920, 3000, 900),
    land("light-woods", -330, -15, 170, 30),
  ]);
}

async function record(grid, check) {
  const table = await tableFor({ grid });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(markLand);
  await call(gm, "list");
  const player = await table.join("player", { canvas: "off" });
  const moves = await tokenMoves(player);
  const id = await start(gm, { rules: "adnd2e", course: "W", conditions: { terrain: "level" }, seed: `${check}` });
  for (const hours of [12, 6, 24]) {
    if (hours !== 6) await call(gm, "enterRolls", id, { check });
    const before = (await moves()).length;
    await advance(gm, hours * HOUR);
    await tokenSettles(moves, before);
  }
  await nudge(player, [-100, 0]);
  await gm.locator(".astray-step").waitFor();
  await call(gm, "enterRolls", id, { check });
  await call(gm, "travel", id);
  const { state, offBy } = await call(gm, "status", id);
  return { state, offBy, seen: await receivedBy(player, gm, table, moves) };
}

/** Returns all that a player's page has received, and closes both pages. */
async function receivedBy(player, gm, table, moves) {
  const time = await gm.evaluate(() => game.time.worldTime);
  await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(time);
  const traffic = table.server.traffic.filter(({ user }) => user === "player");
  const seen = {
    time,
    moves: await moves(),
    traffic: traffic.map(({ kind, bytes, body }) => [kind, bytes, masked(body)]),
  };
  for (const page of [gm, player]) await page.close();
  return seen;
}

test.each([0, 2])(
  "on grid %i a player receives the same from a lost party's token as from its twin's",
  async (grid) => {
    const [lost, safe] = [await record(grid, 1), await record(grid, 100)];
    expect([lost.state, safe.state, safe.offBy]).toEqual(["lost", "on-course", 0]);
    expect(lost.offBy).toBeGreaterThan(10);
    expect(lost.seen).toEqual(safe.seen);
  },
);

/** Heads west for a lake that lies across the way. The lost twin passes to the south of it. */
async function recordToLake(grid, check) {
  const table = await tableFor({ grid });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(async () => {
    const { x, y } = game.scenes.active.tokens.getName("Party").getCenterPoint();
    const shapes = [{ type: "rectangle", x: x - 800, y: y - 40, width: 130, height: 80 }];
    await game.scenes.active.createEmbeddedDocuments("Region", [
      { name: "Mere", shapes, flags: { astray: { impassable: true } } },
    ]);
  });
  await call(gm, "list");
  const player = await table.join("player", { canvas: "off" });
  const moves = await tokenMoves(player);
  const id = await start(gm, { rules: "adnd2e", course: "W", conditions: { terrain: "level" }, seed: "lake" });
  for (let day = 0; day < 2; day++) {
    const before = (await moves()).length;
    await call(gm, "enterRolls", id, { check, direction: 1 });
    await call(gm, "travel", id);
    await tokenSettles(moves, before);
  }
  const { stop } = await call(gm, "status", id);
  return { stop, seen: await receivedBy(player, gm, table, moves) };
}

test.each([0, 4])("on grid %i a lost party's token and clock stop at a lake that it only believes in", async (grid) => {
  const [lost, safe] = [await recordToLake(grid, 1), await recordToLake(grid, 100)];
  expect([lost.stop, safe.stop]).toEqual(["place-missing", "impassable"]);
  // The lake is 40.2 miles off, which is 6.75 hours into the second day's march.
  expect(lost.seen.time / HOUR).toBeCloseTo(24 + 8 + 6.75, 1);
  expect(lost.seen).toEqual(safe.seen);
});

/** Marches one hex north and searches it. The scene's one hidden site lies `hexesNorth` of the start. */
async function recordSearch(hexesNorth) {
  const table = await tableFor({ grid: 4 });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(async (hexesNorth) => {
    const { x, y } = game.scenes.active.tokens.getName("Party").getCenterPoint();
    const { id: entryId } = await JournalEntry.create({ name: "Cave" });
    const note = { entryId, x: Math.round(x), y: y - 100 * hexesNorth, flags: { astray: { find: "hidden" } } };
    await game.scenes.active.createEmbeddedDocuments("Note", [note]);
  }, hexesNorth);
  await advance(gm, 8 * HOUR);
  const player = await table.join("player", { canvas: "off" });
  const moves = await tokenMoves(player);
  const id = await start(gm, { course: "N", byCells: true, stopAtKeyed: true, seed: "search" });
  await advance(gm, 2.5 * HOUR);
  await tokenSettles(moves, 0);
  await call(gm, "search", id);
  await call(gm, "travel", id, "stay");
  await sees(lastCard(gm), /They search/);
  return { told: await textOf(lastCard(gm)), seen: await receivedBy(player, gm, table, moves) };
}

test("a player receives the same from a search that finds a site as from one that finds nothing", async () => {
  const [full, empty] = [await recordSearch(1), await recordSearch(3)];
  expect(full.told).toContain("They search 2020 and find: Cave");
  expect(empty.told).toContain("They search 2020 and find nothing.");
  // The note itself lies elsewhere, so the world that the player joined is compared only by its size.
  for (const { seen } of [full, empty]) seen.traffic.find(([kind]) => kind === "world").pop();
  expect(full.seen).toEqual(empty.seen);
});

test.each([
  ["N", null],
  ["S", null],
  ["N", { east: 0, north: -6 }],
  ["S", { east: 0, north: 6 }],
])(
  "a token whose next move is half paid stays put until the reveal, heading %s and moved to %j",
  async (course, moveTo) => {
    const table = await tableFor({ grid: 1 });
    const gm = await table.join("gm", { canvas: "off" });
    await call(gm, "list");
    const player = await table.join("player", { canvas: "off" });
    const moves = await tokenMoves(player);
    const journey = { rules: "adnd2e", conditions: { terrain: "level" }, byCells: true, milesPerDay: 9, course };
    const id = await start(gm, journey);
    await call(gm, "makeLost", id, { offset: 180 });
    await advance(gm, 20 * HOUR);
    await tokenSettles(moves, 0);
    const before = await moves();

    if (moveTo) await call(gm, "makeLost", id, { offset: 0, moveTo });
    await call(gm, "makeFound", id);
    await call(gm, "reveal", id);
    await tokenSettles(moves, before.length);

    // The reveal's move is the only one. It goes to the square on the other side of the start.
    const { x, y } = before.at(-1);
    expect((await moves()).slice(before.length)).toMatchObject([{ x, y: y + (course === "N" ? 200 : -200) }]);
  },
);
