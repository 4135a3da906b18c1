import { expect, test } from "vitest";
import { calendaria, pf2e } from "../../packages/stand-ins.js";
import { HOUR, openTab } from "./tab.js";

const scene = (weather, darknessLevel = 0, flags = {}) => ({ weather, environment: { darknessLevel }, flags });

/** What is read as the clock moves: in the hook, and one `then` later. */
async function during(seconds, read) {
  const seen = [];
  const id = Hooks.on("updateWorldTime", () => {
    seen.push(read());
    void Promise.resolve().then(() => seen.push(read()));
  });
  await game.time.advance(seconds);
  Hooks.off("updateWorldTime", id);
  expect(seen[1]).toEqual(seen[0]);
  return seen[0];
}

test("each value names its source", async () => {
  const { clock } = await openTab();
  expect([null, scene("leaves"), scene("constructor")].map(clock.weather)).toEqual([{}, {}, {}]);
  calendaria({ weather: { temperate: { id: "fog", precipitation: { type: "drizzle" } } } });
  expect(clock.weather(null)).toEqual({ fog: "calendaria" });
  expect(clock.weather(scene("rainStorm"))).toEqual({ rain: "scene", overcast: "scene", fog: "calendaria" });
});

test("a jump has the weather of the scene's zone from before it", async () => {
  const { clock } = await openTab();
  const polar = scene("", 0, { calendaria: { climateZoneOverride: "polar" } });
  calendaria({
    weather: { temperate: { id: "mist" }, polar: { id: "custom", precipitation: { type: "snow" } } },
    tomorrow: { polar: { id: "overcast" } },
  });
  const read = () => [clock.weather(null), clock.weather(polar)];
  expect(await during(24 * HOUR, read)).toEqual([{ fog: "calendaria" }, { rain: "calendaria" }]);
  expect(read()).toEqual([{}, { overcast: "calendaria" }]);
});

test("a scene's darkness counts only if the sun was up before the jump", async () => {
  const { clock } = await openTab();
  const read = () => clock.weather(scene("", 1));
  expect(read()).toEqual({});
  expect(await during(12 * HOUR, read)).toEqual({});
  expect([read(), clock.weather(scene("", 0.5))]).toEqual([{ darkness: "scene" }, {}]);
  expect(await during(12 * HOUR, read)).toEqual({ darkness: "scene" });
});

test("darkness that pf2e sets from the sun is left to the sun", async () => {
  const { clock } = await openTab();
  game.system.id = "pf2e";
  pf2e({ created: "2025-12-31T09:51:00Z", settings: { syncDarkness: true } });
  expect(clock.weather(scene("", 1))).toEqual({});
  expect(clock.weather(scene("", 1, { pf2e: { syncDarkness: "disabled" } }))).toEqual({ darkness: "scene" });
});
