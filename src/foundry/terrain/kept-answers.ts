import type { Point } from "../../core/geometry";
import type { MapLink } from "../../core/journey/party";
import type { Ledger } from "../../core/ledger/ledger";
import type { CellOffset } from "../../core/map/cell-grid";
import { toPixel } from "../../core/map/frame";
import { keptAnswers } from "../../core/terrain/kept-answers";
import { hasOwnTerrain, indexOf, paintedAt, type CellChange } from "../../core/terrain/painted-cells";
import { terrainFor } from "../../core/terrain/terrain-options";
import { readGrid } from "../map/read-grid";
import { currentLink, sceneOf } from "../map/read-scene";
import { allKinds } from "./own-kinds";
import { readPainting } from "./read-painting";

/** Returns the cell of a scene that a journey's point is in, or null if it is on another scene or off the picture. */
function cellOn(scene: Scene, link: MapLink, point: Point): CellOffset | null {
  return (sceneOf(link) === scene && readGrid(scene)?.cellAt(toPixel(currentLink(link), point))) || null;
}

/** Returns changes that would paint the terrain that the GM has named for a scene's cells in answer to a question. */
export function unpaintedAnswers(scene: Scene, ledgers: readonly Ledger[]): CellChange[] {
  const [{ cells }, kinds] = [readPainting(scene), allKinds()];
  const changes = new Map<number, CellChange>();
  for (const { map, point, option } of ledgers.flatMap(keptAnswers)) {
    const [cell, terrain] = [cellOn(scene, map, point), terrainFor(option, kinds)];
    if (cell && terrain && !hasOwnTerrain(paintedAt(cells, cell))) changes.set(indexOf(cell), { ...cell, terrain });
  }
  return [...changes.values()];
}
