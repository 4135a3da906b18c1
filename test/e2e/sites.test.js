/* global JournalEntry */
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";
import { middle, start, tokenQuestion } from "./map-steps.js";

// What the party sees, finds and recognises, played by the buttons. It starts in the hex 2021, on six-mile hexes.

const { call, chooseJourney, click, counts, fillIn, giveOrder, hoursOn, journeyWindow, lastCard, openWindow } = screen;
const { cards, orderDialog, sees, seesUnfolded, tableFor, textOf } = screen;

/** Runs in the GM's page. Puts notes some hexes north of the party, each with a page of its own. */
async function addNotes(notes) {
  const scene = game.scenes.active;
  const { x, y } = scene.tokens.getName("Party").getCenterPoint();
  const journal = await JournalEntry.create({ name: "Key", pages: notes.map(({ name }) => ({ name })) });
  await scene.createEmbeddedDocuments(
    "Note",
    notes.map(({ name, north, ...astray }) => ({
      entryId: journal.id,
      pageId: journal.pages.getName(name).id,
      x: Math.round(x),
      y: Math.round(y - north * scene.grid.size),
      flags: { astray },
    })),
  );
}

async function hexcrawl(notes, journey, options) {
  const table = await tableFor({ grid: 4, ...options });
  const gm = await table.join("gm");
  await screen.advance(gm, 8);
  await gm.evaluate(addNotes, notes);
  const cells = [19, 20, 21].flatMap((column) =>
    [17, 18, 19, 20, 21, 22].map((row) => ({
      column,
      row,
      terrain: column === 21 ? "hills" : row < 21 ? "forest" : "plains",
    })),
  );
  await gm.evaluate((cells) => game.modules.get("astray").api.paint(game.scenes.active, cells), cells);
  const usual = {
    name: "The Company",
    seed: "sites",
    course: "N",
    byCells: true,
    hoursPerDay: 8,
    conditions: { bonus: 100 },
  };
  const id = await start(gm, { ...usual, ...journey });
  await openWindow(gm);
  return { table, gm, id, window: journeyWindow(gm) };
}

async function travelUntil(gm, hour) {
  const menu = journeyWindow(gm).locator('.astray-spend-time [aria-label="Travel until"]');
  await (await screen.reach(menu.locator("button", { hasText: `${String(hour).padStart(2, "0")}:00` }))).click();
  await expect.poll(async () => (await hoursOn(gm)) % 24).toBe(hour);
  await journeyWindow(gm)
    .locator(".astray-spend-time")
    .evaluate((details) => (details.open = false));
}

const controlsOf = (window) => window.locator(":is(button, summary, select):visible:not(.astray-key)").count();

test("a hidden site is passed, searched for and found, and the player learns nothing of it", async () => {
  const notes = [
    { name: "Smugglers <b>cave</b>", north: 1, find: "hidden" },
    { name: "Black Spire", north: 3, find: "landmark", sightMiles: 12 },
  ];
  const { table, gm, id, window } = await hexcrawl(notes, { stopAtKeyed: true, playersMap: true });
  const [player, coGm] = [await table.join("player"), await table.join("cogm", { canvas: "off" })];
  await sees(window, /Next to them Forest \(N\), Hills \(NE SE\), Plains \(S SW NW\)/);
  expect(await textOf(window)).not.toMatch(/Black Spire/);

  await travelUntil(gm, 10);
  await sees(window, /Here Smugglers <b>cave<\/b> hidden .*In sight Black Spire, 2 hexes N/);
  await seesUnfolded(lastCard(gm), /In sight Black Spire.*come across: 2020 Smugglers <b>cave<\/b> hidden/);
  expect(await controlsOf(window)).toBeLessThanOrEqual(10);
  await shot(gm, "sites/before-search");

  await click(window, "Search the hex");
  await sees(lastCard(coGm), /They search 2020 and find: Smugglers <b>cave<\/b>/);
  await sees(window, /Here Smugglers <b>cave<\/b> Next/);
  await shot(lastCard(gm), "sites/found");
  expect(await textOf(player.locator("body"))).not.toMatch(/Smugglers/);
  await lastCard(gm).locator('.astray-site-news [data-site="put"]').click();
  await expect.poll(() => call(gm, "playersMap", id)).toContainEqual(expect.objectContaining({ site: notes[0].name }));

  await call(coGm, "undo", id);
  await sees(window, /Actual N in 2019/);
  await call(coGm, "search", id);
  await click(window, "Search on until");
  await sees(lastCard(gm), /They search 20\d\d and find/);
  const told = await textOf(cards(gm));
  await reload(gm);
  await sees(lastCard(gm), /They search 20\d\d and find/);
  expect(told).toContain(await textOf(lastCard(gm)));
});

