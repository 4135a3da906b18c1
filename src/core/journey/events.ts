import * as v from "valibot";
import { ROLL_SCHEMAS, ROLLS, type CorrectableKind, type DiceEvent, type RollOf } from "../rolls/all-rolls";
import { CAUSE_FIELDS } from "../rolls/roll-fields";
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
  "encounter",
]);

/**
 * Something that happened on a journey. It keeps the numbers it had at the time, so editing the rules later does not
 * change it.
 */
export const eventSchema = v.variant("kind", [
  ...ROLL_SCHEMAS,
  /** A check told the party where it is, `miles` and `cells` from where it believed. That may have ended its step. */
  v.object({ kind: v.literal("found"), miles: finite, cells: v.optional(finite), endedStep: v.boolean() }),
  v.object({ kind: v.picklist(["waived", "restored"]), ...CAUSE_FIELDS }),
  v.object({ kind: v.literal("verified"), onCourse: v.boolean() }),
  /** `cellId` identifies the keyed cell that the party came to or expected. */
  v.object({
    kind: v.literal("stop"),
    stop: stopSchema,
    place: v.optional(v.string()),
    cellId: v.optional(v.string()),
    isAfterSearch: v.optional(v.literal(true)),
    isAtEdge: v.optional(v.literal(true)),
  }),
  /** A search of a cell has ended. `sites` are all that are hidden there, and `isNew` is false for one found before. */
  v.object({
    kind: v.literal("cellSearch"),
    cellId: v.string(),
    sites: v.array(v.object({ id: v.string(), name: v.string(), isNew: v.boolean() })),
  }),
  v.object({ kind: v.picklist(["excused", "fork"]) }),
]);

export type JourneyEvent = v.InferOutput<typeof eventSchema>;
/** A roll of the check's dice. */
export type RollEvent = Extract<DiceEvent, { lost: boolean }>;
export type TestEvent = Extract<DiceEvent, { passed: boolean }>;
/** A roll that the GM can overrule. */
export type CorrectableEvent = RollOf<CorrectableKind>;

export function isDiceEvent(event: JourneyEvent): event is DiceEvent {
  return event.kind in ROLLS;
}

export function isRoll(event: JourneyEvent): event is RollEvent {
  return "terms" in event;
}

export function isTest(event: JourneyEvent): event is TestEvent {
  return "passed" in event;
}

export function isCheck(event: JourneyEvent): event is RollOf<"check"> {
  return event.kind === "check";
}

export function isCorrectable(event: JourneyEvent): event is CorrectableEvent {
  return isDiceEvent(event) && ROLLS[event.kind].overrule !== null;
}
