import type { Party, TableDice } from "../journey/party";
import type { Rules } from "../rules/rules";

// The journey never waits for the pace die or for a direction die. They are used if the GM has entered them, and are
// otherwise rolled in secret.

/**
 * Returns the party without one of those dice, and the die's face if it was entered. These rolls can fall in
 * mid-period, so a die that was entered after the period began is used too. The exception is a die that was entered
 * together with the next period's check, which waits for that period.
 */
export function takeOptionalDie(party: Party, key: "direction" | "pace"): [Party, number | undefined] {
  const { period, enteredDice } = party;
  if (period.dice?.[key] !== undefined)
    return [{ ...party, period: { ...period, dice: { ...period.dice, [key]: undefined } } }, period.dice[key]];
  if (enteredDice?.[key] === undefined || enteredDice.check !== undefined) return [party, undefined];
  // The emptied object stays, because whether the next period asks for a die must not depend on being lost.
  return [{ ...party, enteredDice: { ...enteredDice, [key]: undefined } }, enteredDice[key]];
}

/** Whether all of some dice are for rolls that can fall in mid-period: the pace, or the way to the next cell. */
export function isForMarchAlone(dice: TableDice, { veer }: Rules): boolean {
  const keys = Object.keys(dice);
  return (
    keys.length > 0 && keys.every((key) => key === "pace" || (key === "direction" && veer.changes === "each-cell"))
  );
}
