import * as v from "valibot";
import type { CellOffset } from "../../core/map/cell-grid";
import { finite } from "../../core/schema-parts";
import type { Correction } from "../../core/sketch/compose-sketch";
import { cellCode } from "../../core/sketch/sketch-format";
import { flagAt } from "../read-flags";
import { deletion, updateFlags } from "../update-flags";

// The GM's corrections to the players' map. Each cell has a key of its own, so two GMs can correct at the same time.

const FLAG = "astray.sketchCorrections";

const correctionSchema = v.object({ column: finite, row: finite, over: v.string(), terrain: v.nullable(v.string()) });

export function readCorrections(scene: Scene): Correction[] {
  return Object.values<unknown>(Object(flagAt(scene, FLAG))).filter((each) => v.is(correctionSchema, each));
}

export function saveCorrections(scene: Scene, corrections: Correction[]): Promise<void> {
  return updateFlags(
    scene,
    corrections.map((correction) => [`${FLAG}.c${cellCode(correction)}`, correction]),
  );
}

export function removeCorrections(scene: Scene, cells: CellOffset[]): Promise<void> {
  return updateFlags(
    scene,
    cells.map((cell) => deletion(FLAG, `c${cellCode(cell)}`)),
  );
}
