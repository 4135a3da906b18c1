import { refuseAmbiguousHours, toHours } from "../../core/input/times";
import { isBlank, valueAsText } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import type { Calendar } from "../../core/schedule";
import { typedTime } from "../text/formatter";

/** Writes an offset as it is typed, such as "+09:51". An offset of zero is an empty string. */
export function typedOffset(calendar: Calendar, seconds: number): string {
  return seconds === 0 ? "" : (seconds < 0 ? "-" : "+") + typedTime(calendar, Math.abs(seconds));
}

/** Reads an offset such as "+9:51", "−0:30", "2h15", or "1.5" for hours. Returns seconds, in whole minutes. */
export function readClockOffset(calendar: Calendar, value: unknown): number {
  if (isBlank(value)) return 0;
  const { minuteSeconds, hourSeconds, daySeconds } = calendar;
  const text = valueAsText(value).normalize("NFKC").trim();
  refuseAmbiguousHours("offset", text, calendar);
  const [, minus, unsigned = ""] = /^(?:\+|(\p{Dash}))?\s*([\d.,].*)$/u.exec(text) ?? [];
  const exact = (minus ? -1 : 1) * toHours(unsigned, calendar) * hourSeconds;
  // Adding 0 turns -0 into 0.
  const seconds = Math.round(exact / minuteSeconds) * minuteSeconds + 0;
  if (Math.abs(seconds) < daySeconds) return seconds;
  const max = typedTime(calendar, daySeconds - minuteSeconds);
  throw new Refusal("notAnOffset", { field: "offset", value: valueAsText(value), max });
}

/** Returns an offset with some seconds added. Refuses a sum of a day or more. */
export function addToOffset(calendar: Calendar, offset: number, seconds: number): number {
  const sum = offset + seconds;
  if (Math.abs(sum) < calendar.daySeconds) return sum;
  throw new Refusal("offsetTooBig", { field: "offset", value: typedOffset(calendar, sum) });
}
