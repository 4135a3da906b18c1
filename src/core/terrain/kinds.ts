import * as v from "valibot";
import { TERRAIN_MARKS } from "../map/marks";
import { keySchema } from "../schema-parts";
import { paintedAt, type CellChange, type PaintedCells } from "./painted-cells";

// The GM's own kinds of terrain, such as a lake or a fungal forest.

/** Each of the fifteen marks has a symbol of the same name. The others are spare, for the GM's own kinds. */
export const SYMBOLS = [
  ...TERRAIN_MARKS,
  ...(["drop", "mushroom", "dead-tree", "flame", "crystal", "ruin", "field", "star"] as const),
];

export const NAME_CHARACTERS = 24;
export const COLOR = /^#[0-9a-f]{6}$/i;

export const kindSchema = v.object({
  /** What cells, regions and rules store. It is made from the kind's first name, and never changes. */
  key: keySchema,
  name: v.pipe(v.string(), v.maxLength(NAME_CHARACTERS)),
  color: v.pipe(v.string(), v.regex(COLOR)),
  symbol: v.picklist(SYMBOLS),
  countsAs: v.picklist(TERRAIN_MARKS),
  impassable: v.boolean(),
  /** A deleted kind is no longer offered, but the cells and regions that have it keep their meaning. */
  isDeleted: v.boolean(),
});

export type TerrainKind = v.InferOutput<typeof kindSchema>;
export type TerrainSymbol = TerrainKind["symbol"];

/** Returns the impassable kinds in the cells that `changes` make passable. Those cells stay impassable. */
export function kindsStillImpassable(
  cells: PaintedCells,
  changes: readonly CellChange[],
  kinds: readonly TerrainKind[],
): TerrainKind[] {
  const cleared = changes.filter(({ impassable }) => impassable === false);
  const terrains = new Set(cleared.map((cell) => paintedAt(cells, cell).terrain));
  return kinds.filter(({ key, impassable }) => impassable && terrains.has(key));
}
