import { readConditions } from "../../core/input/conditions";
import { chosenValue, conditionsInForce, effectiveObservations } from "../../core/journey/conditions";
import type { Party } from "../../core/journey/party";
import { pointsPerDay } from "../../core/journey/walk-terrain";
import { assess, lostChance } from "../../core/rules/assess";
import { chanceOver, checksPerDay } from "../../core/rules/odds";
import type { Effect, Field, Rules } from "../../core/rules/rules";
import { isTerrainChoice } from "../../core/terrain/terrain-options";
import { sumContext, type SumContext } from "../sum";
import { dailyPace } from "../text/cell-text";
import { counted, number, percent, signed, type Formatter } from "../text/formatter";
import { causeLabel, fieldHint, fieldLabel } from "../text/labels";
import { numberTyped } from "../text/typed-text";
import { menu, milesTyped, typedDistance, type FieldContext, type Values } from "./fields";
import { keepInputs, mapChangesFrom, observedWith, overruleInput, type MapConditions } from "./map-conditions";

/** Describes the conditions section of a form. Each input's name is `prefix` followed by the field's key. */
export interface ConditionsForm {
  formatter: Formatter;
  rules: Rules;
  prefix: string;
  /** The values that the form starts with: the conditions that the GM chose, and those observed for the next march. */
  party: Pick<Party, "conditions" | "observed" | "plan"> & Partial<Party>;
  /** Set for a journey that is under way on a map. */
  onMap?: MapConditions;
}

export interface ConditionsContext {
  prefix: string;
  choices: FieldContext[];
  ticks: FieldContext[];
  numbers: FieldContext[];
}

/**
 * The target number, chance of getting lost and pace that result from the conditions. It updates as the GM edits them.
 */
export interface OutlookContext {
  sum: SumContext | null;
  chance: string;
  pace: string;
  warning: string | null;
}

function describeEffect(
  formatter: Formatter,
  { add, replaces, floor, bonus, advantage, disadvantage, waives, paceFactor }: Effect,
  format = signed,
): string {
  if (waives) return formatter.t("Form.noCheck");
  if (floor !== undefined) return formatter.t("Form.atLeast", { amount: number(formatter, floor) });
  if (bonus) return formatter.t("Form.toRoll", { amount: signed(formatter, bonus) });
  if (advantage) return formatter.t("Form.advantage");
  if (disadvantage) return formatter.t("Form.disadvantage");
  if (add !== undefined) return replaces ? number(formatter, add) : format(formatter, add);
  return paceFactor ? formatter.t("Form.paceTimes", { factor: number(formatter, paceFactor, 2) }) : "";
}

function optionLabels({ formatter, rules }: ConditionsForm, field: Field): [string, string][] {
  if (field.kind !== "choice") return [];
  // If every option has a number, that is the number to roll against. It gets no sign, since "+15" looks like a bonus.
  const format = field.options.every(({ add }) => add !== undefined) ? number : signed;
  return field.options.map((option) => {
    const label = causeLabel(formatter, rules, { field: field.key, option: option.key });
    const aside = describeEffect(formatter, option, format);
    return [option.key, aside ? formatter.t("Form.option", { label, aside }) : label];
  });
}

function fieldContext(form: ConditionsForm, field: Field, values: Values): FieldContext {
  const { formatter, rules, prefix, party } = form;
  const { key } = field;
  const name = prefix + key;
  const chosen = chosenValue(field, party.conditions);
  const value = values[name] ?? chosen;
  const observation = party.observed[key];
  const source = observation && formatter.t(`Source.${observation.source}`);
  const common = {
    name,
    refusedAs: key,
    label: fieldLabel(formatter, rules, key),
    hint: fieldHint(formatter, rules, key),
  };
  const optionLabel = (option: string): string => causeLabel(formatter, rules, { field: key, option });
  if (field.kind === "tick") {
    const own = name in values ? Boolean(values[`${name}.own`]) : chosen !== null;
    const follows = field.follows && { own, observed: observation !== undefined, source };
    const checked = follows && !own ? follows.observed : value === true;
    return {
      ...common,
      aside: describeEffect(formatter, field),
      isTick: true,
      checked,
      follows,
      excludes: field.excludes && prefix + field.excludes,
    };
  }
  const overrule = overruleInput(form, field, optionLabels(form, field), values);
  if (overrule) return { ...common, ...overrule };
  if (observation) {
    const fixed =
      field.kind === "choice" ? optionLabel(String(observation.value)) : number(formatter, Number(observation.value));
    return { ...common, fixed: formatter.t("Sourced", { label: fixed, source: source ?? "" }) };
  }
  if (field.kind === "choice") return { ...common, options: menu(optionLabels(form, field), value) };
  return {
    ...common,
    short: true,
    aside: field.miles ? formatter.t(`Unit.${formatter.unit}`) : "",
    value: field.miles && typeof value === "number" ? typedDistance(formatter, value) : String(value ?? ""),
    quickChoices: field.quickChoices?.map((choice) => ({ value: choice, label: number(formatter, choice) })),
    shownWith: field.shownWith && { name: prefix + field.shownWith.field, option: field.shownWith.option },
  };
}

