import { earlierJourneys, joinsOf, journeyWithStart } from "../ledger/earlier-journeys";
import { entryAt, type Ledger } from "../ledger/ledger";
import type { World } from "../world";
import type { Confirmation, SketchHistory, SketchReader } from "./sketch-history";

// Confirming the players' map also confirms what the same party drew on its earlier journeys, and what those who
// joined it drew.

/**
 * Returns what a later journey's confirmation does to a history, of which the party had come to the line `line`. It
 * confirms all of that if the party has been found since, and otherwise what was drawn before it was last found.
 */
function confirmationOf(history: SketchHistory, line: number, time: number, isFoundSince: boolean): Confirmation {
  const drawn = history.drawings.findLastIndex((drawing) => drawing.line <= line) + 1;
  const foundAt = history.findings.findLast((each) => each <= line);
  const until = isFoundSince ? line : (foundAt ?? -1);
  return {
    time,
    drawn,
    confirmed: isFoundSince ? drawn : history.drawings.findLastIndex((drawing) => drawing.line < until) + 1,
    entered: history.unconfirmed.filter((drawing) => drawing.line <= until),
    isFound: isFoundSince || foundAt !== undefined,
  };
}

function covers(earlier: Confirmation, later: Confirmation): boolean {
  return earlier.time <= later.time && earlier.drawn >= later.drawn && earlier.confirmed >= later.confirmed;
}

/** Returns the histories of all the ledgers, each with the confirmations that later journeys have given it. */
export function readHistories(reader: SketchReader, ledgers: readonly Ledger[], world: World): SketchHistory[] {
  const historyOf = (ledger: Ledger): SketchHistory => reader.historyOf(ledger, world);
  const histories = new Map(ledgers.map((ledger) => [ledger, historyOf(ledger)]));
  const confirm = (ledger: Ledger, line: number, time: number, isFoundSince: boolean): Confirmation => {
    const history = histories.get(ledger) ?? historyOf(ledger);
    const given = confirmationOf(history, line, time, isFoundSince);
    if (!history.confirmations.some((each) => covers(each, given)))
      histories.set(ledger, { ...history, confirmations: [...history.confirmations, given] });
    return given;
  };
  const passToJoined = (
    from: Ledger,
    lastLine: number,
    time: number,
    isFoundSince: boolean,
    reached = new Set([from]),
  ): void => {
    for (const { journey, line } of joinsOf(from).filter((join) => join.line <= lastLine)) {
      const joined = journeyWithStart(journey, ledgers);
      const isFoundAfter = historyOf(from).findings.some((finding) => finding > line && finding <= lastLine);
      if (!joined || reached.has(joined)) continue;
      confirm(joined, Infinity, time, isFoundSince || isFoundAfter);
      passToJoined(joined, Infinity, time, isFoundSince || isFoundAfter, new Set([...reached, joined]));
    }
  };
  const passBack = (from: Ledger, { time, isFound }: Confirmation): void => {
    passToJoined(from, entryAt(from, time).index, time, false);
    let isFoundSince = isFound;
    for (const { ledger, line } of earlierJourneys(from, ledgers)) {
      const history = histories.get(ledger) ?? historyOf(ledger);
      passToJoined(ledger, line, time, isFoundSince);
      const given = confirm(ledger, line, time, isFoundSince);
      // The journeys before this one were confirmed when it was.
      if (history.confirmations.some((each) => each.isFound && each.time <= time)) return;
      isFoundSince = given.isFound;
    }
  };
  for (const ledger of ledgers) for (const each of historyOf(ledger).confirmations) passBack(ledger, each);
  return [...histories.values()];
}
