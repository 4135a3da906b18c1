import { isRunningCount, looksLikeHex, wholeNumberOf } from "./hex-numbers";
import { plainHeading, Sheet } from "./sheet";
import { isTerrainWord, normalise, routeOf } from "./vocabulary";

// Finds which columns of a spreadsheet hold what, by their headings or else by what is in them.

export interface CsvColumns {
  /** The index of the first row below the header, or 0 if there is none. */
  firstRow: number;
  /** One column of hex numbers, or two: the hex's column and its row. */
  place: number[];
  /** Whether `place` is a column of ids, because the sheet has nothing better. */
  isId: boolean;
  mayBeAxial: boolean;
  terrain: number;
  /** The columns that may hold the terrain, the likeliest first. */
  terrainChoices: number[];
  isTerrainUnsure: boolean;
  routes: number[];
  /** How many of the rows looked at have both a hex and a terrain. */
  score: number;
}

const HEADINGS = {
  hex: /^((hex|cell|map) ?(id|no|nr|num|number|code|ref|key|label|coord\w*)|hex(es|feld|[aá]gon[eo]?)?|cell|casilla|coord\w*)$/,
  column: /^(hex )?(col|column|x|spalte|colonne|columna|coluna)$/,
  row: /^(hex )?(row|y|zeile|reihe|ligne|fila|linha)$/,
  q: /^(hex |axial )?q$/,
  r: /^(hex |axial )?r$/,
  terrain: /\b(terrain|biome|gelände|terreno|bioma)s?\b/,
  route: /^(route|road|trail|river|weg|straße|fluss|rivière|ruta|camino|r[ií]o|rota|estrada)s?\b/,
  /** These two are not read, but their headings help to find the header. */
  name: /^(name|label|title)$/,
  id: /^((hex |cell )?id|index|#|no|nr)$/,
};

const isWholeNumber = (value: string): boolean => wholeNumberOf(value) !== null;
const isText = (value: string): boolean => /\p{L}/u.test(value);

function findHeader(rows: string[][]): number {
  const hasNumber = (row: string[]): boolean => row.some((field) => isWholeNumber(field) || looksLikeHex(field));
  const countHeadings = (row: string[]): number =>
    Object.values(HEADINGS).filter((heading) => row.some((field) => heading.test(plainHeading(field)))).length;
  // A title can hold one of these words too, but the header has more of them, or comes after it.
  const counts = rows.map((row) => (row.filter(Boolean).length > 1 && !hasNumber(row) ? countHeadings(row) : 0));
  const index = counts.indexOf(Math.max(...counts));
  // A note below the hexes is no header, although it has such a word.
  const isBelowHexes =
    counts[index] === 1 && rows.slice(0, index).some((row) => hasNumber(row) && row.some(isTerrainWord));
  return counts[index] && !isBelowHexes ? index : -1;
}

/** Lists the columns that go up by one from row to row, and are headed as ids or stand beside two other numbers. */
function findIds(sheet: Sheet): number[] {
  const numbers = sheet.ranked(isWholeNumber);
  return numbers.filter((index) => {
    const values = sheet.valuesIn(index).filter(isWholeNumber);
    const goesUp = values.length > 2 && values.every((value, at) => value === String(Number(values[0]) + at));
    return (
      goesUp && (sheet.headed(HEADINGS.id).includes(index) || (numbers.length > 2 && index === Math.min(...numbers)))
    );
  });
}

/** Returns the columns of axial coordinates. Cube coordinates add up to 0, and their x and z are axial. */
function findAxial(sheet: Sheet): number[] {
  const cube = sheet.allHeaded(/^x$/, /^y$/, /^z$/);
  const sumIn = (row: string[]): number => cube.reduce((sum, index) => sum + Number(row[index]), 0);
  const isCube = cube.length > 0 && sheet.body.every((row) => !sumIn(row));
  return isCube ? sheet.allHeaded(/^x$/, /^z$/) : sheet.allHeaded(HEADINGS.q, HEADINGS.r);
}

function findPlace(sheet: Sheet): (Pick<CsvColumns, "place" | "isId" | "mayBeAxial"> & { isHeaded: boolean }) | null {
  const [ids, axial, hex] = [findIds(sheet), findAxial(sheet), sheet.allHeaded(HEADINGS.hex)];
  const headed = [hex, sheet.allHeaded(/^col(umn)?$/, /^row$/), axial, sheet.allHeaded(HEADINGS.column, HEADINGS.row)];
  const hexes = sheet
    .ranked(looksLikeHex)
    .filter((index) => 2 * sheet.countIn(index, looksLikeHex) >= sheet.countIn(index, isWholeNumber));
  const numbers = sheet.ranked(isWholeNumber, ids);
  const guessed = [
    ...hexes.map((index) => [index]),
    numbers.length > 1 ? numbers.slice(0, 2).sort((a, b) => a - b) : [],
  ];
  const isCount = ([index = 0, second]: number[]): boolean =>
    second === undefined && (ids.includes(index) || isRunningCount(sheet.valuesIn(index)));
  // If a header names the hexes, no other column is taken for them.
  const isHeaded = headed.some(({ length }) => length > 0);
  const candidates = (isHeaded ? headed : guessed).filter(({ length }) => length > 0);
  const place = candidates.find((each) => !isCount(each)) ?? candidates[0];
  return place
    ? { place, isId: place.some((index) => ids.includes(index)), mayBeAxial: place === axial, isHeaded }
    : null;
}

/** Returns null if the rows are not a list of hexes. */
export function findColumns(rows: string[][]): CsvColumns | null {
  const headerIndex = findHeader(rows);
  const sheet = new Sheet(rows[headerIndex] ?? [], rows.slice(headerIndex + 1));
  const found = findPlace(sheet);
  if (!found) return null;
  const { isHeaded, ...placing } = found;
  const { place } = placing;

  const [headedRoutes, headed] = [sheet.headed(HEADINGS.route), sheet.headed(HEADINGS.terrain)];
  const known = sheet.ranked(isTerrainWord, [...place, ...headedRoutes]);
  const texts = sheet.ranked(isText, [...place, ...headedRoutes]);
  // With no heading and no known terrain, only numbers such as 0608 show that this is a map and not some other list.
  const isMap =
    sheet.headed(HEADINGS.hex).length > 0 || sheet.countIn(place[0] ?? 0, (value) => /^0\d\.?\d\d$/.test(value)) > 0;
  const likeliest = [
    sheet.headed(/^terrain$/).filter((index) => texts.includes(index)),
    known.filter((index) => headed.includes(index)),
    headed,
    known.filter((index) => 2 * sheet.countIn(index, isTerrainWord) > sheet.countIn(known[0] ?? 0, isTerrainWord)),
    isMap ? texts.slice(0, 1) : [],
  ].find(({ length }) => length > 0);
  const [terrain] = likeliest ?? [];
  if (!likeliest || terrain === undefined) return null;

  const score = sheet.body.filter((row) => row[terrain] && /\d/.test(row[place.at(-1) ?? 0] ?? "")).length;
  // Unless a header names the hexes, most rows must be hexes. Any long text has a few lines that look like one.
  if (score === 0 || (!isHeaded && 3 * score < sheet.body.length)) return null;

  const isRoute = (value: string): boolean => routeOf(value) !== undefined && normalise(value).split(" ").length <= 2;
  const foundRoutes = sheet
    .ranked(isRoute, [...place, terrain])
    .filter((index) => sheet.countIn(index, isRoute) === sheet.countIn(index, isText));
  const routes = headerIndex < 0 ? foundRoutes : headedRoutes;
  return {
    firstRow: headerIndex + 1,
    ...placing,
    terrain,
    terrainChoices: [...new Set([...likeliest, ...texts.filter((index) => !routes.includes(index))])],
    isTerrainUnsure: likeliest.length > 1,
    routes,
    score,
  };
}
