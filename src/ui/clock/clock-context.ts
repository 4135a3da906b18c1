import { hoursInDay } from "../../core/schedule";
import type { ClockFacts } from "../../foundry/clock/local-time";
import { counted, dateAndTime, timeOfDay, type Formatter } from "../text/formatter";
import { typedOffset } from "./offset";

export interface ClockContext {
  rows: { label: string; value: string }[];
  warnings: string[];
}

/** The modes of Simple Calendar in which its time can differ from Foundry's world time. */
const UNSYNCED_MODES = ["none", "third-party", "self"];

export function clockContext(
  formatter: Formatter,
  { id, now, offsetSeconds, daylight, simpleCalendarMode, failed }: ClockFacts,
): ClockContext {
  const { calendar, t } = formatter;
  const sunTime = (time: number): string =>
    daylight.sunrise === daylight.sunset ? t("Clock.noSun") : timeOfDay(formatter, time, now);
  const values = {
    inUse: t(`Clock.name.${id}`),
    now: dateAndTime(formatter, now),
    ...(offsetSeconds ? { offsetInUse: typedOffset(calendar, offsetSeconds) } : {}),
    sunrise: sunTime(daylight.sunrise),
    sunset: sunTime(daylight.sunset),
    day: t("Clock.units", {
      hours: counted(formatter, "Clock.hours", hoursInDay(calendar)),
      minutes: counted(formatter, "Clock.minutes", calendar.hourSeconds / calendar.minuteSeconds),
    }),
  };
  return {
    rows: Object.entries(values).map(([key, value]) => ({ label: t(`Clock.${key}`), value })),
    warnings: [
      ...UNSYNCED_MODES.filter((mode) => mode === simpleCalendarMode).map((mode) => t(`Clock.mode.${mode}`)),
      ...failed.map((clock) => t("Clock.failed", { clock: t(`Clock.name.${clock}`) })),
    ],
  };
}
