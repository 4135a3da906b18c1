import * as v from "valibot";
import { PLAN_KEYS, readPlanChanges } from "../input/plan";
import { ifGiven, readChoice, readFields } from "../input/values";
import { withoutEvents } from "../journey/engine";
import type { Plan } from "../journey/party";
import { planSchema } from "../journey/schemas/plan";
import { Refusal } from "../refusal";
import { takesNavigator } from "../rules/assess";
import { defineOrder, type InputContext } from "./define-order";

// The order that changes a journey's settings: its name, its pace, its marching hours and the like.

export const PLAN_ORDERS = [
  defineOrder({
    kind: "setPlan",
    fields: { changes: v.partial(planSchema) },
    read: (input, context) => ({ changes: readPlan(readFields("changes", input, PLAN_KEYS), context) }),
    apply: ({ party }, { changes }) => withoutEvents({ ...party, plan: { ...party.plan, ...changes } }),
    button: { icon: "gear", backdatable: true, ignoresQuestion: true },
  }),
];

/** Reads the parts of a plan that the input names, including the navigator. */
export function readPlan(
  input: Partial<Record<keyof Plan, unknown>>,
  { rules, calendar, lookup }: InputContext,
): Partial<Plan> {
  const changes = readPlanChanges(input, calendar);
  if (changes.encounters === true && !rules.encounters) throw new Refusal("noEncounterRules", { field: "encounters" });
  const levels = rules.encounters?.levels?.map(({ key }) => key) ?? [];
  const encounterLevel = ifGiven(input.encounterLevel, (key) => readChoice("encounterLevel", key, levels));
  if (encounterLevel) changes.encounterLevel = encounterLevel;
  if (!("navigator" in input)) return changes;
  const needsBonus = rules.fields.some(takesNavigator);
  return { ...changes, navigator: ifGiven(input.navigator, (value) => lookup.navigator(value, needsBonus)) ?? null };
}
