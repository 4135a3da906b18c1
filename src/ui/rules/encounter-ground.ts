import { isRouteChoice } from "../../core/encounters/check-ground";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../core/map/marks";
import type { GroundRow } from "../../core/rules/encounter-rules";
import type { Option, Rules } from "../../core/rules/rules";
import { isTerrainChoice } from "../../core/terrain/terrain-options";
import { markChoices } from "../terrain/mark-choices";
import type { Choices } from "./controls";
import { choicesOf, type Editing } from "./effect-controls";

// The terrains and routes that a row of the encounter checks can name.

export const GROUND_LISTS = ["terrain", "route"] as const;
export type GroundList = (typeof GROUND_LISTS)[number];

const MARKS: Record<GroundList, readonly string[]> = { terrain: TERRAIN_MARKS, route: ROUTE_MARKS };

function groundOptions({ fields }: Rules, list: GroundList): Option[] {
  const field = fields.find(list === "terrain" ? isTerrainChoice : isRouteChoice);
  return field?.kind === "choice" ? field.options : [];
}

/** Returns the set's own options, then what can be painted on a map, and then any other key that the row has. */
export function groundChoices(editing: Editing, row: GroundRow, list: GroundList): Choices {
  const { formatter, draft, kinds = [] } = editing;
  const painted = markChoices(formatter, MARKS[list]);
  if (list === "terrain") painted.push(...kinds.map(({ key, name }): Choices[number] => [key, name]));
  const choices: Choices = [
    ...choicesOf(editing, groundOptions(draft, list)),
    ...painted.map(([key, name]): Choices[number] => [key, formatter.t("Editor.ground.painted", { name })]),
    ...(row[list] ?? []).map((key): Choices[number] => [key, key]),
  ];
  return choices.filter(([key], index) => choices.findIndex(([other]) => other === key) === index);
}

export function namesNoGround({ terrain = [], route = [] }: GroundRow): boolean {
  return terrain.length + route.length === 0;
}

/**
 * Calls `remove`, which takes options out of the draft, and then takes them out of the rows too. A key that is also a
 * mark still means something, and stays. A row that named nothing else is removed.
 */
export function removeWithGround({ draft, kinds = [] }: Editing, remove: () => void): void {
  const keysOf = (list: GroundList): string[] => groundOptions(draft, list).map(({ key }) => key);
  const before = { terrain: keysOf("terrain"), route: keysOf("route") };
  remove();
  const { encounters } = draft;
  if (!encounters?.ground) return;
  const unfinished = encounters.ground.filter(namesNoGround);
  for (const list of GROUND_LISTS) {
    const known = [...keysOf(list), ...MARKS[list], ...kinds.map(({ key }) => key)];
    const gone = before[list].filter((key) => !known.includes(key));
    for (const row of encounters.ground) row[list] &&= row[list].filter((key) => !gone.includes(key));
  }
  encounters.ground = encounters.ground.filter((row) => !namesNoGround(row) || unfinished.includes(row));
}
