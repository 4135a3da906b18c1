import type { CellGrid, CellOffset } from "./cell-grid";
import { CELL_WORD, MAX_LABEL_CHARACTERS, numbersLabelled } from "./label-text";
import { cellNumbered, partOrder, type Numbering } from "./numbering";

// Finds the labels in one title of a key, such as "0608 Old mill", "Hex (6,8)", "Mill (0608)" or "0607-0608 Lake".

/** What may stand before the labels. The group is set if that names them as cells. */
const OPENING = new RegExp(String.raw`^[\s([#]*(?:(${CELL_WORD})(?:[\s-]*Nr\.?)?)?[\s([#:]*`, "i");
/** Where labels may begin after a name: at a bracket, or after a dash, colon or comma. */
const AFTER_NAME = /[([]|\s\p{Dash}\s|[:,]\s/gu;
const CLOSING = /^\s*[)\]]/;
/** A book may give several places in one hex as 0217a, 0217b and so on. */
const PLACE_LETTER = /^[a-h](?![\p{L}\p{N}])/iu;
const DASH = /^\s*\p{Dash}\s*/u;
const UP_TO = /^\s+(?:to|bis|à|al|até)\s+/;
const AND = /^\s*(?:[,/&+]|(?:and|und|et|y|e)\s)\s*/i;
/** What makes the number before it a year, as in "1012 DR". */
const ERA = /^\s*(?:A\.?D|B\.?C|BCE|CE|AC|AR|CY|DR|YK|BF|[nv]\. ?Chr)\b/;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d\d|\d\d?-\d\d?-\d{4})/;
const LOWER_CASE_WORD = /^\s*\p{Ll}/u;
const LEADING_PUNCTUATION = /^[\s.,:;)\]\p{Dash}]+/u;

export interface LabelledTitle {
  cells: CellOffset[];
  /** The title without its labels. */
  name: string;
  /** The first label, as it is written. */
  label: string;
  /** Whether the labels can be nothing else: they follow the word "hex", or the first begins with a zero. */
  isCertain: boolean;
  isAfterName: boolean;
}

/** `numbers` are the book's column and row. `rest` is the text after the label. */
interface Label {
  numbers: CellOffset;
  written: string;
  rest: string;
}

/** Reads the label that a text starts with. `isMarked` says that a bracket or the word "hex" came before it. */
function labelAt(grid: CellGrid, numbering: Numbering, text: string, isMarked: boolean): Label | null {
  if (DATE.test(text)) return null;
  const endsInLetters = numbering[partOrder(numbering)[1]].letters;
  // A label ends where a number ends, or where a word ends if its second part is letters.
  const ends = [...text.slice(0, MAX_LABEL_CHARACTERS).matchAll(endsInLetters ? /[\p{L}\p{N}]+/gu : /\p{N}+/gu)];
  for (const end of ends.slice(0, 2).reverse()) {
    const written = text.slice(0, end.index + end[0].length);
    // "12 rumours" and "A 5 day march" are not about a cell.
    if (/^\p{N}{1,2}$/u.test(written) || (/\s/.test(written) && !isMarked && !numbering.separator.includes(" ")))
      continue;
    const [numbers, others] = numbersLabelled(grid, numbering, written);
    if (numbers && !others) return { numbers, written, rest: text.slice(written.length).replace(PLACE_LETTER, "") };
  }
  return null;
}

/** Returns the numbers after `from` up to `to`. Unless the two are in one column or in one row, that is `to` alone. */
function range(from: CellOffset, to: CellOffset): CellOffset[] {
  const [columns, rows] = [to.column - from.column, to.row - from.row];
  if (columns !== 0 && rows !== 0) return [to];
  return Array.from({ length: Math.abs(columns + rows) }, (_, index) => ({
    column: from.column + Math.sign(columns) * (index + 1),
    row: from.row + Math.sign(rows) * (index + 1),
  }));
}

/** Reads the rest of a list or range that begins with a label. Returns all its numbers, and the text after it. */
function listFrom(grid: CellGrid, numbering: Numbering, first: Label): { numbers: CellOffset[]; rest: string } {
  const numbers = [first.numbers];
  let last = first;
  for (;;) {
    const [joiner] = DASH.exec(last.rest) ?? UP_TO.exec(last.rest) ?? AND.exec(last.rest) ?? [];
    const next = joiner && labelAt(grid, numbering, last.rest.slice(joiner.length), false);
    // In "0608, 101 goblins" the second number is a count.
    if (!next || (first.written.startsWith("0") && next.written.length < first.written.length)) break;
    const isDash = DASH.test(joiner);
    // In "0608 - 1208 gold" the dash only parts the label from the name.
    if (isDash && /\s/.test(joiner) && !next.written.startsWith("0") && LOWER_CASE_WORD.test(next.rest)) break;
    numbers.push(...(isDash || UP_TO.test(joiner) ? range(last.numbers, next.numbers) : [next.numbers]));
    last = next;
  }
  return { numbers, rest: last.rest };
}

/** Reads the labels that begin at an index of a title. After a name, they must fill a bracket or end the title. */
function labelsAt(
  grid: CellGrid,
  numbering: Numbering,
  title: string,
  index: number,
  before: string,
): LabelledTitle | null {
  const [opening = "", word] = OPENING.exec(title.slice(index)) ?? [];
  const isMarked = word !== undefined || /[([]/.test(title.slice(before.length, index) + opening);
  const first = labelAt(grid, numbering, title.slice(index + opening.length), isMarked);
  if (!first) return null;
  const { numbers, rest } = listFrom(grid, numbering, first);
  const isCertain = word !== undefined || first.written.startsWith("0");
  const isAfterName = before !== "";
  if (isAfterName ? rest !== "" && !CLOSING.test(rest) : !isCertain && ERA.test(rest)) return null;
  return {
    cells: numbers.map((each) => cellNumbered(grid, numbering, each)).filter((cell) => grid.contains(cell)),
    name: (isAfterName ? before.trimEnd() + rest.replace(CLOSING, "") : rest.replace(LEADING_PUNCTUATION, "")).trim(),
    label: first.written,
    isCertain,
    isAfterName,
  };
}

/** Returns the cells whose labels stand before or after the name in a title, or null if none does. */
export function readTitle(grid: CellGrid, numbering: Numbering, text: string): LabelledTitle | null {
  const title = text.trim();
  const leading = labelsAt(grid, numbering, title, 0, "");
  if (leading && (leading.isCertain || !LOWER_CASE_WORD.test(leading.name))) return leading;
  const later = [...title.matchAll(AFTER_NAME)].flatMap(
    ({ index, 0: mark }) => labelsAt(grid, numbering, title, index + mark.length, title.slice(0, index)) ?? [],
  );
  // In "101 goblins (0608)" the label is the second number.
  return later.find(({ isCertain }) => isCertain) ?? leading ?? later[0] ?? null;
}
