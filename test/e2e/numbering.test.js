/* global Folder, JournalEntry */
import { expect, test } from "vitest";
import { button, call, click, counts, fillIn, journeyWindow, lastCard, openWindow, sees, tableFor } from "./gm.js";
import { reload, shot } from "./harness.js";
import { advance, layer, middle, start } from "./map-steps.js";

const SCENE = "Scene.sceneOverland000";
const CELL = { column: 14, row: 6 };

test("the numbering window's menu, its labels and what it saves agree, with or without a typed number", async () => {
  const gm = await (await tableFor()).join("gm", { viewport: { width: 1280, height: 720 } });
  // The picture has 24 by 16 whole hexes. The grid's even columns begin with half a hex, unlike a book's.
  const scene = await gm.evaluate(async () => {
    const size = { width: 1349, height: 1056, padding: 0, grid: { type: 5, size: 64 } };
    const scene = await window.Scene.create({ name: "Alps", ...size });
    await scene.view();
    return scene.uuid;
  });
  const tool = gm.locator(".astray-numbering");
  const stagger = () => tool.locator("[name=stagger]").inputValue();
  const drawn = async () => (await layer(gm, "astray-numbering"))?.texts ?? "";
  async function open() {
    await click(journeyWindow(gm), "Numbering");
    await fillIn(tool, { "Column of": String(CELL.column), "Row of": String(CELL.row) });
  }
  async function save() {
    await click(tool, "Save");
    await counts(tool, 0);
    return (await call(gm, "cell", scene, CELL)).label;
  }

  await openWindow(gm);
  await open();
  expect((await tool.boundingBox()).x).toBeGreaterThan(900);
  await sees(tool, /The chosen hex is 1406\./);
  expect(await stagger()).toBe("grid");
  await fillIn(tool, { "Its number": "14.05" });
  await sees(tool, /The map runs from 01\.01 to 24\.16\./);
  expect(await stagger()).toBe("even");
  await fillIn(tool, { "Its number": "" });
  expect([await stagger(), await save()]).toEqual(["grid", "1406"]);
  expect(await gm.evaluate(() => canvas.scene.flags)).toEqual({});

  await open();
  await fillIn(tool, { "Row of": "1" });
  await expect.poll(drawn).toMatch(/^1401$/m);
  expect(await drawn()).not.toMatch(/^1400$/m);
  await tool.locator("[name=stagger]").selectOption("even");
  await sees(tool, /The chosen hex is 1400\. The map runs from 0101 to 2416\./);
  await expect.poll(drawn).toMatch(/^1400$/m);
  expect(await save()).toBe("1405");

  // The open window follows a numbering that is changed from elsewhere, and Save then leaves it alone.
  await open();
  expect(await stagger()).toBe("even");
  await gm.evaluate(() => canvas.scene.update({ "flags.astray.numbering.stagger": "odd" }).then(Boolean));
  await sees(tool, /The chosen hex is 1406\./);
  expect([await stagger(), await save()]).toEqual(["odd", "1406"]);
});

test("labels stay on the picture as the scene is adjusted, and the open window draws them again", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", { viewport: { width: 1280, height: 720 } });
  // The padding is seven columns, so format 2 counted every second column from another row.
  const scene = await gm.evaluate(async () => {
    const size = { width: 2000, height: 1500, padding: 0.3, grid: { type: 4, size: 100 } };
    const scene = await window.Scene.create({ name: "Old", ...size, flags: { astray: { keyJournal: "gone" } } });
    await scene.view();
    return scene.uuid;
  });
  const adjust = (changes) => gm.evaluate((changes) => canvas.scene.update(changes).then(Boolean), changes);
  const labelAt = async (x, y) => (await call(gm, "cell", scene, { x, y })).label;
  const labels = async () => [await labelAt(58, 200), await labelAt(1530, 1250)];
  const drawn = async () => (await layer(gm, "astray-numbering"))?.texts ?? "";
  const tool = gm.locator(".astray-numbering");
  const before = await labels();
  await expect.poll(() => table.server.documents.scenes[0].flags.astray.labelLayouts).toHaveLength(1);
  await adjust({ padding: 0.25, shiftX: 1 });
  await reload(gm);
  expect(await labels()).toEqual(before);

  await openWindow(gm);
  await click(journeyWindow(gm), "Numbering");
  await expect.poll(drawn).not.toBe("");
  const first = await drawn();
  await adjust({ "grid.size": 110 });
  await sees(tool, /counted on a grid of another size/);
  await expect.poll(async () => [first, ""].includes(await drawn())).toBe(false);
  expect(await labels()).toEqual(before);
  await shot(gm, "numbering-other-grid");
  await adjust({ "grid.size": 100 });
  await expect.poll(drawn).toBe(first);

  await click(tool, "Reset the numbering");
  await button(gm, "Yes").click();
  await counts(tool, 0);
  expect([before, await labels()]).toEqual([
    ["0102", "1813"],
    ["0103", "1813"],
  ]);

  await call(gm, "setNumbering", scene, { column: 2, row: 2 }, "B03", { stagger: "twos" });
  expect([await labelAt(58, 100), await labelAt(58, 200)]).toEqual(["A02", "A04"]);
  await expect(call(gm, "setNumbering", scene, CELL, "B03", { stagger: "threes" })).rejects.toThrow(/threes/);
  await click(journeyWindow(gm), "Numbering");
  expect(await tool.locator("[name=stagger]").inputValue()).toBe("twos");
  await expect.poll(drawn).toMatch(/^L13\nL15$/m);
});

