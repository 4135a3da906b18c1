import { bearing, isSamePlace, milesBetween, toHeading, type Point } from "../geometry";
import { forkOf, isOnCourse, veerOf } from "./navigation";
import type { Party, Side } from "./party";

/** Whether the believed and the actual position are the same. */
export function positionsMatch({ believed, actual }: Party): boolean {
  return isSamePlace(believed, actual);
}

/**
 * Returns the point that the party believes it is heading for, and what that is. It has none while it keeps to a heading.
 */
export function nextDestination({ course }: Party): { at: Point; is: "waypoint" | "step" | "goal" } | null {
  if (!course || course.kind === "heading") return null;
  const [waypoint] = course.via;
  if (waypoint) return { at: waypoint, is: "waypoint" };
  if (course.kind === "step") return { at: course.at, is: "step" };
  return course.missedOn === null ? { at: course.at, is: "goal" } : null;
}

/** Returns the heading of a course that leads to no point: a plain heading, or the search for a missing goal. */
export function courseHeading({ course }: Party): number | null {
  if (course?.kind === "goal") return course.missedOn;
  return course?.kind === "heading" ? course.degrees : null;
}

/** By cells, a heading is that of the move which the party is making or has just made: one of the grid's own. */
export function believedHeading(party: Party): number | null {
  const [{ believed, cellTravel, course }, fork] = [party, forkOf(party)];
  if (!course && !fork?.returning) return null;
  if (cellTravel?.headings) return cellTravel.headings.believed;
  const next = fork?.returning ? fork.believed : nextDestination(party)?.at;
  return next ? bearing(believed, next) : courseHeading(party);
}

export function actualHeading(party: Party): number | null {
  const [{ actual, cellTravel }, fork, veer] = [party, forkOf(party), veerOf(party)];
  const believed = believedHeading(party);
  if (believed === null) return null;
  if (cellTravel?.headings) return cellTravel.headings.actual;
  if (party.turnedTo !== undefined) return party.turnedTo;
  if (fork?.returning) return bearing(actual, fork.actual);
  if (veer) return veer.kind === "heading" ? veer.degrees : toHeading(believed + veer.degrees);
  const place = actualDestination(party);
  return place && !isSamePlace(actual, place) ? bearing(actual, place) : believed;
}

/** Returns both headings of a party that has a way to go. */
export function headingsOf(party: Party): Record<Side, number> {
  return { believed: believedHeading(party) ?? 0, actual: actualHeading(party) ?? 0 };
}

export function knowsWhereItIs(party: Party): boolean {
  return isOnCourse(party) && positionsMatch(party);
}

export function isRetracing({ course }: Party): boolean {
  return course?.kind === "goal" && course.isRetracing === true;
}

/** A party that retraces its steps goes by its reckoning alone, so any error in that stays with it. */
function findsItsWay(party: Party): boolean {
  return isOnCourse(party) && (!isRetracing(party) || positionsMatch(party));
}

/** Whether the party really heads for its goal: it is on course, and the GM has not ordered a search. */
export function knowsWayToGoal(party: Party): boolean {
  return findsItsWay(party) && !(party.course?.kind === "goal" && party.course.isSearchOrdered);
}

/**
 * Returns the next waypoint or the goal of a party that is on course. Such a party heads there from its actual
 * position, even if it believes that it is somewhere else.
 */
export function actualDestination(party: Party): Point | null {
  const { course } = party;
  if (course?.kind !== "goal" || !findsItsWay(party)) return null;
  return course.via[0] ?? (knowsWayToGoal(party) ? course.at : null);
}

/** Returns the miles from the actual position to the goal, or 0 if there is no goal. */
export function milesToGoal({ actual, course }: Party): number {
  return course?.kind === "goal" ? milesBetween(actual, course.at) : 0;
}
