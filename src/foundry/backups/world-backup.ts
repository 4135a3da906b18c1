import type { EncounterTables } from "../../core/encounters/table-choice";
import { storedRows } from "../../core/encounters/table-rows";
import { NO_INTERLUDES } from "../../core/interludes";
import { isSameData } from "../../core/records";
import type { WorldBackup } from "../../service/store/backup-contents";
import { interludes } from "../clock/watch-interludes";
import { connection } from "../connection";
import { addMissingRows, encounterTablesOf, tableRowsOf } from "../encounter-tables/stored-tables";
import { storedSets } from "../rules/rule-sets";
import { settingDocuments } from "../settings";
import { allKinds } from "../terrain/own-kinds";
import { sceneBackup } from "./scene-backup";

// Gathers all that Astray stores in a world, apart from the journeys, and restores its plain settings.

type Preferences = WorldBackup["preferences"];

function preferences(): Preferences {
  return {
    unit: game.settings.get("astray", "unit"),
    travelOnDrag: game.settings.get("astray", "travelOnDrag"),
    familiarAfter: game.settings.get("astray", "familiarAfter") ?? undefined,
    clockOffset: game.settings.get("astray", "clockOffset"),
    interludes: { ...NO_INTERLUDES, spans: interludes().spans },
  };
}

export function worldBackup(): WorldBackup {
  return {
    rules: storedSets().map(({ stored }) => stored),
    kinds: [...allKinds()],
    preferences: preferences(),
    encounterTables: encounterTablesOf(null),
    scenes: game.scenes.contents.flatMap((scene) => sceneBackup(scene) ?? []),
  };
}

/**
 * Restores the settings that this world has never changed. A world that already has journeys keeps all of its own, since
 * they were played under those. Returns whether any setting still differs from the backup's.
 */
export async function restorePreferences(given: Preferences, hasJourneys: boolean): Promise<boolean> {
  // A later span would hold the journeys up when this world's clock came to it.
  const spans = given.interludes?.spans.filter(({ until }) => until <= game.time.worldTime) ?? [];
  const wanted: Preferences = { ...given, interludes: { ...NO_INTERLUDES, spans } };
  const present = preferences();
  let isAnyKept = false;
  for (const name of ["unit", "travelOnDrag", "familiarAfter", "clockOffset", "interludes"] as const) {
    const value = wanted[name];
    if (value === undefined || isSameData(value, present[name])) continue;
    const isUnchanged = settingDocuments().every(({ key }) => key !== `astray.${name}`);
    if (isUnchanged && !hasJourneys) await connection.guard(() => game.settings.set("astray", name, value));
    else isAnyKept ||= name !== "interludes";
  }
  return isAnyKept;
}

/** Restores the tables of journeys with no map. A row that this world has set stays, and `isAnyKept` if it differs. */
export async function restoreTables(tables: EncounterTables): Promise<{ isAnyAdded: boolean; isAnyKept: boolean }> {
  const wanted = storedRows(tables);
  const isAnyAdded = await addMissingRows(wanted);
  const present = tableRowsOf(null);
  return { isAnyAdded, isAnyKept: [...wanted].some(([path, choice]) => !isSameData(present.get(path), choice)) };
}
