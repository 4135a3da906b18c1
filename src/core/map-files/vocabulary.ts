import { TERRAIN_MARKS, type RouteMark, type TerrainMark } from "../map/marks";

// The English words that maps use for terrain. A word's plural in -s needs no entry of its own.

function table<Meaning>(entries: [Meaning, string][]): Map<string, Meaning> {
  return new Map(entries.flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning] as const)));
}

/** Where a cell has several terrains, the first of them here wins, except that forest wins over light woods. */
const TERRAIN_WORDS: [TerrainMark, string][] = [
  ["mountains", "mountain mountainous mtn peak alp volcano volcanoes"],
  ["swamp", "swamp swampland marsh marshes marshland bog fen wetland mire mangrove"],
  ["jungle", "jungle rainforest"],
  ["wooded-hills", "wooded-hills"],
  ["hills", "hill hilly foothill highland"],
  ["light-woods", "woodland tree fir grove copse orchard"],
  ["forest", "forest forested wood wooded taiga"],
  ["arctic", "arctic tundra glacier ice snow snowfield"],
  ["desert", "desert dune"],
  ["moor", "moor moorland heath heathland"],
  ["barrens", "barren badland waste wasteland broken bush bushes brush brushland scrub scrubland shrubland"],
  ["coast", "coast coastal beach beaches shore island"],
  ["sea", "sea ocean water lake shoal reef"],
  [
    "plains",
    "plain grass grassland grassy grazing prairie steppe savanna savannah meadow pasture field farm farmland clear",
  ],
];
const TERRAINS = table(TERRAIN_WORDS);
const PRECEDENCE: string[] = [...TERRAIN_WORDS.map(([mark]) => mark), "urban"];

/** These give a terrain only to a cell that names none. Most are Text Mapper's background colours. */
const FALLBACKS = table<TerrainMark>([
  ["urban", "city town metropolis"],
  ["plains", "green soil flat open"],
  ["desert", "sand sandy dust yellow"],
  ["barrens", "grey gray rock rocky brown"],
  ["sea", "blue"],
]);
const DARK_GREEN = "dark green";
/** On a drawn map this may be snow, or land that nobody has explored. */
const DOUBTFUL_COLOR = "white";
const BLANKS = new Set(["blank", "empty", "none", "default"]);

/** Settlements, symbols and adjectives, which don't change a cell's terrain. */
const IGNORED = new Set(
  `village thorp hamlet castle keep tower fort house hut shrine temple ruin cave mine pyramid port law chaos cliff shadow
   ruined capital palace camp inn lighthouse bridge settlement
   white red black purple orange pink poisoned light dark large small heavy dense thick deep shallow high low dry cold rolling
   deciduous evergreen conifer coniferous pine mixed dead cultivated varied snowcapped dormant extinct cactus land other
   tangled overgrown ancient old young wild lush sparse thin misty gloomy steep rugged rough craggy stony windswept
   arid wet muddy salt tropical temperate oak birch poor and with`.split(/\s+/),
);

const ROUTES = table<RouteMark>([
  ["road", "road highway"],
  ["trail", "trail track path"],
  ["river", "river stream"],
  ["delta", "delta"],
  ["familiar", "familiar"],
]);

/** Makes "Fir-Forest", "fir_forest" and "Classic/Fir Forest" the same. */
export function normalise(word: string): string {
  const plain = word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^classic\//, "");
  return plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || plain.trim();
}

/** Splits a word into its parts, and drops the number of a variant, as in "swamp2". */
const partsOf = (word: string): string[] =>
  normalise(word)
    .split(" ")
    .map((part) => part.replace(/(?<=\D)\d+$/, ""));
const singular = (part: string): string => part.replace(/s$/, "");

function lookUp<Meaning>(words: Map<string, Meaning>, parts: string[]): Meaning[] {
  return parts.flatMap((part) => words.get(part) ?? words.get(singular(part)) ?? []);
}

/** Returns the one terrain of a cell that has several. A kind of the GM's own wins over any mark. */
export function combineTerrains(terrains: readonly string[]): string | undefined {
  const isWooded = terrains.includes("hills") && terrains.some((mark) => mark === "forest" || mark === "light-woods");
  const all = isWooded ? [...terrains, "wooded-hills"] : terrains;
  const rest = all.includes("forest") ? all.filter((mark) => mark !== "light-woods") : all;
  return rest.toSorted((a, b) => PRECEDENCE.indexOf(a) - PRECEDENCE.indexOf(b))[0];
}

/** A word with no `terrain` and no `fallback` says nothing about the terrain. */
export interface WordMeaning {
  terrain?: string;
  fallback?: string;
  route?: RouteMark;
}

/** Returns what a word or a name means, or null if any part of it is unknown. So "fungal forest" is asked about. */
export function meaningOf(word: string): WordMeaning | null {
  const mark = TERRAIN_MARKS.find((key) => normalise(key) === normalise(word));
  if (mark) return { terrain: mark };
  const parts = partsOf(word);
  const isKnown = (part: string): boolean =>
    [TERRAINS, FALLBACKS, ROUTES, IGNORED, BLANKS].some((words) => words.has(part));
  if (!parts.every((part) => isKnown(part) || isKnown(singular(part)))) return null;
  const [terrain, route] = [combineTerrains(lookUp(TERRAINS, parts)), routeOf(word)];
  const isLight = parts.some((part) => ["light", "sparse", "thin"].includes(part));
  if (terrain) return { terrain: terrain === "forest" && isLight ? "light-woods" : terrain, route };
  return { fallback: normalise(word) === DARK_GREEN ? "forest" : lookUp(FALLBACKS, parts).at(-1), route };
}

export function routeOf(word: string): RouteMark | undefined {
  const parts = partsOf(word);
  const routes = lookUp(ROUTES, parts);
  const route = [...new Set(ROUTES.values())].find((mark) => routes.includes(mark));
  return route === "trail" && parts.includes("poor") ? "poor-trail" : route;
}

export const isBlankWord = (word: string): boolean => BLANKS.has(normalise(word));
export const isDoubtfulColor = (word: string): boolean => normalise(word) === DOUBTFUL_COLOR;
export const isTerrainWord = (word: string): boolean => meaningOf(word)?.terrain !== undefined;
