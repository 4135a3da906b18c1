import { COMPASS_POINTS } from "../../core/compass";
import { KILOMETRES_PER_MILE } from "../../core/geometry";
import { toNumber } from "../../core/input/values";
import { milesPerUnit } from "../../core/map/frame";
import { gridHeadingNamed } from "./directions";
import { foldCase } from "./fold-case";
import { counted, decimalMark, type Formatter } from "./formatter";

// Reads what a GM types in their own language. The API reads only English, so the functions named `…Typed` rewrite a
// text for it. They pass on whatever they don't recognise, which the API then reads as English or refuses. The words
// come from the language file, where each text under `ASTRAY.Typed` is a list with commas.

const CARDINAL_POINTS = ["N", "E", "S", "W"];
/** These amounts bring out each of the plural forms that languages have. */
const SAMPLE_AMOUNTS = [1, 2, 5, 11, 1.5];
/** Understood in every language, as are the units of `milesPerUnit`. */
const ENGLISH_UNITS = {
  miles: [],
  km: [],
  days: ["day", "days"],
  hexes: ["hex", "hexes"],
  squares: ["square", "squares"],
};
/** Such as "2,5 Meilen". */
const AMOUNT_AND_WORD = /^(\P{L}+)(\p{L}\D*)$/u;
/** Such as "8 Uhr", "8h30" or "2 h 40 min". */
const HOURS_AND_MINUTES = /^(\P{L}+)(\p{L}\D*)(?:(\d+)(\D*))?$/u;

type Unit = keyof typeof ENGLISH_UNITS;

/** Drops case, accents, spaces and punctuation, so that "Süd-Ost" and "sudost" are the same. */
export function plainWord({ lang }: Pick<Formatter, "lang">, text: string): string {
  return foldCase(text, lang)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
}

function wordsFor(formatter: Formatter, key: string): string[] {
  const words = formatter.t(`Typed.${key}`).split(",");
  return words.map((word) => plainWord(formatter, word)).filter(Boolean);
}

/** Returns the groups of a pattern, which are empty where they don't match. */
function partsOf(pattern: RegExp, typed: unknown): string[] {
  const match = typeof typed === "string" ? pattern.exec(typed.normalize("NFKC").trim()) : null;
  return match?.slice(1).map((part = "") => part.trim()) ?? [];
}

/**
 * In a language with a decimal comma, "1,500" is 1.5, and "1.500" and "1 500" are 1500. The API reads "1,5" and "1.5"
 * by itself.
 */
export function numberTyped<Value>(formatter: Formatter, typed: Value): Value | string {
  if (decimalMark(formatter) !== ",") return typed;
  const [grouped] = partsOf(/^([+\p{Dash}]?\s*[1-9]\d{0,2}(?:[. ]\d{3})+(?:,\d+)?)$/u, typed);
  const [fraction] = partsOf(/^([+\p{Dash}]?\s*\d+,\d{3})$/u, typed);
  return (grouped ?? fraction)?.replace(/[. ]/g, "").replace(",", ".") ?? typed;
}

/** Rewrites an angle such as "45 Grad". */
export function degreesTyped(formatter: Formatter, typed: unknown): unknown {
  const [amount, word = ""] = partsOf(AMOUNT_AND_WORD, typed);
  return numberTyped(formatter, wordsFor(formatter, "degrees").includes(plainWord(formatter, word)) ? amount : typed);
}

/** Reads a point that is put together from the words for the four main ones, as "Nordosten" and "sudoeste" are. */
function composedPoint(formatter: Formatter, word: string): string | undefined {
  const points = new Map(
    CARDINAL_POINTS.flatMap((point) => wordsFor(formatter, `compass.${point}`).map((part) => [part, point] as const)),
  );
  const longestFirst = [...points.keys()].sort((a, b) => b.length - a.length);
  const initials = word.replace(new RegExp(longestFirst.join("|"), "gu"), (part) => points.get(part) ?? "");
  return COMPASS_POINTS.find((point) => point === initials);
}

