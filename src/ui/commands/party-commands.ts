import { hasEnded } from "../../core/ledger/ledger";
import { joinableAt } from "../../core/ledger/meetings";
import { isRewound } from "../../core/ledger/whereabouts";
import { OrderDialog } from "../forms/order-dialog";
import { timeRelativeTo } from "../text/formatter";
import type { CommandDefinition } from "./command";

// Commands that split a party and join it again.

const join: CommandDefinition = {
  icon: "people-group",
  isOffered: ({ ledger, now, world }, ledgers) => joinableAt(ledger, ledgers, now, world).length > 0,
  async run(context, view, at) {
    const { joinForm } = await import("../forms/join-form");
    await new OrderDialog(context.session, joinForm(context, view, this.icon, at)).show();
  },
};

export const PARTY_COMMANDS = {
  split: {
    icon: "arrows-split-up-and-left",
    isOffered: ({ ledger, now }) => !hasEnded(ledger) && !isRewound(ledger, now),
    async run(context, view): Promise<void> {
      const { splitForm } = await import("../forms/split-form");
      await new OrderDialog(context.session, splitForm(context.session, view, this.icon)).show();
    },
  },
  join,
  /** Joins two parties as of the time at which they met. They have since parted. */
  joinThen: {
    ...join,
    labelData: ({ formatter, now }, time = now) => ({ time: timeRelativeTo(formatter, time, now) }),
  },
} satisfies Record<string, CommandDefinition>;
