import * as v from "valibot";
import {
  afterAdvance,
  interludesSchema,
  NO_INTERLUDES,
  onScene,
  openUntil,
  withoutTicks,
  type Interludes,
} from "../../core/interludes";
import { isRunFrom } from "../../core/journey/interlude-holds";
import { entryAt } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import type { Ledgers } from "../../service/ledgers";
import { connection } from "../connection";
import type { WriterRole } from "../gm-tabs";
import { ownMilesPerCell, sceneOf } from "../map/read-scene";
import { onInterludesStored } from "../settings";
import { retries } from "../tasks";
import { onAdvance } from "./advances";

// Every GM's tab follows the interludes by itself, since it must know of one as soon as the clock moves. The writer
// also stores them in a setting, for tabs that load later. They hold nothing that players can't see for themselves.

let state = NO_INTERLUDES;

export function interludes(): Interludes {
  return state;
}

function stored(): Interludes {
  return v.parse(v.fallback(interludesSchema, NO_INTERLUDES), game.settings.get("astray", "interludes"));
}

/**
 * Returns the id of the active scene, or null if it is overland or no journey would ask about it. A scene in feet is
 * overland too if a journey is on it, at a scale that the GM has entered.
 */
function sceneToAskAbout(ledgers: Ledgers): string | null {
  const scene = game.scenes.active;
  if (!scene?.id || ownMilesPerCell(scene)) return null;
  const { id } = scene;
  const parties = ledgers.active().map((ledger) => entryAt(ledger).party);
  const isMap = parties.some(({ map }) => map && sceneOf(map) === scene);
  return isMap || parties.every((party) => isRunFrom(party, id)) ? null : id;
}

/** Call before anything else listens to the clock. `onChange` is called when they change without the clock moving. */
export function watchInterludes(
  ledgers: Ledgers,
  tabs: WriterRole,
  onChange: () => void,
  warn: (error: unknown) => void,
): void {
  let saved = NO_INTERLUDES;
  function load(): void {
    saved = stored();
    state = onScene(openUntil(saved, game.time.worldTime), sceneToAskAbout(ledgers));
  }
  function save(): void {
    const value = withoutTicks(state);
    // A change of scene matters only if it ends an interlude.
    if (!tabs.isWriter() || isSameData({ ...value, scene: saved.scene }, saved)) return;
    saved = value;
    const work = (): Promise<unknown> => connection.guard(() => game.settings.set("astray", "interludes", value));
    const retry = (): void => {
      saved = stored();
      save();
    };
    void retries.run({ key: "interludes", work, warn, retry });
  }
  function followScene(): void {
    const before = state;
    state = onScene(state, sceneToAskAbout(ledgers));
    if (state.current === before.current) return;
    save();
    onChange();
  }

  load();
  onAdvance(({ time, seconds, cause }) => {
    state = afterAdvance(onScene(state, sceneToAskAbout(ledgers)), time - seconds, time, cause);
    save();
  });
  for (const hook of ["createScene", "updateScene", "deleteScene"] as const) Hooks.on(hook, followScene);
  tabs.onWriterChange(save);
  onInterludesStored(() => {
    // The writer hears only its own writes, unless a backup has been imported into a world that had no interludes.
    const isImported = state.spans.length === 0 && stored().spans.length > 0;
    if (tabs.isWriter() && !isImported) return;
    load();
    onChange();
  });
}
