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

/** Whether the search stops at the end of a leg: that is the day's last, and it has gone on for half a day or more. */
export function endsSearch(party: Party, { from, until, endsMarch }: LegSpan, calendar: Calendar): boolean {
  const began = party.course?.kind === "goal" ? party.course.searchBegan : undefined;
  if (began === undefined || !endsMarch) return false;
  const seconds = marchingTime(party, calendar) + until - from - began;
  return seconds > (party.plan.hoursPerDay * calendar.hourSeconds) / 2;
}
