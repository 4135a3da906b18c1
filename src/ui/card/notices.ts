import { isDiceEvent, isTest, type JourneyEvent } from "../../core/journey/events";
import { isAstray } from "../../core/journey/navigation";
import { isReported, type CardSpan } from "../../core/ledger/cards";
import type { Entry } from "../../core/ledger/ledger";
import type { Whereabouts } from "../../core/ledger/whereabouts";
import { keyLinksHere } from "../key-links";
import { NOTICEABLE_MILES } from "../reading";
import { viewOf } from "../rolls/roll-views";
import { describeOrder } from "../text/describe-entry";
import { describeEvent } from "../text/describe-event";
import { dateAndTime, timeRelativeTo, type Formatter } from "../text/formatter";
import { rollOf } from "./card-rows";

// The sentences that the GM must not miss, which a card therefore shows while it is folded.

/** A spell's answer, and the ways in which a party gets back on course by itself. */
const TOLD_IN_FULL: JourneyEvent["kind"][] = ["verified", "restored", "fork"];

const has = ({ events }: Entry, ...kinds: JourneyEvent["kind"][]): boolean =>
  events.some(({ kind }) => kinds.includes(kind));

/** Says why the party last stopped, even if it has gone on since. A stop at 09:00 on a card that runs to 14:00 gets its time. */
function stopNotice(formatter: Formatter, { entries, time }: CardSpan, { stop }: Whereabouts): string | null {
  const entry = entries.findLast((each) => has(each, "stop"));
  const event = entry?.events.findLast((each) => each.kind === "stop");
  if (!entry || !event) return stop && formatter.t(`Stop.${stop}`);
  const sentence = describeEvent(formatter, entry.rules, event);
  if (time - entry.time < formatter.calendar.minuteSeconds) return sentence;
  return formatter.t("Time.stoppedAt", { time: timeRelativeTo(formatter, entry.time, time), sentence });
}

/** For a card that an order caused: what came of the order's roll or, if it had none, the order itself. */
function orderNotice(formatter: Formatter, { entries }: CardSpan): string | null {
  const entry = entries.find(isReported);
  if (entry?.kind !== "order" || has(entry, "verified") || entry.order.kind === "makeAware") return null;
  const roll = entry.events.find(isTest);
  return roll ? describeEvent(formatter, entry.rules, roll) : describeOrder(formatter, entry.rules, entry);
}

/** Says that a check has told the party where it is. If later checks follow it, the sentence begins with its time. */
export function foundNotice(formatter: Formatter, { entries }: CardSpan): string | null {
  const entry = entries.findLast((each) => has(each, "found"));
  const found = entry?.events.find(({ kind }) => kind === "found");
  if (!entry || !found) return null;
  const sentence = describeEvent(formatter, entry.rules, found);
  if (entry === entries.findLast(rollOf)) return sentence;
  return formatter.t("Card.timed", { time: dateAndTime(formatter, entry.time), sentence });
}

/** Says that a party which ends the card on course was lost during it, if nothing else says so. */
function strayedNotice(formatter: Formatter, { entries }: CardSpan, { state, offBy }: Whereabouts): string | null {
  const hasStrayed = entries.some((entry) => entry.kind === "leg" && isAstray(entry.party));
  const isTold = entries.some((entry) => has(entry, "found", "restored", "fork"));
  // The state of a party that is far from where it thinks it is says as much.
  return state === "on-course" && offBy < NOTICEABLE_MILES && hasStrayed && !isTold
    ? formatter.t("Card.strayed")
    : null;
}

function eventNotice(formatter: Formatter, entry: Entry, event: JourneyEvent): string | undefined {
  if (isDiceEvent(event)) return viewOf(event).notice?.(formatter, entry, event);
  return TOLD_IN_FULL.includes(event.kind) ? describeEvent(formatter, entry.rules, event) : undefined;
}

export function noticesOf(formatter: Formatter, span: CardSpan, where: Whereabouts): string[] {
  // While the party stands at a keyed cell, the card's finds say so, with a link.
  const party = span.entries.at(-1)?.party;
  const isStopLinked = where.stop === "keyed" && party && keyLinksHere(formatter, party).length > 0;
  const notices = new Set([
    orderNotice(formatter, span),
    !isStopLinked && stopNotice(formatter, span, where),
    foundNotice(formatter, span),
    strayedNotice(formatter, span, where),
    ...span.entries.flatMap((entry) => entry.events.map((event) => eventNotice(formatter, entry, event))),
    span.partlyUndone && formatter.t("Card.partlyUndone"),
  ]);
  return [...notices].flatMap((notice) => notice || []);
}
