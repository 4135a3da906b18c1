import type { Cause } from "../../core/rules/assess";
import type { Conditions, Field, Rules } from "../../core/rules/rules";
import { distance, number, type Words } from "./words";

// A set of rules has its words in the language file, under its id.

export function rulesName(words: Words, rules: Rules): string {
  return words.t(`Rules.${rules.id}.name`);
}

export function fieldLabel(words: Words, rules: Rules, field: string): string {
  return words.t(`Rules.${rules.id}.${field}.label`);
}

export function fieldHint(words: Words, rules: Rules, field: string): string {
  return words.t(`Rules.${rules.id}.${field}.hint`);
}

export function causeLabel(words: Words, rules: Rules, { field, option }: Cause): string {
  return option ? words.t(`Rules.${rules.id}.${field}.options.${option}`) : fieldLabel(words, rules, field);
}

export function mishapLabel(words: Words, rules: Rules, cause: string): string {
  return words.t(`Rules.${rules.id}.causes.${cause}`);
}

function conditionLabel(words: Words, rules: Rules, field: Field, value: Conditions[string] | undefined): string[] {
  if (!value) return [];
  if (field.kind !== "number") {
    return [
      causeLabel(words, rules, { field: field.key, option: field.kind === "choice" ? String(value) : undefined }),
    ];
  }
  const amount = field.miles ? distance(words, Number(value)) : number(words, Number(value));
  return [words.t("Labelled", { label: fieldLabel(words, rules, field.key), value: amount })];
}

/** The conditions that are in force. */
export function conditionLabels(words: Words, rules: Rules, conditions: Conditions): string[] {
  return rules.fields.flatMap((field) => conditionLabel(words, rules, field, conditions[field.key]));
}
