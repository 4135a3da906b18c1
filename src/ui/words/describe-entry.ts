import type { Entry } from "../../core/ledger/ledger";
import { describeEvent } from "./describe-event";
import { describeOrder } from "./describe-order";
import type { Words } from "./words";

/** One sentence for the entry's order or pause, and one for each of its events. */
export function describeEntry(words: Words, entry: Entry): string[] {
  // A party that halts as its hour begins has yet to walk the way that was rolled for it.
  const shown = entry.events.filter(({ kind }) => kind !== "direction" || entry.party.halt !== "realised");
  const events = shown.map((event) => describeEvent(words, entry.rules, event));
  if (entry.kind === "pause") return [...events, words.t("Event.pause")];
  return entry.kind === "order" ? [describeOrder(words, entry.rules, entry), ...events] : events;
}
