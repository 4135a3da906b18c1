import type { MapFile } from "../../core/map-files/map-file";
import { matchWords, type UnknownWord, type WordChoices } from "../../core/map-files/match-words";
import { placeMap, ROUTE_GROUPS, type PlacedMap } from "../../core/map-files/place-map";
import { byCorner, byNumbers } from "../../core/map-files/placement";
import type { CellOffset } from "../../core/map/cell-grid";
import { DEFAULT_NUMBERING, type Numbering } from "../../core/map/numbering";
import { Refusal } from "../../core/refusal";
import { numberingOf } from "../map/cell-flags";
import { offeredKinds } from "./own-kinds";
import { gridToPaint } from "./read-painting";

interface ImportChoices {
  kinds?: WordChoices;
  shift?: CellOffset;
  /** Puts each hex of a CSV on the cell that has its number. The shift and the file's numbering are then not used. */
  byLabel?: boolean;
  /** False keeps the scene's own numbering. */
  numbering?: boolean;
  /** False leaves out the file's roads and trails. */
  roads?: boolean;
  /** False leaves out its rivers and deltas. */
  rivers?: boolean;
}

/** What a file would do to a scene. */
export interface ImportPlan extends PlacedMap {
  unknown: UnknownWord[];
  /** The numbering to store, if any. */
  numbering: Numbering | undefined;
}

export function planImport(scene: Scene, file: MapFile, choices: ImportChoices): ImportPlan {
  const grid = gridToPaint(scene);
  const matches = matchWords(file, { kinds: choices.kinds, ownKinds: offeredKinds() });
  if (choices.byLabel && file.format !== "csv") throw new Refusal("byLabelNeedsCsv");
  const placement = choices.byLabel
    ? byNumbers(file, grid, numberingOf(scene) ?? DEFAULT_NUMBERING)
    : byCorner(file, grid, choices.shift);
  const groups = ROUTE_GROUPS.filter((group) => choices[group] !== false);
  const placed = placeMap(file, matches, grid, placement, groups);
  const takesNumbering = choices.numbering !== false && placed.cells.length > 0;
  return { ...placed, unknown: matches.unknown, numbering: (takesNumbering && placement.numbering) || undefined };
}
