import { countWhile, type Entry, type Ledger } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import type { JourneyView } from "../session";
import { describeEntry } from "../text/describe-entry";
import type { Formatter } from "../text/formatter";

// Which entries have a row in the log, and what each row says. A player is asked to roll before the clock moves, which
// can be the evening before, so the roll is told in the row of its check.

const isPlayerRoll = (entry: Entry): boolean => entry.kind === "order" && entry.order.kind === "navigatorRoll";
const opensCheck = (entry: Entry): boolean => entry.kind === "leg" && entry.reported;

/** Yields the entries after an entry, or with a `step` of -1 those before it, nearest first. */
function* entriesFrom({ record }: Ledger, { index }: Entry, step: 1 | -1): Generator<Entry> {
  let position = countWhile(record, (each) => each.index < index) + step;
  for (let entry = record[position]; entry; entry = record[(position += step)]) yield entry;
}

function playerRollsFor(ledger: Ledger, check: Entry): Entry[] {
  const rolls: Entry[] = [];
  for (const entry of opensCheck(check) ? entriesFrom(ledger, check, -1) : []) {
    if (opensCheck(entry)) break;
    if (isPlayerRoll(entry)) rolls.unshift(entry);
  }
  return rolls;
}

function hasCheckFollowed({ ledger, now }: JourneyView, roll: Entry): boolean {
  for (const entry of entriesFrom(ledger, roll, 1)) if (opensCheck(entry)) return entry.time < now;
  return false;
}

/** The pauses of an interlude get no rows, since the GM's answer has one. */
export function isLogged(view: JourneyView, entry: Entry): boolean {
  if (entry.events.length > 0) return true;
  if (entry.kind === "order") return !isPlayerRoll(entry) || !hasCheckFollowed(view, entry);
  return entry.kind === "pause" ? !entry.isInterlude : playerRollsFor(view.ledger, entry).length > 0;
}

/** A macro can send settings with the values that they already have. Those are left out. */
function withRealChanges(ledger: Ledger, entry: Entry): Entry {
  if (entry.kind !== "order" || entry.order.kind !== "setPlan") return entry;
  const [previous] = entriesFrom(ledger, entry, -1);
  const before: Record<string, unknown> = previous?.party.plan ?? {};
  const changes = Object.entries(entry.order.changes).filter(([key, value]) => !isSameData(value, before[key]));
  return { ...entry, order: { ...entry.order, changes: Object.fromEntries(changes) } };
}

export function loggedSentences(formatter: Formatter, ledger: Ledger, entry: Entry): string[] {
  const told = [...playerRollsFor(ledger, entry), withRealChanges(ledger, entry)];
  return told.flatMap((each) => describeEntry(formatter, each));
}
