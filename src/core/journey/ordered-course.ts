import * as v from "valibot";
import { milesBetween, walk, type Point } from "../geometry";
import { finite, pointSchema } from "../schema-parts";
import { latestGoal } from "./detour";
import type { Engine, Moment } from "./engine";
import { believedHeading, positionsMatch } from "./headings";
import type { Course, Party } from "./party";
import { prepareLeg } from "./prepare-leg";
import { hasHelpfulRoute } from "./routes";
import { courseSchema } from "./schemas/course";
import { milesPerMarchingDay } from "./walk-terrain";

export const MAX_WAYPOINTS = 40;

/** A goal that is measured from the believed position. */
const bearingSchema = v.object({
  kind: v.literal("bearing"),
  degrees: finite,
  distance: finite,
  unit: v.picklist(["miles", "days"]),
});

/** A course as the GM orders it. */
export const orderedCourseSchema = v.nullable(
  v.variant("kind", [
    courseSchema,
    bearingSchema,
    /** A new heading, or none, that leaves the party its goal. */
    v.object({ kind: v.literal("turn"), degrees: v.nullable(finite) }),
    /** A goal that the party goes to by the waypoints that it still has. */
    v.object({ kind: v.literal("movedGoal"), to: v.union([bearingSchema, pointSchema]) }),
  ]),
);

export type OrderedCourse = v.InferOutput<typeof orderedCourseSchema>;

function pointAt(
  moment: Moment,
  { degrees, distance, unit }: v.InferOutput<typeof bearingSchema>,
  engine: Engine,
): Point {
  // Players can see where the goal is, so days are converted to miles at the pace of the believed position's terrain.
  const unitMiles =
    unit === "days" ? milesPerMarchingDay({ ...prepareLeg(moment, engine).believedParty, day: null }, engine) : 1;
  return walk(moment.party.believed, degrees, distance * unitMiles);
}

/** Turns an ordered course into one that the party can walk from this moment. */
export function resolveCourse(moment: Moment, course: OrderedCourse, engine: Engine): Course | null {
  const { party } = moment;
  if (course?.kind === "turn") return course.degrees === null ? null : { kind: "heading", degrees: course.degrees };
  if (course?.kind === "movedGoal") {
    const at = "kind" in course.to ? pointAt(moment, course.to, engine) : course.to;
    const via = latestGoal(party)?.via ?? [];
    return resolveCourse(moment, { kind: "goal", at, via, missedOn: null }, engine);
  }
  if (course?.kind === "bearing") return { kind: "goal", at: pointAt(moment, course, engine), via: [], missedOn: null };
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
