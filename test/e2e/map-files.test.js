import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { call, click, counts, fillIn, sees, tableFor, tick } from "./gm.js";
import { onScreen, shot } from "./harness.js";

// What the import dialog says of a file, and the export. test/core/map-files/ has the formats themselves.

const palette = (page) => page.locator("#astray-palette");
const dialog = (page) => page.locator("#astray-import");
const upload = (page, content) =>
  dialog(page)
    .locator("[type=file]")
    .setInputFiles({ name: "valley.csv", mimeType: "", buffer: Buffer.from(content) });
const onScene = async (page, name, ...values) =>
  call(page, name, await page.evaluate(() => canvas.scene.uuid), ...values);
const importBytes = (page, content, options) =>
  page.evaluate(
    ([bytes, options]) =>
      game.modules.get("astray").api.importTerrain(canvas.scene, new File([Uint8Array.from(bytes)], "map"), options),
    [[...Buffer.from(content)], options],
  );
/** Each character of the text is one byte of the file. */
const bytesOf = (text) => Buffer.from(text, "latin1");

/** Joins as the GM, and opens the palette on a new scene of hexes in columns. */
async function openPalette(table) {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const scene = await CONFIG.Scene.documentClass.create({
      name: "Valley",
      width: 1200,
      height: 900,
      grid: { type: 4, size: 100 },
    });
    await scene.view();
  });
  await gm.locator('[data-tool="astrayTerrain"]').click();
  return gm;
}

test("the dialog asks what a file means, says what it used and left out, and its preview can be dragged", async () => {
  const table = await tableFor();
  const gm = await openPalette(table);
  await click(palette(gm), "Import a map file");
  await upload(gm, "id,name,q,r,terrain\n1000,a,0,0,forest\n1001,b,0,1,hills\n1002,c,2,0,swamp\n");
  await sees(dialog(gm), /Hexes: C “q”, D “r”\. Terrain: E “terrain”\. Not read: A “id”, B “name”\..*two things/);
  await click(dialog(gm), "Save the terrain");
  await sees(dialog(gm).getByRole("alert"), /two things/);
  await fillIn(dialog(gm), { "What are the two numbers": "yes" });
  await sees(dialog(gm), /from column 1, row 1 \(0101\) to column 3, row 2 \(0302\)/);
  await shot(gm, "import-axial");
  const [own, beside] = await Promise.all([dialog(gm).boundingBox(), palette(gm).boundingBox()]);
  expect(own.x + own.width).toBeLessThanOrEqual(beside.x + 1);

  await upload(gm, bytesOf("Hex;Terrain\r\n0304;\xcb\xe5\xf1\r\n0101;sea\r\n0101;moor\r\n0505;hills\r\n8-Jun;sea\r\n"));
  await fillIn(dialog(gm), { Alphabet: "windows-1251" });
  await fillIn(dialog(gm), { Лес: "forest" });
  await sees(dialog(gm), /from column 3, row 4 \(0304\).*3 rows of the file are left out.*“0101” \(row 3\).*“8-Jun”/);
  await shot(gm, "import-left-out");

  const written = table.server.writes.length;
  const pointOf = async (column, row) => {
    const { sceneX, sceneY } = await gm.evaluate(() => canvas.dimensions);
    return onScreen(gm, { x: sceneX + 58 + 86.6 * (column - 1), y: sceneY + 100 * row - (column % 2 ? 50 : 0) });
  };
  await gm.mouse.move(...(await pointOf(3, 4)));
  await gm.mouse.down();
  await gm.mouse.move(...(await pointOf(1, 6)), { steps: 4 });
  await gm.mouse.up();
  await sees(dialog(gm), /from column 1, row 6 \(0106\) to column 3, row 7/);
  expect([await tick(dialog(gm), "Put each hex").isChecked(), table.server.writes.length]).toEqual([false, written]);
  await shot(gm, "import-dragged");
  await click(dialog(gm), "Save the terrain");
  await sees(palette(gm), /Imported 2 hexes\..*3 rows of the file were left out\./);
  expect(await onScene(gm, "cell", { column: 1, row: 6 })).toMatchObject({ label: "0106", terrain: "forest" });
  await gm.mouse.click(...(await pointOf(2, 2)));
  await sees(palette(gm), /Changed 1 hex\./);

  await click(palette(gm), "Import a map file");
  await upload(gm, "Hex,Summer terrain,Winter terrain\n0909,swamp,arctic\n1710,plains,arctic\n");
  await fillIn(dialog(gm), { "Column of terrain": "C" });
  await fillIn(dialog(gm), { "Some hexes": "yes" });
  await sees(dialog(gm), /Terrain: C “Winter terrain”.*It lands on column 9, row 9.*1 falls off the scene/);
  const coGm = await table.join("cogm", { canvas: "off" });
  await call(coGm, "setNumbering", await gm.evaluate(() => canvas.scene.uuid), { column: 1, row: 1 }, "0707");
  await sees(dialog(gm), /from column 3, row 3 \(0909\) to column 11, row 4 \(1710\)/);
});

