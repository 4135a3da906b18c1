import { KILOMETRES_PER_MILE, roundOff } from "../../core/geometry";
import type { JourneyCells } from "../../core/map/journey-cells";
import type { Calendar } from "../../core/schedule";

/** The language, unit of distance and calendar with which this GM's client writes text. */
export interface Formatter {
  /** Returns the text for a language key under `ASTRAY`. It is plain text, so the caller must escape it for HTML. */
  t(key: string, data?: Record<string, string>): string;
  lang: string;
  /** The language of the texts, if that is not `lang`. Foundry shows the English ones where there is no translation. */
  textLang?: string;
  unit: "miles" | "km";
  calendar: Calendar;
  /** The calendar that a time of day is read by, where that can differ from `calendar`. See `withPastTimes`. */
  calendarAt?: (time: number) => Calendar;
  date(time: number): string;
  /** Joins items into a list, such as "Rain, Fog, Navigator". */
  list(items: string[]): string;
  /** The cells of the map that the journey in question is on. See `withCells`. */
  cells?: JourneyCells | null;
  /** Whether that journey moves by them. Its distances and directions are then written in the grid's terms. */
  byCells?: boolean;
}

const formats = new Map<string, Intl.NumberFormat>();

/** Caches each `Intl.NumberFormat`, because creating one takes far longer than using it. */
function format(formatter: Formatter, value: number, options: Intl.NumberFormatOptions): string {
  const key = formatter.lang + JSON.stringify(options);
  const numberFormat =
    formats.get(key) ?? new Intl.NumberFormat(formatter.lang, { signDisplay: "negative", ...options });
  formats.set(key, numberFormat);
  return numberFormat.format(value).replace("-", "−");
}

export function number(formatter: Formatter, value: number, decimals = 1): string {
  return format(formatter, value, { maximumFractionDigits: decimals });
}

export function decimalMark(formatter: Formatter): "," | "." {
  return number(formatter, 0.5).includes(",") ? "," : ".";
}

/** Writes a number as the GM would type it in a field: in plain digits, with the language's decimal mark. */
export function typedNumber(formatter: Formatter, value: number, decimals?: number): string {
  const rounded = decimals === undefined ? value : Number(value.toFixed(decimals));
  return String(rounded).replace(".", decimalMark(formatter));
}

/** Writes dice such as "2d6" or "+1d4" with the language's letter, which in German gives "2W6". */
export function diceText(formatter: Formatter, formula: string): string {
  return formula.replaceAll("d", formatter.t("DieLetter"));
}

export function signed(formatter: Formatter, value: number): string {
  return format(formatter, value, { signDisplay: "exceptZero" });
}

/** Writes a chance from 0 to 1 as a percentage. A chance just below 1 is shown as 99.9%, never as 100%. */
export function percent(formatter: Formatter, chance: number): string {
  return format(formatter, chance < 1 ? Math.min(chance, 0.999) : 1, { style: "percent", maximumFractionDigits: 1 });
}

export function unitsPerMile(formatter: Formatter): number {
  return formatter.unit === "km" ? KILOMETRES_PER_MILE : 1;
}

const pluralRules = new Map<string, Intl.PluralRules>();

/**
 * Writes a text that holds a count. The keys under `key` are the language's plural forms, such as "one" and "other".
 * `value` fills the placeholder `{amount}`, and `data` fills any others.
 */
export function counted(formatter: Formatter, key: string, value: number, data: Record<string, string> = {}): string {
  const lang = formatter.textLang ?? formatter.lang;
  const rules = pluralRules.get(lang) ?? new Intl.PluralRules(lang, { maximumFractionDigits: 1 });
  pluralRules.set(lang, rules);
  const values = { ...data, amount: number(formatter, value) };
  const form = `${key}.${rules.select(value)}`;
  const text = formatter.t(form, values);
  // Foundry returns the key of a text that is missing, and a translation need not have every form.
  return text.endsWith(form) ? formatter.t(`${key}.other`, values) : text;
}

export function distance(formatter: Formatter, miles: number): string {
  return counted(formatter, `Distance.${formatter.unit}`, miles * unitsPerMile(formatter));
}

export function dayStart({ midnight, daySeconds }: Calendar, time: number): number {
  return midnight + Math.floor((time - midnight) / daySeconds) * daySeconds;
}

function hoursAndMinutes({ hourSeconds, minuteSeconds }: Calendar, seconds: number): number[] {
  return [seconds / hourSeconds, (seconds % hourSeconds) / minuteSeconds].map(Math.floor);
}

/** Writes a length of time to the minute: "2.5 h" if it is whole quarters of an hour, and otherwise "2 h 40 min". */
export function duration(formatter: Formatter, seconds: number): string {
  const { hourSeconds, minuteSeconds } = formatter.calendar;
  const rounded = Math.ceil(roundOff(seconds, 2) / minuteSeconds) * minuteSeconds;
  if (rounded % (hourSeconds / 4) === 0)
    return formatter.t("Time.hours", { hours: number(formatter, rounded / hourSeconds, 2) });
  const [hours = 0, minutes = 0] = hoursAndMinutes(formatter.calendar, rounded);
  const data = { hours: number(formatter, hours), minutes: number(formatter, minutes) };
  return formatter.t(hours > 0 ? "Time.hoursAndMinutes" : "Time.minutes", data);
}

/** Writes seconds after midnight as the GM would type them in a field, such as "08:00". */
export function typedTime(calendar: Calendar, seconds: number): string {
  return hoursAndMinutes(calendar, seconds)
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

/**
 * Writes a time such as "08:00" in the language's own digits. It counts from the midnight before `onDayOf`, so that the
 * end of a day can be shown as 24:00.
 */
export function timeOfDay(formatter: Formatter, time: number, onDayOf = time): string {
  const calendar = formatter.calendarAt?.(time) ?? formatter.calendar;
  const parts = hoursAndMinutes(calendar, time - dayStart(calendar, onDayOf));
  return parts.map((part) => format(formatter, part, { minimumIntegerDigits: 2, useGrouping: false })).join(":");
}

export function dateAndTime(formatter: Formatter, time: number): string {
  return formatter.t("Time.moment", { date: formatter.date(time), time: timeOfDay(formatter, time) });
}

/** Writes only the time of day if `time` is on the same date as `now`, and otherwise the date too. */
export function timeRelativeTo(formatter: Formatter, time: number, now: number): string {
  const sameDay = dayStart(formatter.calendar, time) === dayStart(formatter.calendar, now);
  return sameDay ? timeOfDay(formatter, time) : dateAndTime(formatter, time);
}
