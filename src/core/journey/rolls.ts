import { testTarget } from "../rules/assess";
import type { Test } from "../rules/rules";
import type { Engine, Outcome } from "./context";
import type { Party, Verdict } from "./party";

export interface Roll {
  die: number;
  roll: number;
  by: "secret" | "table";
}

/** Rolls a die for a purpose, unless one from the table is given. */
export type Roller = (die: number, purpose: string, fromTable?: number) => Roll;

export function roller({ dice }: Engine, occasion: string): Roller {
  return (die, purpose, fromTable) =>
    fromTable === undefined
      ? { die, roll: dice(die, `${occasion}/${purpose}`), by: "secret" }
      : { die, roll: fromTable, by: "table" };
}

export function makeTest(
  kind: "awareness" | "plot",
  test: Test,
  party: Party,
  roll: Roller,
  given?: Verdict,
): Outcome & { passed: boolean } {
  const target = testTarget(test, party.conditions);
  const bonus = Number(party.conditions[test.bonus]);
  if (typeof given === "string") {
    const passed = given === "pass";
    return { party, passed, events: [{ kind, target, bonus, die: test.die, roll: null, by: "ruling", passed }] };
  }
  const rolled = roll(test.die, kind, given);
  const passed = rolled.roll + bonus >= target;
  return { party, passed, events: [{ kind, target, bonus, ...rolled, passed }] };
}
