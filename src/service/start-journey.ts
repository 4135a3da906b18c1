import { stopOf } from "../core/journey/party-state";
import { readStart, type Start } from "../core/ledger/read-start";
import { isRewound } from "../core/ledger/whereabouts";
import type { GameLookup } from "../core/orders/define-order";
import { storedRules } from "../core/rules/catalogue";
import { OrderOptions, type JourneyClient } from "./journey-client";

/**
 * Starts a journey, and returns its id. The request only names the journey that the party continues. The writer looks
 * up where the party really is, so that no message between the tabs depends on that.
 */
export async function startJourney(
  client: JourneyClient,
  lookup: GameLookup,
  defaultName: string,
  input: unknown,
): Promise<string> {
  const { clock, ledgers } = client;
  const now = clock.now();
  const read = (): Start =>
    readStart(input, { defaultName, calendar: clock.calendar(), lookup, ledgers: ledgers.all(), now });
  let start = read();
  if (start.last) {
    await client.caughtUpLedger(start.last.ledger.id);
    start = read();
  }
  const { order, last, continuesLast, seed = client.newId() + client.newId() } = start;
  const id = client.newId();
  const continues = continuesLast ? last?.ledger.id : undefined;
  await client.send({
    kind: "start",
    journey: id,
    rules: storedRules(start.rules),
    seed,
    order,
    continues,
    last: last?.ledger.id,
    requestedAt: now,
  });
  // The new journey has started whether or not this is saved. If it is not, the old one is still there for the GM to end.
  if (last?.party.map?.follows && stopOf(last.party) === "arrived" && !isRewound(last.ledger, now))
    await client.order(last.ledger.id, () => ({ kind: "end" }), new OrderOptions()).catch(() => undefined);
  return id;
}
