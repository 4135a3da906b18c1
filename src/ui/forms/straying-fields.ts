import { isBlank, readHeading, toNumber } from "../../core/input/values";
import type { JourneyCells } from "../../core/map/journey-cells";
import { cellsMovedBy, cellUnit } from "../text/cell-text";
import { degreesPerTurn, veerText } from "../text/directions";
import type { Formatter } from "../text/formatter";
import { headingTyped, numberTyped } from "../text/typed-text";
import { cellsTyped } from "./cell-fields";
import { menu, milesTyped, textField, type FieldContext, type Values } from "./fields";

// The inputs with which the GM rules how a lost party veers, and where it really is.

/** The drifts on offer, as shares of a turn to the next direction. */
const DRIFTS = [1 / 4, 1 / 2, 3 / 4];

/** Returns a menu of the veers that a grid has, from left to right. Its values are degrees. */
function veerMenu(formatter: Formatter, cells: JourneyCells): FieldContext {
  const wholeTurns = Array.from({ length: cells.headings.length / 2 - 1 }, (_, index) => index + 1);
  const sizes = [...DRIFTS, ...wholeTurns].map((turns) => turns * degreesPerTurn(cells));
  const veers = [...sizes.map((size) => -size).reverse(), ...sizes].map((degrees): [string, string] => [
    String(degrees),
    veerText(formatter, degrees),
  ]);
  return {
    name: "offset",
    label: formatter.t("Form.veer.label"),
    options: menu([["", formatter.t("Form.veer.byRules")], ...veers, ["180", formatter.t("Form.veer.opposite")]], ""),
  };
}

export function strayingFields(formatter: Formatter): FieldContext[] {
  const { t } = formatter;
  const cells = cellsMovedBy(formatter);
  return [
    cells ? veerMenu(formatter, cells) : textField(formatter, "offset"),
    {
      ...textField(formatter, "moveBy"),
      refusedAs: "moveTo.miles",
      aside: t(`Unit.${cells ? cellUnit(cells) : formatter.unit}`),
    },
    { ...textField(formatter, "moveToward"), refusedAs: "moveTo.bearing" },
  ];
}

/** Returns the move of the actual position as the API takes it, if the GM has typed one. */
export function moveFrom(formatter: Formatter, { moveBy, moveToward }: Values): unknown {
  if (isBlank(moveBy) && isBlank(moveToward)) return undefined;
  const [cells, bearing] = [cellsMovedBy(formatter), headingTyped(formatter, moveToward)];
  const count = cellsTyped(formatter, moveBy) ?? toNumber(numberTyped(formatter, moveBy));
  return cells && count > 0
    ? { bearing, miles: count * cells.milesPerStep(readHeading("moveTo.bearing", bearing)) }
    : { bearing, miles: milesTyped(formatter, moveBy) };
}
