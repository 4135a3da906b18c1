import { expect, test } from "vitest";
import { call, click, counts, fillIn, lastCard, sees, tableFor, tick, unfolded } from "./gm.js";
import { onScreen } from "./harness.js";
import { advance, HOUR, start } from "./map-steps.js";

// Filling from a picture and importing a file, through the palette and the API.

const palette = (page) => page.locator("#astray-palette");
const dialog = (page) => page.locator("#astray-import");
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const upload = (scope, name, text, mimeType = "") =>
  scope.locator("[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
const onScene = async (page, name, ...values) =>
  call(page, name, await page.evaluate(() => game.scenes.getName("Valley").uuid), ...values);
const terrainsInRow = (page, row, columns = [2, 5, 8]) =>
  Promise.all(columns.map(async (column) => (await onScene(page, "cell", { column, row })).terrain));
const hasOutlines = (page) => page.evaluate(() => Boolean(canvas.interface.getChildByName("astray-outlines")));

/** Three bands of three columns each: blue, green and a yellower green. */
const BANDS = ["#36c", "#282", "#8a2"].map((fill, index) => `<path d="M${3 * index} 0h3v6h-3z" fill="${fill}"/>`);
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6">${BANDS.join("")}</svg>`;
const EXAMPLES = [
  { label: "0101", terrain: "sea" },
  { x: 350, y: 50, terrain: "forest" },
];

/** Makes a scene of 9 by 6 squares, or of hexes over the same area, and views it if the canvas is on. */
async function addValley(page, { type = 1, src = null } = {}) {
  await page.route("**/valley.svg", (route) => route.fulfill({ contentType: "image/svg+xml", body: PICTURE }));
  await page.evaluate(
    async ([type, src]) => {
      const picture = game.release.generation >= 14 ? { levels: [{ background: { src } }] } : { background: { src } };
      const size = { width: 900, height: 600, grid: { type, size: 100 } };
      const scene = await window.Scene.create({ name: "Valley", ...size, ...picture });
      if (!canvas.ready) return;
      await scene.view();
      canvas.pan({ x: scene.dimensions.sceneX + 300, y: scene.dimensions.sceneY + 300, scale: 0.6 });
    },
    [type, src],
  );
}

async function clickSquare(page, column, row) {
  const { sceneX, sceneY } = await page.evaluate(() => ({ ...canvas.dimensions, rect: null, sceneRect: null }));
  await page.mouse.click(...(await onScreen(page, { x: sceneX + 100 * column - 50, y: sceneY + 100 * row - 50 })));
}

test.each([13, 14])("on Foundry %i, a macro fills a scene from its picture with one write", async (foundry) => {
  const table = await tableFor({ foundry });
  const gm = await table.join("gm", { canvas: "off" });
  await addValley(gm, { src: "valley.svg" });
  await expect(onScene(gm, "fillFromPicture")).rejects.toThrow(/Paint a few examples/);
  await onScene(gm, "paint", EXAMPLES);
  await expect(onScene(gm, "fillFromPicture", { picture: 7 })).rejects.toThrow(/picture: “7”/);
  await expect(onScene(gm, "fillFromPicture", { picture: "map.webm" })).rejects.toThrow(/is a video/);

  const written = table.server.writes.length;
  const { filled, unsure } = await onScene(gm, "fillFromPicture");
  expect([filled, table.server.writes.length - written]).toEqual([52, 1]);
  expect(await terrainsInRow(gm, 4)).toEqual(["sea", "forest", "forest"]);
  const { column, row } = unsure[0];
  expect(column).toBeGreaterThan(6);
  expect(unsure[0]).toEqual({ column, row, label: `0${column}0${row}`, x: 100 * column - 50, y: 100 * row - 50 });
  await onScene(gm, "paint", [{ ...unsure[0], terrain: "plains" }]);
  expect((await onScene(gm, "fillFromPicture")).filled).toBe(51);
  expect(await terrainsInRow(gm, 4)).toEqual(["sea", "forest", "plains"]);
});

test("the palette fills, can be cancelled, and refills after a correction, and each is one undo", async () => {
  const table = await tableFor();
  const [gm, other] = [await table.join("gm"), await table.join("cogm", { canvas: "off" })];
  await addValley(gm);
  await onScene(gm, "paint", EXAMPLES);
  await gm.locator('[data-tool="astrayTerrain"]').click();
  await click(palette(gm), "Fill from the picture");
  await sees(palette(gm).getByRole("alert"), /no picture/);
  await counts(palette(gm).locator("[data-action=choosePicture]:focus"), 1);

  // Decoding waits until the test lets it go on, so that there is time to act during a fill.
  await gm.evaluate(() => {
    const decode = createImageBitmap;
    const held = new Promise((resolve) => (window.goOn = resolve));
    window.createImageBitmap = (source) => held.then(() => decode(source));
  });
  await upload(palette(gm), "valley.svg", PICTURE, "image/svg+xml");
  await palette(gm).getByRole("progressbar").waitFor();
  await click(palette(gm), "Cancel the fill");
  await sees(palette(gm), /\b2 squares are painted\..*was cancelled/);
  await upload(palette(gm), "valley.svg", PICTURE, "image/svg+xml");
  await onScene(other, "paint", [{ column: 5, row: 6, terrain: "forest", route: "road" }]);
  await sees(palette(gm), /\b3 squares are painted\./);
  await gm.evaluate(() => window.goOn());
  await sees(palette(gm), /The picture is valley\.svg.*Filled 51 squares from the picture\./);
  expect(await hasOutlines(gm)).toBe(true);

  await palette(gm).getByRole("radio", { name: "Erase" }).check();
  await clickSquare(gm, 8, 5);
  await sees(palette(gm), /\b53 squares are painted\./);
  await palette(gm).getByRole("radio", { name: "Hills", exact: true }).check();
  await clickSquare(gm, 8, 2);
  await sees(palette(gm), /16 other squares changed with it\./);
  expect([await terrainsInRow(gm, 4), await terrainsInRow(gm, 5)]).toEqual([
    ["sea", "forest", "hills"],
    ["sea", "forest", null],
  ]);
  await click(palette(gm), "Undo");
  await sees(palette(gm), /Put back 17 squares\./);
  expect([await terrainsInRow(gm, 2), await hasOutlines(gm)]).toEqual([["sea", "forest", "forest"], true]);
  await click(palette(gm), "Undo");
  await sees(palette(gm), /Put back 1 square\./);
  await click(palette(gm), "Undo");
  await sees(palette(gm), /\b3 squares are painted\./);
  await counts(button(palette(gm), "Done"), 0);
  expect([await terrainsInRow(gm, 6), await hasOutlines(gm)]).toEqual([[null, "forest", null], false]);
});

const MAP = "0101 forest\n0102 Glimmer\n0201 green <b>ash</b>\n0202 Hills\n0101-0201 trail\n";

test("the dialog asks about unknown words, shows the result, and saves it with its numbering as one undo", async () => {
  const table = await tableFor();
  const gm = await table.join("gm");
  await addValley(gm, { type: 5 });
  const drawn = () => gm.evaluate(() => canvas.interface.getChildByName("astray-terrain").children[0].children.length);
  await gm.locator('[data-tool="astrayTerrain"]').click();
  await click(palette(gm), "Import a map file");
  await upload(dialog(gm), "diary.txt", "Dear diary");
  await sees(dialog(gm).getByRole("alert"), /not a map/);
  await upload(dialog(gm), "valley.txt", MAP);
  await sees(dialog(gm), /<b>ash<\/b>.*3 hexes will be painted\. 2 hexes get a route\./);
  await fillIn(dialog(gm), { "Paint its roads": false });
  await sees(dialog(gm), /2 hexes will be painted\.(?!.*a route)/);
  await fillIn(dialog(gm), { "Paint its roads": true });
  await click(dialog(gm), "New kind");
  await fillIn(gm.locator(".astray-kind"), { "Counts as": "swamp" });
  await click(gm, "Save the kind");
  await sees(dialog(gm), /4 hexes will be painted\./);
  await fillIn(dialog(gm), { "<b>ash": "desert", "Shift right": "-1" });
  await sees(dialog(gm), /2 fall off the scene: “0101” \(row 1\)/);
  await expect.poll(drawn).toBe(2);
  await fillIn(dialog(gm), { "Shift right": "2" });
  await sees(dialog(gm), /top left hex will be -01\.01/);
  const written = table.server.writes.length;
  await click(dialog(gm), "Save the terrain");
  await sees(palette(gm), /Imported 4 hexes\./);
  expect(table.server.writes.length).toBe(written + 1);
  expect(await onScene(gm, "cell", { label: "0201" })).toMatchObject({ column: 4, terrain: "desert", route: "trail" });
  expect(await onScene(gm, "cell", { column: 3, row: 2 })).toMatchObject({ label: "01.02", terrain: "glimmer" });

  await click(palette(gm), "Import a map file");
  await upload(dialog(gm), "part.csv", "Hex;Terrain\n403;Swamp\n");
  expect(await tick(dialog(gm), "Put each hex").isChecked()).toBe(true);
  await click(dialog(gm), "Save the terrain");
  await sees(palette(gm), /Imported 1 hex\./);
  expect(await onScene(gm, "cell", { label: "0403" })).toMatchObject({ column: 6, terrain: "swamp" });
  for (const count of [1, 4]) {
    await click(palette(gm), "Undo");
    await sees(palette(gm), `Put back ${count} hex`);
  }
  expect(await onScene(gm, "cell", { column: 3, row: 2 })).toMatchObject({ label: "0302", terrain: null });

  await click(palette(gm), "Import a map file");
  await upload(dialog(gm), "valley.txt", MAP);
  await sees(dialog(gm), /will be painted/);
  await gm.evaluate(() => canvas.scene.update({ "grid.type": 1 }).then(Boolean));
  await sees(dialog(gm), /The file has hexes in columns, but the scene has squares/);
});

test("a macro imports a file, and paints nothing of one that is refused", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  await addValley(gm, { type: 4 });
  const importText = (text, options) =>
    gm.evaluate(
      ([text, options]) =>
        game.modules.get("astray").api.importTerrain(game.scenes.getName("Valley"), new File([text], "map"), options),
      [text, options],
    );
  await expect(onScene(gm, "importTerrain", "map.txt")).rejects.toThrow(/file: “map.txt” is not a file/);
  await expect(importText(MAP, { kinds: { glimmer: "lava" } })).rejects.toThrow(/kinds\.glimmer: “lava”/);
  await expect(importText(MAP, { kinds: ["sea"] })).rejects.toThrow(/kinds: /);
  await expect(importText(`${MAP}0301`)).rejects.toThrow(/cut short/);
  expect(await gm.evaluate(() => game.scenes.getName("Valley").flags.astray)).toBeUndefined();

  const result = await importText(MAP, { kinds: { GLIMMER: "moor" } });
  expect(result).toEqual({
    painted: 4,
    unknown: ["<b>ash</b>"],
    outside: 0,
    fits: true,
    leftOut: [{ line: 3, text: "0201", reason: "unknownWord" }],
  });
  expect(await terrainsInRow(gm, 1, [1, 2])).toEqual(["forest", null]);
  await importText("0303,sea\n", { byLabel: true });
  await importText("0507,desert\n", { byLabel: false });
  expect(await onScene(gm, "cell", { column: 3, row: 3 })).toMatchObject({ label: "0709", terrain: "sea" });
  // The undo leaves a numbering that was set after the import.
  await onScene(gm, "setNumbering", { column: 1, row: 1 }, "A1");
  await onScene(gm, "undoPaint");
  expect(await onScene(gm, "cell", { column: 1, row: 1 })).toMatchObject({ label: "A1", terrain: "forest" });
});

