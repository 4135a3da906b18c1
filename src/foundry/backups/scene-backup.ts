import { fieldsOf, isNearlySameData, isRecord, isSameData } from "../../core/records";
import { packChanges, unpackChanges } from "../../core/terrain/change-codec";
import type { Paint } from "../../core/terrain/paint-log";
import type { SceneBackup } from "../../service/store/backup-contents";
import { connection } from "../connection";
import { flagAt } from "../read-flags";
import { ADDITION_KEYS, FOG_KEY } from "../sketch/sketch-flags";
import { PAINT_KEY } from "../terrain/paint-flags";
import { readPainting } from "../terrain/read-painting";
import { repairPainting, setPaintAside } from "../terrain/unreadable-paint";
import { forgetUndos, replacingChanges, rewritePaint } from "../terrain/write-painting";
import { deletion, updateFlags, type FlagChange } from "../update-flags";

// Copies what Astray stores on a scene and its regions into a backup, and back.

/**
 * A backup takes every other flag as it is. Paint is unsealed first. `sketch` is drawn again from the journeys and the
 * corrections. The last two say what Astray has changed in this very scene's fog, so they would be false on another.
 */
const FLAGS_NOT_COPIED = [PAINT_KEY, "sketch", "sketchUncovered", FOG_KEY];
/** If the GM chooses a backup's map that lacks one of these, the scene loses it. */
const FLAGS_REPLACED = ["numbering", "keyJournal", ...ADDITION_KEYS];

function flagsOf(document: Scene | RegionDocument): Record<string, unknown> {
  const entries = Object.entries(fieldsOf(flagAt(document, "astray")));
  return Object.fromEntries(entries.filter(([name, value]) => value !== null && !FLAGS_NOT_COPIED.includes(name)));
}

function packedPaint({ layers, answers }: Paint): SceneBackup["paint"] {
  if (layers.length === 0) return undefined;
  return { layers: layers.map(({ layout, changes }) => ({ layout, changes: packChanges(changes) })), answers };
}

/** Returns null if Astray has stored nothing on the scene. */
export function sceneBackup(scene: Scene): SceneBackup | null {
  const [paint, flags] = [packedPaint(readPainting(scene)), flagsOf(scene)];
  const regions = scene.regions.contents
    .map((region) => ({ id: region.id ?? "", name: region.name, flags: flagsOf(region) }))
    .filter((region) => Object.values(region.flags).some(Boolean));
  if (!paint && regions.length === 0 && Object.keys(flags).length === 0) return null;
  const keyName = keySources().find(({ id }) => id === flags.keyJournal)?.name;
  return { id: scene.id ?? "", name: scene.name, paint, flags, keyName, regions };
}

interface Named {
  id: string | null;
  name: string;
}

/** Returns the journals and their folders, each with the id by which a scene names it as its key. */
function keySources(): Named[] {
  // The published types lose a stored folder's members, which the test of its class gives back.
  const folders = game.journal.folders.contents.filter((folder) => folder instanceof Folder);
  return [...game.journal.contents, ...folders.map(({ uuid, name }) => ({ id: uuid, name }))];
}

/**
 * Finds what a backup names among this world's documents of that kind, by its id. A document that was exported and
 * imported has a new id, and is found by its name, if no other has that. `all` are the backup's of that kind.
 */
export function findDocument<Found extends Named>(
  wanted: Named,
  all: readonly Named[],
  here: Found[],
): Found | undefined {
  const namesakes = here.filter(({ id, name }) => name === wanted.name && all.every((each) => each.id !== id));
  const isUnique = namesakes.length === 1 && all.filter(({ name }) => name === wanted.name).length === 1;
  return here.find(({ id }) => id === wanted.id) ?? (isUnique ? namesakes[0] : undefined);
}

function findKeySource({ flags: { keyJournal }, keyName }: SceneBackup): Named | undefined {
  const wanted = { id: String(keyJournal), name: keyName ?? "" };
  return findDocument(wanted, [wanted], keySources());
}

