/* global JournalEntry, RollTable */
import { expect, test } from "vitest";
import {
  call,
  click,
  counts,
  fillIn,
  giveOrder,
  hoursOn,
  journeyWindow,
  lastCard,
  openWindow,
  orderDialog,
  sees,
  seesUnfolded,
  startDialog,
  tableFor,
  tick,
  unfolded,
} from "./gm.js";
import { dragToken, onScreen, reload, shot } from "./harness.js";
import { advance, HOUR, layer, middle, start } from "./map-steps.js";

const SCENE = "Scene.sceneOverland000";
const HUT = "<b>Witch's hut</b>";

/** Runs in a GM's page. A macro that rolls a table of its own for each hex, as the manual of 0.2.0 had it. */
function rollForEachHex() {
  if (globalThis.astrayEncounters) Hooks.off("astray.cellEntered", globalThis.astrayEncounters);
  globalThis.astrayEncounters = Hooks.on("astray.cellEntered", async ({ cell, terrain }, { isWriter }) => {
    if (!isWriter) return;
    const table = game.tables.getName(cell.label) ?? game.tables.getName(terrain);
    const results = table ? (await table.roll()).results : [];
    const texts = results.map(({ name, description }) => `${foundry.utils.escapeHTML(name)} ${description}`);
    await ChatMessage.create({
      content: `Encounter: ${texts.join(", ") || "none"}`,
      whisper: ChatMessage.getWhisperRecipients("GM").map(({ id }) => id),
    });
  });
}

/** The middle of the party's token, on the picture. */
async function partyPlace(page) {
  const [{ x, y }, { sceneX, sceneY }] = [await middle(page), await page.evaluate(() => game.scenes.active.dimensions)];
  return { x: x - sceneX, y: y - sceneY };
}

/** Runs in the page. Plains lie north of the party, with a note two hexes away and a page for the hex 0607. */
async function keyMap(hut) {
  const scene = game.scenes.active;
  const { x, y } = scene.tokens.getName("Party").getCenterPoint();
  const pages = [{ name: "Foreword" }, { name: "06.07 Old mill" }, { name: hut }];
  const journal = await JournalEntry.create({ name: "Gazetteer", pages });
  const note = { x: Math.round(x), y: Math.round(y - 200), entryId: journal.id, pageId: journal.pages.getName(hut).id };
  const [{ uuid }] = await scene.createEmbeddedDocuments("Note", [note]);
  const shapes = [{ type: "rectangle", x: x - 900, y: y - 1500, width: 1800, height: 1420 }];
  await scene.createEmbeddedDocuments("Region", [
    { name: "The Downs", shapes, flags: { astray: { terrain: "plains" } } },
  ]);
  return { note: uuid, mill: journal.pages.contents[1].uuid };
}

