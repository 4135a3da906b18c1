import { withGridDie } from "../input/rolls";
import { cellsToMoveBy } from "../journey/cell-move";
import type { Party, TableDice } from "../journey/party";
import { diceFor, DIE_KEYS, ROLLS } from "../rolls/all-rolls";
import { withEnteredDice } from "../rolls/pending-dice";
import type { Rules } from "../rules/rules";
import type { World } from "../world";

// The rules can be edited after a die is entered and before it is used. A 17 that was entered for a d20 can't stand for
// a roll of a d4.

function fittingDice(dice: TableDice | null, { plan }: Party, rules: Rules): TableDice | null {
  if (!dice) return null;
  const misfits = DIE_KEYS.filter((key) => {
    const [face, { die = Infinity, count = 1 } = {}] = [dice[key], diceFor(key, rules)];
    return !ROLLS[key].entry?.ignoresMisfit && typeof face === "number" && (face < count || face > count * die);
  });
  if (misfits.length === 0) return dice;
  // Any entry at all counts as an answer to the period's question, so the whole entry goes if it must be asked again.
  if (plan.dice === "table" && misfits.some((key) => ROLLS[key].question === "period")) return null;
  const kept = Object.entries(dice).filter(([key]) => !misfits.some((misfit) => misfit === key));
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}

/** Returns the party without any entered faces that the dice of these rules can't show. */
export function withFittingDice(party: Party, rules: Rules, world: World): Party {
  const { thisPeriod, nextPeriod } = party.pendingDice;
  if (!thisPeriod && !nextPeriod) return party;
  const onGrid = withGridDie(rules, cellsToMoveBy(party, world));
  const fitted = withEnteredDice(party, "thisPeriod", fittingDice(thisPeriod, party, onGrid));
  return withEnteredDice(fitted, "nextPeriod", fittingDice(nextPeriod, party, onGrid));
}
