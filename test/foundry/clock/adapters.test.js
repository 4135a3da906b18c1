import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as packages from "../../packages/stand-ins.js";
import { DAY, HOUR, openTab } from "./tab.js";

const AHEAD = 9 * HOUR + 51 * 60;
const CREATED = "2025-12-31T09:51:00.000Z";
const THIRD_DAY = 2 * DAY + HOUR;

const CLOCKS = [
  ["core", {}, 0, "Day 3", [6, 18]],
  ["pf2e", { created: CREATED }, -AHEAD, "2 Abadius 4726", [6, 18]],
  [
    "pf2e",
    { created: CREATED, dateTheme: "CE", settings: { dawnTime: { hour: 5, minute: 30 }, duskTime: { hour: 19 } } },
    -AHEAD,
    "2 January 2026",
    [5.5, 19],
  ],
  ["dnd5e", { enabled: false }, 0, "Day 3", [5.8, 18.2]],
  ["dnd5e", { enabled: true }, 0, "January 3, 0", [5.8, 18.2]],
  ["calendaria", { epochOffset: AHEAD }, -AHEAD, "3 Hammer, 1492", [6, 18]],
  ["calendaria", { epochOffset: DAY }, 0, "4 Hammer, 1492", [5.5, 18.5]],
  ["simpleCalendar", { ahead: AHEAD, sun: [7 * HOUR, 20 * HOUR] }, -AHEAD, "Frostfall 3, 812", [7, 20]],
  ["simpleCalendar", {}, 0, "Frostfall 3, 812", [6, 18]],
  ["simpleCalendar", { mode: "none", ahead: AHEAD }, 0, "Day 3", [6, 18]],
  ["seasonsStars", {}, 0, "Thaw 3", [6.95, 17.05]],
  ["seasonsStars", { created: AHEAD }, -AHEAD, "Thaw 3", [6.95, 17.05]],
];

test.each(CLOCKS)(
  "%s %j gives midnight, and the date and sun of another day",
  async (name, given, midnight, date, sun) => {
    const { clock, warnings } = await openTab();
    packages[name]?.(given);
    const [sunrise, sunset] = sun.map((hours) => midnight + 2 * DAY + Math.round(hours * HOUR));
    expect(clock.calendar().midnight).toBe(midnight);
    for (const time of [midnight + 2 * DAY, midnight + 3 * DAY - 1]) {
      expect([clock.date(time), clock.daylight(time)]).toEqual([date, { sunrise, sunset }]);
    }
    expect(warnings).toEqual([]);
  },
);

test("the core calendar writes dates once it has its own months or a year", async () => {
  const { clock } = await openTab();
  expect(clock.date(1925 * 365 * DAY)).toBe("1 January 1925");
  game.time.calendar.months.values[0].name = "Deepwinter";
  expect(clock.date(THIRD_DAY)).toBe("3 Deepwinter 0");
});

test("midnight holds still through parts of seconds, hours and rewinds", async () => {
  const { clock } = await openTab();
  packages.pf2e({ created: "2025-12-31T09:51:00.700Z" });
  const calendar = clock.calendar();
  expect(calendar.midnight).toBe(-AHEAD);
  for (const seconds of [1, HOUR + 0.5, 40 * DAY, -90 * DAY + 0.25]) {
    await game.time.advance(seconds);
    expect(clock.calendar()).toBe(calendar);
  }
});

test("Simple Calendar's odd units are used, and a tick asks it nothing", async () => {
  const { clock } = await openTab();
  packages.simpleCalendar({ units: [20, 100, 50] });
  game.time.worldTime = 80 * 50;
  const calendar = { minuteSeconds: 50, hourSeconds: 5000, daySeconds: 100_000, yearSeconds: 30_000_000, midnight: 0 };
  expect(clock.calendar()).toEqual({ ...calendar, offset: 0 });
  const asked = vi.spyOn(globalThis.SimpleCalendar.api, "timestampToDate");
  await game.time.advance(1);
  clock.calendar();
  expect(asked).not.toHaveBeenCalled();
});

