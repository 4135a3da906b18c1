import { expect, onTestFinished, test } from "vitest";
import { pf2e, simpleCalendar } from "../packages/stand-ins.js";
import { openTable, shot } from "./harness.js";

const HOUR = 3600;
const AHEAD = 9 * HOUR + 51 * 60;

/** A stand-in goes in at `ready`, before a GM's part of the module has loaded. */
async function gmAt(options, standIn, given) {
  const table = await openTable(options);
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  if (standIn) {
    await gm.addInitScript(`{
      let hooks;
      Object.defineProperty(globalThis, "Hooks", {
        get: () => hooks,
        set: (value) => (hooks = value).once("ready", () => (${standIn})(${JSON.stringify(given)})),
      });
    }`);
    await gm.reload();
    await gm.waitForSelector("body[data-table=ready]", { state: "attached" });
  }
  await gm.evaluate(() => game.modules.get("astray").api.list());
  return { table, gm };
}

/** Sets out at the eighth hour for ten, and answers with the times of the checks up to `until`. */
function checksUntil(gm, until) {
  return gm.evaluate(async (until) => {
    const { api } = game.modules.get("astray");
    const plan = { course: "W", setOutAt: 8, hoursPerDay: 10, ask: "never", seed: "clocks" };
    const id = await api.start({ name: "The Company", rules: "adnd2e", conditions: { terrain: "rough" }, ...plan });
    await game.time.set(until);
    return (await api.log(id)).filter(({ kind }) => kind === "check").map(({ time }) => time);
  }, until);
}

async function openClock(gm) {
  await gm.evaluate(() => new (game.settings.menus.get("astray.clock").type)().render({ force: true }));
  return gm.locator("#astray-clock");
}

test.each([
  ["20:60:60", 20, HOUR],
  ["28:100:60", 28, 6000],
])("in a day of %s the party sets out at its eighth hour", async (day, hours, hourSeconds) => {
  const { table, gm } = await gmAt({ day });
  expect(await checksUntil(gm, (hours + 9) * hourSeconds)).toEqual([8 * hourSeconds, (hours + 8) * hourSeconds]);
  expect(table.errors).toEqual([]);
});

test("with midnight offset by 9 h 51 min, marching starts at the 08:00 that the GM's clock shows", async () => {
  const { table, gm } = await gmAt({}, pf2e, { created: "2025-12-31T09:51:00.000Z" });
  const eight = 32 * HOUR - AHEAD;
  expect(await checksUntil(gm, eight + 60)).toEqual([0, eight]);
  const window = await openClock(gm);
  await expect.poll(() => window.innerText()).toMatch(/pf2e[^]*1 Abadius 4726, 08:01[^]*06:00[^]*18:00/);
  await expect.poll(() => gm.locator(".astray-card").last().innerText()).toContain("Abadius");
  expect(table.errors).toEqual([]);
});

test("the window warns of Simple Calendar's mode, refuses a bad offset, and applies a good one", async () => {
  const { table, gm } = await gmAt({}, simpleCalendar, { mode: "third-party", sun: [7 * HOUR, 20 * HOUR] });
  const window = await openClock(gm);
  const input = window.getByLabel("Offset");
  await input.fill("9:75");
  await input.press("Enter");
  await expect.poll(() => window.getByRole("alert").innerText()).toContain("Offset: “9:75”");
  await gm.evaluate(() => game.time.advance(60));
  await expect.poll(() => window.innerText()).toMatch(/Frostfall 1, 812, 00:01[^]*never moves the world time[^]*9:75/);
  expect(await input.inputValue()).toBe("9:75");
  await shot(window, "clock-dark");
  await input.fill("+9:51");
  await input.press("Enter");
  await expect.poll(() => window.innerText()).toContain("09:52");
  await gm.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  await shot(window, "clock-light");
  expect(await checksUntil(gm, 24 * HOUR)).toEqual([60, 32 * HOUR - AHEAD]);
  expect(table.errors).toEqual([]);
});

test("a rest's tag reaches every tab, and says nothing else", async () => {
  const { table, gm } = await gmAt({});
  const player = await table.join("player");
  await player.evaluate(() => {
    globalThis.tags = [];
    Hooks.on("updateWorldTime", (_time, _seconds, options) => globalThis.tags.push(options.astrayPause ?? false));
  });
  await gm.evaluate(async () => {
    for (const rests of [true, false, true]) {
      if (rests) Hooks.call("dnd5e.shortRest", {}, { advanceTime: true, duration: 60 });
      await game.time.advance(3600);
    }
  });
  await expect.poll(() => player.evaluate(() => globalThis.tags)).toEqual([true, false, true]);
  expect(table.errors).toEqual([]);
});
