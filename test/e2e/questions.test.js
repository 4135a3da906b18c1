import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";

const { advance, call, cards, click, counts, fillIn, journeyWindow, lastCard, question, sees, tick } = screen;

async function setOut(start, options) {
  const gm = await (await screen.tableFor(options)).join("gm", { canvas: "off" });
  const id = await call(gm, "start", { course: "N", conditions: { navigator: true }, ...start });
  const checks = async () => (await call(gm, "log", id)).filter(({ kind }) => kind === "check");
  return { gm, id, checks, status: () => call(gm, "status", id) };
}

test("the day's question holds the journey, outlives closing and reloading, and can be told not to come again", async () => {
  const { gm, checks, status } = await setOut();
  await advance(gm, 33);
  await sees(question(gm), /Day 2: which way/);
  await click(question(gm), "Close");
  await counts(question(gm), 0);
  await gm.evaluate(() => game.time.advance(1));
  expect(await status()).toMatchObject({ activity: "waiting", question: "conditions", actual: { north: 24 } });
  expect(await question(gm).count()).toBe(0);

  await reload(gm);
  await fillIn(question(gm), { Featureless: true, Landmark: true, "Die rolled": "101" });
  expect(await tick(question(gm), "Featureless").isChecked()).toBe(false);
  await gm.keyboard.press("Enter");
  await sees(question(gm), /Die rolled at the table: d100 can't show “101”/);
  await fillIn(question(gm), { "Don't ask again": true, "Die rolled": "42" });
  await gm.keyboard.press("Enter");
  await counts(question(gm), 0);
  await advance(gm, 48);
  expect(await checks()).toMatchObject([{ target: -20 }, { target: -35, roll: 42 }, { target: -35 }, { target: -35 }]);
  expect(await question(gm).count()).toBe(0);
});

test("one dialog covers several days and journeys, and one card tells of the whole advance", async () => {
  const { gm, checks } = await setOut({ name: "Scouts" });
  const baggage = await call(gm, "start", { name: "Baggage", course: "S", conditions: { navigator: true } });
  await advance(gm, 4 * 24);
  await sees(question(gm), /Scouts 3 days from Day 2.*Baggage 3 days from Day 2/);
  await shot(gm, "question-several");
  await click(question(gm).getByRole("group", { name: "Baggage" }), "They stay in camp");
  await counts(question(gm).locator("[data-journey]"), 1);
  await fillIn(question(gm), { Rain: true, "These hold for": "first" });
  await click(question(gm), "Accept");
  await sees(question(gm), /2 days from Day 3/);
  await fillIn(question(gm), { Rain: false });
  await click(question(gm), "Accept");
  await counts(question(gm), 0);
  expect((await checks()).map(({ target }) => target)).toEqual([-20, -10, -20, -20]);
  expect(await call(gm, "status", baggage)).toMatchObject({ activity: "camped", actual: { north: -24 } });
  await counts(cards(gm).filter({ hasText: "Scouts" }).locator(".astray-row"), 4);
  await counts(cards(gm), 2);
});

test("a journey with real dice asks for each as the party reaches it", async () => {
  const { gm, checks } = await setOut({
    rules: "eternus",
    conditions: { quality: 100 },
    dice: "table",
    hoursPerDay: 3,
  });
  await call(gm, "open");
  await click(journeyWindow(gm), "Travel until 11:00");
  for (const [hour, die] of [
    ["08", "11"],
    ["09", "22"],
  ]) {
    await sees(question(gm), new RegExp(`${hour}:00: roll for the check`));
    await gm.keyboard.type(die);
    await gm.keyboard.press("Enter");
  }
  await sees(question(gm), /10:00: roll/);
  await click(question(gm), "Roll it in secret");
  await expect.poll(() => screen.hoursOn(gm)).toBe(11);
  expect(await checks()).toMatchObject([{ roll: 11 }, { roll: 22 }, { by: "secret" }]);
});

test("a long advance is asked about, Enter picks nothing, and going back withdraws the question", async () => {
  const { gm, checks, status } = await setOut({ ask: "never" });
  await advance(gm, 30 * 24);
  await sees(question(gm), /30 days past Day 1, 00:00/);
  await gm.keyboard.press("Enter");
  expect((await status()).question).toBe("jump");
  await advance(gm, -30 * 24);
  await counts(question(gm), 0);

  await advance(gm, 4000 * 365 * 24);
  await reload(gm);
  await sees(question(gm), /more than a year/);
  await counts(question(gm).locator("[data-reply]"), 1);
  await click(question(gm), "The date was set");
  await counts(question(gm), 0);
  await advance(gm, 6 * 24);
  await click(question(gm), "They travelled");
  await counts(lastCard(gm).locator(".astray-row"), 6);
  expect(await checks()).toHaveLength(6);
});

test("a reload between a jump in mid-hour and setting the date moves nobody, in either direction", async () => {
  const { gm, id, status } = await setOut({ ask: "never" });
  await advance(gm, 12);
  for (const days of [30, -100]) {
    await advance(gm, 0.25);
    const { actual } = await status();
    await advance(gm, days * 24);
    await reload(gm);
    await call(gm, "answerJump", id, "date-set");
    expect((await status()).actual).toEqual(actual);
  }
});

test("the scene's weather is filled in with its source, and the GM's choice wins until it is handed back", async () => {
  const { gm, checks } = await setOut({}, { grid: 1 });
  const setWeather = (weather) => gm.evaluate((weather) => game.scenes.active.update({ weather }), weather);
  const rain = tick(question(gm), /^Rain/);
  await setWeather("rain");
  await advance(gm, 9);
  await screen.seesUnfolded(lastCard(gm), /Rain \(scene\) \+10/);

  await advance(gm, 24);
  await sees(question(gm), /Rain \+10 scene/);
  await shot(gm, "question-weather");
  await rain.uncheck();
  await click(question(gm), "Accept");
  await counts(question(gm), 0);

  await advance(gm, 24);
  expect(await rain.isChecked()).toBe(false);
  await click(question(gm), "Hand it back");
  expect(await rain.isChecked()).toBe(true);
  await click(question(gm), "Accept");
  await counts(question(gm), 0);

  await setWeather("");
  await advance(gm, 24);
  await click(question(gm), "Accept");
  await expect.poll(async () => (await checks()).map(({ target }) => target)).toEqual([-10, -20, -10, -20]);
});

test("a ticking clock leaves the GM's typing alone", async () => {
  const { gm, id } = await setOut();
  await advance(gm, 31.99);
  await call(gm, "open");
  await click(journeyWindow(gm), "Settings");
  const name = screen.orderDialog(gm).getByLabel("Name", { exact: true });
  await name.fill("Half typ");
  await gm.evaluate(async () => {
    for (let second = 0; second < 150; second++) await game.time.advance(1);
  });
  await question(gm).waitFor();
  await gm.keyboard.type("ed");
  expect(await name.inputValue()).toBe("Half typed");
  expect((await call(gm, "status", id)).question).toBe("conditions");
});
