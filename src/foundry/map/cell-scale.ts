import type { CellScale } from "../../core/input/sight-distance";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import type { Ledgers } from "../../service/ledgers";
import { ownMilesPerCell, sceneOf } from "./read-scene";

/** Returns the scale that the GM gave the scene for one of these journeys, the later ones first. */
function givenMilesPerCell(scene: Scene, journeys: readonly Ledger[]): number | null | undefined {
  return journeys
    .map((ledger) => entryAt(ledger).party.map)
    .findLast((link) => link?.milesPerCell && sceneOf(link) === scene)?.milesPerCell;
}

/**
 * Returns the size of a scene's cells, or null if it has none or no overland scale. The scale of a journey under way
 * comes before the scene's own, as it does when the party walks.
 */
export function cellScaleOf(scene: Scene | null, ledgers: Ledgers): CellScale | null {
  if (!scene || scene.grid.isGridless) return null;
  const miles =
    givenMilesPerCell(scene, ledgers.active()) ?? ownMilesPerCell(scene) ?? givenMilesPerCell(scene, ledgers.all());
  return miles ? { miles, isSquare: scene.grid.isSquare } : null;
}
