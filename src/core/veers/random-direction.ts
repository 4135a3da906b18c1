import * as v from "valibot";
import type { Roll } from "../dice";
import { toHeading } from "../geometry";
import { whole } from "../schema-parts";
import { veerChangesSchema, type VeerContext, type VeerKind } from "./veer-kind";

/**
 * A veer to a random heading, whatever the believed one is. Face 1 is north, and the faces go clockwise. A party that
 * moves by cells rolls a die with one face for each neighbour instead.
 */
export const randomDirectionSchema = v.strictObject({
  kind: v.literal("random"),
  die: whole(2, 360),
  changes: veerChangesSchema,
});

type RandomDirectionRule = v.InferOutput<typeof randomDirectionSchema>;

/** Rolls among the faces whose heading is passable and preferred, or else passable, or among all of them if none is. */
function rollPassable(headings: readonly number[], { roll, isPassable, isPreferred }: VeerContext): Roll {
  const passable = headings.filter(isPassable);
  const choices = [passable.filter(isPreferred), passable].find((list) => list.length > 0) ?? headings;
  const rolled = roll(choices.length);
  return { ...rolled, die: headings.length, roll: headings.indexOf(choices[rolled.roll - 1] ?? 0) + 1 };
}

export const randomDirection: VeerKind<RandomDirectionRule> = {
  isCumulative: false,
  roll({ die }, context) {
    const headings = context.gridHeadings ?? Array.from({ length: die }, (_, index) => toHeading((index * 360) / die));
    const rolled = context.isFromTable ? context.roll(headings.length) : rollPassable(headings, context);
    return { rolled, direction: { kind: "heading", degrees: headings[(rolled.roll - 1) % headings.length] ?? 0 } };
  },
};
