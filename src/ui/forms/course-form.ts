import { bearing, milesBetween, walk, type Point } from "../../core/geometry";
import { readCourse } from "../../core/input/course";
import { isBlank } from "../../core/input/values";
import { believedHeading, courseHeading } from "../../core/journey/headings";
import { backOnCourse } from "../../core/journey/navigation";
import type { Course, Party } from "../../core/journey/party";
import { cellsMovedBy } from "../text/cell-text";
import type { Formatter } from "../text/formatter";
import { courseContext, courseFrom, headingTyped } from "./course-fields";
import { differs, typedDistance, type FieldContext } from "./fields";
import type { FormBody } from "./order-dialog";

// The form of the Set course order. It opens with the present course, and keeps what the GM does not change.

type Goal = Extract<Course, { kind: "goal" }>;

export function courseForm(formatter: Formatter, party: Party): FormBody {
  const { course } = party;
  if (course?.kind === "goal" && course.missedOn === null) return goalForm(formatter, party.believed, course);
  const degrees = courseHeading(party) ?? believedHeading(backOnCourse(party));
  const context = courseContext(formatter, {
    heading: degrees === null ? "" : typedHeading(degrees),
  });
  if (course?.kind !== "goal") return { course: context, value: (values) => courseFrom(formatter, values) };

  // The goal has failed to appear. A heading with no distance can be a search for it.
  return {
    course: context,
    fields: [keepField(formatter, "keepGoal")],
    value(values) {
      const isSearch =
        values.keepGoal === true && [values.distance, values.goalCell].every(isBlank) && !isBlank(values.heading);
      return isSearch
        ? { ...course.at, searchHeading: headingTyped(formatter, values.heading) }
        : courseFrom(formatter, values);
    },
  };
}

/** Shows the goal itself, even if the party is making for a waypoint, and measures a change from where it showed it. */
function goalForm(formatter: Formatter, from: Point, goal: Goal): FormBody {
  const [degrees, miles] = [bearing(from, goal.at), milesBetween(from, goal.at)];
  const steps = cellsMovedBy(formatter)?.stepsBetween(from, goal.at);
  const shown = {
    heading: typedHeading(degrees),
    ...(steps
      ? { distance: String(steps), unit: "cells" }
      : { distance: typedDistance(formatter, miles), unit: formatter.unit }),
  };
  return {
    course: courseContext(formatter, shown, goal.at),
    fields: goal.via.length > 0 ? [keepField(formatter, "keepWaypoints")] : [],
    value(values) {
      const via = values.keepWaypoints === true ? goal.via : [];
      if (!isBlank(values.goalCell)) return { label: values.goalCell, via };
      // The inputs are rounded, so one that is as it was shown keeps its exact value.
      if (!differs(values, shown)) return { ...goal.at, via };
      const typed = courseFrom(formatter, values);
      const ordered = readCourse(typed, formatter.cells);
      if (ordered?.kind !== "bearing" || ordered.unit !== "miles") return typed;
      const heading = differs(values, shown, ["heading"]) ? ordered.degrees : degrees;
      // The same number of cells is a different number of miles on another heading.
      const isNewLength = differs(values, shown, steps ? undefined : ["distance", "unit"]);
      return { ...walk(from, heading, isNewLength ? ordered.distance : miles), via };
    },
  };
}

function typedHeading(degrees: number): string {
  return String(Number(degrees.toFixed(1)));
}

function keepField({ t }: Formatter, name: "keepGoal" | "keepWaypoints"): FieldContext {
  return { name, label: t(`Form.${name}.label`), hint: t(`Form.${name}.hint`), isTick: true, checked: true };
}
