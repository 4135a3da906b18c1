import { toHeading, toOffset } from "../geometry";
import type { Drift, Rules } from "../rules/rules";
import type { Outcome } from "./context";
import type { Party, Veer } from "./party";
import type { Roller } from "./rolls";

function drifted(drift: Drift, offset: number, roll: number): number {
  const { stepDegrees, limitDegrees } = drift;
  if (offset === 0) return roll <= drift.die / 2 ? -stepDegrees : stepDegrees;
  const size = Math.abs(offset);
  // An offset that the GM set beyond the limit stays there until it drifts back.
  const outward = Math.max(size, Math.min(size + stepDegrees, limitDegrees));
  const back = size === stepDegrees ? -stepDegrees : size - stepDegrees;
  return toOffset(Math.sign(offset) * (roll <= drift.outwardUpTo ? outward : back));
}

/** Rolls which way a lost party goes. A drift goes on from the party's veer, if it has one. */
export function rollVeer(party: Party, rules: Rules, roll: Roller, fromTable?: number): Outcome {
  const rolled = roll(rules.veer.die, "direction", fromTable);
  const offset = party.veer?.kind === "offset" ? party.veer.degrees : 0;
  const veer: Veer =
    rules.veer.kind === "drift"
      ? { kind: "offset", degrees: drifted(rules.veer, offset, rolled.roll), fresh: "rolled" }
      : { kind: "heading", degrees: toHeading(((rolled.roll - 1) * 360) / rules.veer.die), fresh: "rolled" };
  return {
    party: { ...party, veer },
    events: [{ kind: "direction", ...rolled, veer: veer.kind, degrees: veer.degrees }],
  };
}