export function conditionsContext(form: ConditionsForm, values: Values): ConditionsContext {
  const fieldsOfKind = (kind: Field["kind"]): FieldContext[] =>
    form.rules.fields.filter((field) => field.kind === kind).map((field) => fieldContext(form, field, values));
  const terrain = form.rules.fields.find(isTerrainChoice);
  return {
    prefix: form.prefix,
    choices: fieldsOfKind("choice").flatMap((input) =>
      input.refusedAs === terrain?.key ? [input, ...keepInputs(form, values)] : input,
    ),
    ticks: fieldsOfKind("tick"),
    numbers: fieldsOfKind("number"),
  };
}

/**
 * Returns the conditions as the API takes them. A condition that has no input in the form keeps the value that the GM
 * last chose.
 */
export function conditionsFrom({ formatter, rules, prefix, party }: ConditionsForm, values: Values): Values {
  const entries = rules.fields.map((field) => {
    const name = prefix + field.key;
    const chosen = chosenValue(field, party.conditions);
    if (!(name in values)) return [field.key, chosen];
    if (field.kind === "tick" && field.follows && !values[`${name}.own`]) return [field.key, null];
    if (field.kind !== "number") return [field.key, values[name]];
    return [
      field.key,
      field.miles ? milesTyped(formatter, values[name], chosen) : numberTyped(formatter, values[name]),
    ];
  });
  return Object.fromEntries(entries);
}

/** Returns the conditions together with the GM's changes to what the map says, as `setConditions` takes them. */
export function conditionsOrderFrom(form: ConditionsForm, values: Values): Values {
  return { ...conditionsFrom(form, values), ...mapChangesFrom(form, values) };
}

/** Throws the same refusal as the API would if the form's values are invalid. */
export function outlookContext(form: ConditionsForm, values: Values): OutlookContext {
  const { formatter, rules } = form;
  const party = {
    ...form.party,
    conditions: readConditions(rules, conditionsFrom(form, values)),
    observed: observedWith(form, form.party.observed, values),
  };
  const assessment = assess(rules, conditionsInForce(rules, party));
  const { waiver, hopeless, costPerMile } = assessment;
  const chance = lostChance(rules, assessment);
  const chances = {
    each: percent(formatter, chance),
    daily: percent(
      formatter,
      chanceOver(chance, checksPerDay(rules, party.plan.hoursPerDay, party.plan.milesPerDay / costPerMile)),
    ),
  };
  const describeChance = (): string => {
    const state = party.navigation?.state ?? "on-course";
    if (rules.recheck && (state === "lost" || state === "aware"))
      return formatter.t(waiver ? "Outlook.lostAlready" : "Outlook.checksAgain", chances);
    if (state !== "on-course")
      return formatter.t(rules.retry && state !== "wrong-turn" ? "Outlook.triesAgain" : "Outlook.lostAlready");
    if (waiver) return formatter.t("Event.waived", { cause: causeLabel(formatter, rules, waiver) });
    if (typeof rules.period === "number") return counted(formatter, "Outlook.chance.hours", rules.period, chances);
    return formatter.t(`Outlook.chance.${rules.period}`, chances);
  };
  return {
    sum: waiver ? null : sumContext(formatter, rules, assessment, effectiveObservations(rules, party)),
    chance: describeChance(),
    pace: dailyPace(
      formatter,
      party.plan.milesPerDay / costPerMile,
      rules,
      pointsPerDay({ ...party, day: null }, rules),
    ),
    warning: hopeless ? formatter.t("Outlook.hopeless") : null,
  };
}
