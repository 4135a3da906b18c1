import { diceName } from "../../core/dice";
import { EIGHT_HEADINGS, roundOff } from "../../core/geometry";
import { toNumber } from "../../core/input/values";
import { isSameData } from "../../core/records";
import type { DiceRule } from "../../core/rolls/define-roll";
import { cellsMovedBy, cellUnit } from "../text/cell-text";
import { heading, pointName, shortPoint } from "../text/directions";
import { diceText, typedNumber, unitsPerMile, type Formatter } from "../text/formatter";
import { amountIn, milesIn, numberTyped } from "../text/typed-text";

/** A form's values, keyed by the names of its inputs. */
export type Values = Record<string, unknown>;

/** One labelled input. It is a checkbox if `isTick` is set, a menu if it has `options`, and otherwise a text input. */
export interface FieldContext {
  name: string;
  /** Other field names, separated by spaces, that a refusal may use for this input. */
  refusedAs?: string;
  label: string;
  hint?: string;
  /** A short remark after the label, such as a modifier. */
  aside?: string;
  /** A line under the input. `FormWindow.note` can keep it up to date. */
  note?: string;
  value?: string;
  placeholder?: string;
  checked?: boolean;
  isTick?: boolean;
  /** Whether the input is narrow. */
  short?: boolean;
  /** Whether it is a box of several lines. */
  isLong?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
  /** Buttons that each fill the input with a common value. */
  quickChoices?: { value: number; label: string }[];
  /** The name of a checkbox that is cleared when this one is ticked. */
  excludes?: string;
  /**
   * Set for a checkbox that follows an observed condition, such as the weather. `own` is true once the GM has
   * overridden it.
   */
  follows?: { own: boolean; observed: boolean; source?: string };
  /** Text that is shown in place of an input, for a value that the GM can't change here. */
  fixed?: string;
  /** Shows the field only while the named input has this option or, if no option is given, has any value or is ticked. */
  shownWith?: { name: string; option?: string };
}

/** A compass rose of buttons. `name` is the name of the input that they fill in. */
export interface RoseContext {
  name: string;
  /** `value` is what a button fills in. */
  points: { degrees: number; value: string; short: string; label: string }[];
}

export function differs(values: Values, initialValues: Values, names = Object.keys(initialValues)): boolean {
  return names.some((name) => values[name] !== initialValues[name]);
}

/** Returns those of the values that differ from the initial ones. */
export function changedValues(values: Values, initialValues: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !isSameData(value, initialValues[name])));
}

/** Returns the values that a form with these inputs would have before the GM changes any. */
export function valuesOf(fields: FieldContext[]): Values {
  const valueOf = ({ isTick, checked, options, value }: FieldContext): unknown =>
    isTick ? checked === true : (options?.find(({ selected }) => selected)?.value ?? value ?? "");
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

/** Puts a prefix before the names of some inputs, and fills in those that `values` has. */
export function prefixed(prefix: string, fields: FieldContext[], values: Values): FieldContext[] {
  return fields.map((field) => {
    const value = values[prefix + field.name];
    const typed = value !== undefined && {
      value: String(value),
      checked: value === true,
      options: field.options?.map((option) => ({ ...option, selected: option.value === value })),
    };
    const shownWith = field.shownWith && { ...field.shownWith, name: prefix + field.shownWith.name };
    return {
      ...field,
      ...typed,
      shownWith,
      name: prefix + field.name,
      refusedAs: `${field.name} ${field.refusedAs ?? ""}`,
    };
  });
}

export function menu(labels: [value: string, label: string][], chosen: unknown): FieldContext["options"] {
  return labels.map(([value, label]) => ({ value, label, selected: value === chosen }));
}

/** Returns a compass rose whose buttons fill in the input called `name`: eight, or by cells the grid's own. */
export function roseContext(formatter: Formatter, name: string): RoseContext {
  const cells = cellsMovedBy(formatter);
  const headings = cells?.headings ?? EIGHT_HEADINGS;
  return {
    name,
    points: headings.map((degrees) => ({
      degrees,
      value: cells ? shortPoint(formatter, degrees) : String(degrees),
      short: shortPoint(formatter, degrees),
      label: `${heading(formatter, degrees)}, ${pointName(formatter, degrees)}`,
    })),
  };
}

/** `note` is from `dieNote`, for a roll that has a number to beat. */
export function dieField(
  formatter: Formatter,
  name: string,
  label: string,
  { die, count }: DiceRule,
  note?: string,
): FieldContext {
  return { name, label, short: true, placeholder: diceText(formatter, diceName(die, count)), note };
}

/** Writes a distance for a form's input, in the GM's unit. */
export function typedDistance(formatter: Formatter, miles: number): string {
  return typedNumber(formatter, miles * unitsPerMile(formatter), 2);
}

/**
 * Converts a typed distance to miles. If the GM left the rounded text unchanged, this returns the exact `shownMiles`.
 * A number alone is in the GM's unit. Anything but a positive distance is returned as it was typed, for the
 * caller to validate.
 */
export function milesTyped(formatter: Formatter, typed: unknown, shownMiles?: unknown): unknown {
  if (typeof shownMiles === "number" && typed === typedDistance(formatter, shownMiles)) return shownMiles;
  const { cells } = formatter;
  const cellCount = cells && amountIn(formatter, cellUnit(cells), typed);
  if (cellCount) return roundOff(cellCount * cells.miles);
  const amount = toNumber(numberTyped(formatter, typed));
  return amount > 0 ? amount / unitsPerMile(formatter) : (milesIn(formatter, typed) ?? typed);
}

/** Returns a short text field whose label and hint are under `ASTRAY.Form.<name>`. */
export function textField(formatter: Formatter, name: string): FieldContext {
  return { name, label: formatter.t(`Form.${name}.label`), hint: formatter.t(`Form.${name}.hint`), short: true };
}
