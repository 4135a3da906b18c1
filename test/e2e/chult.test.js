/* global Combat, JournalEntry */
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { dragToken, forecastSettles, reload, shot } from "./harness.js";
import { layer, middle, offer } from "./map-steps.js";

// Tomb of Annihilation on 10-mile hexes, played by a player's drags and the GMs' buttons. The party starts in 2021.

const { call, cards, click, counts, fillIn, giveOrder, hoursOn, journeyWindow, lastCard, openWindow } = screen;
const { question, sees, seesUnfolded, startDialog, tableFor, textOf } = screen;
const HEX_COLUMNS = 4;
const NO_CANVAS = { canvas: "off" };
const NOT_WHOLE_HEXES = /\d[.,]\d+ hex|°|\d (miles?|km)\b/;

/** Runs in the GM's page. The jungle has a ridge at the start, and a keyed hex to the south of it. */
async function makeChult() {
  const scene = game.scenes.active;
  await scene.update({ "grid.distance": 10 });
  const cells = Array.from({ length: 200 }, (_, index) => {
    const [column, row] = [16 + (index % 10), 16 + Math.floor(index / 10)];
    return { column, row, terrain: row === 21 ? "mountains" : "jungle" };
  });
  await game.modules.get("astray").api.paint(scene, cells);
  const { x, y } = scene.tokens.getName("Party").getCenterPoint();
  const { id, pages } = await JournalEntry.create({ name: "Key", pages: [{ name: "Ruined camp" }] });
  await scene.createEmbeddedDocuments("Note", [
    { x: Math.round(x), y: y + 100, entryId: id, pageId: pages.contents[0].id },
  ]);
}

/** Runs in the GM's page. */
async function fightAndRest() {
  const combat = await Combat.create({ active: true, combatants: [{}] });
  await combat.startCombat();
  for (let round = 0; round < 5; round++) await combat.nextRound();
  await combat.delete();
  Hooks.call("dnd5e.shortRest", {}, { advanceTime: true, duration: 60 });
  await game.time.advance(3600);
}

/** Shows the way south, to the right of the journey window. */
async function openScreen(gm) {
  await gm.evaluate(() => canvas.pan({ x: 2400, y: 3350, scale: 0.7 }));
  await openWindow(gm);
}

async function setOut(fields) {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm");
  await gm.evaluate(makeChult);
  const player = await table.join("player", { viewport: { width: 900, height: 600 } });
  await openScreen(gm);
  await click(journeyWindow(gm), "New journey");
  await fillIn(startDialog(gm), { Rules: "toa" });
  await fillIn(startDialog(gm), { Heading: "", "Survival bonus": "4", "Party token": { label: "Party (Overland)" } });
  await fillIn(startDialog(gm), { "Draw the players' map": true, ...fields });
  await click(startDialog(gm), "Start the journey");
  await counts(startDialog(gm), 0);
  const [{ id }] = await call(gm, "list");
  return { table, gm, player, id };
}

async function dragSouth(player, hexes) {
  const { x, y } = await middle(player);
  await player.evaluate((point) => canvas.pan({ ...point, scale: 0.5 }), { x, y });
  await dragToken(player, "Party", { x, y: y + 100 * hexes });
}

const enterDice = (gm, dice) => giveOrder(journeyWindow(gm), "Enter dice…", dice);
const reaches = (gm, day, hour) => expect.poll(() => hoursOn(gm)).toBeCloseTo(24 * (day - 1) + hour, 4);

/** Reads every window, card and label, with what is folded away, the tooltips and the inputs. */
async function expectWholeHexes(gm) {
  const texts = await gm
    .locator(".application.astray, .astray-card")
    .evaluateAll((all) =>
      all.flatMap((each) => [
        each.textContent,
        ...[...each.querySelectorAll("[title], input")].flatMap(({ title, value }) => [title, value]),
      ]),
    );
  expect([...texts, (await layer(gm)).texts].join("\n")).not.toMatch(NOT_WHOLE_HEXES);
}

async function tokenHex(player, gm) {
  const { x, y } = await middle(player);
  const { sceneX, sceneY, uuid } = await gm.evaluate(() => {
    const { dimensions, uuid } = game.scenes.active;
    return { sceneX: dimensions.sceneX, sceneY: dimensions.sceneY, uuid };
  });
  return (await call(gm, "cell", uuid, { x: x - sceneX, y: y - sceneY })).label;
}

