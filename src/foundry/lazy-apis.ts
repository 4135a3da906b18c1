import type { JourneyClient } from "../service/journey-client";
import type { SceneApi } from "./map/scene-api";
import type { LazySketchWriter } from "./sketch/lazy-sketch-writer";
import type { SketchApi } from "./sketch/sketch-api";
import { loadOnce } from "./tasks";
import type { PaintApi } from "./terrain/paint-api";

// The parts of the API that prepare a map. The code of each is loaded at its first call.

/** Returns a stand-in for each of the named calls, which waits for `load` and then passes the call on. */
function lazyCalls<Name extends string, Api extends Record<Name, (...values: never[]) => Promise<unknown>>>(
  names: readonly Name[],
  load: () => Promise<Api>,
): Pick<Api, Name> {
  const loadApi = loadOnce(load);
  const calls = names.map((name) => [name, async (...values: never[]) => (await loadApi())[name](...values)]);
  return Object.fromEntries(calls);
}

export const lazyPaintApi: PaintApi = lazyCalls(
  [
    "paint",
    "undoPaint",
    "fillFromPicture",
    "importTerrain",
    "exportTerrain",
    "terrainKinds",
    "setTerrainKind",
    "removeTerrainKind",
  ],
  async () => (await import("./terrain/paint-api")).paintApi,
);

export const lazySceneApi: SceneApi = lazyCalls(
  ["cell", "setNumbering", "encounterTables", "setEncounterTables"],
  async () => (await import("./map/scene-api")).sceneApi,
);

export function lazySketchApi(client: JourneyClient, sketches: LazySketchWriter): SketchApi {
  return lazyCalls(
    ["playersMap", "correctPlayersMap", "resetPlayersMap", "giveMap", "setMapSite", "setPlayersMap"],
    async () => {
      const [{ sketchApi }, writer] = await Promise.all([import("./sketch/sketch-api"), sketches.load()]);
      return sketchApi(client, writer);
    },
  );
}