test("a mark takes effect at once, on a page of the key as on a note, and on a scene with no grid", async () => {
  const { gm, id } = await hexcrawl([{ name: "Black Spire", north: 1 }], { course: null });
  const inSight = () =>
    call(gm, "status", id).then(({ inSight }) => inSight.map(({ name, miles }) => [name, Math.round(miles)]));
  expect(await inSight()).toEqual([]);
  await gm.evaluate(() => game.journal.getName("Key").pages.contents[0].setFlag("astray", "find", "landmark"));
  await expect.poll(inSight).toEqual([["Black Spire", 6]]);
  await gm.evaluate(() => game.scenes.active.notes.contents[0].setFlag("astray", "sightMiles", 5));
  await expect.poll(inSight).toEqual([]);

  await gm.evaluate(async () => {
    const pages = [{ name: "2023 Beacon", flags: { astray: { find: "landmark", sightMiles: 20 } } }];
    const { id } = await JournalEntry.create({ name: "Gazetteer", pages });
    await game.scenes.active.setFlag("astray", "keyJournal", id);
  });
  await sees(journeyWindow(gm), /In sight Beacon, 2 hexes S/);

  await gm.evaluate(() => game.scenes.active.update({ "grid.type": 0 }));
  await gm.evaluate(() => game.scenes.active.notes.contents[0].setFlag("astray", "sightMiles", 9));
  await expect.poll(async () => (await inSight()).map(([name]) => name)).toEqual(["Black Spire"]);
  await expect(call(gm, "search", id)).rejects.toThrow(/needs a hex or a square/);
});

