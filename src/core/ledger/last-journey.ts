import type { LastJourney } from "../journey/carry-over";
import type { StartToken } from "../orders/define-order";
import { isContinued, ownLinkOf } from "./earlier-journeys";
import { entryAt, startTimeOf, type Ledger } from "./ledger";
import { partyAtTime } from "./whereabouts";

export interface TokenJourney extends LastJourney {
  ledger: Ledger;
  /** Whether the token still stands for the party as this journey leaves it. */
  isAtToken: boolean;
}

/**
 * Returns the journey that a token's party is on at `now`, or was last on. `ledgers` are in the order in which they
 * started. A journey that lies ahead of the clock counts only if the token has had no other.
 */
export function lastJourneyOf(token: StartToken, ledgers: readonly Ledger[], now: number): TokenJourney | undefined {
  const hasToken = (ledger: Ledger): boolean => {
    const map = ownLinkOf(ledger, now);
    return map !== null && token.matches(map);
  };
  const movesToken = (ledger: Ledger): boolean => {
    const { map, halt } = entryAt(ledger, now).party;
    return halt !== "ended" && map?.follows === true;
  };
  const started = ledgers.filter((ledger) => startTimeOf(ledger) <= now);
  const isLatest = (ledger: Ledger): boolean => movesToken(ledger) || !isContinued(ledger, started);
  const own = started.filter(hasToken);
  const ledger = own.findLast(movesToken) ?? own.findLast(isLatest) ?? ledgers.findLast(hasToken);
  if (!ledger) return undefined;
  const party = partyAtTime(ledger, now);
  return { ledger, rules: ledger.rules, party, isAtToken: isLatest(ledger) && token.standsFor(party) };
}
