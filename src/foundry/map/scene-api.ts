import type { EncounterTables } from "../../core/encounters/table-choice";
import { rowsIn, type RowGroup } from "../../core/encounters/table-rows";
import { readTableChanges } from "../../core/input/encounter-tables";
import { ifGiven, readChoice, readFields, readTick } from "../../core/input/values";
import type { Cell } from "../../core/map/journey-cells";
import { numberingWith } from "../../core/map/label-text";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../core/map/marks";
import { staggersOf } from "../../core/map/numbering";
import { terrainKeyAt, terrainMarksIn } from "../../core/map/site";
import { paintedAt } from "../../core/terrain/painted-cells";
import { isTerrainChoice } from "../../core/terrain/terrain-options";
import { changeTables, encounterTablesOf, tableRowsOf } from "../encounter-tables/stored-tables";
import { ruleSets } from "../rules/rule-sets";
import { allKinds } from "../terrain/own-kinds";
import { readPainting } from "../terrain/read-painting";
import { readPlace, readScene } from "./api-input";
import { storeNumbering } from "./cell-flags";
import { griddedGround, sceneCellsOf } from "./ground-cache";

/** The calls of the API that are about a scene, and not about a journey. docs/api-maps.md says what each accepts. */
export interface SceneApi {
  cell(
    scene: unknown,
    place: unknown,
  ): Promise<Cell & { terrain: string | null; route: string | null; impassable: boolean }>;
  setNumbering(scene: unknown, place: unknown, label: unknown, options?: unknown): Promise<void>;
  encounterTables(scene: unknown): Promise<EncounterTables>;
  setEncounterTables(scene: unknown, tables: unknown): Promise<void>;
}

/** Null stands for the journeys that have no map. */
function readSceneOrNull(value: unknown): Scene | null {
  return value === null ? null : readScene(value);
}

/**
 * Returns the terrains and the routes that can have a table on a scene, or with no map. Those that have one are always
 * among them, so that it can be removed after its set of rules has been deleted.
 */
function tableKeys(scene: Scene | null): Record<RowGroup, string[]> {
  const fields = scene ? [] : ruleSets().flatMap((rules) => rules.fields.filter(isTerrainChoice));
  const others = [...allKinds(), ...fields.flatMap(({ options }) => options)].map(({ key }) => key);
  const withSet = (group: RowGroup, keys: readonly string[]): string[] => [
    ...new Set([...keys, ...Object.keys(rowsIn(tableRowsOf(scene), group))]),
  ];
  return { terrain: withSet("terrain", [...TERRAIN_MARKS, ...others]), route: withSet("route", ROUTE_MARKS) };
}

export const sceneApi: SceneApi = {
  async cell(given, place) {
    const scene = readScene(given);
    const cell = readPlace(scene, place);
    const { ground, cells } = griddedGround(scene);
    const { terrain, route, impassable } = ground.siteAt(cells.centreOf(cell));
    // A road crosses a painted barrier, but the barrier is still there.
    const isImpassable = Boolean(impassable) || paintedAt(readPainting(scene).cells, cell).impassable;
    return {
      ...cell,
      terrain: terrainKeyAt(terrainMarksIn(terrain)),
      route: route?.route ?? null,
      impassable: isImpassable,
    };
  },
  async setNumbering(given, place, label, options) {
    const scene = readScene(given);
    const { grid } = sceneCellsOf(scene);
    const { rowFirst, stagger } = readFields("options", options, ["rowFirst", "stagger"]);
    const arrangement = {
      rowFirst: ifGiven(rowFirst, (value) => readTick("rowFirst", value)),
      stagger: ifGiven(stagger, (value) => readChoice("stagger", value, staggersOf(grid))),
    };
    await storeNumbering(scene, numberingWith(grid, readPlace(scene, place), label, arrangement));
  },
  async encounterTables(given) {
    return encounterTablesOf(readSceneOrNull(given));
  },
  async setEncounterTables(given, tables) {
    const scene = readSceneOrNull(given);
    await changeTables(scene, readTableChanges(tables, tableKeys(scene)));
  },
};
