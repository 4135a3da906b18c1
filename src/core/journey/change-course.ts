import { latestGoal, withCourse } from "./detour";
import type { Engine, Moment } from "./engine";
import { resolveCourse, type OrderedCourse } from "./ordered-course";
import type { Party } from "./party";

/** Gives the party the course that the GM has ordered. */
export function withOrderedCourse(moment: Moment, course: OrderedCourse, engine: Engine): Party {
  const { party } = moment;
  const changed = withCourse(party, resolveCourse(moment, course, engine));
  if (course?.kind !== "turn") return changed;

  const goal = latestGoal(party);
  if (!goal) return changed;
  // A party whose goal has failed to appear turns to search for it. Any other puts its goal aside.
  if (goal.missedOn !== null && course.degrees !== null)
    return { ...changed, course: { ...goal, missedOn: course.degrees, isSearchOrdered: true } };
  return { ...changed, detour: { course: goal, stop: null, from: party.believed, hasIdled: true } };
}
