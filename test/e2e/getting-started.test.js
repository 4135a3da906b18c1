import { expect, test } from "vitest";
import * as screen from "./gm.js";

const { advance, call, click, counts, journeyWindow, lastCard, question, sees } = screen;

test.each([13, 14])("with no scene on Foundry %i, a key and the settings open the window", async (foundry) => {
  const gm = await (await screen.tableFor({ foundry, prefix: "/vtt" })).join("gm", { controls: "dead" });
  await gm.keyboard.press("Shift+J");
  await sees(journeyWindow(gm), /No journey yet/);
  await click(journeyWindow(gm), "Close");
  await counts(journeyWindow(gm), 0);
  await click(gm, /settings/i);
  await click(gm, "Open the journey window");
  await sees(journeyWindow(gm), /No journey yet/);
});

test("three clicks start a journey, and the next one moves the party", async () => {
  const gm = await (await screen.tableFor()).join("gm");
  await screen.openWindow(gm);
  await click(journeyWindow(gm), "New journey");
  await click(screen.startDialog(gm), "Start the journey");
  await click(journeyWindow(gm), "Travel until 18:00");
  await sees(lastCard(gm), /Day 1: on course|Day 1, 08:00 to 18:00/);
  expect((await call(gm, "list"))[0].believed).toMatchObject({ heading: 0, east: 0, north: 24 });
});

test("a player has no API, no key and no hooks", async () => {
  const table = await screen.tableFor();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const listen = () => {
    window.heard = [];
    for (const hook of ["checked", "stateChanged", "stopped"])
      Hooks.on(`astray.${hook}`, () => window.heard.push(hook));
  };
  await Promise.all([gm, player].map((page) => page.evaluate(listen)));
  const id = await call(gm, "start", {
    course: { east: 2, north: 0 },
    conditions: { terrain: "jungle", darkness: true },
  });
  await advance(gm, 20);
  await expect
    .poll(() => gm.evaluate(() => window.heard))
    .toEqual(["checked", "stateChanged", "stateChanged", "stopped"]);

  await player.keyboard.press("Shift+J");
  const names = await gm.evaluate(() => Object.keys(game.modules.get("astray").api));
  for (const name of names) await expect(call(player, name, id)).rejects.toThrow("Only a GM can use Astray");
  expect(await player.evaluate(() => window.heard)).toEqual([]);
  expect(await journeyWindow(player).count()).toBe(0);
});

test("a name stays text everywhere", async () => {
  const name = '<img src=x onerror="window.hit=1"> [[1d6]] {name}';
  const gm = await (await screen.tableFor()).join("gm");
  const id = await call(gm, "start", { name, leader: name, course: "N", conditions: { navigator: true } });
  await call(gm, "open");
  await advance(gm, 33);
  await question(gm).waitFor();
  for (const button of ["Log", "Journey…"]) await screen.button(journeyWindow(gm), button).dispatchEvent("click");
  // A form that has been typed in stays open behind the question.
  await screen.fillIn(screen.orderDialog(gm), { Name: "Walkers" });
  await screen.button(screen.orderDialog(gm), "Delete").dispatchEvent("click");
  for (const place of [
    ".astray-card",
    "#astray-journeys",
    ".astray-question",
    ".astray-log",
    ".astray-order",
    ".dialog",
  ]) {
    await sees(gm.locator(place), name);
  }
  await expect(call(gm, "setCourse", id, name)).rejects.toThrow(name);
  expect(await gm.locator("img[src=x], .inline-roll").count()).toBe(0);
  expect(await gm.evaluate(() => window.hit)).toBeUndefined();
});
