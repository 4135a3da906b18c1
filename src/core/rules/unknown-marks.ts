import { ROUTE_MARKS, TERRAIN_MARKS } from "../map/marks";
import { allOptions } from "./features";
import type { Rules } from "./rules";

/** Returns the marks that a set's options list, and that are neither built in nor among `kindKeys`. */
export function unknownMarks(rules: Rules, kindKeys: readonly string[]): string[] {
  const known = [...TERRAIN_MARKS, ...ROUTE_MARKS, ...kindKeys];
  return [...new Set(allOptions(rules).flatMap(({ marks = [] }) => marks))].filter((mark) => !known.includes(mark));
}
