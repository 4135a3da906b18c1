import * as v from "valibot";
import { finite, stopSchema } from "./party";

const cause = { field: v.string(), option: v.optional(v.string()) };

/** Who settled a roll: the keyed dice, a die from the table, or the GM's word. */
const by = v.picklist(["secret", "table", "ruling"]);

const sum = { target: finite, terms: v.array(v.object({ ...cause, value: finite })), die: finite, by };

/** An outcome, with the numbers it had at the time: a later change to the rules leaves it as it was. */
export const eventSchema = v.variant("kind", [
  v.object({ kind: v.literal("check"), ...sum, roll: v.nullable(finite), lost: v.boolean() }),
  v.object({ kind: v.literal("search"), ...sum, roll: v.nullable(finite), located: v.boolean() }),
  v.object({
    kind: v.picklist(["awareness", "plot"]),
    target: finite,
    bonus: finite,
    die: finite,
    by,
    roll: v.nullable(finite),
    passed: v.boolean(),
  }),
  v.object({
    kind: v.literal("direction"),
    die: finite,
    by,
    roll: finite,
    veer: v.picklist(["offset", "heading"]),
    degrees: finite,
  }),
  v.object({ kind: v.picklist(["waived", "restored"]), ...cause }),
  v.object({ kind: v.literal("verified"), onCourse: v.boolean() }),
  v.object({ kind: v.literal("stop"), stop: stopSchema }),
  v.object({ kind: v.picklist(["excused", "fork"]) }),
]);

export type JourneyEvent = v.InferOutput<typeof eventSchema>;
export type CheckEvent = Extract<JourneyEvent, { kind: "check" }>;
