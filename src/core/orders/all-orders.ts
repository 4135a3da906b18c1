import * as v from "valibot";
import { withFittingDice } from "../checks/fitting-dice";
import { milesBetween } from "../geometry";
import { insideCell } from "../journey/cell-move";
import { withClockOffset } from "../journey/clock-offset";
import { withPendingSightings, type Engine, type Moment, type Outcome } from "../journey/engine";
import { positionsMatch } from "../journey/headings";
import { SIDES, type Party } from "../journey/party";
import { withoutCellMove } from "../journey/party-state";
import { withObservations } from "../journey/prepare-leg";
import { recordOf } from "../records";
import { Refusal, type RefusalCode } from "../refusal";
import type { Rules } from "../rules/rules";
import type { InputContext, OrderButton, OrderDefinition } from "./define-order";
import { DICE_ORDERS } from "./dice-orders";
import { LIFECYCLE_ORDERS } from "./lifecycle-orders";
import { MAP_ORDERS } from "./map-orders";
import { PLAN_ORDERS } from "./plan-orders";
import { RECOVERY_ORDERS } from "./recovery-orders";
import { RULING_ORDERS } from "./ruling-orders";
import { STEP_ORDERS } from "./step-orders";
import { TRAVEL_ORDERS } from "./travel-orders";

// To add an order, define it in one of these lists. Its API call, its stored schema and its button follow from that.
const DEFINITIONS = [
  ...TRAVEL_ORDERS,
  ...STEP_ORDERS,
  ...DICE_ORDERS,
  ...PLAN_ORDERS,
  ...RULING_ORDERS,
  ...RECOVERY_ORDERS,
  ...MAP_ORDERS,
  ...LIFECYCLE_ORDERS,
];

export const orderSchema = v.variant(
  "kind",
  DEFINITIONS.map(({ schema }) => schema),
);

export type Order = v.InferOutput<typeof orderSchema>;
export type OrderKind = Order["kind"];
export type OrderOf<Kind extends OrderKind> = Extract<Order, { kind: Kind }>;
/** The kinds of order that have a button. */
export type ButtonOrderKind = Exclude<(typeof DEFINITIONS)[number], { button: null }>["kind"];

export const ORDER_KINDS: readonly OrderKind[] = DEFINITIONS.map(({ kind }) => kind);
export const BUTTON_ORDERS: readonly { kind: ButtonOrderKind; button: OrderButton }[] = DEFINITIONS.filter(
  (definition) => definition.button !== null,
);
export const ORDERS: Readonly<Record<OrderKind, OrderDefinition<object>>> = recordOf(
  DEFINITIONS.map((definition) => [definition.kind, definition]),
);

/** Makes an order from what a macro or a form passed, or refuses that input. */
export function readOrder(kind: OrderKind, input: unknown, context: InputContext): Order {
  return v.parse(orderSchema, { kind, ...ORDERS[kind].read?.(input, context) });
}

export function rulesAllow(kind: OrderKind, rules: Rules): boolean {
  return ORDERS[kind].isInRules?.(rules) ?? true;
}

/** Returns why an order can't be given at this moment, or null if it can. */
export function objectionTo(kind: OrderKind, moment: Moment, engine: Engine): RefusalCode | null {
  const definition = ORDERS[kind];
  if (moment.party.halt === "ended" && !definition.worksAfterEnd) return "ended";
  if (!rulesAllow(kind, engine.rules)) return "notInRules";
  return definition.objection?.(moment, engine) ?? null;
}

/**
 * Drops the move to a cell after an order has moved the party. If only the actual position was moved, the players must
 * see no change, so a believed position on a border is put inside the cell that their token is in.
 */
function withoutStaleMove(party: Party, before: Party): Party {
  const isSecret = milesBetween(party.believed, before.believed) === 0 && !positionsMatch(party);
  return withoutCellMove(isSecret ? { ...party, believed: insideCell(party, "believed") } : party);
}

/** Carries out an order at a moment, or refuses it. `now` is the clock's time. */
export function applyOrder(moment: Moment, order: Order, now: number, engine: Engine): Outcome {
  const objection = objectionTo(order.kind, moment, engine);
  if (objection) throw new Refusal(objection);
  const before = {
    ...moment,
    party: withFittingDice(withClockOffset(moment.party, engine.calendar), engine.rules, engine),
  };
  const { party: applied, events } = ORDERS[order.kind].apply(before, order, engine, now);
  const hasJumped = SIDES.some((side) => milesBetween(applied[side], moment.party[side]) > 0);
  // An order that moves the party ends its move to a cell, unless the order has itself adjusted that move.
  const isMoveStale = hasJumped && applied.cellTravel?.move === moment.party.cellTravel?.move;
  const changed = isMoveStale ? withoutStaleMove(applied, moment.party) : applied;
  // If the clock was moved back into a combat or a rest, that pause now ends at the clock's time.
  const party = { ...changed, pausedUntil: changed.pausedUntil && Math.min(changed.pausedUntil, now) };
  return withPendingSightings({ party: withObservations({ time: moment.time, party }, engine), events });
}

/** Whether an order is the GM's answer that a jump of the clock was a change of date, and not travel. */
export function setsDate(order: Order): boolean {
  return order.kind === "answerJump" && order.answer === "date-set";
}
