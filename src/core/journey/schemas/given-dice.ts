import * as v from "valibot";
import { finite } from "../../schema-parts";
import { additionsSchema } from "../events";

// What the GM and the navigator's player have said about rolls that are still to be made.

/** The result of a test: either a die rolled at the table, or the GM's ruling that it passed or failed. */
export const verdictSchema = v.union([finite, v.picklist(["pass", "fail"])]);

/** In place of a die, the GM's answer that it is to be rolled in secret. */
const secret = v.literal("secret");

/** Dice that were rolled at the table, by what they are for. A lost party's new try uses `check`. */
export const tableDiceSchema = v.object({
  check: v.optional(v.union([finite, secret])),
  direction: v.optional(finite),
  search: v.optional(v.union([finite, secret])),
  awareness: v.optional(v.union([verdictSchema, secret])),
  /** The hours until a lost party's new try. */
  delay: v.optional(v.union([finite, secret])),
  /** The die that can lengthen or shorten a day's march. */
  pace: v.optional(finite),
});

/** An open roll: the total of the check's dice, twice with advantage or disadvantage, and how much the extra helps. */
export const openRollSchema = v.object({ totals: v.array(finite), extra: finite });

/** The answer to a question for the navigator's player. The GM can give it in their place. */
const navigatorRollSchema = v.object({
  /** The number of the period that it is for, or null until the next check falls due. */
  period: v.nullable(finite),
  /** It also answers for every later check that falls due before this time. */
  until: finite,
  added: additionsSchema,
  rolled: v.optional(openRollSchema),
  isByGm: v.optional(v.boolean()),
});

/** The kinds of roll that the GM can be asked for, and can overrule. Each is also the kind of its event. */
export const rollKindSchema = v.picklist(["check", "retry", "search", "awareness", "delay"]);

/** What the GM has changed about a roll. For a roll to notice, `lost` means that the party does not notice. */
export const correctionSchema = v.object({ rerolls: finite, roll: v.nullable(finite), lost: v.nullable(v.boolean()) });

/** The dice that wait to be used. `core/rolls/pending-dice.ts` puts them in and takes them out. */
export const pendingDiceSchema = v.object({
  /** What the GM has entered for the period under way, and for the next. Even an empty entry answers its question. */
  thisPeriod: v.nullable(tableDiceSchema),
  nextPeriod: v.nullable(tableDiceSchema),
  navigator: v.optional(navigatorRollSchema),
  /** The GM's corrections to the rolls that are about to be made again. */
  corrections: v.record(rollKindSchema, correctionSchema),
});
