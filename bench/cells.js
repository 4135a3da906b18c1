/* global game, JournalEntry */
import { openTable } from "../test/e2e/harness.js";
import { ensure, median, meteredGm } from "./lib/measure.js";

const ROUNDS = 7;

/** Runs in the page. It makes the scene 100 by 60 hexes, with a note and a page for 500 of them. */
async function keyScene() {
  const scene = game.scenes.active;
  await scene.update({ width: 8660, height: 6000 });
  const { sceneX, sceneY } = scene.dimensions;
  const pages = Array.from({ length: 500 }, (_, index) => ({ name: `Place ${index}` }));
  const journal = await JournalEntry.create({ name: "Key", pages });
  const notes = journal.pages.contents.map(({ id }, index) => ({
    entryId: journal.id,
    pageId: id,
    x: Math.round(sceneX + 60 + ((index * 12) % 99) * 86.6),
    y: sceneY + 60 + Math.floor((index * 12) / 101) * 100,
  }));
  await scene.createEmbeddedDocuments("Note", notes);
}

/** Runs in the page. Changing a note makes the next journey read all the notes again. */
async function reset() {
  const { api } = globalThis;
  for (const { id } of await api.list()) await api.remove(id);
  const scene = game.scenes.active;
  const { sceneX, sceneY } = scene.dimensions;
  await scene.tokens.getName("Party").update({ x: sceneX + 173, y: sceneY + 100 });
  await scene.notes.contents[0].update({ text: String(Math.random()) });
}

/** Runs in the page, until the card has been drawn. */
async function march({ onMap, journey }) {
  const { api, document } = globalThis;
  const token = onMap ? game.scenes.active.tokens.getName("Party") : null;
  const id = await api.start({ course: 120, milesPerDay: 18, ask: "never", ...journey, token, byCells: onMap });
  await game.time.advance(30 * 86_400);
  await api.answerJump(id, "travelled");
  while (!document.querySelector(".astray-card .astray-details")) await new Promise((done) => setTimeout(done, 5));
}

/** Runs in the page. */
async function tokenSettled() {
  const position = () => JSON.stringify(game.scenes.active.tokens.getName("Party")._source);
  for (let before; before !== position(); await new Promise((done) => setTimeout(done, 300))) before = position();
}

async function compare(gm, name, journey) {
  const times = { true: [], false: [] };
  // The first round only has the code compiled.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const onMap of [true, false]) {
      await gm.evaluate(reset);
      const ms = await gm.cpuMs(march, { onMap, journey });
      if (round > 0) times[onMap].push(ms);
      // The token goes on through its hexes after the card is drawn. The next round must not start meanwhile.
      await gm.evaluate(tokenSettled);
      const cells = await gm.evaluate(async () => globalThis.api.cells((await globalThis.api.list())[0].id));
      ensure(!onMap || (cells.length >= 85 && cells.some(({ keys }) => keys.length > 0)), "It did not cross the map.");
    }
  }
  const [mapMs, plainMs] = [median(times.true), median(times.false)];
  return { name, goal: 2, ratio: mapMs / plainMs, mapMs, plainMs };
}

export async function run() {
  const table = await openTable({ grid: 4 });
  try {
    const gm = await meteredGm(table, "gm", { canvas: "off" });
    await gm.evaluate(keyScene);
    const name = (checks) => `30 days on 6,000 hexes with 500 notes, against no map, ${checks} checks`;
    return [
      await compare(gm, name("daily"), { rules: "adnd2e", conditions: { terrain: "level", navigator: true } }),
      await compare(gm, name("hourly"), { rules: "eternus", conditions: { quality: 100, obscured: 0 } }),
    ];
  } finally {
    await table.close();
  }
}
