import type { Point } from "../../core/geometry";
import { isBlank } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import { cellsMovedBy, cellUnit, pathLength } from "../text/cell-text";
import type { Formatter } from "../text/formatter";
import { amountIn, headingTyped, milesIn, numberTyped } from "../text/typed-text";
import { cellsTyped, goalCellField } from "./cell-fields";
import { menu, roseContext, type FieldContext, type RoseContext, type Values } from "./fields";

export interface CourseContext {
  rose: RoseContext;
  fields: FieldContext[];
}

/** `goal` is the present goal, if there is one, with the place that the party believes it is in. */
export function courseContext(formatter: Formatter, values: Values, goal?: { from: Point; at: Point }): CourseContext {
  const units = ["miles", "km", "days"].map((unit): [string, string] => [unit, formatter.t(`Unit.${unit}`)]);
  if (formatter.cells) units.push(["cells", formatter.t(`Unit.${cellUnit(formatter.cells)}`)]);
  const unit = values.unit ?? (cellsMovedBy(formatter) ? "cells" : formatter.unit);
  return {
    rose: roseContext(formatter, "heading"),
    fields: [
      {
        name: "heading",
        refusedAs: "course course.bearing course.turn",
        label: formatter.t("Form.heading.label"),
        hint: formatter.t("Form.heading.hint"),
        placeholder: formatter.t("Form.heading.none"),
        value: String(values.heading ?? ""),
      },
      {
        name: "distance",
        refusedAs: "course.miles course.km course.days course.cells",
        label: formatter.t("Form.distance.label"),
        hint: formatter.t("Form.distance.hint"),
        placeholder: goal ? pathLength(formatter, [goal.from, goal.at]) : formatter.t("Form.distance.none"),
        value: String(values.distance ?? ""),
      },
      { name: "unit", label: formatter.t("Form.unit"), options: menu(units, unit) },
      ...goalCellField(formatter, values, goal?.at),
    ],
  };
}

/** Returns the course as the API takes it. */
export function courseFrom(formatter: Formatter, { heading: typed, distance, unit, goalCell }: Values): unknown {
  if (!isBlank(goalCell)) return { label: goalCell };
  const heading = headingTyped(formatter, typed);
  if (isBlank(distance)) return isBlank(heading) ? null : heading;
  if (isBlank(heading)) throw new Refusal("empty", { field: "course" });
  // A unit that is typed after the number comes before the one in the menu.
  const withUnit = Object.entries({
    cells: cellsTyped(formatter, distance),
    days: amountIn(formatter, "days", distance),
    miles: milesIn(formatter, distance),
  }).find(([, amount]) => amount !== null);
  const [name, amount] = withUnit ?? [String(unit), numberTyped(formatter, distance)];
  return { bearing: heading, [name]: amount };
}
