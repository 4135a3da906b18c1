import type { MapLink, Party } from "../journey/party";
import { stopOf } from "../journey/party-state";
import type { OrderOf } from "../orders/all-orders";
import { Refusal } from "../refusal";
import { NO_PENDING_DICE } from "../rolls/pending-dice";
import type { World } from "../world";
import { startIdOf } from "./earlier-journeys";
import { giveOrder, newLedger, undoOrder, type OrderContext } from "./give-order";
import { entryAt, hasEnded, latestOrder, type Ledger } from "./ledger";
import { areTogether, hasNewsAfter } from "./meetings";
import { carriedFinds } from "./party-memory";
import { currentMoment } from "./travel";
import { partyAtTime } from "./whereabouts";

// A party can split into two journeys, and two that are in the same place can become one.

/** What the GM says about the part of a party that splits off. With no token of its own it is on the map all the same. */
export interface Split {
  name: string;
  token: Pick<MapLink, "token" | "actor"> | null;
}

/** Starts a journey whose party is just as another's is. It has dice of its own. */
export function splitLedger(from: Ledger, { name, token }: Split, seed: string, context: OrderContext): Ledger {
  const { time, party: whole } = currentMoment(from, context.now, context.world);
  if (whole.halt === "ended") throw new Refusal("ended");
  const party: Party = {
    ...whole,
    plan: { ...whole.plan, name },
    map: whole.map && { ...whole.map, ...token, follows: token !== null },
    // An encounter, and the dice that the GM has entered, stay with the others.
    stop: stopOf(whole) === "encounter" ? null : whole.stop,
    pendingDice: NO_PENDING_DICE,
  };
  const { plan, conditions, map } = party;
  const splits = { start: startIdOf(from), line: entryAt(from, time).index, name: whole.plan.name };
  return newLedger(from.rules, seed, { ...context, now: time }, () => ({
    order: { kind: "start", plan, conditions, course: null, map, splits },
    party,
    ...carriedFinds(from.record, time),
  }));
}

/** Returns the order by which a journey was joined with another, if an undo would cancel that. */
export function latestJoin({ record }: Ledger): (OrderOf<"join"> & { id: string }) | undefined {
  const latest = latestOrder(record);
  return latest?.order.kind === "join" ? { ...latest.order, id: latest.id } : undefined;
}

/** Two parties with no map are together if the GM says so. */
function checkJoining(ledger: Ledger, partner: Ledger, time: number, world: World): void {
  const [party, other] = [partyAtTime(ledger, time), partyAtTime(partner, time)];
  const details = { name: other.plan.name };
  if (hasEnded(partner)) throw new Refusal("otherEnded", details);
  if (hasNewsAfter(partner, time)) throw new Refusal("otherHasGoneOn", details);
  if ((party.map ?? other.map) && !areTogether(party, other, world)) throw new Refusal("notTogether", details);
}

/** Has `partner` join a journey, and so end. Both get an order with the same id, by which an undo finds the other. */
export function joinLedgers(
  ledger: Ledger,
  partner: Ledger,
  order: OrderOf<"join">,
  context: OrderContext,
): { ledger: Ledger; partner: Ledger } {
  const joined = giveOrder(ledger, order, { ...context, partner });
  // The partner is stored first, so a request that was cut off and is sent again finds it ended.
  if (latestJoin(partner)?.id === context.id) return { ledger: joined, partner };
  const { time, party } = entryAt(joined);
  checkJoining(ledger, partner, time, context.world);
  const ending = { kind: "join", journey: startIdOf(ledger), name: party.plan.name, outcome: "ends" } as const;
  const at = Math.min(time, currentMoment(partner, context.now, context.world).time);
  return { ledger: joined, partner: giveOrder(partner, ending, { ...context, at }) };
}

/** Returns the other journey of a join that is being undone, with its side of the join undone too. */
export function undoPartnersJoin(ledger: Ledger, partner: Ledger, context: OrderContext): Ledger {
  const id = latestJoin(ledger)?.id;
  if (!partner.record.some((entry) => entry.kind === "order" && entry.id === id)) return partner;
  if (latestJoin(partner)?.id !== id) throw new Refusal("otherHasOrders", { name: entryAt(partner).party.plan.name });
  return undoOrder(partner, context);
}
