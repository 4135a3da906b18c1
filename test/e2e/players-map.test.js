import { expect, test } from "vitest";
import { worldExplorer } from "../packages/world-explorer.js";
import {
  call,
  click,
  counts,
  fillIn,
  journeyWindow,
  lastCard,
  leave,
  orderDialog,
  sees,
  startDialog,
  tableFor,
  tick,
} from "./gm.js";
import { onScreen, reload, shot } from "./harness.js";
import { advance, HOUR, middle, orders, questionsOpened, start, tokenMoves } from "./map-steps.js";

const HEX_COLUMNS = 4;
const JOURNEY = { rules: "adnd2e", course: "N", conditions: { terrain: "level", navigator: true }, byCells: true };
const AUTOMATIC = { enabled: true, persistExploredAreas: true, revealRadius: 3 };

const updateScene = (gm, changes) =>
  gm.evaluate((data) => void game.scenes.active.update(data), changes).then(() => call(gm, "list"));
const sceneUuid = (gm) => gm.evaluate(() => game.scenes.active.uuid);
const explorerFlags = (page) => page.evaluate(() => game.scenes.active.flags["world-explorer"]);
const uncovered = async (page) => Object.keys((await explorerFlags(page)).gridData ?? {}).sort();

async function gmWithWorldExplorer() {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(worldExplorer);
  await updateScene(gm, { flags: { "world-explorer": { enabled: true } } });
  return { table, gm };
}

/** Where a page draws the symbols, in pixels from the picture's corner. */
function symbols(page) {
  return page.evaluate(() => {
    const sprites = canvas.interface.getChildByName("astray-sheet")?.getChildByName("symbols", true).children ?? [];
    return sprites.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).sort();
  });
}

async function paintLand(gm, terrains) {
  const cells = Array.from({ length: 1600 }, (_, index) => {
    const [column, row] = [1 + (index % 40), 1 + Math.floor(index / 40)];
    return { column, row, terrain: terrains[(Math.floor(column / 2) + 3 * Math.floor(row / 2)) % terrains.length] };
  });
  await call(gm, "paint", await sceneUuid(gm), cells);
}

test("the start dialog proposes the map and changes no setting, and one click puts a lost party's map right", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(worldExplorer);
  await updateScene(gm, { tokenVision: true, flags: { "world-explorer": AUTOMATIC } });
  await gm.evaluate(() => game.scenes.active.tokens.getName("Party").update({ sight: { enabled: true } }));
  await paintLand(gm, ["forest", "hills", "jungle", "plains", "mountains", "swamp", "desert"]);

  await call(gm, "open");
  await click(journeyWindow(gm), /journey/i);
  await fillIn(startDialog(gm), { Rules: "dnd5e", "Party token": { label: "Party (Overland)" } });
  for (const name of ["Draw the players' map", "Hide the picture"])
    await expect.poll(() => tick(startDialog(gm), name).isChecked()).toBe(true);
  await shot(startDialog(gm), "sketch-start");
  await click(startDialog(gm), "Start the journey");
  await counts(startDialog(gm), 0);

  const [{ id }] = await call(gm, "list");
  await call(gm, "setPlan", id, { ask: "never" });
  await call(gm, "setConditions", id, { bonus: 100 });
  for (const course of [60, 120, 240]) {
    await call(gm, "setCourse", id, course);
    await call(gm, "travel", id);
  }
  await call(gm, "setCourse", id, 300);
  await advance(gm, 16 * HOUR + 60);
  await call(gm, "makeLost", id, { offset: -120 });
  await call(gm, "travel", id);
  const drawn = await call(gm, "playersMap", id);
  const player = await table.join("player", { viewport: { width: 1100, height: 700 } });
  const before = await symbols(player);
  expect(before).toHaveLength(drawn.length);

  await click(lastCard(gm), "Tell the players");
  const line = orderDialog(gm).getByLabel("What to tell them");
  expect(await line.inputValue()).toMatch(
    /^Day 4: you march north-west through [a-z, ]+\. To the north[a-z, -]* you see /,
  );
  await shot(orderDialog(gm), "sketch-tell");
  await line.fill("Day 4: <b>rain</b> for [[1d6]] hours.");
  await line.press("Enter");
  await sees(player.locator(".message-content"), /Day 4: <b>rain<\/b> for \[\[1d6\]\] hours\./);
  expect(table.server.documents.messages.at(-1).content).not.toContain("[[");

  await call(gm, "makeFound", id);
  await player.evaluate(() => {
    const { children } = canvas.interface.getChildByName("symbols", true);
    const places = () => children.map(({ x, y }) => [x, y]).join();
    Hooks.on("updateScene", () => (window.firstPlaces ??= places()));
    window.hasSlid = () => window.firstPlaces !== undefined && window.firstPlaces !== places();
  });
  await click(journeyWindow(gm), "Confirm the players' map");
  await counts(journeyWindow(gm).getByRole("button", { name: "Confirm the players' map" }), 0);
  await expect.poll(() => player.evaluate(() => window.hasSlid())).toBe(true);
  const confirmed = await call(gm, "playersMap", id);
  expect(confirmed.every((cell) => cell.confirmed)).toBe(true);
  expect(confirmed.map(({ label }) => label)).toEqual(
    expect.arrayContaining((await call(gm, "cells", id)).map(({ label }) => label)),
  );
  expect(await uncovered(gm)).toHaveLength(confirmed.length);

  await call(gm, "undo", id);
  expect(await call(gm, "playersMap", id)).toEqual(drawn);
  expect(await uncovered(gm)).toEqual([]);
  await expect.poll(() => symbols(player)).toEqual(before);
  const hasVision = await gm.evaluate(() => game.scenes.active.tokens.getName("Party").sight.enabled);
  expect([hasVision, await explorerFlags(gm)]).toMatchObject([true, AUTOMATIC]);
});

