import type { MapFile } from "../../core/map-files/map-file";
import { planImport, type ImportChoices, type ImportPlan, type ImportTarget } from "../../core/map-files/plan-import";
import { assertWritable } from "../../core/terrain/paint-log";
import { numberingInUse, numberingOf } from "../map/cell-flags";
import { allKinds } from "./own-kinds";
import { saveKind } from "./save-kinds";
import { gridToPaint, readPainting } from "./read-painting";
import { savePaint } from "./write-painting";

export function importTarget(scene: Scene): ImportTarget {
  const grid = gridToPaint(scene);
  return { grid, numbering: numberingOf(scene), labels: numberingInUse(scene, grid), kinds: allKinds() };
}

/** Adds the kinds that a file brings, and then paints it with one stroke. Returns what was done. */
export async function saveImport(scene: Scene, file: MapFile, choices: ImportChoices): Promise<ImportPlan> {
  assertWritable(readPainting(scene));
  let plan = planImport(file, importTarget(scene), choices);
  for (const { name, color, symbol, countsAs, impassable } of plan.newKinds)
    await saveKind({ name, color, symbol, countsAs, impassable });
  // A kind's key is settled only when it is stored.
  if (plan.newKinds.length > 0) plan = planImport(file, importTarget(scene), choices);
  await savePaint(scene, plan.cells, { numbering: plan.numbering });
  return plan;
}
