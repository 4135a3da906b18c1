import { conditionsInForce, observe } from "../journey/conditions";
import { withoutEvents, type Engine, type Outcome } from "../journey/engine";
import type { Party } from "../journey/party";
import { marksAt } from "../map/site";
import { takeOptionalDie } from "../rolls/pending-dice";
import { assess, cellsGained } from "../rules/assess";
import type { PaceDie } from "../rules/rules";
import { roller } from "./rolls";

// The die that can lengthen or shorten a day's march. Players see what it does to their token, so neither whether it is
// rolled nor what it shows may depend on being lost.

/** The occasion of the pace die's rolls, with which the identity of each begins. */
export const PACE_OCCASION = "pace";

/** Returns the pace die that the conditions at the believed position call for. */
export function paceDieOf(party: Party, engine: Engine): PaceDie | undefined {
  const observed = observe(party, engine, marksAt(engine.surroundingsOf(party).ground, party.believed));
  return assess(engine.rules, conditionsInForce(engine.rules, { ...party, observed })).paceDie;
}

/** Rolls the pace die, on the first leg of a marching day that calls for it. */
export function rollPace(before: Party, engine: Engine): Outcome {
  // Rules with a pace die always have a cell's width, so other rules are spared the work.
  const paceDie = engine.rules.cellMiles && before.day?.paceRoll === undefined ? paceDieOf(before, engine) : undefined;
  if (!paceDie) return withoutEvents(before);
  const [party, entered] = takeOptionalDie(before, "pace");
  const fromTable = entered !== undefined && entered <= paceDie.die ? entered : undefined;
  const rolled = roller(engine, PACE_OCCASION)(paceDie.die, String(party.hour.count), fromTable);
  return {
    party: { ...party, day: party.day && { ...party.day, paceRoll: rolled.roll } },
    events: [{ kind: "pace", ...rolled, cells: cellsGained(paceDie, rolled.roll) }],
  };
}
