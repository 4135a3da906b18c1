import type { Course, Party } from "./party";
import { liftStop } from "./party-state";
import { forget } from "./stop-memory";

// A step does not replace the party's course. The course is put aside in `detour`, so that it can be taken up again.

/** Gives the party a new course, and lifts its stop. Any course but a step also drops the one that was put aside. */
export function withCourse(party: Party, course: Course | null): Party {
  if (course?.kind !== "step") return { ...forget(liftStop(party), "crossed"), course, detour: null };
  const { detour, stop } = party;
  const isAlreadyAside = detour && (party.course === null || party.course.kind === "step");
  return {
    ...liftStop(party),
    course,
    detour: isAlreadyAside
      ? { ...detour, stop: stop ?? detour.stop }
      : { course: party.course?.kind === "step" ? null : party.course, stop, hasIdled: false },
  };
}

/** Calls off a step. The party gets back the course that it had before, and its stop too if it has not moved since. */
export function withoutStep(party: Party): Party {
  const { detour } = party;
  const stop = party.stop ?? detour?.stop ?? null;
  return detour?.hasIdled
    ? { ...party, stop, course: null, detour: { ...detour, stop: null } }
    : { ...party, stop, course: detour?.course ?? null, detour: null };
}

/** Returns the course that a step has put aside, if there is one. */
export function courseSetAside({ detour }: Party): Course | null {
  return detour?.course ?? null;
}
