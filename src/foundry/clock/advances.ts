import { TICK_SECONDS, type AdvanceCause } from "../../core/advance";
import type { Pause } from "../../core/world";
import { Emitter } from "../../service/emitter";
import type { Advance } from "../../service/ports";
import { OWN_UPDATE } from "../connection";

// Every client loads this file. It records each advance of the clock, and then tells the rest of Astray about it.

/** The option that marks an advance as combat or rest. */
export const PAUSE_TAG = "astrayPause";
/** The option that names the tab which made an advance. Two tabs of one GM are the same user. */
const TAB_TAG = "astrayTab";
/** A fight with no new turn for this long, in real time, is assumed to have been left open by mistake. */
const FIGHT_TIMEOUT_MS = 10 * 60_000;
const KEPT_PAUSES = 100;
const KEPT_JUMPS = 20;

let recentPauses: readonly Pause[] = [];
let recentTimesBeforeJumps: readonly number[] | undefined;
let fight: { id: string | null; turnAt: number } | undefined;
/** Set only while listeners are being told of an advance that is more than a tick. */
let timeBeforeAdvance: number | undefined;
const advanced = new Emitter<[Advance]>();

export function pauses(): readonly Pause[] {
  return recentPauses;
}

/**
 * The world times that the clock showed just before its latest rewinds, and its latest advances of more than a tick. A
 * GM's browser keeps them, because a rewind writes nothing to a journey and the GM may reload before setting the date.
 */
export function timesBeforeJumps(): readonly number[] {
  if (recentTimesBeforeJumps) return recentTimesBeforeJumps;
  const stored: unknown = Object(game.settings.get("astray", "clockJumps")).times;
  recentTimesBeforeJumps = Array.isArray(stored) ? stored.filter((time) => Number.isFinite(time)) : [];
  return recentTimesBeforeJumps;
}

function recordJump(from: number): void {
  const times = [...timesBeforeJumps(), from].slice(-KEPT_JUMPS);
  recentTimesBeforeJumps = times;
  game.settings.set("astray", "clockJumps", { times }).catch(console.error);
}

/**
 * Calls back for each advance, before other modules hear of it. So a listener that reads the world at once, without
 * awaiting anything, gets the weather from before the advance.
 */
export const onAdvance = advanced.on;

/**
 * The world time that the scenes' weather and darkness belong to. During `onAdvance` that can be the time before the
 * advance, since other modules have not yet updated them.
 */
export function weatherTime(): number {
  return timeBeforeAdvance ?? game.time.worldTime;
}

/** Calls back just before this tab sends a change of the world time. The listener may add tags to `options`. */
export function onBeforeAdvance(listener: (options: object, changes: { value?: unknown }) => void): void {
  const onSetting = ({ key }: Setting, changes: { value?: unknown }, options: object): void => {
    if (key === "core.time") listener(options, changes);
  };
  // A new world's first advance creates the setting.
  Hooks.on("preCreateSetting", onSetting);
  Hooks.on("preUpdateSetting", onSetting);
}

/** Tags an advance's options with the tab that it is made for, unless they name one already. */
export function withTab<Options extends object>(options: Options, tab: string | undefined): Options {
  return Object.assign(options, { [TAB_TAG]: Object(options)[TAB_TAG] ?? tab });
}

/** Tags this tab's advances with its id. `tab` returns undefined while this tab can't ask its GM a question. */
export function tagAdvancesWithTab(tab: () => string | undefined): void {
  onBeforeAdvance((options) => withTab(options, tab()));
}

/**
 * Records that a fight has moved on or ended. During a fight, calendar modules move the clock without tagging the
 * advance: they keep ticking, or count the rounds themselves. Small advances then count as a pause anyway.
 */
export function recordCombat(id: string | null, isUnderWay: boolean): void {
  if (isUnderWay) fight = { id, turnAt: Date.now() };
  else if (fight?.id === id) fight = undefined;
}

function pausesUpTo(time: number): Pause[] {
  return recentPauses
    .filter(({ from }) => from < time)
    .map(({ from, until }) => ({ from, until: Math.min(until, time) }));
}

function causeOf(seconds: number, options: unknown): AdvanceCause {
  const inFight = fight && seconds < TICK_SECONDS && Date.now() - fight.turnAt < FIGHT_TIMEOUT_MS;
  if (inFight || PAUSE_TAG in Object(options)) return "pause";
  return Object(options).astray === OWN_UPDATE.astray ? "travel" : "other";
}

function recordPause(from: number, time: number, cause: AdvanceCause): void {
  const seconds = time - from;
  if (seconds < 0) recentPauses = pausesUpTo(time);
  else if (seconds > 0 && cause === "pause") {
    const earlier = pausesUpTo(from);
    const adjoining = earlier.at(-1)?.until === from ? earlier.pop() : undefined;
    recentPauses = [...earlier, { from: adjoining?.from ?? from, until: time }].slice(-KEPT_PAUSES);
  }
}

function originTabOf(options: unknown, userId: string): string | undefined {
  const tab: unknown = Object(options)[TAB_TAG];
  return typeof tab === "string" && game.users.get(userId)?.isGM ? tab : undefined;
}

/**
 * Call this as the script loads. Calendar modules bind their hooks at `init` or later, so this hook then runs before
 * theirs.
 */
export function watchAdvances(): void {
  Hooks.on("updateWorldTime", (time, seconds, options, userId) => {
    const from = time - seconds;
    const cause = causeOf(seconds, options);
    recordPause(from, time, cause);
    const isTick = seconds >= 0 && seconds < TICK_SECONDS;
    if (!isTick && game.user.isGM) recordJump(from);
    timeBeforeAdvance = isTick ? undefined : from;
    try {
      advanced.emit({ time, seconds, cause, originTab: originTabOf(options, userId) });
    } finally {
      timeBeforeAdvance = undefined;
    }
  });
}
