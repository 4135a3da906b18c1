import * as v from "valibot";
import { isRecord } from "../records";

// The roll tables that the GM has set for encounters, and the choice among them.

/** A RollTable's uuid, or one for each half of the day. The day's also serves at night, unless the night has its own. */
const tableChoiceSchema = v.union([
  v.string(),
  v.object({ day: v.optional(v.string()), night: v.optional(v.string()) }),
]);

/** A scene's tables, or those of journeys with no map. The keys are marks, and those of the GM's own kinds. */
export const encounterTablesSchema = v.object({
  default: v.optional(tableChoiceSchema),
  terrain: v.optional(v.record(v.string(), tableChoiceSchema)),
  route: v.optional(v.record(v.string(), tableChoiceSchema)),
});

export type TableChoice = v.InferOutput<typeof tableChoiceSchema>;
export type EncounterTables = v.InferOutput<typeof encounterTablesSchema>;

/** Returns the uuid of the first table that is set for this half of the day. */
export function firstTable(choices: readonly (TableChoice | undefined)[], isNight: boolean): string | undefined {
  return choices
    .map((choice) => (typeof choice === "string" ? choice : (isNight && choice?.night) || choice?.day))
    .find(Boolean);
}

export const HALVES = ["day", "night"] as const;
export type Half = (typeof HALVES)[number];

/** The uuid of the table that is set for each half of the day. */
export type Halves = Record<Half, string | null>;

export function halvesOf(choice: TableChoice | undefined): Halves {
  const { day = null, night = null } = typeof choice === "string" ? { day: choice } : { ...choice };
  return { day, night };
}

/** Whether a value has the form of a RollTable's uuid, in the world or in a compendium. The table need not exist. */
export function isTableUuid(value: unknown): value is string {
  return typeof value === "string" && /^(Compendium(\.[^.\s]{1,100}){2}\.)?RollTable\.[\w-]{1,64}$/.test(value);
}

/** Reads a choice from a flag or a setting, in its shortest form. A half that is not a table's uuid counts as unset. */
export function storedChoice(stored: unknown): TableChoice | undefined {
  const { day, night } = isRecord(stored) ? stored : { day: stored, night: null };
  if (!isTableUuid(night)) return isTableUuid(day) ? day : undefined;
  return isTableUuid(day) ? { day, night } : { night };
}

/** Returns a choice with some halves set, or removed by null. */
export function changedChoice(choice: TableChoice | undefined, change: Partial<Halves>): TableChoice | undefined {
  return storedChoice({ ...halvesOf(choice), ...change });
}

/** Returns what to write in a flag. Foundry merges an object into the one that is there, so both halves are named. */
export function choiceAsFlag(choice: TableChoice | undefined): string | Halves | null {
  return typeof choice === "object" ? halvesOf(choice) : (choice ?? null);
}
