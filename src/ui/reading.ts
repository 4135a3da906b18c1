import { veerOf } from "../core/journey/navigation";
import type { Party, Side } from "../core/journey/party";
import type { Whereabouts } from "../core/ledger/whereabouts";
import { cellName, distanceOff, inCell } from "./text/cell-text";
import { heading, moveHeading, pointName, turningWay } from "./text/directions";
import type { Formatter } from "./text/formatter";

/** A party that is on course counts as "misplaced" once it is this far from where it believes it is. */
export const NOTICEABLE_MILES = 0.5;

/** A shorter distance would be written as "0 miles". */
export const LEAST_WRITTEN_MILES = 0.05;

/** What the party believes, or the truth. */
interface SideContext {
  /** Turns the side's needle of the compass. Null while the party has no heading. */
  needle: { degrees: number } | null;
  /** The heading, such as "WSW 255°" or by cells "SW". With no heading it is the cell's label. */
  main: string;
  /** The cell's label or, where there is no grid, the heading in words. */
  detail: string | null;
}

/** The summary on a card and in the journey window: the party's state, its two headings and cells, and how far off it is. */
export interface ReadingContext {
  /** "misplaced" means that the party is on course, but is not where it believes it is. */
  state: Whereabouts["state"] | "misplaced";
  /** The state's label. */
  verdict: string;
  believed: SideContext | null;
  actual: SideContext | null;
  /** Says how far the actual position is from the believed one, and which way leads back. */
  off: string;
}

function describeOff(formatter: Formatter, party: Party, bearingBack: number): string {
  const [distance, way] = [distanceOff(formatter, party), turningWay(formatter, party.actual, party.believed)];
  return way
    ? formatter.t("Reading.offWithTurn", { distance, way })
    : formatter.t("Reading.off", { distance, back: heading(formatter, bearingBack) });
}

function describeState(formatter: Formatter, state: ReadingContext["state"], party: Party): string {
  const progress = veerOf(party)?.progress;
  if (state !== "lost" || progress === undefined) return formatter.t(`State.${state}`);
  return formatter.t(progress > 0 ? "Card.result.slowed" : "Card.result.nowhere");
}

export function readingContext(formatter: Formatter, whereabouts: Whereabouts, party: Party): ReadingContext {
  const { offBy, bearingBack } = whereabouts;
  const state = whereabouts.state === "on-course" && offBy >= NOTICEABLE_MILES ? "misplaced" : whereabouts.state;
  const sideContext = (side: Side): SideContext | null => {
    const [degrees, cell] = [whereabouts[side].heading, cellName(formatter, party, side)];
    if (degrees === null) return cell === null ? null : { needle: null, main: cell, detail: null };
    const detail = inCell(formatter, party, side) ?? pointName(formatter, degrees);
    return { needle: { degrees }, main: moveHeading(formatter, degrees), detail };
  };
  return {
    state,
    verdict: describeState(formatter, state, party),
    believed: sideContext("believed"),
    actual: sideContext("actual"),
    off:
      bearingBack === null || offBy < LEAST_WRITTEN_MILES
        ? formatter.t(state === "on-course" ? "Reading.together" : "Reading.togetherSoFar")
        : describeOff(formatter, party, bearingBack),
  };
}
