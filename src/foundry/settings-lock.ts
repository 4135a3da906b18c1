import { SettingsLock } from "../service/store/settings-lock";
import { guardSettings } from "../service/tabs/connection";
import { connection } from "./connection";
import { worldSettingsStore } from "./store/settings-store";
import { setTimer, withTimeout } from "./tasks";

let lock: SettingsLock | undefined;

/** Runs work that reads a shared setting or flag and writes it back, while no other GM's tab does the same. */
export function withSettingsLock<Result>(work: () => Promise<Result>): Promise<Result> {
  const guarded = (): Promise<Result> => connection.guard(async () => withTimeout(work()));
  // An assistant who can't change settings can't store a ticket, but can still change a scene's flags.
  if (!game.user.can("SETTINGS_MODIFY")) return guarded();
  lock ??= new SettingsLock(
    guardSettings(worldSettingsStore("astray.lock."), connection),
    () => foundry.utils.randomID(),
    setTimer,
  );
  return lock.run(guarded);
}
