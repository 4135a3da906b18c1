import { expect, test } from "vitest";
import FORMAT_2 from "../fixtures/format-2/scene.json";
import { call, click, leave, sees, tableFor } from "./gm.js";
import { reload, shot } from "./harness.js";
import { advance, HOUR, start } from "./map-steps.js";

const SCENE = "Scene.sceneOverland000";
const SEALED = /^\d:[0-9a-f]{16}:/;
const HEADLESS = { canvas: "off" };

const backups = (page) => page.locator(".astray-backups");
const terrainAt = async (page, column, row, scene = SCENE) =>
  (await call(page, "cell", scene, { column, row })).terrain;
const storedFlags = (table, index = 0) => table.server.documents.scenes[index].flags.astray;
const storedTexts = (table, index) => Object.values(storedFlags(table, index).painted.entries);

test("format 2's open paint is sealed where 0.2.0 showed it, and a copy of the scene keeps it", async () => {
  const table = await tableFor({ grid: 4 });
  const gm = await table.join("gm", HEADLESS);
  // This padding is 19 columns wide, so 0.2.0 began at Foundry's row 16, and half a hex lower than 0.3.0 does.
  const { uuid, spots } = await gm.evaluate(async ({ painted }) => {
    const astray = { painted, paintedDamaged: JSON.stringify(painted) };
    const data = { name: "Old", width: 6400, height: 6000, padding: 0.25, grid: { type: 4, size: 100 } };
    const scene = await window.Scene.create({ ...data, flags: { astray } });
    const spots = [
      [53, 44],
      [54, 44],
      [46, 50],
      [46, 43],
    ].map(([column, row]) => {
      const { x, y } = scene.grid.getCenterPoint({ i: 15 + row, j: 18 + column });
      return { x: x - scene.dimensions.sceneX, y: y - scene.dimensions.sceneY };
    });
    return { uuid: scene.uuid, spots };
  }, FORMAT_2.flags);
  await expect
    .poll(() => [...storedTexts(table, 1), storedFlags(table, 1).paintedDamaged].every((text) => SEALED.test(text)))
    .toBe(true);

  const copy = await gm.evaluate(async (uuid) => {
    const { _id, ...data } = window.fromUuidSync(uuid).toObject();
    return (await window.Scene.create({ ...data, name: `Copy of ${_id}` })).uuid;
  }, uuid);
  const other = await table.join("cogm", HEADLESS);
  for (const scene of [uuid, copy]) {
    const cells = await Promise.all(spots.map((spot) => call(other, "cell", scene, spot)));
    expect(cells.map(({ terrain, route }) => `${terrain} ${route}`)).toEqual([
      "swamp null",
      "plains null",
      "plains road",
      "null null",
    ]);
  }

  // The key's folder is found open, so the paint gets the new key.
  const before = storedTexts(table, 1);
  table.server.forgetPrivateMarks();
  await reload(other);
  await expect.poll(() => storedTexts(table, 1).filter((text) => text.startsWith(before[0].slice(0, 18)))).toEqual([]);
  expect(await call(gm, "cell", uuid, spots[0])).toMatchObject({ terrain: "swamp" });
});

test("a GM who is locked out can't paint over it, and paint that is set aside comes back with its key", async () => {
  const table = await tableFor({ grid: 4 });
  table.server.switches.refuseUploads = true;
  const gm = await table.join("gm", HEADLESS);
  await call(
    gm,
    "paint",
    SCENE,
    [1, 2].map((column) => ({ column, row: 1, terrain: "sea" })),
  );
  await backups(gm).getByText("Show the recovery code").click();
  const code = await backups(gm).getByLabel("Recovery code").inputValue();
  await leave(table, gm);

  const other = await table.join("cogm");
  await sees(backups(other), /The terrain painted on Overland can't be read/);
  const stored = storedTexts(table);
  const hills = [{ column: 2, row: 1, terrain: "hills" }];
  await expect(call(other, "paint", SCENE, hills)).rejects.toThrow(/doesn't have the key to this scene's painted/);
  await other.locator('[data-tool="astrayTerrain"]').click();
  await sees(other.locator("#astray-palette"), /you can't see it or paint over it/);
  await shot(other, "paint-locked");
  expect(storedTexts(table)).toEqual(stored);

  await click(backups(other), "Start afresh");
  await click(other, "Yes");
  await sees(backups(other), /Copy the recovery code/);
  await call(other, "paint", SCENE, hills);
  expect(await terrainAt(other, 1, 1)).toBeNull();
  await backups(other).locator("[name=code]").fill(code);
  await click(backups(other), "Use this code");
  await expect.poll(() => terrainAt(other, 1, 1)).toBe("sea");
  expect([await terrainAt(other, 2, 1), storedFlags(table).paintedAside]).toEqual(["hills", {}]);
});

test("keepForCell paints the true cell once, an undo takes it back, and a player receives the same from both twins", async () => {
  const play = async (offset) => {
    const table = await tableFor({ grid: 4 });
    const [gm, other] = [await table.join("gm", HEADLESS), await table.join("cogm", HEADLESS)];
    const id = await start(gm, {
      course: "N",
      byCells: true,
      conditions: { terrain: "grassland", bonus: 100 },
      seed: "keep",
    });
    await call(gm, "makeLost", id, { offset });
    await advance(gm, 20 * HOUR);
    const { column, row } = (await call(gm, "cells", id)).at(-1);
    const keep = () => call(other, "setConditions", id, { terrain: offset ? "mountains" : "hills", keepForCell: true });
    const writtenBefore = table.server.writes.length;
    await keep();
    await expect.poll(() => terrainAt(other, column, row)).toBe(offset ? "mountains" : "hills");
    await call(gm, "undo", id);
    await expect.poll(() => terrainAt(other, column, row)).toBeNull();
    const sizes = [table.server.writes.length - writtenBefore, ...storedTexts(table).map(({ length }) => length)];

    // An undo on another grid, whose write is refused and then cut off by a reload, still takes the paint back.
    await keep();
    await expect.poll(() => terrainAt(gm, column, row)).not.toBeNull();
    const setGrid = (size) =>
      gm.evaluate((size) => game.scenes.active.update({ "grid.size": size }).then(Boolean), size);
    await setGrid(170);
    const fault = table.server.failWrite(1, {
      mode: "refuse",
      match: ({ type }) => type === "Scene",
    });
    await call(gm, "undo", id);
    await expect.poll(() => fault.fired).toBe(true);
    await reload(other);
    await expect.poll(() => storedTexts(table)).toHaveLength(4);
    await setGrid(100);
    table.errors.length = 0;
    await expect.poll(() => terrainAt(other, column, row)).toBeNull();

    await keep();
    await expect.poll(() => terrainAt(gm, column, row)).not.toBeNull();
    await call(gm, "paint", SCENE, [{ column, row, terrain: null }]);
    await other.close();
    await reload(gm);
    await call(gm, "setPlan", id, { name: "Reloaded" });
    expect(await terrainAt(gm, column, row)).toBeNull();
    await gm.close();
    return { column, sizes };
  };
  const [lost, safe] = [await play(120), await play(0)];
  expect(lost.column).not.toBe(safe.column);
  expect(lost.sizes).toEqual(safe.sizes);
});
