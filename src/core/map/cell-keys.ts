import { digest } from "../dice";
import { CellGrid, cellKey, type CellOffset } from "./cell-grid";
import type { FindMarks } from "./find-marks";
import type { Pixel } from "./frame";
import { keyIdOf, type CellKey, type KeyDocument } from "./journey-cells";
import { landmarkPlace, type Landmark } from "./landmark-source";
import { shortened } from "./place-name";

// Combines a scene's map notes and the titles of its key into the key of each cell, and picks out the landmarks.

/** A map note, or one cell of a title. */
export interface FoundKey extends Omit<KeyDocument, "isHidden"> {
  cell: CellOffset;
  /** Its name with the label. */
  fullName: string;
  isVisible: boolean;
  marks: FindMarks;
  /** Set for a note: where it stands. */
  pixel?: Pixel;
}

export interface CellKeys {
  keyOf(cell: CellOffset): CellKey | undefined;
  /** Changes whenever a cell's name does, or whether it stops a party. */
  digest: string;
  hasHiddenSites: boolean;
  landmarks: Landmark[];
}

/** Returns the marked note that opens a title in the same cell. The two are then one site, with the note's mark. */
function noteFor(title: FoundKey, inCell: readonly FoundKey[]): FoundKey | undefined {
  if (title.pixel) return undefined;
  return inCell.find(({ pixel, opens, marks }) => pixel && marks.find && opens && title.opens?.startsWith(opens));
}

function keyOfCell(inCell: readonly FoundKey[]): CellKey {
  const isHidden = (found: FoundKey): boolean => (noteFor(found, inCell) ?? found).marks.find === "hidden";
  // A cell is named after a note that players can see, if it has one, because the GM may read that name out to them.
  const sorted = inCell.toSorted(
    (a, b) => Number(isHidden(a)) - Number(isHidden(b)) || Number(b.isVisible) - Number(a.isVisible),
  );
  const isAllHidden = sorted.every(isHidden);
  return {
    name: shortened(sorted[0]?.fullName ?? ""),
    isVisible: !isAllHidden && sorted[0]?.isVisible === true,
    ...(isAllHidden && { isHidden: true }),
    documents: sorted.map((found) => ({
      uuid: found.uuid,
      name: found.name,
      opens: found.opens,
      ...(isHidden(found) && { isHidden: true }),
    })),
  };
}

/** A title that is about several cells is one landmark, which stands in each of them. */
function landmarksIn(cells: readonly FoundKey[][], grid: CellGrid): Landmark[] {
  const byId = new Map<string, Landmark>();
  for (const inCell of cells) {
    for (const found of inCell.filter((each) => each.marks.find === "landmark" && !noteFor(each, inCell))) {
      const [id, centre] = [keyIdOf(found), grid.centreOf(found.cell)];
      const landmark = byId.get(id) ?? { place: landmarkPlace(id, found.name, found.marks), spots: [] };
      landmark.spots.push({ pixel: found.pixel ?? centre, centre });
      byId.set(id, landmark);
    }
  }
  return [...byId.values()];
}

export function combineKeys(all: readonly FoundKey[], grid: CellGrid): CellKeys {
  const byCell = new Map<string, FoundKey[]>();
  for (const found of all) byCell.set(cellKey(found.cell), [...(byCell.get(cellKey(found.cell)) ?? []), found]);
  const keys = new Map([...byCell].map(([id, inCell]) => [id, keyOfCell(inCell)]));
  // Every GM tab must come to the same digest, in whatever order it holds the notes.
  const summary = [...keys].map(([id, { name, isVisible, isHidden }]) => [id, isVisible, isHidden, name].join()).sort();
  return {
    keyOf: (cell) => keys.get(cellKey(cell)),
    digest: digest(summary.join()),
    hasHiddenSites: [...keys.values()].some(({ documents }) => documents.some(({ isHidden }) => isHidden)),
    landmarks: landmarksIn([...byCell.values()], grid),
  };
}
