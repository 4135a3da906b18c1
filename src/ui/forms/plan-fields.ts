import { roundOff } from "../../core/geometry";
import type { Plan } from "../../core/journey/party";
import { DICE_MODES } from "../../core/journey/schemas/plan";
import { hasSpeed } from "../../core/rules/features";
import type { Rules } from "../../core/rules/rules";
import { toSeconds } from "../../core/schedule";
import { cellCount, cellsMovedBy } from "../text/cell-text";
import { typedNumber, typedTime, type Formatter } from "../text/formatter";
import { hoursTyped } from "../text/typed-text";
import { cellTicks, cellTicksFrom } from "./cell-fields";
import { encounterFields, encountersFrom } from "./encounter-fields";
import { menu, milesTyped, typedDistance, type FieldContext, type Values } from "./fields";
import { navigatorFields, navigatorFrom } from "./navigator-fields";

/** The plan's inputs, in groups. `habits` are those that a GM seldom changes, such as the time of setting out. */
export type PlanFields = Record<"name" | "navigator" | "cells" | "encounters" | "pace" | "habits", FieldContext[]>;

type TextKey = "name" | "setOutAt" | "hoursPerDay" | "ask" | "dice";

function textsOf(formatter: Formatter, plan: Plan): Record<TextKey, string> {
  return {
    ...plan,
    setOutAt: typedTime(formatter.calendar, toSeconds(plan.setOutAt, formatter.calendar)),
    hoursPerDay: typedNumber(formatter, plan.hoursPerDay),
  };
}

/** Says what a pace can be typed in. */
function paceUnits(formatter: Formatter): string {
  const unit = formatter.t(`Unit.${formatter.unit}`);
  const { cells } = formatter;
  return cells ? formatter.t("Plan.milesPerDay.orCells", { unit, example: cellCount(formatter, cells, 3) }) : unit;
}

/** Under rules with a speed the pace follows from that, so it is asked for only if a macro has set another. */
export function asksForPace(rules: Rules, plan: Plan): boolean {
  return !hasSpeed(rules) || plan.milesPerDay !== rules.pace.milesPerDay;
}

function paceField(formatter: Formatter, plan: Plan, typed?: unknown): FieldContext {
  return {
    name: "milesPerDay",
    label: formatter.t("Plan.milesPerDay.label"),
    hint: formatter.t("Plan.milesPerDay.hint"),
    aside: paceUnits(formatter),
    short: true,
    value: String(typed ?? typedDistance(formatter, plan.milesPerDay)),
  };
}

/** Like `paceField`, but a pace that is a whole number of the cells that the party moves by is shown as that. */
export function paceFieldInCells(formatter: Formatter, plan: Plan): FieldContext {
  const [field, cells] = [paceField(formatter, plan), cellsMovedBy(formatter)];
  const count = cells ? roundOff(plan.milesPerDay / cells.miles, 3) : 0;
  if (!cells || !Number.isInteger(count) || count === 0) return field;
  const aside = formatter.t("Plan.milesPerDay.orUnit", { unit: formatter.t(`Unit.${formatter.unit}`) });
  return { ...field, aside, value: cellCount(formatter, cells, count) };
}

/** Returns a typed pace in miles a day, as the API takes it. The plan's exact pace is kept if its text is unchanged. */
export function paceFrom(formatter: Formatter, plan: Plan, typed: unknown): unknown {
  return typed === undefined ? plan.milesPerDay : milesTyped(formatter, typed, plan.milesPerDay);
}

export function planFields(formatter: Formatter, rules: Rules, plan: Plan, values: Values): PlanFields {
  const texts = textsOf(formatter, plan);
  const labelled = (name: keyof Plan): FieldContext => ({
    name,
    label: formatter.t(`Plan.${name}.label`),
    hint: formatter.t(`Plan.${name}.hint`),
  });
  const field = (name: TextKey): FieldContext => ({ ...labelled(name), value: String(values[name] ?? texts[name]) });
  const choice = (name: TextKey, options: string[]): FieldContext => ({
    ...field(name),
    options: menu(
      options.map((option) => [option, formatter.t(`Plan.${name}.${option}`)]),
      field(name).value,
    ),
  });
  return {
    name: [field("name")],
    navigator: [...navigatorFields(formatter, rules, plan, values), choice("dice", [...DICE_MODES])],
    cells: cellTicks(formatter, plan, values),
    encounters: encounterFields(formatter, rules, plan, values),
    pace: asksForPace(rules, plan) ? [paceField(formatter, plan, values.milesPerDay)] : [],
    habits: [
      { ...field("setOutAt"), short: true },
      { ...field("hoursPerDay"), short: true },
      choice("ask", ["daily", "never"]),
      { ...labelled("vessel"), isTick: true, checked: (values.vessel ?? plan.vessel) === true },
    ],
  };
}

/**
 * Returns the plan as the API takes it. `plan` is the plan that the form started with. Its exact pace and starting time
 * are kept if the GM did not change their inputs.
 */
export function planFrom(formatter: Formatter, plan: Plan, values: Values): Partial<Record<keyof Plan, unknown>> {
  const { name, milesPerDay, setOutAt, hoursPerDay, ask, dice, vessel } = values;
  return {
    name,
    milesPerDay: paceFrom(formatter, plan, milesPerDay),
    setOutAt: setOutAt === textsOf(formatter, plan).setOutAt ? plan.setOutAt : hoursTyped(formatter, setOutAt),
    hoursPerDay: hoursTyped(formatter, hoursPerDay),
    ask,
    dice,
    vessel,
    ...cellTicksFrom(formatter, values),
    ...encountersFrom(formatter, values),
    ...navigatorFrom(values),
  };
}
