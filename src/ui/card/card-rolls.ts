import { effectiveObservations } from "../../core/journey/conditions";
import { isDiceEvent, isRoll, type JourneyEvent } from "../../core/journey/events";
import { isOnCourse } from "../../core/journey/navigation";
import type { NavigationState } from "../../core/journey/party";
import type { Entry } from "../../core/ledger/ledger";
import { viewOf } from "../rolls/roll-views";
import type { JourneyView } from "../session";
import { sumContext, type SumContext } from "../sum";
import { describeEntry } from "../text/describe-entry";
import { counted, dateAndTime, timeOfDay } from "../text/formatter";
import { numberName } from "../text/labels";
import { coversSeveralDays, hasTableNote, rollOf, rows, type CardRow } from "./card-rows";
import { entryNotices } from "./notices";

/** The arithmetic of an unfolded card. Each roll is given once: in a row if there are rows, and otherwise in a note. */
export interface RollsContext {
  rollColumn: string;
  rows: CardRow[];
  /** Says how many earlier periods were left out of `rows`. */
  earlier: string | null;
  sum: SumContext | null;
  /** Says which check `sum` belongs to, where that is not obvious. */
  sumOf: string | null;
  notes: string[];
}

const MAX_ROWS = 48;

/** Whether a row says all that there is to say of an event. A ruling, or a check with no die, needs a sentence. */
function fitsRow(event: JourneyEvent, entry: Entry): boolean {
  if (!isDiceEvent(event) || (isRoll(event) && event !== rollOf(entry))) return false;
  return viewOf(event).row?.saysAll(event) ?? false;
}

/**
 * `reported` are the card's entries that have something to tell, and `state` is the party's at the end of the card.
 * `said` are the sentences that the folded card has already.
 */
export function rollsContext(
  view: JourneyView,
  reported: Entry[],
  state: NavigationState,
  said: string[],
): RollsContext {
  const { formatter } = view;
  const periods = reported.filter((entry) => entry.kind === "leg");
  const hasRows = periods.length > 1 && periods.some((entry) => rollOf(entry) || !isOnCourse(entry.party));
  const inRows: Entry[] = hasRows ? periods.slice(-MAX_ROWS) : [];
  // The card shows the sum of only its latest check. Unless a lost party goes on checking, that is the one that lost it.
  const checkEntry = periods.findLast((entry) => rollOf(entry)?.kind === "check");
  const check = checkEntry && rollOf(checkEntry);

  const hasSeveralDays = coversSeveralDays(formatter, reported);
  const timeOf = (entry: Entry): string | null => {
    if (hasSeveralDays) return dateAndTime(formatter, entry.time);
    // A later leg's notes appear under the heading of an earlier check, so they need a time of their own.
    return checkEntry && entry.kind === "leg" && entry !== checkEntry ? timeOfDay(formatter, entry.time) : null;
  };
  const notesOf = (entry: Entry): string[] => {
    const events = inRows.includes(entry) ? entry.events.filter((event) => !fitsRow(event, entry)) : entry.events;
    // What a player added, a stop, a search and being found are on the folded card.
    const plain = events
      .filter(({ kind }) => kind !== "stop" && kind !== "found" && kind !== "cellSearch")
      .map((event) => (event.kind === "check" ? { ...event, added: undefined } : event));
    const folded = [...said, ...entryNotices(formatter, entry)];
    const notes = describeEntry(formatter, { ...entry, events: plain }).filter((note) => !folded.includes(note));
    const time = timeOf(entry);
    return time ? notes.map((sentence) => formatter.t("Card.timed", { time, sentence })) : notes;
  };
  const needsNotes = (entry: Entry): boolean =>
    entry.kind !== "leg" || entry === periods.at(-1) || entry === checkEntry || hasTableNote(entry);

  return {
    rollColumn: formatter.t("Card.rollColumn", {
      name: numberName(formatter, reported.at(-1)?.rules ?? view.ledger.rules),
    }),
    rows: rows(view, inRows),
    earlier: periods.length > MAX_ROWS ? counted(formatter, "Card.earlier", periods.length - MAX_ROWS) : null,
    sum: check
      ? sumContext(formatter, checkEntry.rules, check, effectiveObservations(checkEntry.rules, checkEntry.party))
      : null,
    sumOf:
      checkEntry && (periods.length > 1 || checkEntry.party.navigation.state !== state)
        ? formatter.t("Card.sumOf", { moment: dateAndTime(formatter, checkEntry.time) })
        : null,
    notes: reported.filter(needsNotes).flatMap(notesOf),
  };
}
