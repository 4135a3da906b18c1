import { expect, test } from "vitest";
import { languagesOf } from "../languages.js";
import { STAND_INS } from "../stand-in-languages.js";
import { mergeObject } from "../table/shared/objects.js";
import { call, journeyWindow, startDialog, tableFor } from "./gm.js";
import { shot } from "./harness.js";
import { layoutFaults } from "./inspections.js";

/** Gives a page the stand-in's words, whether or not the module has a file for that language. */
const withStandIn = (lang) => (page) =>
  page.route("**/modules/astray/lang/*.json", (route) =>
    route.fulfill({ json: { ASTRAY: mergeObject(languagesOf().en, STAND_INS[lang]) } }),
  );

test.each([
  ["de", 45],
  ["fr", 315],
])("in %s, a form takes “NO” as %d°, and the API still reads English", async (lang, degrees) => {
  const table = await tableFor();
  const gm = await table.join("gm", { lang, canvas: "off", beforeLoad: withStandIn(lang) });
  await call(gm, "open");
  await journeyWindow(gm).locator("[data-action=begin]").click();
  const dialog = startDialog(gm);
  await dialog.locator("[name=heading]").fill("NO");
  await dialog.locator(`[data-name=heading][data-value="${degrees}"][aria-pressed=true]`).waitFor();
  await shot(dialog, `typed-in-${lang}`);
  await dialog.locator("button[type=submit]").first().click();
  await expect.poll(async () => (await call(gm, "list")).length).toBe(1);
  const [{ id }] = await call(gm, "list");
  expect((await call(gm, "status", id)).believed.heading).toBe(degrees);
  await expect(call(gm, "setCourse", id, "NO")).rejects.toThrow("“NO” is not a heading");
});

test("long words for a speed, a pace and a tick's effect fit in a form", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", { canvas: "off" });
  await call(gm, "open");
  await journeyWindow(gm).locator("[data-action=begin]").click();
  const dialog = startDialog(gm);
  await dialog.getByLabel("Rules", { exact: true }).selectOption("dolmenwood");
  await dialog.locator(".astray-outlook span").waitFor();
  await dialog.evaluate((form) => {
    const long = "8 Punkte pro Tag, in diesem Gelände also 2 bis 3 Hexfelder, und kein einziges mehr";
    form.querySelector(".astray-outlook span").textContent = long;
    form.querySelector(".astray-pairs small").textContent = long;
    form.querySelector(".astray-short:has(> button) > label").textContent = "Bewegungsgrundrate";
  });
  expect(await dialog.evaluate(layoutFaults)).toEqual([]);
});

test("both screens are in the table's language, and in English where that has no text", async () => {
  const table = await tableFor({ lang: "fi" });
  const { gm, player } = await table.sideBySide();
  for (const frame of [gm, player]) {
    const shown = await frame.evaluate(() => [game.i18n.lang, game.i18n.localize("ASTRAY.Sketch.legend")]);
    expect(shown).toEqual(["fi", "Legend"]);
  }
});

test("a German player is asked for a W20, and can add a W4", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { lang: "de", canvas: "off", beforeLoad: withStandIn("de") });
  const to = await player.evaluate(() => game.user.id);
  const rollRequest = { id: "1", journey: "1", to, character: "Mira", die: 20, count: 1, bonus: null, isOpen: true };
  await gm.evaluate((message) => void game.socket.emit("module.astray", message), { rollRequest });
  const prompt = player.locator(".astray-roll-request", { hasText: "W20" });
  await prompt.locator("[name=extra]").fill("1w4");
  await prompt.locator("[data-action=roll]").click();
  await expect.poll(() => gm.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.formula)).toMatch(/1d20 ?\+ ?1d4/);
});
