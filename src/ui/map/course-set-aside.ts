import { courseSetAside } from "../../core/journey/detour";
import type { Party } from "../../core/journey/party";
import { describeCourse } from "../text/describe-entry";
import type { Formatter } from "../text/formatter";

/** Describes the course that a step has put aside, or returns null if there is none. */
export function describeCourseSetAside(formatter: Formatter, party: Party): string | null {
  const course = courseSetAside(party);
  return course && describeCourse(formatter, { ...party, course });
}

/** Says, beside a step that is offered, which course it has put aside. */
export function setAsideSentence(formatter: Formatter, party: Party): string | null {
  const course = describeCourseSetAside(formatter, party);
  return course && formatter.t("Map.setAside", { course });
}
