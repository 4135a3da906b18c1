import type { Term } from "../core/rules/assess";
import type { Rules } from "../core/rules/rules";
import { causeLabel } from "./words/labels";
import { number, signed, type Words } from "./words/words";

export interface SumContext {
  terms: { label: string; value: string }[];
  total: string;
}

export function sumContext(
  words: Words,
  rules: Rules,
  { terms, target }: { terms: Term[]; target: number },
): SumContext {
  return {
    terms: terms.map((term, place) => ({
      label: causeLabel(words, rules, term),
      value: place === 0 ? number(words, term.value) : signed(words, term.value),
    })),
    total: number(words, target),
  };
}
