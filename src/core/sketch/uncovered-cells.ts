import * as v from "valibot";
import { cellKey, type CellOffset, type GridLayout } from "../map/cell-grid";
import { layoutSchema } from "../map/layout-schema";
import { isSameLayout, regridded } from "../map/regrid";
import { finite } from "../schema-parts";
import { decodeNumbers } from "./sketch-format";

// Keeps the cells that another module's fog leaves open in step with the confirmed cells of the players' map. That fog
// goes by Foundry's own numbers for cells, which slide over the picture when the scene is adjusted.

/** How far a cell's fog is open. It is stored as an index into this. */
export const REVEALS = [false, "partial", true] as const;
export type Reveal = (typeof REVEALS)[number];

/** Foundry's `i` and `j`. */
export type FogPlace = [i: number, j: number];

const cellSchema = v.object({ column: finite, row: finite });

const uncoveredSchema = v.object({
  layout: layoutSchema,
  /** The cells that Astray has uncovered: the column and row, the `FogPlace`, and how far it was open before. */
  cells: v.array(v.tuple([finite, finite, finite, finite, finite])),
  /** The cells that the GM had covered again by hand when the scene was adjusted. They stay covered. */
  covered: v.array(v.object({ layout: layoutSchema, cells: v.array(cellSchema) })),
});

export type Uncovered = v.InferOutput<typeof uncoveredSchema>;

/** A scene's fog, and the grid that it has now. */
export interface Fog {
  layout: GridLayout;
  placeOf(cell: CellOffset): FogPlace;
  read(place: FogPlace): Reveal;
}

/** Reads what is stored. Format 2 stored a text of columns, rows and earlier states, on the grid of `format2`. */
export function readUncovered(stored: unknown, format2: Omit<Fog, "read">): Uncovered {
  if (v.is(uncoveredSchema, stored)) return stored;
  return {
    layout: format2.layout,
    cells: decodeNumbers(stored, 3).map(([column = 0, row = 0, before = 0]) => [
      column,
      row,
      ...format2.placeOf({ column, row }),
      before,
    ]),
    covered: [],
  };
}

function hasMoved({ layout, cells: [first] }: Uncovered, fog: Fog): boolean {
  if (!first) return false;
  const [column, row, storedI, storedJ] = first;
  const [i, j] = fog.placeOf({ column, row });
  return !isSameLayout(layout, fog.layout) || i !== storedI || j !== storedJ;
}

function keysOn(groups: Uncovered["covered"], present: GridLayout): Set<string> {
  return new Set(groups.flatMap(({ cells, layout }) => regridded(cells, layout, present)).map(cellKey));
}

/** Returns the cells that the GM has covered again, with those of the stored layout as the fog has them now. */
function coveredByHand({ layout, cells, covered }: Uncovered, fog: Fog): Uncovered["covered"] {
  const others = covered.filter((group) => !isSameLayout(group.layout, layout));
  const inherited = keysOn(others, layout);
  const own = cells
    .flatMap(([column, row, i, j]) => (fog.read([i, j]) === true ? [] : [{ column, row }]))
    .filter((cell) => !inherited.has(cellKey(cell)));
  return own.length > 0 ? [...others, { layout, cells: own }] : others;
}

/**
 * Uncovers each confirmed cell once, so a GM can cover it again by hand. A cell that is no longer confirmed, as after an
 * undo, goes back to what it was, unless `staysUncovered` is set. Returns what to store, and the changes to the fog.
 */
export function withConfirmedCells(
  stored: Uncovered,
  confirmed: readonly CellOffset[],
  staysUncovered: boolean,
  fog: Fog,
): { uncovered: Uncovered; changes: [FogPlace, Reveal][] } {
  const isMoved = hasMoved(stored, fog);
  const wanted = new Map(confirmed.map((cell) => [cellKey(cell), cell]));
  const changes = new Map<string, [FogPlace, Reveal]>();
  const cells: Uncovered["cells"] = [];
  for (const each of stored.cells) {
    const [column, row, i, j, before] = each;
    if (!isMoved && wanted.delete(cellKey({ column, row }))) cells.push(each);
    else if ((isMoved || !staysUncovered) && fog.read([i, j]) === true)
      changes.set([i, j].join(), [[i, j], REVEALS[before] ?? false]);
  }
  const covered = isMoved ? coveredByHand(stored, fog) : stored.covered;
  const staysCovered = keysOn(isMoved ? covered : [], fog.layout);
  for (const [key, cell] of wanted) {
    const place = fog.placeOf(cell);
    const before = changes.get(place.join())?.[1] ?? fog.read(place);
    cells.push([cell.column, cell.row, ...place, REVEALS.indexOf(before)]);
    if (!staysCovered.has(key)) changes.set(place.join(), [place, true]);
  }
  return { uncovered: { layout: fog.layout, cells, covered }, changes: [...changes.values()] };
}
