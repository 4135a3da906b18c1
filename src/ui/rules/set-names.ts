import { Refusal } from "../../core/refusal";
import type { Rules } from "../../core/rules/rules";
import { foldCase } from "../text/fold-case";
import type { Formatter } from "../text/formatter";
import { rulesName } from "../text/labels";

// A GM picks a set of rules by its name, so no two sets on offer may be given the same one.

/** Leaves room for a number within the longest name that a set may have. */
const MAX_STEM_LENGTH = 76;

/** A set that already has this name may keep it, because older releases let two sets share one. */
function hasTakenName(formatter: Formatter, rules: Rules, sets: readonly Rules[]): boolean {
  const plainName = (set: Rules): string =>
    foldCase(rulesName(formatter, set).normalize("NFKC").trim().replace(/\s+/g, " "), formatter.lang);
  const namesakes = sets.filter((set) => plainName(set) === plainName(rules));
  return namesakes.length > 0 && !namesakes.some(({ id }) => id === rules.id);
}

export function refuseTakenName(formatter: Formatter, rules: Rules, sets: readonly Rules[]): void {
  if (hasTakenName(formatter, rules, sets))
    throw new Refusal("rules.nameTaken", { field: "label", value: rulesName(formatter, rules) });
}

/** Returns the rules with a number after their name, as in "House rules 2", if one of `sets` has that name. */
export function withFreeName(formatter: Formatter, rules: Rules, sets: readonly Rules[]): Rules {
  const name = rulesName(formatter, rules).slice(0, MAX_STEM_LENGTH);
  let named = rules;
  for (let count = 2; hasTakenName(formatter, named, sets); count++)
    named = { ...rules, label: formatter.t("Editor.numbered", { name, count: String(count) }) };
  return named;
}
