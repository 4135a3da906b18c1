import * as v from "valibot";
import { stopSchema } from "../events";

/**
 * The stop that a party is waiting at. `placeId` is that of the impassable ground that it has met, or of the picture's
 * edge.
 */
export const pendingStopSchema = v.object({
  kind: stopSchema,
  placeId: v.optional(v.string()),
});

/**
 * A place that has stopped the party and won't again: the GM let it cross, it expected the place and missed it, or it has
 * met the place and now keeps out of it. `hasLeft` is set once it has walked on from a place that it met.
 */
export const stoppedForSchema = v.object({
  placeId: v.string(),
  outcome: v.picklist(["crossed", "missing", "met"]),
  hasLeft: v.optional(v.literal(true)),
});
