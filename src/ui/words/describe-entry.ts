import type { Entry } from "../../core/ledger/ledger";
import { describeEvent } from "./describe-event";
import { describeOrder } from "./describe-order";
import type { Words } from "./words";

/** One sentence for the entry's order or pause, and one for each of its events. */
export function describeEntry(words: Words, entry: Entry): string[] {
  const events = entry.events.map((event) => describeEvent(words, entry.rules, event));
  if (entry.kind === "pause") return [...events, words.t("Event.pause")];
  return entry.kind === "order" ? [describeOrder(words, entry.rules, entry), ...events] : events;
}
