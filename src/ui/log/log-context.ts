import { effectiveObservations } from "../../core/journey/conditions";
import { isRoll } from "../../core/journey/events";
import { partyAt } from "../../core/journey/leg";
import { isAstray } from "../../core/journey/navigation";
import { missesDuring, type PastCheck } from "../../core/ledger/encounter-checks";
import { countUpTo, entryAt, type Entry } from "../../core/ledger/ledger";
import { whereabouts } from "../../core/ledger/whereabouts";
import { ROLLS } from "../../core/rolls/all-rolls";
import type { KeyLink } from "../key-links";
import { describeGround, passagesDuring, type Passage } from "../passed";
import type { JourneyView } from "../session";
import { sumContext } from "../sum";
import { cellName, distanceOff, withCells } from "../text/cell-text";
import { describeEvent } from "../text/describe-event";
import { moveHeading } from "../text/directions";
import { dateAndTime, number, type Formatter } from "../text/formatter";
import { withPastTimes } from "../text/past-times";
import { isLogged, loggedSentences } from "./logged-entries";

export interface LogRow {
  when: string;
  sentences: string[];
  /** The terms of the target number of the check or the new try, as a list. */
  sum: string;
  /** The keys of a cell that the party entered. */
  keys: KeyLink[];
  /** On a scene with a grid: the labels of the believed and the actual cell. */
  believedCell: string;
  actualCell: string;
  /** This and `actual` are headings. */
  believed: string;
  actual: string;
  /** The distance between the believed and actual positions. */
  off: string;
  astray: boolean;
}

export interface LogContext {
  name: string;
  rows: LogRow[];
  /** Says which page this is, and how many there are. */
  pageLabel: string;
  page: number;
  hasEarlier: boolean;
  hasLater: boolean;
}

/**
 * A page covers this many entries, including those that get no row, so that a page can be found without reading the
 * entries before it.
 */
const ENTRIES_PER_PAGE = 120;

/** Returns a formatter with the map and the clock of an entry's time. */
function formatterFor({ formatter, ledger, world }: JourneyView, entry: Entry): Formatter {
  return withPastTimes(withCells(formatter, entry.party, world), ledger, [entry]);
}

/** Returns the columns that say where the party was, at some time during an entry. */
function positionColumns(formatter: Formatter, entry: Entry, time: number): Omit<LogRow, "sentences" | "sum" | "keys"> {
  const { believed, actual, offBy } = whereabouts(entry, time);
  const party = partyAt(entry, time);
  return {
    when: dateAndTime(formatter, time),
    believedCell: cellName(formatter, party, "believed") ?? "",
    actualCell: cellName(formatter, party, "actual") ?? "",
    believed: believed.heading === null ? "" : moveHeading(formatter, believed.heading),
    actual: actual.heading === null ? "" : moveHeading(formatter, actual.heading),
    off: offBy === 0 ? "" : distanceOff(formatter, party),
    astray: isAstray(party),
  };
}

export function passageRow(view: JourneyView, passage: Passage): LogRow {
  const { entry, time, cell, believed, keys } = passage;
  const formatter = formatterFor(view, entry);
  const ground = describeGround(formatter, passage);
  const place = cell && ground ? formatter.t("Sourced", { label: cell, source: ground }) : (cell ?? ground);
  return {
    ...positionColumns(formatter, entry, time),
    // A party that walks freely is on the border at this time, so its position does not tell which cell it is in.
    ...(cell && { actualCell: cell, believedCell: believed ?? cell }),
    sentences: [formatter.t("Cells.entered", { place })],
    sum: "",
    keys,
  };
}

export function missRow(view: JourneyView, entry: Entry, miss: PastCheck): LogRow {
  const formatter = formatterFor(view, entry);
  return {
    ...positionColumns(formatter, entry, miss.time),
    sentences: [describeEvent(formatter, entry.rules, miss)],
    sum: "",
    keys: [],
  };
}

/** Returns what the party entered during the entry at a position, and the encounter checks that missed, oldest first. */
export function happeningsDuring(view: JourneyView, position: number): (Passage | PastCheck)[] {
  const { ledger, now } = view;
  return [...passagesDuring(view, position, now), ...missesDuring(ledger.record, position, now)].sort(
    (a, b) => a.time - b.time,
  );
}

export function logRow(view: JourneyView, entry: Entry): LogRow {
  const formatter = formatterFor(view, entry);
  const check = entry.events.filter(isRoll).find(({ kind }) => ROLLS[kind].decidesLost);
  const terms = check
    ? sumContext(formatter, entry.rules, check, effectiveObservations(entry.rules, entry.party)).terms
    : [];
  return {
    ...positionColumns(formatter, entry, entry.time),
    sentences: loggedSentences(formatter, view.ledger, entry),
    sum: formatter.list(terms.map((term) => formatter.t("Labelled", { ...term }))),
    keys: [],
  };
}

/** Page 0 holds the latest entries. */
export function logContext(view: JourneyView, wantedPage: number): LogContext {
  const { ledger, now, formatter } = view;
  const count = countUpTo(ledger.record, now);
  const pages = Math.ceil(count / ENTRIES_PER_PAGE);
  const page = Math.min(wantedPage, pages - 1);
  const end = count - page * ENTRIES_PER_PAGE;
  const start = Math.max(0, end - ENTRIES_PER_PAGE);
  return {
    name: entryAt(ledger, now).party.plan.name,
    rows: ledger.record
      .slice(start, end)
      .flatMap((entry, offset) => [
        ...(isLogged(view, entry) ? [logRow(view, entry)] : []),
        ...happeningsDuring(view, start + offset).map((each) =>
          "hit" in each ? missRow(view, entry, each) : passageRow(view, each),
        ),
      ]),
    pageLabel: formatter.t("Log.place", { page: number(formatter, pages - page), pages: number(formatter, pages) }),
    page,
    hasEarlier: page < pages - 1,
    hasLater: page > 0,
  };
}
