import * as v from "valibot";
import { withFittingDice } from "../checks/fitting-dice";
import { afterOrder } from "../journey/after-order";
import { withClockOffset } from "../journey/clock-offset";
import type { Engine, Moment, Outcome } from "../journey/engine";
import { recordOf } from "../records";
import { Refusal, type RefusalCode } from "../refusal";
import type { Rules } from "../rules/rules";
import type { InputContext, OrderButton, OrderDefinition } from "./define-order";
import { DICE_ORDERS } from "./dice-orders";
import { JOIN_ORDER } from "./join-order";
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
  JOIN_ORDER,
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

/** Carries out an order at a moment, or refuses it. `now` is the clock's time. */
export function applyOrder(moment: Moment, order: Order, now: number, engine: Engine): Outcome {
  const objection = objectionTo(order.kind, moment, engine);
  if (objection) throw new Refusal(objection);
  const before = {
    ...moment,
    party: withFittingDice(withClockOffset(moment.party, engine.calendar), engine.rules, engine),
  };
  const { party: changed, events } = ORDERS[order.kind].apply(before, order, engine, now);
  // If the clock was moved back into a combat or a rest, that pause now ends at the clock's time.
  const party = { ...changed, pausedUntil: changed.pausedUntil && Math.min(changed.pausedUntil, now) };
  // Setting the date carries the party to the clock's time.
  const time = setsDate(order) ? now : moment.time;
  return { party: afterOrder({ time, party }, moment.party, engine), events };
}

/** Whether an order is the GM's answer that a jump of the clock was a change of date, and not travel. */
export function setsDate(order: Order): boolean {
  return order.kind === "answerJump" && order.answer === "date-set";
}
