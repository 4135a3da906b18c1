import type { Calendar } from "../schedule";
import type { Party } from "./party";
import type { LegSpan } from "./walk/leg-timing";

// A party that has missed its goal can search on. It stops again after about a day, in the evening, when it
// would have halted anyway.

/** Returns the seconds that the party has marched in all. An hour that a new day cut short counts in full. */
function marchingTime({ hour }: Party, { hourSeconds }: Calendar): number {
  return hour.count * hourSeconds - hour.secondsLeft;
}

export function isSearching({ course }: Party): boolean {
  return course?.kind === "goal" && course.missedOn !== null;
}

/** Notes when a search begins, if this is its first leg. */
export function withSearchBegun(party: Party, calendar: Calendar): Party {
  const { course } = party;
  if (course?.kind !== "goal" || !isSearching(party) || course.searchBegan !== undefined) return party;
  return { ...party, course: { ...course, searchBegan: marchingTime(party, calendar) } };
}

/**
 * Whether the search stops at the end of a leg. It does so with the day's march, once it has lasted over half a day. If a
 * camp or a rest cuts that march short, it stops after a day and a half.
 */
export function endsSearch(party: Party, { from, until, endsMarch }: LegSpan, calendar: Calendar): boolean {
  const began = party.course?.kind === "goal" ? party.course.searchBegan : undefined;
  if (began === undefined) return false;
  const seconds = marchingTime(party, calendar) + until - from - began;
  return seconds / (party.plan.hoursPerDay * calendar.hourSeconds) > (endsMarch ? 0.5 : 1.5);
}