test("a lost party is told the view in its own directions, recognises a mill, and retraces its steps", async () => {
  const { table, gm, id, window } = await hexcrawl([{ name: "Old mill", north: 1 }]);
  const player = await table.join("player", { canvas: "off" });
  await travelUntil(gm, 12);
  await call(gm, "setConditions", id, { bonus: -100 });
  await giveOrder(window, "Lost…", { Veer: "180" });
  await click(window, "Tell the players…");
  await shot(orderDialog(gm), "sites/tell");
  await orderDialog(gm).getByRole("textbox").press("Enter");
  await sees(player.locator("#chat"), /To the south-west and north-west you see hills/);

  await travelUntil(gm, 14);
  await sees(window, /Last here .*10:00/);
  await sees(lastCard(gm), /here before \(.*10:00\): 2020 Old mill Found/);
  await shot(gm, "sites/recognised");
  await click(window, /Travel until 16:00/);
  await sees(lastCard(gm).locator(".astray-site-news"), /Found at 14:00/);
  const glance = lastCard(gm).locator(".astray-glance");
  expect(await glance.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBeLessThan(2);
  await lastCard(gm).getByRole("button", { name: "Found at 14:00" }).click();
  await expect.poll(async () => (await call(gm, "status", id)).offBy).toBe(0);

  await call(gm, "setConditions", id, { bonus: 100 });
  await click(window, "Retrace their steps");
  await sees(window, /Back the way they came/);
  await screen.advance(gm, 48);
  expect(await call(gm, "status", id)).toMatchObject({ stop: "arrived", actual: { cell: { label: "2021" } } });
});

test("an MFRPG trek by a marked note, with a split and a reunion", async () => {
  const notes = [{ name: "Black Spire", north: 4, find: "landmark", sightMiles: 20, landmarkQuality: 100 }];
  const trek = { rules: "eternus", byCells: false, conditions: { quality: 100, awareness: 100 } };
  const { table, gm, id, window } = await hexcrawl(notes, trek);
  const coGm = await table.join("cogm", { canvas: "off" });
  await travelUntil(gm, 10);
  await sees(window, /In sight Black Spire, 18 miles N/);

  await click(window, "Split the party…");
  await fillIn(orderDialog(gm), { "Their name": "Scouts" });
  await shot(orderDialog(gm), "sites/split");
  // The form stays open while the clock moves and another GM gives an order.
  await screen.advance(coGm, 0.5);
  await call(coGm, "setCourse", id, null);
  await click(orderDialog(gm), "Split");
  await sees(lastCard(gm), /Scouts .*They split off from The Company/);
  await sees(window, /Also here Scouts/);
  const scouts = (await call(gm, "list"))[1].id;
  const scoutsToken = () => gm.evaluate(() => game.scenes.active.tokens.getName("Scouts").getCenterPoint());
  await expect.poll(scoutsToken).toMatchObject(await middle(gm));

  // The scouts go on, lose their way, and come back although their token goes on north.
  await chooseJourney(window, "Scouts");
  await giveOrder(window, "Set course…", { Heading: "N" });
  await travelUntil(gm, 12);
  expect(await textOf(window)).not.toMatch(/Also here/);
  await call(coGm, "setConditions", scouts, { obscured: 100 });
  await call(coGm, "makeLost", scouts, { offset: 180 });
  await travelUntil(gm, 13);
  await sees(lastCard(coGm), /they and The Company are both in 2020/);
  expect((await scoutsToken()).y).toBeLessThan((await middle(gm)).y);
  await reload(gm);
  await openWindow(gm);
  await sees(window, /Also here/);
  expect(await controlsOf(window)).toBeLessThanOrEqual(10);
  await shot(gm, "sites/meeting");

  await chooseJourney(window, "Scouts");
  await click(lastCard(gm), "Join them…");
  await shot(orderDialog(gm), "sites/join");
  await fillIn(orderDialog(gm), { "Whose belief": scouts });
  await click(orderDialog(gm), "Join");
  await sees(lastCard(gm), /joined by Scouts, whose belief stands/);
  await expect.poll(() => window.getByLabel("Journey", { exact: true }).first().inputValue()).toBe(id);
  await expect.poll(async () => (await middle(gm)).y).toBe((await scoutsToken()).y);
  expect(await call(gm, "list")).toMatchObject([{ state: "lost" }, { activity: "ended" }]);

  await call(coGm, "undo", id);
  expect(await call(gm, "list")).toMatchObject([{ state: "on-course" }, { activity: "travelling" }]);
  await counts(tokenQuestion(gm), 0);
});

test("on squares, the view closes in the dark, and two GMs who order a search at once get one", async () => {
  const spire = { name: "Black Spire", north: 2, find: "landmark", sightMiles: 20 };
  const { table, gm, id, window } = await hexcrawl([spire], { course: null }, { grid: 1 });
  const coGm = await table.join("cogm", { canvas: "off" });
  await sees(window, /In sight Black Spire, 2 squares N/);
  await window.getByRole("button", { name: "Search the square", includeHidden: true }).waitFor({ state: "attached" });

  const orders = await Promise.allSettled([gm, coGm].map((page) => call(page, "search", id)));
  expect(orders.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await click(window, "Search on until");
  await sees(lastCard(coGm), /They search \d+ and find nothing/);

  await screen.advance(coGm, 23 - (await hoursOn(gm)));
  await sees(window, /Too dark to see/);
  expect(await textOf(window)).not.toMatch(/Black Spire/);
  await shot(gm, "sites/dark");
  await screen.advance(coGm, 10);
  await sees(window, /In sight Black Spire/);
});

test("with no grid, two parties that have passed each other are joined as of then, after a reload", async () => {
  const table = await tableFor({ grid: 0 });
  const gm = await table.join("gm", { canvas: "off" });
  await screen.advance(gm, 8);
  const id = await start(gm, { name: "The Company", course: "N", hoursPerDay: 8 });
  // The porters stay with the others all along, so the card's button is not about them.
  await call(gm, "split", id, { name: "Porters" });
  const scouts = await call(gm, "split", id, { name: "Scouts" });
  await call(gm, "reposition", scouts, { east: 0, north: 12 });
  await call(gm, "setCourse", scouts, "S");
  await screen.advance(gm, 4);
  await reload(gm);

  const card = cards(gm).filter({ hasText: /^\s*The Company[^]*they come within a mile of Scouts/ });
  await sees(card, /At 09:5\d they come within a mile of Scouts/);
  await shot(gm, "sites/passed");
  await click(card, /Join at 09:5\d/);
  await click(orderDialog(gm), "Join");
  await sees(cards(gm), /joined by Scouts/);
  expect(await call(gm, "list")).toMatchObject([
    { activity: "travelling", actual: { north: expect.closeTo(12) } },
    { activity: "travelling" },
    { activity: "ended" },
  ]);
});

test("a lost party recognises a town that it has passed, and retraces its steps after a reload", async () => {
  const { gm, id, window } = await hexcrawl([], { course: null });
  await gm.evaluate(
    ({ x, y }) => {
      const shapes = [{ type: "rectangle", x: x - 20, y: y - 220, width: 40, height: 40 }];
      const region = { name: "Town", shapes, flags: { astray: { known: true } } };
      return game.scenes.active.createEmbeddedDocuments("Region", [region]).then(() => {});
    },
    await middle(gm),
  );
  await call(gm, "setCourse", id, "N");
  await call(gm, "travel", id);
  await call(gm, "resume", id);
  await travelUntil(gm, 14);
  // They wander for six hours before they can try again.
  await call(gm, "enterRolls", id, { delay: 6 });
  await call(gm, "makeLost", id, { offset: 180 });
  await reload(gm);
  await openWindow(gm);
  await call(gm, "travel", id);
  await sees(lastCard(gm), /here before \(.*12:00\):.* Town/);
  await shot(gm, "sites/known-place");

  await click(window, "Retrace their steps");
  await reload(gm);
  await call(gm, "travel", id);
  await call(gm, "resume", id);
  await call(gm, "travel", id);
  const entered = (await call(gm, "cells", id)).map(({ label }) => label);
  expect(entered.slice(-5)).toEqual(["2019", "2018", "2019", "2020", "2021"]);
  expect(await call(gm, "status", id)).toMatchObject({ stop: "arrived", actual: { cell: { label: "2021" } } });
});

test("a split that is refused names the token's menu by its label, and leaves no copy behind", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm", { canvas: "off" });
  const mule = await gm.evaluate(async () => {
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Mule", x: 300, y: 300 }]);
    return token.uuid;
  });
  const id = await start(gm, { course: "N" });
  await openWindow(gm);
  await click(journeyWindow(gm), "Split the party…");
  const form = orderDialog(gm);
  await fillIn(form, { "Their token": mule });
  await call(gm, "split", id, { name: "Scouts", token: mule });
  await form.locator("[type=submit]").click();
  await sees(form.getByRole("alert"), /^Their token: that token is in use by “Scouts”/);

  await call(gm, "end", id);
  await fillIn(form, { "Their token": "copy" });
  await form.locator("[type=submit]").click();
  await sees(form.getByRole("alert"), /has ended/);
  expect(await gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name))).toEqual(["Party", "Mule"]);
});
