import { rowRead } from "../../core/checks/veer-roll";
import type { JourneyEvent } from "../../core/journey/events";
import type { Stop } from "../../core/journey/party";
import { isReported, type CardSpan } from "../../core/ledger/cards";
import type { Entry } from "../../core/ledger/ledger";
import { describeAdditions } from "../text/describe-additions";
import { describeOrder } from "../text/describe-entry";
import { describeEvent } from "../text/describe-event";
import type { Formatter } from "../text/formatter";
import { foundNotice } from "./card-rows";

// The sentences that the GM must not miss, which a card therefore shows while it is folded.

/** A spell's answer, and the ways in which a party gets back on course by itself. */
const TOLD_IN_FULL: JourneyEvent["kind"][] = ["verified", "restored", "fork"];

export function describeStop(formatter: Formatter, { entries }: CardSpan, last: Entry, stop: Stop): string {
  const stopEvent = entries.flatMap(({ events }) => events).findLast((event) => event.kind === "stop");
  return describeEvent(formatter, last.rules, stopEvent ?? { kind: "stop", stop });
}

function noticeOf(formatter: Formatter, { rules, party }: Entry, event: JourneyEvent): string | undefined {
  if (TOLD_IN_FULL.includes(event.kind)) return describeEvent(formatter, rules, event);
  if (event.kind !== "check") return rowRead(rules, event)?.note;
  // Only the GM can tell whether a player has earned what they added.
  if (event.added) return describeAdditions(formatter, event.added);
  const isBonusStale = Object.values(party.observed).some(({ source }) => source === "last-known");
  return isBonusStale ? formatter.t("Card.staleBonus") : undefined;
}

/** Returns all of a card's notices but its stop. */
export function noticesOf(formatter: Formatter, { entries, partlyUndone }: CardSpan): string[] {
  // A card with no marching is about an order.
  const order = entries.some(({ kind }) => kind === "leg") ? undefined : entries.findLast(isReported);
  const notices = [
    order?.kind === "order" && describeOrder(formatter, order.rules, order),
    ...new Set(entries.flatMap((entry) => entry.events.map((event) => noticeOf(formatter, entry, event)))),
    foundNotice(formatter, entries),
    partlyUndone && formatter.t("Card.partlyUndone"),
  ];
  return notices.flatMap((notice) => notice || []);
}
