import { expectedEnd, type ExpectedEnd } from "../../core/journey/expected-end";
import { isHeld } from "../../core/journey/party-state";
import { mapDigest } from "../../core/journey/walked-before";
import { engineOf, entryAt, recordUpTo, type Entry } from "../../core/ledger/ledger";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { nextMarch, type March } from "../../core/schedule";
import type { JourneyView } from "../session";

// When the party expects to stop, for the labels of the Travel buttons.

/** Kept for each entry, so that a tick of the clock reads no map. It is worked out again if its `basis` changes. */
const cache = new WeakMap<Entry, { basis: unknown[]; end: ExpectedEnd | null }>();

/** Returns the march that is under way, or else the one that the party would set out on next. */
export function comingMarch({ ledger, now, world }: JourneyView): March {
  return nextMarch(partyAtTime(ledger, now), now, world.calendar);
}

/**
 * Returns the end of the party's step or the stop that it expects, or null if the coming march has neither. The
 * seconds of marching count from the clock's time.
 */
export function expectedEndFromNow(view: JourneyView): ExpectedEnd | null {
  const [{ ledger, now, world }, { until }] = [view, comingMarch(view)];
  const entry = entryAt(ledger, now);
  const { party } = entry;
  // A party in camp would set out now.
  const time = isHeld(party) ? Math.max(now, entry.time) : entry.time;
  const { ground, weather } = world.surroundingsOf(party);
  const basis = [ground, mapDigest(party, world), JSON.stringify(weather), world.calendar, ledger.rules, time, until];
  let known = cache.get(entry);
  if (!known?.basis.every((part, index) => part === basis[index])) {
    // After a rewind, the party has not yet made the stops that come later in the record.
    const engine = engineOf({ ...ledger, record: recordUpTo(ledger, now) }, world);
    known = { basis, end: expectedEnd({ time, party }, until, engine) };
    cache.set(entry, known);
  }
  const walked = Math.max(0, Math.min(now, party.leg?.until ?? time) - time);
  return known.end && { ...known.end, marchingSeconds: Math.max(0, known.end.marchingSeconds - walked) };
}
