import { chosenValue } from "../../core/journey/conditions";
import { entryAt, hasEnded, type Ledger } from "../../core/ledger/ledger";
import { takesNavigator } from "../../core/rules/assess";
import { SHIPPED_RULES } from "../../core/rules/catalogue";
import type { Rules } from "../../core/rules/rules";
import type { Formatter } from "../text/formatter";
import { causeLabel } from "../text/labels";

/** Returns the journeys that an edit of a rule set would affect. A journey that has ended keeps the rules it had. */
export function journeysUsingRules(ledgers: readonly Ledger[], id: string): Ledger[] {
  // A GM's own set can have the id of a shipped one, whose journeys it does not affect.
  return ledgers.filter(
    (ledger) => ledger.rules.id === id && !SHIPPED_RULES.includes(ledger.rules) && !hasEnded(ledger),
  );
}

/** Returns a sentence for each condition that a journey has now and would lose under the edited rules. */
export function consequences(formatter: Formatter, ledger: Ledger, edited: Rules): string[] {
  const { conditions, plan } = entryAt(ledger).party;
  return ledger.rules.fields.flatMap((field) => {
    const editedField = edited.fields.find(({ key, kind }) => key === field.key && kind === field.kind);
    const [before, after] = [chosenValue(field, conditions), editedField && chosenValue(editedField, conditions)];
    const name = (rules: Rules, value: unknown): string =>
      causeLabel(formatter, rules, { field: field.key, option: typeof value === "string" ? value : undefined });
    const data = { journey: plan.name, name: name(ledger.rules, before) };
    if (plan.navigator && takesNavigator(field) && !takesNavigator(editedField))
      return [formatter.t("Editor.gone.navigator", data)];
    if (!editedField) return before ? [formatter.t("Editor.gone.field", data)] : [];
    if (editedField.kind !== "choice" || before === after) return [];
    return [formatter.t("Editor.gone.option", { ...data, instead: name(edited, after) })];
  });
}
