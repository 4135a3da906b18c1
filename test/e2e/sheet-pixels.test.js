import { expect, test } from "vitest";
import { worldExplorer } from "../packages/world-explorer.js";
import { call, leave, tableFor } from "./gm.js";
import { dragToken, onScreen, reload } from "./harness.js";
import { advance, HOUR, middle, offer, start } from "./map-steps.js";
import { coloursAt, countPixels, watchFrames } from "./pixels.js";

// What a player's canvas really shows. The practice table's scene has a picture of one colour.

const [PICTURE, TOKEN] = ["#d9d2b4", "#27508f"];
const SCENE = "Scene.sceneOverland000";
const LIT = { tokenVision: true, "environment.globalLight.enabled": true };
const JOURNEY = { rules: "adnd2e", course: "N", conditions: { terrain: "level", navigator: true }, byCells: true };
const SCREEN = { viewport: { width: 700, height: 420 }, pixels: true };
/** The paper's grain and the symbols' edges have the picture's colour by chance, in a few pixels of 294,000. */
const BY_CHANCE = 60;

const updateScene = (gm, changes) => gm.evaluate((data) => game.scenes.active.update(data).then(Boolean), changes);
const setSight = (gm, enabled) =>
  gm.evaluate(
    (enabled) => game.scenes.active.tokens.getName("Party").update({ sight: { enabled } }).then(Boolean),
    enabled,
  );

async function openLit(options, changes = LIT) {
  const table = await tableFor(options);
  const gm = await table.join("gm", { canvas: "off" });
  await setSight(gm, true);
  await updateScene(gm, { ...changes, initial: { ...(await middle(gm)), scale: 0.5 } });
  return { table, gm };
}

test.each([
  [1, 14],
  [2, 13],
  [3, 14],
  [4, 13],
  [5, 14],
])("on lit grid %i of Foundry %i, a player sees no picture, and can drag the real token", async (grid, foundry) => {
  const { table, gm } = await openLit({ grid, foundry });
  const player = await table.join("player", SCREEN);
  expect(await countPixels(player, PICTURE)).toBeGreaterThan(100_000);
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await advance(gm, 11 * HOUR);
  await call(gm, "playersMap", id);
  await expect.poll(() => middle(player)).toEqual(await middle(gm));
  await expect.poll(() => countPixels(player, PICTURE)).toBeLessThan(BY_CHANCE);

  const { x, y } = await middle(player);
  await player.mouse.click(...(await onScreen(player, { x: x - 200, y })));
  expect(await coloursAt(player, { x: x - 20, y })).toEqual([TOKEN]);
  await dragToken(player, "Party", { x: x - 200, y });
  await offer(gm).waitFor();

  await leave(table, gm);
  const frames = await watchFrames(player, PICTURE);
  await reload(player);
  const seen = await frames();
  expect(seen.some(({ ready }) => !ready)).toBe(true);
  expect(seen.filter(({ pixels }) => pixels >= BY_CHANCE)).toEqual([]);
  expect(await countPixels(player, TOKEN)).toBeGreaterThan(100);
});

test("the picture stays covered through a rewind, any change of the scene, a deleted journey and a newer map, until the GM shows it", async () => {
  const { table, gm } = await openLit({ grid: 4 });
  await advance(gm, 24 * HOUR);
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await call(gm, "playersMap", id);
  const player = await table.join("player", SCREEN);
  // Another module keeps Astray from hearing that the canvas is ready.
  await player.evaluate(() => Hooks.events.canvasReady.unshift({ hook: "canvasReady", id: -1, fn: () => false }));
  const frames = await watchFrames(player, PICTURE);
  await advance(gm, -12 * HOUR);
  for (const changes of [{ "grid.size": 120 }, { padding: 0.1 }, { "grid.type": 0 }, { "grid.type": 1 }]) {
    await updateScene(gm, changes);
    await expect.poll(() => player.evaluate(() => canvas.ready && canvas.stage.renderable)).toBe(true);
  }
  await call(gm, "remove", id);
  await updateScene(gm, { tokenVision: false });
  await updateScene(gm, { "flags.astray.sketch.version": 99 });
  await expect.poll(() => player.evaluate(() => canvas.scene.flags.astray.sketch.version)).toBe(99);
  expect((await frames()).filter(({ pixels }) => pixels >= BY_CHANCE)).toEqual([]);
  await call(gm, "setPlayersMap", SCENE, { hidePicture: false });
  await expect.poll(() => countPixels(player, PICTURE)).toBeGreaterThan(100_000);
});

test("beside World Explorer, the picture shows only in confirmed cells, and not under token vision", async () => {
  const explorer = { enabled: true, persistExploredAreas: true, revealRadius: 12 };
  const { table, gm } = await openLit({ grid: 1 }, { flags: { "world-explorer": explorer } });
  const player = await table.join("player", SCREEN);
  for (const page of [gm, player]) await page.evaluate(worldExplorer);
  const home = await middle(gm);
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await call(gm, "makeLost", id, { offset: 180 });
  await advance(gm, 14 * HOUR);
  await call(gm, "playersMap", id);
  await expect.poll(() => countPixels(player, PICTURE)).toBeLessThan(BY_CHANCE);
  await call(gm, "makeFound", id);
  await call(gm, "reveal", id);
  const [believed, actual] = [-100, 100].map((down) => ({ x: home.x + 25, y: home.y + down - 25 }));
  await expect.poll(() => coloursAt(player, actual)).toEqual([PICTURE]);
  expect(await coloursAt(player, believed)).not.toEqual([PICTURE]);
  await updateScene(gm, LIT);
  await expect.poll(() => countPixels(player, PICTURE)).toBeLessThan(BY_CHANCE);
});

test("the fog settings that format 2 switched off go back under an opaque sheet", async () => {
  const explorer = { enabled: true, persistExploredAreas: false, revealRadius: 0 };
  const { table, gm } = await openLit({ grid: 4 }, { ...LIT, flags: { "world-explorer": explorer } });
  await setSight(gm, false);
  await leave(table, gm);
  const [stored] = table.server.documents.scenes;
  const flags = [
    ["world-explorer.persistExploredAreas", true],
    ["world-explorer.revealRadius", 3],
  ];
  stored.flags.astray = { fogSettings: { tokens: ["tokenParty000000"], flags } };
  const player = await table.join("player", SCREEN);
  const frames = await watchFrames(player, PICTURE);

  const fault = table.server.failWrite(1, { mode: "refuse", match: ({ type }) => type === "Token" });
  await table.join("gm", { canvas: "off" });
  const restored = () =>
    player.evaluate(() => [
      canvas.scene.tokens.contents[0].sight.enabled,
      canvas.scene.flags["world-explorer"],
      canvas.scene.flags.astray.fogSettings,
    ]);
  await expect
    .poll(restored)
    .toEqual([true, { enabled: true, persistExploredAreas: true, revealRadius: 3 }, undefined]);
  expect((await frames()).filter(({ pixels }) => pixels >= BY_CHANCE)).toEqual([]);
  expect(await countPixels(player, TOKEN)).toBeGreaterThan(100);
  expect(fault.fired).toBe(true);
  table.errors.length = 0;
});

test("the picture is not rendered under the sheet, so no half-transparent token can show it", async () => {
  const table = await tableFor({ world: "demo" });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { viewport: SCREEN.viewport });
  const isRendered = () => player.evaluate(() => canvas.primary?.background?.renderable);
  await expect.poll(isRendered).toBe(false);
  await call(gm, "setPlayersMap", await player.evaluate(() => canvas.scene.uuid), { hidePicture: false });
  await expect.poll(isRendered).toBe(true);
});
