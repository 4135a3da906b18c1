import axe from "axe-core";
import { expect, test } from "vitest";
import REAL_SCENES from "../fixtures/real-hex-scenes.json";
import * as screen from "./gm.js";
import { onScreen, reload } from "./harness.js";
import { advance, HOUR, start } from "./map-steps.js";

const { call, click, counts, fillIn, journeyWindow, lastCard, orderDialog, question, sees, tableFor, tick } = screen;

const palette = (page) => page.locator("#astray-palette");
const choose = (page, name) => palette(page).getByRole("radio", { name, exact: true }).check();
const sceneUuid = (page) => page.evaluate(() => game.scenes.active.uuid);
const paint = async (page, cells) => call(page, "paint", await sceneUuid(page), cells);
const flagOf = (page) => page.evaluate(() => game.scenes.active.flags.astray?.painted);
const allCells = (columns, rows, paintOf) =>
  Array.from({ length: columns * rows }, (_, index) => ({
    column: 1 + (index % columns),
    row: 1 + Math.floor(index / columns),
    ...paintOf(index),
  }));

async function openPalette(page) {
  await page.locator('[data-tool="astrayTerrain"]').click();
  await palette(page).waitFor();
}

/** How many cells are drawn with a terrain and with a route, or null if the colours don't show. */
const drawn = (page) =>
  page.evaluate(
    () => canvas.interface.getChildByName("astray-terrain")?.children.map(({ children }) => children.length) ?? null,
  );

