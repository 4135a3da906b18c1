import { milesBetween, roundOff } from "../geometry";
import { secondsToWalk } from "../journey/pace-profile";
import { setsDate } from "../orders/all-orders";
import type { Entry } from "./ledger";

/** Returns the world time some seconds into an entry's leg, to the nearest second. */
export function timeInLeg({ time, party: { leg } }: Entry, seconds: number, until: number): number {
  return Math.max(time, Math.min(Math.round(time + seconds), leg?.until ?? time, until));
}

/** Returns the time up to which the entry at a position in the record holds, as of `now`. */
export function entryEnd(record: readonly Entry[], position: number, now: number): number {
  const [entry, next] = [record[position], record[position + 1]];
  const leg = entry?.party.leg;
  const isNewDate = next?.kind === "order" && setsDate(next.order);
  if (!leg || !isNewDate || next.time <= leg.until) return Math.min(next?.time ?? Infinity, now);
  // The date may have been set in the middle of the leg. Only the party's position says how much of it was walked.
  const miles = milesBetween(entry.party.believed, next.party.believed);
  return Math.min(roundOff(entry.time + secondsToWalk(leg.believed, miles), 3), now);
}
