import { earlierJourneys, joinsOf, journeyWithStart } from "../ledger/earlier-journeys";
import { entryAt, type Ledger } from "../ledger/ledger";
import type { World } from "../world";
import type { Confirmation, SketchHistory, SketchReader } from "./sketch-history";

// Confirming the players' map also confirms what the same party drew on its earlier journeys, and what those who
// joined it drew on theirs.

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
  // `reached` holds the journeys that a confirmation has come through, since those of an edited backup could form a loop.
  const passToJoined = (
    from: Ledger,
    lastLine: number,
    time: number,
    isFoundSince: boolean,
    reached: Ledger[],
  ): void => {
    for (const { journey, line } of joinsOf(from).filter((join) => join.line <= lastLine)) {
      const joined = journeyWithStart(journey, ledgers);
      const isFoundAfter = historyOf(from).findings.some((finding) => finding > line && finding <= lastLine);
      if (!joined || reached.includes(joined)) continue;
      const given = confirm(joined, Infinity, time, isFoundSince || isFoundAfter);
      passToJoined(joined, Infinity, time, isFoundSince || isFoundAfter, [...reached, joined]);
      passToEarlier(joined, given, [...reached, joined]);
    }
  };
  const passToEarlier = (from: Ledger, { time, isFound }: Confirmation, reached: Ledger[]): void => {
    let isFoundSince = isFound;
    for (const { ledger, line } of earlierJourneys(from, ledgers)) {
      const history = histories.get(ledger) ?? historyOf(ledger);
      passToJoined(ledger, line, time, isFoundSince, [...reached, ledger]);
      const given = confirm(ledger, line, time, isFoundSince);
      // The journeys before this one were confirmed when it was.
      if (history.confirmations.some((each) => each.isFound && each.time <= time)) return;
      isFoundSince = given.isFound;
    }
  };
  for (const ledger of ledgers) {
    for (const own of historyOf(ledger).confirmations) {
      passToJoined(ledger, entryAt(ledger, own.time).index, own.time, false, [ledger]);
      passToEarlier(ledger, own, [ledger]);
    }
  }
  return [...histories.values()];
}
