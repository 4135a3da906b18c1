import { toOffset } from "../geometry";
import { believedHeading, headingsOf } from "../journey/headings";
import { veerOf } from "../journey/navigation";
import { viewAt, type View } from "../journey/view";
import type { World } from "../world";
import { engineOf, entryAt, recordUpTo, type Ledger } from "./ledger";
import { isRewound, partyAtTime } from "./whereabouts";

// The view from where a journey's party is at the clock's time.

/** Returns null with no map. The weather is that of now, or with the clock turned back, what the party had then. */
export function presentView(ledger: Ledger, now: number, world: World): View | null {
  const party = partyAtTime(ledger, now);
  const { weather } = isRewound(ledger, now) ? party : world.surroundingsOf(party);
  return viewAt({ time: now, party: { ...party, weather } }, engineOf(ledger, world));
}

/**
 * Returns the degrees to add to a true bearing to get the one that the party believes. A party that is standing still is
 * as wrong as it was when it last marched.
 */
export function bearingError(ledger: Ledger, now: number): number {
  const { party } = entryAt(ledger, now);
  const veer = veerOf(party);
  if (!veer) return 0;
  if (believedHeading(party) === null && veer.kind === "offset") return -veer.degrees;
  const marching = recordUpTo(ledger, now).findLast((entry) => believedHeading(entry.party) !== null);
  if (!marching || !veerOf(marching.party)) return 0;
  const { believed, actual } = headingsOf(marching.party);
  return toOffset(believed - actual);
}
