import { MAX_NAME_CHARACTERS, readPlanChanges } from "../core/input/plan";
import { ifGiven, readChoice, readFields } from "../core/input/values";
import type { Party } from "../core/journey/party";
import { startIdOf } from "../core/ledger/earlier-journeys";
import { entryAt, type Ledger } from "../core/ledger/ledger";
import type { Split } from "../core/ledger/split-and-join";
import { partyAtTime } from "../core/ledger/whereabouts";
import { sceneIdOf } from "../core/map/relink";
import type { OrderOf } from "../core/orders/all-orders";
import type { GameLookup } from "../core/orders/define-order";
import { Refusal } from "../core/refusal";
import { JourneyClient } from "./journey-client";

// The API's calls that are about two journeys. Their requests only name the journeys, and the writer looks up where the
// parties really are, so that no message between the tabs depends on that.

/** Returns the token for the part of a party that splits off, or refuses one that can't stand for it. */
function readOwnToken(value: unknown, party: Party, lookup: GameLookup, { ledgers }: JourneyClient): Split["token"] {
  const { token, actor } = lookup.token(value, party);
  if (!party.map || sceneIdOf({ token }) !== sceneIdOf(party.map))
    throw new Refusal("tokenElsewhere", { field: "token" });
  const user = ledgers
    .active()
    .map((ledger) => entryAt(ledger).party)
    .find(({ map }) => map?.token === token && map.follows);
  if (user) throw new Refusal("tokenTaken", { field: "token", name: user.plan.name });
  return { token, actor };
}

/** Splits a journey's party, and returns the id of the new journey. */
export async function splitJourney(
  client: JourneyClient,
  lookup: GameLookup,
  id: unknown,
  input: unknown,
): Promise<string> {
  const { clock } = client;
  const ledger = await client.caughtUpLedger(id);
  const party = partyAtTime(ledger, clock.now());
  const fields = readFields("split", input, ["name", "token"]);
  const given = ifGiven(fields.name, (name) => readPlanChanges({ name }, clock.calendar()).name);
  const name = given ?? unusedName(party.plan.name, client.ledgers.active());
  const token = ifGiven(fields.token, (value) => readOwnToken(value, party, lookup, client)) ?? null;
  const [journey, seed] = [client.newId(), client.newId() + client.newId()];
  await client.send({
    kind: "split",
    journey,
    from: ledger.id,
    seed,
    split: { name, token },
    requestedAt: clock.now(),
  });
  return journey;
}

/** Returns a name or, if a journey under way has it, the first of "Name 2", "Name 3" and so on that none has. */
export function unusedName(name: string, active: readonly Ledger[]): string {
  const taken = new Set(active.map((ledger) => entryAt(ledger).party.plan.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++)
    unused = `${name.slice(0, MAX_NAME_CHARACTERS - ` ${number}`.length)} ${number}`;
  return unused;
}

/** Reads `{ journey, belief }`: the journey that joins a ledger's, and the id of the one whose belief stands. */
export function readJoin(ledger: Ledger, input: unknown, { ledgers }: JourneyClient): OrderOf<"join"> {
  const { journey, belief = ledger.id } = readFields("join", input, ["journey", "belief"]);
  const other = ledgers.get(journey);
  if (other.id === ledger.id) throw new Refusal("joinsItself", { field: "journey" });
  const outcome = readChoice("belief", belief, [ledger.id, other.id]) === ledger.id ? "keeps-belief" : "takes-belief";
  return { kind: "join", journey: startIdOf(other), name: entryAt(other).party.plan.name, outcome };
}
