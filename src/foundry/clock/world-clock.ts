import type { Calendar } from "../../core/schedule";
import type { Clock } from "../../service/ports";

export interface WorldClock extends Clock {
  /** The date of a world time, as the GM's calendar writes it. */
  date(time: number): string;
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
};
