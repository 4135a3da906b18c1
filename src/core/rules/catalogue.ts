import { Refusal } from "../refusal";
import { adnd2e } from "./adnd2e";
import { eternus } from "./eternus";
import type { Rules } from "./rules";

export const DEFAULT_RULES = adnd2e;
export const ALL_RULES: readonly Rules[] = [adnd2e, eternus];
export const RULES_IDS = ALL_RULES.map((rules) => rules.id);

export function rulesNamed(id: string): Rules {
  const rules = ALL_RULES.find((candidate) => candidate.id === id);
  if (!rules) throw new Refusal("notAChoice", { field: "rules", value: id, accepted: RULES_IDS.join(", ") });
  return rules;
}
