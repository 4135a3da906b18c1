import * as v from "valibot";
import { finite, pointSchema } from "../../schema-parts";

// Whether a party is lost, and the way that it really goes if so.

const veerSchema = v.object({
  /** An offset is measured from the believed heading. A heading is measured from north. */
  kind: v.picklist(["offset", "heading"]),
  degrees: finite,
  /** The share of its usual distance that the party really covers, until the period ends. It is 1 if left out. */
  progress: v.optional(v.pipe(finite, v.minValue(0), v.maxValue(1))),
  /**
   * How a new veer was made, or null once the party has walked on it. A fresh veer is kept when the next period begins,
   * instead of being rolled again before it has had any effect.
   */
  fresh: v.nullable(v.picklist(["ruled", "rolled"])),
});

const astrayFields = {
  /** Null from the moment of a failed check until the direction is rolled. */
  veer: v.nullable(veerSchema),
  /** Seconds of marching since the party was last on course. */
  lostSeconds: finite,
  /** The value of `lostSeconds` at which the party makes the check again. */
  retryAt: v.nullable(finite),
};

export const navigationSchema = v.variant("state", [
  v.object({ state: v.literal("on-course") }),
  v.object({
    state: v.literal("wrong-turn"),
    /** The heading that the wrong way really has. */
    degrees: finite,
    fork: v.object({
      believed: pointSchema,
      actual: pointSchema,
      /** How long it takes to walk back there. */
      seconds: finite,
      returning: v.boolean(),
      /** By cells: the share of its next move that the party had paid there. */
      paid: v.optional(finite),
    }),
  }),
  /** Lost, without knowing it. */
  v.object({
    state: v.literal("lost"),
    ...astrayFields,
    /** With real dice: the name of the landmark that the party has just sighted, and has yet to roll to notice. */
    landmarkInSight: v.optional(v.string()),
  }),
  /** Lost, and knowing it. */
  v.object({ state: v.literal("aware"), ...astrayFields }),
]);
