import type { CellGrid, CellOffset } from "../map/cell-grid";
import type { Numbering } from "../map/numbering";
import { Refusal } from "../refusal";
import type { TerrainKind } from "../terrain/kinds";
import { readKind } from "../terrain/read-kind";
import { firstCellOf, type LeftOutRow, type MapFile } from "./map-file";
import { matchWords, type UnknownWord, type WordChoices } from "./match-words";
import { leftOutRows, placeMap, ROUTE_GROUPS, type PlacedMap } from "./place-map";
import {
  byCorner,
  byExportedLabels,
  byNumbers,
  fromAxial,
  goesByNumbers,
  haveLabelsDrifted,
  haveLabelsMoved,
} from "./placement";
import { normalise } from "./vocabulary";

/** The scene that a file is for, and its world's kinds, including deleted ones. */
export interface ImportTarget {
  grid: CellGrid;
  /** The GM's numbering, if there is one. */
  numbering: Numbering | null;
  /** What the cells are labelled by, even with no numbering. Default labels keep their place on the picture too. */
  labels: Numbering;
  kinds: readonly TerrainKind[];
}

export interface ImportChoices {
  kinds?: WordChoices;
  shift?: CellOffset;
  /** Puts each hex of a CSV on the cell that has its number. The shift and the file's numbering are then not used. */
  byLabel?: boolean;
  /** Whether a CSV's q and r are axial coordinates. */
  axial?: boolean;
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
  leftOut: LeftOutRow[];
  /** The numbering to store, if any. */
  numbering: Numbering | undefined;
  byLabel: boolean;
  /** The scene's cell under the top left corner of the file's map. */
  corner: CellOffset;
  /** The kinds that the file describes and the world lacks. */
  newKinds: TerrainKind[];
}

/** Each is the name of the option that settles it. */
export type Question = "terrainColumn" | "axial" | "byLabel";

export const mayBeAxial = (file: MapFile, { layout }: CellGrid): boolean =>
  file.mayBeAxial === true && layout.shape !== "squares";

/** Returns the file with its hexes in columns and rows. */
function inOffsets(file: MapFile, { layout: { shape } }: CellGrid, axial?: boolean): MapFile {
  return axial && file.format === "csv" && !file.isExport && shape !== "squares" ? fromAxial(file, shape) : file;
}

/** Returns whether a file goes by its labels unless the GM says otherwise, or null if the GM must say. */
export function usualByLabel(file: MapFile, { grid, numbering, labels }: ImportTarget): boolean | null {
  if (!file.isExport) return goesByNumbers(file, grid, numbering);
  // On a fresh scene, the default labels say nothing about the picture.
  const areOnPicture = numbering !== null || haveLabelsMoved(grid, labels);
  return areOnPicture && haveLabelsDrifted(file, grid, labels) ? null : false;
}

/** Returns the first thing that the GM must settle, because the file could mean two things. */
export function openQuestion(file: MapFile, target: ImportTarget, choices: ImportChoices): Question | null {
  if (file.columns?.isTerrainUnsure) return "terrainColumn";
  if (choices.axial === undefined && mayBeAxial(file, target.grid)) return "axial";
  const byLabel = choices.byLabel ?? usualByLabel(inOffsets(file, target.grid, choices.axial), target);
  return byLabel === null ? "byLabel" : null;
}

function refusalFor(question: Question, { columns, isExport }: MapFile): Refusal {
  if (question === "axial") return new Refusal("mapFileMayBeAxial");
  if (question === "byLabel") return new Refusal(isExport ? "mapFileLabelsMoved" : "mapFileTwoPlaces");
  const accepted = columns?.terrainChoices.map(({ letter, heading }) => heading || letter).join(", ") ?? "";
  return new Refusal("mapFileTwoTerrains", { accepted });
}

/** A kind whose description is not valid is left to be asked about, as an unknown word is. */
function newKindsOf(file: MapFile, known: readonly TerrainKind[], answers: WordChoices = {}): TerrainKind[] {
  const answered = Object.keys(answers).map(normalise);
  const added: TerrainKind[] = [];
  for (const kind of file.kinds ?? []) {
    if (answered.includes(normalise(kind.name)) || known.some(({ name }) => name === kind.name)) continue;
    try {
      added.push(readKind(kind, [...known, ...added]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return added;
}

/** Refuses a file that has an open question. */
export function planImport(read: MapFile, target: ImportTarget, choices: ImportChoices = {}): ImportPlan {
  const { grid, labels, kinds } = target;
  if (choices.byLabel && read.format !== "csv") throw new Refusal("byLabelNeedsCsv");
  const question = openQuestion(read, target, choices);
  if (question) throw refusalFor(question, read);
  const file = inOffsets(read, grid, choices.axial);

  const newKinds = newKindsOf(file, kinds, choices.kinds);
  // An exported map may have cells of a kind that has been deleted.
  const deleted = kinds.filter(({ isDeleted, name }) => isDeleted && file.kinds?.some((kind) => kind.name === name));
  const ownKinds = [...kinds.filter(({ isDeleted }) => !isDeleted), ...deleted, ...newKinds];
  const matches = matchWords(file, { kinds: choices.kinds, ownKinds });

  const byLabel = choices.byLabel ?? usualByLabel(file, target) === true;
  const byLabels = file.isExport ? byExportedLabels : byNumbers;
  const placement = byLabel ? byLabels(file, grid, labels) : byCorner(file, grid, choices.shift);
  const groups = ROUTE_GROUPS.filter((group) => choices[group] !== false);
  const placed = placeMap(file, matches, grid, placement, groups);
  const takesNumbering = choices.numbering !== false && placed.cells.length > 0;
  return {
    ...placed,
    unknown: matches.unknown,
    leftOut: leftOutRows(file, matches, grid, placement),
    numbering: (takesNumbering && placement.numbering) || undefined,
    byLabel,
    corner: placement.place(firstCellOf(file.cells)),
    newKinds: newKinds.filter(({ key }) => placed.cells.some(({ terrain }) => terrain === key)),
  };
}
