import { milesBetween, ORIGIN } from "../geometry";
import { positionsMatch } from "../journey/headings";
import { countUpTo, type Entry, type Ledger } from "../ledger/ledger";
import type { Order } from "../orders/all-orders";

// Finds the moments at which a party learns where it is, which is when its map can be confirmed.

export function isOrder(entry: Entry, ...kinds: Order["kind"][]): boolean {
  return entry.kind === "order" && kinds.includes(entry.order.kind);
}

/** Whether an entry gives the token a new jump to make, because the party was found somewhere else. */
export function withholdsJump({ party }: Entry, previous: Entry | undefined): boolean {
  const jump = party.map?.withheld;
  return Boolean(jump && positionsMatch(party) && milesBetween(jump, previous?.party.map?.withheld ?? ORIGIN) > 0);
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

/** Whether the party has drawn on its map since it was last confirmed, and has then arrived, been found or ended. */
export function awaitsConfirmation({ record }: Ledger, now: number): boolean {
  let wasFound = false;
  for (let position = countUpTo(record, now) - 1; position >= 0; position--) {
    const entry = record[position];
    if (!entry || isOrder(entry, "reveal")) return false;
    if (wasFound && entry.party.plan.playersMap && (entry.party.leg || position === 0)) return true;
    wasFound ||= isFinding(entry, record[position - 1]) || isOrder(entry, "end");
  }
  return false;
}
