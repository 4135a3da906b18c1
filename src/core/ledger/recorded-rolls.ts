import { isCorrectable, type CorrectableEvent } from "../journey/events";
import type { RollKind } from "../journey/party";
import { countUpTo, type Entry, type Ledger } from "./ledger";

// Finds the rolls on record that the GM can reroll or overrule.

/** A roll, with the time of its entry, and that entry's index, which changes if the roll is made again. */
export type RecordedRoll = CorrectableEvent & { time: number; index: number };

/**
 * A secret test at a landmark is made in the middle of a leg and logged with the next entry, so it can't be made again
 * at that entry's time. Nor can a test that belongs to an order, which the GM undoes instead.
 */
function rollsOf({ kind, events, party, time, index }: Entry): RecordedRoll[] {
  if (kind !== "leg") return [];
  return events
    .filter(isCorrectable)
    .filter((event) => !("place" in event) || party.plan.dice === "table")
    .map((event) => ({ ...event, time, index }));
}

/** Returns the latest roll of one of some kinds that has been made by `now`. */
export function latestRoll({ record }: Ledger, now: number, kinds: readonly RollKind[]): RecordedRoll | undefined {
  for (let index = countUpTo(record, now) - 1; index >= 0; index--) {
    const entry = record[index];
    const roll = entry && rollsOf(entry).findLast(({ kind }) => kinds.includes(kind));
    if (roll) return roll;
  }
  return undefined;
}

/** The rolls that pass or fail. The only other kind is the roll for the hours until a new try. */
export const DECIDING_ROLLS: readonly RollKind[] = ["check", "retry", "search", "awareness"];

/** Returns the latest check, or a lost party's later try at it. */
export function latestCheck(ledger: Ledger, now: number): RecordedRoll | undefined {
  return latestRoll(ledger, now, ["check", "retry"]);
}

/**
 * Returns the roll that a correction is about: the one made at the time `at`, or by default the latest check or try.
 */
export function rollToCorrect(ledger: Ledger, now: number, at?: number, kind?: RollKind): RecordedRoll | undefined {
  if (at === undefined) return kind ? latestRoll(ledger, now, [kind]) : latestCheck(ledger, now);
  const roll = latestRoll(ledger, Math.min(at + 1, now), kind ? [kind] : DECIDING_ROLLS);
  return roll?.time === at ? roll : undefined;
}

/**
 * Returns the rolls that the GM is offered to overrule: the latest that passed or failed, the latest check if that is a
 * different roll, and the roll for the hours until a new try if it followed that check.
 */
export function overrulableRolls(ledger: Ledger, now: number): RecordedRoll[] {
  const latest = latestRoll(ledger, now, DECIDING_ROLLS);
  const check = latestCheck(ledger, now);
  const delay = latestRoll(ledger, now, ["check", "retry", "delay"]);
  const others = [check?.index !== latest?.index && check, delay?.kind === "delay" && delay];
  return [latest, ...others].flatMap((roll) => roll || []);
}
