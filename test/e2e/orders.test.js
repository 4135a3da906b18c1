import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { shot } from "./harness.js";

const { advance, call, cards, click, counts, fillIn, giveOrder, journeyWindow, lastCard, orderDialog, sees } = screen;

async function underWay(start) {
  const gm = await (await screen.tableFor()).join("gm");
  const id = await call(gm, "start", { course: "N", ask: "never", conditions: { navigator: true }, ...start });
  await call(gm, "open");
  return { gm, id, window: journeyWindow(gm), status: () => call(gm, "status", id) };
}

test("the party camps, marches on, turns, and is backdated into camp and out again", async () => {
  const { gm, window, status } = await underWay();
  await advance(gm, 13);
  await click(window, "Camp");
  await sees(window, /In camp/);
  await advance(gm, 7);
  await click(window, "March again");
  await giveOrder(window, "Set course", { Heading: "450" });
  await giveOrder(window, "March on", { Hours: "2,5" });
  await click(window, "Travel until 22:30");
  await expect.poll(async () => (await status()).actual).toMatchObject({ heading: 90, east: 6, north: 12 });

  await click(window, "Backdate");
  await fillIn(orderDialog(gm), { Order: "camp", Time: "9:00" });
  await gm.keyboard.press("Enter");
  await sees(
    gm.locator(".dialog"),
    /takes effect at Day 1, 09:00 and takes back 4 orders.*Day 1, 13:00: They make camp/,
  );
  await shot(gm, "backdate");
  await click(gm.locator(".dialog"), "Yes");
  await expect.poll(async () => (await status()).actual.north).toBe(2.4);
  await click(window, "Undo");
  await expect.poll(async () => (await status()).actual).toMatchObject({ heading: 90, east: 6, north: 12 });

  await click(window, /^End/);
  await sees(window, /has ended/);
  await click(window, "Delete");
  await click(gm.locator(".dialog"), "No");
  expect((await status()).activity).toBe("ended");
  await click(window, "Delete");
  await click(gm.locator(".dialog"), "Yes");
  await sees(window, /No journey yet/);
  await sees(lastCard(gm), /has been deleted/);
});

