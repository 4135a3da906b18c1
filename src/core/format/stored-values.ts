import { isRecord } from "../records";

// Reads data of an older format, which may be anything until the schema has checked it.

export type Stored = Record<string, unknown>;

/** Returns a stored object, or an empty one in place of anything else. The schema then refuses what is missing. */
export function fieldsOf(value: unknown): Stored {
  return isRecord(value) ? value : {};
}

export function without(record: Stored, keys: string[]): Stored {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
