import { TICK_SECONDS } from "../../core/advance";
import { onBeforeAdvance, PAUSE_TAG, recordCombat } from "./advances";
import type { RestConfig } from "./packages";

// Every client loads this file. The client that ends a turn or takes a rest tags the clock's advance as a pause, so
// that every GM's tab can tell it from travel.

/**
 * How long after a rest its advance may come. dnd5e first updates each actor of a group, which can be slow. Calendaria
 * only waits for its screen to fade.
 */
const SYSTEM_WAIT_MS = 60_000;
const CALENDARIA_WAIT_MS = 5_000;

let expectedRests: { config: RestConfig; at: number }[] = [];

function tag(options: object): void {
  Object.assign(options, { [PAUSE_TAG]: true });
}

/** Foundry passes any extra keys of `options.worldTime` on to the `updateWorldTime` hook, so the tag goes there. */
function tagTurn(_combat: unknown, _changes: unknown, options: object): void {
  if ("worldTime" in options && options.worldTime) tag(options.worldTime);
}

/**
 * Whether a rest's advance may still come. Calendaria turns `advanceTime` off when it makes the advance itself, so the
 * config is read now, not when the rest began.
 */
function isStillExpected({ config, at }: (typeof expectedRests)[number]): boolean {
  const calendariaWaitMs = globalThis.CALENDARIA ? CALENDARIA_WAIT_MS : 0;
  return Date.now() - at < (config.advanceTime ? SYSTEM_WAIT_MS : calendariaWaitMs);
}

function expectRest(config: RestConfig = {}): void {
  expectedRests = [...expectedRests, { config, at: Date.now() }].filter(isStillExpected);
}

function tagRest(options: object, changes: { value?: unknown }): void {
  const seconds = Number(changes.value) - game.time.worldTime;
  const isLongEnough = ({ duration }: RestConfig): boolean =>
    seconds >= Math.min(TICK_SECONDS, 60 * (duration || Infinity));
  if (!expectedRests.some((rest) => isStillExpected(rest) && isLongEnough(rest.config))) return;
  forgetRests();
  tag(options);
}

export function forgetRests(): void {
  expectedRests = [];
}

export function tagPauses(): void {
  Hooks.on("combatTurn", tagTurn);
  Hooks.on("combatRound", tagTurn);
  Hooks.on("updateCombat", (combat) => recordCombat(combat.id, combat.started));
  Hooks.on("deleteCombat", (combat) => recordCombat(combat.id, false));
  Hooks.on("dnd5e.shortRest", (_actor, config) => expectRest(config));
  Hooks.on("dnd5e.longRest", (_actor, config) => expectRest(config));
  // These two systems leave the clock to Calendaria.
  Hooks.on("pf2e.restForTheNight", () => expectRest());
  Hooks.on("pf1ActorRest", () => expectRest());
  onBeforeAdvance(tagRest);
}