test("a kind of the GM's own has its key in the API and its name on a card", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", { canvas: "off" });
  const scene = await gm.evaluate(() => game.scenes.active.uuid);
  const terrain = await call(gm, "setTerrainKind", { name: "Fungal Forest", countsAs: "forest" });
  const id = await start(gm, { course: "E", byCells: true, conditions: { bonus: 100 } });
  const { column, row } = (await call(gm, "status", id)).actual.cell;
  const marks = { terrain, route: "road", impassable: true };
  await call(gm, "paint", scene, [{ column: column + 1, row, ...marks }]);
  expect(await call(gm, "cell", scene, { column: column + 1, row })).toMatchObject(marks);
  await gm.evaluate(() => void Hooks.once("astray.cellEntered", ({ terrain }) => (window.entered = terrain)));
  await advance(gm, 24 * HOUR);
  await sees((await unfolded(lastCard(gm))).locator(".astray-passed"), /Fungal Forest/);
  expect(await gm.evaluate(() => window.entered)).toBe("fungal-forest");
});

test("rivers that cover much of a map are left out unless the GM ticks them, and a macro still gets them", async () => {
  const gm = await (await tableFor()).join("gm");
  await addValley(gm, { type: 5 });
  const text = "0101 forest\n0102 forest\n0103 forest\n0104 forest\n0101-0102 road\n0102-0104 river\n";
  const routes = () => Promise.all([1, 2, 3].map(async (row) => (await onScene(gm, "cell", { column: 1, row })).route));
  for (const [options, expected] of [
    [{}, ["road", "road", "river"]],
    [{ routes: false }, [null, null, null]],
    [{ rivers: false }, ["road", "road", null]],
    [{ routes: false, rivers: true }, [null, "river", "river"]],
  ]) {
    await gm.evaluate(
      ([text, options]) =>
        game.modules.get("astray").api.importTerrain(game.scenes.getName("Valley"), new File([text], "map"), options),
      [text, options],
    );
    expect(await routes()).toEqual(expected);
    await onScene(gm, "undoPaint");
  }

  await gm.locator('[data-tool="astrayTerrain"]').click();
  await click(palette(gm), "Import a map file");
  await upload(dialog(gm), "rivers.txt", text);
  await sees(dialog(gm), /trails 2 hexes\. Most rules make no check there\..*rivers 3 hexes\..*2 hexes get a route/);
  expect(await tick(dialog(gm), "Paint its rivers").isChecked()).toBe(false);
  await tick(dialog(gm), "Paint its rivers").press("Space");
  await sees(dialog(gm), /4 hexes get a route/);
  await counts(dialog(gm).locator("[name=rivers]:focus"), 1);
  await fillIn(dialog(gm), { "Shift down": "-2" });
  await sees(dialog(gm), /rivers 2 hexes\./);
  await fillIn(dialog(gm), { "Shift down": "0" });
  await click(dialog(gm), "Save the terrain");
  await counts(dialog(gm), 0);
  expect(await routes()).toEqual(["road", "road", "river"]);
});
