import type { Rules } from "../rules/rules";
import { adnd2e } from "../rules/sets/adnd2e";
import { readChoice } from "./values";

export function readRules(value: unknown, sets: readonly Rules[]): Rules {
  const ids = sets.map((rules) => rules.id);
  return sets[ids.indexOf(readChoice("rules", value, ids))] ?? adnd2e;
}
