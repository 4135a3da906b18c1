import { expect, onTestFinished, test } from "vitest";
import { openTable } from "./harness.js";

const HOUR = 3600;
const DAILY = { rules: "adnd2e", course: "W", seed: "seed", conditions: { terrain: "rough" } };

const call = (page, name, ...values) =>
  page.evaluate(([name, values]) => game.modules.get("astray").api[name](...values), [name, values]);
const advance = (page, seconds) => page.evaluate((seconds) => game.time.advance(seconds), seconds);
const dialogs = (pages) => Promise.all(pages.map((page) => page.locator(".application.astray-question").count()));
const checks = async (page, id) => (await call(page, "log", id)).filter(({ kind }) => kind === "check").length;

async function open(options) {
  const table = await openTable(options);
  onTestFinished(() => table.close());
  const join = async (...values) => {
    const page = await table.join(...values);
    await call(page, "list");
    return page;
  };
  const cards = () => table.server.writes.filter(({ type }) => type === "ChatMessage").map(({ user }) => user);
  return { table, join, cards };
}

test("two GMs and an assistant get one check, one dialog and one card, whoever leaves", async () => {
  const { table, join, cards } = await open();
  const [gm, assistant, cogm] = [await join("gm"), await join("assistant"), await join("cogm")];
  const id = await call(gm, "start", DAILY);
  await advance(gm, 33 * HOUR);
  await expect.poll(() => dialogs([gm, assistant, cogm])).toEqual([1, 0, 0]);
  expect([await checks(assistant, id), cards()]).toEqual([1, ["cogm"]]);
  await expect(call(gm, "camp", id, { at: -5 })).rejects.toThrow(/before the journey/);

  await gm.close();
  await expect.poll(() => dialogs([assistant, cogm])).toEqual([0, 1]);
  await cogm.close();
  await expect.poll(() => dialogs([assistant])).toEqual([1]);
  await assistant.locator(".astray-question button[type=submit]").click();
  await expect.poll(() => dialogs([assistant])).toEqual([0]);

  await advance(assistant, 24 * HOUR);
  await call(assistant, "setConditions", id, {});
  expect([cards(), table.errors]).toEqual([["cogm", "assistant"], []]);
});

test("two tabs of one GM give one result, and the one that is left takes over from a crash", async () => {
  const { table, join, cards } = await open({ foundry: 13, host: "lan.test" });
  const first = await join("gm");
  const second = await join("gm", { context: first.context() });
  const id = await call(first, "start", DAILY);
  await advance(first, 33 * HOUR);
  await expect.poll(() => dialogs([first, second])).toEqual([1, 0]);
  await Promise.all([call(first, "setConditions", id, {}), call(second, "setCourse", id, "N")]);
  expect(await call(first, "log", id)).toEqual(await call(second, "log", id));
  expect(cards()).toHaveLength(1);

  await second.evaluate(() => (game.socket.emit = () => {}));
  await second.close();
  await call(first, "makeFound", id);
  expect([cards().length, table.errors]).toEqual([2, []]);
});

test("a player can move the clock, but a message that they repeat does nothing", async () => {
  const { table, join, cards } = await open();
  const [gm, cogm, player] = [await join("gm"), await join("cogm"), await table.join("player")];
  await player.evaluate(() => game.socket.on("module.astray", (message) => (window.heard ??= []).push(message)));
  await call(gm, "remove", await call(gm, "start", DAILY));
  const id = await call(gm, "start", DAILY);
  table.server.setPermission("SETTINGS_MODIFY", [1, 3]);
  await expect.poll(() => player.evaluate(() => game.user.can("SETTINGS_MODIFY"))).toBe(true);
  const heard = await player.evaluate(() => window.heard);
  expect(heard.join()).not.toMatch(/adnd2e|remove|rough/);

  const said = () => table.server.traffic.filter(({ user, kind }) => user === "player" && kind === "socket").length;
  const before = said();
  await player.evaluate(async () => {
    for (const message of [...window.heard, { kind: "gone" }]) game.socket.emit("module.astray", message);
    await game.time.advance(1);
  });
  await expect.poll(() => cogm.evaluate(() => game.time.worldTime)).toBe(1);
  expect([(await call(cogm, "list")).length, said()]).toEqual([1, before]);

  await advance(player, 33 * HOUR);
  await expect.poll(() => dialogs([gm, cogm])).toEqual([0, 1]);
  expect([await checks(gm, id), cards(), table.errors]).toEqual([1, ["cogm"], []]);
});

test("a writer whose timers are slowed to a minute, as in a background tab, holds nobody up", async () => {
  const { join, cards } = await open();
  const [gm, cogm] = [await join("gm"), await join("cogm")];
  const id = await call(gm, "start", { ...DAILY, ask: "never", conditions: { navigator: true } });
  await cogm.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay = 0, ...rest) => setTimeout(run, Math.max(delay, 60_000), ...rest);
  });
  await advance(gm, 33 * HOUR);
  await call(gm, "camp", id);
  expect([await checks(gm, id), (await call(gm, "status", id)).activity, cards()]).toEqual([2, "camped", ["cogm"]]);
});
