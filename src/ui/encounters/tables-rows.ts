import { ROW_GROUPS, type TableRows } from "../../core/encounters/table-rows";
import { allOptions } from "../../core/rules/features";
import type { Rules } from "../../core/rules/rules";
import { isTerrainChoice } from "../../core/terrain/terrain-options";
import { markCounts, type MarkCount } from "../../foundry/encounter-tables/mark-counts";
import { readGrid } from "../../foundry/map/read-grid";
import { allKinds } from "../../foundry/terrain/own-kinds";
import { swatchGroups, type SwatchIcon } from "../terrain/swatches";
import { counted, type Formatter } from "../text/formatter";
import { causeLabel } from "../text/labels";

// Lists the terrains and the routes of the Encounter tables window.

export interface MarkRow {
  /** Such as "terrain.forest". */
  path: string;
  name: string;
  icon?: SwatchIcon;
  /** How much of the scene it covers. */
  note?: string;
  /** The paths of the rows that serve, in this order, before the default does. */
  standIns: string[];
  /** Whether a party can meet it as things are. The others are folded away, unless they have a table. */
  isInUse: boolean;
}

/** Returns a row for every mark and kind, and for any other of `paths`, which is known only by its key. */
function everyMark(formatter: Formatter, paths: Iterable<string>): MarkRow[] {
  const wanted = new Set(paths);
  const kinds = allKinds().filter(({ key, isDeleted }) => !isDeleted || wanted.has(`terrain.${key}`));
  const swatches = swatchGroups(formatter, kinds).flatMap((group) => group.swatches);
  const known = swatches.flatMap(({ label, icon, paint, kind }): MarkRow[] => {
    const group = ROW_GROUPS.find((each) => paint[each]);
    const standIns = kinds.filter(({ key }) => key === kind).map(({ countsAs }) => `terrain.${countsAs}`);
    return group ? [{ path: `${group}.${paint[group]}`, name: label, icon, standIns, isInUse: false }] : [];
  });
  const unknown = [...wanted].filter((path) => path !== "default" && known.every((row) => row.path !== path));
  return [...known, ...unknown.map((path) => ({ path, name: path.split(".")[1] ?? "", standIns: [], isInUse: false }))];
}

function describeCount(formatter: Formatter, scene: Scene, { cells, regions }: MarkCount): string {
  const unit = readGrid(scene)?.layout.shape === "squares" ? "squares" : "hexes";
  return formatter.list([
    ...(cells > 0 ? [counted(formatter, `Distance.${unit}`, cells)] : []),
    ...(regions > 0 ? [counted(formatter, "EncounterTables.regionCount", regions)] : []),
  ]);
}

/** Returns the rows for a scene, commonest first. */
export function sceneRows(formatter: Formatter, scene: Scene, tables: TableRows): MarkRow[] {
  const counts = markCounts(scene);
  const countOf = ({ path }: MarkRow): MarkCount => counts.get(path) ?? { cells: 0, regions: 0 };
  return everyMark(formatter, [...counts.keys(), ...tables.keys()])
    .sort((a, b) => countOf(b).cells - countOf(a).cells || countOf(b).regions - countOf(a).regions)
    .map((row) => {
      if (counts.has(row.path)) return { ...row, isInUse: true, note: describeCount(formatter, scene, countOf(row)) };
      return tables.has(row.path) ? { ...row, note: formatter.t("EncounterTables.notOnScene") } : row;
    });
}

/** Returns the rows for journeys with no map: the terrain options of their rules, and the routes that those know. */
export function rulesRows(formatter: Formatter, sets: readonly Rules[], tables: TableRows): MarkRow[] {
  const marks = everyMark(formatter, tables.keys());
  const terrains = sets.flatMap((rules) =>
    rules.fields.filter(isTerrainChoice).flatMap((field) =>
      field.options.map(({ key, marks: meant = [] }): MarkRow => {
        const [path, standIns] = [`terrain.${key}`, meant.map((mark) => `terrain.${mark}`)];
        const [icon] = [path, ...standIns].flatMap((each) => marks.find((row) => row.path === each)?.icon ?? []);
        const name = causeLabel(formatter, rules, { field: field.key, option: key });
        return { path, name, icon, standIns, isInUse: true };
      }),
    ),
  );
  const options = sets.flatMap(allOptions);
  const routes = new Set(options.flatMap((option) => (option.marks ?? []).map((mark) => `route.${mark}`)));
  const rows = [...terrains, ...marks.map((row) => ({ ...row, isInUse: routes.has(row.path) }))];
  // Two sets of rules, or a set and a mark, can share a key, and then they share its table.
  return rows.filter((row, index) => rows.findIndex(({ path }) => path === row.path) === index);
}