test("a second GM links a token, gives and corrects cells, and sees the map with one toggle", async () => {
  const table = await tableFor({ grid: 2 });
  const gm = await table.join("gm", { canvas: "off" });
  const cogm = await table.join("cogm");
  const warnings = [];
  for (const page of [gm, cogm]) {
    await page.evaluate(worldExplorer, { version: "3.0.0" });
    await page.exposeFunction("noteWarning", (text) => warnings.push(text));
    await page.evaluate(() => void (ui.notifications.warn = window.noteWarning));
  }
  await updateScene(gm, { flags: { "world-explorer": { enabled: true } } });
  await paintLand(gm, ["light-woods", "hills", "moor", "plains", "wooded-hills"]);
  const id = await start(gm, { ...JOURNEY, rules: "dnd5e", conditions: { bonus: 100 }, course: "E", token: null });
  const toggle = cogm.locator('[data-tool="astraySheet"]');
  await counts(toggle, 0);
  await call(cogm, "open");
  await click(journeyWindow(cogm), "Map…");
  await fillIn(orderDialog(cogm), { "Party token": { label: "Party (Overland)" } });
  await shot(orderDialog(cogm), "sketch-link");
  await orderDialog(cogm).locator("button[type=submit]").click();
  await counts(orderDialog(cogm), 0);
  const home = await middle(gm);
  for (const course of ["E", "SW"]) {
    await call(gm, "setCourse", id, course);
    await advance(gm, 24 * HOUR);
    await call(gm, "reveal", id);
  }
  const drawn = await call(gm, "playersMap", id);
  expect([warnings, await uncovered(gm)]).toEqual([[expect.stringContaining("this is 3.0.0")], []]);
  expect(await symbols(cogm)).toEqual([]);
  await toggle.click();
  await expect.poll(() => symbols(cogm)).toHaveLength(drawn.length);

  const [window, scene] = [cogm.locator(".astray-sketch"), await sceneUuid(gm)];
  const cellNow = async (label) => (await call(gm, "playersMap", id)).find((cell) => cell.label === label);
  await click(journeyWindow(cogm), "Players' map…");
  await click(journeyWindow(cogm), "Close");
  await fillIn(window, { "What to draw": "sea", "Number of the": drawn[1].label });
  // Another GM corrects that cell while the window is open.
  await call(gm, "correctPlayersMap", scene, { label: drawn[1].label }, "desert");
  await expect.poll(async () => (await call(cogm, "playersMap", id))[1].terrain).toBe("desert");
  await click(window, "Draw it there");
  await click(cogm.locator("dialog"), "Yes");
  await expect.poll(() => cellNow(drawn[1].label)).toMatchObject({ terrain: "sea" });

  await call(
    gm,
    "paint",
    scene,
    [17, 18, 19].map((column) => ({ column, row: 17, route: "river" })),
  );
  await cogm.evaluate(({ x, y }) => canvas.pan({ x: x + 100, y, scale: 0.8 }), home);
  await fillIn(window, { "What to draw": ":give", "Show the numbers": true });
  await click(window, "Use the brush");
  const corner = await cogm.evaluate(() => ({ x: canvas.dimensions.sceneX, y: canvas.dimensions.sceneY }));
  for (const [index, x] of [1600, 1900].entries()) {
    await cogm.mouse.move(...(await onScreen(cogm, { x: corner.x + x, y: corner.y + 1443 })));
    await (index ? cogm.mouse.up() : cogm.mouse.down());
  }
  await sees(window, /Changed 4 hexes/);
  await shot(cogm, "sketch-brush");
  const numbers = () =>
    cogm.evaluate(() => {
      const { children } = canvas.interface.getChildByName("astray-sheet").getChildByName("numbers", true);
      return children.map(({ name }) => name);
    });
  await expect.poll(numbers).toContain(drawn[0].label);
  const { terrain } = await call(gm, "cell", scene, { label: "1817" });
  await expect.poll(() => cellNow("1817")).toMatchObject({ terrain, route: "river", confirmed: true });
  await click(window, "Use the brush");

  await fillIn(window, { "What to draw": ":site", "Number of the": "1817", "Name that players see": "<i>Ford</i>" });
  expect((await window.getByLabel("Number of the").boundingBox()).width).toBeGreaterThan(100);
  await click(window, "Draw it there");
  await expect.poll(() => cellNow("1817")).toMatchObject({ site: "<i>Ford</i>" });
  await window.getByLabel("Name of the site in 1817").fill("Old ford");
  await window.getByLabel("Name of the site in 1817").press("Enter");
  await expect.poll(() => cellNow("1817")).toMatchObject({ site: "Old ford" });
  await shot(cogm, "sketch-gm");
  await click(window, "Take “Old ford” off");
  await expect.poll(() => cellNow("1817")).toMatchObject({ site: null });
  await fillIn(window, { "Show me": false });
  await expect.poll(() => symbols(cogm)).toEqual([]);
  await expect.poll(() => toggle.getAttribute("aria-pressed")).toBe("false");

  await expect(call(gm, "correctPlayersMap", scene, { label: "0101" }, "lava")).rejects.toThrow(/“lava” is no terrain/);
  const all = (await call(gm, "playersMap", id)).map(({ label }) => ({ label }));
  await call(gm, "resetPlayersMap", scene, all);
  expect(await call(gm, "playersMap", id)).toEqual(drawn);
  await call(gm, "remove", id);
  await fillIn(window, { "Hide the picture": false });
  await counts(toggle, 0);
});

