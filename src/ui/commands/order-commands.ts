import { questionAt } from "../../core/ledger/catch-up";
import { engineOf } from "../../core/ledger/ledger";
import { NO_IMPACT, type Impact } from "../../core/ledger/review";
import { marchAhead, questionAhead } from "../../core/ledger/travel";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { BUTTON_ORDERS, objectionTo, type ButtonOrderKind, type OrderKind } from "../../core/orders/all-orders";
import type { ButtonState, OrderButton } from "../../core/orders/define-order";
import { recordOf } from "../../core/records";
import { Refusal } from "../../core/refusal";
import type { March } from "../../core/schedule";
import { OrderDialog } from "../forms/order-dialog";
import { hasForm, orderForm, type SendOrder } from "../forms/order-forms";
import type { JourneyView, Session } from "../session";
import type { CommandContext, CommandDefinition } from "./command";
import { confirmImpact, sendReviewed } from "./reviewed-orders";

// The command for each order that has a button, made from the order's definition in core/orders.

export const ORDER_COMMANDS = recordOf(BUTTON_ORDERS.map(({ kind, button }) => [kind, orderCommand(kind, button)]));

function orderCommand(kind: ButtonOrderKind, button: OrderButton): CommandDefinition {
  return {
    icon: button.icon,
    isOffered: (view) => canGive(kind, view) && (button.isShown?.(buttonState(view)) ?? true),
    run: (context, view) => runOrder(context, view, kind),
  };
}

/** The orders that the Ruling form offers, in the order of its menu. */
const RULINGS: ButtonOrderKind[] = [
  "makeLost",
  "makeAware",
  "makeFound",
  "wrongTurn",
  "backtrack",
  "cross",
  "sightLandmark",
  "plotCourse",
  "verifyPath",
  "mendPath",
];

export function offeredRulings(view: JourneyView): ButtonOrderKind[] {
  return RULINGS.filter((kind) => canGive(kind, view));
}

/** Whether the order would be accepted now. */
export function canGive(kind: OrderKind, { ledger, now, world }: JourneyView): boolean {
  const time = questionAt(ledger, now, world)?.time ?? now;
  return !objectionTo(kind, { time, party: partyAtTime(ledger, now) }, engineOf(ledger, world));
}

/** Returns the march that is under way or comes next, or null while the party is halted or a question is waiting. */
export function availableMarch({ ledger, now, world, formatter }: JourneyView): March | null {
  return questionAt(ledger, now, world) ? null : marchAhead(ledger, now, formatter.calendar);
}

function buttonState(view: JourneyView): ButtonState {
  return { isResting: () => (availableMarch(view)?.from ?? view.now) > view.now };
}

/**
 * Asks for any confirmation that the order needs, and then gives it or opens its form. `at` backdates it. Resolves with
 * false if the GM calls it off.
 */
export async function runOrder(
  { session, questions, related }: CommandContext,
  view: JourneyView,
  kind: ButtonOrderKind,
  at?: number,
): Promise<boolean> {
  const { ledger, now, world } = view;
  if (kind === "setConditions" && at === undefined) {
    // The daily question is about to ask for the same conditions, so ask it now instead of opening a second form.
    const question = questionAhead(ledger, now, world);
    if (question?.kind === "conditions") {
      await questions.askAhead(question.time + 1, ledger.id);
      return true;
    }
  }
  if (at !== undefined && hasForm(kind)) {
    // The GM hears of an objection while the time can still be changed, and not after filling in a second form.
    const objection = objectionTo(kind, { time: at, party: partyAtTime(ledger, at) }, engineOf(ledger, world, at));
    if (objection) throw new Refusal(objection);
  }
  const accepted = await confirmImpact(view, { kind, at });
  if (!accepted) return false;
  if (!hasForm(kind))
    return sendReviewed(session, ledger.id, at, { accepted }, (options) => session.api[kind](ledger.id, options));
  const send = orderSender(session, view, kind, at, accepted);
  await new OrderDialog(session, orderForm(kind, view, send, at), related).show();
  return true;
}

/**
 * Returns the function that gives an order from a form which opened on `view`. The GM is then asked about any impact
 * beyond what they have `accepted`.
 */
export function orderSender(
  session: Session,
  { ledger: { id, lines } }: JourneyView,
  kind: ButtonOrderKind,
  at?: number,
  accepted: Impact = NO_IMPACT,
): SendOrder {
  const seen = { accepted, lineCount: lines.length };
  return (input) =>
    sendReviewed(session, id, at, seen, (options) =>
      hasForm(kind) ? session.api[kind](id, input, options) : session.api[kind](id, options),
    );
}
