import * as v from "valibot";
import { finite, pointSchema } from "../schema-parts";
import { stopSchema, testEventSchema } from "./events";
import { conditionsSchema, observedSchema } from "./schemas/conditions";
import { courseSchema, detourSchema, veerSchema } from "./schemas/course";
import {
  correctionSchema,
  navigatorRollSchema,
  rollKindSchema,
  tableDiceSchema,
  type verdictSchema,
} from "./schemas/given-dice";
import { mapLinkSchema } from "./schemas/map-link";
import { cellTravelSchema, legSchema, periodSchema } from "./schemas/marching";
import { planSchema } from "./schemas/plan";

// A party's whole state, and the types of its parts. The schemas of the larger parts are in ./schemas. All of them are
// part of the stored format.

/** Everything about a journey at one moment. Times are world times, in seconds. */
export const partySchema = v.object({
  plan: planSchema,
  conditions: conditionsSchema,
  weather: v.record(v.picklist(["darkness", "rain", "fog", "overcast"]), v.picklist(["scene", "calendaria"])),
  observed: observedSchema,
  /** The options that the GM has chosen in place of the map's, by field key, and the marching day that they are for. */
  mapOverrule: v.optional(v.object({ dayStart: finite, options: v.record(v.string(), v.string()) })),
  map: v.nullable(mapLinkSchema),
  /** The link of a journey that was taken off its map, so that putting it back moves nobody. */
  formerMap: v.nullable(mapLinkSchema),
  course: v.nullable(courseSchema),
  detour: v.nullable(detourSchema),
  /** A "lost" party does not know that it is lost. An "aware" party is lost and knows it. */
  state: v.picklist(["on-course", "wrong-turn", "lost", "aware"]),
  /** Why the party is not moving on, or null if nothing is stopping it. */
  halt: v.nullable(v.picklist(["camped", "ended", ...stopSchema.options])),
  believed: pointSchema,
  actual: pointSchema,
  veer: v.nullable(veerSchema),
  /** After a wrong turn: where the fork is, how many seconds' walk away, and whether the party is going back to it. */
  fork: v.nullable(v.object({ believed: pointSchema, actual: pointSchema, seconds: finite, returning: v.boolean() })),
  cellTravel: v.nullable(cellTravelSchema),
  leg: v.nullable(legSchema),
  /** The tests at landmarks that the party has already passed. They are added to the events of the next line. */
  pendingSightings: v.array(testEventSchema),
  /** The impassable region that last stopped the party, and whether the GM has allowed the party to cross it. */
  barrier: v.nullable(v.object({ id: v.string(), crossing: v.boolean() })),
  /** The id of the place that the party last expected and did not find. It doesn't stop for that place again. */
  missingPlace: v.nullable(v.string()),
  /** Seconds of marching since the party was last on course. */
  lostSeconds: finite,
  /** The value of `lostSeconds` at which the party makes the check again. */
  retryAt: v.nullable(finite),
  /** The latest marching day, hour and period to have begun. */
  day: v.nullable(v.object({ start: finite, secondsMarched: finite })),
  hour: v.object({ count: finite, secondsLeft: finite }),
  period: periodSchema,
  /**
   * Under rules that roll for each cell: the latest cell's number, and the believed miles until the next begins. For a
   * party that moves by cells, the miles stay as they are until it reaches the centre.
   */
  cell: v.optional(v.object({ count: finite, milesLeft: finite })),
  /** The face of the marching day's pace die, once it has been rolled. */
  paceRoll: v.optional(finite),
  /** The clock's offset under which the times that stand for dates were counted. See clock-offset.ts. */
  clockOffset: v.optional(finite),
  /** When an order to march beyond the usual hours runs out. */
  marchUntil: v.nullable(finite),
  /** When the combat or rest that is holding the party up ends. */
  pausedUntil: v.nullable(finite),
  /** The GM is not asked for the conditions of a marching day that begins before this time. */
  answeredUntil: v.nullable(finite),
  /** Dice that the GM has entered from the table, which are kept for the next period. */
  enteredDice: v.nullable(tableDiceSchema),
  navigatorRoll: v.optional(navigatorRollSchema),
  /** The GM's corrections to the rolls that are about to be made again. */
  corrections: v.record(rollKindSchema, correctionSchema),
  /** With real dice: the name of the landmark that a lost party has just sighted, and has yet to roll to notice. */
  landmarkInSight: v.nullable(v.string()),
  /** Whether the party has just plotted a course. That test replaces the period's check or search. */
  excused: v.boolean(),
  /** When the party last tried to plot a course. */
  plottedAt: v.nullable(finite),
  /** How many orders have rolled dice. The count is part of the identity of the next such order's dice. */
  rulingCount: finite,
});

export type Party = v.InferOutput<typeof partySchema>;
export type Plan = Party["plan"];
export type Observed = Party["observed"];
export type MapLink = NonNullable<Party["map"]>;
export type PictureSize = NonNullable<MapLink["picture"]>;
export type Course = NonNullable<Party["course"]>;
export type Veer = NonNullable<Party["veer"]>;
export type Stop = v.InferOutput<typeof stopSchema>;
export type Leg = NonNullable<Party["leg"]>;
export type PaceProfile = Leg["actual"];
export type CellTravel = NonNullable<Party["cellTravel"]>;
export type CellMove = NonNullable<CellTravel["move"]>;
export type TableDice = NonNullable<Party["enteredDice"]>;
export type NavigatorRoll = NonNullable<Party["navigatorRoll"]>;
export type RollKind = v.InferOutput<typeof rollKindSchema>;
export type RollCorrection = v.InferOutput<typeof correctionSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** A party's two positions. Where both are tried in turn, what is really there comes before what the party expects. */
export const SIDES = ["actual", "believed"] as const;
export type Side = (typeof SIDES)[number];