test("a macro is told what is left out, and an exported map brings its kinds to another world", async () => {
  const gm = await openPalette(await tableFor());
  await click(palette(gm), "Export the map");
  await sees(palette(gm), /Nothing is painted on Valley/);
  await expect(importBytes(gm, "q,r,terrain\n0,0,sea\n")).rejects.toThrow(/axial: true or axial: false/);
  expect(await importBytes(gm, bytesOf("Hex,Terrain\r\n0604,For\xeat\r\n0705,Swamp\r\n"))).toMatchObject({
    painted: 1,
    unknown: ["Forêt"],
    leftOut: [{ line: 2, text: "0604", reason: "unknownWord" }],
  });
  const prose = "There is an old mill in the middle of the forest and the miller has gone to the town for the winter";
  expect((await importBytes(gm, `Hex,Terrain,Note\n0604,Forêt,${prose.repeat(9)}\n`)).unknown).toEqual(["Forêt"]);
  const cyrillic = bytesOf("Hex;Terrain\r\n0604;\xcb\xe5\xf1\r\n");
  expect((await importBytes(gm, cyrillic, { encoding: "Windows-1251" })).unknown).toEqual(["Лес"]);
  await importBytes(gm, bytesOf("0101 forest \x93Black Mountain Inn\x94\r\n"), { numbering: false });
  const terrain = await call(gm, "setTerrainKind", { name: "Lac gelé", countsAs: "sea", impassable: true });
  await onScene(gm, "paint", [{ column: 2, row: 3, terrain, route: "river" }]);
  const [download] = await Promise.all([gm.waitForEvent("download"), click(palette(gm), "Export the map")]);
  const csv = await readFile(await download.path(), "utf8");
  expect([download.suggestedFilename(), csv]).toEqual(["astray-map-Valley.csv", await onScene(gm, "exportTerrain")]);
  expect(csv).toMatch(/1,1,#0101,forest,.*\r\n2,3,#0203,Lac gelé,river,.*\r\n7,5,#0705,swamp,/);

  const other = await openPalette(await tableFor());
  await click(palette(other), "Import a map file");
  await upload(other, csv);
  await sees(dialog(other), /3 hexes will be painted\..*will be added to the world: Lac gelé\./);
  await shot(other, "import-exported");
  await click(dialog(other), "Save the terrain");
  await counts(dialog(other), 0);
  expect(await onScene(other, "exportTerrain")).toBe(csv);

  await onScene(other, "setNumbering", { column: 1, row: 1 }, "0102");
  await expect(importBytes(other, csv)).rejects.toThrow(/byLabel: true for the labels/);
  await click(palette(other), "Import a map file");
  await upload(other, csv);
  await fillIn(dialog(other), { "The file's hex numbers": "yes" });
  await sees(dialog(other), /to column 7, row 4 \(0705\).*1 falls off the scene/);
  await shot(other, "import-labels-moved");
});
