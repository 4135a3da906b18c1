import { checkBackdating } from "../../core/ledger/give-order";
import { entryAt, startTimeOf } from "../../core/ledger/ledger";
import type { ButtonOrderKind } from "../../core/orders/all-orders";
import type { CommandContext } from "../commands/command";
import { offeredRulings, orderSender, runOrder } from "../commands/order-commands";
import { currentView } from "../commands/reviewed-orders";
import type { JourneyView, Session } from "../session";
import { backdateForm } from "./backdate-form";
import { menuForm, type MenuChoice } from "./menu-form";
import type { OrderForm } from "./order-dialog";
import { hasForm, orderForm } from "./order-forms";

/** The form with a menu of the rulings that can be made now. Its last choice gives any order at an earlier time. */
export function rulingForm(context: CommandContext, view: JourneyView, icon: string): OrderForm {
  const { ledger, now, formatter } = view;
  const { t } = formatter;
  const rulings = offeredRulings(view).map((kind) => rulingChoice(context.session, view, kind));
  const isLost = entryAt(ledger, now).party.navigation.state !== "on-course";
  return menuForm(
    { id: `ruling-${ledger.id}`, title: t("Command.ruling.title"), icon, label: t("Form.ruling") },
    now > startTimeOf(ledger) ? [...rulings, backdateChoice(context, view)] : rulings,
    isLost ? "makeFound" : "makeLost",
  );
}

function rulingChoice(session: Session, view: JourneyView, kind: ButtonOrderKind): MenuChoice {
  const { ledger, now, formatter } = view;
  // On a button, the dots say that a form follows. Here that form is already open.
  const label = formatter.t(`Command.${kind}.label`).replace("…", "");
  const send = orderSender(session, view, kind);
  if (hasForm(kind)) return { value: kind, label, form: orderForm(kind, view, send) };
  const { name } = entryAt(ledger, now).party.plan;
  const text = formatter.t(`Command.${kind}.hint`);
  return { value: kind, label, form: { name, text, buttons: [{ label }], submit: () => send() } };
}

function backdateChoice(context: CommandContext, view: JourneyView): MenuChoice {
  const { session } = context;
  const giveOrder = (kind: ButtonOrderKind, at: number): Promise<boolean> => {
    const current = currentView(session, view.ledger.id);
    checkBackdating(current.ledger, at, current.now, current.world);
    return runOrder(context, current, kind, at);
  };
  const label = view.formatter.t("Command.backdate.label");
  return { value: "backdate", label, form: backdateForm(view, session.clock, giveOrder) };
}
