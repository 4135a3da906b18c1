import { digest } from "../dice";
import { recordEnd } from "../journey/leg";
import { Refusal } from "../refusal";
import { shiftToPast } from "./clock-jumps";
import { entryAt, extend, openLedger, startTimeOf, type Ledger } from "./ledger";
import { isTermsLine, type Line, type MomentLine, type OrderLine } from "./lines";

// Makes a valid ledger from runs of lines that have gaps between them. Each order and leg holds the whole party, so a
// journey can be picked up from any of them.

/** Returns the lines after the last undo whose order is not in the run. Such an undo would cancel the wrong order. */
function afterStrayUndos(run: readonly Line[]): Line[] {
  let [orders, from] = [0, 0];
  for (const [index, { kind }] of run.entries()) {
    if (kind === "order") orders++;
    else if (kind === "undo" && orders > 0) orders--;
    else if (kind === "undo") from = index + 1;
  }
  // The lines before that undo are dropped, since it took them off the record. Changes of the rules or the calendar are
  // kept, because an undo never cancels them.
  return run.filter((line, index) => index >= from || isTermsLine(line));
}

/** Returns an order that puts the party where a line has it, to stand for the lines that are missing before it. */
function bridgeTo({ time, party }: MomentLine, ledger: Ledger | undefined, id: string): OrderLine {
  const line = { kind: "order", id, time, confirmedUntil: time, party: { ...party, leg: null } } as const;
  const { plan, conditions, course, map, believed, actual } = party;
  if (!ledger) return { ...line, events: [], order: { kind: "start", plan, conditions, course, map } };
  // The journey can only be earlier than its own start if the date was set back in the missing lines.
  const wasDateSetBack = time < startTimeOf(ledger);
  const [end, { calendar }] = [recordEnd(entryAt(ledger)), entryAt(ledger)];
  // The calendar moves with the record, so only a shift of whole days leaves the marching hours where they are.
  const shift = wasDateSetBack ? { dateShift: calendar ? shiftToPast(end, time, calendar) : time - end } : {};
  return { ...line, events: [], order: { kind: "move", believed, actual }, ...shift };
}

/**
 * Returns cards that cover nothing, to bring a ledger up to `count` cards. Messages in the chat know cards by number.
 */
function blankCards(ledger: Ledger, count: number): Line[] {
  const first = ledger.cards.length;
  return Array.from({ length: Math.max(count - first, 0) }, (_, index) => ({
    kind: "card",
    number: first + index,
    writtenAt: recordEnd(entryAt(ledger)),
    awaitsAnswer: false,
  }));
}

/**
 * Joins runs into a ledger. `runs` are oldest first, and the first may or may not begin with the header. `cardCount`
 * cards have been posted.
 */
export function joinRuns(id: string, header: Line, runs: readonly Line[][], cardCount: number): Ledger {
  let ledger: Ledger | undefined;
  /** The changes in runs that hold no party. They are added with the next run that does. */
  const changes: Line[] = [];
  for (const run of runs) {
    if (run[0]?.kind === "header" && run[1]?.kind === "order") {
      ledger = openLedger(id, run);
      continue;
    }
    const lines = [...changes.splice(0), ...afterStrayUndos(run)];
    const first = lines.find((line) => "party" in line);
    if (!first) {
      changes.push(...lines.filter(isTermsLine));
      continue;
    }
    // A start order has the id of its journey, by which a backup is known to be of the same journey.
    const bridge = bridgeTo(first, ledger, ledger ? digest(`${id}/${ledger.lines.length}`) : id);
    ledger = ledger ? extend(ledger, [bridge]) : openLedger(id, [header, bridge]);
    ledger = extend(ledger, blankCards(ledger, lines.find((line) => line.kind === "card")?.number ?? 0));
    // The bridge is already at the new date, so an order that sets the date must not shift it again.
    ledger = extend(
      ledger,
      lines.map((line) => (line === first && line.kind === "order" ? { ...line, dateShift: undefined } : line)),
    );
  }
  if (!ledger) throw new Refusal("nothingToSalvage");
  return extend(ledger, [...changes, ...blankCards(ledger, cardCount)]);
}
