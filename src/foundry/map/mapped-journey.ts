import { partyAt } from "../../core/journey/leg";
import type { MapLink, Party } from "../../core/journey/party";
import { isContinued } from "../../core/ledger/earlier-journeys";
import { entryAt, startTimeOf, type Ledger } from "../../core/ledger/ledger";
import { withMap } from "../../core/map/relink";
import type { Ledgers } from "../../service/ledgers";
import { currentLink } from "./read-scene";

/** A journey at the clock's time, with its map link at the scene's present scale. */
export interface MappedJourney {
  ledger: Ledger;
  party: Party;
  link: MapLink;
}

export function mappedJourneyAt(ledger: Ledger, now: number): MappedJourney | null {
  const entry = entryAt(ledger, now);
  const { map } = entry.party;
  if (!map) return null;
  const [party, link] = [partyAt(entry, now), currentLink(map)];
  // The clock can be turned back to before the picture was resized, perhaps by more in one direction than the other.
  return { ledger, party: link === map ? party : withMap(party, link), link };
}

/**
 * A journey in progress comes before one that has yet to start, and that before one that has ended. Last come one that
 * has ended and been continued, and one that the token does not follow.
 */
function claimToToken(ledger: Ledger, { map, halt }: Party, now: number, ledgers: readonly Ledger[]): number {
  if (!map?.follows) return 0;
  if (halt === "ended") return isContinued(ledger, ledgers) ? 0 : 1;
  return startTimeOf(ledger) > now ? 2 : 3;
}

/** Returns the journey that each token belongs to, by token uuid. Among equal claims, the latest to start wins. */
export function journeysByToken(ledgers: readonly Ledger[], now: number): Map<string, MappedJourney> {
  const best = new Map<string, { ledger: Ledger; claim: number }>();
  for (const ledger of ledgers) {
    const { party } = entryAt(ledger, now);
    if (!party.map) continue;
    const claim = claimToToken(ledger, party, now, ledgers);
    if (claim >= (best.get(party.map.token)?.claim ?? 0)) best.set(party.map.token, { ledger, claim });
  }
  const linked = [...best.values()].flatMap(({ ledger }) => mappedJourneyAt(ledger, now) ?? []);
  return new Map(linked.map((each) => [each.link.token, each]));
}

/** For each list of ledgers, the time of the latest entry in any of them. */
const latestTimes = new WeakMap<readonly Ledger[], number>();

/**
 * Returns the ledgers that can be under way at `now`. Those are the active ones, unless the clock has been turned back,
 * which can bring an ended journey back into view.
 */
export function ledgersInPlay(ledgers: Ledgers, now: number): readonly Ledger[] {
  const all = ledgers.all();
  const latest = latestTimes.get(all) ?? all.reduce((time, ledger) => Math.max(time, entryAt(ledger).time), -Infinity);
  latestTimes.set(all, latest);
  return now < latest ? all : ledgers.active();
}
