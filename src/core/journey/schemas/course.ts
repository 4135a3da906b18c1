import * as v from "valibot";
import { finite, pointSchema } from "../../schema-parts";
import { pendingStopSchema } from "./stops";

// Where a party means to go.

export const courseSchema = v.variant("kind", [
  v.object({ kind: v.literal("heading"), degrees: finite }),
  v.object({
    kind: v.literal("goal"),
    at: pointSchema,
    via: v.array(pointSchema),
    /**
     * Set once the party believes it has reached the goal but has not found it. This is the heading that it then
     * believes it is keeping to.
     */
    missedOn: v.nullable(finite),
    /** Set if the GM gave `missedOn`. The party then really keeps to it, even while it is on course. */
    isSearchOrdered: v.optional(v.literal(true)),
    /** Set once Go round has put waypoints in front: how many of the last waypoints were there before. */
    ownWaypoints: v.optional(finite),
    /** Set if the course leads back along the believed path. See ../retrace.ts. */
    isRetracing: v.optional(v.literal(true)),
    /** The marching time at which the search began. See ../search.ts. */
    searchBegan: v.optional(finite),
  }),
  /** A short move, such as a drag of the token. At its end the party stays idle, and no arrival is reported. */
  v.object({ kind: v.literal("step"), at: pointSchema, via: v.array(pointSchema) }),
]);

/** What a step or a turn put aside. Calling the step off brings it back. */
export const detourSchema = v.object({
  course: v.nullable(courseSchema),
  /** The stop that the step lifted, until the party has begun to walk. */
  stop: v.nullable(pendingStopSchema),
  /** Where the party believed it was when the step began. */
  from: pointSchema,
  /** Whether the party has been idle since. The course is then only offered, and does not come back by itself. */
  hasIdled: v.boolean(),
  /** The heading that the party had turned to, with its goal already aside, when the step began. */
  heading: v.optional(finite),
});
