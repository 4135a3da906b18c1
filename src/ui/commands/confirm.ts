import { countBy } from "../../core/ledger/ledger";
import type { Sight } from "../session";
import { moment, number } from "../words/words";

export async function confirm(title: string, text: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    rejectClose: false,
  });
  return answer === true;
}

/**
 * Asks before an order at an earlier moment replaces the record after it.
 * A reroll is meant to replace its check and the march since, so for one only later orders are worth asking about.
 */
export async function mayReplace({ ledger, words }: Sight, time: number, onlyForOrders: boolean): Promise<boolean> {
  const replaced = ledger.record.slice(countBy(ledger.record, time));
  const orders = replaced.filter((entry) => entry.kind === "order").length;
  if ((onlyForOrders ? orders : replaced.length) === 0) return true;
  const checks = replaced.filter((entry) => entry.events.some((event) => event.kind === "check")).length;
  const data = { moment: moment(words, time), orders: number(words, orders), checks: number(words, checks) };
  return confirm(words.t("Replace.title"), words.t("Replace.text", data));
}