/**
 * Rewrites a compass point or an angle. The language comes before English: "NO" is "NE" in German and "NW" in French.
 * By cells, the name of one of the grid's directions means that direction.
 */
export function headingTyped(formatter: Formatter, typed: unknown): unknown {
  if (typeof typed !== "string") return typed;
  const word = plainWord(formatter, typed);
  const isNamed = (point: string): boolean =>
    ["short", "long"].some((form) => plainWord(formatter, formatter.t(`Compass.${form}.${point}`)) === word);
  const heading = COMPASS_POINTS.find(isNamed) ?? composedPoint(formatter, word) ?? degreesTyped(formatter, typed);
  return gridHeadingNamed(formatter, heading) ?? heading;
}

/** Rewrites a time of day or a length of time, such as "8 Uhr 30", "7,5 heures" or "45 min". */
export function hoursTyped(formatter: Formatter, typed: unknown): unknown {
  const [amount = "", word = "", minutes = "", lastWord = ""] = partsOf(HOURS_AND_MINUTES, typed);
  const names = (key: string, text: string): boolean => wordsFor(formatter, key).includes(plainWord(formatter, text));
  if (names("minutes", word) && !minutes) return /^\d+$/.test(amount) ? `0:${amount.padStart(2, "0")}` : typed;
  if (!names("hours", word)) return numberTyped(formatter, typed);
  if (!minutes) return numberTyped(formatter, amount);
  if (lastWord) return names("minutes", lastWord) ? `${amount}:${minutes.padStart(2, "0")}` : typed;
  // "8h3" could mean 8:03 or 8:30.
  return minutes.length > 1 ? `${amount}:${minutes}` : typed;
}

/** Rewrites dice such as "2W6". */
export function diceTyped(formatter: Formatter, typed: unknown): unknown {
  const [count, letter = "", sides] = partsOf(/^(\d*)\s*(\p{L}+)\s*(\d+|%)$/u, typed);
  return plainWord(formatter, letter) === plainWord(formatter, formatter.t("DieLetter")) ? `${count}d${sides}` : typed;
}

/** Whatever Astray itself writes for a unit can be typed too. */
function unitWords(formatter: Formatter, unit: Unit): string[] {
  const written = unit === "days" ? [] : SAMPLE_AMOUNTS.map((amount) => counted(formatter, `Distance.${unit}`, amount));
  return [
    ...[...written, formatter.t(`Unit.${unit}`)].map((text) => plainWord(formatter, text.replace(/\p{N}/gu, ""))),
    ...wordsFor(formatter, unit),
    ...ENGLISH_UNITS[unit],
  ];
}

/** Returns the number in a text such as "3 Hexfelder", or null unless it is a positive amount of that unit. */
export function amountIn(formatter: Formatter, unit: Unit, typed: unknown): number | null {
  const [digits, word = ""] = partsOf(AMOUNT_AND_WORD, typed);
  const amount = toNumber(numberTyped(formatter, digits));
  return amount > 0 && unitWords(formatter, unit).includes(plainWord(formatter, word)) ? amount : null;
}

/** Returns the miles in a text such as "12 Meilen" or "20 km", or null unless it is a positive distance with its unit. */
export function milesIn(formatter: Formatter, typed: unknown): number | null {
  const km = amountIn(formatter, "km", typed);
  if (km) return km / KILOMETRES_PER_MILE;
  const [digits, word = ""] = partsOf(AMOUNT_AND_WORD, typed);
  const miles =
    amountIn(formatter, "miles", typed) ?? toNumber(numberTyped(formatter, digits)) * (milesPerUnit(word) ?? 0);
  return miles > 0 ? miles : null;
}

/** Rewrites a distance with or without a unit, such as "2 cases", for `readSightMiles`. */
export function distanceTyped(formatter: Formatter, typed: string): string {
  for (const unit of ["miles", "km", "hexes", "squares"] as const) {
    const amount = amountIn(formatter, unit, typed);
    if (amount) return `${amount} ${unit}`;
  }
  return numberTyped(formatter, typed);
}
