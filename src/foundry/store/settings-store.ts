import { digest } from "../../core/dice";
import { Emitter } from "../../service/emitter";
import type { SettingsStore } from "../../service/store/ports";
import { settingDocuments } from "../settings";
import { withTimeout } from "../tasks";

/** A player can create a user-scoped setting under any key, so only world-scoped settings count. */
function isOurs(setting: Setting.Implementation, prefix: string): boolean {
  return setting.key.startsWith(prefix) && !setting.user;
}

/** Two tabs can each create a document for the same setting. Every tab uses the one that was written last. */
function latestFirst(a: Setting.Implementation, b: Setting.Implementation): number {
  return (b._stats.modifiedTime ?? 0) - (a._stats.modifiedTime ?? 0) || (String(a.id) < String(b.id) ? -1 : 1);
}

/**
 * Implements `SettingsStore` with the world settings under `prefix`. They come and go, so they are handled as Setting
 * documents and are not registered.
 */
export function worldSettingsStore(prefix: `astray.${string}` = "astray.store."): SettingsStore {
  const documents = new Map<string, Setting.Implementation[]>();
  const texts = new Map<string, string>();
  const changed = new Emitter<[name: string]>();
  const trackSetting = (setting: Setting.Implementation, exists: boolean): void => {
    if (!isOurs(setting, prefix)) return;
    const name = setting.key.slice(prefix.length);
    const others = (documents.get(name) ?? []).filter(({ id }) => id !== setting.id);
    const copies = exists ? [...others, setting].sort(latestFirst) : others;
    documents.set(name, copies);
    // Read the raw source, since Foundry's types don't say how the value of an unregistered setting is cast.
    if (copies[0]) texts.set(name, String(JSON.parse(copies[0]._source.value ?? "null")));
    else texts.delete(name);
    changed.emit(name);
  };

  for (const setting of settingDocuments()) trackSetting(setting, true);
  Hooks.on("createSetting", (setting) => trackSetting(setting, true));
  Hooks.on("updateSetting", (setting) => trackSetting(setting, true));
  Hooks.on("deleteSetting", (setting) => trackSetting(setting, false));

  return {
    names: () => texts.keys(),
    get: (name) => texts.get(name),
    mayWrite: () => game.user.can("SETTINGS_MODIFY"),
    async put(entries) {
      const changes = entries
        .filter(([name, text]) => texts.get(name) !== text)
        .map(([name, text]) => ({ name, id: documents.get(name)?.[0]?.id, value: JSON.stringify(text) }));
      // The id comes from the name, so that the later of two racing creates replaces the earlier.
      const creates = changes.flatMap(({ name, id, value }) =>
        id ? [] : [{ _id: digest(prefix + name), key: `${prefix}${name}` as const, value }],
      );
      const updates = changes.flatMap(({ id, value }) => (id ? [{ _id: id, value }] : []));
      if (creates.length > 0)
        await rejectIfVetoed(creates, Setting.implementation.createDocuments(creates, { keepId: true }));
      if (updates.length > 0) await rejectIfVetoed(updates, Setting.implementation.updateDocuments(updates));
    },
    async delete(names) {
      const ids = names.flatMap((name) => documents.get(name) ?? []).flatMap(({ id }) => id ?? []);
      if (ids.length > 0) await rejectIfVetoed(ids, Setting.implementation.deleteDocuments(ids));
    },
    onChange: changed.on,
  };
}

/** Another module's hook can veto a document. Foundry does not treat that as an error, but returns fewer documents. */
async function rejectIfVetoed(requested: unknown[], call: Promise<unknown[] | undefined>): Promise<void> {
  const done = (await withTimeout(call)) ?? [];
  if (done.length < requested.length) throw new Error(game.i18n.localize("ASTRAY.Backups.vetoed"));
}
