import fs from "node:fs";
import { onTestFinished, vi } from "vitest";
import { getProperty } from "../../table/shared/objects.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

const texts = JSON.parse(fs.readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8"));
const localize = (key) => getProperty(texts, key) ?? key;

/** A GM's tab in memory, with the practice table's hooks and calendar, and the clock's files freshly loaded. */
export async function openTab() {
  vi.resetModules();
  const { Hooks } = await import("../../table/client/helpers/hooks.js");
  const { Calendar } = await import("../../table/client/helpers/calendar.js");
  const settings = new Map();
  const warnings = [];
  const time = {
    worldTime: 0,
    calendar: new Calendar({ hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 }),
    async advance(seconds, options = {}) {
      await Promise.resolve();
      Hooks.call("preUpdateSetting", { key: "core.time" }, { value: String(time.worldTime + seconds) }, options);
      await new Promise(setImmediate);
      Hooks.callAll("updateWorldTime", (time.worldTime += seconds), seconds, options);
      await new Promise(setImmediate);
    },
  };
  const game = {
    time,
    user: { isGM: true },
    system: { id: "plain" },
    modules: new Map(),
    scenes: { active: null },
    i18n: { localize, format: (key, data) => localize(key).replace(/{(\w+)}/g, (_, name) => data[name]) },
    settings: {
      register: (scope, key, config) => settings.set(`${scope}.${key}`, config.default),
      get: (scope, key) => settings.get(`${scope}.${key}`),
      async set(scope, key, value) {
        settings.set(`${scope}.${key}`, value);
        Hooks.callAll("updateSetting", { key: `${scope}.${key}` });
      },
    },
  };
  const globals = {
    game,
    Hooks,
    CONFIG: {},
    foundry: { utils: { getProperty, escapeHTML: String } },
    ui: { notifications: { warn: (text) => warnings.push(text) } },
    CALENDARIA: undefined,
    SimpleCalendar: undefined,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  (await import("../../../src/foundry/clock/advances.ts")).watchAdvances();
  (await import("../../../src/foundry/clock/tag-pauses.ts")).tagPauses();
  const { calendariaLoaded, watchCalendaria } = await import("../../../src/foundry/clock/calendaria-loading.ts");
  watchCalendaria();
  const { worldClock } = await import("../../../src/foundry/clock/world-clock.ts");
  return { clock: worldClock, calendariaLoaded, warnings };
}