test("one click on a card puts a site where the party believes it is, and tells players nothing more", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  const { column, row } = (await call(gm, "status", id)).actual.cell;
  const { label } = await call(gm, "cell", await sceneUuid(gm), { column, row: row + 2 });
  await gm.evaluate(
    async ({ x, y, label }) => {
      const { id: entryId } = await window.JournalEntry.create({ name: `${label} Lich's tower` });
      await game.scenes.active.createEmbeddedDocuments("Note", [{ x, y: y + 200, entryId }]);
    },
    { ...(await middle(gm)), label },
  );
  await call(gm, "makeLost", id, { offset: 180 });
  await advance(gm, 20 * HOUR);
  const sites = async () =>
    (await call(gm, "playersMap", id)).flatMap((cell) => (cell.site ? [[cell.row - row, cell.site]] : []));

  await click(lastCard(gm), "Put it on the players' map");
  await expect.poll(sites).toEqual([[-2, "Lich's tower"]]);
  await shot(lastCard(gm), "sketch-card");
  const { sketch, sketchSites } = table.server.documents.scenes[0].flags.astray;
  expect(JSON.stringify([sketch, sketchSites])).not.toMatch(new RegExp(`${label}|\\[${column},${row + 2},`));
  await click(lastCard(gm), "Name it on the players' map");
  await fillIn(orderDialog(gm), { Name: "A ruin" });
  await click(orderDialog(gm), "Put it on the map");
  await expect.poll(sites).toEqual([[-2, "A ruin"]]);

  await call(gm, "makeFound", id);
  await call(gm, "reveal", id);
  await reload(gm);
  expect(await sites()).toEqual([[2, "A ruin"]]);
  await call(gm, "undo", id);
  expect(await sites()).toEqual([[-2, "A ruin"]]);
  await click(gm.locator(".astray-card", { hasText: "Lich's tower" }).first(), "Name it on the players' map");
  await click(orderDialog(gm), "Take it off");
  await expect.poll(sites).toEqual([]);

  await call(gm, "open", id);
  await click(journeyWindow(gm), "Players' map…");
  await click(gm.locator(".astray-sketch"), "Use the brush");
  await sees(gm.locator(".astray-sketch").getByRole("alert"), /^View the scene first/);
});

