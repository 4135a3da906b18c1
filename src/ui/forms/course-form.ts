import { bearing } from "../../core/geometry";
import { goalCourseOf } from "../../core/journey/goal";
import { believedHeading, courseHeading } from "../../core/journey/headings";
import { backOnCourse } from "../../core/journey/navigation";
import type { GoalCourse, Party } from "../../core/journey/party";
import { isRecord } from "../../core/records";
import { cellsMovedBy } from "../text/cell-text";
import { heading } from "../text/directions";
import { typedNumber, type Formatter } from "../text/formatter";
import { courseContext, courseFrom } from "./course-fields";
import { menu, prefixed, type FieldContext, type Values } from "./fields";
import type { FormBody } from "./order-dialog";

// The form of the Set course order. A heading alone turns the party, and only a distance or a cell gives it a new goal.
// The order says no more than that, so it is worked out from where the party is when the form is sent.

export function courseForm(formatter: Formatter, party: Party): FormBody {
  return courseFormWith({}, formatter, party);
}

/** `typedValues` are those that the GM has changed. The other inputs follow the journey. */
function courseFormWith(typedValues: Values, formatter: Formatter, party: Party): FormBody {
  const [{ course, believed, stop }, goal] = [party, goalCourseOf(party)];
  const isMakingForGoal = goal !== null && goal === course && goal.missedOn === null;
  // The goal's own bearing is shown, even if the party is making for a waypoint.
  const degrees = isMakingForGoal
    ? bearing(believed, goal.at)
    : (courseHeading(party) ?? believedHeading(backOnCourse(party)));
  const shown = degrees === null ? "" : headingShown(formatter, degrees);
  return {
    course: courseContext(
      formatter,
      { heading: shown, ...typedValues },
      goal ? { from: believed, at: goal.at } : undefined,
    ),
    fields: goal ? prefixed("", goalFields(formatter, party, goal), typedValues) : [],
    redrawn: (values) => (latest, present) => courseFormWith(values, latest, present),
    // Sent as it stands, the form still lifts a stop, or turns a step into a heading.
    needsChange: stop === null && course?.kind !== "step",
    value(values) {
      // The input is rounded, so one that is as it was shown keeps its exact value.
      const isTurned = values.heading !== shown;
      const typed = courseFrom(formatter, { ...values, heading: isTurned ? values.heading : degrees });
      const via = values.keepWaypoints === true && { via: "keep" };
      if (isRecord(typed)) return { ...typed, ...via };
      if (!goal || !keepsGoal(values)) return typed;
      if (values.goalAside === "resume" || (isMakingForGoal && !isTurned)) return { ...goal.at, ...via };
      return { turn: typed };
    },
  };
}

function headingShown(formatter: Formatter, degrees: number): string {
  return cellsMovedBy(formatter) ? heading(formatter, degrees) : typedNumber(formatter, degrees, 1);
}

function keepsGoal({ keepGoal, goalAside }: Values): boolean {
  return keepGoal !== false && goalAside !== "drop";
}

/** Returns the inputs that say what becomes of the party's goal. */
function goalFields({ t }: Formatter, { course }: Party, goal: GoalCourse): FieldContext[] {
  const texts = (key: string): Pick<FieldContext, "label" | "hint"> => ({
    label: t(`Form.${key}.label`),
    hint: t(`Form.${key}.hint`),
  });
  const tick = (name: string, key = name): FieldContext => ({ name, ...texts(key), isTick: true, checked: true });
  const choices = ["keep", "resume", "drop"].map((key): [string, string] => [key, t(`Form.goalAside.${key}`)]);
  return [
    goal === course
      ? tick("keepGoal", goal.missedOn === null ? "keepGoalAhead" : "keepGoal")
      : { name: "goalAside", ...texts("goalAside"), options: menu(choices, "keep") },
    ...(goal.via.length > 0 ? [tick("keepWaypoints")] : []),
  ];
}
