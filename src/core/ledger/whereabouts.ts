import { bearing, milesBetween, roundOff, toHeading, type Point } from "../geometry";
import { actualHeading, believedHeading, positionsMatch } from "../journey/headings";
import { partyAt } from "../journey/leg";
import type { Course, NavigationState, Party, Stop } from "../journey/party";
import { stopOf } from "../journey/party-state";
import { countUpTo, entryAt, startTimeOf, type Entry, type Ledger } from "./ledger";

export type PositionAndHeading = Point & { heading: number | null };

/** Where the party believes it is, and where it is. */
export interface Whereabouts {
  state: NavigationState;
  stop: Stop | null;
  believed: PositionAndHeading;
  actual: PositionAndHeading;
  /** The miles between the believed and the actual position. */
  offBy: number;
  /** The bearing from the actual position to the believed one, or null if they are the same. */
  bearingBack: number | null;
}

export function goalOf(course: Course | null): Point | null {
  return course?.kind === "goal" ? course.at : null;
}

export function partyAtTime(ledger: Ledger, time: number): Party {
  return partyAt(entryAt(ledger, time), time);
}

export function whereabouts(entry: Entry, time: number): Whereabouts {
  const party = partyAt(entry, time);
  const withHeading = (point: Point, heading: number | null): PositionAndHeading => ({
    heading: heading === null ? null : toHeading(roundOff(heading, 6)),
    ...point,
  });
  const together = positionsMatch(party);
  return {
    state: party.navigation.state,
    stop: stopOf(party),
    believed: withHeading(party.believed, believedHeading(entry.party)),
    actual: withHeading(party.actual, actualHeading(entry.party)),
    offBy: together ? 0 : milesBetween(party.actual, party.believed),
    bearingBack: together ? null : bearing(party.actual, party.believed),
  };
}

/** Whether the clock has been moved back to before an entry in the record. */
export function isRewound(ledger: Ledger, now: number): boolean {
  return now < startTimeOf(ledger) || countUpTo(ledger.record, now) < ledger.record.length;
}