test("a module that starts late, and the offset, are announced; other settings are not", async () => {
  const { clock } = await openTab();
  const heard = vi.fn();
  clock.onChange(heard);
  await game.settings.set("other", "thing", 1);
  expect(heard).toHaveBeenCalledTimes(0);
  packages.calendaria();
  Hooks.callAll("calendaria.ready");
  await game.settings.set("astray", "clockOffset", 14 * HOUR);
  expect(heard).toHaveBeenCalledTimes(2);
  expect([clock.date(10 * HOUR - 1), clock.date(10 * HOUR)]).toEqual(["1 Hammer, 1492", "2 Hammer, 1492"]);
  expect(clock.daylight(0).sunrise).toBe(-7 * HOUR);
});

describe("start-up", () => {
  async function waitForCalendaria(hooksSoFar = []) {
    const { calendariaLoaded } = await openTab();
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    game.modules.set("calendaria", { active: true });
    for (const hook of hooksSoFar) Hooks.callAll(hook);
    let isOver = false;
    void calendariaLoaded().then(() => (isOver = true));
    return (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000).then(() => isOver);
  }

  test("waits for Calendaria's calendar however long it takes, and then for its weather", async () => {
    const isOverAfter = await waitForCalendaria();
    expect(await isOverAfter(600)).toBe(false);
    Hooks.callAll("calendaria.calendarSwitched");
    expect(await isOverAfter(1)).toBe(false);
    Hooks.callAll("calendaria.ready");
    expect(await isOverAfter(0)).toBe(true);
  });

  test("goes on without weather that never loads", async () => {
    const isOverAfter = await waitForCalendaria();
    Hooks.callAll("calendaria.calendarSwitched");
    expect(await isOverAfter(10)).toBe(true);
  });

  test("does not wait for a Calendaria that was ready first", async () => {
    const isOverAfter = await waitForCalendaria(["calendaria.ready"]);
    expect(await isOverAfter(0)).toBe(true);
  });
});

describe("a broken package", () => {
  const broken = () => {
    throw new Error("broken");
  };

  test.each([
    ["getTimeConfiguration", broken],
    ["getTimeConfiguration", () => ({ hoursInDay: 0, minutesInHour: 60, secondsInMinute: 60 })],
    ["timestampToDate", () => null],
    ["timestampToDate", () => ({})],
    ["timestampToDate", () => ({ hour: 0, minute: 0, second: 0, sunrise: 9, sunset: 1, midday: 0, display: {} })],
  ])("is replaced by the core calendar, with one warning: %s %s", async (call, answer) => {
    const { clock, warnings } = await openTab();
    packages.simpleCalendar();
    globalThis.SimpleCalendar.api[call] = answer;
    await game.time.advance(THIRD_DAY);
    expect(clock.calendar()).toMatchObject({ daySeconds: DAY, midnight: 0 });
    expect([clock.date(0), clock.daylight(0)]).toEqual(["Day 1", { sunrise: 6 * HOUR, sunset: 18 * HOUR }]);
    expect(warnings).toEqual([expect.stringContaining("Simple Calendar")]);
  });

  test("keeps the midnight that it last gave", async () => {
    const { clock } = await openTab();
    packages.simpleCalendar({ ahead: AHEAD });
    clock.calendar();
    globalThis.SimpleCalendar.api.timestampToDate = broken;
    await game.time.advance(DAY);
    expect(clock.calendar().midnight).toBe(-AHEAD);
  });

  test("leaves the scene's weather", async () => {
    const { clock, warnings } = await openTab();
    packages.calendaria();
    globalThis.CALENDARIA.api.getCurrentWeather = broken;
    await game.time.advance(1);
    expect(clock.weather({ weather: "fog", environment: {} })).toEqual({ fog: "scene" });
    expect(warnings).toHaveLength(1);
  });
});
