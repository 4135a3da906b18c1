import type { Calendar } from "../../core/schedule";
import type { Daylight, Pause, WeatherReport } from "../../core/sky";
import type { Clock } from "../../service/ports";

export interface WorldClock extends Clock {
  /** The date of a world time, as the GM's calendar writes it. */
  date(time: number): string;
  /** For the local day that holds `time`. */
  daylight(time: number): Daylight;
  /** While the clock's hook runs, this is the weather from before the advance. */
  weather(scene: Scene | null): WeatherReport;
  /** What this tab lately saw pass in combat or in a rest, oldest first. */
  pauses(): readonly Pause[];
  /** Calls back when the clock in use or the GM's offset changes. */
  onChange(listener: () => void): void;
}

function calendar(): Calendar {
  const { secondsPerMinute, minutesPerHour, hoursPerDay, daysPerYear } = game.time.calendar.days;
  const hourSeconds = secondsPerMinute * minutesPerHour;
  const daySeconds = hourSeconds * hoursPerDay;
  return {
    minuteSeconds: secondsPerMinute,
    hourSeconds,
    daySeconds,
    yearSeconds: daySeconds * daysPerYear,
    midnight: 0,
  };
}

export const worldClock: WorldClock = {
  now: () => game.time.worldTime,
  calendar,
  async advance(seconds) {
    await game.time.advance(seconds);
  },
  date(time) {
    const { midnight, daySeconds } = calendar();
    return game.i18n.format("ASTRAY.Time.day", { day: String(Math.floor((time - midnight) / daySeconds) + 1) });
  },
  daylight(time) {
    const { midnight, daySeconds } = calendar();
    const start = midnight + Math.floor((time - midnight) / daySeconds) * daySeconds;
    return { sunrise: start + daySeconds / 4, sunset: start + (daySeconds * 3) / 4 };
  },
  weather: () => ({}),
  pauses: () => [],
  onChange: () => {},
};
