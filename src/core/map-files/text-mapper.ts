import { cellKey, type CellOffset } from "../map/cell-grid";
import { Refusal } from "../refusal";
import {
  chainThrough,
  firstCellOf,
  gridOfLayout,
  refuseLongText,
  refuseTooManyCells,
  type FileCell,
  type FileLayout,
  type MapFile,
} from "./map-file";
import { isTerrainWord } from "./vocabulary";

// Reads the text format of Text Mapper. An `include` is never followed.

/** 0608 or 06.08, perhaps negative, and perhaps with a third number for the level. */
const POINT = String.raw`(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)`;
const STARTS_WITH_POINT = new RegExp(`${POINT}(?:-|$)`, "gy");
const LABEL = /(?:\b[a-z]+=)?["“][^"”]*["”]\s*\d*(?:\s*[a-z]+\([^)]*\))*/g;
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

/** Returns null if the text is not in this format. */
export function readTextMapper(text: string): MapFile | null {
  // A large file that is something else is turned down without being read to its end.
  if (!/^[ \t]*-?\d\d[\d.-]+\s/m.test(text.slice(0, 1_000_000))) return null;
  refuseLongText(text);
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  const cells = new Map<string, FileCell>();
  const paths: { word: string; points: CellOffset[] }[] = [];
  let [strayLines, hasSettings] = [0, false];
  for (const line of lines) {
    const [start = ""] = line.split(/\s/, 1);
    const points = readPoints(start);
    const rest = line.slice(start.length, start.length + 2000).trim();
    const words = rest.replace(LABEL, " ").split(/\s+/).filter(Boolean);
    const [first] = points;
    if (!first || !rest || /[,;|]/.test(words.join(""))) {
      if (SETTING.test(line)) hasSettings = true;
      else strayLines++;
    } else if (first.level > 0) continue;
    else if (points.length > 1)
      paths.push({ word: words[0] ?? "", points: points.map(({ column, row }) => ({ column, row })) });
    else {
      // A second line for the same hex draws on top of the first.
      const before = cells.get(cellKey(first));
      const allWords = [...new Set([...(before?.words ?? []), ...words])];
      cells.set(cellKey(first), { column: first.column, row: first.row, words: allWords });
      refuseTooManyCells(cells.size);
    }
  }

  // Prose and tables can start a line with four digits too, so something must show that this is a map.
  const all = [...cells.values()];
  const isPlain = !hasSettings && paths.length === 0;
  if (all.length === 0 || (isPlain && (strayLines > all.length || lines.some((line) => /^\S+\t/.test(line)))))
    return null;
  if (isPlain && !all.some(({ column, words }) => column < 10 || words.some(isTerrainWord))) return null;
  const lastLine = /[\r\n]\s*$/.test(text.slice(-100)) ? "" : (lines.at(-1) ?? "");
  if (/^-?\d([\d.-]*|[^"“]*["“][^"”]*)$/.test(lastLine)) throw new Refusal("mapFileCutShort");

  const layout: FileLayout = {
    shape: lines.some((line) => SQUARE_SYMBOLS.test(line)) ? "squares" : "columns",
    staggered: "even",
  };
  const grid = gridOfLayout(layout);
  const steps = paths.flatMap(({ points }) =>
    points.map((point, index) => grid.stepsBetween(point, points[index - 1] ?? point)),
  );
  refuseTooManyCells(steps.reduce((sum, count) => sum + count, 0));
  const { column, row } = firstCellOf(all);
  return {
    format: "text-mapper",
    cells: all,
    layout,
    routes: paths.map(({ word, points }) => ({ word, cells: chainThrough(grid, points) })),
    numbering: { firstColumn: column, firstRow: row, order: "column-first", separator: ".", digits: 2 },
  };
}
