import type { Fix, Whereabouts } from "../core/ledger/view";
import { distance, heading, pointName, type Words } from "./words/words";

interface Needle {
  degrees: number;
  short: string;
  long: string;
}

/** What the GM reads at a glance, on a card and in the window. */
export interface ReadingContext {
  state: Whereabouts["state"];
  verdict: string;
  believed: Needle | null;
  actual: Needle | null;
  off: string;
}

export function readingContext(words: Words, whereabouts: Whereabouts): ReadingContext {
  const { state, believed, actual, offBy, bearingBack } = whereabouts;
  const needle = ({ heading: degrees }: Fix): Needle | null =>
    degrees === null ? null : { degrees, short: heading(words, degrees), long: pointName(words, degrees) };
  return {
    state,
    verdict: words.t(`State.${state}`),
    believed: needle(believed),
    actual: needle(actual),
    off:
      bearingBack === null
        ? words.t("Reading.together")
        : words.t("Reading.off", { distance: distance(words, offBy), back: heading(words, bearingBack) }),
  };
}
