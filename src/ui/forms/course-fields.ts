import { COMPASS_POINTS } from "../../core/compass";
import type { Point } from "../../core/geometry";
import { isBlank } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import { cellsMovedBy, cellUnit, pathLength } from "../text/cell-text";
import { gridHeadingNamed } from "../text/directions";
import { foldCase } from "../text/fold-case";
import type { Formatter } from "../text/formatter";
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

/**
 * Translates a compass point typed in the GM's language to the API's name for it, or by cells to the grid's own
 * heading of that name. Any other value is returned unchanged, for the API to read.
 */
export function headingTyped(formatter: Formatter, typed: unknown): unknown {
  const normalise = (text: unknown): string => foldCase(String(text), formatter.lang).replace(/[\s.\p{Dash}]/gu, "");
  const matchesTyped = (point: string): boolean =>
    ["short", "long"].some((form) => normalise(formatter.t(`Compass.${form}.${point}`)) === normalise(typed));
  const point = COMPASS_POINTS.find(matchesTyped) ?? typed;
  return gridHeadingNamed(formatter, point) ?? point;
}

/** Returns the course as the API takes it. */
export function courseFrom(formatter: Formatter, { heading: typed, distance, unit, goalCell }: Values): unknown {
  if (!isBlank(goalCell)) return { label: goalCell };
  const heading = headingTyped(formatter, typed);
  if (isBlank(distance)) return isBlank(heading) ? null : heading;
  if (isBlank(heading)) throw new Refusal("empty", { field: "course" });
  const cells = cellsTyped(formatter, distance);
  return cells ? { bearing: heading, cells } : { bearing: heading, [String(unit)]: distance };
}
