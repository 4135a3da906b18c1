import { startIdOf } from "../../core/ledger/earlier-journeys";
import type { Ledger } from "../../core/ledger/ledger";
import type { CellOffset } from "../../core/map/cell-grid";
import type { Correction } from "../../core/sketch/compose-sketch";
import {
  changesToCorrect,
  changesToReset,
  changesToUpgrade,
  correctionsOn,
  readCorrectionGroups,
  type CorrectionChange,
  type CorrectionGroup,
} from "../../core/sketch/stored-corrections";
import { sceneCellsOf } from "../map/ground-cache";
import { readFormat2Grid, readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { isCopiedSketch } from "./read-sketch";
import { CORRECTIONS_KEY } from "./sketch-flags";

// Reads and saves the GM's corrections to the players' map. Cells are those of the scene's present grid.

const FLAG = `astray.${CORRECTIONS_KEY}`;

function groupsOf(scene: Scene): CorrectionGroup[] {
  const grid = readFormat2Grid(scene);
  return grid && !isCopiedSketch(scene) ? readCorrectionGroups(flagAt(scene, FLAG), grid.layout) : [];
}

async function save(scene: Scene, changes: CorrectionChange[], deletions: FlagChange[] = []): Promise<void> {
  const saved = changes.map(([path, value]): FlagChange => [`${FLAG}.${path}`, value]);
  if (saved.length > 0) await updateFlags(scene, [...saved, ...deletions]);
}

export function readCorrections(scene: Scene): Correction[] {
  const grid = readGrid(scene);
  return grid ? correctionsOn(groupsOf(scene), grid.layout) : [];
}

export function saveCorrections(scene: Scene, corrections: Correction[]): Promise<void> {
  return save(scene, changesToCorrect(groupsOf(scene), sceneCellsOf(scene).grid.layout, corrections));
}

export function removeCorrections(scene: Scene, cells: CellOffset[]): Promise<void> {
  return save(scene, changesToReset(groupsOf(scene), sceneCellsOf(scene).grid.layout, cells));
}

/** Rewrites the corrections that format 2 stored, if the scene has any. */
export function upgradeCorrections(scene: Scene, ledgers: readonly Ledger[]): Promise<void> {
  const groups = groupsOf(scene);
  const startIds = new Map(ledgers.map((ledger) => [ledger.id, startIdOf(ledger)]));
  const deletions = groups.flatMap(({ format2Keys }) => format2Keys.map((key) => deletion(FLAG, key)));
  return save(scene, changesToUpgrade(groups, startIds), deletions);
}
