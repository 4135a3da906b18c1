import { valueAsText } from "../input/values";
import { Refusal } from "../refusal";
import type { CellGrid, CellOffset } from "./cell-grid";
import {
  anchoredAt,
  cellNumbered,
  fromLetters,
  partOrder,
  usualStagger,
  type LabelPart,
  type Numbering,
} from "./numbering";

// Reads the labels that GMs type. key-titles.ts finds them in the titles of a key.

export const MAX_LABEL_CHARACTERS = 30;
/** A pattern for the words that name a number as a cell's, in the languages that Astray speaks. */
export const CELL_WORD = "hex(?:es|feld(?:er)?|[aá]gon[eo]s?)?|squares?|feld(?:er)?|casillas?|quadrados?";
const PREFIX = new RegExp(String.raw`^(${CELL_WORD})?\s*#?\s*`, "i");
const PART = String.raw`-?\d{1,6}|[A-Z]{1,3}`;
/** Two parts, with a separator between them unless one is letters and the other digits. */
const TWO_PARTS = new RegExp(String.raw`^(${PART})(\s*[.,:;/_-]\s*|\s+|(?<=\d)(?=[A-Z])|(?<=[A-Z])(?=\d))(${PART})$`);

function normalised(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Dash}/gu, "-")
    .trim()
    .toUpperCase()
    .replace(PREFIX, "");
}

const isLetters = (part: string): boolean => /^[A-Z]/.test(part);
const valueOf = (part: string): number => (isLetters(part) ? fromLetters(part) : Number(part));

/** Returns the ways in which a run of digits may be two numbers. */
function splitsOf(digits: string, numbering: Numbering): [string, string][] {
  const [first, second] = partOrder(numbering);
  const splitAt = (index: number): [string, string] => [digits.slice(0, index) || "0", digits.slice(index)];
  const width = numbering[second].digits;
  if (numbering[first].letters || numbering[second].letters) return [];
  // "608" is 0608 without its leading zero.
  if (width > 1 && digits.length > 2) return [splitAt(-width)];
  const splits = Array.from({ length: digits.length - 1 }, (_, index) => splitAt(index + 1));
  // A zero at the start of the row shows where the row begins: "608" is 6 and 8, and not 60 and 8.
  const padded = splits.filter(([, end]) => /^0\d$/.test(end));
  return padded.length > 0 ? padded : splits;
}

/** Returns the book's column and row of each cell on the picture that a text may be the label of. */
export function numbersLabelled(grid: CellGrid, numbering: Numbering, label: string): CellOffset[] {
  if (label.length > MAX_LABEL_CHARACTERS) return [];
  const text = normalised(label);
  const [, start, , end] = TWO_PARTS.exec(text) ?? [];
  const readings: [string, string][] = /^\d+$/.test(text)
    ? splitsOf(text, numbering)
    : start && end
      ? [[start, end]]
      : [];
  const [first, second] = partOrder(numbering);
  return readings
    .filter(([a, b]) => (numbering[first].letters || !isLetters(a)) && (numbering[second].letters || !isLetters(b)))
    .map(([a, b]) => ({ column: 0, row: 0, [first]: valueOf(a), [second]: valueOf(b) }))
    .filter((numbers) => grid.contains(cellNumbered(grid, numbering, numbers)));
}

/** Returns each cell on the picture that a text may be the label of. */
export function cellsLabelled(grid: CellGrid, numbering: Numbering, label: string): CellOffset[] {
  return numbersLabelled(grid, numbering, label).map((numbers) => cellNumbered(grid, numbering, numbers));
}

/** Splits a label from a book into its two parts and what stands between them. */
function printedParts(text: string): [start: string, separator: string, end: string] | null {
  if (/^(\d{3,4}|\d{6}|\d{8})$/.test(text)) {
    const digits = text.padStart(4, "0");
    return [digits.slice(0, digits.length / 2), "", digits.slice(digits.length / 2)];
  }
  const [, start, separator = "", end] = TWO_PARTS.exec(text) ?? [];
  if (!start || !end || (isLetters(start) && isLetters(end) && /\s/.test(separator))) return null;
  return [start, separator.trim() || separator.replace(/\s+/, " "), end];
}

/** Returns the numbering in which a cell has a label, and all the others have labels in the same style. */
export function numberingWith(
  grid: CellGrid,
  cell: CellOffset,
  label: unknown,
  { rowFirst = false, stagger = usualStagger(grid) }: Partial<Pick<Numbering, "rowFirst" | "stagger">> = {},
): Numbering {
  const text = typeof label === "string" || Number.isInteger(label) ? String(label) : "";
  const parts = text.length <= MAX_LABEL_CHARACTERS && printedParts(normalised(text));
  if (!parts) throw new Refusal("notANumbering", { field: "label", value: valueAsText(label) });
  const [start, separator, end] = parts;
  // "12.10" is taken to be padded like "06.08", and "12,5" and "F12" not to be.
  const areAlike = start.length === end.length && !isLetters(start) && !isLetters(end);
  const styleOf = (part: string): LabelPart => {
    const digits = part.replace("-", "");
    return { first: 1, digits: areAlike || digits.startsWith("0") ? digits.length : 1, letters: isLetters(part) };
  };
  const [column, row] = rowFirst ? [end, start] : [start, end];
  const style: Numbering = { version: 1, column: styleOf(column), row: styleOf(row), rowFirst, separator, stagger };
  return anchoredAt(grid, style, cell, { column: valueOf(column), row: valueOf(row) });
}
