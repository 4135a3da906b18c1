import { milesBetween, ORIGIN } from "../geometry";
import { positionsMatch } from "../journey/headings";
import { earlierJourneys } from "../ledger/earlier-journeys";
import { countUpTo, type Entry, type Ledger } from "../ledger/ledger";
import type { Order } from "../orders/all-orders";

// Finds the moments at which a party learns where it is, which is when its map can be confirmed.

export function isOrder(entry: Entry, ...kinds: Order["kind"][]): boolean {
  return entry.kind === "order" && kinds.includes(entry.order.kind);
}

/** Whether an entry gives the token a new jump to make, because the party was found somewhere else. */
export function withholdsJump({ party }: Entry, previous: Entry | undefined): boolean {
  const jump = party.map?.withheld;
  if (!jump || !previous) return false;
  return positionsMatch(party) && milesBetween(jump, previous.party.map?.withheld ?? ORIGIN) > 0;
}

/** Whether the party arrives or is found at an entry. */
export function isFinding(entry: Entry, previous: Entry | undefined): boolean {
  return (
    isOrder(entry, "makeFound", "mendPath") ||
    withholdsJump(entry, previous) ||
    entry.events.some(
      (event) =>
        event.kind === "found" || (event.kind === "stop" && (event.stop === "arrived" || event.stop === "known-place")),
    )
  );
}

/** Yields each entry up to `now` with the one before it, latest first, and then those of the earlier journeys. */
function* entriesBack(latest: Ledger, now: number, ledgers: readonly Ledger[]): Generator<[Entry, Entry | undefined]> {
  function* before({ record }: Ledger, count: number): Generator<[Entry, Entry | undefined]> {
    for (let position = count - 1, entry; (entry = record[position]); position--) yield [entry, record[position - 1]];
  }
  yield* before(latest, countUpTo(latest.record, now));
  for (const { ledger, line } of earlierJourneys(latest, ledgers))
    yield* before(ledger, ledger.record.findLastIndex(({ index }) => index <= line) + 1);
}

/**
 * Whether the party has drawn on its map since it was last confirmed, and has then arrived, been found or ended. Its
 * earlier journeys count too, if they are among `ledgers`.
 */
export function awaitsConfirmation(ledger: Ledger, now: number, ledgers: readonly Ledger[] = []): boolean {
  let wasFound = false;
  for (const [entry, previous] of entriesBack(ledger, now, ledgers)) {
    if (isOrder(entry, "reveal")) return false;
    if (wasFound && entry.party.plan.playersMap && (entry.party.leg || !previous)) return true;
    wasFound ||= isFinding(entry, previous) || isOrder(entry, "end");
  }
  return false;
}
