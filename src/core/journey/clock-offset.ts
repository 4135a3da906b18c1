import { offsetShift, type Calendar } from "../schedule";
import type { Party } from "./party";

/**
 * Returns the party with the times that stand for dates counted under the calendar's offset. Its marching day, the GM's
 * answer for that day and an overrule of the map then keep their date when the offset changes.
 */
export function withClockOffset(party: Party, calendar: Calendar): Party {
  if (calendar.offset === undefined || calendar.offset === party.clockOffset) return party;
  const shift = offsetShift(party.clockOffset, calendar);
  const { day, answeredUntil, mapOverrule } = party;
  return {
    ...party,
    clockOffset: calendar.offset,
    day: day && { ...day, start: day.start + shift },
    answeredUntil: answeredUntil === null ? null : answeredUntil + shift,
    ...(mapOverrule && { mapOverrule: { ...mapOverrule, dayStart: mapOverrule.dayStart + shift } }),
  };
}
