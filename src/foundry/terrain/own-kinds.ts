import * as v from "valibot";
import { kindSchema, type TerrainKind } from "../../core/terrain/kinds";

// The GM's own kinds of terrain are kept in a world setting. An entry that can't be read stays there unchanged.

let cache: { json: string; kinds: TerrainKind[] } | undefined;

export function storedKindEntries(): unknown[] {
  const { kinds }: Record<string, unknown> = { ...game.settings.get("astray", "terrainKinds") };
  return [kinds ?? []].flat();
}

/** Returns all the kinds, including deleted ones. The array is the same until one of them changes. */
export function allKinds(): readonly TerrainKind[] {
  const entries = storedKindEntries();
  const json = JSON.stringify(entries);
  if (json !== cache?.json) cache = { json, kinds: entries.filter((entry) => v.is(kindSchema, entry)) };
  return cache.kinds;
}

/** Returns the kinds that the GM can choose from. */
export function offeredKinds(): TerrainKind[] {
  return allKinds().filter(({ isDeleted }) => !isDeleted);
}
