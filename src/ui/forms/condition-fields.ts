import { readConditions } from "../../core/input/conditions";
import type { Plan } from "../../core/journey/party";
import { assess, lostChancePerDay } from "../../core/rules/assess";
import type { Conditions, Effect, Field, Rules } from "../../core/rules/rules";
import { sumContext, type SumContext } from "../sum";
import { causeLabel, fieldHint, fieldLabel } from "../words/labels";
import { distance, milesTyped, percent, signed, typedDistance, type Words } from "../words/words";
import { menu, type FieldContext, type Values } from "./fields";

/** The conditions in one form. Its inputs are named by `prefix` and the field's key. */
export interface ConditionsForm {
  words: Words;
  rules: Rules;
  prefix: string;
  /** What the form starts from. */
  conditions: Conditions;
}

export interface ConditionsContext {
  prefix: string;
  choices: FieldContext[];
  ticks: FieldContext[];
  numbers: FieldContext[];
}

/** What the conditions come to, shown as the GM changes them. */
export interface OutlookContext {
  sum: SumContext | null;
  chance: string;
  pace: string;
  warning: string | null;
}

function describeEffect(words: Words, { add, waives }: Effect): string {
  if (add !== undefined) return signed(words, add);
  return waives ? words.t("Form.noCheck") : "";
}

function fieldContext(
  { words, rules, prefix, conditions }: ConditionsForm,
  field: Field,
  values: Values,
): FieldContext {
  const { key } = field;
  const name = prefix + key;
  const value = values[name] ?? conditions[key];
  const common = { name, refusedAs: key, label: fieldLabel(words, rules, key), hint: fieldHint(words, rules, key) };
  switch (field.kind) {
    case "tick": {
      const aside = describeEffect(words, field.effect);
      return {
        ...common,
        aside,
        isTick: true,
        checked: value === true,
        excludes: field.excludes && prefix + field.excludes,
      };
    }
    case "choice": {
      const labels = Object.entries(field.options).map(([option, effect]): [string, string] => {
        const [label, aside] = [causeLabel(words, rules, { field: key, option }), describeEffect(words, effect)];
        return [option, aside ? words.t("Form.option", { label, aside }) : label];
      });
      return { ...common, options: menu(labels, value) };
    }
    case "number":
      return {
        ...common,
        short: true,
        aside: field.miles && words.t(`Unit.${words.unit}`),
        value: field.miles && typeof value === "number" ? typedDistance(words, value) : String(value ?? ""),
        quickChoices: field.quickChoices,
        shownWith: field.shownWith && { name: prefix + field.shownWith.field, option: field.shownWith.option },
      };
  }
}

export function conditionsContext(form: ConditionsForm, values: Values): ConditionsContext {
  const of = (kind: Field["kind"]): FieldContext[] =>
    form.rules.fields.filter((field) => field.kind === kind).map((field) => fieldContext(form, field, values));
  return { prefix: form.prefix, choices: of("choice"), ticks: of("tick"), numbers: of("number") };
}

/** The conditions, as the API takes them. */
export function conditionsFrom({ words, rules, prefix, conditions }: ConditionsForm, values: Values): Values {
  const entries = rules.fields.map((field) => {
    const typed = values[prefix + field.key];
    return [
      field.key,
      field.kind === "number" && field.miles ? milesTyped(words, typed, conditions[field.key]) : typed,
    ];
  });
  return Object.fromEntries(entries);
}

/** Refuses, as the API would, if what the form holds is no good. */
export function outlookContext(form: ConditionsForm, values: Values, plan: Plan): OutlookContext {
  const { words, rules } = form;
  const assessment = assess(rules, readConditions(rules, conditionsFrom(form, values)));
  const { waiver, lostChance, hopeless, costPerMile } = assessment;
  const chances = {
    each: percent(words, lostChance),
    daily: percent(words, lostChancePerDay(rules, lostChance, plan.hoursPerDay)),
  };
  return {
    sum: waiver ? null : sumContext(words, rules, assessment),
    chance: waiver
      ? words.t("Event.waived", { cause: causeLabel(words, rules, waiver) })
      : words.t(`Outlook.chance.${rules.period}`, chances),
    pace: words.t("Outlook.pace", { distance: distance(words, plan.milesPerDay / costPerMile) }),
    warning: hopeless ? words.t("Outlook.hopeless") : null,
  };
}
