import { tidy } from "../geometry";
import type { Check, Conditions, Effect, Field, Rules, Test, Waiver } from "./rules";

/** A condition that is in force: a field, and for a choice its option. */
export interface Cause {
  field: string;
  option?: string;
}

export type Term = Cause & { value: number };

/** What a set of conditions means under a set of rules. */
export interface Assessment {
  terms: Term[];
  /** The raw sum, which can be negative or more than the die shows. */
  target: number;
  /** Why no check is called for. */
  waiver: (Cause & { kind: Waiver["kind"] }) | null;
  /** The party is lost without a roll, and has nothing to search for. */
  hopeless: boolean;
  /** From 0 to 1: the chance that one check loses the party. */
  lostChance: number;
  costPerMile: number;
  steady: boolean;
}

export function effectOf(field: Field, value: Conditions[string] | undefined): Effect {
  switch (field.kind) {
    case "tick":
      return value === true ? field.effect : {};
    case "choice":
      return field.options[String(value)] ?? {};
    case "number":
      return field.sign && typeof value === "number" && value !== 0 ? { add: field.sign * value } : {};
  }
}

function holds(waiver: Waiver, conditions: Conditions, milesToGoal: number): boolean {
  switch (waiver.kind) {
    case "always":
      return true;
    case "in-sight":
      return Number(conditions[waiver.field]) < waiver.hiddenAt;
    case "in-range":
      return milesToGoal <= Number(conditions[waiver.field] ?? Infinity);
  }
}

export function loses(check: Check, roll: number, target: number): boolean {
  return check.lostWhen === "below" ? roll < target : roll > target;
}

function chanceOfLosing(check: Check, target: number): number {
  const faces = check.lostWhen === "below" ? target - 1 : check.die - target;
  return Math.min(Math.max(faces, 0), check.die) / check.die;
}

export function assess(rules: Rules, conditions: Conditions, milesToGoal = 0): Assessment {
  const inForce = rules.fields.map((field) => {
    const value = conditions[field.key];
    const cause: Cause = field.kind === "choice" ? { field: field.key, option: String(value) } : { field: field.key };
    return { cause, ...effectOf(field, value) };
  });
  const terms = inForce.flatMap(({ cause, add }) => (add === undefined ? [] : [{ ...cause, value: add }]));
  const target = terms.reduce((sum, term) => sum + term.value, 0);
  const [waiver = null] = inForce.flatMap(({ cause, waives }) =>
    waives && holds(waives, conditions, milesToGoal) ? [{ ...cause, kind: waives.kind }] : [],
  );
  return {
    terms,
    target,
    waiver,
    hopeless: !waiver && target <= (rules.check.hopelessAt ?? -Infinity),
    lostChance: waiver ? 0 : chanceOfLosing(rules.check, target),
    costPerMile: inForce.reduce((product, { cost = 1 }) => product * cost, 1),
    steady: inForce.some(({ steadies }) => steadies),
  };
}

/** The chance of getting lost at least once in a day's march. */
export function lostChancePerDay(rules: Rules, lostChance: number, hoursPerDay: number): number {
  const checks = rules.period === "day" ? 1 : Math.ceil(hoursPerDay);
  return tidy(1 - (1 - lostChance) ** checks);
}

export function testTarget(test: Test, conditions: Conditions): number {
  const { target } = test;
  return typeof target === "number" ? target : (target.byOption[String(conditions[target.field])] ?? Infinity);
}
