import { toNumber } from "../../core/input/typed";
import { unitsPerMile, type Words } from "../words/words";

/** A distance for a form's field, in the GM's unit. */
export function typedDistance(words: Words, miles: number): string {
  return String(Number((miles * unitsPerMile(words)).toFixed(2)));
}

/** A field's distance in miles. One left as it was shown keeps its exact value, and a bad one goes on to be refused. */
export function milesTyped(words: Words, typed: unknown, shownMiles?: unknown): unknown {
  if (typeof shownMiles === "number" && typed === typedDistance(words, shownMiles)) return shownMiles;
  const amount = toNumber(typed);
  return amount > 0 ? amount / unitsPerMile(words) : typed;
}