/** Drags the mouse through points that are given in cells right and down from the party's token. */
async function drag(page, ...offsets) {
  const { x, y, size } = await page.evaluate(() => ({
    ...canvas.scene.tokens.getName("Party").getCenterPoint(),
    size: canvas.grid.size,
  }));
  for (const [index, [right, down]] of offsets.entries()) {
    await page.mouse.move(...(await onScreen(page, { x: x + right * size, y: y + down * size })));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("two GMs paint with the mouse and the keyboard, and each undoes only their own", async () => {
  const table = await tableFor({ grid: 1 });
  const [gm, other] = [await table.join("gm"), await table.join("cogm", { canvas: "off" })];
  await openPalette(gm);
  await choose(gm, "Forest");
  const written = table.server.writes.length;
  await drag(gm, [0, -2], [5, -2], [5, 2], [0, 2], [0, -2]);
  await sees(palette(gm), /Changed 18 squares\./);
  // A scene's first stroke is followed by the layout that its labels are counted on.
  await expect.poll(() => table.server.writes.length).toBe(written + 2);
  await choose(gm, "Sea");
  await choose(gm, "Fill area");
  await drag(gm, [2, 0]);
  await sees(palette(gm), /Changed 12 squares\./);
  expect(table.server.writes.length).toBe(written + 3);
  await choose(gm, "Brush");
  await choose(gm, "Road");
  await drag(gm, [0, 0], [3, 0]);
  await expect.poll(() => drawn(gm)).toEqual([30, 4]);
  await sees(palette(gm), /Changed 4 squares\./);

  const inTheSea = await gm.evaluate(() => {
    const [{ x, y }, { sceneX, sceneY, size }] = [
      canvas.scene.tokens.getName("Party").getCenterPoint(),
      canvas.dimensions,
    ];
    return { x: x - sceneX + 2 * size, y: y - sceneY + size };
  });
  await paint(other, [{ ...inTheSea, terrain: "swamp" }]);
  await gm.keyboard.press("Control+z");
  await click(palette(gm), "Undo");
  await sees(palette(gm), /Put back 11 squares\./);
  expect(await drawn(gm)).toEqual([19, 0]);

  await choose(gm, "Erase");
  await drag(gm, [5, -2], [5, 2]);
  await expect.poll(() => drawn(gm)).toEqual([14, 0]);
  await choose(gm, "Trail");
  await palette(gm).getByRole("button", { name: "Paint by keyboard" }).focus();
  for (const key of ["ArrowRight", "Enter", "Shift+ArrowDown"]) await gm.keyboard.press(key);
  await expect.poll(() => drawn(gm)).toEqual([14, 2]);
  await call(gm, "setNumbering", await sceneUuid(gm), { column: 1, row: 1 }, "A1");
  for (const key of ["ArrowLeft", "ArrowUp"]) for (let step = 0; step < 40; step++) await gm.keyboard.press(key);
  await gm.keyboard.press("ArrowRight");
  await sees(palette(gm), /Square B1/);

  const pivot = () => gm.evaluate(() => canvas.stage.pivot.x);
  const before = await pivot();
  await gm.mouse.move(800, 500);
  await gm.mouse.down({ button: "right" });
  await gm.mouse.move(700, 400, { steps: 2 });
  await gm.mouse.up({ button: "right" });
  expect(await pivot()).not.toBe(before);
  await gm.keyboard.press("Escape");
  await counts(palette(gm), 0);
  expect(await drawn(gm)).toBeNull();

  await openPalette(gm);
  await gm.evaluate(async () =>
    (await window.Scene.create({ name: "Open sea", grid: { type: 0 } })).view().then(() => null),
  );
  await counts(palette(gm), 0);
  await openPalette(gm);
  await sees(palette(gm), /Open sea has no grid/);
});

test.each([13, 14])(
  "on Foundry %i, strokes made at once are all kept, and old entries are deleted",
  async (foundry) => {
    const table = await tableFor({ grid: 4, foundry });
    const pages = [await table.join("gm", { canvas: "off" }), await table.join("cogm", { canvas: "off" })];
    const paintRow = async ([first, terrain]) => {
      const { api } = game.modules.get("astray");
      for (let index = 0; index < 60; index++)
        await api.paint(game.scenes.active, [
          { column: 1 + (index % 20), row: first + Math.floor(index / 20), terrain },
        ]);
    };
    await Promise.all(pages.map((page, index) => page.evaluate(paintRow, [1 + 3 * index, ["sea", "moor"][index]])));
    const stored = table.server.documents.scenes[0].flags.astray.painted;
    for (const page of pages) await expect.poll(() => flagOf(page)).toEqual(stored);
    // There were 120 strokes. How many are left depends on when the last snapshot was made.
    expect(Object.keys(stored.entries).length).toBeLessThan(90);
    expect(Object.values(stored.entries).every((text) => typeof text === "string")).toBe(true);
    // Painting what is already there writes nothing, so this shows that every cell was kept.
    const written = table.server.writes.length;
    await paint(
      pages[0],
      allCells(20, 6, (index) => ({ terrain: index < 60 ? "sea" : "moor" })),
    );
    await expect(
      paint(pages[0], [
        { column: 9, row: 9, terrain: "sea" },
        { column: 1, row: 1, terrain: "lava" },
      ]),
    ).rejects.toThrow(/cells\.1\.terrain: “lava”/);
    await expect(paint(pages[0], [{ column: 999, row: 1, route: "road" }])).rejects.toThrow(/cells\.0\.column/);
    expect(table.server.writes.length).toBe(written);
  },
);

test.each([13, 14])("on Foundry %i, paint stays on the picture of every real hex scene", async (foundry) => {
  const gm = await (await tableFor({ foundry })).join("gm", { canvas: "off" });
  const faults = await gm.evaluate(async (scenes) => {
    const { api } = game.modules.get("astray");
    const TERRAINS = ["plains", "hills", "forest", "jungle", "swamp", "desert", "moor"];
    const shifted = (x, y) =>
      game.release.generation >= 14 ? { shiftX: x, shiftY: y } : { background: { offsetX: x, offsetY: y } };
    const faults = [];
    for (const [index, { type, size, width, height, padding, offsetX, offsetY }] of scenes.entries()) {
      const original = { width, height, padding, grid: { type, size }, ...shifted(offsetX, offsetY) };
      const scene = await window.Scene.create({ name: `Scene ${index}`, ...original });
      const cells = Array.from({ length: 49 }, (_, n) => ({ column: 1 + (n % 7), row: 1 + Math.floor(n / 7) }));
      const terrainOf = ({ column, row }) => TERRAINS[(column + 3 * row) % 7];
      await api.paint(
        scene,
        cells.map((cell) => ({ ...cell, terrain: terrainOf(cell) })),
      );
      // Foundry's own grid says which hex of the picture a point is in, given as shares of its width and height.
      const [grid, { sceneX, sceneY }] = [scene.grid, scene.dimensions];
      const hexAt = ({ x, y }) => JSON.stringify(grid.getOffset({ x: sceneX + x * width, y: sceneY + y * height }));
      const centres = () => {
        const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
        return Array.from({ length: 25 }, (_, n) => {
          const [right, down] = [1.3 + (n % 5), 1.3 + Math.floor(n / 5)].map((cells) => cells * size * 0.85);
          const { x, y } = scene.grid.getCenterPoint({ x: sceneX + right, y: sceneY + down });
          const pixel = { x: x - sceneX, y: y - sceneY };
          return { pixel, hex: hexAt({ x: (pixel.x + 1e-4) / sceneWidth, y: (pixel.y + 2e-4) / sceneHeight }) };
        });
      };
      const painted = new Map();
      for (const { pixel, hex } of centres()) painted.set(hex, (await api.cell(scene, pixel)).terrain);
      const changes = [
        shifted(offsetX + 1, offsetY + 1),
        { padding: 0.1 },
        { width: width + 500 },
        { grid: { size: size + 10 } },
        { grid: { type: type === 4 ? 5 : 4 } },
        shifted(offsetX + 46, offsetY - 46),
        {},
      ];
      for (const change of changes) {
        await scene.update(foundry.utils.mergeObject(original, change, { inplace: false }));
        const known = centres().filter(({ hex }) => painted.get(hex));
        if (known.length < 4) faults.push([index, change, "too few cells were compared"]);
        for (const { pixel, hex } of known)
          if ((await api.cell(scene, pixel)).terrain !== painted.get(hex)) faults.push([index, change, pixel]);
      }
      for (const cell of cells)
        if ((await api.cell(scene, cell)).terrain !== terrainOf(cell)) faults.push([index, cell]);
      await scene.delete();
    }
    return faults;
  }, REAL_SCENES);
  expect(faults).toEqual([]);
});

test("a kind of the GM's own stops the party, shows as text, and outlasts its deletion", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm");
  await openPalette(gm);
  await click(palette(gm), "Add a kind");
  const form = gm.locator(".astray-kind");
  await fillIn(form, { Name: "<b>Lake</b>", "Counts as": "sea", Impassable: true });
  await gm.addScriptTag({ content: axe.source });
  for (const part of [form, palette(gm)]) {
    const violations = async (root) => (await window.axe.run(root.querySelector(".window-content"))).violations;
    expect(await part.evaluate(violations)).toEqual([]);
  }
  await click(form, "Save the kind");
  await counts(form, 0);
  await drag(gm, [1, 0], [3, 0]);
  await sees(palette(gm), /Changed 3 squares\./);
  await click(palette(gm), "Change <b>Lake</b>");
  await click(form, "Delete the kind");
  await click(gm, "Yes");
  await counts(palette(gm).getByRole("radio", { name: "Lake" }), 0);
  await reload(gm);

  const id = await start(gm, { course: "E", conditions: { bonus: 100 } });
  await advance(gm, 12 * HOUR);
  await sees(lastCard(gm), /They stop at the edge of the <b>Lake<\/b>, which is impassable/);
  await call(gm, "cross", id);
  await advance(gm, HOUR);
  expect(await call(gm, "status", id)).toMatchObject({ activity: "travelling", conditions: { terrain: "sea" } });

  const key = await call(gm, "setTerrainKind", { name: "<i>Ash</i>", countsAs: "desert" });
  await gm.evaluate(async (terrain) => {
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [
      { name: "R", flags: { astray: { terrain } } },
    ]);
    await region.sheet.render({ force: true });
  }, key);
  await sees(gm.locator('[name="flags.astray.terrain"] option:checked'), /^<i>Ash<\/i>$/);
});

