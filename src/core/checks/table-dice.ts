import type { Party, RollKind, TableDice } from "../journey/party";
import { NO_CORRECTION } from "../journey/party-state";
import type { Rules } from "../rules/rules";
import type { Roller } from "./rolls";

// How the dice that the GM has entered reach the rolls that they are for. Each die is used once.

type DieKey = Exclude<keyof TableDice, "direction" | "pace">;

/** Returns the key under which the die for a roll is entered. */
export function dieKeyOf(purpose: RollKind | "unused"): DieKey {
  return purpose === "retry" || purpose === "unused" ? "check" : purpose;
}

/**
 * Returns the party without the die for a roll, and that die. If the die was entered for the next period, this roll has
 * come sooner, and all the dice that were entered with it now belong to the period under way.
 */
function takeDie(party: Party, key: DieKey): [Party, TableDice[DieKey]] {
  const { period, enteredDice } = party;
  const isEarly = enteredDice?.[key] !== undefined;
  const dice = isEarly ? { ...period.dice, ...enteredDice } : period.dice;
  if (dice?.[key] === undefined) return [party, undefined];
  const rest = { ...dice, [key]: undefined };
  return [{ ...party, period: { ...period, dice: rest }, enteredDice: isEarly ? null : enteredDice }, dice[key]];
}

/**
 * Whether the die that was entered for the check is used for another kind of roll.
 * With real dice, a period asks for one die whether or not the party is lost, and a macro enters it as `check`. A lost
 * party makes no check, so the die goes to the roll that it makes instead, if that uses the same dice.
 */
function standsInFor(kind: RollKind, party: Party, { check, notice, retry }: Rules): boolean {
  if (party.plan.dice !== "table" || retry || party.period.dice?.[dieKeyOf(kind)] !== undefined) return false;
  const isSameDie = notice?.die === check.die && (check.count ?? 1) === 1;
  return kind === "search" || (kind === "awareness" && notice?.trigger === "period" && isSameDie);
}

/** All that the GM has said about one roll. */
export interface GivenRoll {
  /** The party, with the die for this roll used up. */
  party: Party;
  /** The face to use in place of a secret roll. */
  face?: number;
  /** The GM's ruling on the outcome, which holds whatever the die shows. It is null if there is none. */
  lost: boolean | null;
  rerolls: number;
}

/** Returns what the GM has said about a roll. A corrected face replaces an entered one, and a reroll ignores both. */
export function takeGivenRoll(before: Party, kind: RollKind, rules: Rules): GivenRoll {
  const [party, die] = takeDie(before, standsInFor(kind, before, rules) ? "check" : dieKeyOf(kind));
  const { rerolls, roll, lost } = before.corrections[kind] ?? NO_CORRECTION;
  const entered = rerolls === 0 && roll === null ? die : undefined;
  const verdict = entered === "pass" || entered === "fail" ? entered === "fail" : null;
  return { party, face: roll ?? (typeof entered === "number" ? entered : undefined), lost: lost ?? verdict, rerolls };
}

/** Returns a roller whose secret dice differ for each reroll. */
export function rerolled(roll: Roller, rerolls: number): Roller {
  return rerolls === 0 ? roll : (die, purpose, fromTable) => roll(die, `${purpose}/reroll/${rerolls}`, fromTable);
}
