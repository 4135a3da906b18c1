import * as v from "valibot";
import { finite, pointSchema } from "../schema-parts";
import { stopSchema } from "./events";
import { conditionsSchema, observedSchema } from "./schemas/conditions";
import { courseSchema, detourSchema } from "./schemas/course";
import { cellsEnteredSchema, checksAheadSchema } from "./schemas/encounters";
import { pendingDiceSchema, type correctionSchema, type verdictSchema } from "./schemas/given-dice";
import { legSchema, siteMarksSchema } from "./schemas/leg";
import { mapLinkSchema } from "./schemas/map-link";
import { cellTravelSchema, periodSchema } from "./schemas/marching";
import { navigationSchema } from "./schemas/navigation";
import { planSchema } from "./schemas/plan";
import { pendingStopSchema, stoppedForSchema } from "./schemas/stops";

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
  navigation: navigationSchema,
  /** Set by the GM's orders. A party can be in camp and at a stop at once, and neither ends the other. */
  halt: v.nullable(v.picklist(["camped", "ended"])),
  stop: v.nullable(pendingStopSchema),
  stoppedFor: v.array(stoppedForSchema),
  believed: pointSchema,
  actual: pointSchema,
  /** What the map said about the actual position. It is missing with no map, and in a line from before format 3. */
  site: v.optional(siteMarksSchema),
  /** The heading that the party really takes on its leg, if that is not the one which its course and its veer give. */
  turnedTo: v.optional(finite),
  cellTravel: v.nullable(cellTravelSchema),
  leg: v.nullable(legSchema),
  /**
   * The latest marching day, hour and period to have begun. `paceRoll` is the face of the day's pace die. `hasRealised` is
   * set once realising that it is lost has stopped the party on that day.
   */
  day: v.nullable(
    v.object({
      start: finite,
      secondsMarched: finite,
      paceRoll: v.optional(finite),
      hasRealised: v.optional(v.literal(true)),
    }),
  ),
  hour: v.object({ count: finite, secondsLeft: finite }),
  period: periodSchema,
  /**
   * Under rules that roll for each cell: the latest cell's number, and the believed miles until the next begins. For a
   * party that moves by cells, the miles stay as they are until its move is made.
   */
  cell: v.optional(v.object({ count: finite, milesLeft: finite })),
  /** The clock's offset under which the times that stand for dates were counted. See clock-offset.ts. */
  clockOffset: v.optional(finite),
  /** When an order to march beyond the usual hours runs out. */
  marchUntil: v.nullable(finite),
  /** When an order to stay in place runs out. */
  stayUntil: v.optional(finite),
  /** When the latest search of the party's cell ends. The party stays until then, or the search is called off. */
  searchUntil: v.optional(finite),
  /** When the combat or rest that is holding the party up ends. */
  pausedUntil: v.nullable(finite),
  /** The id of the scene that was active when a journey with no map started. See interlude-holds.ts. */
  startScene: v.optional(v.string()),
  /** The GM's latest answer to whether the party marches on a scene that is not overland. */
  interludeAnswer: v.optional(v.object({ interlude: v.string(), isMarching: v.boolean() })),
  /** The GM is not asked for the conditions of a marching day that begins before this time. */
  answeredUntil: v.nullable(finite),
  pendingDice: pendingDiceSchema,
  /** When the party last tried to plot a course, and whether that test has yet to replace a period's check or search. */
  plotted: v.nullable(v.object({ at: finite, excusesCheck: v.boolean() })),
  /** How many orders have rolled dice. The count is part of the identity of the next such order's dice. */
  rulingCount: finite,
  /** This and the rest are missing while encounters are off. */
  checksAhead: v.optional(checksAheadSchema),
  /** For a party that is not travelling: the time after which no more encounters are checked. */
  checkedUntil: v.optional(finite),
  cellsEntered: v.optional(cellsEnteredSchema),
});

export type Party = v.InferOutput<typeof partySchema>;
export type Plan = Party["plan"];
export type Observed = Party["observed"];
export type MapLink = NonNullable<Party["map"]>;
export type PictureSize = NonNullable<MapLink["picture"]>;
export type Course = NonNullable<Party["course"]>;
export type GoalCourse = Extract<Course, { kind: "goal" }>;
export type Navigation = Party["navigation"];
export type NavigationState = Navigation["state"];
/** The navigation of a party that is lost, knowingly or not. */
export type Astray = Extract<Navigation, { state: "lost" | "aware" }>;
export type Fork = Extract<Navigation, { state: "wrong-turn" }>["fork"];
export type Veer = NonNullable<Astray["veer"]>;
export type Stop = v.InferOutput<typeof stopSchema>;
export type Leg = NonNullable<Party["leg"]>;
export type Ending = Leg["endings"][number];
export type RecordedCrossing = NonNullable<Leg["crossings"]>[number];
export type MoveProgress = Extract<Leg["progress"], { kind: "move" }>;
export type PaceProfile = Extract<Leg["progress"], { kind: "walk" }>["actual"];
export type SiteMarks = NonNullable<Party["site"]>;
export type CellTravel = NonNullable<Party["cellTravel"]>;
export type CheckTime = NonNullable<Party["checksAhead"]>["checks"][number];
export type PendingDice = Party["pendingDice"];
export type TableDice = NonNullable<PendingDice["nextPeriod"]>;
export type NavigatorRoll = NonNullable<PendingDice["navigator"]>;
export type RollCorrection = v.InferOutput<typeof correctionSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** A party's two positions. Where both are tried in turn, what is really there comes before what the party expects. */
export const SIDES = ["actual", "believed"] as const;
export type Side = (typeof SIDES)[number];
