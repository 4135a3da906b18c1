import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";

const { cards, click, counts, fillIn, giveOrder, journeyWindow, lastCard, question, sees, startDialog } = screen;

async function sitDown(foundry, look) {
  const table = await screen.tableFor({ foundry });
  const gm = await table.join("gm", look);
  const player = await table.join("player");
  const expectNothingShown = async () => {
    await expect.poll(() => player.evaluate(() => game.messages.size)).toBe(await cards(gm).count());
    const shown = '.chat-message, .notification, .application, [class*=astray], [data-tool="astray"]';
    expect(await player.locator(shown).count()).toBe(0);
  };
  await screen.openWindow(gm);
  await sees(journeyWindow(gm), /No journey yet/);
  await click(journeyWindow(gm), "New journey");
  return { gm, window: journeyWindow(gm), expectNothingShown };
}

describe.each([
  [13, { theme: "light" }],
  [14, { theme: "dark", chat: "dark" }],
])("on Foundry %i", (foundry, look) => {
  const picture = (page, name) => shot(page, `play-${name}-${look.theme}`);

  test("AD&D's example is played from the first click until the party is found", async () => {
    const { gm, window, expectNothingShown } = await sitDown(foundry, look);
    await click(startDialog(gm), /^W 270/);
    await fillIn(startDialog(gm), { Name: "The Company", "Goal after": "3", "Measured in": "days" });
    await fillIn(startDialog(gm), { Terrain: "rough", Route: "poor-trail", Landmark: true });
    await sees(startDialog(gm), /Chance 15 14% chance of getting lost each day. 16 miles a day/);
    await picture(gm, "adnd2e-start");
    await click(startDialog(gm), "Start the journey");

    await giveOrder(window, "Enter dice", { Check: "7", Direction: "1" });
    await click(window, "Travel until 18:00");
    await sees(lastCard(gm), /Lost, and unaware Believed W 270° west.*Actual WSW 255° west-south-west/);
    await sees(lastCard(gm), /4.2 miles off. The way back is N 352°/);
    await screen.seesUnfolded(
      lastCard(gm),
      /hills 40 Little-used trail −10 Landmark −15 Chance 15 Lost \(table's d100: 7, below 15\)/,
    );

    for (const [offset, actual] of [
      ["-45", /Actual SW 225°/],
      ["45", /Actual NW 315°/],
    ]) {
      await giveOrder(window, "Lost…", { Veer: offset });
      const before = await cards(gm).count();
      await click(lastCard(gm), /Travel until Day \d, 18:00/);
      await sees(question(gm), /which way, how fast/);
      expect(await screen.tick(question(gm), "Landmark").isChecked()).toBe(true);
      await picture(gm, "adnd2e-question");
      await gm.keyboard.press("Enter");
      await counts(cards(gm), before + 1);
      await sees(lastCard(gm), actual);
    }
    await sees(lastCard(gm), /10.7 miles off.*where the goal should be, and it is not there/);
    expect(await screen.hoursOn(gm)).toBe(2 * 24 + 18);
    await picture(gm, "adnd2e-goal-missing");

    await click(lastCard(gm), "They suspect it");
    await sees(lastCard(gm), /Lost, and they know it/);
    await click(lastCard(gm), "Found");
    await sees(lastCard(gm), /On course.*They are found/);
    await sees(window, /A goal 10.7 miles away/);
    await expectNothingShown();

    const foldedOrNot = () => Promise.all([window, cards(gm)].map((part) => part.allTextContents()));
    const before = await foldedOrNot();
    await reload(gm);
    await screen.openWindow(gm);
    await expect.poll(foldedOrNot).toEqual(before);
  });

  test("Eternus is played from the first click until the party is found", async () => {
    const { gm, window, expectNothingShown } = await sitDown(foundry, look);
    await fillIn(startDialog(gm), { Rules: "eternus" });
    await sees(startDialog(gm), /10% chance of getting lost each hour, 57% over the day/);
    await fillIn(startDialog(gm), {
      Navigator: "Mira",
      Heading: "north",
      "Landmark quality": "80",
      "Percent obscured": "25",
    });
    await sees(startDialog(gm), /Chance 55 45% chance/);
    await picture(gm, "eternus-start");
    await gm.keyboard.press("Enter");

    await giveOrder(window, "Enter dice", { Check: "55" });
    await click(window, "Travel an hour, until 09:00");
    await sees(lastCard(gm), /^The party Day 1, 08:00 to 09:00: on course, heading N 0°/);

    await giveOrder(window, "Enter dice", { Check: "56", Direction: "3" });
    await click(lastCard(gm), "Travel an hour");
    await sees(lastCard(gm), /Lost, and unaware Believed N 0° north.*Actual E 90° east 4.2 miles off/);
    await screen.seesUnfolded(lastCard(gm), /Navigator: Mira/);

    await giveOrder(lastCard(gm), "Landmark…", { Awareness: "49" });
    await sees(lastCard(gm), /Lost, and unaware.*Awareness fails/);
    await giveOrder(window, "Enter dice", { "Landmark search": "1", Awareness: "50" });
    await click(window, "Travel until 16:00");
    await sees(lastCard(gm), /Lost, and they know it.*They realise that they are lost/);
    expect(await screen.hoursOn(gm)).toBeCloseTo(10, 3);
    await picture(gm, "eternus-realised");

    await giveOrder(lastCard(gm), "Plot a course…", { Direction: "5" }, "Fail");
    await sees(lastCard(gm), /Lost, and unaware.*Actual S 180°/);
    await click(lastCard(gm), "Travel an hour");
    await sees(window, /Day 1, 11:00/);
    await click(window, "Spell: test the way");
    await sees(lastCard(gm), /Lost, and they know it.*The spell says no/);
    await giveOrder(lastCard(gm), "Plot a course…", {}, "Pass");
    await sees(lastCard(gm), /On course, but not where they think.*9.5 miles off/);

    await giveOrder(window, "Lost…", { Cause: "teleport", "Move them by": "10", Toward: "e" });
    await sees(lastCard(gm), /15.8 miles off.*lost at once: Teleported/);
    await click(lastCard(gm), "Found");
    await sees(window, /On course.*They are where they think they are/);
    await click(window, "Log");
    await sees(gm.locator(".astray-log"), /journey starts.*56, above 55.*Teleported.*They are found/);
    await picture(gm, "eternus-log");
    const [download] = await Promise.all([gm.waitForEvent("download"), click(gm.locator(".astray-log"), /CSV/)]);
    expect(await readFile(await download.path(), "utf8")).toMatch(/"The party","Day 1, 09:00",32400,"Lost.*,55,56,/);
    await expectNothingShown();
  });
});
