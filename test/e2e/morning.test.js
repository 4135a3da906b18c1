/* global Actor */
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";
import { advance, at, HOUR, middle, nudge, offer, orders, start } from "./map-steps.js";

const { call, click, counts, fillIn, hoursOn, journeyWindow, lastCard, question, sees, startDialog, tableFor } = screen;

const windows = (page) => page.locator(".application.astray");
const travelThere = (page) => page.locator("[data-command=travelStep]");
const field = (page, label) => question(page).getByLabel(label, { exact: true });

/** A journey on squares of 6 miles, at the end of its first day's march. */
async function firstEvening(journey) {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const home = await middle(gm);
  const id = await start(gm, { course: "N", ask: "daily", ...journey });
  await call(gm, "travel", id);
  await expect.poll(() => middle(gm)).toEqual(at(home, 0, -400));
  return { table, gm, id, status: () => call(gm, "status", id) };
}

test("the morning's dialog sets the course, the pace, the conditions and the die, and one undo takes all back", async () => {
  const { gm, id, status } = await firstEvening();
  await click(lastCard(gm), "Travel until Day 2");
  await click(question(gm), /^E 90/);
  await fillIn(question(gm), { "A day's march": "lots" });
  await click(question(gm), "Accept and travel");
  await sees(question(gm).getByRole("alert"), /A day's march.*lots/);
  expect(await orders(gm, id)).toEqual(["start"]);

  await fillIn(question(gm), { "A day's march": "2 squares", Route: "none", "Die rolled": "19" });
  await sees(question(gm), /12 miles a day/);
  await gm.keyboard.press("Enter");
  await expect.poll(() => hoursOn(gm)).toBe(42);
  expect(await status()).toMatchObject({ milesPerDay: 12, actual: { east: expect.closeTo(12), north: 24 } });
  expect(await orders(gm, id)).toEqual(["start", "setConditions"]);
  expect((await call(gm, "log", id)).findLast(({ kind }) => kind === "check")).toMatchObject({ roll: 19 });

  await call(gm, "undo", id);
  expect(await status()).toMatchObject({ question: "conditions", milesPerDay: 24, believed: { heading: 0 } });
});

test("the dialog follows another GM's course and pace, except where this GM has typed", async () => {
  const { table, gm, id, status } = await firstEvening();
  const cogm = await table.join("cogm", { canvas: "off" });
  await click(lastCard(gm), "Travel until Day 2");
  await fillIn(question(gm), { "A day's march": "30" });
  await call(cogm, "setCourse", id, "W");
  await call(cogm, "setPlan", id, { milesPerDay: 6 });
  await call(cogm, "setConditions", id, { pace: "slow" });
  await expect.poll(() => field(gm, "Heading").inputValue()).toBe("270");
  await expect.poll(() => field(gm, "Pace").inputValue()).toBe("slow");
  await advance(cogm, HOUR);
  await click(question(gm), "Accept");
  // Both changed the pace.
  await click(gm.locator("dialog.dialog"), "Yes");
  await expect.poll(() => hoursOn(gm)).toBe(42);
  expect(await status()).toMatchObject({
    milesPerDay: 30,
    conditions: { pace: "slow" },
    actual: { east: expect.closeTo(-22.5) },
  });
});

test("a drag before a morning opens that dialog alone, and accepting it travels the step", async () => {
  const { table, gm, status } = await firstEvening();
  const player = await table.join("player", { canvas: "off" });
  const from = await middle(player);

  await nudge(player, [100, 0]);
  await sees(question(gm), /Day 2.*A step of 6 miles, E 90°.*Put aside.*Heading N/);
  await click(question(gm), "Call it off");
  await counts(windows(gm), 0);
  await expect.poll(() => middle(player)).toEqual(from);

  await nudge(player, [100, 0]);
  await click(question(gm), "Only repositioned");
  await counts(windows(gm), 0);
  expect(await status()).toMatchObject({ believed: { east: 6, heading: 0 } });
  expect(await hoursOn(gm)).toBe(18);

  // A second drag lengthens the step in the same dialog, and the clock is moved only once.
  await nudge(player, [100, 0]);
  await question(gm).waitFor();
  await nudge(player, [100, 0]);
  await sees(question(gm), /A step of 12 miles/);
  await counts(windows(gm), 1);
  await counts(travelThere(gm), 0);
  await click(question(gm), "Accept and travel");
  await expect.poll(async () => (await status()).activity).toBe("idle");
  expect(await hoursOn(gm)).toBe(37);
  expect(await middle(player)).toEqual(at(from, 300, 0));
  await counts(windows(gm), 0);
});

test("a dragged morning moves no clock if it is closed or another GM answers it, and the card then leads to the step", async () => {
  const { table, gm, id } = await firstEvening();
  await nudge(gm, [100, 0]);
  await click(question(gm), "Close");
  await counts(windows(gm), 0);
  await reload(gm);
  await click(lastCard(gm), "Show the step");
  await sees(question(gm), /A step of 6 miles.*Accept and travel/);
  await counts(travelThere(gm), 0);
  await click(question(gm), "Close");
  await counts(windows(gm), 0);

  const cogm = await table.join("cogm", { canvas: "off" });
  await nudge(gm, [100, 0]);
  await question(gm).waitFor();
  await call(cogm, "answerConditions", id, { days: 1 });
  await counts(question(gm), 0);
  expect(await hoursOn(gm)).toBe(18);
  await click(lastCard(gm), "Show the step");
  await click(offer(gm), "Travel there");
  await expect.poll(() => hoursOn(gm)).toBe(37);
});

test("a drag while Travel waits for the morning turns that day into the step", async () => {
  const { gm, status } = await firstEvening();
  await click(lastCard(gm), "Travel until Day 2");
  await click(question(gm), /^W 270/);
  const from = await middle(gm);
  await nudge(gm, [100, 0]);
  await sees(question(gm), /A step of 6 miles/);
  await counts(windows(gm), 1);
  await click(question(gm), "Call it off");
  await expect.poll(() => field(gm, "Heading").inputValue()).toBe("270");
  await expect.poll(() => middle(gm)).toEqual(from);
  await nudge(gm, [100, 0]);
  await sees(question(gm), /A step of 6 miles/);
  await click(question(gm), "Accept and travel");
  await expect.poll(async () => (await status()).activity).toBe("idle");
  expect(await status()).toMatchObject({ believed: { east: 6 } });
  expect(await hoursOn(gm)).toBe(34.5);
});

test("of two Travel clicks that wait on one dialog, only the later moves the clock, and only for the GM who accepts", async () => {
  const { table, gm, id } = await firstEvening();
  const cogm = await table.join("cogm", { canvas: "off" });
  await gm.evaluate(() => Hooks.on("updateWorldTime", (time) => (window.hours ??= []).push(time / 3600)));
  await click(lastCard(cogm), "Travel an hour");
  await question(cogm).waitFor();
  await click(lastCard(gm), "Travel until Day 2");
  await question(gm).waitFor();
  await click(lastCard(gm), "Travel an hour");
  await click(lastCard(gm), "Travel until Day 2");
  await click(question(gm), "Accept and travel");
  await counts(question(cogm), 0);
  await sees(lastCard(cogm), "Travel until Day 3");
  await Promise.all([gm, cogm].map((page) => call(page, "status", id)));
  expect(await gm.evaluate(() => window.hours)).toEqual([42]);
});

test("a refused answer travels nowhere, and a closed dialog stays closed though the clock has moved", async () => {
  const { gm, id, status } = await firstEvening();
  await nudge(gm, [100, 0]);
  await fillIn(question(gm), { "Die rolled": "99" });
  await click(question(gm), "Accept and travel");
  await sees(question(gm).getByRole("alert"), /99/);
  await click(question(gm), "They stay in camp");
  await counts(question(gm), 0);
  await sees(lastCard(gm), "Show the step");
  expect(await orders(gm, id)).toEqual(["start", "setCourse", "camp"]);

  await click(lastCard(gm), "Show the step");
  await click(offer(gm), "Travel there");
  await question(gm).waitFor();
  await counts(travelThere(gm), 0);
  await advance(gm, HOUR);
  await click(question(gm), "Close");
  await sees(lastCard(gm), "Show the step");
  expect(await status()).toMatchObject({ believed: { east: 0 } });
  await counts(question(gm), 0);
});

test("an hour that a real die interrupts ends where its button said", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  const id = await call(gm, "start", { rules: "eternus", course: "N", conditions: { quality: 100 }, dice: "table" });
  await call(gm, "enterRolls", id, { check: 1 });
  await advance(gm, 8.5 * HOUR);
  await call(gm, "open");
  await click(journeyWindow(gm), "Travel an hour, until 09:30");
  await click(question(gm), "Roll it in secret");
  await expect.poll(() => hoursOn(gm)).toBeGreaterThan(9);
  expect(await hoursOn(gm)).toBe(9.5);
});

