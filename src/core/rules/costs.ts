import { clamp } from "../arithmetic";
import { refuseUnless } from "../refusal";
import { effectsOf, effectsOfField, rollsByCell } from "./features";
import type { Effect, Field, Rules } from "./rules";

// The costs of all the conditions in force are multiplied, so costs that are each in range can give an absurd pace.

const MAX_SPEED_UP = 1000;
const MAX_SLOWDOWN = 1_000_000;
/** Each cell adds lines to a journey, so a day of many thousands would freeze the tab. */
const MAX_CELLS_PER_DAY = 200;

interface Cost {
  /** The path to the cost in the rules. */
  path: string;
  cost: number;
}

/**
 * Returns the cost of a mile under some effects. `validateCosts` keeps a new set within the limits. They are applied
 * here too, because an older release may have stored a set that goes beyond them.
 */
export function combinedCost(effects: readonly Effect[]): number {
  const ownPace = effects.find((effect) => effect.ownPace);
  const product = (ownPace ? [ownPace] : effects).reduce((total, { cost = 1 }) => total * cost, 1);
  return clamp(product / combinedPaceFactor(effects), 1 / MAX_SPEED_UP, MAX_SLOWDOWN);
}

export function combinedPaceFactor(effects: readonly Effect[]): number {
  return effects.reduce((total, { paceFactor = 1 }) => total * paceFactor, 1);
}

/**
 * Returns every cost by which a field can multiply the others. Only one of them applies at a time. Beside an effect
 * that has its own pace, only speeds and pace factors count.
 */
function possibleCosts(field: Field, index: number, isBesideOwnPace: boolean): Cost[] {
  if (field.kind === "number") {
    const { usualPaceAt, min, max } = field;
    const path = `fields.${index}.usualPaceAt`;
    return usualPaceAt ? [min, max].map((speed) => ({ path, cost: usualPaceAt / speed })) : [];
  }
  return effectsOfField(field, index).map(({ effect: { cost = 1, ownPace, paceFactor }, path }) => ({
    path: `${path}.${paceFactor ? "paceFactor" : "cost"}`,
    cost: (ownPace || isBesideOwnPace ? 1 : cost) / (paceFactor ?? 1),
  }));
}

/** Returns the lowest cost that the fields can multiply to, starting from any of `firstCosts`. Refuses an absurd one. */
function lowestCost(fields: readonly Field[], firstCosts: number[], isBesideOwnPace: boolean): number {
  let [lowest, highest] = [Math.min(1, ...firstCosts), Math.max(1, ...firstCosts)];
  for (const [index, field] of fields.entries()) {
    const costs = possibleCosts(field, index, isBesideOwnPace);
    for (const { path, cost } of costs) {
      refuseUnless(lowest * cost >= 1 / MAX_SPEED_UP, "rules.tooFast", path, { limit: MAX_SPEED_UP });
      refuseUnless(highest * cost <= MAX_SLOWDOWN, "rules.tooSlow", path, { limit: MAX_SLOWDOWN });
    }
    lowest *= Math.min(1, ...costs.map(({ cost }) => cost));
    highest *= Math.max(1, ...costs.map(({ cost }) => cost));
  }
  return lowest;
}

/**
 * Refuses a set whose costs can multiply to an absurd pace, and names the cost that takes it past the limit. It also
 * refuses cells so small that the fastest pace would roll for too many in a day.
 */
export function validateCosts(rules: Rules): void {
  const { fields, pace, cellMiles } = rules;
  const ownCosts = effectsOf(rules).flatMap(({ effect }) => (effect.ownPace && effect.cost) || []);
  const lowest = Math.min(lowestCost(fields, [], false), lowestCost(fields, ownCosts, true));
  if (cellMiles === undefined || !rollsByCell(rules)) return;
  const cellsPerDay = pace.milesPerDay / lowest / cellMiles;
  refuseUnless(cellsPerDay <= MAX_CELLS_PER_DAY, "rules.tooManyCells", "cellMiles", { limit: MAX_CELLS_PER_DAY });
}
