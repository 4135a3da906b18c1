import { Refusal, type RefusalCode } from "../core/refusal";
import { connection, OWN_UPDATE } from "./connection";
import { withTimeout } from "./tasks";

/** Foundry 14's marker for a key that an update deletes. It does not exist on 13. */
declare const _del: unknown;

/** A path under a scene's flags, and its new value. */
export type FlagChange = [path: string, value: unknown];

/** Returns the change that deletes the key `key` of the flag at `parent`. */
export function deletion(parent: string, key: string): FlagChange {
  return game.release.generation >= 14 ? [`${parent}.${key}`, _del] : [`${parent}.-=${key}`, null];
}

interface UpdateOptions {
  /** Whether Foundry may leave out a value that is the same as before. By default, every value is sent. */
  diff?: boolean;
  /** The code of the refusal to throw if the update is vetoed. */
  vetoCode?: RefusalCode;
}

/** Changes some of a scene's flags in one update. */
export async function updateFlags(
  scene: Scene,
  changes: FlagChange[],
  { diff = false, vetoCode = "sceneNotSaved" }: UpdateOptions = {},
): Promise<void> {
  const flags = Object(foundry.utils.expandObject(Object.fromEntries(changes)));
  const options = { ...OWN_UPDATE, diff, render: false };
  // Foundry answers with nothing if another module's hook has vetoed the update.
  if (!(await connection.guard(() => withTimeout(scene.update({ flags }, options)))))
    throw new Refusal(vetoCode, { scene: scene.name });
}
