import * as v from "valibot";
import { effectsOf, tablesOf } from "../rules/features";
import type { Rules } from "../rules/rules";
import { finite } from "../schema-parts";
import { defineRoll, type DiceRule } from "./define-roll";
import { CHECK_FIELDS, DIE_FIELDS } from "./roll-fields";

// The rolls that decide where a march leads: whether the party gets lost, which way it goes, and how far.

export const checkRoll = defineRoll({
  kind: "check",
  fields: CHECK_FIELDS,
  against: "check",
  entry: { dice: ({ check }) => check },
  question: "period",
  usesPeriodDie: ({ isChecked, isOnCourse, isAstray, isAboutToPlot }, { recheck }) =>
    !isChecked && !isAboutToPlot && (isOnCourse || (isAstray && recheck !== undefined)),
  overrule: "outcome",
  decidesLost: true,
});

export const directionRoll = defineRoll({
  kind: "direction",
  fields: {
    ...DIE_FIELDS,
    veer: v.picklist(["offset", "heading"]),
    degrees: finite,
    count: v.optional(finite),
    progress: v.optional(finite),
    /**
     * The index of the row that was read, if it has a note or sends the party in a circle. The note itself is not
     * stored, because a line has a fixed room.
     */
    row: v.optional(finite),
    /** The option whose table was read, if it was not the set's own. */
    table: v.optional(v.object({ field: v.string(), option: v.string() })),
  },
  entry: { dice: directionDice, isForMarch: ({ veer }) => veer.changes === "each-cell" },
  overrule: null,
});

/** The die that can lengthen or shorten a day's march, and the cells that it added. */
export const paceRoll = defineRoll({
  kind: "pace",
  fields: { ...DIE_FIELDS, cells: finite },
  entry: {
    dice: (rules) => commonDice(effectsOf(rules).flatMap(({ effect }) => effect.paceDie ?? [])),
    isForMarch: () => true,
    ignoresMisfit: true,
  },
  overrule: null,
});

/** Returns the dice that decide which way a lost party goes. */
export function directionDice(rules: Rules): DiceRule {
  return commonDice([rules.veer, ...tablesOf(rules)]) ?? rules.veer;
}

/**
 * Returns the dice that all of some rolls use. If they differ, it returns one die that can show any of their totals.
 */
function commonDice(rolls: DiceRule[]): DiceRule | undefined {
  const [first] = rolls;
  if (!first) return undefined;
  const { die, count } = first;
  if (rolls.every((roll) => roll.die === die && (roll.count ?? 1) === (count ?? 1))) return { die, count };
  return { die: Math.max(...rolls.map((roll) => roll.die * (roll.count ?? 1))) };
}
