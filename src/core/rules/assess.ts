import { clamp, sumOf } from "../arithmetic";
import { combinedCost, combinedPaceFactor } from "./costs";
import { chanceOfLosing } from "./odds";
import type { Conditions, Effect, Field, Option, PaceDie, Rules, Test, Waiver } from "./rules";

// Works out what the conditions mean under a set of rules: the check's target, its bonus and the party's pace.

/** A condition that is in force: a field, and for a choice its option. */
export interface ActiveCondition {
  field: string;
  option?: string;
}

/** The amount that one condition adds to the target or to the bonus. */
export type Term = ActiveCondition & { value: number };

/** What a set of conditions means under a set of rules. */
export interface Assessment {
  terms: Term[];
  /** The sum of the terms. It is not clamped, so it can be negative or higher than the dice can roll. */
  target: number;
  bonusTerms: Term[];
  bonus: number;
  /** At most one of these two is set, since they cancel each other. */
  advantage: boolean;
  disadvantage: boolean;
  /** The die that can lengthen or shorten the day's march. */
  paceDie: PaceDie | undefined;
  /** The condition that makes a check unnecessary, if there is one. */
  waiver: (ActiveCondition & { kind: Waiver["kind"] }) | null;
  /** Whether the party is lost without a roll. It then can't search for a landmark either. */
  hopeless: boolean;
  /** The party's miles per day are divided by this. */
  costPerMile: number;
  /** How much the party's own speed or effort multiplies its pace. `costPerMile` allows for this already. */
  paceFactor: number;
  /** Whether a lost party's veer stops changing. */
  steady: boolean;
  /** Whether a random direction keeps to ground like this. */
  confined: boolean;
  /** The marching hours that a search of one cell takes, or undefined if it takes as long as entering the cell. */
  searchHours: number | undefined;
}

function unconditionalEffect(field: Field, value: Conditions[string] | undefined): Effect & Pick<Option, "instead"> {
  if (field.kind === "tick") return value === true ? field : {};
  if (field.kind === "choice") return field.options.find((option) => option.key === value) ?? {};
  if (typeof value !== "number") return {};
  // A journey can hold a speed that an edit of the rules has since put out of range.
  const pace = field.usualPaceAt && { paceFactor: clamp(value, field.min, field.max) / field.usualPaceAt };
  if (!field.counts || value === 0) return { ...pace };
  return {
    ...pace,
    ...(field.counts === "roll" ? { bonus: value } : { add: field.counts === "plus" ? value : -value }),
  };
}

export function effectOf(field: Field, conditions: Conditions): Effect {
  const effect = unconditionalEffect(field, conditions[field.key]);
  return effect.instead && conditions[effect.instead.when] === true ? effect.instead : effect;
}

export function initialValue(field: Field): Conditions[string] {
  if (field.kind !== "tick") return field.initial;
  return field.follows ? null : false;
}

/** Whether a field is filled in with the navigator's bonus. */
export function takesNavigator(field: Field | undefined): boolean {
  return field?.kind === "number" && field.follows === "navigator";
}

function waiverApplies(waiver: Waiver, conditions: Conditions, milesToGoal: number): boolean {
  switch (waiver.kind) {
    case "always":
      return true;
    case "in-sight":
      return Number(conditions[waiver.field]) < waiver.hiddenAt;
    case "in-range":
      return milesToGoal <= Number(conditions[waiver.field] ?? Infinity);
  }
}

function total(terms: Term[]): number {
  return terms.reduce((sum, term) => sum + term.value, 0);
}

export function assess(rules: Rules, conditions: Conditions, milesToGoal = 0): Assessment {
  const terms: Term[] = [];
  const bonusTerms: Term[] = [];
  const floors: Term[] = [];
  const effects = rules.fields.map((field) => effectOf(field, conditions));
  let waiver: Assessment["waiver"] = null;
  for (const [index, field] of rules.fields.entries()) {
    const effect = effects[index] ?? {};
    const cause: ActiveCondition =
      field.kind === "choice" ? { field: field.key, option: String(conditions[field.key]) } : { field: field.key };
    if (effect.add !== undefined && !effects.some(({ replaces }) => replaces === field.key))
      terms.push({ ...cause, value: effect.add });
    if (effect.floor !== undefined) floors.push({ ...cause, value: effect.floor });
    if (effect.bonus) bonusTerms.push({ ...cause, value: effect.bonus });
    if (effect.waives && waiverApplies(effect.waives, conditions, milesToGoal))
      waiver ??= { ...cause, kind: effect.waives.kind };
  }
  // A floor is listed as the amount by which it raises the target, so that the terms still add up to the target.
  for (const floor of floors)
    if (floor.value > total(terms)) terms.push({ ...floor, value: floor.value - total(terms) });

  const target = total(terms);
  const hasAdvantage = effects.some((effect) => effect.advantage);
  const hasDisadvantage = effects.some((effect) => effect.disadvantage);
  const searchTimes = effects.flatMap((effect) => effect.searchHours ?? []);
  return {
    terms,
    target,
    bonusTerms,
    bonus: total(bonusTerms),
    advantage: hasAdvantage && !hasDisadvantage,
    disadvantage: hasDisadvantage && !hasAdvantage,
    paceDie: effects.find((effect) => effect.paceDie)?.paceDie,
    waiver,
    hopeless: !waiver && target <= (rules.check.hopelessAt ?? -Infinity),
    costPerMile: combinedCost(effects),
    paceFactor: combinedPaceFactor(effects),
    steady: effects.some((effect) => effect.steadies),
    confined:
      effects.some((effect) => effect.confines) && effects.every((effect) => effect.confines || !effect.ownPace),
    searchHours: searchTimes.length > 0 ? Math.max(...searchTimes) : rules.searchHours,
  };
}

/** Returns the chance, from 0 to 1, that the party gets lost on one check, allowing for waivers and hopelessness. */
export function lostChance({ check }: Rules, assessment: Assessment): number {
  if (assessment.waiver) return 0;
  return assessment.hopeless ? 1 : chanceOfLosing(check, assessment);
}

/** Returns how many cells a face of the pace die adds to the day's march. It is negative if cells are lost. */
export function cellsGained({ from, to, cells }: PaceDie, face: number): number {
  return face >= from && face <= to ? cells : 0;
}

/** Returns the target and the bonus of a test to notice or to plot a course. */
export function testNumbers(
  rules: Rules,
  test: Test,
  conditions: Conditions,
  hoursLost: number,
): { target: number; bonus: number } {
  const { target, perHourLost = 0 } = test;
  const base = typeof target === "number" ? target : (target.byOption[String(conditions[target.field])] ?? 0);
  const bonuses = rules.fields
    .filter((field) => test.bonus.includes(field.key))
    .map((field) =>
      field.kind === "number" ? Number(conditions[field.key]) : (effectOf(field, conditions).bonus ?? 0),
    );
  return { target: base + perHourLost * hoursLost, bonus: sumOf(bonuses) };
}
