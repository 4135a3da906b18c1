import { isSamePlace } from "../geometry";
import type { Course, Party } from "./party";
import { forget } from "./stop-memory";
import { waypointsAfterStep, withoutWayRound } from "./waypoints";

// A step does not replace the party's course. The course is put aside in `detour`, so that it can be taken up again.

/** Gives the party a new course, and lifts its stop. Any course but a step also drops the one that was put aside. */
export function withCourse(party: Party, course: Course | null): Party {
  if (course?.kind !== "step") return { ...forget(party, "crossed"), stop: null, course, detour: null };
  const { detour, stop, believed } = party;
  const isAlreadyAside = detour && party.course?.kind !== "goal";
  return {
    ...party,
    stop: null,
    course,
    detour: isAlreadyAside
      ? {
          ...detour,
          stop: stop ?? detour.stop,
          ...(party.course?.kind === "heading" && { heading: party.course.degrees }),
        }
      : { course: party.course?.kind === "step" ? null : party.course, stop, from: believed, hasIdled: false },
  };
}

/** Leaves the party idle after a step. The course that the step replaced is kept, to be offered again. */
export function endStep(party: Party): Party {
  const course = courseSetAside(party);
  const detour = course && { course, stop: null, from: party.believed, hasIdled: true };
  return { ...forget(party, "crossed"), course: null, detour };
}

/** Calls off a step. The party gets back the course that it had before, and its stop too if it has not moved since. */
export function withoutStep(party: Party): Party {
  const { detour } = party;
  const stop = party.stop ?? detour?.stop ?? null;
  const turned = detour?.heading === undefined ? null : { kind: "heading" as const, degrees: detour.heading };
  return detour?.hasIdled
    ? { ...party, stop, course: turned, detour: { ...detour, stop: null } }
    : { ...party, stop, course: courseSetAside(party), detour: null };
}

/** Returns the course that a step has put aside, if there is one, without the waypoints that the step has left behind. */
export function courseSetAside({ detour, believed }: Party): Course | null {
  const course = detour?.course ?? null;
  if (!detour || course?.kind !== "goal") return course;
  const left = isSamePlace(detour.from, believed) ? course : withoutWayRound(course);
  return { ...left, via: waypointsAfterStep(left, detour.from, believed), searchBegan: undefined };
}

/** Returns the goal that the party is making for, or else the one that it has put aside. */
export function latestGoal(party: Party): Extract<Course, { kind: "goal" }> | null {
  const course = party.course?.kind === "goal" ? party.course : courseSetAside(party);
  return course?.kind === "goal" ? course : null;
}
