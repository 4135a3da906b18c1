import { TERRAIN_MARKS } from "../../core/map/marks";
import { offeredKinds } from "../../foundry/terrain/own-kinds";
import type { Formatter } from "../text/formatter";

/** Returns the entries of a menu for some of the built-in terrains or routes. */
export function markChoices({ t }: Formatter, marks: readonly string[]): [value: string, label: string][] {
  return marks.map((mark) => [mark, t(`Mark.${mark}`)]);
}

/** Returns the entries of a menu for the built-in terrains, followed by the GM's own kinds. */
export function terrainChoices(formatter: Formatter): [value: string, label: string][] {
  return [
    ...markChoices(formatter, TERRAIN_MARKS),
    ...offeredKinds().map(({ key, name }): [string, string] => [key, name]),
  ];
}
