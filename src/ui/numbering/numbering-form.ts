import { isBlank, readChoice } from "../../core/input/values";
import type { CellGrid } from "../../core/map/cell-grid";
import type { Cell } from "../../core/map/journey-cells";
import { numberingWith } from "../../core/map/label-text";
import { usualStagger, type Numbering } from "../../core/map/numbering";
import { readPlace } from "../../foundry/map/api-input";
import { keyJournalIdOf, numberingOf } from "../../foundry/map/cell-flags";
import { menu, type FieldContext, type Values } from "../forms/fields";
import type { Formatter } from "../text/formatter";

// The inputs of the numbering window, and the numbering that they stand for.

const STAGGERS = ["even", "odd", "grid"] as const;

/** Returns the values that the form opens with. */
export function initialValues(scene: Scene, grid: CellGrid): Values {
  const stored = numberingOf(scene);
  return {
    column: "1",
    row: "1",
    label: "",
    rowFirst: stored?.rowFirst ?? false,
    stagger: stored?.stagger ?? usualStagger(grid),
    journal: keyJournalIdOf(scene) ?? "",
  };
}

export function numberingFields({ t }: Formatter, { layout }: CellGrid, values: Values): FieldContext[] {
  const field = (name: string): FieldContext => ({
    name,
    refusedAs: `place.${name}`,
    label: t(`Numbering.${name}.label`),
    hint: t(`Numbering.${name}.hint`),
    value: String(values[name]),
  });
  const staggers = (): [string, string][] =>
    STAGGERS.map((stagger) => [stagger, t(`Numbering.stagger.${layout.shape}.${stagger}`)]);
  const journals = game.journal.contents
    .map(({ id, name }): [string, string] => [id, name])
    .sort(([, a], [, b]) => a.localeCompare(b));
  return [
    { ...field("label"), placeholder: t("Numbering.label.examples") },
    { ...field("column"), short: true },
    { ...field("row"), short: true },
    { ...field("rowFirst"), isTick: true, checked: values.rowFirst === true },
    ...(layout.shape === "squares" ? [] : [{ ...field("stagger"), options: menu(staggers(), values.stagger) }]),
    { ...field("journal"), options: menu([["", t("Numbering.journal.none")], ...journals], values.journal) },
  ];
}

export function chosenCell(scene: Scene, { column, row }: Values): Cell {
  return readPlace(scene, { column, row });
}

/**
 * Returns the numbering that the GM has typed, or undefined if they have changed nothing about it. With no label typed,
 * the chosen cell keeps the one that it has.
 */
export function numberingFrom(scene: Scene, grid: CellGrid, values: Values, initial: Values): Numbering | undefined {
  const { label, rowFirst, stagger = initial.stagger } = values;
  if (isBlank(label) && rowFirst === initial.rowFirst && stagger === initial.stagger) return undefined;
  const cell = chosenCell(scene, values);
  return numberingWith(grid, cell, isBlank(label) ? cell.label : label, {
    rowFirst: rowFirst === true,
    stagger: readChoice("stagger", stagger, STAGGERS),
  });
}
