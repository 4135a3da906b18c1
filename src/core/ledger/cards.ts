import { recordEnd } from "../journey/leg";
import { ORDERS } from "../orders/all-orders";
import type { World } from "../world";
import { questionAt } from "./catch-up";
import { countWhile, entryAt, extend, type Entry, type Ledger } from "./ledger";
import type { Line } from "./lines";

// Decides when a chat card is due, and which entries each card shows.

/** The part of the current record that a card shows. */
export interface CardSpan {
  /** The card's entries that have not been undone or replaced, starting from the first with something to report. */
  entries: Entry[];
  /** The world time at which the card shows the party. */
  time: number;
  partlyUndone: boolean;
}

/** Whether a line makes a card due. Until the party stops, this never depends on whether it is lost. */
export function isReported(line: Line): boolean {
  if (line.kind === "order") return ORDERS[line.order.kind].postsCard === true;
  return line.kind === "leg"
    ? line.reported
    : line.kind === "legEnd" && line.events.some(({ kind }) => kind === "stop" || kind === "fork");
}

/** Adds a card line, if any line since the previous card makes one due. */
export function addCardIfDue(ledger: Ledger, now: number, world: World): Ledger {
  const { cards, lines } = ledger;
  const last = cards.at(-1);
  const since = lines.slice(last?.end ?? 0);
  if (!since.some(isReported)) return ledger;
  // One advance of the clock makes one card, so a card that a question interrupted is continued under its number.
  const number = last?.awaitsAnswer && last.writtenAt === now ? cards.length - 1 : cards.length;
  return extend(ledger, [
    { kind: "card", number, writtenAt: now, awaitsAnswer: questionAt(ledger, now, world) !== null },
  ]);
}

/** Returns what a card shows, or null if everything that made it due has since been replaced or undone. */
export function cardSpan({ cards, lines, record }: Ledger, number: number): CardSpan | null {
  const card = cards[number];
  if (!card) return null;
  const covered = lines.slice(card.first, card.end);
  const firstToReport = covered.findIndex((line) => isReported(line) || ("events" in line && line.events.length > 0));
  const end = countWhile(record, (entry) => entry.index < card.end);
  const entries = record.slice(
    countWhile(record, (entry) => entry.index < card.first + firstToReport),
    end,
  );
  const last = entries.at(-1);
  const written = last && lines[last.index];
  if (!written || !("party" in written) || !entries.some(isReported)) return null;

  const dateShift = last.time - written.time;
  return {
    entries,
    time: Math.max(last.time, Math.min(card.writtenAt + dateShift, record[end]?.time ?? Infinity, recordEnd(last))),
    partlyUndone: entries.length < covered.slice(firstToReport).filter((line) => "party" in line).length,
  };
}

/** Returns the number of the latest card that has not been undone, or -1 if there is none. */
export function latestCard(ledger: Ledger): number {
  return ledger.cards.findLastIndex((_, number) => cardSpan(ledger, number) !== null);
}

/**
 * Returns the number of the first card that can look different in `after`, which is `before` with more lines. If the
 * journey has only gone on, that is the card that was the latest. After anything else, such as an undo, it is the
 * first.
 */
export function firstChangedCard(before: Ledger, after: Ledger): number {
  const added = after.lines.slice(before.lines.length).filter(({ kind }) => kind !== "card");
  const [last, inItsPlace] = [entryAt(before), after.record[before.record.length - 1]];
  const hasOnlyGoneOn =
    after.record.length === before.record.length + added.length &&
    added.every((line) => "party" in line) &&
    inItsPlace?.index === last.index &&
    inItsPlace.time === last.time;
  return hasOnlyGoneOn ? Math.max(0, latestCard(before)) : 0;
}

/**
 * Returns what a card shows now. No new card is due within a period, so the latest one keeps up with the record and the
 * clock. An earlier card ends at the last order that was given before the next card, such as the answer to a morning.
 * The next card then does not repeat places that the GM has already read about.
 */
export function shownSpan(ledger: Ledger, number: number, now: number): CardSpan | null {
  const span = cardSpan(ledger, number);
  if (!span) return null;
  const { cards, record } = ledger;
  let next: CardSpan | null = null;
  for (let later = number + 1; later < cards.length && !next; later++) next = cardSpan(ledger, later);
  const positionAfter = (index = Infinity): number => countWhile(record, (entry) => entry.index <= index);
  const from = positionAfter(span.entries.at(-1)?.index);
  if (!next) {
    const latest = entryAt(ledger);
    const time = Math.max(span.time, latest.time, Math.min(now, recordEnd(latest)));
    return { ...span, entries: [...span.entries, ...record.slice(from)], time };
  }
  const between = record.slice(from, positionAfter(next.entries[0]?.index) - 1);
  const seen = between.slice(0, between.findLastIndex(({ kind }) => kind === "order") + 1);
  return { ...span, entries: [...span.entries, ...seen], time: Math.max(span.time, seen.at(-1)?.time ?? span.time) };
}
