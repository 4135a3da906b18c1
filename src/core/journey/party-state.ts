import { milesBetween, shifted, type Point } from "../geometry";
import { insideCell } from "./cell-move";
import { positionsMatch } from "./headings";
import { SIDES, type Course, type Party, type RollCorrection, type Stop } from "./party";

/** If the party is found this close to its believed position, its token has no error to keep secret. */
const NO_JUMP_MILES = 0.01;

export const NO_CORRECTION: RollCorrection = { rerolls: 0, roll: null, lost: null };

/** Whether the party is lost, knowingly or not. A party on a wrong turn is not lost, since it knows the way back. */
export function isAstray(party: Party): boolean {
  return party.state === "lost" || party.state === "aware";
}

export function isTravelling(party: Party): boolean {
  return party.halt === null && (party.course !== null || party.fork?.returning === true);
}

export function stopOf(party: Party): Stop | null {
  return party.halt === "camped" || party.halt === "ended" ? null : party.halt;
}

/** Lets a stopped party go on. A party in camp stays there. */
export function liftStop(party: Party): Party {
  return stopOf(party) ? { ...party, halt: null } : party;
}

/** Notes that the period under way needs no further check. */
export function withPeriodChecked(party: Party): Party {
  return { ...party, period: { ...party.period, checked: true } };
}

/** Drops a move to a cell that is under way, for when the party is no longer between the two centres. */
export function withoutCellMove(party: Party): Party {
  return party.cellTravel?.move ? { ...party, cellTravel: { ...party.cellTravel, move: null } } : party;
}

export function backOnCourse(party: Party): Party {
  const cellTravel = party.cellTravel && { ...party.cellTravel, carriedDegrees: 0 };
  return { ...party, cellTravel, state: "on-course", veer: null, fork: null, lostSeconds: 0, retryAt: null };
}

/**
 * Returns where the players' token belongs: at the end of a step that is under way, or else at the believed position. A
 * jump that the GM has not yet revealed is subtracted.
 */
export function shownPoint(party: Party): Point {
  const { course, map, formerMap } = party;
  const isStepping = course?.kind === "step" && !stopOf(party);
  return shifted(isStepping ? course.at : insideCell(party, "believed"), (map ?? formerMap)?.withheld, -1);
}

/** Ends the search for a missing goal, since a party that knows where it is can head straight for it. */
export function withoutSearch(course: Course | null): Course | null {
  return course?.kind === "goal" ? { kind: "goal", at: course.at, via: course.via, missedOn: null } : course;
}

/**
 * For a party that is about to be put at `position`. If that is its believed or its actual position, both positions go
 * on with that one's move between cells. Otherwise the move is dropped.
 */
function withMoveFrom(party: Party, position: Point): Party {
  const { cellTravel } = party;
  const side = SIDES.find((each) => milesBetween(party[each], position) === 0);
  if (!cellTravel?.move || !side) return withoutCellMove(party);
  const centres = cellTravel.move[side];
  return { ...party, cellTravel: { ...cellTravel, move: { believed: centres, actual: centres, carriedDegrees: 0 } } };
}

/** Puts the party at `position`, knowing where it is. Its token stays where it is until the GM reveals the truth. */
export function foundAt(party: Party, position: Point): Party {
  const { believed, course, detour, map, formerMap } = party;
  const found = backOnCourse({
    ...liftStop(withMoveFrom(party, position)),
    believed: position,
    actual: position,
    course: withoutSearch(course),
    detour: detour && { ...detour, course: withoutSearch(detour.course), stop: null },
    missingPlace: null,
    period: { ...party.period, checkWasDue: false },
  });
  if (positionsMatch(party) || milesBetween(believed, position) <= NO_JUMP_MILES) return found;
  // Both ends of the jump are points for the token, so that it stays put even if the party is on a border.
  const [shown, revealed] = [shownPoint(party), insideCell(found, "believed")];
  const withheld = milesBetween(shown, revealed) > NO_JUMP_MILES ? shifted(revealed, shown, -1) : null;
  return {
    // A step was dragged from where the party wrongly believed it was, so it leads nowhere now.
    ...(course?.kind === "step" ? endStep(found) : found),
    map: map && { ...map, withheld },
    formerMap: formerMap && { ...formerMap, withheld },
  };
}

/** Leaves the party idle after a step. The course that the step replaced is kept, to be offered again. */
export function endStep(party: Party): Party {
  const course = party.detour?.course;
  return { ...party, course: null, detour: course ? { course, stop: null, hasIdled: true } : null, barrier: null };
}

/** Returns the party with all its world times moved `seconds` later, for when the GM changes the date. */
export function withDateShift(party: Party, seconds: number): Party {
  const later = (time: number | null): number | null => (time === null ? null : time + seconds);
  return {
    ...party,
    leg: party.leg && { ...party.leg, until: party.leg.until + seconds },
    day: party.day && { ...party.day, start: party.day.start + seconds },
    ...(party.mapOverrule && { mapOverrule: { ...party.mapOverrule, dayStart: party.mapOverrule.dayStart + seconds } }),
    ...(party.navigatorRoll && {
      navigatorRoll: { ...party.navigatorRoll, until: party.navigatorRoll.until + seconds },
    }),
    marchUntil: later(party.marchUntil),
    pausedUntil: later(party.pausedUntil),
    answeredUntil: later(party.answeredUntil),
    plottedAt: later(party.plottedAt),
  };
}
