import fs from "node:fs";
import path from "node:path";
import axe from "axe-core";
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";

const { call, click, sees } = screen;
const setupWindow = (page) => page.locator("#astray-setup");

/** The verdicts, by the name of the trial. */
async function check(gm) {
  if ((await setupWindow(gm).count()) === 0) {
    await call(gm, "list");
    await click(gm, /settings/i);
    await click(gm, "Check my set-up");
  }
  await click(setupWindow(gm), "Run the check");
  await setupWindow(gm).getByRole("status").getByText("failed.").waitFor({ timeout: 45_000 });
  const rows = await setupWindow(gm).locator("tr").allInnerTexts();
  return Object.fromEntries(rows.map((row) => row.split("\t")));
}

const reportOf = (gm) => setupWindow(gm).locator("textarea").inputValue();

test.each([
  [13, 2, "light"],
  [14, 1, "dark"],
])("on Foundry %i all passes, no trace is left, and the report holds no secret", async (foundry, grid, theme) => {
  const table = await screen.tableFor({ foundry, grid });
  const gm = await table.join("gm", { theme });
  const player = await table.join("trusted", { canvas: "off" });
  await call(gm, "start", { name: "Thorin", course: "N" });
  const { documents, dataFolder } = table.server;
  const state = async () => [
    JSON.stringify(documents),
    fs.readdirSync(path.join(dataFolder, "Data"), { recursive: true }),
    await gm.evaluate(() => JSON.stringify(localStorage)),
  ];
  const before = await state();

  expect(Object.values(await check(gm))).toEqual(Array(11).fill("Passed"));
  expect(await state()).toEqual(before);
  const fetched = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.join()).toContain("templates/numbering.hbs");
  expect(await gm.locator(".astray.application").count()).toBe(1);
  expect(await reportOf(gm)).toMatch(new RegExp(`^Foundry ${foundry}.*\nModules: astray \\d`));
  expect(await reportOf(gm)).not.toMatch(/Thorin|[0-9a-f]{16}|localhost|undefined|ASTRAY|\{/);
  expect(await player.locator(".chat-message, .notification").count()).toBe(0);
  const received = table.server.traffic.filter(({ user }) => user === "trusted").map(({ body }) => body);
  expect(received.join()).not.toMatch(/Thorin|[0-9a-f]{32}\.json/);

  await gm.evaluate(axe.source);
  expect(await gm.evaluate(async () => (await window.axe.run("#astray-setup .window-content")).violations)).toEqual([]);
  await shot(gm, `setup-${theme}`);
});

test("each fault is found, and the other trials go on", async () => {
  const table = await screen.tableFor();
  const gm = await table.join("gm");
  expect(await check(gm)).toMatchObject({ Store: "Passed", Players: "Skipped", Grid: "Skipped" });
  await table.join("trusted");

  for (const leak of ["plain", "wildcard"]) {
    table.server.switches.leakListings = leak;
    expect(await check(gm)).toMatchObject({ "Key file": "Passed", Players: "Failed" });
  }

  table.server.forgetPrivateMarks();
  await gm.evaluate(() => {
    Hooks.on("preCreateSetting", () => false);
    Hooks.on("renderChatMessageHTML", (_message, element) => element.querySelector(".message-content").remove());
    Handlebars.registerHelper("checked", () => {
      throw new Error(`Broken at ${location.origin}/worlds/practice, with ${"ab".repeat(32)}`);
    });
  });
  expect(await check(gm)).toEqual({
    Store: "Failed",
    "Key file": "Failed",
    Whisper: "Failed",
    Players: "Skipped",
    Pictures: "Passed",
    Clock: "Passed",
    Rests: "Failed",
    Grid: "Skipped",
    "Site marks": "Passed",
    "Players' map": "Skipped",
    Windows: "Failed",
  });
  expect(await reportOf(gm)).toMatch(/StartDialog: [^]*QuestionDialog: [^]*Broken at … with …/);
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
});

test("a party's token that players couldn't click, and a sheet that would lie under the fog, are found", async () => {
  const gm = await (await screen.tableFor({ grid: 4 })).join("gm");
  const token = await gm.evaluate(
    async () => (await canvas.scene.update({ tokenVision: true })).tokens.contents[0].uuid,
  );
  await call(gm, "playersMap", await call(gm, "start", { course: "N", token, playersMap: true }));
  await check(gm);
  await sees(setupWindow(gm), /token has no vision/);
  await gm.evaluate(() => void canvas.stage.addChild(canvas.visibility));
  expect(await check(gm)).toMatchObject({ "Players' map": "Failed" });
  expect(await gm.evaluate(() => canvas.interface.getChildByName("astray-sheet"))).toBeNull();
});

test("a lost option, a lost picture, an unread calendar and a whisper on a player's screen are found", async () => {
  const table = await screen.tableFor({ system: "pf2e" });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await player.evaluate(() => {
    Hooks.on("createChatMessage", async (message) => document.body.append(await message.renderHTML()));
  });
  await gm.evaluate(() => {
    Hooks.on("updateSetting", (_setting, _changes, options) => void delete options.astrayTrial);
    const { create } = ChatMessage;
    ChatMessage.create = (data, options) => create.call(ChatMessage, { ...data, content: "<img>" }, options);
  });
  expect(await check(gm)).toMatchObject({ Pictures: "Note", Clock: "Note", Rests: "Note", Players: "Failed" });
});

test("a path can't be made familiar by a negative number of walks", async () => {
  const gm = await (await screen.tableFor()).join("gm");
  await expect(gm.evaluate(() => game.settings.set("astray", "familiarAfter", -2))).rejects.toThrow("from 0 to 10");
  await click(gm, /settings/i);
  await gm.getByLabel("Walks that make a path familiar").press("Home");
  await shot(gm, "settings");
  await click(gm, "Save Changes");
  await expect.poll(() => gm.evaluate(() => game.settings.get("astray", "familiarAfter"))).toBe(0);
});

test("the hint comes once, and not in a world that has a journey", async () => {
  const table = await screen.tableFor();
  const hints = async (page) => {
    await call(page, "list");
    return page.locator(".notification").count();
  };
  const gm = await table.join("gm");
  await sees(gm.locator(".notification"), /click the compass/);
  await reload(gm);
  expect(await hints(gm)).toBe(0);
  await call(gm, "start", { course: "N" });
  expect(await hints(await table.join("cogm"))).toBe(0);
});
