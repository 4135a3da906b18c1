import { noteFight, PAUSE_TAG, TICK_SECONDS } from "./advances";
import type { RestConfig } from "./packages";

// Every client loads this file: whoever ends a turn or takes a rest tags the advance, for every GM's tab to see.

/** dnd5e first updates each actor of a group. Calendaria only waits for its screen to fade. */
const SYSTEM_WAIT_MS = 60_000;
const CALENDARIA_WAIT_MS = 5_000;

let rests: { config: RestConfig; at: number }[] = [];

function tag(options: object): void {
  Object.assign(options, { [PAUSE_TAG]: true });
}

/** Foundry passes the other keys of `worldTime` on to the clock's hook. */
function tagTurn(_combat: unknown, _changes: unknown, options: object): void {
  if ("worldTime" in options && options.worldTime) tag(options.worldTime);
}

/** Calendaria turns `advanceTime` off where it makes the advance itself, so the config is read late. */
function isAwaited({ config, at }: (typeof rests)[number]): boolean {
  return Date.now() - at < (config.advanceTime ? SYSTEM_WAIT_MS : globalThis.CALENDARIA ? CALENDARIA_WAIT_MS : 0);
}

function expectRest(config: RestConfig = {}): void {
  rests = [...rests, { config, at: Date.now() }].filter(isAwaited);
}

function tagRest({ key }: Setting, changes: { value?: unknown }, options: object): void {
  if (key !== "core.time") return;
  const seconds = Number(changes.value) - game.time.worldTime;
  const fits = ({ duration }: RestConfig): boolean => seconds >= Math.min(TICK_SECONDS, 60 * (duration || Infinity));
  if (!rests.some((rest) => isAwaited(rest) && fits(rest.config))) return;
  forgetRests();
  tag(options);
}

export function forgetRests(): void {
  rests = [];
}

export function tagPauses(): void {
  Hooks.on("combatTurn", tagTurn);
  Hooks.on("combatRound", tagTurn);
  Hooks.on("updateCombat", (combat) => noteFight(combat.id, combat.started));
  Hooks.on("deleteCombat", (combat) => noteFight(combat.id, false));
  Hooks.on("dnd5e.shortRest", (_actor, config) => expectRest(config));
  Hooks.on("dnd5e.longRest", (_actor, config) => expectRest(config));
  // These two systems leave the clock to Calendaria.
  Hooks.on("pf2e.restForTheNight", () => expectRest());
  Hooks.on("pf1ActorRest", () => expectRest());
  // A new world's first advance creates the setting.
  Hooks.on("preCreateSetting", tagRest);
  Hooks.on("preUpdateSetting", tagRest);
}