test("a correction keeps a given cell's route only until the party has drawn over it", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  const [id, scene] = [await start(gm, { ...JOURNEY, playersMap: true }), await sceneUuid(gm)];
  const { column, row } = (await call(gm, "status", id)).actual.cell;
  const ahead = { column, row: row - 2 };
  const correct = async (terrain) => {
    await call(gm, "correctPlayersMap", scene, ahead, terrain);
    return (await call(gm, "playersMap", id)).find((cell) => cell.row === ahead.row);
  };
  await call(gm, "paint", scene, [{ ...ahead, route: "delta" }]);
  await call(gm, "giveMap", scene, ahead);
  expect(await correct("hills")).toMatchObject({ terrain: "hills", route: "delta", confirmed: true });

  await call(gm, "makeLost", id, { offset: 180 });
  await advance(gm, 20 * HOUR);
  expect(await correct("desert")).toMatchObject({ terrain: "desert", route: null, confirmed: false });
});

test("an ended journey's map comes back once the GM says that the date was set", async () => {
  const { gm } = await gmWithWorldExplorer();
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await advance(gm, 20 * HOUR);
  await call(gm, "end", id);
  await call(gm, "reveal", id);
  const [drawn, revealed] = [await call(gm, "playersMap", id), await uncovered(gm)];
  expect(revealed.length).toBeGreaterThan(1);
  const place = await middle(gm);

  await advance(gm, -2400 * HOUR);
  await expect.poll(() => uncovered(gm)).toEqual([]);
  await call(gm, "open", id);
  await click(journeyWindow(gm), "The date was set");
  await counts(journeyWindow(gm).getByRole("button", { name: "The date was set" }), 0);
  expect(await call(gm, "playersMap", id)).toEqual(drawn);
  expect(await uncovered(gm)).toEqual(revealed);
  await expect.poll(() => middle(gm)).toEqual(place);
  await reload(gm);
  expect(await call(gm, "playersMap", id)).toEqual(drawn);
});

test("World Explorer's hexes are uncovered once, and stay so when the journey is deleted", async () => {
  const { table, gm } = await gmWithWorldExplorer();
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await advance(gm, 20 * HOUR);
  await call(gm, "reveal", id);
  await call(gm, "playersMap", id);
  const revealed = await uncovered(gm);
  expect(revealed.length).toBeGreaterThan(1);

  await advance(gm, 24 * HOUR);
  await call(gm, "playersMap", id);
  const fogWrites = table.server.traffic.filter(({ kind, body }) => kind === "answer" && body.includes("gridData"));
  expect(fogWrites).toHaveLength(1);

  await call(gm, "remove", id);
  await expect.poll(() => gm.evaluate(() => game.scenes.active.flags.astray.sketchUncovered.cells)).toEqual([]);
  expect(await uncovered(gm)).toEqual(revealed);
});

