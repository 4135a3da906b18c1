import { isRecord } from "../records";
import { format1To2 } from "./format-1-to-2";
import { format2To3 } from "./format-2-to-3";

/**
 * The step from one stored format to the next. Backups and rules files are migrated before they are validated, so a
 * step can be given anything. It leaves what it does not recognise as it is, for the schema to refuse.
 */
export interface Migration {
  /** Converts one line of a ledger. */
  line?(line: unknown): unknown;
  /** Converts a GM's own set of rules, whether it is in the world's list, in a file or in a line of a ledger. */
  rules?(rules: unknown): unknown;
}

/** Oldest first: the first step turns format 1 into format 2. Adding a step raises `FORMAT`. */
const MIGRATIONS: readonly Migration[] = [format1To2, format2To3];

/** The version of everything that Astray stores. It is independent of the release's version. */
export const FORMAT = MIGRATIONS.length + 1;

/** Whether this release can read data of a format. */
export function isReadableFormat(format: unknown): format is number {
  return typeof format === "number" && Number.isInteger(format) && format >= 1 && format <= FORMAT;
}

export function isNewerFormat(format: unknown): boolean {
  return typeof format === "number" && format > FORMAT;
}

/** Returns the latest format that changed the shape of a set of rules, or 1 if none has. */
export function rulesFormat(migrations = MIGRATIONS): number {
  return migrations.findLastIndex((step) => step.rules) + 2;
}

/** Converts a set of rules from `format` to the current format. */
export function migrateRules(rules: unknown, format: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(format - 1).reduce((older, step) => (step.rules ? step.rules(older) : older), rules);
}

/** Converts a line of a ledger from `format` to the current format. */
export function migrateLine(line: unknown, format: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(format - 1).reduce((older, step) => {
    const newer = step.line ? step.line(older) : older;
    // A line holds only the id of a shipped set, but a full copy of a GM's own set, which must be migrated too.
    return step.rules && isRecord(newer) && isRecord(newer.rules)
      ? { ...newer, rules: step.rules(newer.rules) }
      : newer;
  }, line);
}
