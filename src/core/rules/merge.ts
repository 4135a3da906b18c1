import { isRecord, isSameData } from "../records";
import { Refusal } from "../refusal";
import { readOwnRules } from "./own-rules";
import type { Rules } from "./rules";

// Combines the edits that two GMs made to the same version of a set of rules.

/** Thrown when both GMs changed the same value in different ways. */
class Conflict extends Error {}

/** Returns a list of fields or options as an object, by their keys. Returns null for any other value. */
function itemsByKey(list: unknown): Record<string, unknown> | null {
  if (!Array.isArray(list) || !list.every(isRecord) || !list.every((item) => "key" in item)) return null;
  return Object.fromEntries(list.map((item) => [String(item.key), item]));
}

function mergeProperties(
  base: Record<string, unknown>,
  mine: Record<string, unknown>,
  theirs: Record<string, unknown>,
): Record<string, unknown> {
  const merged = Object.keys({ ...theirs, ...mine }).map((key) => [key, merge(base[key], mine[key], theirs[key])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSameData(mine, base)) return theirs;
  if (isSameData(theirs, base) || isSameData(theirs, mine)) return mine;
  // The same property means different things in different kinds of veer or waiver.
  if (isRecord(base) && isRecord(mine) && isRecord(theirs) && mine.kind === theirs.kind)
    return mergeProperties(base, mine, theirs);
  const [baseItems, myItems, theirItems] = [base, mine, theirs].map(itemsByKey);
  if (baseItems && myItems && theirItems) return Object.values(mergeProperties(baseItems, myItems, theirItems));
  throw new Conflict();
}

/**
 * Returns `base` with both edits. Returns null if they changed the same value, or if together they make an invalid set,
 * as when one removes a field that the other now refers to.
 */
export function mergeRules(base: Rules, mine: Rules, theirs: Rules, dayHours: number): Rules | null {
  try {
    return readOwnRules(merge(base, mine, theirs), dayHours);
  } catch (error) {
    if (error instanceof Conflict || error instanceof Refusal) return null;
    throw error;
  }
}
