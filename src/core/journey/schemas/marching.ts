import * as v from "valibot";
import { awarenessRoll } from "../../rolls/recovery-rolls";
import { finite, pointSchema } from "../../schema-parts";
import { stopSchema } from "../events";

// The leg, the move between cells and the period that a party is in the middle of.

const centresSchema = v.object({ from: pointSchema, to: pointSchema });

/** How a party that moves by cells is getting on. */
export const cellTravelSchema = v.object({
  /** How many cells it has walked to the centre of. */
  count: finite,
  /** The straight line that the believed cells keep close to. */
  line: v.nullable(v.object({ from: pointSchema, degrees: finite })),
  /** The degrees of its veer that have not yet added up to a turn. */
  carriedDegrees: finite,
  /** The move to a neighbouring cell that is under way, and what `carriedDegrees` will be after it. */
  move: v.nullable(v.object({ believed: centresSchema, actual: centresSchema, carriedDegrees: finite })),
  /**
   * The ids of the impassable places that no longer stop this move, for each position. `barrier` and `missingPlace`
   * hold only the latest, and several can lie between two centres.
   */
  cleared: v.optional(v.object({ believed: v.array(v.string()), actual: v.array(v.string()) })),
  /**
   * After a move that broke off past its border: for each position, a point in the cell that it entered. The next leg
   * makes the stop at a keyed cell that would have come at the centre.
   */
  entered: v.optional(v.object({ believed: v.optional(pointSchema), actual: v.optional(pointSchema) })),
});

/** Seconds into a leg and the miles walked by then, at each change of pace and at the end. */
const paceProfileSchema = v.array(v.tuple([finite, finite]));

/** A straight walk of at most an hour. */
export const legSchema = v.object({
  until: finite,
  believed: paceProfileSchema,
  actual: paceProfileSchema,
  /** What cuts the leg short, or null if nothing does. */
  endsAt: v.nullable(v.picklist(["fork", "waypoint", "step", "sighting", "cell", ...stopSchema.options])),
  /** Set if the leg ends at the centre of a cell. It is "step" if the party's step ends there too. */
  completes: v.optional(v.picklist(["cell", "step"])),
  /** The digest of the map's marks when the leg was planned. */
  marks: v.optional(v.string()),
  /** The region or keyed cell at which the leg ends. */
  place: v.optional(v.object({ id: v.string(), name: v.string(), isCell: v.optional(v.boolean()) })),
  /**
   * The awareness tests made at landmarks during the leg. They are stored here because writing a separate line for them
   * would show players that the party is lost.
   */
  sightings: v.array(v.object({ seconds: finite, event: awarenessRoll.schema })),
});

/** A period is the stretch of marching that one check covers: a day or some hours, depending on the rules. */
export const periodSchema = v.object({
  /** The period's number, which is part of the identity of its dice. */
  count: finite,
  /** The number of the marching hour in which the period began. */
  firstHour: finite,
  /** Whether the sun is down for most of the period. */
  dark: v.boolean(),
  /**
   * Whether the conditions have called for a check in this period. Unlike `checked`, it is set even if the party is
   * lost and so made no check, which means that it reveals nothing to players.
   */
  checkWasDue: v.boolean(),
  checked: v.boolean(),
  /** Whether a lost party's veer is settled for this period. */
  veered: v.boolean(),
  /** The actual position at the period's start. It is kept only under rules that can bring the party back there. */
  beganAt: v.optional(pointSchema),
});