test("the forms overrule the map, hand it back, and paint the cell that the party is really in", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm");
  const id = await start(gm, { course: "E", ask: "daily", seed: "kept", conditions: { bonus: -100 } });
  await call(gm, "makeLost", id, { offset: 90 });
  await advance(gm, 32 * HOUR + 60);
  await fillIn(question(gm), { Terrain: "forest", "Keep this terrain": true });
  await question(gm).locator("[type=submit]").click();
  await counts(question(gm), 0);
  await openPalette(gm);
  await expect.poll(() => drawn(gm)).toEqual([1, 0]);
  await click(palette(gm), "Close");

  await screen.openWindow(gm);
  await advance(gm, 60);
  await sees(journeyWindow(gm), /Forest \(map\)/);
  await screen.giveOrder(journeyWindow(gm), "Conditions", { Terrain: "desert" });
  await sees(journeyWindow(gm), /Desert \(today only\)/);
  await click(journeyWindow(gm), "Conditions");
  await sees(orderDialog(gm).locator(".astray-outlook"), /Desert \(today only\)/);
  await fillIn(orderDialog(gm), { Terrain: "" });
  await sees(orderDialog(gm).locator(".astray-outlook"), /Forest \(map\)/);
  await orderDialog(gm).locator("[type=submit]").click();
  await sees(journeyWindow(gm), /Forest \(map\)/);
});

test("a damaged flag is reported, and is replaced only when the GM says so", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm");
  await paint(gm, [{ column: 9, row: 9, terrain: "sea" }]);
  await gm.evaluate(() => canvas.scene.update({ "flags.astray.painted.entries.7-paint-x": "?" }).then(() => null));
  await expect(paint(gm, [{ column: 1, row: 1, terrain: "sea" }])).rejects.toThrow(/can't be read/);
  await openPalette(gm);
  await click(palette(gm), "Keep what can be read");
  await click(gm, "Yes");
  await sees(palette(gm), /\b1 hex is painted\./);
  expect(await gm.evaluate(() => canvas.scene.flags.astray.paintedDamaged)).toMatch(/^\d:[0-9a-f]{16}:/);

  await tick(palette(gm), "Keep the colours").check();
  await gm.keyboard.press("Escape");
  await counts(palette(gm), 0);
  expect(await drawn(gm)).toEqual([1, 0]);
});