test("a GM numbers a map, sets out by hexes for a label, and reads what the party found", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm");
  const keys = await gm.evaluate(keyMap, HUT);
  const from = await middle(gm);
  await gm.evaluate(({ x, y }) => canvas.pan({ x: x - 200, y, scale: 0.7 }), from);
  await openWindow(gm);
  await click(journeyWindow(gm), "Numbering");
  const tool = gm.locator(".astray-numbering");
  await expect.poll(() => layer(gm, "astray-numbering")).not.toBeNull();
  await gm.mouse.click(...(await onScreen(gm, from)));
  await expect.poll(() => gm.evaluate(() => document.activeElement.name)).toBe("label");
  await gm.keyboard.type("six");
  await gm.keyboard.press("Enter");
  await sees(tool.getByRole("alert"), /Its number: “six” can't be read .* 0608/);
  await fillIn(tool, { "Its number": "0608", Journal: "Gazetteer" });
  await sees(tool, /The chosen hex is 0608\..* The key describes 1 hex\./);
  await expect.poll(async () => (await layer(gm, "astray-numbering")).texts).toMatch(/^0607\n0608$/m);
  await shot(gm, "cells-numbering");
  expect(await gm.evaluate(() => game.scenes.active.flags)).toEqual({});
  await click(tool, "Save");
  await counts(tool, 0);
  expect(await layer(gm, "astray-numbering")).toBeNull();
  expect(await call(gm, "cell", SCENE, { label: "6,7" })).toMatchObject({
    label: "0607",
    terrain: "plains",
    route: null,
    impassable: false,
  });

  await click(journeyWindow(gm), "New journey");
  const dialog = startDialog(gm);
  await counts(dialog.locator(".astray-rose button"), 6);
  await tick(dialog, "Move by hexes").uncheck();
  await counts(dialog.locator(".astray-rose button"), 8);
  await tick(dialog, "Move by hexes").check();
  await counts(dialog.locator(".astray-rose button"), 6);
  expect(await tick(dialog, "Also at a hex").count()).toBe(0);
  await tick(dialog, "Stop at keyed hexes").check();
  await tick(dialog, "Also at a hex").waitFor();
  await dialog.locator(".astray-habits summary").click();
  await fillIn(dialog, { "A day's march": "5 hexes", "Or go to hex": "9999" });
  await dialog.locator("[name=ask]").selectOption("never");
  await dialog.locator("button[type=submit]").click();
  await sees(dialog.getByRole("alert"), /Or go to hex: “9999” is not on this map.* such as/);
  await fillIn(dialog, { "Or go to hex": "602" });
  await sees(dialog.locator(".astray-outlook"), /hexes a day/);
  await shot(dialog, "cells-start");
  await dialog.locator("button[type=submit]").click();
  await counts(dialog, 0);
  const [{ id, ...status }] = await call(gm, "list");
  expect(status).toMatchObject({ byCells: true, stopAtKeyed: true, stopAgain: false, milesPerDay: 30 });
  await sees(journeyWindow(gm), /Actual N in 0608.*A goal in 0602, 6 hexes away/);

  await call(gm, "enterRolls", id, { check: 100 });
  await call(gm, "move", id, { believed: { east: 6 * Math.sqrt(3), north: 0 } });
  await call(gm, "setCourse", id, "N");
  await call(gm, "travel", id);
  await sees(lastCard(gm), /They stop at: 0607 Old mill/);
  await giveOrder(journeyWindow(gm), "Settings", { "Stop at keyed hexes": false });
  await call(gm, "resume", id);
  await call(gm, "travel", id);
  await seesUnfolded(lastCard(gm), /2 hexes off.* 0606 <b>Witch's hut<\/b> Plains believed: 0806/);
  expect((await call(gm, "cells", id)).slice(0, 3).map((cell) => cell.keys)).toEqual([[keys.mill], [keys.note], []]);
  expect((await layer(gm)).texts).toMatch(/^0603 \(believed: 0803\)\nBack: 2 hexes \(1 [NS]E, then 1 [NS]E\)/);
  await shot(gm, "cells-table");
  await lastCard(gm).getByRole("button", { name: HUT }).first().press("Enter");
  await sees(gm.locator(".journal-sheet h2"), HUT);
  await gm.evaluate(() => game.journal.contents[0].sheet.close().then(Boolean));

  // Cards and the overlay follow a renamed page, a new numbering and a new padding.
  await gm.evaluate((hut) => game.journal.contents[0].pages.getName(hut).update({ name: "Ashes" }).then(Boolean), HUT);
  await sees(lastCard(gm), /0606 Ashes/);
  await call(gm, "setNumbering", SCENE, { label: "0608" }, "F30");
  await sees(lastCard(gm), /F28 Ashes/);
  await expect.poll(async () => (await layer(gm)).texts).toMatch(/^F25/);
  await call(gm, "enterRolls", id, { check: 100 });
  await advance(gm, 48 * HOUR);
  await sees(lastCard(gm), /to Day 3/);
  await counts(gm.locator(".astray-card", { hasText: "Ashes" }), 1);
  const rows = (await unfolded(lastCard(gm))).locator(".astray-passed tr:has(td):visible");
  await sees(rows.first(), /F24/);
  expect(await rows.count()).toBeGreaterThan(8);
  await shot(lastCard(gm), "cells-card");
  await click(journeyWindow(gm), "Log");
  await sees(gm.locator(".astray-log"), /They enter F28 \(Plains\)\. Ashes/);
  await shot(gm.locator(".astray-log"), "cells-log");
  const cells = await call(gm, "cells", id);
  await gm.evaluate(() => game.scenes.active.update({ padding: 0.1 }).then(Boolean));
  expect((await call(gm, "cells", id)).map(({ label }) => label)).toEqual(cells.map(({ label }) => label));
});

test("the documented macro whispers once for each true hex, and notes cause no traffic", async () => {
  const table = await tableFor({ grid: 4 });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(keyMap, HUT);
  await call(gm, "setNumbering", SCENE, await partyPlace(gm), "0608");
  const cogm = await table.join("cogm", { canvas: "off" });
  await call(cogm, "list");
  await gm.evaluate(async () => {
    for (const name of ["0606", "plains"])
      await RollTable.create({ name, formula: "1d4", results: [{ range: [1, 4], name: `Wolves of ${name}` }] });
  });
  const listen = async (page) => {
    for (let run = 0; run < 2; run++) await page.evaluate(rollForEachHex);
    await page.evaluate(() => {
      window.entered = [];
      Hooks.on("astray.cellEntered", ({ cell }) => window.entered.push(cell.label));
    });
  };
  for (const page of [gm, cogm]) await listen(page);
  const whispers = () => table.server.documents.messages.filter(({ content }) => content.startsWith("Encounter"));
  const id = await start(gm, { course: "N", byCells: true });
  await advance(gm, 10.4 * HOUR);
  await advance(gm, 0.2 * HOUR);
  await expect.poll(() => gm.evaluate(() => window.entered)).toEqual(["0607"]);
  await seesUnfolded(lastCard(gm), /10:30 0607/);
  await advance(gm, 2.5 * HOUR);
  await expect.poll(() => cogm.evaluate(() => window.entered)).toEqual(["0607", "0606"]);

  await advance(gm, -3 * HOUR);
  await reload(gm);
  await call(gm, "list");
  await listen(gm);
  await advance(gm, 6 * HOUR);
  await expect.poll(() => gm.evaluate(() => window.entered)).toEqual(["0605"]);
  await expect
    .poll(() => whispers().map(({ content }) => content.trim()))
    .toEqual(["plains", "0606", "plains"].map((name) => `Encounter: Wolves of ${name}`));
  expect(whispers().every(({ whisper }) => whisper.length === 3)).toBe(true);

  const stored = () => JSON.stringify(table.server.documents.settings);
  const moveNote = async (pixels) => {
    await gm.evaluate(async (pixels) => {
      const [note] = game.scenes.active.notes.contents;
      await note.update({ y: note.y + pixels });
    }, pixels);
    for (const page of [gm, cogm]) await call(page, "list");
  };
  await advance(gm, 60);
  const before = stored();
  await moveNote(-300);
  expect(stored()).toBe(before);
  await call(gm, "setPlan", id, { stopAtKeyed: true });
  await advance(gm, 60);
  await moveNote(100);
  await call(gm, "travel", id);
  expect(await call(gm, "status", id)).toMatchObject({ stop: "keyed", actual: { cell: { label: "0604" } } });
});

test("a party stops where it expects a note, but only one that players may see", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm", { canvas: "off" });
  await gm.evaluate(keyMap, "Hut");
  const id = await start(gm, { course: "N", byCells: true, stopAtKeyed: true });
  await call(gm, "move", id, { actual: { east: 6 * Math.sqrt(3), north: 0 } });
  const stopWith = async (entry, page) => {
    await gm.evaluate(
      async ([entry, page]) => {
        const [journal] = game.journal.contents;
        await journal.update({ "ownership.default": entry });
        await journal.pages.getName("Hut").update({ "ownership.default": page });
        await game.time.set(0);
      },
      [entry, page],
    );
    await call(gm, "setCourse", id, "N");
    await call(gm, "travel", id);
    return (await call(gm, "status", id)).stop;
  };
  const stops = [await stopWith(0, -1), await stopWith(1, -1), await stopWith(2, 0)];
  expect(stops).toEqual([null, "place-missing", null]);
});

