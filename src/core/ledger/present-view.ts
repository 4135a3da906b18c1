import { toOffset } from "../geometry";
import { headingsOf } from "../journey/headings";
import { veerOf } from "../journey/navigation";
import { viewAt, type View } from "../journey/view";
import type { World } from "../world";
import { engineOf, recordUpTo, type Ledger } from "./ledger";
import { isRewound, partyAtTime } from "./whereabouts";

// The view from where a journey's party is at the clock's time.

/** Returns null with no map. The weather is that of now, or with the clock turned back, what the party had then. */
export function presentView(ledger: Ledger, now: number, world: World): View | null {
  const party = partyAtTime(ledger, now);
  const { weather } = isRewound(ledger, now) ? party : world.surroundingsOf(party);
  return viewAt({ time: now, party: { ...party, weather } }, engineOf(ledger, world));
}

/**
 * Returns the degrees to add to a true bearing to get the one that the party believes. That goes by its last march, so
 * that the land does not seem to turn round when it is given a new course.
 */
export function bearingError(ledger: Ledger, now: number): number {
  const record = recordUpTo(ledger, now);
  const astray = record.slice(record.findLastIndex(({ party }) => !veerOf(party)) + 1).map(({ party }) => party);
  const marched = astray.findLast(({ leg }) => leg);
  if (marched) return toOffset(headingsOf(marched).believed - headingsOf(marched).actual);
  const veer = astray[0] && veerOf(astray[0]);
  return veer?.kind === "offset" ? -veer.degrees : 0;
}