/** Runs in the page. A folder holds a long page with 500 headings, and a folder inside it a journal for one hex. */
async function writeKey() {
  const book = await Folder.create({ name: "Book", type: "JournalEntry" });
  const north = await Folder.create({ name: "North", type: "JournalEntry", folder: book.id });
  const pad = (number) => String(number).padStart(2, "0");
  const labels = Array.from({ length: 500 }, (_, n) => pad(1 + Math.floor(n / 20)) + pad(11 + (n % 20)));
  const sections = labels.map((label) => `<h2>${label} Site ${label}</h2><p>${"Trees. ".repeat(60)}</p>`);
  const content = `<h1>The war (1012)</h1>${sections.join("")}`;
  await JournalEntry.create({ name: "Key", folder: book.id, pages: [{ name: "Hexes", text: { content } }] });
  await JournalEntry.create({ name: "[2010] Mill", folder: north.id, pages: [{ name: "Text" }] });
  await JournalEntry.create({ name: "2009 Elsewhere" });
}

test("a folder and its headings key the map, a link opens at its heading, and only a heading's edit counts", async () => {
  const table = await tableFor({ grid: 4 });
  const gm = await table.join("gm");
  await gm.evaluate(writeKey);
  const [{ x, y }, { sceneX, sceneY }] = [await middle(gm), await gm.evaluate(() => canvas.scene.dimensions)];
  await call(gm, "setNumbering", SCENE, { x: x - sceneX, y: y - sceneY }, "2013");
  await openWindow(gm);
  await click(journeyWindow(gm), "Numbering");
  const tool = gm.locator(".astray-numbering");
  await fillIn(tool, { Journal: "Folder: Book / North" });
  await sees(tool, /The key describes 1 hex\./);
  await fillIn(tool, { Journal: "Folder: Book" });
  await sees(tool, /The key describes 501 hexes\. The number in “The war \(1012\)” seems not to be a hex number/);
  await shot(gm, "numbering-folder");
  await click(tool, "Save");
  await counts(tool, 0);

  const id = await start(gm, { course: "N", byCells: true, stopAtKeyed: true });
  await call(gm, "travel", id);
  await lastCard(gm).getByRole("button", { name: "Site 2012" }).first().click();
  const topOf = async (selector, hasText) => (await gm.locator(selector, { hasText }).boundingBox()).y;
  const scrolled = async () => (await topOf("article h2", "Site 2012")) - (await topOf(".journal-sheet article"));
  await expect.poll(async () => Math.abs(await scrolled())).toBeLessThan(2);
  await shot(gm, "key-heading");

  const cogm = await table.join("cogm", { canvas: "off" });
  const edit = (from, to) =>
    cogm.evaluate(
      async ([from, to]) => {
        const [page] = game.journal.getName("Key").pages;
        await page.update({ "text.content": page.text.content.replace(from, to) });
      },
      [from, to],
    );
  await call(cogm, "setPlan", id, { stopAtKeyed: false });
  await call(cogm, "resume", id);
  await advance(gm, 60);
  const stored = () => JSON.stringify([table.server.documents.settings, table.server.documents.scenes]);
  const link = await gm.locator(".astray-card .astray-key").first().elementHandle();
  const before = stored();
  await edit("Trees.", "Oaks.");
  await gm.waitForFunction(() => game.journal.getName("Key").pages.contents[0].text.content.includes("Oaks."));
  await gm.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect([stored(), await link.evaluate(({ isConnected }) => isConnected)]).toEqual([before, true]);
  await edit("Site 2012", "Ashes");
  await counts(gm.locator(".astray-card .astray-key", { hasText: "Site 2012" }), 0);
  await sees(gm.locator(".astray-card .astray-key"), /Ashes/);

  // A journal counts for as long as it is in the folder, at any depth.
  await call(gm, "travel", id);
  const keyed = async () => (await call(gm, "cells", id)).flatMap(({ label, keys }) => (keys.length ? label : []));
  expect(await keyed()).toEqual(["2012", "2011", "2010"]);
  await cogm.evaluate(() =>
    game.journal
      .getName("2009 Elsewhere")
      .update({ folder: game.folders.getName("North").id })
      .then(Boolean),
  );
  await expect.poll(keyed).toEqual(["2012", "2011", "2010", "2009"]);
  await cogm.evaluate(() => game.folders.getName("North").update({ folder: null }).then(Boolean));
  await expect.poll(keyed).toEqual(["2012", "2011"]);
});
