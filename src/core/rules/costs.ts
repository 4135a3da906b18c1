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
  return Math.min(Math.max(product, 1 / MAX_SPEED_UP), MAX_SLOWDOWN);
}

/** Returns every cost by which a field can multiply the others. Only one of them applies at a time. */
function possibleCosts(field: Field, index: number): Cost[] {
  return effectsOfField(field, index).flatMap(({ effect, path }) =>
    effect.cost && !effect.ownPace ? { path: `${path}.cost`, cost: effect.cost } : [],
  );
}

/**
 * Refuses a set whose costs can multiply to an absurd pace, and names the cost that takes it past the limit. It also
 * refuses cells so small that the fastest pace would roll for too many in a day.
 */
export function validateCosts(rules: Rules): void {
  const { fields, pace, cellMiles } = rules;
  let [lowest, highest] = [1, 1];
  for (const [index, field] of fields.entries()) {
    const costs = possibleCosts(field, index);
    for (const { path, cost } of costs) {
      refuseUnless(lowest * cost >= 1 / MAX_SPEED_UP, "rules.tooFast", path, { limit: MAX_SPEED_UP });
      refuseUnless(highest * cost <= MAX_SLOWDOWN, "rules.tooSlow", path, { limit: MAX_SLOWDOWN });
    }
    lowest *= Math.min(1, ...costs.map(({ cost }) => cost));
    highest *= Math.max(1, ...costs.map(({ cost }) => cost));
  }
  if (cellMiles === undefined || !rollsByCell(rules)) return;
  const ownCosts = effectsOf(rules).flatMap(({ effect }) => (effect.ownPace && effect.cost) || []);
  const cellsPerDay = pace.milesPerDay / Math.min(lowest, ...ownCosts) / cellMiles;
  refuseUnless(cellsPerDay <= MAX_CELLS_PER_DAY, "rules.tooManyCells", "cellMiles", { limit: MAX_CELLS_PER_DAY });
}
