import type { Entry, Ledger } from "../../core/ledger/ledger";
import { valueAt } from "../../core/ledger/terms";
import type { Calendar } from "../../core/schedule";
import type { Formatter } from "./formatter";

type PastFormatter = Formatter & Required<Pick<Formatter, "calendarAt">>;

/**
 * Returns a formatter that writes the times of some entries as the clock showed them then. A later change of the date
 * or of the offset does not alter them.
 */
export function withPastTimes(formatter: Formatter, { terms }: Ledger, entries: readonly Entry[]): PastFormatter {
  function calendarAt(time: number): Calendar {
    const entry = entries.findLast((each) => each.time <= time) ?? entries[0];
    return entry?.calendar ?? valueAt(terms.calendars, time) ?? formatter.calendar;
  }
  return {
    ...formatter,
    calendar: calendarAt(entries[0]?.time ?? Infinity),
    calendarAt,
    date: (time) => formatter.date(time + formatter.calendar.midnight - calendarAt(time).midnight),
  };
}