/** Checks that the token, the status, the window, the card, the overlay and the players' map name the same hexes. */
async function expectIn({ gm, player, id }, believed, actual = believed) {
  await expect
    .poll(() => call(gm, "status", id))
    .toMatchObject({ believed: { cell: { label: believed } }, actual: { cell: { label: actual } } });
  await expect.poll(() => tokenHex(player, gm)).toBe(believed);
  const both = new RegExp(`Believed .{0,12}${believed} .*Actual .{0,12}${actual}`);
  await sees(journeyWindow(gm), both);
  await sees(lastCard(gm), new RegExp(`${both.source}${believed === actual ? `|on course, in ${actual}` : ""}`));
  await expect
    .poll(async () => (await layer(gm)).texts.split("\n")[0])
    .toBe(believed === actual ? actual : `${actual} (believed: ${believed})`);
  const drawn = (await call(gm, "playersMap", id)).map(({ label }) => label);
  expect(drawn).toContain(believed);
  if (actual !== believed) expect(drawn).not.toContain(actual);
  await expectWholeHexes(gm);
}

test("five days of Chult are whole hexes, through a fight, a rest, a canoe and two lost days", async () => {
  const play = await setOut();
  const { table, gm, player, id } = play;
  const window = journeyWindow(gm);
  async function morning(page, conditions = {}) {
    await question(page).waitFor();
    await fillIn(question(page), conditions);
    await expectWholeHexes(gm);
    await click(question(page), "Accept and travel");
    await counts(question(page), 0);
  }

  // Day 1: a fight and a rest at 11:00 make the hex late, and don't cost it.
  await enterDice(gm, { Check: "18" });
  await dragSouth(player, 1);
  await sees(offer(gm), /A step of 1 hex, to \d{4} Travel there \(8 h\)/);
  for (const hour of [9, 10, 11]) {
    await click(window, "Travel an hour");
    await reaches(gm, 1, hour);
  }
  await gm.evaluate(fightAndRest);
  await sees(window, /12:00 Marching until 17:00/);
  await sees(offer(gm), /A step of 1 hex, to \d{4} Travel there \(5 h\)/);
  await expectWholeHexes(gm);
  await shot(gm, "chult-after-rest");
  await click(offer(gm), "Travel there");
  await reaches(gm, 1, 17 + 30 / 3600);
  await expectIn(play, "2022");
  await sees(lastCard(gm), /2022 Ruined camp/);
  await sees(window, /Conditions Jungle \(map\)/);
  await sees(window, /Set course… Camp until Day 2, 08:00 .*Spend time/);

  // Day 2: two hexes by canoe, down a river.
  await gm.evaluate(() => {
    const river = [22, 23, 24].map((row) => ({ column: 20, row, route: "river" }));
    return game.modules.get("astray").api.paint(game.scenes.active, river);
  });
  await enterDice(gm, { Check: "18" });
  await dragSouth(player, 2);
  expect(await question(gm).getByLabel("A day's march").inputValue()).toBe("1 hex");
  await fillIn(question(gm), { "A day's march": "15" });
  await sees(question(gm), /1 hex a day/);
  await fillIn(question(gm), { "A day's march": "1 hex", "By canoe": true });
  await sees(question(gm), /2 hexes a day/);
  await shot(gm, "chult-morning");
  await morning(gm);
  await reaches(gm, 2, 16);
  await expectIn(play, "2024");
  await seesUnfolded(lastCard(gm), /12:00 2023 Jungle 16:00 2024 Jungle/);
  expect(await textOf(lastCard(gm))).not.toContain("Ruined camp");

  // Day 3: the GM reloads with the morning's dialog open, and a second GM travels the step. They are lost.
  await enterDice(gm, { Check: "2", Direction: "3" });
  await dragSouth(player, 1);
  await question(gm).waitFor();
  await reload(gm);
  await openScreen(gm);
  const cogm = await table.join("cogm", NO_CANVAS);
  await openWindow(cogm);
  await click(journeyWindow(cogm), "Show the step");
  await morning(cogm, { "By canoe": false });
  await reaches(gm, 3, 16);
  await expectIn(play, "2025", "2125");
  await sees(lastCard(gm), /Lost, and unaware.*1 hex off\. The way back is SW\./);

  // Day 4: a drag is undone. A fast pace then gains them a hex, and they are still lost.
  await dragSouth(player, 1);
  await question(cogm).waitFor();
  await click(window, "Undo");
  await counts(question(cogm), 0);
  await expectIn(play, "2025", "2125");
  await giveOrder(window, "Conditions…", { Pace: "fast" }, "Set conditions");
  await enterDice(gm, { Check: "2", Direction: "2", Pace: "4" });
  await dragSouth(player, 2);
  await morning(gm);
  await reaches(gm, 4, 16);
  const { actual } = await call(gm, "status", id);
  await expectIn(play, "2027", actual.cell.label);
  await seesUnfolded(lastCard(gm), /Their pace gains them 1 hex today/);
  await shot(gm, "chult-lost");

  // Day 5: a passed check tells them where they are, and they still get the day's hex.
  await enterDice(gm, { Check: "20" });
  await dragSouth(player, 1);
  await morning(gm, { Pace: "normal" });
  await sees(lastCard(gm), /They work out where they really are: \d hex(es)? from where they thought/);
  await click(lastCard(gm), "Confirm the players' map");
  await expectIn(play, actual.cell.label);
  await dragSouth(player, 1);
  await click(offer(gm), "Travel there");
  await expect.poll(async () => (await call(gm, "status", id)).activity).toBe("idle");
  await expectIn(play, String(Number(actual.cell.label) + 1));

  const days = (await call(gm, "cells", id)).map(({ time }) => Math.ceil(time / 86_400));
  expect(days).toEqual([1, 2, 2, 3, 4, 4, 5]);
  await click(window, "Log");
  await sees(gm.locator(".astray-log"), /They enter 2022/);
  await expectWholeHexes(gm);
  await shot(gm, "chult-log");
  await counts(cards(player), 0);
});

