import type { SettingsStore } from "../../service/store/ports";
import type { SealedStore } from "../../service/store/sealed-store";
import { guardSettings } from "../../service/tabs/connection";
import { connection } from "../connection";
import { keyFolder } from "../store/key-folder";
import { worldSettingsStore } from "../store/settings-store";
import { found, type Finding } from "./finding";

/** The name is always the same, so that the next check deletes what an interrupted one left behind. */
export const TRIAL_SETTING = "trial";

let store: SettingsStore | undefined;

/** Runs `work` with a setting that is deleted afterwards. `write` stores a text in it, and returns what it then holds. */
export async function withTrialSetting<Result>(
  work: (write: (text: string) => Promise<string | undefined>) => Promise<Result>,
): Promise<Result> {
  const settings = (store ??= guardSettings(worldSettingsStore(), connection));
  try {
    return await work(async (text) => {
      await settings.put([[TRIAL_SETTING, text]]);
      return settings.get(TRIAL_SETTING);
    });
  } finally {
    await settings.delete([TRIAL_SETTING]);
  }
}

/** Checks that a sealed setting can be created, changed and deleted, as a journey's settings are. */
export async function tryStore(store: SealedStore): Promise<Finding> {
  if (!game.user.can("SETTINGS_MODIFY")) return found("warning", "store.mayNotWrite");
  if (!store.hasKey()) return found("failed", "key.none");
  const isKept = await withTrialSetting(async (write) => {
    for (const value of ["first", "second"]) {
      const stored = await write(store.seal(TRIAL_SETTING, value));
      if ((await store.open(TRIAL_SETTING, stored)) !== value) return false;
    }
    return true;
  });
  if (!isKept) return found("failed", "store.changed");
  const unread = store.unreadable().filter(({ aside }) => !aside).length;
  return unread ? found("failed", "store.unread", { count: unread }) : found("passed", "store.works");
}

/** Checks that the key is in a private folder. It reads the real key file, since Foundry can't delete a trial file. */
export async function tryKeyFile(store: SealedStore): Promise<Finding> {
  const key = store.ring.current();
  if (!key) return found("failed", "key.none");
  const listing = await keyFolder()?.read();
  if (!listing) return found("warning", "key.noFolder");
  if (!listing.isPrivate) return found("failed", "key.open");
  return listing.files.some((file) => file?.includes(key))
    ? found("passed", "key.filed")
    : found("warning", "key.notFiled");
}

const TRIAL_OPTION = "astrayTrial";

/**
 * Checks that an option which is added in `preUpdateSetting` comes back from the server. That is how a rest is told
 * from travel. It uses a trial setting, because a change of the real clock would set other modules going.
 */
export async function tryOptions(): Promise<Finding> {
  if (!game.user.can("SETTINGS_MODIFY")) return found("skipped", "options.mayNotWrite");
  let hasArrived = false;
  const isTrial = ({ key }: Setting): boolean => key === `astray.store.${TRIAL_SETTING}`;
  const before = Hooks.on("preUpdateSetting", (setting, _changes, options) => {
    if (isTrial(setting)) Object.assign(options, { [TRIAL_OPTION]: true });
  });
  const after = Hooks.on("updateSetting", (setting, _changes, options) => {
    hasArrived ||= isTrial(setting) && TRIAL_OPTION in options;
  });
  try {
    await withTrialSetting(async (write) => {
      for (const text of ["first", "second"]) await write(text);
    });
  } finally {
    Hooks.off("preUpdateSetting", before);
    Hooks.off("updateSetting", after);
  }
  return hasArrived ? found("passed", "options.arrive") : found("warning", "options.lost");
}