test("a check is overruled, corrected and rerolled, and the card that it replaces says so", async () => {
  const { gm, id, window } = await underWay({ conditions: { terrain: "rough" } });
  await call(gm, "enterRolls", id, { check: 7 });
  await advance(gm, 12);
  await giveOrder(lastCard(gm), "Overrule");
  await screen.seesUnfolded(lastCard(gm), /on course.*You overruled the check: on course/);
  await sees(cards(gm).first(), /has been undone/);
  await giveOrder(window, "Overrule", { "The die really": "00" });
  await screen.seesUnfolded(lastCard(gm), /table's d100: 100, not below 40/);
  await click(lastCard(gm), "Reroll");
  await screen.seesUnfolded(lastCard(gm), /\(d100: \d+/);
  for (const back of [/table's d100: 100/, /You overruled/, /Lost, and unaware/]) {
    await click(window, "Undo");
    await screen.seesUnfolded(cards(gm), back);
  }
  await counts(cards(gm).locator("[data-command=makeAware]"), 1);
});

test("a party takes a wrong fork and walks back to it", async () => {
  const { gm, window, status } = await underWay({ conditions: { terrain: "rolling", route: "clear" } });
  await advance(gm, 9);
  await click(window, "Wrong fork");
  await click(orderDialog(gm), /^E 90/);
  await click(orderDialog(gm), "Take the wrong fork");
  await sees(lastCard(gm), /On the wrong fork.*Actual E 90°/);
  await advance(gm, 2);
  await click(lastCard(gm), "Backtrack");
  await sees(window, /Walking back to the fork/);
  await advance(gm, 2);
  await sees(lastCard(gm), /on course.*back at the fork/);
  expect((await status()).actual).toMatchObject({ heading: 0, east: 0, north: 2.4 });
});

test("one advance makes one card with a row for each check, for each of several parties", async () => {
  const { gm, window } = await underWay({ name: "Scouts", rules: "eternus", conditions: { quality: 100 } });
  await call(gm, "start", { name: "Baggage", course: "S", conditions: { route: "clear" } });
  await advance(gm, 11);
  await counts(cards(gm), 2);
  await counts(cards(gm).filter({ hasText: "Scouts" }).locator(".astray-row"), 3);
  await screen.chooseJourney(window, "Baggage");
  await sees(window, /Believed S 180°/);

  await advance(gm, -2);
  await screen.chooseJourney(window, "Scouts");
  await sees(window, /The clock has gone back/);
  await click(window, "The date was set");
  await sees(window, /Day 1, 09:00 Marching/);
  expect((await call(gm, "list")).find(({ name }) => name === "Scouts").actual.north).toBe(9);
  await counts(cards(gm), 2);
});

test("distances are read and typed in kilometres", async () => {
  const { gm, window, status } = await underWay();
  await gm.evaluate(() => game.settings.set("astray", "unit", "km"));
  await sees(window, /38.6 km a day/);
  await giveOrder(window, "Settings", { Name: "Walkers" });
  await giveOrder(window, "Set course", { Heading: "e", "Goal after": "16.09344" });
  expect(await status()).toMatchObject({ name: "Walkers", milesPerDay: 24, goal: { east: 10, north: 0 } });
});

test("a refused form names the field, and stays as it was typed", async () => {
  const { gm, id, window } = await underWay({ rules: "eternus", conditions: {} });
  await click(window, "Conditions");
  await fillIn(orderDialog(gm), { "Landmark quality": "130", "Percent obscured": "5" });
  await gm.keyboard.press("Enter");
  await sees(orderDialog(gm).getByRole("alert"), /Landmark quality: “130” is not a whole number from 0 to 100/);
  expect(await orderDialog(gm).getByLabel("Percent obscured").inputValue()).toBe("5");
  await shot(gm, "refused");
  await expect(call(gm, "setConditions", id, { qualty: 5 })).rejects.toThrow(/there is no “qualty”.*quality/);
  await expect(call(gm, "plotCourse", id)).rejects.toThrow(/Only a party that knows it is lost/);
  expect(await call(gm, "log", id)).toHaveLength(1);
});

test("slips of the hand change nothing without asking", async () => {
  const { gm, id, window, status } = await underWay({ conditions: { terrain: "jungle", darkness: true } });
  await advance(gm, 12);
  const box = await window.getByRole("button", { name: "They suspect it" }).boundingBox();
  await gm.mouse.click(box.x + 20, box.y + 10);
  await sees(window, /they know it/);
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  expect((await status()).state).toBe("aware");

  await click(window, "March again");
  await sees(window, /Marching until/);
  await advance(gm, 1);
  await status();
  await click(window, "Undo");
  await sees(gm.locator(".dialog"), /Day 1, 12:00: They march again. The marching since/);
  await click(gm.locator(".dialog"), "No");

  await call(gm, "setPlan", id, { ask: "daily" });
  await advance(gm, 24);
  await click(screen.question(gm), "Close");
  await click(window, "Found");
  await sees(gm.locator(".dialog"), /still waiting for your answer at Day 2, 08:00/);
  await click(gm.locator(".dialog"), "No");
  expect(await status()).toMatchObject({ state: "aware", activity: "waiting" });
});

test("the latest card keeps up with the day's steps, and gives the headings that they were walked on", async () => {
  const { gm, id } = await underWay({ course: { east: 6, north: 0, step: true } });
  await call(gm, "makeLost", id, { offset: 90 });
  await call(gm, "travel", id);
  await call(gm, "setCourse", id, { east: 6, north: 6, step: true });
  await call(gm, "travel", id);
  await sees(lastCard(gm), /08:00 to 13:00 Lost, and unaware Believed N 0°.*Actual E 90° east 12 miles off/);
  await counts(cards(gm), 2);
});

test("the keyboard keeps its place when a dialog closes", async () => {
  const { gm, window } = await underWay({ ask: "daily" });
  const focused = () => gm.evaluate(() => document.activeElement.dataset.command);
  await window.getByRole("button", { name: "Travel until" }).focus();
  await gm.keyboard.press("Enter");
  await sees(lastCard(gm), /Day 1: on course/);
  await call(gm, "list");
  await gm.keyboard.press("Enter");
  await screen.question(gm).locator(":focus").waitFor();
  await gm.keyboard.press("Enter");
  await sees(window, /Day 2, 18:00 Resting/);
  await expect.poll(focused).toBe("travelDay");
});

test("a magic map works within its range, and a spell mends the way", async () => {
  const course = { east: 0, north: 30 };
  const { gm, window, status } = await underWay({ rules: "eternus", course, conditions: { quality: 0 } });
  await click(window, "Conditions");
  await sees(orderDialog(gm), /can never notice by themselves/);
  expect(await orderDialog(gm).getByLabel("Map's range").isVisible()).toBe(false);
  await fillIn(orderDialog(gm), { Route: "magic-map", "Map's range": "28" });
  await click(orderDialog(gm), "Set conditions");
  await counts(orderDialog(gm), 0);
  await click(window, "Travel an hour");
  await screen.seesUnfolded(lastCard(gm), /Lost, and unaware.*No landmark can be seen/);
  await click(window, "Spell: mend the way");
  await sees(lastCard(gm), /On course.*where they should have been/);
  await click(window, "Travel an hour");
  await sees(lastCard(gm), /09:00 to 10:00: on course/);
  expect((await status()).actual).toMatchObject({ heading: 0, east: 0, north: 6 });
});

test("aboard a vessel the party sails and anchors", async () => {
  const gm = await (await screen.tableFor()).join("gm");
  const id = await call(gm, "start", { course: "W", vessel: true, conditions: { route: "clear" } });
  await advance(gm, 9);
  await call(gm, "open", id);
  const window = journeyWindow(gm);
  await sees(window, /Under way until 18:00/);
  await click(window, "Anchor");
  await sees(window, /At anchor.*Sail again/);
  expect(await screen.textOf(window)).not.toMatch(/march|camp/i);
});

test("the latest card reads as the window does after each hour of a day", async () => {
  const { gm, id } = await underWay({});
  await call(gm, "makeLost", id, { offset: 90 });
  for (const [hours, told] of [
    [9, /to 09:00.* 3.4 miles off/],
    [1, /to 10:00.* 6.8 miles off/],
    [0.5, /to 10:30.* 8.5 miles off/],
    [0.5, /to 11:00.* 10.2 miles off/],
  ]) {
    await advance(gm, hours);
    await sees(lastCard(gm), told);
  }
});

test.each([
  ["Conditions", { Rain: true }, "setConditions", { fog: true }, { conditions: { rain: true, fog: true } }],
  ["Settings", { Name: "Scouts" }, "setPlan", { hoursPerDay: 6 }, { name: "Scouts", hoursPerDay: 6 }],
])("%s keeps an order that was given while it was open", async (button, typed, order, meanwhile, expected) => {
  const { gm, id } = await underWay({ ask: "never" });
  await click(journeyWindow(gm), button);
  await fillIn(orderDialog(gm), typed);
  await call(gm, order, id, meanwhile);
  await orderDialog(gm).locator("[type=submit]").click();
  await counts(orderDialog(gm), 0);
  expect(await call(gm, "status", id)).toMatchObject(expected);
});

test("the trails can be shown on arrival, days after the party was found", async () => {
  const { gm, id } = await underWay({ course: { east: 60, north: 0 } });
  await call(gm, "makeLost", id, { offset: 15 });
  await advance(gm, 2);
  await call(gm, "makeFound", id);
  await advance(gm, 72);
  expect((await call(gm, "status", id)).stop).toBe("arrived");
  await screen.seesUnfolded(lastCard(gm), /Show players the trails/);
});

test("a card of several hours gives each awareness roll, and the time of the last hour's rolls", async () => {
  const { gm, id } = await underWay({ rules: "eternus", seed: "cards", conditions: { quality: 99, awareness: -100 } });
  await call(gm, "enterRolls", id, { check: 100 });
  await advance(gm, 11);
  await screen.seesUnfolded(
    lastCard(gm),
    /09:00 search \d+ \/ 99, notice −?\d+ \/ 50 Still lost.*10:00: They really head/,
  );
  await shot(lastCard(gm), "several-hours");
});
