import * as v from "valibot";
import { fieldsOf } from "../records";
import { keySchema } from "../schema-parts";
import { changedChoice, storedChoice, type EncounterTables, type Halves, type TableChoice } from "./table-choice";

// A scene's tables as a flat list, which is easier to change and to compare than the nested form that is stored. A
// row is named by its path in that form: "default", "terrain.forest" or "route.road".

export const ROW_GROUPS = ["terrain", "route"] as const;
export type RowGroup = (typeof ROW_GROUPS)[number];

export type TableRows = ReadonlyMap<string, TableChoice>;

/** For each row that changes, the halves that are set, or removed by null. */
export type RowChanges = readonly (readonly [path: string, change: Partial<Halves>])[];

/** Reads a flag or a setting. A damaged row is left out, and the others still count. */
export function storedRows(stored: unknown): TableRows {
  const tables = fieldsOf(stored);
  const entries = ROW_GROUPS.flatMap((group) =>
    Object.entries(fieldsOf(tables[group]))
      .filter(([key]) => v.is(keySchema, key))
      .map(([key, value]) => [`${group}.${key}`, value] as const),
  );
  const rows = new Map<string, TableChoice>();
  for (const [path, value] of [["default", tables.default] as const, ...entries]) {
    const choice = storedChoice(value);
    if (choice) rows.set(path, choice);
  }
  return rows;
}

/** Returns the rows of one group, by their keys. */
export function rowsIn(rows: TableRows, group: RowGroup): Record<string, TableChoice> {
  const inGroup = [...rows].filter(([path]) => path.startsWith(`${group}.`));
  return Object.fromEntries(inGroup.map(([path, choice]) => [path.slice(group.length + 1), choice]));
}

export function nestedTables(rows: TableRows): EncounterTables {
  const fallback = rows.get("default");
  return { ...(fallback && { default: fallback }), terrain: rowsIn(rows, "terrain"), route: rowsIn(rows, "route") };
}

export function changedRows(rows: TableRows, changes: RowChanges): TableRows {
  const changed = new Map(rows);
  for (const [path, change] of changes) {
    const choice = changedChoice(changed.get(path), change);
    if (choice) changed.set(path, choice);
    else changed.delete(path);
  }
  return changed;
}
