import { recordEnd } from "../journey/leg";
import { ORDERS } from "../orders/all-orders";
import type { World } from "../world";
import { questionAt } from "./catch-up";
import { entryEnd } from "./crossings";
import { countWhile, entryAt, extend, type Entry, type Ledger } from "./ledger";
import type { Line } from "./lines";

// Decides when a chat card is due, and which entries each card shows.

/** The part of the current record that a card shows. */
export interface CardSpan {
  /** The card's entries that have not been undone or replaced, starting from the first that made it due. */
  entries: Entry[];
  /** The world time at which the card shows the party. */
  time: number;
  partlyUndone: boolean;
}

/** A card's span together with the marching that followed it before the next card. */
export interface ShownSpan extends CardSpan {
  /** The position in the record of the last of `entries`. */
  position: number;
  /** The position at which the next card begins, or else the length of the record. */
  nextPosition: number;
  /** When the marching ends. It is before `time` if the GM has since moved the party. */
  marchedUntil: number;
  /** What the party entered after this time is on the next card. */
  enteredUntil: number;
}

/** A party that moves freely halts a few yards inside a keyed cell. At its slowest, it takes this long to walk them. */
const SECONDS_INSIDE_KEYED_CELL = 120;

/** Whether a line makes a card due. Until the party stops, this never depends on whether it is lost. */
export function isReported(line: Line): boolean {
  if (line.kind === "order")
    return line.order.kind === "start" ? line.order.splits !== undefined : ORDERS[line.order.kind].postsCard === true;
  if (line.kind === "encounter" || line.kind === "searchEnd") return true;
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
  const end = countWhile(record, (entry) => entry.index < card.end);
  const covered = record.slice(
    countWhile(record, (entry) => entry.index < card.first),
    end,
  );
  // Whatever came before the entry that made the card due is the rest of the card before.
  const first = covered.findIndex(isReported);
  const entries = covered.slice(first);
  const last = entries.at(-1);
  const written = last && lines[last.index];
  if (first < 0 || !written || !("party" in written)) return null;

  const writtenLines = lines.slice(card.first, card.end).filter((line) => "party" in line);
  const dateShift = last.time - written.time;
  return {
    entries,
    time: Math.max(last.time, Math.min(card.writtenAt + dateShift, record[end]?.time ?? Infinity, recordEnd(last))),
    partlyUndone: entries.length < writtenLines.length - writtenLines.findIndex(isReported),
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

function isMarching(entry: Entry): boolean {
  return entry.kind === "leg" || entry.kind === "legEnd" || entry.kind === "encounter";
}

/**
 * Counts the entries that a card tells of. Orders after its last march prepare what comes next, such as the next
 * morning's conditions or another scene, so they leave it as it is. It does show that the GM has corrected a position.
 */
function countTold(entries: readonly Entry[]): number {
  let count = entries.findLastIndex((entry) => isMarching(entry) || isReported(entry)) + 1;
  for (let position = count; position < entries.length; position++) {
    const entry = entries[position];
    const order = entry?.kind === "order" ? entry.order.kind : null;
    if (order === "setMap") break;
    if (order === "move" || entry?.events.length) count = position + 1;
  }
  return count;
}

/** Returns how many seconds before a card's first entry belong to it. The cell of a stop is on the stop's card. */
function secondsBefore({ kind, events }: Entry): number {
  if (kind !== "legEnd" && kind !== "encounter") return 0;
  return events.some((event) => event.kind === "stop" && event.stop === "keyed") ? SECONDS_INSIDE_KEYED_CELL : 1;
}

/** Returns what the latest card before another shows, leaving out those that have been undone. */
export function spanBefore(ledger: Ledger, number: number, now: number): ShownSpan | null {
  let before: ShownSpan | null = null;
  for (let earlier = number - 1; earlier >= 0 && !before; earlier--) before = shownSpan(ledger, earlier, now);
  return before;
}

/**
 * Returns what a card shows now, which is all that happened from the entry that made it due until the next card's. So
 * the latest card keeps up with the clock, and loses nothing when another follows it.
 */
export function shownSpan(ledger: Ledger, number: number, now: number): ShownSpan | null {
  const span = cardSpan(ledger, number);
  if (!span) return null;
  const { cards, record } = ledger;
  let next: CardSpan | null = null;
  for (let later = number + 1; later < cards.length && !next; later++) next = cardSpan(ledger, later);
  const startOf = (card: CardSpan | null): number =>
    countWhile(record, ({ index }) => index < (card?.entries[0]?.index ?? Infinity));
  const [start, end] = [startOf(span), startOf(next)];
  const entries = record.slice(start, start + countTold(record.slice(start, end)));
  const position = start + entries.length - 1;

  const endOf = (at: number): number => {
    const entry = record[at];
    if (!entry) return span.time;
    const until = entryEnd(record, at, at + 1 < record.length ? Infinity : Math.max(now, span.time));
    return Math.max(entry.time, Math.min(until, recordEnd(entry)));
  };
  const time = endOf(position);
  const lastMarch = entries.findLastIndex(isMarching);
  const following = record[position + 1];
  return {
    ...span,
    entries,
    position,
    nextPosition: end,
    time,
    marchedUntil: lastMarch < 0 ? (entries[0]?.time ?? time) : endOf(start + lastMarch),
    enteredUntil: Math.max(entries.at(-1)?.time ?? time, time - (following ? secondsBefore(following) : 0)),
  };
}