test("a camped party's step is offered, and one click leaves a stop and says if a night passes", async () => {
  const { gm, id, status } = await firstEvening({ ask: "never" });
  await call(gm, "camp", id);
  await call(gm, "open");
  await nudge(gm, [100, 0]);
  await click(offer(gm), "Travel there");
  await expect.poll(() => hoursOn(gm)).toBe(34.5);

  await call(gm, "setCourse", id, "E");
  await call(gm, "travel", id);
  await call(gm, "makeLost", id);
  await call(gm, "makeAware", id);
  await click(journeyWindow(gm), "Travel on, from Day 3, 08:00");
  await expect.poll(() => hoursOn(gm)).toBe(66);
  expect((await status()).stop).toBe(null);
});

test("within a day, only the step's window offers it, so closing or minimising the journey window hides nothing", async () => {
  const { gm, id } = await firstEvening({ ask: "never" });
  async function isOfferedOnce(text) {
    await sees(travelThere(offer(gm)), text);
    await counts(travelThere(gm), 1);
  }
  await nudge(gm, [100, 0]);
  await isOfferedOnce("(2.5 h)");
  await call(gm, "open", id);
  await nudge(gm, [100, 0]);
  await isOfferedOnce("(5 h)");
  await shot(gm, "step-with-journey-window");

  await click(offer(gm), "Close");
  await counts(travelThere(gm), 0);
  await click(lastCard(gm), "Show the step");
  await isOfferedOnce("(5 h)");

  await click(offer(gm), "Close");
  await counts(offer(gm), 0);
  await journeyWindow(gm).getByRole("button", { name: "Show the step" }).press("Enter");
  await counts(offer(gm).locator("[data-command=travelStep]:focus"), 1);
  await gm.keyboard.press("Enter");
  await expect.poll(() => hoursOn(gm)).toBe(37);
  await counts(gm.locator("[data-command=showStep]"), 0);
});

