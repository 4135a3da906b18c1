import { openTable } from "../test/e2e/harness.js";
import { ensure, meteredGm } from "./lib/measure.js";

const STROKES = 300;

/** Runs in the page. Makes a scene of 100 by 60 hexes, and gives every hex a random terrain. */
async function paintNoise() {
  const { api, Scene } = globalThis;
  const scene = await Scene.create({ name: "Large", width: 8700, height: 6050, grid: { type: 4, size: 100 } });
  await scene.view();
  let state = 16;
  const pick = (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
  const terrains = "plains hills forest jungle swamp mountains desert barrens moor arctic coast sea".split(" ");
  globalThis.randomCell = (index) => ({
    column: 1 + (index % 100),
    row: 1 + Math.floor((index % 6000) / 100),
    terrain: pick(terrains),
    route: pick([null, null, null, null, null, null, "road", "river"]),
    impassable: pick([false, false, false, false, true]),
  });
  await api.paint(
    scene,
    Array.from({ length: 6000 }, (_, index) => globalThis.randomCell(index)),
  );
}

/** Runs in the page. Shows the colours, and returns the longest task until all are drawn. The canvas is not painted. */
async function longestTaskToShow() {
  const { game, canvas } = globalThis;
  const drawn = () => canvas.interface.getChildByName("astray-terrain")?.getChildByName("ground").children.length;
  // Software WebGL takes far longer over a frame than a graphics card, and that is not Astray's work.
  canvas.app.render = () => undefined;
  let [longest, last] = [0, performance.now()];
  await game.settings.set("astray", "showTerrain", true);
  do {
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while ((drawn() ?? 0) < 6000);
  return longest;
}

/** Runs in the page. Returns the largest size that the flag had. */
async function paintStrokes(count) {
  const { api, canvas, randomCell } = globalThis;
  let largest = 0;
  for (let stroke = 0; stroke < count; stroke++) {
    await api.paint(
      canvas.scene,
      Array.from({ length: 12 }, (_, index) => randomCell(stroke * 37 + index)),
    );
    largest = Math.max(largest, JSON.stringify(canvas.scene.flags.astray).length);
  }
  return largest;
}

export async function run() {
  const table = await openTable({ record: false });
  try {
    const gm = await meteredGm(table);
    await gm.evaluate(paintNoise);
    const longestMs = await gm.evaluate(longestTaskToShow);
    const [written, before] = [table.server.writes.length, await gm.spentMs()];
    const largest = await gm.evaluate(paintStrokes, STROKES);
    const strokeMs = ((await gm.spentMs()) - before) / STROKES;
    const writes = (table.server.writes.length - written) / STROKES;
    ensure(writes > 0 && table.errors.length === 0, `The strokes were not painted. ${table.errors}`);
    return [
      { name: "Stored for 6,000 painted hexes, over 300 strokes", goal: 40, ratio: largest / 1000, unit: " kB" },
      { name: "Writes for a stroke", goal: 1, ratio: writes, unit: "" },
      { name: "A stroke among 6,000 painted hexes", goal: 50, ratio: strokeMs, unit: " ms" },
      { name: "Longest task while 6,000 painted hexes are shown", goal: 200, ratio: longestMs, unit: " ms" },
    ];
  } finally {
    await table.close();
  }
}
