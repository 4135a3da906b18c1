import { looksLikeHex, wholeNumberOf } from "./hex-numbers";
import { isTerrainWord, normalise, routeOf } from "./vocabulary";

// Finds which columns of a spreadsheet hold what, by their headings or else by what is in them.

export interface CsvColumns {
  /** The index of the first row below the header. */
  firstRow: number;
  /** One column of hex numbers, or two: the hex's column and its row. */
  place: number[];
  terrain: number;
  /** A column headed "Road" can hold just "yes", so its heading is kept. */
  routes: { index: number; heading: string }[];
  /** How many of the rows looked at have both a hex and a terrain. */
  score: number;
}

const HEADINGS = {
  hex: /^((hex|cell|map) ?(id|no|nr|num|number|code|ref|key|label|coord\w*)|hex(es|agon)?|cell|coord\w*)$/,
  column: /^(hex )?(col|column|x)$/,
  row: /^(hex )?(row|y)$/,
  terrain: /\b(terrain|biome)s?\b/,
  route: /^(route|road|trail|river)s?\b/,
  /** A column of names is not read, but its heading helps to find the header. */
  name: /^(name|label|title)$/,
};

const isWholeNumber = (value: string): boolean => wholeNumberOf(value) !== null;
const isText = (value: string): boolean => /\p{L}/u.test(value);

/** Returns null if the rows are not a list of hexes. */
export function findColumns(rows: string[][]): CsvColumns | null {
  const indexOf = (row: string[], heading: RegExp): number => row.findIndex((field) => heading.test(normalise(field)));
  const hasNumber = (row: string[]): boolean => row.some((field) => isWholeNumber(field) || looksLikeHex(field));
  const countHeadings = (row: string[]): number =>
    hasNumber(row) ? 0 : Object.values(HEADINGS).filter((heading) => indexOf(row, heading) >= 0).length;
  // A title can hold one of these words too, but the header has more of them, or comes after it.
  const counts = rows.map((row) => (row.filter(Boolean).length > 1 ? countHeadings(row) : 0));
  const headerIndex = counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
  const [header, body] = [rows[headerIndex] ?? [], rows.slice(headerIndex + 1)];
  const headed = (heading: RegExp): number[] => [indexOf(header, heading)].filter((index) => index >= 0);

  const width = Math.min(100, Math.max(0, ...body.map(({ length }) => length)));
  const countIn = (index: number, test: (value: string) => boolean): number =>
    body.filter((row) => test(row[index] ?? "")).length;
  /** Lists the columns in which any value passes a test, the one with the most first. */
  const ranked = (test: (value: string) => boolean, taken: number[]): number[] =>
    Array.from({ length: width }, (_, index) => ({ index, count: taken.includes(index) ? 0 : countIn(index, test) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .map(({ index }) => index);

  const pair = [...headed(HEADINGS.column), ...headed(HEADINGS.row)];
  const numbers = ranked(isWholeNumber, []);
  const hexes = ranked(looksLikeHex, []).filter(
    (index) => 2 * countIn(index, looksLikeHex) >= countIn(index, isWholeNumber),
  );
  const place = [
    headed(HEADINGS.hex),
    pair.length === 2 ? pair : [],
    hexes.slice(0, 1),
    numbers.length > 1 ? numbers.slice(0, 2).sort((a, b) => a - b) : [],
  ].find(({ length }) => length > 0);
  if (!place) return null;

  const headedRoutes = header.flatMap((heading, index) => (HEADINGS.route.test(normalise(heading)) ? [index] : []));
  const terrainHeadings = header.flatMap((heading, index) =>
    HEADINGS.terrain.test(normalise(heading)) ? [index] : [],
  );
  const known = ranked(isTerrainWord, [...place, ...headedRoutes]);
  // With no heading and no known terrain, only numbers such as 0608 show that this is a map and not some other list.
  const isMap = headed(HEADINGS.hex).length > 0 || countIn(place[0] ?? 0, (value) => /^0\d\.?\d\d$/.test(value)) > 0;
  const [terrain] = [
    ...known.filter((index) => terrainHeadings.includes(index)),
    ...terrainHeadings,
    ...known,
    ...(isMap ? ranked(isText, [...place, ...headedRoutes]) : []),
  ];
  if (terrain === undefined) return null;

  const score = body.filter((row) => row[terrain] && place.every((index) => /\d/.test(row[index] ?? ""))).length;
  // Unless a header names the hexes, most rows must be hexes. Any long text has a few lines that look like one.
  const isHeaded = headed(HEADINGS.hex).length > 0 || pair.length === 2;
  if (score === 0 || (!isHeaded && 3 * score < body.filter((row) => row.some(Boolean)).length)) return null;

  const isRoute = (value: string): boolean => routeOf(value) !== undefined && normalise(value).split(" ").length <= 2;
  const foundRoutes = ranked(isRoute, [...place, terrain]).filter(
    (index) => countIn(index, isRoute) === countIn(index, isText),
  );
  return {
    firstRow: headerIndex + 1,
    place,
    terrain,
    routes: (headerIndex < 0 ? foundRoutes : headedRoutes).map((index) => ({ index, heading: header[index] ?? "" })),
    score,
  };
}
