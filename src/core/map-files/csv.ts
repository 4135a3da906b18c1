import Papa from "papaparse";
import { cellKey } from "../map/cell-grid";
import { Refusal } from "../refusal";
import { findColumns, type CsvColumns } from "./csv-columns";
import { readHexNumbers, readLetters, wholeNumberOf, type HexNumbers } from "./hex-numbers";
import {
  firstCellOf,
  refuseLongText,
  refuseTooManyCells,
  type FileCell,
  type FileRoute,
  type MapFile,
} from "./map-file";
import { isTerrainWord, normalise } from "./vocabulary";

// Reads a list of hexes and their terrain, as spreadsheets save it.

/** Papa Parse can guess the delimiter, but a title above the header misleads it. So each is tried. */
const DELIMITERS = ["\t", ";", ",", "|"];
const PREVIEW_ROWS = 300;
const YES = /^(y|yes|true|x|1|✓)$/i;
const NOTHING = /^(|n|no|none|false|0|n\/a|na|null|[-–—])$/i;

const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A spreadsheet in which a whole column was formatted can save a million empty rows at the end. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  const blanks = `${delimiter} \r\n`;
  let end = text.length;
  while (end > 0 && blanks.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function parse(text: string, delimiter: string, preview?: number): { rows: string[][]; endsInQuotes: boolean } {
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n", preview });
  const rows = data.map((row) => row.map((field) => field && field.normalize("NFKC").replace(/\s+/g, " ").trim()));
  return { rows, endsInQuotes: errors.some(({ code }) => code === "MissingQuotes") };
}

function readHexes(rows: string[][], [first = 0, second]: number[]): HexNumbers {
  if (second === undefined) return readHexNumbers(rows.map((row) => row[first] ?? ""));
  const cells = rows.map((fields) => {
    const [column, row] = [wholeNumberOf(fields[first] ?? ""), wholeNumberOf(fields[second] ?? "")];
    if (row === null) return null;
    return column === null ? readLetters(`${fields[first]}${row}`) : { column, row };
  });
  return { cells, style: null };
}

function readRows(allRows: string[][], columns: CsvColumns): MapFile | null {
  const namesTerrain = (fields: string[]): boolean => isTerrainWord(fields[columns.terrain] ?? "");
  // Notes, totals and a repeated header have neither a hex number nor a terrain.
  const rows = allRows
    .map((fields, index) => ({ fields, line: index + 1, value: columns.place.map((at) => fields[at] ?? "").join(" ") }))
    .filter(({ fields, line, value }) => line > columns.firstRow && (/\d/.test(value) || namesTerrain(fields)));
  refuseTooManyCells(rows.length);
  const places = readHexes(
    rows.map(({ fields }) => fields),
    columns.place,
  );
  const isMostlyUnreadable = 2 * places.cells.filter(Boolean).length < rows.length;
  if (isMostlyUnreadable && 2 * rows.filter(({ fields }) => namesTerrain(fields)).length < rows.length) return null;
  const cells = new Map<string, { cell: FileCell; line: number }>();
  const routes: FileRoute[] = [];
  rows.forEach(({ fields, line, value }, index) => {
    const [place, terrain = ""] = [places.cells[index], fields[columns.terrain]];
    const words = NOTHING.test(terrain) ? [] : [terrain];
    // If there is no header, a row that comes before every hex and has no known terrain is taken to be a title.
    const isTitle = cells.size === 0 && columns.firstRow === 0 && !namesTerrain(fields);
    if (!place && words.length > 0 && !isTitle) throw new Refusal("mapFileBadHex", { line, value: value.slice(0, 40) });
    if (!place) return;
    const before = cells.get(cellKey(place));
    const [earlier] = before?.cell.words ?? [];
    if (before && earlier && words.length > 0 && normalise(earlier) !== normalise(terrain)) {
      throw new Refusal("mapFileHexTwice", { first: before.line, line, value });
    }
    if (!earlier) cells.set(cellKey(place), { cell: { ...place, words }, line });
    for (const { index: at, heading } of columns.routes) {
      const word = fields[at] ?? "";
      if (!NOTHING.test(word)) routes.push({ word: YES.test(word) ? heading : word, cells: [place] });
    }
  });
  if (cells.size === 0) return null;

  const all = [...cells.values()].map(({ cell }) => cell);
  const { column, row } = firstCellOf(all);
  const numbering = places.style && {
    firstColumn: column,
    firstRow: row,
    order: "column-first" as const,
    ...places.style,
  };
  return { format: "csv", cells: all, layout: null, routes, numbering, hasLabels: columns.place.length === 1 };
}

/** Returns null if the text is not a list of hexes. */
export function readCsv(fileText: string): MapFile | null {
  const start = withPlainLineEnds(fileText.slice(0, 1_000_000));
  const [best] = DELIMITERS.flatMap((delimiter) => {
    const columns = findColumns(parse(start, delimiter, PREVIEW_ROWS).rows);
    return columns ? [{ delimiter, columns }] : [];
  }).sort((a, b) => b.columns.score - a.columns.score);
  if (!best) return null;
  const text = withoutEmptyEnd(fileText, best.delimiter);
  refuseLongText(text);
  const { rows, endsInQuotes } = parse(withPlainLineEnds(text), best.delimiter);
  if (endsInQuotes) throw new Refusal("mapFileCutShort");
  return readRows(rows, best.columns);
}
