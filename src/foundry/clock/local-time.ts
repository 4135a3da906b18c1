import { isSameData } from "../../core/records";
import type { Calendar } from "../../core/schedule";
import type { Daylight } from "../../core/world";
import { Emitter } from "../../service/emitter";
import { connection } from "../connection";
import { dateNumber, type ClockId } from "./adapters/adapter";
import { simpleCalendarMode } from "./adapters/simple-calendar";
import { callPackage, failedClocks } from "./call-package";
import { calendarOf, dateOn, readClock, sunOn, type ClockSnapshot } from "./snapshot";

// Gives the calendar, dates and daylight of whichever package runs the clock, with the GM's offset applied.

/**
 * After these hooks, a package's clock may have started or changed. A change to a scene can change its climate zone. A
 * change to any package's setting can affect the clock too, which `watchForChanges` handles.
 */
const CLOCK_CHANGE_HOOKS = [
  "calendaria.ready",
  "calendaria.calendarSwitched",
  "calendaria.remoteCalendarSwitch",
  "simple-calendar-ready",
  "seasons-stars:ready",
  "seasons-stars:calendarChanged",
  "updateScene",
] as const;
const MAX_CACHED_DAYS = 400;

interface ClockCache {
  snapshot: ClockSnapshot;
  offset: number;
  calendar: Calendar;
  readAt: number;
  coreCalendar: object;
  dates: Map<number, string>;
  suns: Map<number, Daylight>;
}

const changed = new Emitter();
let cache: ClockCache | undefined;

function watchForChanges(): void {
  for (const hook of CLOCK_CHANGE_HOOKS) Hooks.on(hook, () => void refresh());
  const onSetting = ({ key }: Setting): void => {
    if (key === "astray.clockOffset" || !/^(astray\.|core\.time$)/.test(key)) refresh();
  };
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
}

function refresh(): ClockCache {
  const last = cache;
  if (!last) watchForChanges();
  const snapshot = readClock(last?.snapshot);
  const stored = game.settings.get("astray", "clockOffset");
  const offset = Number.isFinite(stored) ? stored : 0;
  const calendar = calendarOf(snapshot, offset);
  const isSame = last?.snapshot.adapter === snapshot.adapter && isSameData(last.calendar, calendar);
  // Tell the listeners later, since one of them may be what called this.
  if (last && !isSame) queueMicrotask(() => changed.emit());
  cache = {
    snapshot,
    offset,
    calendar: isSame ? last.calendar : calendar,
    readAt: game.time.worldTime,
    coreCalendar: game.time.calendar,
    dates: new Map(),
    suns: new Map(),
  };
  return cache;
}

/**
 * Returns the cache, so that other packages are not called on every tick. They are read again after a hook, and once
 * per hour of world time in case a change fired no hook.
 */
function current(): ClockCache {
  if (cache?.coreCalendar !== game.time.calendar) return refresh();
  return Math.abs(game.time.worldTime - cache.readAt) < cache.calendar.hourSeconds ? cache : refresh();
}

/**
 * Returns the cached value for the day that contains `time`. If there is none, calls `compute` with the world time of
 * that day's noon, as the package counts it, without the GM's offset.
 */
function cachedForDay<Value>(
  days: Map<number, Value>,
  time: number,
  compute: (noon: number, day: number) => Value,
): Value {
  const { calendar, snapshot } = current();
  const day = Math.floor((time - calendar.midnight) / calendar.daySeconds);
  const value = days.get(day) ?? compute(snapshot.midnight + Math.floor((day + 0.5) * calendar.daySeconds), day);
  if (days.size >= MAX_CACHED_DAYS) days.clear();
  days.set(day, value);
  return value;
}

export function calendar(): Calendar {
  return current().calendar;
}

export function date(time: number): string {
  const { dates, snapshot } = current();
  const numberedDay = (day: number): string => game.i18n.format("ASTRAY.Time.day", { day: dateNumber(day + 1) });
  return cachedForDay(dates, time, (noon, day) => dateOn(snapshot, noon) ?? numberedDay(day));
}

export function daylight(time: number): Daylight {
  const { suns, snapshot, calendar } = current();
  return cachedForDay(suns, time, (noon, day) => {
    const { sunrise, sunset } = sunOn(snapshot, noon);
    const start = calendar.midnight + day * calendar.daySeconds;
    return { sunrise: start + sunrise, sunset: start + sunset };
  });
}

export function onChange(listener: () => void): void {
  current();
  changed.on(listener);
}

export async function setOffset(seconds: number): Promise<void> {
  await connection.guard(() => game.settings.set("astray", "clockOffset", seconds));
}

export interface ClockFacts {
  id: ClockId;
  offsetSeconds: number;
  now: number;
  daylight: Daylight;
  simpleCalendarMode: string | undefined;
  /** The packages that have thrown an error or returned nonsense in this tab. */
  failed: ClockId[];
}

/** Reads the packages again, and returns what Astray understands of the clock, to show to the GM. */
export function clockFacts(): ClockFacts {
  const { snapshot, offset } = refresh();
  const now = game.time.worldTime;
  return {
    id: snapshot.adapter.id,
    offsetSeconds: offset,
    now,
    daylight: daylight(now),
    simpleCalendarMode: callPackage("simpleCalendar", simpleCalendarMode),
    failed: failedClocks(),
  };
}
