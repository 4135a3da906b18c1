import { expect, test, vi } from "vitest";
import { calendaria } from "../../packages/stand-ins.js";
import { HOUR, openTab } from "./tab.js";

function endTurn(delta, hook = "combatRound") {
  const options = { direction: Math.sign(delta), worldTime: { delta } };
  Hooks.callAll(hook, {}, {}, options);
  const { delta: seconds, ...passedOn } = options.worldTime;
  return game.time.advance(seconds, passedOn);
}

const later = (ms) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + ms);

test("rounds are joined, marching parts them, and a rewind takes them back", async () => {
  const { clock } = await openTab();
  await endTurn(6);
  await endTurn(6, "combatTurn");
  await endTurn(0);
  await game.time.advance(88);
  await endTurn(6);
  expect(clock.pauses()).toEqual([
    { from: 0, until: 12 },
    { from: 100, until: 106 },
  ]);
  await game.time.advance(-97);
  await game.time.advance(HOUR);
  expect(clock.pauses()).toEqual([{ from: 0, until: 9 }]);
});

test("a hook sees the pause at once, and a repeated hook adds nothing", async () => {
  const { clock } = await openTab();
  const seen = [];
  Hooks.once("updateWorldTime", (...args) => {
    seen.push(clock.pauses());
    Hooks.callAll("updateWorldTime", ...args);
    seen.push(clock.pauses());
  });
  await endTurn(6);
  expect(seen).toEqual([[{ from: 0, until: 6 }], [{ from: 0, until: 6 }]]);
});

test.each([
  ["ends", () => Hooks.callAll("deleteCombat", { id: "a" })],
  ["is forgotten", () => later(11 * 60_000)],
])("a running clock's ticks are combat until the fight %s", async (_, finish) => {
  const { clock } = await openTab();
  Hooks.callAll("updateCombat", { id: "a", started: true });
  Hooks.callAll("updateCombat", { id: "b", started: false });
  await game.time.advance(60);
  await game.time.advance(HOUR);
  finish();
  await game.time.advance(60);
  expect(clock.pauses()).toEqual([{ from: 0, until: 60 }]);
});

test("a group's rest marks its own advance, and no tick before it or advance after it", async () => {
  const { clock } = await openTab();
  Hooks.callAll("dnd5e.shortRest", {}, { advanceTime: true, duration: 60 });
  Hooks.callAll("dnd5e.shortRest", {}, { advanceTime: false, duration: 60 });
  for (const seconds of [1, HOUR, HOUR]) await game.time.advance(seconds);
  expect(clock.pauses()).toEqual([{ from: 1, until: HOUR + 1 }]);
});

test("a rest that moves no clock marks nothing", async () => {
  const { clock } = await openTab();
  Hooks.callAll("dnd5e.longRest", {}, { advanceTime: false, duration: 480 });
  await game.time.advance(8 * HOUR);
  calendaria();
  Hooks.callAll("dnd5e.longRest", {}, { advanceTime: false, duration: 480 });
  await clock.advance(8 * HOUR);
  Hooks.callAll("dnd5e.longRest", {}, { advanceTime: false, duration: 480 });
  later(6_000);
  await game.time.advance(8 * HOUR);
  expect(clock.pauses()).toEqual([]);
});

test.each(["dnd5e.longRest", "pf2e.restForTheNight", "pf1ActorRest"])(
  "Calendaria's advance for %s is a rest",
  async (hook) => {
    const { clock } = await openTab();
    calendaria();
    const config = { advanceTime: true, duration: 480 };
    Hooks.callAll(hook, {}, config);
    config.advanceTime = false;
    await game.time.advance(32 * HOUR);
    expect(clock.pauses()).toEqual([{ from: 0, until: 32 * HOUR }]);
  },
);
