import type { RollEvent } from "../core/journey/events";
import type { Observed } from "../core/journey/party";
import type { Assessment, Term } from "../core/rules/assess";
import type { Rules } from "../core/rules/rules";
import { diceText, number, signed, type Formatter } from "./text/formatter";
import { causeLabel, numberName, withSource } from "./text/labels";

interface TermContext {
  label: string;
  value: string;
}

/** The terms that add up to a check's target number, as they are shown to the GM. */
export interface SumContext {
  terms: TermContext[];
  /** The game's word for the total. */
  name: string;
  total: string;
  /** The modifiers that apply to the roll rather than to the target number. */
  toRoll: TermContext[];
}

type Sum = Pick<Assessment, "terms" | "target" | "bonusTerms" | "advantage"> &
  Pick<RollEvent, "disadvantage" | "added">;

/** A term that is in `observed` was not chosen by the GM, so its label also names its source. */
export function sumContext(formatter: Formatter, rules: Rules, sum: Sum, observed: Observed): SumContext {
  const label = (term: Term): string => withSource(formatter, causeLabel(formatter, rules, term), observed[term.field]);
  const toRoll = sum.bonusTerms.map((term) => ({
    label: formatter.t("ToRoll", { label: label(term) }),
    value: signed(formatter, term.value),
  }));
  if (sum.added?.extra)
    toRoll.push({
      label: formatter.t("Added.extra", { extra: diceText(formatter, sum.added.extra) }),
      value: signed(formatter, sum.added.value),
    });
  if (sum.advantage) toRoll.push({ label: formatter.t("Advantage"), value: "" });
  if (sum.disadvantage) toRoll.push({ label: formatter.t("Disadvantage"), value: "" });
  return {
    terms: sum.terms.map((term, index) => ({
      label: label(term),
      value: index === 0 ? number(formatter, term.value) : signed(formatter, term.value),
    })),
    name: numberName(formatter, rules),
    total: number(formatter, sum.target),
    toRoll,
  };
}
