import * as v from "valibot";
import { numberingSchema, type Numbering } from "../../core/map/numbering";
import { updateFlags, type FlagChange } from "../update-flags";

// What the GM has said about a scene's cells. It is kept in the scene's flags, which players receive too.

const flagsSchema = v.object({
  astray: v.object({
    numbering: v.fallback(v.nullable(numberingSchema), null),
    keyJournal: v.fallback(v.nullable(v.string()), null),
  }),
});

type CellFlags = v.InferOutput<typeof flagsSchema>["astray"];

/** Another module or a macro may write the flags, so a value that is invalid counts as missing. */
function flagsOf({ flags }: Scene): CellFlags | undefined {
  const parsed = v.safeParse(flagsSchema, flags);
  return parsed.success ? parsed.output.astray : undefined;
}

/** Returns null for a scene that the GM has not numbered. */
export function numberingOf(scene: Scene): Numbering | null {
  return flagsOf(scene)?.numbering ?? null;
}

/** Returns the id of the journal entry whose pages are about the scene's cells. */
export function keyJournalIdOf(scene: Scene): string | null {
  return flagsOf(scene)?.keyJournal ?? null;
}

/** Stores a scene's numbering, its journal or both, in one update. Null clears one. */
export async function storeCellFlags(scene: Scene, flags: Partial<CellFlags>): Promise<void> {
  const changes = Object.entries(flags).map(([key, value]): FlagChange => [`astray.${key}`, value]);
  if (changes.length > 0) await updateFlags(scene, changes);
}

/** Replaces a scene's whole numbering. Null brings back the default. */
export function storeNumbering(scene: Scene, numbering: Numbering | null): Promise<void> {
  return storeCellFlags(scene, { numbering: numbering && v.parse(numberingSchema, numbering) });
}