/** Returns the names of the regions and of the key that a backup has for a scene, and this world lacks. */
export function missingParts(scene: Scene, backup: SceneBackup): string[] {
  const { regions, keyName } = backup;
  const missing = regions.filter((region) => !findDocument(region, regions, scene.regions.contents));
  return [...missing.map(({ name }) => name), ...(keyName !== undefined && !findKeySource(backup) ? [keyName] : [])];
}

/** One thing in a backup that a scene lacks, or has otherwise. */
export interface Difference {
  /** Whether restoring it replaces something that the scene has. */
  replaces: boolean;
  restore(): Promise<void>;
}

async function restorePaint(scene: Scene, { layers, answers }: NonNullable<SceneBackup["paint"]>): Promise<void> {
  // Each of these keeps a copy of paint that can't be read, and otherwise does nothing.
  await setPaintAside(scene);
  await repairPainting(scene, () => undefined);
  const paint = { layers: layers.map(({ layout, changes }) => ({ layout, changes: unpackChanges(changes) })), answers };
  await rewritePaint(scene, (painting) => replacingChanges(painting, paint));
  forgetUndos(scene);
}

function paintDifferences(scene: Scene, { paint }: SceneBackup): Difference[] {
  const painting = readPainting(scene);
  if (!paint || (!painting.problem && isSameData(packedPaint(painting)?.layers, paint.layers))) return [];
  return [{ replaces: painting.layers.length > 0, restore: () => restorePaint(scene, paint) }];
}

/** Foundry merges an object into the one that is there. These changes delete the keys that the new one lacks. */
function leftOverKeys(path: string, old: unknown, wanted: unknown): FlagChange[] {
  if (!isRecord(old) || !isRecord(wanted)) return [];
  return Object.entries(old).flatMap(([key, value]) =>
    key in wanted ? leftOverKeys(`${path}.${key}`, value, wanted[key]) : [deletion(path, key)],
  );
}

function flagDifferences(scene: Scene, backup: SceneBackup, isReplacing: boolean): Difference[] {
  const [present, keySource] = [flagsOf(scene), findKeySource(backup)];
  const flags: Record<string, unknown> = { ...backup.flags, ...(keySource && { keyJournal: keySource.id }) };
  const names = Object.keys(flags).filter(
    (name) => !FLAGS_NOT_COPIED.includes(name) && !isNearlySameData(present[name], flags[name]),
  );
  const dropped = isReplacing ? FLAGS_REPLACED.filter((name) => name in present && !(name in flags)) : [];
  const changes = [
    ...names.map((name): FlagChange => [`astray.${name}`, structuredClone(flags[name])]),
    ...names.flatMap((name) => leftOverKeys(`astray.${name}`, present[name], flags[name])),
    ...dropped.map((name) => deletion("astray", name)),
  ];
  if (changes.length === 0) return [];
  return [{ replaces: names.some((name) => name in present), restore: () => updateFlags(scene, changes) }];
}

function regionDifferences(scene: Scene, { regions }: SceneBackup): Difference[] {
  return regions.flatMap((wanted) => {
    const region = findDocument(wanted, regions, scene.regions.contents);
    const present = region ? flagsOf(region) : {};
    if (!region || isNearlySameData(present, wanted.flags)) return [];
    const cleared = Object.fromEntries(Object.keys(present).map((name) => [name, null]));
    const changes = [
      ...Object.entries({ ...cleared, ...structuredClone(wanted.flags) }),
      ...Object.entries(wanted.flags).flatMap(([name, value]) => leftOverKeys(name, present[name], value)),
    ];
    const update = Object({ flags: { astray: foundry.utils.expandObject(Object.fromEntries(changes)) } });
    const restore = async (): Promise<void> => void (await connection.guard(() => region.update(update)));
    return { replaces: Object.values(present).some(Boolean), restore };
  });
}

/** `isReplacing` is set once the GM has chosen the backup's map over the scene's. */
export function differencesFrom(scene: Scene, backup: SceneBackup, isReplacing = false): Difference[] {
  const flags = flagDifferences(scene, backup, isReplacing);
  return [...flags, ...paintDifferences(scene, backup), ...regionDifferences(scene, backup)];
}
