import * as v from "valibot";
import { finite, pointSchema } from "../../schema-parts";

// The move between cells and the period that a party is in the middle of.

/** How a party that moves by cells is getting on. */
export const cellTravelSchema = v.object({
  /** How many moves it has made. */
  count: finite,
  /** The straight line that the believed cells keep close to. */
  line: v.nullable(v.object({ from: pointSchema, degrees: finite })),
  /** The degrees of its veer that have not yet added up to a turn. */
  carriedDegrees: finite,
  /** The directions of the move that it is making, or has just made. */
  headings: v.nullable(v.object({ believed: finite, actual: finite })),
  /** The share of the next move's price that marching has paid, from 0 to 1. */
  paid: finite,
  /** The centre of the cell whose price `paid` is a share of. */
  paidToward: v.nullable(pointSchema),
  /** Whether `paid` is lost overnight, because it was paid under rules that give a day whole moves. */
  lapses: v.boolean(),
  /** Under such rules: the seconds that the next move takes. The march can run late to finish it. */
  wholeMoveSeconds: v.nullable(finite),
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
