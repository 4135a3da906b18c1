import { bearing, milesBetween, toHeading, type Point } from "../geometry";
import { forkOf, isOnCourse, veerOf } from "./navigation";
import type { Party } from "./party";

/** Two positions that are closer than this differ only by rounding. */
const SAME_PLACE_MILES = 1e-4;

/** Whether the believed and the actual position are the same. */
export function positionsMatch({ believed, actual }: Party): boolean {
  return milesBetween(believed, actual) < SAME_PLACE_MILES;
}

/**
 * Returns the point that the party believes it is heading for. `is` says how the leg ends when the believed position
 * gets there. For a goal that is "goal-missing", because a real arrival is decided by the actual position.
 */
export function nextDestination({ course }: Party): { at: Point; is: "waypoint" | "step" | "goal-missing" } | null {
  if (!course || course.kind === "heading") return null;
  const [waypoint] = course.via;
  if (waypoint) return { at: waypoint, is: "waypoint" };
  if (course.kind === "step") return { at: course.at, is: "step" };
  return course.missedOn === null ? { at: course.at, is: "goal-missing" } : null;
}

/** Returns the heading of a course that leads to no point: a plain heading, or the search for a missing goal. */
export function courseHeading({ course }: Party): number | null {
  if (course?.kind === "goal") return course.missedOn;
  return course?.kind === "heading" ? course.degrees : null;
}

export function believedHeading(party: Party): number | null {
  const { believed, cellTravel, course } = party;
  const fork = forkOf(party);
  if (fork?.returning) return bearing(believed, fork.believed);
  // A party with no course may still have a move to a cell, which it takes up again with its next course.
  if (!course) return null;
  const next = cellTravel?.move?.believed.to ?? nextDestination(party)?.at;
  return next ? bearing(believed, next) : courseHeading(party);
}

export function actualHeading(party: Party): number | null {
  const { actual, cellTravel } = party;
  const [fork, veer] = [forkOf(party), veerOf(party)];
  const believed = believedHeading(party);
  if (believed === null) return null;
  if (fork?.returning) return bearing(actual, fork.actual);
  const centre = cellTravel?.move?.actual.to;
  // A party that a row of a failure table has slowed may stay in its cell.
  if (centre) return milesBetween(actual, centre) > 0 ? bearing(actual, centre) : believed;
  if (veer) return veer.kind === "heading" ? veer.degrees : toHeading(believed + veer.degrees);
  const place = actualDestination(party);
  return place && milesBetween(actual, place) >= SAME_PLACE_MILES ? bearing(actual, place) : believed;
}

/** Whether the party really heads for its goal: it is on course, and the GM has not ordered a search. */
export function knowsWayToGoal(party: Party): boolean {
  return isOnCourse(party) && !(party.course?.kind === "goal" && party.course.isSearchOrdered);
}

/**
 * Returns the next waypoint or the goal of a party that is on course. Such a party heads there from its actual
 * position, even if it believes that it is somewhere else.
 */
export function actualDestination(party: Party): Point | null {
  const { course } = party;
  if (course?.kind !== "goal" || !isOnCourse(party)) return null;
  return course.via[0] ?? (knowsWayToGoal(party) ? course.at : null);
}

/** Returns the miles from the actual position to the goal, or 0 if there is no goal. */
export function milesToGoal({ actual, course }: Party): number {
  return course?.kind === "goal" ? milesBetween(actual, course.at) : 0;
}
