import { Refusal } from "../refusal";
import { hoursInDay, type Calendar } from "../schedule";
import { readNumber, toNumber, valueAsText } from "./values";

// Reads times of day and lengths of time. A number is always hours, so 8.5 is 08:30. Text is read as people write it,
// and in text a point can stand before either minutes or a fraction of an hour.

const SHORTEST_MARCH_HOURS = 0.25;
export const LONGEST_STAY_DAYS = 30;

function minutesInHour({ hourSeconds, minuteSeconds }: Calendar): number {
  return hourSeconds / minuteSeconds;
}

/** Returns the hours in a text such as "8:30", "8h30", "8 30", "8 h" or "8.5", or NaN for any other text. */
export function toHours(text: string, calendar: Calendar): number {
  const [, hours, minutes] = /^(\d+) ?[:h ] ?(\d{2,})$/i.exec(text) ?? [];
  if (!hours) return toNumber(text.replace(/ ?h(ours?|rs?)?$/i, ""));
  return Number(minutes) < minutesInHour(calendar) ? Number(hours) + Number(minutes) / minutesInHour(calendar) : NaN;
}

/**
 * Refuses a text such as "8.3", which could mean 8:30 or 8.3 hours. "8.5" is always taken as eight and a half hours,
 * and "8.75" can't be minutes in an hour of 60.
 */
export function refuseAmbiguousHours(field: string, text: string, calendar: Calendar): void {
  const [, hours, digits] = /^(\D?\s*\d+)[.,](\d\d?)$/.exec(text) ?? [];
  if (!digits || digits === "5") return;
  const asMinutes = Number(digits.padEnd(2, "0"));
  const asFraction = Math.round((asMinutes / 100) * minutesInHour(calendar));
  if (asMinutes === asFraction || asMinutes >= minutesInHour(calendar)) return;
  const written = (minutes: number): string => `${hours}:${String(minutes).padStart(2, "0")}`;
  throw new Refusal("ambiguousTime", { field, value: text, first: written(asMinutes), second: written(asFraction) });
}

/** Rewrites the other ways to write a clock's time, "8.30", "0830" and "08:30:00", as hours, a colon and minutes. */
function withColon(text: string, calendar: Calendar): string {
  const [, hours, separator, minutes] = /^(\d+)([.,:]?)(\d\d)(?::00)?$/.exec(text) ?? [];
  // In a very long day, "110" is a number of hours.
  const isWholeHours = !separator && !text.startsWith("0") && Number(text) < hoursInDay(calendar);
  return Number(minutes) < minutesInHour(calendar) && !isWholeHours ? `${hours}:${minutes}` : text;
}

function typedTimeOfDay(field: string, typed: string, calendar: Calendar): number {
  const [, time = "", amOrPm] = /^(.*?) ?(?:([ap])\.?(?: ?m\.?)?)?$/i.exec(typed.normalize("NFKC").trim()) ?? [];
  const text = withColon(time, calendar);
  refuseAmbiguousHours(field, text, calendar);
  const hours = toHours(text, calendar);
  if (!amOrPm) return hours;
  const noon = hoursInDay(calendar) / 2;
  return hours >= 0 && hours < noon + 1 ? (hours % noon) + (/p/i.test(amOrPm) ? noon : 0) : NaN;
}

/** Reads a time of day such as 8.5, "8:30", "8.30" or "8:30 pm", and returns it as hours after midnight. */
export function readTimeOfDay(field: string, value: unknown, calendar: Calendar): number {
  const hours = typeof value === "string" ? typedTimeOfDay(field, valueAsText(value), calendar) : toNumber(value);
  if (hours >= 0 && hours < hoursInDay(calendar)) return hours;
  throw new Refusal("notATimeOfDay", { field, value: valueAsText(value), max: hoursInDay(calendar) });
}

/** Reads a length of marching such as 7.5, "7,5" or "7:30". */
export function readHours(
  field: string,
  value: unknown,
  calendar: Calendar,
  range = { min: SHORTEST_MARCH_HOURS, max: hoursInDay(calendar) },
): number {
  if (typeof value !== "string") return readNumber(field, value, range);
  const text = valueAsText(value).normalize("NFKC").trim();
  // Here a point usually means a fraction, as in "7.25". Only digits that look like round minutes are in doubt.
  if (/[.,]([1-4]0|15|45)$/.test(text)) refuseAmbiguousHours(field, text, calendar);
  const hours = toHours(text, calendar);
  // A refusal quotes what was typed, so the text is passed on unless it is valid.
  return readNumber(field, hours >= range.min && hours <= range.max ? hours : value, range);
}

export function readStayHours(value: unknown, calendar: Calendar): number {
  return readHours("hours", value, calendar, { min: 0.1, max: LONGEST_STAY_DAYS * hoursInDay(calendar) });
}
