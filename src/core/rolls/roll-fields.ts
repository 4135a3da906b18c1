import * as v from "valibot";
import { EDGES } from "../roll-request";
import { finite } from "../schema-parts";

// The stored fields that the events of several kinds of roll share.

/** A condition that was in force: its field and, for a choice, its option. */
export const CAUSE_FIELDS = { field: v.string(), option: v.optional(v.string()) };
const terms = v.array(v.object({ ...CAUSE_FIELDS, value: finite }));

/** What decided a roll: the secret dice, a die from the table, or the GM's ruling. */
const by = v.picklist(["secret", "table", "ruling"]);

/** What the navigator's player added to a check. */
export const additionsSchema = v.object({ edge: v.optional(v.picklist(EDGES)), extra: v.optional(v.string()) });

/** A roll that neither passes nor fails. */
export const DIE_FIELDS = { die: finite, by, roll: finite };

/** A roll of the check's dice against the conditions' target. */
export const CHECK_FIELDS = {
  target: finite,
  terms,
  bonus: finite,
  bonusTerms: terms,
  advantage: v.boolean(),
  disadvantage: v.optional(v.boolean()),
  /** Set on a check that was made by a party that was lost already. */
  whileLost: v.optional(v.boolean()),
  die: finite,
  count: finite,
  /** "player" is an open roll by the navigator's player. */
  by: v.picklist([...by.options, "player"]),
  /** `value` is what the extra added to the roll. It is part of `bonus`. */
  added: v.optional(v.object({ ...additionsSchema.entries, value: finite })),
  /** The total of the dice, without the bonus. It is null if the outcome needed no dice. */
  roll: v.nullable(finite),
  lost: v.boolean(),
};

/** A test of one die against a target of its own. */
export const TEST_FIELDS = {
  target: finite,
  bonus: finite,
  die: finite,
  by,
  roll: v.nullable(finite),
  passed: v.boolean(),
  /** The name of the landmark on the map that prompted the test. */
  place: v.optional(v.string()),
};
