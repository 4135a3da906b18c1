import { latestOrder } from "../../core/ledger/ledger";
import { describeOrder } from "../text/describe-entry";
import type { CommandDefinition } from "./command";
import { confirm } from "./confirm";
import { giveReviewed } from "./reviewed-orders";

// Commands that read a journey's record, change its past, or delete it.

export const RECORD_COMMANDS = {
  undo: {
    icon: "rotate-left",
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
    isOffered: () => true,
    run: async ({ session }, { ledger }) => (await import("../log/log-window")).LogWindow.show(session, ledger.id),
  },
  remove: {
    icon: "trash",
    isOffered: () => true,
    async run({ session: { api } }, { ledger, formatter }) {
      const { name } = await api.status(ledger.id);
      if (await confirm(formatter.t("Remove.title"), formatter.t("Remove.text", { name }))) await api.remove(ledger.id);
    },
  },
} satisfies Record<string, CommandDefinition>;
