import type { PastCheck } from "../../core/ledger/encounter-checks";
import { entryAt, recordUpTo, type Entry } from "../../core/ledger/ledger";
import { whereabouts } from "../../core/ledger/whereabouts";
import type { Passage } from "../passed";
import type { Cells, CsvValue } from "../rolls/roll-cells";
import type { JourneyView } from "../session";
import { unitsPerMile } from "../text/formatter";
import { numberName } from "../text/labels";
import { happeningsDuring, logRow, missRow, passageRow, type LogRow } from "./log-context";
import { isLogged } from "./logged-entries";
import { rollRows, withRollColumns } from "./roll-columns";

/** People's spreadsheets refer to these by position, so add a new column only at the end. */
const COLUMNS = withRollColumns([
  ...["journey", "when", "time", "what", "sum", "state", "believedHeading", "actualHeading"],
  ...["believedEast", "believedNorth", "actualEast", "actualNorth", "off"],
  ...["believedCell", "actualCell", "terrain", "keys"],
]);

/**
 * Writes one CSV cell. A spreadsheet runs text that starts like a formula, even if it is quoted, so such text gets an
 * apostrophe in front.
 */
function cell(value: CsvValue): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${value.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

/** Returns the cells that say when something happened during an entry, and where the party was. */
function positionCells({ formatter }: JourneyView, entry: Entry, time: number, row: LogRow): Cells {
  const rounded = (value: number | null): CsvValue => (value === null ? null : Number(value.toFixed(2)));
  const inUnit = (miles: number): CsvValue => rounded(miles * unitsPerMile(formatter));
  const { believed, actual, offBy, state } = whereabouts(entry, time);
  return {
    journey: entry.party.plan.name,
    when: row.when,
    time,
    state: formatter.t(`State.${state}`),
    believedHeading: rounded(believed.heading),
    actualHeading: rounded(actual.heading),
    believedEast: inUnit(believed.east),
    believedNorth: inUnit(believed.north),
    actualEast: inUnit(actual.east),
    actualNorth: inUnit(actual.north),
    off: inUnit(offBy),
    believedCell: row.believedCell || null,
    actualCell: row.actualCell || null,
  };
}

/** Puts a row's sentences in one cell. A table's result may have no full stop, and must not run into the next. */
function whatHappened({ sentences }: LogRow): string {
  const isEnded = /\p{Sentence_Terminal}\p{P}*$/u;
  return sentences.reduce((all, next) => (all ? `${all}${isEnded.test(all) ? "" : ";"} ${next}` : next), "");
}

function entryRows(view: JourneyView, entry: Entry): Cells[] {
  const row = logRow(view, entry);
  return rollRows(view.formatter, entry.events).map((rolls, index) => ({
    ...positionCells(view, entry, entry.time, row),
    ...(index === 0 && { what: whatHappened(row), sum: row.sum }),
    ...rolls,
  }));
}

function missCells(view: JourneyView, entry: Entry, miss: PastCheck): Cells {
  const row = missRow(view, entry, miss);
  return {
    ...positionCells(view, entry, miss.time, row),
    what: whatHappened(row),
    ...rollRows(view.formatter, [miss])[0],
  };
}

function passageCells(view: JourneyView, passage: Passage): Cells {
  const row = passageRow(view, passage);
  return {
    ...positionCells(view, passage.entry, passage.time, row),
    what: whatHappened(row),
    terrain: passage.terrain,
    keys: view.formatter.list(passage.keys.map(({ name }) => name)) || null,
  };
}

/** Returns the rows of every page of the log as CSV, with the numbers in columns of their own. */
export function logCsv(view: JourneyView): string {
  const { ledger, now, formatter } = view;
  const rows = recordUpTo(ledger, now)
    .flatMap((entry, position) => [
      ...(isLogged(view, entry) ? entryRows(view, entry) : []),
      ...happeningsDuring(view, position).map((each) =>
        "hit" in each ? missCells(view, entry, each) : passageCells(view, each),
      ),
    ])
    .map((cells) => COLUMNS.map((column) => cells[column]));
  const unit = formatter.t(`Unit.${formatter.unit}`);
  const header = COLUMNS.map((column) =>
    formatter.t(`Csv.${column}`, { unit, name: numberName(formatter, ledger.rules) }),
  );
  // Without the byte-order mark, Excel doesn't take the file as UTF-8.
  return `\uFEFF${[header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

export function saveLogCsv(view: JourneyView): void {
  const name = entryAt(view.ledger, view.now).party.plan.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  foundry.utils.saveDataToFile(logCsv(view), "text/csv", `astray-log-${name}.csv`);
}