test("the step's window gives way to the dialog for a morning or a real die", async () => {
  const { gm, id } = await firstEvening({ ask: "never" });
  await nudge(gm, [100, 0]);
  await offer(gm).waitFor();
  await call(gm, "setPlan", id, { ask: "daily" });
  await counts(offer(gm), 0);
  await sees(lastCard(gm), "Show the step");

  await call(gm, "setPlan", id, { ask: "never", dice: "table" });
  await call(gm, "setConditions", id, { route: "none", bonus: 100 });
  await click(lastCard(gm), "Show the step");
  await click(offer(gm), "Travel there");
  await sees(question(gm), /Roll it in secret.*Accept and travel/);
  await counts(travelThere(gm), 0);
  await click(lastCard(gm), "Show the step");
  await nudge(gm, [100, 0]);
  await expect.poll(async () => (await orders(gm, id)).at(-1)).toBe("setCourse");
  await counts(windows(gm), 1);
  await click(question(gm), "Roll it in secret");
  await expect.poll(() => hoursOn(gm)).toBe(37);
});

test("the start dialog asks for day 1, with no heading for a token on a grid and with one navigator", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm", { canvas: "off" });
  const dialog = startDialog(gm);
  const heading = () => dialog.getByLabel("Heading").inputValue();
  await gm.evaluate(() => Actor.create({ name: "Mira", type: "character" }).then(Boolean));
  await call(gm, "open");
  await click(journeyWindow(gm), "New journey");
  await fillIn(dialog, { "Party token": "" });
  await expect.poll(heading).toBe("0");
  await fillIn(dialog, { "Party token": { label: "Party (Overland)" } });
  await expect.poll(heading).toBe("");

  await fillIn(dialog, { Navigator: { label: "Mira" } });
  await fillIn(dialog, { Rules: "bx" });
  await sees(dialog, /16.7% chance/);
  await fillIn(dialog, { "A day's march": "3 hexes", "Die rolled": "7" });
  await click(dialog, "Start the journey");
  await sees(dialog.getByRole("alert"), /d6 can't show “7”/);
  expect(await call(gm, "list")).toEqual([]);
  await fillIn(dialog, { "Die rolled": "6" });
  await click(dialog, "Start the journey");
  await sees(journeyWindow(gm), /Drag their token.*3 hexes a day.*Check 6.*Navigator Mira/);

  await call(gm, "setPlan", (await call(gm, "list"))[0].id, { leader: "From a macro" });
  await screen.giveOrder(journeyWindow(gm), "Settings", { Navigator: "" });
  expect(await call(gm, "list")).toMatchObject([{ leader: "", navigator: null }]);
  await screen.giveOrder(journeyWindow(gm), "Settings", { Navigator: "named", "Their name": "Old Tom" });
  await sees(journeyWindow(gm), /Navigator Old Tom/);
  expect(await call(gm, "list")).toMatchObject([{ activity: "idle", leader: "Old Tom", navigator: null }]);
});
