import { ordersOnlyIn, requestsByOthers } from "../../core/ledger/conflicts";
import { entryAt } from "../../core/ledger/ledger";
import type { Session } from "../session";
import { describeOrder } from "../text/describe-entry";
import { counted } from "../text/formatter";

/** Returns the name of the user with an id, who may have been deleted or be from another world. */
export function userName(id: string | undefined): string {
  return game.users.get(id ?? "")?.name ?? game.i18n.localize("ASTRAY.SomeoneElse");
}

/** Tells this GM when someone else takes back one of their orders, by an undo or by an order at an earlier time. */
export function reportOrdersTakenBack(session: Session): void {
  session.ledgers.onChange((before, after) => {
    const request = before && after && requestsByOthers(after, before.lines.length, game.user.id).at(-1);
    if (!request) return;
    const orders = ordersOnlyIn(before, after).filter(({ by }) => by === game.user.id);
    const latest = orders.at(-1);
    if (!latest) return;
    const { formatter } = session.view(after);
    const text = counted(formatter, "TakenBack", orders.length, {
      user: userName(request.by),
      name: entryAt(after).party.plan.name,
      order: describeOrder(formatter, latest.rules, latest),
    });
    ui.notifications.info(foundry.utils.escapeHTML(text), { console: false });
  });
}
