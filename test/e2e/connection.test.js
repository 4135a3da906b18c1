import { expect, test } from "vitest";
import { house } from "../core/rules/own-set.js";
import { advance, call, click, counts, journeyWindow, openWindow, question, sees, tableFor } from "./gm.js";
import { reload, shot } from "./harness.js";
import { start, tokenQuestion } from "./map-steps.js";

const OFF = { canvas: "off" };
const JOURNEY = { rules: "adnd2e", course: "W", seed: "seed", conditions: { terrain: "rough" } };

const isConnected = (page) => expect.poll(() => page.evaluate(() => game.socket.connected));
const notices = (page) => page.locator(".notification");

/** The co-GM joins last, and so is the writer. */
async function twoGms() {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await advance(gm, 8);
  const id = await call(gm, "start", JOURNEY);
  const cogm = await table.join("cogm", OFF);
  await call(cogm, "setCourse", id, "S");
  const writesOfCogm = () => table.server.writes.filter(({ user }) => user === "cogm").length;
  return { table, gm, cogm, id, writesOfCogm };
}

test("a tab that missed updates writes nothing until it is reloaded, and its GM is told so", async () => {
  const { table, gm, cogm, id, writesOfCogm } = await twoGms();
  await openWindow(cogm);
  const before = writesOfCogm();
  const { restore } = table.server.dropConnection("cogm");
  await sees(notices(cogm), /Astray has stopped in this tab.*Reload/);
  await expect(call(cogm, "camp", id)).rejects.toThrow(/nothing was changed/);
  await call(gm, "setCourse", id, "N");
  await advance(gm, 2);
  restore();
  await isConnected(cogm).toBe(true);

  await expect(call(cogm, "camp", id)).rejects.toThrow(/nothing was changed/);
  await click(journeyWindow(cogm), "Travel until 18:00");
  await sees(cogm.locator("body"), /nothing was changed/);
  await shot(cogm, "disconnected");
  await advance(gm, 23);
  await counts(question(gm), 1);
  await sees(cogm.locator(".chat-message").last(), /A note on the journey/);
  expect([writesOfCogm(), await question(cogm).count()]).toEqual([before, 0]);

  await reload(cogm);
  expect(await call(cogm, "log", id)).toEqual(await call(gm, "log", id));
  await call(cogm, "setConditions", id, {});
});

test.each([
  ["an order", (id) => ["camp", id]],
  ["a new journey", () => ["start", JOURNEY]],
  ["a deletion", (id) => ["remove", id]],
  ["an advance of the clock", (id) => ["travel", id]],
])("%s that finds the connection dead is taken back, and other packages' sends are not", async (_, callFor) => {
  const { table, gm, cogm, id, writesOfCogm } = await twoGms();
  const before = writesOfCogm();
  const { restore } = table.server.dropConnection("cogm", { unnoticed: true });
  await call(gm, "setCourse", id, "N");
  await cogm.evaluate(() => {
    const data = ["module.other", 'About "astray":true'];
    game.socket.sendBuffer.push({ data });
    game.socket.on("disconnect", () => (window.isKept = game.socket.sendBuffer.some((held) => held.data === data)));
  });
  await expect(call(cogm, ...callFor(id))).rejects.toThrow(/connection dropped/);
  restore();
  await isConnected(cogm).toBe(true);
  // The server answers in order, so whatever was held has arrived by the time that this has.
  await cogm.evaluate(() => ChatMessage.create({ content: "Back" }).then(() => undefined));
  expect([writesOfCogm(), await cogm.evaluate(() => window.isKept)]).toEqual([before + 1, true]);
  expect(await call(gm, "list")).toMatchObject([{ believed: { heading: 0 } }]);
});

test("a player whose connection drops hears nothing from Astray", async () => {
  const table = await tableFor();
  const player = await table.join("player", OFF);
  const { restore } = table.server.dropConnection("player");
  await isConnected(player).toBe(false);
  restore();
  await isConnected(player).toBe(true);
  expect(await notices(player).count()).toBe(0);
});

test("a tab that missed another GM's new set of rules does not save its own list over it", async () => {
  const table = await tableFor();
  const [gm, cogm] = [await table.join("gm", OFF), await table.join("cogm", OFF)];
  const storeSets = (page, sets) => page.evaluate((sets) => game.settings.set("astray", "rules", { sets }), sets);
  await storeSets(gm, [house()]);
  await call(gm, "list");
  await gm.evaluate(() => void new (game.settings.menus.get("astray.rules").type)().render(true));
  await gm.locator("#astray-sets [data-command=edit]").first().click();
  const name = gm.locator(".astray-editor [name=label]");
  await name.fill("Mine");

  const { restore } = table.server.dropConnection("gm");
  await isConnected(gm).toBe(false);
  const sets = [house(), house({ id: "second", label: "Second" })];
  await storeSets(cogm, sets);
  restore();
  await isConnected(gm).toBe(true);
  await name.press("Enter");
  await sees(gm.locator(".astray-editor"), /nothing was changed/);
  expect(await name.inputValue()).toBe("Mine");
  expect(await cogm.evaluate(() => game.settings.get("astray", "rules").sets)).toEqual(sets);
});

test("a tab that has lost its connection does not number a scene or put a token back", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", OFF);
  await start(gm, { course: "N" });
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Party");
    await token.update({ x: token.x + 300 });
  });
  await tokenQuestion(gm).waitFor();
  const { restore } = table.server.dropConnection("gm");
  await isConnected(gm).toBe(false);
  restore();
  await isConnected(gm).toBe(true);
  const before = table.server.writes.length;

  const scene = await gm.evaluate(() => game.scenes.active.uuid);
  await expect
    .soft(call(gm, "setNumbering", scene, { column: 1, row: 1 }, "A1"))
    .rejects.toThrow(/nothing was changed/);
  await tokenQuestion(gm).getByRole("button", { name: "Put the token back" }).press("Enter");
  await sees(tokenQuestion(gm), /nothing was changed/);
  expect(table.server.writes.length).toBe(before);
});
