import { milesBetween, type Point } from "../geometry";
import type { Engine } from "./engine";
import type { GoalCourse, Party } from "./party";
import { obstacleBetween } from "./walk/crossings";

// The goal that a party is making for, and when it counts as being there.

/** Something this close counts as being there: a goal on a scene with no grid, or a place that the party expects. */
export const NEARBY_MILES = 1;

/** Returns the party's goal. One that a step has put aside is still the goal. */
export function goalCourseOf({ course, detour }: Party): GoalCourse | null {
  if (course?.kind === "goal") return course;
  return detour?.course?.kind === "goal" ? detour.course : null;
}

/** Whether the party is on a step or a heading, and has put a goal aside for it. */
export function hasGoalAside({ course, detour }: Party): boolean {
  return course !== null && detour?.course?.kind === "goal";
}

/** Whether a party at `point` can't miss a goal: it is within half a cell, or a mile with no grid, and can get there. */
export function isAtGoal(party: Party, point: Point, goal: Point, engine: Engine): boolean {
  const cellMiles = engine.surroundingsOf(party).ground?.cells?.miles;
  return (
    milesBetween(point, goal) < (cellMiles ? cellMiles / 2 : NEARBY_MILES) &&
    !obstacleBetween(party, point, goal, engine)
  );
}

/** Returns the goal if the party's course ends there. A step counts if it ends at the goal that it put aside. */
export function goalAtEnd(party: Party, engine: Engine): Point | null {
  const [{ course }, goal] = [party, goalCourseOf(party)];
  if (!goal || !course || course.kind === "heading") return null;
  return course === goal || isAtGoal(party, course.at, goal.at, engine) ? goal.at : null;
}
