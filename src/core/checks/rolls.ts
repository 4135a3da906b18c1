import { sumOf } from "../arithmetic";
import type { Roll } from "../dice";
import { conditionsInForce } from "../journey/conditions";
import type { Engine } from "../journey/engine";
import type { RollEvent, TestEvent } from "../journey/events";
import { astrayOf } from "../journey/navigation";
import type { Party, Verdict } from "../journey/party";
import { testNumbers, type Assessment } from "../rules/assess";
import { loses } from "../rules/odds";
import type { Check, Test } from "../rules/rules";

// What every kind of check shares: where its dice come from, and how they are compared with a target.

/** Rolls a die in secret, unless one from the table is given. The same purpose always gets the same secret face. */
export type Roller = (die: number, purpose: string, fromTable?: number) => Roll;

/** What the checks at the start of a leg are given. */
export interface CheckContext {
  engine: Engine;
  /** The effect of the conditions at the party's actual position. */
  assessment: Assessment;
  opensPeriod: boolean;
  /** Whether the party is setting out for another cell, under rules that roll for each. */
  opensCell: boolean;
  /** Rolls the period's dice. */
  roll: Roller;
}

/**
 * Returns a roller for one occasion, such as a period. `occasion` and each roll's purpose make up the identity of a
 * secret die, so changing either text changes the dice of journeys that are already stored.
 */
export function roller({ dice }: Engine, occasion: string): Roller {
  return (die, purpose, fromTable) =>
    fromTable === undefined
      ? { die, roll: dice(die, `${occasion}/${purpose}`), by: "secret" }
      : { die, roll: fromTable, by: "table" };
}

/** Returns a roller whose secret dice differ for each reroll. */
export function rerolled(roll: Roller, rerolls: number): Roller {
  return rerolls === 0 ? roll : (die, purpose, fromTable) => roll(die, `${purpose}/reroll/${rerolls}`, fromTable);
}

/**
 * Adds one to the party's count of rulings, and returns the party with a roller for this ruling. The dice depend on the
 * count, so undoing a ruling and giving it again rolls the same faces.
 */
export function withRulingDice(party: Party, engine: Engine): [Party, Roller] {
  return [{ ...party, rulingCount: party.rulingCount + 1 }, roller(engine, `ruling/${party.rulingCount}`)];
}

function rollCheckDice(
  check: Check,
  { advantage, disadvantage }: Assessment,
  roll: Roller,
  purpose: string,
  totals: number[],
): number {
  const total = (attempt: number): number =>
    totals[attempt] ??
    sumOf(
      Array.from({ length: check.count ?? 1 }, (_, index) => roll(check.die, `${purpose}/${attempt}/${index}`).roll),
    );
  if (!advantage && !disadvantage) return total(0);
  const keepsHigher = check.lostWhen.endsWith("below") === advantage;
  return (keepsHigher ? Math.max : Math.min)(total(0), total(1));
}

/**
 * Rolls the check against the conditions' target. A roll from the table is the dice's total, after any advantage.
 * `totals` are those of a player's open roll, before any advantage. A second one that they lack is rolled in secret.
 */
export function rollCheck(
  { engine, assessment, roll }: CheckContext,
  purpose: string,
  { face: fromTable, lost: ruling, totals = [] }: { face?: number; lost: boolean | null; totals?: number[] },
): Omit<RollEvent, "kind"> {
  const { check } = engine.rules;
  const { target, terms, bonus, bonusTerms, advantage, disadvantage, waiver, hopeless } = assessment;
  const numbers = {
    target,
    terms,
    bonus,
    bonusTerms,
    advantage,
    ...(disadvantage && { disadvantage }),
    die: check.die,
    count: check.count ?? 1,
  };
  const ruled = ruling !== null && { lost: ruling, by: "ruling" as const };
  if (waiver || hopeless) return { ...numbers, roll: null, by: "secret", lost: hopeless, ...ruled };
  const total = fromTable ?? rollCheckDice(check, assessment, roll, purpose, totals);
  return {
    ...numbers,
    roll: total,
    by: fromTable !== undefined ? "table" : totals.length > 0 ? "player" : "secret",
    lost: loses(check, total + bonus, target),
    ...ruled,
  };
}

/** Rolls a test to notice or to plot a course. `verdict` is a die from the table, or the GM's "pass" or "fail". */
export function rollTest<Kind extends TestEvent["kind"]>(
  kind: Kind,
  test: Test,
  party: Party,
  { rules, calendar }: Engine,
  roll: Roller,
  verdict?: Verdict,
): Omit<TestEvent, "kind"> & { kind: Kind } {
  const hoursLost = Math.floor((astrayOf(party)?.lostSeconds ?? 0) / calendar.hourSeconds);
  const numbers = testNumbers(rules, test, conditionsInForce(rules, party), hoursLost);
  if (typeof verdict === "string")
    return { kind, ...numbers, die: test.die, roll: null, by: "ruling", passed: verdict === "pass" };
  const rolled = roll(test.die, kind, verdict);
  return { kind, ...numbers, ...rolled, passed: rolled.roll + numbers.bonus >= numbers.target };
}
