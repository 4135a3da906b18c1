import * as v from "valibot";
import { EDGES } from "../roll-request";
import { finite } from "../schema-parts";

/** The reasons for which a party stops by itself and waits for the GM. */
export const stopSchema = v.picklist([
  "arrived",
  "goal-missing",
  "realised",
  "known-place",
  "impassable",
  "place-missing",
  "keyed",
]);

/** A condition that was in force: its field and, for a choice, its option. */
const cause = { field: v.string(), option: v.optional(v.string()) };
const terms = v.array(v.object({ ...cause, value: finite }));

/** What decided a roll: the secret dice, a die from the table, or the GM's ruling. */
const by = v.picklist(["secret", "table", "ruling"]);

/** What the navigator's player added to a check. */
export const additionsSchema = v.object({ edge: v.optional(v.picklist(EDGES)), extra: v.optional(v.string()) });

/** A roll of the check's dice: the check itself, a lost party's search for a landmark, or a lost party's retry. */
const rollEventSchema = v.object({
  kind: v.picklist(["check", "search", "retry"]),
  target: finite,
  terms,
  bonus: finite,
  bonusTerms: terms,
  advantage: v.boolean(),
  disadvantage: v.optional(v.boolean()),
  /** Set on a check that was made by a party that was lost already. */
  whileLost: v.optional(v.boolean()),
  die: finite,
  count: finite,
  /** "player" is an open roll by the navigator's player. */
  by: v.picklist([...by.options, "player"]),
  /** `value` is what the extra added to the roll. It is part of `bonus`. */
  added: v.optional(v.object({ ...additionsSchema.entries, value: finite })),
  /** The total of the dice, without the bonus. It is null if the outcome needed no dice. */
  roll: v.nullable(finite),
  lost: v.boolean(),
});

/** A lost party's test to notice that it is lost ("awareness") or to plot a new course ("plot"). */
export const testEventSchema = v.object({
  kind: v.picklist(["awareness", "plot"]),
  target: finite,
  bonus: finite,
  die: finite,
  by,
  roll: v.nullable(finite),
  passed: v.boolean(),
  /** The name of the landmark on the map that prompted the test. */
  place: v.optional(v.string()),
});

/**
 * Something that happened on a journey. It keeps the numbers it had at the time, so editing the rules later does not
 * change it.
 */
export const eventSchema = v.variant("kind", [
  rollEventSchema,
  testEventSchema,
  v.object({
    kind: v.literal("direction"),
    die: finite,
    by,
    roll: finite,
    veer: v.picklist(["offset", "heading"]),
    degrees: finite,
    count: v.optional(finite),
    progress: v.optional(finite),
    /**
     * The index of the row that was read, if it has a note or sends the party in a circle. The note itself is not
     * stored, because a line has a fixed room.
     */
    row: v.optional(finite),
    /** The option whose table was read, if it was not the set's own. */
    table: v.optional(v.object({ field: v.string(), option: v.string() })),
  }),
  /** The day's pace die, and the cells that it added to the march. */
  v.object({ kind: v.literal("pace"), die: finite, by, roll: finite, cells: finite }),
  /** A check told the party where it is, `miles` and `cells` from where it believed. That may have ended its step. */
  v.object({ kind: v.literal("found"), miles: finite, cells: v.optional(finite), endedStep: v.boolean() }),
  /** The hours until a lost party tries again. */
  v.object({ kind: v.literal("delay"), die: finite, by, roll: finite }),
  v.object({ kind: v.picklist(["waived", "restored"]), ...cause }),
  v.object({ kind: v.literal("verified"), onCourse: v.boolean() }),
  /** `cellId` identifies the keyed cell that the party came to or expected. */
  v.object({
    kind: v.literal("stop"),
    stop: stopSchema,
    place: v.optional(v.string()),
    cellId: v.optional(v.string()),
  }),
  v.object({ kind: v.picklist(["excused", "fork"]) }),
]);

export type JourneyEvent = v.InferOutput<typeof eventSchema>;
export type RollEvent = v.InferOutput<typeof rollEventSchema>;
export type TestEvent = v.InferOutput<typeof testEventSchema>;

export function isRoll(event: JourneyEvent): event is RollEvent {
  return "terms" in event;
}

export function isCheck(event: JourneyEvent): event is RollEvent {
  return event.kind === "check";
}

/** A roll that the GM can be asked for, and can overrule. */
export type CorrectableEvent = JourneyEvent & { kind: "check" | "retry" | "search" | "awareness" | "delay" };

export function isCorrectable(event: JourneyEvent): event is CorrectableEvent {
  return isRoll(event) || event.kind === "awareness" || event.kind === "delay";
}
