import * as v from "valibot";
import { kindSchema, type TerrainKind } from "../../core/terrain/kinds";
import { findKind, readKind } from "../../core/terrain/read-kind";
import { withSettingsLock } from "../settings-lock";
import { allKinds, storedKindEntries } from "./own-kinds";

// Adds, changes and deletes the GM's own kinds of terrain.

/** Each kind is made only after the write before it, so that GMs or a macro can add several at once. */
function storeKind(makeKind: () => TerrainKind): Promise<string> {
  return withSettingsLock(async () => {
    const kind = makeKind();
    const entries = storedKindEntries();
    const index = entries.findIndex((entry) => v.is(kindSchema, entry) && entry.key === kind.key);
    const kinds = index < 0 ? [...entries, kind] : entries.with(index, kind);
    await game.settings.set("astray", "terrainKinds", { kinds });
    return kind.key;
  });
}

/** Adds a kind, or changes the one whose `key` is given. Returns its key. */
export function saveKind(input: unknown): Promise<string> {
  return storeKind(() => readKind(input, allKinds()));
}

/** Adds the kinds whose keys this world lacks, and returns those. */
export function addMissingKinds(kinds: readonly TerrainKind[]): Promise<TerrainKind[]> {
  const missing = (): TerrainKind[] => kinds.filter(({ key }) => allKinds().every((kind) => kind.key !== key));
  if (missing().length === 0) return Promise.resolve([]);
  return withSettingsLock(async () => {
    const added = missing();
    await game.settings.set("astray", "terrainKinds", { kinds: [...storedKindEntries(), ...added] });
    return added;
  });
}

export async function deleteKind(key: unknown): Promise<void> {
  await storeKind(() => ({ ...findKind(allKinds(), key), isDeleted: true }));
}
