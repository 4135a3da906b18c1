import { CORRECTION_LEAD_SECONDS } from "../encounters/check-times";
import { isCorrectable, type CorrectableEvent } from "../journey/events";
import { CHECK_KINDS, FACE_KINDS, OUTCOME_KINDS, type RollKind } from "../rolls/all-rolls";
import { latestEncounterCheck } from "./encounter-checks";
import { countUpTo, startTimeOf, type Entry, type Ledger } from "./ledger";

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
function latestRoll({ record }: Ledger, now: number, kinds: readonly RollKind[]): RecordedRoll | undefined {
  for (let index = countUpTo(record, now) - 1; index >= 0; index--) {
    const entry = record[index];
    const roll = entry && rollsOf(entry).findLast(({ kind }) => kinds.includes(kind));
    if (roll) return roll;
  }
  return undefined;
}

/** Returns the latest roll that passed or failed. */
export function latestOutcome(ledger: Ledger, now: number): RecordedRoll | undefined {
  return latestRoll(ledger, now, OUTCOME_KINDS);
}

/** Returns the latest check, or a lost party's later try at it. */
export function latestCheck(ledger: Ledger, now: number): RecordedRoll | undefined {
  return latestRoll(ledger, now, CHECK_KINDS);
}

/**
 * Returns the roll that a correction is about: the one made at the time `at`, or by default the latest check or try.
 */
export function rollToCorrect(ledger: Ledger, now: number, at?: number, kind?: RollKind): RecordedRoll | undefined {
  const encounter = (): RecordedRoll | undefined => latestEncounterCheck(ledger, Math.min(at ?? now, now));
  const ofKind = (time: number, kinds: readonly RollKind[]): RecordedRoll | undefined =>
    kind === "encounter" ? encounter() : latestRoll(ledger, time, kind ? [kind] : kinds);
  if (at === undefined) return ofKind(now, CHECK_KINDS);
  return [ofKind(Math.min(at + 1, now), OUTCOME_KINDS), kind ? undefined : encounter()].find(
    (roll) => roll?.time === at,
  );
}

/** Returns when the order that corrects a roll takes effect. It replaces all that is on record after that. */
export function timeOfCorrection(ledger: Ledger, { kind, time }: RecordedRoll): number {
  return kind === "encounter" ? Math.max(time - CORRECTION_LEAD_SECONDS, startTimeOf(ledger)) : time;
}

/**
 * Returns the rolls that the GM is offered to overrule: the latest that passed or failed, the latest check if that is a
 * different roll, and the latest of each kind that only has a face, if it followed that check. The latest encounter check
 * comes last, or first if it was a hit and no other roll has followed it.
 */
export function overrulableRolls(ledger: Ledger, now: number): RecordedRoll[] {
  const latest = latestOutcome(ledger, now);
  const check = latestCheck(ledger, now);
  const faces = FACE_KINDS.map((kind) => {
    const roll = latestRoll(ledger, now, [...CHECK_KINDS, kind]);
    return roll?.kind === kind && roll;
  });
  const rolls = [latest, check?.index !== latest?.index && check, ...faces];
  const encounter = latestEncounterCheck(ledger, now);
  const isNews = encounter?.hit && encounter.time > (latest?.time ?? -Infinity);
  return (isNews ? [encounter, ...rolls] : [...rolls, encounter]).flatMap((roll) => roll || []);
}
