import type { Point } from "../../core/geometry";
import type { Plan } from "../../core/journey/party";
import { cellUnit } from "../text/cell-text";
import type { Formatter } from "../text/formatter";
import { amountIn } from "../text/typed-text";
import type { FieldContext, Values } from "./fields";

// The inputs that a form has only for a journey on a scene with a grid.

const TICKS = ["byCells", "stopAtKeyed", "stopAgain", "playersMap"] as const;

/** Returns the checkboxes of a plan that are about cells. The styles hide `stopAgain` until `stopAtKeyed` is ticked. */
export function cellTicks({ cells, t }: Formatter, plan: Plan, values: Values): FieldContext[] {
  if (!cells) return [];
  return TICKS.map((name) => ({
    name,
    label: t(`Plan.${name}.${cellUnit(cells)}`),
    hint: t(`Plan.${name}.hint`),
    isTick: true,
    checked: (values[name] ?? plan[name]) === true,
  }));
}

export function cellTicksFrom({ cells }: Formatter, values: Values): Values {
  return cells ? Object.fromEntries(TICKS.map((name) => [name, values[name]])) : {};
}

/** Returns the input for the label of a goal's cell. `goal` is the present goal, if there is one. */
export function goalCellField({ cells, t }: Formatter, values: Values, goal?: Point): FieldContext[] {
  if (!cells) return [];
  const present = goal && cells.cellAt(goal)?.label;
  const example = (cells.cellAt({ east: 0, north: 0 }) ?? { label: cells.scene.labelOf({ column: 1, row: 1 }) }).label;
  return [
    {
      name: "goalCell",
      refusedAs: "course.label",
      label: t(`Form.goalCell.${cellUnit(cells)}`),
      hint: t("Form.goalCell.hint"),
      placeholder: present ? t("Form.goalCell.present", { label: present }) : t("Form.goalCell.example", { example }),
      value: String(values.goalCell ?? ""),
    },
  ];
}

/** Returns the number in a text such as "3 hexes", in the GM's language, or null if the text is not like that. */
export function cellsTyped(formatter: Formatter, typed: unknown): number | null {
  return formatter.cells ? amountIn(formatter, cellUnit(formatter.cells), typed) : null;
}
