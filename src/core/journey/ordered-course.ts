import * as v from "valibot";
import { milesBetween, walk } from "../geometry";
import { finite } from "../schema-parts";
import type { Engine, Moment } from "./engine";
import { believedHeading, positionsMatch } from "./headings";
import type { Course, Party } from "./party";
import { prepareLeg } from "./prepare-leg";
import { hasHelpfulRoute } from "./routes";
import { courseSchema } from "./schemas/course";
import { milesPerMarchingDay } from "./walk-terrain";

export const MAX_WAYPOINTS = 40;

/** A course as the GM orders it. A goal given by bearing and distance is measured from the believed position. */
export const orderedCourseSchema = v.nullable(
  v.variant("kind", [
    courseSchema,
    v.object({ kind: v.literal("bearing"), degrees: finite, distance: finite, unit: v.picklist(["miles", "days"]) }),
  ]),
);

export type OrderedCourse = v.InferOutput<typeof orderedCourseSchema>;

/** Turns an ordered course into one that the party can walk from this moment. */
export function resolveCourse(moment: Moment, course: OrderedCourse, engine: Engine): Course | null {
  const { party } = moment;
  if (course?.kind === "bearing") {
    // Players can see where the goal is, so days are converted to miles at the pace of the believed position's terrain.
    const unitMiles =
      course.unit === "days"
        ? milesPerMarchingDay({ ...prepareLeg(moment, engine).believedParty, day: null }, engine)
        : 1;
    const at = walk(party.believed, course.degrees, course.distance * unitMiles);
    return { kind: "goal", at, via: [], missedOn: null };
  }
  // A party that wrongly believes it is at its goal has missed it already, and keeps the heading that it has.
  const isAtGoal = course?.kind === "goal" && course.via.length === 0 && milesBetween(party.believed, course.at) === 0;
  if (isAtGoal && !positionsMatch(party)) {
    return { ...course, missedOn: course.missedOn ?? believedHeading(party) ?? 0 };
  }
  return course && alongRoutes(party, course, engine);
}

/** Adds the waypoints that keep the party on a painted route, wherever a helpful one joins two points of its course. */
function alongRoutes(party: Party, course: Course, engine: Engine): Course {
  const { ground } = engine.surroundingsOf(party);
  if (!ground || course.kind === "heading" || (course.kind === "goal" && course.missedOn !== null)) return course;
  let room = MAX_WAYPOINTS - course.via.length;
  const path = [...course.via, course.at].flatMap((to, index) => {
    const found = ground.turnsAlongRoute(course.via[index - 1] ?? party.believed, to);
    const turns = found.every((turn) => hasHelpfulRoute(party, turn, engine)) ? found.slice(0, room) : [];
    room -= turns.length;
    return [...turns, to];
  });
  return { ...course, via: path.slice(0, -1) };
}
