import type { Test } from "../rules/rules";
import { andThen, type Outcome } from "./context";
import type { Party, Verdict } from "./party";
import { makeTest, type Roller } from "./rolls";

/** The party learns that it is lost, and halts unless it is in camp already. */
export function realise(party: Party): Outcome {
  if (party.halt === "camped") return { party: { ...party, state: "aware" }, events: [] };
  return { party: { ...party, state: "aware", halt: "realised" }, events: [{ kind: "stop", stop: "realised" }] };
}

/** A lost party has located a landmark, and may see that it is in the wrong place. */
export function tryToNotice(party: Party, test: Test, roll: Roller, given?: Verdict): Outcome {
  const { passed, ...outcome } = makeTest("awareness", test, party, roll, given);
  return passed ? andThen(outcome, realise) : outcome;
}
