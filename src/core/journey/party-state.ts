import { milesBetween, shifted, type Point } from "../geometry";
import { EDGE_ID } from "../ground";
import { withNavigatorRollUntil, withoutAnswer } from "../rolls/pending-dice";
import type { Rules } from "../rules/rules";
import { endStep } from "./detour";
import type { Outcome } from "./engine";
import { positionsMatch } from "./headings";
import { backOnCourse, isBacktracking } from "./navigation";
import type { Course, Party, Stop } from "./party";
import { forget } from "./stop-memory";
import { courseAfterJump } from "./waypoints";

/** If the party is found this close to its believed position, its token has no error to keep secret. */
const NO_JUMP_MILES = 0.01;

/** Whether a stop, a camp or the journey's end holds the party. */
export function isHeld({ halt, stop }: Party): boolean {
  return halt !== null || stop !== null;
}

export function hasWayToGo(party: Party): boolean {
  return party.course !== null || isBacktracking(party);
}

export function isTravelling(party: Party): boolean {
  return !isHeld(party) && hasWayToGo(party);
}

export function isStaying({ stayUntil }: Party, time: number): boolean {
  return stayUntil !== undefined && stayUntil > time;
}

export function isSearchingCell({ searchUntil }: Party, time: number): boolean {
  return searchUntil !== undefined && searchUntil > time;
}

export function stopOf({ stop }: Party): Stop | null {
  return stop?.kind ?? null;
}

/** Whether the party has stopped at impassable ground, or believes that it is at the edge of the picture. */
export function isAtObstacle({ stop }: Party): boolean {
  return stop?.kind === "impassable" || stop?.placeId === EDGE_ID;
}

/** Lets a stopped party go on. A party in camp stays there. */
export function liftStop(party: Party): Party {
  return { ...party, stop: null };
}

/** Stops a party that has just realised that it is lost. */
export function haltOnRealising(party: Party): Outcome {
  return {
    party: { ...party, stop: { kind: "realised" }, day: party.day && { ...party.day, hasRealised: true } },
    events: [{ kind: "stop", stop: "realised" }],
  };
}

/** Notes that the period under way needs no further check. */
export function withPeriodChecked(party: Party): Party {
  return { ...party, period: { ...party.period, checked: true } };
}

/**
 * Returns where the players' token belongs: at the end of a step that is under way, or else at the believed position. A
 * jump that the GM has not yet revealed is subtracted.
 */
export function shownPoint(party: Party): Point {
  const { course, map, formerMap } = party;
  const isStepping = course?.kind === "step" && !stopOf(party);
  return shifted(isStepping ? course.at : party.believed, (map ?? formerMap)?.withheld, -1);
}

/** Ends the search for a missing goal, since a party that knows where it is can head straight for it. */
export function withoutSearch(course: Course | null): Course | null {
  return course?.kind === "goal"
    ? { ...course, missedOn: null, isSearchOrdered: undefined, searchBegan: undefined }
    : course;
}

/**
 * Puts the party at `position`, knowing where it is. Its token stays where it is until the GM reveals the truth. With
 * `asksAgain`, the period's die is asked for anew, since a lost party's did not count.
 */
export function foundAt(party: Party, position: Point, asksAgain = !party.period.checked): Party {
  const { believed, course, detour, map, formerMap } = party;
  const found = backOnCourse({
    ...forget(liftStop(asksAgain ? withoutAnswer(party) : party), "missing"),
    believed: position,
    actual: position,
    course: courseAfterJump(withoutSearch(course), believed, position),
    detour: detour && { ...detour, course: withoutSearch(detour.course), stop: null },
    period: { ...party.period, checkWasDue: false },
  });
  if (positionsMatch(party) || milesBetween(believed, position) <= NO_JUMP_MILES) return found;
  const shown = shownPoint(party);
  const withheld = milesBetween(shown, position) > NO_JUMP_MILES ? shifted(position, shown, -1) : null;
  return {
    // A step was dragged from where the party wrongly believed it was, so it leads nowhere now.
    ...(course?.kind === "step" ? endStep(found) : found),
    map: map && { ...map, withheld },
    formerMap: formerMap && { ...formerMap, withheld },
  };
}

/** Like `foundAt`, for an order. Players see who is asked to roll, so up to a stop that can't depend on being lost. */
export function foundByOrder(party: Party, position: Point, { recheck }: Rules): Party {
  return foundAt(party, position, !party.period.checked || (!party.stop && !recheck));
}

/** Returns the party with all its world times moved `seconds` later, for when the GM changes the date. */
export function withDateShift(party: Party, seconds: number): Party {
  const { stayUntil, searchUntil, checkedUntil, cellsEntered } = party;
  const later = (time: number | null): number | null => (time === null ? null : time + seconds);
  return {
    ...withNavigatorRollUntil(party, (until) => until + seconds),
    leg: party.leg && { ...party.leg, until: party.leg.until + seconds },
    plotted: party.plotted && { ...party.plotted, at: party.plotted.at + seconds },
    day: party.day && { ...party.day, start: party.day.start + seconds },
    ...(party.mapOverrule && { mapOverrule: { ...party.mapOverrule, dayStart: party.mapOverrule.dayStart + seconds } }),
    marchUntil: later(party.marchUntil),
    ...(stayUntil !== undefined && { stayUntil: stayUntil + seconds }),
    ...(searchUntil !== undefined && { searchUntil: searchUntil + seconds }),
    ...(checkedUntil !== undefined && { checkedUntil: checkedUntil + seconds }),
    ...(cellsEntered?.lastAt !== undefined && {
      cellsEntered: { ...cellsEntered, lastAt: cellsEntered.lastAt + seconds },
    }),
    pausedUntil: later(party.pausedUntil),
    answeredUntil: later(party.answeredUntil),
  };
}
