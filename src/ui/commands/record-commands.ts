import { checkBackdating } from "../../core/ledger/give-order";
import { latestOrder, startTimeOf } from "../../core/ledger/ledger";
import type { ButtonOrderKind } from "../../core/orders/all-orders";
import { OrderDialog } from "../forms/order-dialog";
import { describeOrder } from "../text/describe-entry";
import type { CommandDefinition } from "./command";
import { confirm } from "./confirm";
import { runOrder } from "./order-commands";
import { currentView, giveReviewed } from "./reviewed-orders";

// Commands that read a journey's record, change its past, or delete it.

export const RECORD_COMMANDS = {
  backdate: {
    icon: "clock-rotate-left",
    position: ["orders", 8],
    isOffered: ({ ledger, now }) => now > startTimeOf(ledger),
    async run(context, view): Promise<void> {
      const { backdateForm } = await import("../forms/backdate-form");
      const { session } = context;
      const giveOrder = (kind: ButtonOrderKind, at: number): Promise<boolean> => {
        const current = currentView(session, view.ledger.id);
        checkBackdating(current.ledger, at, current.now, current.world);
        return runOrder(context, current, kind, at);
      };
      return new OrderDialog(session, backdateForm(view, session.clock, this.icon, giveOrder)).show();
    },
  },
  undo: {
    icon: "rotate-left",
    position: ["journey", 1],
    isOffered: ({ ledger }) => latestOrder(ledger.record) !== undefined,
    labelData({ ledger, formatter }): Record<string, string> {
      const order = latestOrder(ledger.record);
      return order ? { order: describeOrder(formatter, ledger.rules, order) } : {};
    },
    async run({ session }, view) {
      const { id } = view.ledger;
      await giveReviewed(session, id, { kind: "undo" }, (options) => session.api.undo(id, options));
    },
  },
  log: {
    icon: "scroll",
    position: ["journey", 2],
    isOffered: () => true,
    run: async ({ session }, { ledger }) => (await import("../log/log-window")).LogWindow.show(session, ledger.id),
  },
  remove: {
    icon: "trash",
    position: ["journey", 9],
    isOffered: () => true,
    async run({ session: { api } }, { ledger, formatter }) {
      const { name } = await api.status(ledger.id);
      if (await confirm(formatter.t("Remove.title"), formatter.t("Remove.text", { name }))) await api.remove(ledger.id);
    },
  },
} satisfies Record<string, CommandDefinition>;
