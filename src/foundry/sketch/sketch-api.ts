import { ifGiven, readFields, readTick, valueAsText } from "../../core/input/values";
import { entryAt } from "../../core/ledger/ledger";
import { cellKey, isSameCell, type CellOffset } from "../../core/map/cell-grid";
import type { Cell } from "../../core/map/journey-cells";
import { marksOf, terrainKeyAt } from "../../core/map/site";
import { Refusal } from "../../core/refusal";
import { drawingName, type Correction, type DrawnCell } from "../../core/sketch/compose-sketch";
import { terrainsOf, type SketchCell } from "../../core/sketch/sketch-format";
import { routeSeen } from "../../core/sketch/terrain-seen";
import { assertWritable } from "../../core/terrain/paint-log";
import type { JourneyClient } from "../../service/journey-client";
import { readPlace, readScene } from "../map/api-input";
import { griddedGround, sceneCellsOf } from "../map/ground-cache";
import { sceneOf } from "../map/read-scene";
import { allKinds } from "../terrain/own-kinds";
import { readPainting } from "../terrain/read-painting";
import { updateFlags, type FlagChange } from "../update-flags";
import { removeCorrections, saveCorrections } from "./corrections";
import { SHEET_KEY } from "./sheet-options";
import { addSite, changeSites, readSiteName } from "./sites";
import type { SketchWriter } from "./sketch-writer";

/** The calls of the API that are about the players' map. docs/api-maps.md says what each accepts. */
export interface SketchApi {
  playersMap(id: unknown): Promise<(Cell & SketchCell)[]>;
  correctPlayersMap(scene: unknown, places: unknown, terrain: unknown): Promise<void>;
  resetPlayersMap(scene: unknown, places: unknown): Promise<void>;
  giveMap(scene: unknown, places: unknown): Promise<void>;
  setMapSite(scene: unknown, place: unknown, name: unknown, options?: unknown): Promise<void>;
  setPlayersMap(scene: unknown, options: unknown): Promise<void>;
}

function readPlaceList(scene: Scene, places: unknown): CellOffset[] {
  const cells = [places].flat().map((place) => readPlace(scene, place));
  if (cells.length === 0) throw new Refusal("empty", { field: "place" });
  return cells.map(({ column, row }) => ({ column, row }));
}

export function sketchApi(client: JourneyClient, writer: SketchWriter): SketchApi {
  /** Saves a correction of each cell, over whatever the party has drawn there by now. `shown` is what players see. */
  async function correct(
    scene: Scene,
    cells: CellOffset[],
    correctionOf: (cell: CellOffset, shown: DrawnCell | undefined) => Pick<Correction, "terrain" | "given">,
  ): Promise<void> {
    await client.catchUp();
    const sketch = writer.sketchOf(scene);
    const shown = new Map(sketch?.cells.map((cell) => [cellKey(cell), cell]));
    const corrections = cells.map((cell) => ({
      ...cell,
      over: sketch?.drawnIn(cell)?.id ?? "",
      ...correctionOf(cell, shown.get(cellKey(cell))),
    }));
    await saveCorrections(scene, corrections);
    await writer.settled();
  }

  return {
    async playersMap(id) {
      const { map, formerMap } = entryAt(await client.caughtUpLedger(id), client.clock.now()).party;
      await writer.settled();
      const link = map ?? formerMap;
      const scene = link && sceneOf(link);
      const sketch = scene && writer.sketchOf(scene);
      if (!sketch) return [];
      const { labelOf } = sceneCellsOf(scene);
      return sketch.cells.map(({ column, row, terrain, route, site, confirmed }) => ({
        column,
        row,
        label: labelOf({ column, row }),
        terrain,
        route,
        site,
        confirmed,
      }));
    },
    async correctPlayersMap(given, places, value) {
      const scene = readScene(given);
      const cells = readPlaceList(scene, places);
      const terrain = terrainsOf(allKinds()).find((each) => each === value);
      if (terrain === undefined)
        throw new Refusal("notASketchTerrain", { field: "terrain", value: valueAsText(value) });
      await correct(scene, cells, (_cell, shown) => {
        // A cell that still shows as it was given keeps its route. Only such a cell is confirmed with no drawing's id.
        const staysGiven = terrain !== null && shown?.confirmed && shown.id === "";
        return { terrain, given: staysGiven ? { route: shown.route, time: client.clock.now() } : undefined };
      });
    },
    async resetPlayersMap(given, places) {
      const scene = readScene(given);
      await removeCorrections(scene, readPlaceList(scene, places));
      await writer.settled();
    },
    async giveMap(given, places) {
      const scene = readScene(given);
      const { ground, cells } = griddedGround(scene);
      assertWritable(readPainting(scene));
      await correct(scene, readPlaceList(scene, places), (cell) => {
        const site = marksOf(ground.siteAt(cells.centreOf(cell)));
        return { terrain: terrainKeyAt(site), given: { route: routeSeen(site), time: client.clock.now() } };
      });
    },
    async setMapSite(given, place, value, options) {
      const scene = readScene(given);
      const { column, row } = readPlace(scene, place);
      const [cell, name] = [{ column, row }, value === null ? null : readSiteName(value)];
      const isFound = readTick("found", readFields("options", options, ["found"]).found ?? false);
      await client.catchUp();
      const sketch = writer.sketchOf(scene);
      const [first, ...others] = sketch?.sites.filter((site) => isSameCell(site, cell)).map(({ id }) => id) ?? [];
      const drawn = isFound ? sketch?.drawnIn(cell) : undefined;
      if (first) await changeSites(scene, [first], name).then(() => changeSites(scene, others, null));
      else if (name !== null && drawn) await addSite(scene, { name, drawing: drawingName(drawn), isKeyed: false });
      else if (name !== null) await addSite(scene, { name, cell, layout: sceneCellsOf(scene).grid.layout });
      await writer.settled();
    },
    async setPlayersMap(given, options) {
      const scene = readScene(given);
      const changes = Object.entries(readFields("options", options, ["hidePicture", "numbers"])).flatMap(
        ([option, value]) =>
          ifGiven(value, (): FlagChange[] => [[`astray.${SHEET_KEY}.${option}`, readTick(option, value)]]) ?? [],
      );
      if (changes.length > 0) await updateFlags(scene, changes);
      await writer.settled();
    },
  };
}
