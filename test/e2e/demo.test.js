import { expect, onTestFinished, test } from "vitest";
import { call, cards, click, counts, hoursOn, journeyWindow, lastCard, question, sees } from "./gm.js";
import { dragToken, openTable, shot } from "./harness.js";

/** Chromium logs this when the roll prompt opens in the player's frame, which has another origin than the page. */
const BLOCKED_AUTOFOCUS = /Blocked autofocusing/;

const prompt = (player) => player.locator(".astray-roll-request");
const sceneInView = (frame) => frame.evaluate(() => canvas.ready && canvas.scene.name);
const travel = (gm) => click(journeyWindow(gm), /^Travel (until|on)/);
const activities = async (gm) =>
  Object.fromEntries((await call(gm, "list")).map(({ name, activity }) => [name, activity]));

async function shiftJOpens(gm, party) {
  await gm.evaluate(() => document.activeElement.blur());
  await gm.keyboard.press("Shift+J");
  await sees(journeyWindow(gm).locator(".astray-journey-name option:checked"), party);
}

async function bothView({ gm, player }, scene) {
  await expect.poll(() => Promise.all([gm, player].map(sceneInView))).toEqual([scene, scene]);
}

async function reloadSides({ page }) {
  await page.reload();
  const [gm, player] = [page.frame("gm"), page.frame("player")];
  for (const frame of [gm, player]) await frame.waitForSelector("body[data-table=ready]", { timeout: 45_000 });
  return { page, gm, player };
}

async function travelAndRoll({ gm, player }, untilHour) {
  await travel(gm);
  await sees(prompt(player), /Wren Ashby/);
  await prompt(player).locator("[type=submit]").click();
  await expect.poll(() => hoursOn(gm)).toBe(untilHour);
}

test(
  "the demo's hexcrawl goes wrong on its second day, also with the DMG's example and a reload in between",
  { timeout: 180_000 },
  async () => {
    const table = await openTable({ world: "demo", foundry: 13 });
    onTestFinished(() => table.close());
    let sides = await table.sideBySide({ viewport: { width: 1366, height: 768 } });
    const cogm = await table.join("cogm", { canvas: "off" });
    await bothView(sides, "The Ember Marches");
    expect(await activities(cogm)).toEqual({ "The Lamplighters": "travelling", "The Company": "camped" });
    await shiftJOpens(cogm, "The Lamplighters");
    const { id } = (await call(cogm, "list")).find(({ rules }) => rules === "bx");
    const drawn = async () =>
      Object.fromEntries((await call(cogm, "playersMap", id)).map((cell) => [cell.label, cell]));
    await expect.poll(drawn).toMatchObject({ "0510": { terrain: "urban" }, "0308": { route: "river" } });
    expect(await drawn()).not.toHaveProperty("0509");
    const access = await sides.player.evaluate(() => ({
      token: canvas.scene.tokens.contents[0].isOwner,
      navigator: game.user.character.isOwner,
      key: game.journal.contents[0].testUserPermission(game.user, "LIMITED"),
    }));
    expect(access).toEqual({ token: true, navigator: true, key: false });

    await travelAndRoll(sides, 14);
    await sees(lastCard(cogm), /on course.*Encounter, 14:00.*Heights by day \d+ sheep/);
    await sees(journeyWindow(sides.gm), /In sight The Chalk Giant/);
    await lastCard(cogm).getByRole("button", { name: "Shepherd's Rest" }).click();
    await sees(cogm.locator(".journal-sheet"), /0508 Shepherd's Rest.*last roof before the forest/);

    await travel(sides.gm);
    await sees(lastCard(cogm), /Wreckers' Hole hidden/);
    await journeyWindow(sides.gm).getByText("Spend time").click();
    await click(journeyWindow(sides.gm), "Search the hex");
    await sees(lastCard(cogm), /find: Wreckers' Hole/);

    // The switch comes while the player is being asked for the next roll, and takes that question away.
    await travel(sides.gm);
    await prompt(sides.player).waitFor();
    await click(sides.page, "The DMG's example");
    await bothView(sides, "The Harrow Hills");
    await counts(prompt(sides.player), 0);
    await expect.poll(() => activities(cogm)).toEqual({ "The Lamplighters": "camped", "The Company": "travelling" });
    await shiftJOpens(cogm, "The Company");
    await travel(sides.gm);
    await expect.poll(() => hoursOn(cogm)).toBe(48 + 18);
    await sees(lastCard(cogm), /The Company.*Lost, and unaware/);

    sides = await reloadSides(sides);
    await bothView(sides, "The Harrow Hills");
    await click(sides.gm.locator("#scene-navigation"), "The Ember Marches");
    await bothView(sides, "The Ember Marches");
    await expect.poll(() => activities(cogm)).toEqual({ "The Lamplighters": "travelling", "The Company": "camped" });
    await travelAndRoll(sides, 72 + 16);
    await sees(lastCard(cogm), /The Lamplighters.*Lost, and unaware/);
    await expect.poll(drawn).toMatchObject({ "0505": { terrain: "swamp" } });
    const { terrain } = await call(cogm, "cell", await cogm.evaluate(() => game.scenes.active.uuid), { label: "0505" });
    expect(terrain).toBe("forest");

    await Promise.all([question(sides.gm), question(cogm), cards(sides.player)].map((each) => counts(each, 0)));
    expect(await cogm.evaluate(() => [game.scenes.size, game.actors.size, game.journal.size])).toEqual([2, 3, 1]);
    await shot(sides.page, "demo-hexcrawl");

    const { x, y } = await sides.player.evaluate(() => canvas.scene.tokens.contents[0].getCenterPoint());
    await dragToken(sides.player, "The Lamplighters", {
      x,
      y: y + 2 * (await sides.player.evaluate(() => canvas.grid.size)),
    });
    await sees(sides.gm.locator(".astray-step"), "Travel there");
    expect(table.errors.filter((error) => !BLOCKED_AUTOFOCUS.test(error))).toEqual([]);
  },
);