test("the start dialog shows the map's terrain while it waits to be told where the navigator's bonus is", async () => {
  const gm = await (await tableFor({ grid: HEX_COLUMNS })).join("gm", NO_CANVAS);
  await gm.evaluate(makeChult);
  await openWindow(gm);
  await click(journeyWindow(gm), "New journey");
  await fillIn(startDialog(gm), { Rules: "toa" });
  await fillIn(startDialog(gm), { "Party token": { label: "Party (Overland)" } });
  await sees(startDialog(gm), /Terrain Mountains \(map\)/);
  await fillIn(startDialog(gm), { Navigator: { label: "Party" }, "Survival bonus": "4" });
  await sees(startDialog(gm), /Bonus at.*Terrain Mountains \(map\).*to the roll \+4/);
});

test("a goal outlasts a drag, a long step waits for the morning, and a stop outlasts a camp", async () => {
  const play = await setOut({ "Or go to hex": "2228", Route: "clear" });
  const { gm, player, id } = play;
  const window = journeyWindow(gm);
  const scene = await gm.evaluate(() => game.scenes.active.uuid);
  await call(gm, "paint", scene, [{ column: 20, row: 24, route: "river", impassable: true }]);

  await dragSouth(player, 3);
  await sees(
    offer(gm),
    /A step of 3 hexes.*Put aside until you resume it: A goal in \d{4}, 8 hexes away.*Travel until 16:00/,
  );
  await click(offer(gm), "Travel until");
  await reaches(gm, 1, 16);
  await sees(window, /Resting until Day 2, 08:00.*Put aside A goal in \d{4}, 7 hexes away/);
  await counts(window.locator(".astray-goal"), 1);
  await expect.poll(async () => (await layer(gm)).goal).toMatchObject({ x: expect.closeTo(2742, -1), y: 3750 });
  await counts(gm.locator(".application.astray"), 1);
  await expectWholeHexes(gm);
  await shot(gm, "chult-goal-aside");

  await click(window, "Travel until Day 2, 16:00");
  await fillIn(question(gm), { "Don't ask again": true });
  await click(question(gm), "Accept and travel");
  await reaches(gm, 2, 16);
  await counts(gm.locator(".application.astray"), 1);
  await sees(window, /Actual S in 2023/);
  await click(window, "Travel until Day 3, 08:00");
  await sees(lastCard(gm), /impassable/);
  await click(window, "Camp");
  await expect.poll(() => call(gm, "status", id)).toMatchObject({ activity: "camped", stop: "impassable" });
  await sees(window, /which is impassable\. They are in camp/);
  await shot(gm, "chult-camp-at-river");
  await click(window, "They get across");
  await expect.poll(() => call(gm, "status", id)).toMatchObject({ activity: "camped", stop: null });
  await click(window, "Show the step");
  await click(offer(gm), "Travel there");
  await expect.poll(() => call(gm, "status", id)).toMatchObject({ actual: { cell: { label: "2024" } } });

  await click(window, "Resume their course");
  await giveOrder(window, "Conditions…", { Route: "none" }, "Set conditions");
  await window.locator(".astray-forecast summary").click();
  await forecastSettles(window.locator(".astray-forecast"));
  await sees(window, /a typical miss about \d+ hex/);
  await expectWholeHexes(gm);
  await shot(gm, "chult-forecast");
});
