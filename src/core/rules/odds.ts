import { clamp } from "../arithmetic";
import { roundOff } from "../geometry";
import type { Check, Rules } from "./rules";

/** Whether a roll gets the party lost. `roll` includes its bonus. */
export function loses({ lostWhen }: Check, roll: number, target: number): boolean {
  if (roll === target) return lostWhen.startsWith("at-or");
  const isBelow = roll < target;
  return isBelow === lostWhen.endsWith("below");
}

/** Whether the check is one d100, so that its numbers are percentages. */
export function isPercentile({ die, count = 1 }: Check): boolean {
  return die === 100 && count === 1;
}

/** Returns the number of ways to roll each total, indexed by the total. */
function waysToRoll({ die, count = 1 }: Check): number[] {
  let ways = [1];
  for (let rolled = 0; rolled < count; rolled++) {
    const before = ways;
    let slidingSum = 0;
    ways = Array.from({ length: before.length + die }, (_, total) => {
      slidingSum += (before[total - 1] ?? 0) - (before[total - 1 - die] ?? 0);
      return slidingSum;
    });
  }
  return ways;
}

/** Returns the chance, from 0 to 1, that one roll of the check gets the party lost. */
export function chanceOfLosing(
  check: Check,
  {
    target,
    bonus,
    advantage,
    disadvantage,
  }: { target: number; bonus: number; advantage: boolean; disadvantage?: boolean },
): number {
  let [losing, all] = [0, 0];
  // With many large dice, the counts are too big for a float to hold exactly. Adding up both counts in the same way
  // keeps the chance at exactly 1 when every total loses.
  for (const [total, ways] of waysToRoll(check).entries()) {
    all += ways;
    if (loses(check, total + bonus, target)) losing += ways;
  }
  const chance = clamp(losing / all, 0, 1);
  if (disadvantage) return chanceOver(chance, 2);
  return advantage ? roundOff(chance ** 2, 12) : chance;
}

/** With a check for each cell the result is an average, which need not be whole. */
export function checksPerDay({ period, cellMiles = 1 }: Rules, hoursPerDay: number, milesPerDay: number): number {
  if (period === "cell") return milesPerDay / cellMiles;
  return period === "day" ? 1 : Math.ceil(hoursPerDay / period);
}

/** Returns the chance of getting lost at least once in a number of checks. */
export function chanceOver(lostChance: number, checks: number): number {
  // A chance of less than 1 must not be rounded up to 1.
  return Math.min(roundOff(1 - (1 - lostChance) ** checks, 12), lostChance < 1 ? 1 - 1e-12 : 1);
}