test("a player's drag is walked by hexes, and a lost party ends on another centre", async () => {
  const table = await tableFor({ grid: 2 });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { viewport: { width: 900, height: 600 } });
  await call(gm, "setNumbering", SCENE, await partyPlace(gm), "1010");
  const from = await middle(gm);
  const id = await start(gm, { rules: "adnd2e", conditions: { terrain: "level" }, course: null, byCells: true });
  await call(gm, "makeLost", id, { offset: 180 });
  await player.evaluate((point) => canvas.pan({ ...point, scale: 0.5 }), from);
  await dragToken(player, "Party", { x: from.x + 200, y: from.y });
  await click(gm.locator(".astray-step"), /Travel there \(5 h\)/);
  await expect.poll(() => hoursOn(gm)).toBe(13);
  const { believed, actual, activity } = await call(gm, "status", id);
  expect([activity, believed.cell.label]).toEqual(["idle", "1210"]);
  expect(actual).toMatchObject({ east: expect.closeTo(-12), north: expect.closeTo(0) });
  const cells = await call(gm, "cells", id);
  expect(cells.map(({ label }) => label)).toEqual(["0910", "0810"]);
  expect(await middle(player)).toEqual({ x: from.x + 200, y: from.y });

  await call(gm, "end", id);
  await call(gm, "open", await start(gm, { rules: "eternus", conditions: {}, byCells: true }));
  await click(journeyWindow(gm), "Enter dice");
  await sees(orderDialog(gm), /1 is NE,/);
});