test("the map stays on the picture as the scene is adjusted, and a copy of the scene has none", async () => {
  const { table, gm } = await gmWithWorldExplorer();
  await paintLand(gm, ["forest", "hills", "plains"]);
  const id = await start(gm, { ...JOURNEY, course: 60, playersMap: true });
  await advance(gm, 44 * HOUR);
  await call(gm, "reveal", id);
  const scene = await sceneUuid(gm);
  const [{ column, row }] = await call(gm, "playersMap", id);
  await call(
    gm,
    "correctPlayersMap",
    scene,
    [
      { column, row },
      { column: 3, row: 3 },
    ],
    "sea",
  );
  const player = await table.join("player", { viewport: { width: 1100, height: 700 } });
  const shown = async () => [await call(gm, "playersMap", id), await uncovered(gm)];
  const [before, places] = [await shown(), await symbols(player)];
  const original = await gm.evaluate(() => {
    const { width, padding } = game.scenes.active;
    return { width, padding, "grid.size": 100, "background.offsetX": 0 };
  });
  const pixelsOf = (place) => place.split(",").map(Number);
  const liesInOldCell = ([x, y], stretch) =>
    places.map(pixelsOf).some(([oldX, oldY]) => Math.hypot(x / stretch - oldX, y - oldY) < 59);
  await shot(player, "sketch-before");

  // Each change, how many cells then lie on one old cell, and how much wider the picture is.
  for (const [changes, cellsPerCell, stretch] of [
    [{ padding: 0.13 }, 1, 1],
    [{ "background.offsetX": 46 }, 1, 1],
    [{ width: original.width + 500 }, 1 + 500 / original.width, 1 + 500 / original.width],
    [{ "grid.size": 50 }, 4, 1],
  ]) {
    await updateScene(gm, changes);
    const [cells, open] = await shown();
    expect(cells.length / before[0].length / cellsPerCell).toBeCloseTo(1, 0);
    expect(cells.some(({ terrain }) => terrain === "sea")).toBe(true);
    expect(open).toHaveLength(cells.filter(({ confirmed }) => confirmed).length);
    await expect.poll(async () => (await symbols(player)).length).toBe(cells.length);
    expect((await symbols(player)).filter((place) => !liesInOldCell(pixelsOf(place), stretch))).toEqual([]);
    await shot(player, "sketch-adjusted");
    await updateScene(gm, original);
    expect(await shown()).toEqual(before);
  }
  await reload(gm);
  await gm.evaluate(worldExplorer);
  expect(await shown()).toEqual(before);

  // What is drawn on a finer grid is drawn in its cells.
  await updateScene(gm, { "grid.size": 50 });
  const fine = await call(gm, "playersMap", id);
  await advance(gm, 24 * HOUR);
  const { cell } = (await call(gm, "status", id)).believed;
  const later = await call(gm, "playersMap", id);
  expect(later).toEqual(expect.arrayContaining([expect.objectContaining(cell)]));
  expect(later.length - fine.length).toBeLessThanOrEqual(4);

  const copied = await gm.evaluate(async () => {
    const data = game.scenes.active.toObject();
    delete data._id;
    return (await window.Scene.create({ ...data, name: "Copy", active: false })).id;
  });
  const flagsOfCopy = () => player.evaluate((id) => game.scenes.get(id)?.flags.astray, copied);
  await expect.poll(async () => (await flagsOfCopy())?.sketch.scene).toBe(copied);
  const { sketch, sketchCorrections } = await flagsOfCopy();
  expect([Object.values(sketch.rows).join(""), sketchCorrections]).toEqual(["", undefined]);

  // With no GM connected, nothing is stored anew, and the player's own browser moves the symbols.
  await leave(table, gm);
  const [stored] = table.server.documents.scenes;
  stored.grid.size = 100;
  await reload(player);
  expect(await symbols(player)).toEqual(expect.arrayContaining(places));
  stored.flags.astray.sketch.scene = copied;
  await reload(player);
  expect(await symbols(player)).toEqual([]);
});

