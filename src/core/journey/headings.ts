import { bearing, milesBetween, toHeading } from "../geometry";
import type { Party } from "./party";

export function believedHeading({ believed, course, fork }: Party): number | null {
  if (fork?.returning) return bearing(believed, fork.believed);
  if (!course) return null;
  if (course.kind === "heading") return course.degrees;
  return course.missedOn ?? bearing(believed, course.at);
}

export function actualHeading(party: Party): number | null {
  const { actual, course, fork, veer } = party;
  const believed = believedHeading(party);
  if (believed === null) return null;
  if (fork?.returning) return bearing(actual, fork.actual);
  if (veer) return veer.kind === "heading" ? veer.degrees : toHeading(believed + veer.degrees);
  // On course, a party homes on its goal from where it really is, even if it is wrong about where that is.
  return course?.kind === "goal" ? bearing(actual, course.at) : believed;
}

/** From the actual position; 0 with no goal. */
export function milesToGoal({ actual, course }: Party): number {
  return course?.kind === "goal" ? milesBetween(actual, course.at) : 0;
}
