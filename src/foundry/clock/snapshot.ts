import type { Calendar } from "../../core/schedule";
import { EARTH, secondsOf, type Adapter, type Sun, type Units } from "./adapters/adapter";
import { calendaria } from "./adapters/calendaria";
import { core } from "./adapters/core";
import { dnd5e } from "./adapters/dnd5e";
import { pf2e } from "./adapters/pf2e";
import { seasonsStars } from "./adapters/seasons-stars";
import { simpleCalendar } from "./adapters/simple-calendar";
import { callPackage, rejectAnswer } from "./call-package";

/**
 * In order of preference: modules, then game systems, then Foundry itself. Simple Calendar is the last of the modules,
 * since others imitate its API.
 */
const ADAPTERS = [calendaria, seasonsStars, simpleCalendar, pf2e, dnd5e, core];

/** The clock in use, and the facts about it that stay the same from tick to tick. */
export interface ClockSnapshot {
  adapter: Adapter;
  units: Units;
  /** The world time of the last midnight at or before world time 0, by the package's clock, without the GM's offset. */
  midnight: number;
}

function takeSnapshot(adapter: Adapter): ClockSnapshot | null {
  if (!adapter.isRunning()) return null;
  const units = adapter.units();
  if (!Object.values(units).every((size) => Number.isFinite(size) && size >= 1)) rejectAnswer(units);
  const midnight = adapter.midnight(units);
  if (!Number.isFinite(midnight)) rejectAnswer(midnight);
  const day = secondsOf({ hour: units.hoursPerDay }, units);
  // Adding 0 turns -0 into 0.
  return { adapter, units, midnight: Math.round(midnight - Math.ceil(midnight / day) * day) + 0 };
}

/**
 * Reads the first clock that is running. If the one in use fails, its last snapshot is kept, since moving midnight
 * would move the marching hours.
 */
export function readClock(last: ClockSnapshot | undefined): ClockSnapshot {
  for (const adapter of ADAPTERS) {
    const snapshot = callPackage(adapter.id, () => takeSnapshot(adapter));
    if (snapshot) return snapshot;
    if (snapshot === undefined && last?.adapter === adapter) return last;
  }
  return { adapter: core, units: EARTH, midnight: 0 };
}

export function calendarOf({ units, midnight }: ClockSnapshot, offsetSeconds: number): Calendar {
  const daySeconds = secondsOf({ hour: units.hoursPerDay }, units);
  return {
    minuteSeconds: units.secondsPerMinute,
    hourSeconds: secondsOf({ hour: 1 }, units),
    daySeconds,
    yearSeconds: daySeconds * units.daysPerYear,
    midnight: midnight - offsetSeconds,
    offset: offsetSeconds,
  };
}

/** Returns the date as the package writes it: null if it has no calendar, or undefined if it fails. */
export function dateOn({ adapter }: ClockSnapshot, time: number): string | null | undefined {
  return callPackage(adapter.id, () => {
    const date = adapter.date(time);
    return date === null || (date.trim() && !/\b(NaN|undefined)\b/.test(date)) ? date : rejectAnswer(date);
  });
}

/** Returns the package's sunrise and sunset, or else a quarter and three quarters of the way through the day. */
export function sunOn({ adapter, units }: ClockSnapshot, time: number): Sun {
  const day = secondsOf({ hour: units.hoursPerDay }, units);
  const sun = callPackage(adapter.id, () => {
    const answer = adapter.sun(time, units);
    if (!answer) return null;
    const { sunrise, sunset } = answer;
    const isValid = [sunrise, sunset].every(Number.isFinite) && sunrise >= 0 && sunrise <= sunset && sunset <= day;
    return isValid ? answer : rejectAnswer(answer);
  });
  return { sunrise: Math.round(sun?.sunrise ?? day / 4), sunset: Math.round(sun?.sunset ?? (day * 3) / 4) };
}
