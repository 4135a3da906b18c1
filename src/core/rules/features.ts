import type { FailureTable } from "../veers/failure-table";
import type { Conditions, Effect, Field, Option, Rules } from "./rules";

// Finds the parts of a set of rules, and says which of the optional ones it uses.

/** A choice's field and one of its options. */
export interface OptionKeys {
  field: string;
  option: string;
}

/** An effect, and the path to it in the rules. */
interface LocatedEffect {
  path: string;
  effect: Effect & Pick<Option, "table">;
}

/** Returns every effect that the field at an index of the rules can have. Only one of them applies at a time. */
export function effectsOfField(field: Field, index: number): LocatedEffect[] {
  const withInstead = (path: string, effect: Omit<Option, "key">): LocatedEffect[] => [
    { path, effect },
    ...(effect.instead ? [{ path: `${path}.instead`, effect: effect.instead }] : []),
  ];
  if (field.kind !== "choice") return field.kind === "tick" ? withInstead(`fields.${index}`, field) : [];
  return field.options.flatMap((option, position) => withInstead(`fields.${index}.options.${position}`, option));
}

/** Returns every effect that any condition can have. */
export function effectsOf({ fields }: Rules): LocatedEffect[] {
  return fields.flatMap(effectsOfField);
}

/** Returns the options of all the choices. */
export function allOptions({ fields }: Rules): Option[] {
  return fields.flatMap((field) => (field.kind === "choice" ? field.options : []));
}

/** Returns the set's own table, and those of its options. */
export function tablesOf(rules: Rules): FailureTable[] {
  const ofOptions = effectsOf(rules).flatMap(({ effect }) => effect.table ?? []);
  return rules.veer.kind === "table" ? [rules.veer, ...ofOptions] : ofOptions;
}

/** Returns an option's table, or the set's own if no option is named. */
export function tableOf({ fields, veer }: Rules, owner?: OptionKeys): FailureTable | undefined {
  if (!owner) return veer.kind === "table" ? veer : undefined;
  const field = fields.find(({ key }) => key === owner.field);
  return field?.kind === "choice" ? field.options.find(({ key }) => key === owner.option)?.table : undefined;
}

/** Returns the first option in force that has a table of its own. */
export function tableOwner(rules: Rules, conditions: Conditions): OptionKeys | undefined {
  return rules.fields
    .map(({ key }) => ({ field: key, option: String(conditions[key]) }))
    .find((owner) => tableOf(rules, owner));
}

/** Whether something is rolled for each cell that the party moves. */
export function rollsByCell({ period, veer }: Rules): boolean {
  return period === "cell" || veer.changes === "each-cell";
}

/** Whether one of the conditions is a speed, from which the day's pace follows. */
export function hasSpeed({ fields }: Rules): boolean {
  return fields.some((field) => field.kind === "number" && field.usualPaceAt !== undefined);
}

function hasPaceDie(rules: Rules): boolean {
  return effectsOf(rules).some(({ effect }) => effect.paceDie);
}

/** The width of a cell under rules that count cells and don't say how wide one is, where there is no grid. */
export const USUAL_CELL_MILES = 6;

/** Whether the rules can't be played without knowing how wide a cell is. */
export function needsCellMiles(rules: Rules): boolean {
  return rollsByCell(rules) || hasPaceDie(rules) || rules.wholeMoves === true;
}

/** Returns the oldest format that has every part of a set, so that older releases can read it for as long as possible. */
export function formatNeeded(rules: Rules): number {
  const effects = effectsOf(rules).map(({ effect }) => effect);
  const ticks = rules.fields.filter((field) => field.kind === "tick");
  const hasAny = (...parts: unknown[]): boolean => parts.some((part) => part !== undefined);
  const newEffects = effects.flatMap(({ confines, replaces, paceFactor }) => [confines, replaces, paceFactor]);
  if (hasAny(rules.wholeMoves, rules.pointMiles, rules.encounters, ...newEffects) || hasSpeed(rules)) return 3;
  if (hasAny(...ticks.map(({ oneDay }) => oneDay))) return 3;
  if (hasAny(rules.searchHours, ...effects.map(({ searchHours }) => searchHours))) return 3;
  const disadvantages = effects.map(({ disadvantage }) => disadvantage);
  return hasAny(rules.cellMiles, rules.recheck, rules.check.label, ...tablesOf(rules), ...disadvantages) ? 2 : 1;
}
