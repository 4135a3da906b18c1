import * as v from "valibot";
import { stopSchema } from "../events";

/** The stop that a party is waiting at. `placeId` is that of the impassable ground that it has met. */
export const pendingStopSchema = v.object({ kind: stopSchema, placeId: v.optional(v.string()) });

/** A place that has stopped the party and won't again: the GM let it cross, or it expected the place and missed it. */
export const stoppedForSchema = v.object({ placeId: v.string(), outcome: v.picklist(["crossed", "missing"]) });
