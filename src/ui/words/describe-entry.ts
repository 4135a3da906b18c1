import type { Entry } from "../../core/ledger/ledger";
import type { Rules } from "../../core/rules/rules";
import { describeEvent } from "./describe-event";
import { describeOrder } from "./describe-order";
import type { Words } from "./words";

/** One sentence for the entry's order, and one for each of its events. */
export function describeEntry(words: Words, rules: Rules, entry: Entry): string[] {
  const events = entry.events.map((event) => describeEvent(words, rules, event));
  return entry.kind === "order" ? [describeOrder(words, rules, entry), ...events] : events;
}
