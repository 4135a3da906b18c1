import { digest } from "../dice";
import { applyOrder } from "../orders/all-orders";
import type { World } from "../world";
import { shiftToPast } from "./clock-jumps";
import type { OrderContext } from "./give-order";
import { engineOf, entryAt, extend, hasEnded, type Ledger } from "./ledger";
import { isRewound } from "./whereabouts";

/**
 * Moves the whole record of an ended journey so that it ends at `now`. An ended journey takes no orders, so this
 * reopens it with the answer that the date was set, and then ends it again. The first undo therefore takes back only
 * the End.
 */
export function redateEnded(ledger: Ledger, now: number, id: string, world: World): Ledger {
  const last = entryAt(ledger);
  const { halt = null, stop = null } = ledger.record.findLast(({ party }) => party.halt !== "ended")?.party ?? {};
  const order = { kind: "answerJump", answer: "date-set" } as const;
  const { party } = applyOrder(
    { time: last.time, party: { ...last.party, halt, stop } },
    order,
    now,
    engineOf(ledger, world),
  );
  const line = { kind: "order", time: now, confirmedUntil: now } as const;
  return extend(ledger, [
    { ...line, id, order, party, events: [], dateShift: now - last.time },
    { ...line, id: digest(id), order: { kind: "end" }, party: { ...party, halt: "ended", stop: null }, events: [] },
  ]);
}

/**
 * Whether an ended journey drew on the players' map, and lies ahead of the clock. Its symbols are then not all shown.
 */
export function hasSketchAhead(ledger: Ledger, now: number): boolean {
  return hasEnded(ledger) && isRewound(ledger, now) && ledger.record.some(({ party }) => party.plan.playersMap);
}

/**
 * Keeps the players' maps whole when the date is set back, by moving the ended journeys that drew them into the past.
 * All move by the same time, so they keep their order. That is `dateShift`, or further back if one would still end
 * after `now`.
 */
export function redateSketches(
  ledgers: readonly Ledger[],
  dateShift: number,
  { id, now, world }: OrderContext,
): Ledger[] {
  const ahead = ledgers.filter((ledger) => hasSketchAhead(ledger, now));
  const shift = Math.min(dateShift, ...ahead.map((ledger) => shiftToPast(entryAt(ledger).time, now, world.calendar)));
  return ahead.map((ledger) => redateEnded(ledger, Math.min(now, entryAt(ledger).time + shift), id, world));
}
