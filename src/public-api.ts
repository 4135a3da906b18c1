import type { SceneApi } from "./foundry/map/scene-api";
import type { SketchApi } from "./foundry/sketch/sketch-api";
import type { PaintApi } from "./foundry/terrain/paint-api";
import type { JourneyApi } from "./service/api";

/** `game.modules.get("astray").api`. docs/api.md describes each call. */
export interface AstrayApi extends JourneyApi, PaintApi, SceneApi, SketchApi {
  /** Opens the journey window, on the given journey if there is one. */
  open(id?: unknown): Promise<void>;
}

/**
 * Makes an API that can be published at `init`, before a GM's client has loaded the rest of the module. Each call waits
 * for `loadApi` and is then passed on. On a player's client, `loadApi` rejects.
 */
export function deferredApi(loadApi: () => Promise<AstrayApi>): AstrayApi {
  const deferred =
    <Name extends keyof AstrayApi>(name: Name) =>
    async (...values: unknown[]): Promise<Awaited<ReturnType<AstrayApi[Name]>>> =>
      Reflect.apply((await loadApi())[name], undefined, values);
  return {
    open: deferred("open"),
    start: deferred("start"),
    list: deferred("list"),
    status: deferred("status"),
    log: deferred("log"),
    cells: deferred("cells"),
    cell: deferred("cell"),
    setNumbering: deferred("setNumbering"),
    encounterTables: deferred("encounterTables"),
    setEncounterTables: deferred("setEncounterTables"),
    odds: deferred("odds"),
    forecast: deferred("forecast"),
    travel: deferred("travel"),
    paint: deferred("paint"),
    undoPaint: deferred("undoPaint"),
    fillFromPicture: deferred("fillFromPicture"),
    importTerrain: deferred("importTerrain"),
    exportTerrain: deferred("exportTerrain"),
    terrainKinds: deferred("terrainKinds"),
    setTerrainKind: deferred("setTerrainKind"),
    removeTerrainKind: deferred("removeTerrainKind"),
    setCourse: deferred("setCourse"),
    cancelStep: deferred("cancelStep"),
    reposition: deferred("reposition"),
    resumeCourse: deferred("resumeCourse"),
    setConditions: deferred("setConditions"),
    answerConditions: deferred("answerConditions"),
    setPlan: deferred("setPlan"),
    setToken: deferred("setToken"),
    updateRules: deferred("updateRules"),
    move: deferred("move"),
    cross: deferred("cross"),
    goRound: deferred("goRound"),
    reveal: deferred("reveal"),
    playersMap: deferred("playersMap"),
    correctPlayersMap: deferred("correctPlayersMap"),
    resetPlayersMap: deferred("resetPlayersMap"),
    giveMap: deferred("giveMap"),
    setMapSite: deferred("setMapSite"),
    setPlayersMap: deferred("setPlayersMap"),
    camp: deferred("camp"),
    stay: deferred("stay"),
    search: deferred("search"),
    retrace: deferred("retrace"),
    split: deferred("split"),
    join: deferred("join"),
    resume: deferred("resume"),
    march: deferred("march"),
    end: deferred("end"),
    undo: deferred("undo"),
    remove: deferred("remove"),
    answerJump: deferred("answerJump"),
    answerMarching: deferred("answerMarching"),
    enterRolls: deferred("enterRolls"),
    reroll: deferred("reroll"),
    overrule: deferred("overrule"),
    makeLost: deferred("makeLost"),
    makeAware: deferred("makeAware"),
    makeFound: deferred("makeFound"),
    wrongTurn: deferred("wrongTurn"),
    backtrack: deferred("backtrack"),
    sightLandmark: deferred("sightLandmark"),
    plotCourse: deferred("plotCourse"),
    verifyPath: deferred("verifyPath"),
    mendPath: deferred("mendPath"),
  };
}
