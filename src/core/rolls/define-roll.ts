import * as v from "valibot";
import type { Rules } from "../rules/rules";

export interface DiceRule {
  die: number;
  count?: number;
}

/** How the GM enters a roll's die from the table. Its key in `enterRolls` is the roll's kind. */
export interface RollEntry {
  /** Returns the dice, or undefined under rules that never make this roll. */
  dice(rules: Rules): DiceRule | undefined;
  /** Whether "pass" or "fail" can be entered in place of a die. */
  takesVerdict?: boolean;
  /** With real dice: whether a die that was entered for the check goes to this roll, if it is made instead. */
  takesCheckDie?(rules: Rules): boolean;
  /** With real dice: whether a die that is entered alone is for the march under way, and not for the next period. */
  isForMarch?(rules: Rules): boolean;
  /** Whether the roll itself ignores a face that its die can't show. Other faces are dropped when the rules change. */
  ignoresMisfit?: boolean;
}

/** The state from which a roll decides whether the period's die is for it. */
export interface PeriodState {
  isOnCourse: boolean;
  isAstray: boolean;
  /** Whether the party is lost without knowing it. */
  isUnaware: boolean;
  isChecked: boolean;
  seesLandmark: boolean;
  /** Whether the party will plot a new course, which takes the place of the check. */
  isAboutToPlot: boolean;
}

/** Everything about one kind of roll but its words, which are in `ui/rolls/roll-views.ts`. */
export interface RollDefinition {
  /** Null if `enterRolls` has no key for the roll. If the GM is asked for it, its die is then entered as `check`. */
  entry: RollEntry | null;
  /** For a roll that passes or fails: the part of the rules that gives its number to beat. */
  against?: "check" | "notice" | "plot";
  /**
   * With real dice, the journey waits for a roll that has a question. Any answer to the period's question settles a
   * "period" roll. An "own" roll is asked for until it has a die, or the answer "secret".
   */
  question?: "period" | "own";
  /** Every period asks for one die, lost or not. It is for the first kind of roll that returns true. */
  usesPeriodDie?(state: PeriodState, rules: Rules): boolean;
  /**
   * What the GM can overrule. An "outcome" can be reversed or given another die. A roll that neither passes nor fails
   * can only be given another "face", under its own key: `overrule(id, { delay: 3 })`.
   */
  overrule: "outcome" | "face" | null;
  /** Whether the roll decides if the party is lost. Reroll is for the latest such roll. */
  decidesLost?: boolean;
}

/** `kind` is also the kind of the roll's event, and `fields` are that event's schemas in the stored format. */
export function defineRoll<
  Kind extends string,
  Fields extends v.ObjectEntries,
  Entry extends RollEntry | null,
  Overrule extends RollDefinition["overrule"],
>(
  definition: { kind: Kind; fields: Fields; entry: Entry; overrule: Overrule } & RollDefinition,
): typeof definition & { schema: v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Fields, undefined> } {
  return { ...definition, schema: v.object({ kind: v.literal(definition.kind), ...definition.fields }) };
}