test("what format 2 stored of the map opens whole", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { ...JOURNEY, playersMap: true });
  await advance(gm, 20 * HOUR);
  const drawn = await call(gm, "playersMap", id);
  const { column, row } = drawn.at(-1);
  const player = await table.join("player");
  const places = await symbols(player);
  await leave(table, gm);

  const [{ flags }] = table.server.documents.scenes;
  const { rows, kinds, drawings, confirmations } = flags.astray.sketch;
  flags.astray = {
    sketch: {
      version: 1,
      cells: Object.values(rows)
        .join("")
        .replace(/(.{6})../g, "$1"),
      moves: "",
      kinds,
      drawings,
      confirmations,
    },
    sketchCorrections: { cell: { column, row, over: `${id}/0`, terrain: "sea" } },
  };
  await reload(player);
  expect(await symbols(player)).toEqual(places);

  const newGm = await table.join("gm", { canvas: "off" });
  const corrected = drawn.with(-1, { ...drawn.at(-1), terrain: "sea" });
  expect(await call(newGm, "playersMap", id)).toEqual(corrected);
  const upgraded = await newGm.evaluate(() => game.scenes.active.flags.astray);
  expect([upgraded.sketch.cells, Object.values(upgraded.sketchCorrections).map(Object.keys)]).toEqual([
    undefined,
    [["layout", "cells"]],
  ]);
});

test("without the players' map, World Explorer misses no hex, even in a paused game", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { viewport: { width: 600, height: 400 } });
  await gm.evaluate(worldExplorer);
  await updateScene(gm, { flags: { "world-explorer": AUTOMATIC } });
  const [moves, opened] = [await tokenMoves(gm), await questionsOpened(gm)];
  const home = await middle(gm);
  const id = await start(gm, { ...JOURNEY, course: 30 });
  await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
  await advance(gm, 48 * HOUR);
  await expect.poll(async () => (await moves()).length).toBe(8);
  const visited = [home, ...(await moves()).map(({ x, y }) => ({ x: x + 58, y: y + 50 }))];
  // The stand-in has then read every move, and would have uncovered any wrong hex.
  await gm.waitForTimeout(400);
  const offsets = await gm.evaluate((points) => points.map((point) => canvas.grid.getOffset(point)), visited);
  const keys = offsets.map(({ i, j }) => `${i}_${j}`);
  await expect.poll(() => uncovered(gm)).toEqual(keys.sort());
  expect([await opened(), await orders(gm, id)]).toEqual([0, ["start"]]);
});

async function receivedByPlayer(check, byCells, terrains) {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  await paintLand(gm, terrains);
  const scene = await sceneUuid(gm);
  // A delta changes no pace, and lies where only the lost twin comes.
  const aside = [18, 19, 21, 22].flatMap((column) => [17, 18, 19, 20].map((row) => ({ column, row, route: "delta" })));
  await call(gm, "paint", scene, aside);
  const player = await table.join("player", { canvas: "off" });
  const id = await start(gm, {
    ...JOURNEY,
    conditions: { terrain: "level" },
    byCells,
    playersMap: true,
    seed: "twins",
  });
  // A world's first map is written once its code has loaded, which takes a varying time.
  await call(gm, "playersMap", id);
  for (const course of ["N", "S"]) {
    await call(gm, "setCourse", id, course);
    await call(gm, "enterRolls", id, { check });
    if (course === "S") await call(gm, "setMapSite", scene, { column: 20, row: 19 }, "Mill");
    for (const hours of [12, 3, 9]) {
      const from = await middle(gm);
      await advance(gm, hours * HOUR);
      await call(gm, "playersMap", id);
      await expect.poll(() => middle(gm)).not.toEqual(from);
    }
  }
  expect((await call(gm, "status", id)).state).toBe(check === 1 ? "lost" : "on-course");
  await expect.poll(() => middle(player)).toEqual(await middle(gm));
  const traffic = table.server.traffic.filter(({ user }) => user === "player");
  const sketches = traffic.flatMap(({ body }) => body.match(/"sketch":\{.*?"confirmations"/g) ?? []);
  for (const page of [gm, player]) await page.close();
  return { sizes: traffic.map(({ kind, bytes }) => [kind, bytes]), sketches };
}

test.each([
  [true, ["plains"]],
  [false, ["plains", "urban"]],
])("with byCells %s on %j, twins' maps differ only in the terrain and routes seen", async (byCells, terrains) => {
  const [lost, safe] = [await receivedByPlayer(1, byCells, terrains), await receivedByPlayer(100, byCells, terrains)];
  expect(lost.sketches).toHaveLength(8);
  expect(lost.sizes).toEqual(safe.sizes);
  expect(lost.sketches.join() === safe.sketches.join()).toBe(false);
});
