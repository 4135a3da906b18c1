import * as v from "valibot";
import { isRolledByPlayer } from "../checks/navigator-roll";
import { withEncounterDieOf } from "../encounters/procedure";
import { readTableDice } from "../input/rolls";
import { ifGiven, readDie, readFields, readTick } from "../input/values";
import { withoutEvents, type Engine, type Moment } from "../journey/engine";
import type { Party, TableDice } from "../journey/party";
import { prepareLeg, type PreparedLeg } from "../journey/prepare-leg";
import { awaitedDie } from "../journey/questions";
import { correctableKindSchema, openRollSchema, tableDiceSchema } from "../journey/schemas/given-dice";
import { Refusal } from "../refusal";
import { diceFor, DIE_KEYS, dieKeyOf, FACE_KINDS, ROLLS, type CorrectableKind } from "../rolls/all-rolls";
import {
  faceOf,
  isAnswer,
  withCorrection,
  withEncounterDie,
  withEnteredDice,
  withNavigatorRoll,
} from "../rolls/pending-dice";
import { additionsSchema } from "../rolls/roll-fields";
import type { Rules } from "../rules/rules";
import { finite } from "../schema-parts";
import { defineOrder } from "./define-order";

// Orders that give a check a die from the table, or make it again.

/** Which of a moment's rolls is corrected. It is left out for the check itself. */
const correctedRollSchema = v.optional(correctableKindSchema);

interface Correction {
  of?: CorrectableKind;
  lost?: boolean;
  roll?: number;
}

export const DICE_ORDERS = [
  defineOrder({
    kind: "enterRolls",
    fields: { rolls: tableDiceSchema },
    read: (input, { rules, party }) => ({ rolls: readTableDice(withEncounterDieOf(party?.plan, rules), input) }),
    apply: (moment, { rolls }, engine, now) => withoutEvents(enterDice(moment, rolls, engine, now)),
    button: { icon: "dice", backdatable: true, ignoresQuestion: true },
  }),
  // This order has no API call. service/tabs/roll-requests.ts gives it for the player who was asked.
  defineOrder({
    kind: "navigatorRoll",
    fields: { added: additionsSchema, rolled: v.optional(openRollSchema) },
    apply: ({ party }, { added, rolled }, _engine, now) =>
      withoutEvents(withNavigatorRoll(party, { period: null, until: now, added, ...(rolled && { rolled }) })),
    button: null,
  }),
  defineOrder({
    kind: "reroll",
    fields: { of: correctedRollSchema },
    apply: ({ party }, { of = "check" }) =>
      withoutEvents(withCorrection(party, of, ({ rerolls }) => ({ rerolls: rerolls + 1, roll: null, lost: null }))),
    correctsCheck: true,
    button: null,
  }),
  defineOrder({
    kind: "overrule",
    fields: { of: correctedRollSchema, lost: v.optional(v.boolean()), roll: v.optional(finite) },
    read(input, context) {
      const rules = withEncounterDieOf(context.party?.plan, context.rules);
      const { correctedDice = rules.check } = context;
      const faceKinds = FACE_KINDS.filter((kind) => diceFor(kind, rules));
      const fields = readFields("ruling", input, ["lost", "roll", ...faceKinds]);
      const lost = ifGiven(fields.lost, (value) => readTick("lost", value));
      const roll = ifGiven(fields.roll, (face) => readDie("roll", face, correctedDice.die, correctedDice.count));
      const faces = faceKinds.flatMap((of): Correction | [] => {
        const { die = 0, count } = diceFor(of, rules) ?? {};
        if (of === "encounter" && typeof fields[of] === "boolean") return { of, lost: fields[of] };
        return ifGiven(fields[of], (face) => ({ of, roll: readDie(of, face, die, count) })) ?? [];
      });
      if ([lost, roll, ...faces].filter((value) => value !== undefined).length !== 1)
        throw new Refusal("needsLostOrRoll");
      return faces[0] ?? { lost, roll };
    },
    apply: ({ party }, { of = "check", lost = null, roll }) =>
      withoutEvents(withCorrection(party, of, (earlier) => ({ roll: roll ?? earlier.roll, lost }))),
    correctsCheck: true,
    button: null,
  }),
];

/** Whether all of some dice are for rolls that can fall in mid-period. */
function isForMarchAlone(dice: TableDice, rules: Rules): boolean {
  const keys = DIE_KEYS.filter((key) => key in dice);
  return keys.length > 0 && keys.every((key) => ROLLS[key].entry?.isForMarch?.(rules));
}

/**
 * Spares the navigator's player the next question if the GM has given the check a die. This is noted apart from the
 * die, because a lost party can use that up early, and whether the player is asked must not depend on being lost.
 */
function rollForPlayer(party: Party, rolls: TableDice, leg: PreparedLeg, now: number): Party {
  if (!isRolledByPlayer(party.plan.dice)) return party;
  const isEmpty = Object.keys(rolls).length === 0;
  const { navigator } = party.pendingDice;
  const waiting = navigator?.period === null ? navigator : undefined;
  if (rolls.check !== undefined || (isEmpty && leg.needsPlayer))
    return withNavigatorRoll(party, waiting ?? { period: null, until: now, added: {}, isByGm: true });
  return isEmpty && waiting?.isByGm ? withNavigatorRoll(party, undefined) : party;
}

/**
 * Keeps dice from the table for the next period, or for the period under way if its next leg is waiting for one.
 * Entering no dice at all takes back those that were entered, and has the roll made in secret.
 */
export function enterDice(moment: Moment, { encounter, ...rolls }: TableDice, engine: Engine, now: number): Party {
  const hasOthers = Object.keys(rolls).length > 0;
  // An empty entry that answers a question is about that question alone.
  const takesAllBack = !hasOthers && encounter === undefined && !isAwaited(moment, engine, now);
  const party = hasOthers || encounter === undefined ? enterPeriodDice(moment, rolls, engine, now) : moment.party;
  return encounter !== undefined || takesAllBack ? withEncounterDie(party, faceOf(encounter)) : party;
}

function isAwaited(moment: Moment, engine: Engine, now: number): boolean {
  const leg = prepareLeg(moment, engine);
  return now > leg.march.from && (leg.needsPlayer || awaitedDie(leg, engine) !== null);
}

function enterPeriodDice(moment: Moment, rolls: TableDice, engine: Engine, now: number): Party {
  const leg = prepareLeg(moment, engine);
  const party = rollForPlayer(moment.party, rolls, leg, now);
  const awaited = awaitedDie(leg, engine);
  // A die for today's march must not join a check that was entered for the next period, and so wait for that.
  const isForToday =
    party.plan.dice === "table" && party.pendingDice.thisPeriod !== null && isForMarchAlone(rolls, engine.rules);
  const period = (awaited !== null || leg.needsPlayer || isForToday) && !leg.opensPeriod ? "thisPeriod" : "nextPeriod";
  const earlier = party.pendingDice[period];
  let dice = Object.keys(rolls).length > 0 ? { ...earlier, ...rolls } : {};
  if (awaited && isAnswer(rolls) && !leg.needsDie && leg.march.from === moment.time && now > moment.time) {
    // The journey is waiting for a second or later die of this leg. An answer without that die has it rolled in secret.
    // The dice that were entered earlier are kept, because they are what made this roll necessary.
    const standing = Object.entries(earlier ?? {}).filter(([, face]) => face !== undefined);
    dice = { [dieKeyOf(awaited)]: "secret", ...rolls, ...Object.fromEntries(standing) };
  }
  return withEnteredDice(party, period, dice);
}
