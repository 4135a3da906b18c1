import { entryAt, startTimeOf } from "../../core/ledger/ledger";
import { OrderDialog, type OrderForm } from "../forms/order-dialog";
import { orderForm } from "../forms/order-forms";
import type { JourneyView } from "../session";
import type { CommandDefinition } from "./command";
import { canGive, offeredRulings, orderSender } from "./order-commands";

// Commands that each open one form for several orders.

export const FORM_COMMANDS = {
  dice: {
    icon: "dice",
    isOffered: (view) => canGive("enterRolls", view),
    async run({ session }, view): Promise<void> {
      const { diceForm } = await import("../forms/dice-form");
      return new OrderDialog(session, diceForm(session, view, this.icon)).show();
    },
  },
  ruling: {
    icon: "gavel",
    isOffered: (view) => view.now > startTimeOf(view.ledger) || offeredRulings(view).length > 0,
    async run(context, view): Promise<void> {
      const { rulingForm } = await import("../forms/ruling-form");
      return new OrderDialog(context.session, rulingForm(context, view, this.icon)).show();
    },
  },
  /** A GM may open this only for a related button, so any question about the new settings waits until they are sent. */
  journey: {
    icon: "gear",
    isOffered: () => true,
    run({ session, related }, view): Promise<void> {
      const form = canGive("setPlan", view)
        ? orderForm("setPlan", view, orderSender(session, view, "setPlan"))
        : endedForm(view, this.icon);
      return new OrderDialog(session, { ...form, width: 520 }, related).show();
    },
  },
} satisfies Record<string, CommandDefinition>;

/** An ended journey has no settings to change. */
function endedForm({ ledger, now, formatter }: JourneyView, icon: string): OrderForm {
  return {
    id: `setPlan-${ledger.id}-ended`,
    title: formatter.t("Command.setPlan.title"),
    icon,
    name: entryAt(ledger, now).party.plan.name,
    text: formatter.t("Activity.ended"),
    buttons: [],
    submit: async () => true,
  };
}
