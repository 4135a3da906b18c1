import * as v from "valibot";
import { eventSchema } from "../journey/events";
import { partySchema } from "../journey/party";
import { siteMarksSchema } from "../journey/schemas/leg";
import { orderSchema } from "../orders/all-orders";
import { tableOutcomeSchema } from "../roll-tables/table-outcome";
import { rulesSchema } from "../rules/rules";
import { calendarSchema } from "../schedule";
import { finite } from "../schema-parts";

const momentFields = { time: finite, party: partySchema, events: v.array(eventSchema) };

const requestFields = {
  /** The tab that gives an order or an undo chooses this id, so that a request sent twice is carried out only once. */
  id: v.string(),
  /** The world time up to which the GM has accepted that time really passed. */
  confirmedUntil: finite,
  /** The id of the user who gave it. Formats 1 and 2 did not record that. */
  by: v.optional(v.string()),
};

/** A ledger is a list of these, and is only ever added to. */
export const lineSchema = v.variant("kind", [
  /** A journey from format 1 has no `calendar` here. Its first calendar line then holds for all of its past. */
  v.object({
    kind: v.literal("header"),
    rules: v.union([v.string(), rulesSchema]),
    seed: v.string(),
    calendar: v.optional(calendarSchema),
  }),
  /** The GM edited the journey's set of rules. The new set holds from `time`, or for all time if format 1 gave none. */
  v.object({ kind: v.literal("rules"), rules: rulesSchema, time: v.optional(finite) }),
  /** The world's calendar or the clock's offset changed. The new calendar holds from `time`. */
  v.object({ kind: v.literal("calendar"), calendar: calendarSchema, time: finite }),
  v.object({
    kind: v.literal("order"),
    ...momentFields,
    ...requestFields,
    order: orderSchema,
    /** Set if the GM set the date back. Every earlier time in the record moves by this many seconds. */
    dateShift: v.optional(finite),
    /** On a start or a join: the hidden sites that the party found on other journeys. It is missing if it never searched. */
    foundSites: v.optional(v.array(v.string())),
  }),
  /**
   * The start of a marching hour, or of the rest of one that was interrupted. `reported` means that it is due a card.
   */
  v.object({ kind: v.literal("leg"), ...momentFields, reported: v.boolean() }),
  /** The end of a leg that was cut short. */
  v.object({ kind: v.literal("legEnd"), ...momentFields }),
  /** The end of a search of the party's cell. */
  v.object({ kind: v.literal("searchEnd"), ...momentFields }),
  /** An encounter check has hit. `site` is the ground that it went by, and `table` is the uuid of the table that was set there. */
  v.object({
    kind: v.literal("encounter"),
    ...momentFields,
    site: v.optional(siteMarksSchema),
    isNight: v.boolean(),
    /** The seconds since the journey's start. Unlike `time`, they stay the same when the date is set back. */
    sinceStart: finite,
    table: v.optional(v.string()),
    /** A table can only be read asynchronously, so the writer adds this just before it stores the line. */
    outcome: v.optional(tableOutcomeSchema),
  }),
  /**
   * The march is broken off, or the rest cut short, because the calendar or the map changed or the clock jumped, or to
   * plan the encounter checks anew.
   */
  v.object({ kind: v.literal("reschedule"), ...momentFields }),
  /** Combat or a rest breaks off the march, or with `isInterlude` a scene on which the party does not march. */
  v.object({ kind: v.literal("pause"), ...momentFields, isInterlude: v.optional(v.literal(true)) }),
  /** A pause that happened while the journey was waiting on a question. It is applied when the journey catches up. */
  v.object({ kind: v.literal("pauseAhead"), time: finite, until: finite }),
  /** The journey was imported at `time`, which was ahead of its record. The GM is asked whether that time passed. */
  v.object({ kind: v.literal("imported"), time: finite }),
  v.object({ kind: v.literal("undo"), ...requestFields }),
  /**
   * A card, which covers the lines since the previous one. A card that was interrupted by a question is continued by
   * another line with the same number.
   */
  v.object({ kind: v.literal("card"), number: finite, writtenAt: finite, awaitsAnswer: v.boolean() }),
]);

export type Line = v.InferOutput<typeof lineSchema>;
export type MomentLine = Extract<Line, { party: unknown }>;
export type TimedLine = Extract<Line, { time: number }>;
export type OrderLine = Extract<Line, { kind: "order" }>;
export type EncounterLine = Extract<Line, { kind: "encounter" }>;
export type TermsLine = Extract<Line, { kind: "rules" | "calendar" }>;

/** Whether a line records a change of the rules or of the calendar. */
export function isTermsLine(line: Line): line is TermsLine {
  return line.kind === "rules" || line.kind === "calendar";
}
