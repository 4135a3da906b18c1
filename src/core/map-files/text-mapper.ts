import { sumOf } from "../arithmetic";
import { cellKey, type CellOffset } from "../map/cell-grid";
import { Refusal } from "../refusal";
import {
  chainThrough,
  firstCellOf,
  gridOfLayout,
  refuseLongText,
  refuseTooManyCells,
  sourceRow,
  type FileCell,
  type FileLayout,
  type LeftOutRow,
  type MapFile,
  type SourceRow,
} from "./map-file";
import { isTerrainWord } from "./vocabulary";

// Reads the text format of Text Mapper. An `include` is never followed.

/** 0608 or 06.08, perhaps negative, and perhaps with a third number for the level. */
const POINT = String.raw`(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)`;
const STARTS_WITH_POINT = new RegExp(`${POINT}(?:-|$)`, "gy");
/** From the first quotation mark to the last, with the label's size and transforms. Word processors curl the marks. */
const LABEL = /(?:\b[a-z]+=)?(?:["“”„«»].*["“”«»]|(?<!\S)['‘].*['’])\s*\d*(?:\s*[a-z]+\([^)]*\))*/g;
/** A label that is never closed, or a comment. */
const REMARK = /(?:["“”„«»]|(?<!\S)['‘#]).*/;
/**
 * In the wrong encoding, a label's quotation marks come out as other characters: ÒBlack InnÓ, â€œBlack Innâ€ or
 * ?Black Inn?. Text Mapper's own words are ASCII, so a label may start at any word that starts otherwise.
 */
const GARBLED_LABEL = /(?<![^\s=])[?\P{ASCII}](?:\S*[A-Za-z]|[^A-Za-z]*[A-Za-z].*[?\P{ASCII}]).*/u;
const SETTING = /^(<|(include|text|glow|label|license|other|url|option)\s|\S+\s+(attributes|path|xml|lib)\s)/;
/** Text Mapper draws the same format on squares too. Only the name of the included symbols shows that. */
const SQUARE_SYMBOLS = /^include\s.*(gridmapper|square)/;

/** Returns the points of "0101" or "0101-0304", or none if the text is something else. */
function readPoints(text: string): (CellOffset & { level: number })[] {
  const matches = [...text.matchAll(STARTS_WITH_POINT)];
  if (matches.map(([all]) => all).join("") !== text) return [];
  return matches.map((match) => {
    const [column, row, level] = match.slice(match[1] ? 1 : 4);
    return { column: Number(column), row: Number(row), level: Number(level ?? 0) };
  });
}

/** Returns the words that follow a line's hex, without its label, or null if they are parted as in a CSV. */
function readWords(text: string): string[] | null {
  const unlabelled = text.replace(LABEL, " ").replace(REMARK, "");
  const [garbled = ""] = GARBLED_LABEL.exec(unlabelled) ?? [];
  const before = unlabelled.replace(GARBLED_LABEL, "");
  if (/[,;|]/.test(before)) return null;
  // What starts with a letter may be a GM's own word, such as "Ödland". Kept in one piece, it is asked about.
  return [...before.split(/\s+/), /^\p{L}/u.test(garbled) ? garbled.trim() : ""].filter(Boolean);
}

function layoutOf(lines: string[]): FileLayout {
  const hasOption = (name: string): boolean =>
    lines.some((line) => new RegExp(String.raw`^option\s+${name}(\s|$)`).test(line));
  const hexes = hasOption("horizontal") ? "rows" : "columns";
  return {
    shape: lines.some((line) => SQUARE_SYMBOLS.test(line)) ? "squares" : hexes,
    staggered: hasOption("swap-even-odd") ? "odd" : "even",
  };
}

/** Returns null if the text is not in this format. */
export function readTextMapper(text: string): MapFile | null {
  // A large file that is something else is turned down without being read to its end.
  if (!/^[ \t]*-?\d\d[\d.-]+\s/m.test(text.slice(0, 1_000_000))) return null;
  refuseLongText(text);
  const lines = text.split(/\r*\n|\r/).map((line) => line.trim().replace(/^(#|```).*/, ""));
  const cells = new Map<string, FileCell>();
  const paths: { word: string; points: CellOffset[]; row: SourceRow }[] = [];
  const leftOut: LeftOutRow[] = [];
  let hasSettings = false;
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const [start = ""] = line.split(/\s/, 1);
    const points = readPoints(start);
    const rest = line.slice(start.length, start.length + 2000).trim();
    const words = readWords(rest);
    const [[first], row] = [points, sourceRow(index + 1, start)];
    if (!first || !rest || !words) {
      if (SETTING.test(line)) hasSettings = true;
      else leftOut.push({ ...sourceRow(index + 1, line), reason: first && !rest ? "noTerrain" : "unreadable" });
    } else if (first.level > 0) leftOut.push({ ...row, reason: "otherLevel" });
    else if (points.length > 1)
      paths.push({ word: words[0] ?? "", points: points.map(({ column, row }) => ({ column, row })), row });
    else {
      // A second line for the same hex draws on top of the first.
      const before = cells.get(cellKey(first));
      const [allWords, rows] = [[...new Set([...(before?.words ?? []), ...words])], before?.rows ?? []];
      rows.push(row);
      cells.set(cellKey(first), { column: first.column, row: first.row, words: allWords, rows });
      refuseTooManyCells(cells.size);
    }
  }

  // Prose and tables can start a line with four digits too, so something must show that this is a map.
  const all = [...cells.values()];
  const strayLines = leftOut.filter(({ reason }) => reason !== "otherLevel").length;
  const isPlain = !hasSettings && paths.length === 0;
  if (all.length === 0 || (isPlain && (strayLines > all.length || lines.some((line) => /^\S+\t/.test(line)))))
    return null;
  if (isPlain && !all.some(({ column, words }) => column < 10 || words.some(isTerrainWord))) return null;
  const lastLine = /[\r\n]\s*$/.test(text.slice(-100)) ? "" : (lines.at(-1) ?? "");
  if (/^-?\d[\d.-]*$/.test(lastLine)) throw new Refusal("mapFileCutShort");

  const layout = layoutOf(lines);
  const grid = gridOfLayout(layout);
  const steps = paths.flatMap(({ points }) =>
    points.map((point, index) => grid.stepsBetween(point, points[index - 1] ?? point)),
  );
  refuseTooManyCells(sumOf(steps));
  const { column, row } = firstCellOf(all);
  return {
    format: "text-mapper",
    cells: all,
    layout,
    routes: paths.map(({ points, ...path }) => ({ ...path, cells: chainThrough(grid, points) })),
    numbering: { firstColumn: column, firstRow: row, order: "column-first", separator: ".", digits: 2 },
    leftOut,
  };
}
