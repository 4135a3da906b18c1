import type { JourneyApi } from "./service/api";

/** `game.modules.get("astray").api`. docs/api.md describes each call. */
export interface AstrayApi extends JourneyApi {
  /** Opens the journey window, on the given journey if there is one. */
  open(id?: unknown): Promise<void>;
}

/**
 * The API as it stands from `init`, before a GM's client has loaded the rest of the module.
 * Each call waits for `real`, which on a player's client rejects.
 */
export function deferredApi(real: () => Promise<AstrayApi>): AstrayApi {
  const call =
    <Name extends keyof AstrayApi>(name: Name) =>
    async (...values: unknown[]): Promise<Awaited<ReturnType<AstrayApi[Name]>>> =>
      Reflect.apply((await real())[name], undefined, values);
  return {
    open: call("open"),
    start: call("start"),
    list: call("list"),
    status: call("status"),
    log: call("log"),
    odds: call("odds"),
    forecast: call("forecast"),
    travel: call("travel"),
    setCourse: call("setCourse"),
    setConditions: call("setConditions"),
    answerConditions: call("answerConditions"),
    setPlan: call("setPlan"),
    setToken: call("setToken"),
    updateRules: call("updateRules"),
    move: call("move"),
    cross: call("cross"),
    reveal: call("reveal"),
    camp: call("camp"),
    resume: call("resume"),
    march: call("march"),
    end: call("end"),
    undo: call("undo"),
    remove: call("remove"),
    answerJump: call("answerJump"),
    enterRolls: call("enterRolls"),
    reroll: call("reroll"),
    overrule: call("overrule"),
    makeLost: call("makeLost"),
    makeAware: call("makeAware"),
    makeFound: call("makeFound"),
    wrongTurn: call("wrongTurn"),
    backtrack: call("backtrack"),
    sightLandmark: call("sightLandmark"),
    plotCourse: call("plotCourse"),
    verifyPath: call("verifyPath"),
    mendPath: call("mendPath"),
  };
}
