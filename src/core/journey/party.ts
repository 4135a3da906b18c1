import * as v from "valibot";

// The schemas here, in events.ts, in orders.ts and in ledger/lines.ts are the stored format.

export const finite = v.pipe(v.number(), v.finite());
export const pointSchema = v.object({ east: finite, north: finite });
export const conditionsSchema = v.record(v.string(), v.nullable(v.union([v.string(), finite, v.boolean()])));
export const stopSchema = v.picklist(["arrived", "goal-missing", "realised"]);

export const planSchema = v.object({
  name: v.string(),
  leader: v.string(),
  /** Over the marching hours, before the cost of the ground. */
  milesPerDay: v.pipe(finite, v.gtValue(0)),
  setOutAt: finite,
  hoursPerDay: v.pipe(finite, v.gtValue(0)),
  ask: v.picklist(["daily", "never"]),
  /** With "table" the journey waits for a real die at every check. */
  dice: v.picklist(["secret", "table"]),
});

/** A die from the table, or the GM's word in its place. */
export const verdictSchema = v.union([finite, v.picklist(["pass", "fail"])]);

export const tableDiceSchema = v.object({
  check: v.optional(finite),
  direction: v.optional(finite),
  search: v.optional(finite),
  awareness: v.optional(verdictSchema),
});

export const courseSchema = v.variant("kind", [
  v.object({ kind: v.literal("heading"), degrees: finite }),
  v.object({
    kind: v.literal("goal"),
    at: pointSchema,
    /** Once the goal has failed to appear: the heading that the party believes it keeps to. */
    missedOn: v.nullable(finite),
  }),
]);

const veerSchema = v.object({
  /** An offset is from the believed heading. A heading is from north. */
  kind: v.picklist(["offset", "heading"]),
  degrees: finite,
  /** Set until the party has walked on it, so that it lasts into a period that has yet to begin. */
  fresh: v.nullable(v.picklist(["ruled", "rolled"])),
});

/** A straight walk of at most an hour. Each position moves at its pace until it has gone its miles. */
const legSchema = v.object({
  until: finite,
  believed: v.object({ miles: finite, milesPerSecond: finite }),
  actual: v.object({ miles: finite, milesPerSecond: finite }),
  endsAt: v.nullable(v.picklist(["arrived", "goal-missing", "fork"])),
});

const periodSchema = v.object({
  /** The conditions have called for a check, whether or not a lost party made one. This gives nothing away. */
  called: v.boolean(),
  checked: v.boolean(),
  veered: v.boolean(),
  dice: v.nullable(tableDiceSchema),
});

/** Everything about a journey at one moment. Times are world times, in seconds. */
export const partySchema = v.object({
  plan: planSchema,
  conditions: conditionsSchema,
  course: v.nullable(courseSchema),
  state: v.picklist(["on-course", "wrong-turn", "lost", "aware"]),
  halt: v.nullable(v.picklist(["camped", "ended", ...stopSchema.options])),
  believed: pointSchema,
  actual: pointSchema,
  veer: v.nullable(veerSchema),
  fork: v.nullable(v.object({ believed: pointSchema, actual: pointSchema, seconds: finite, returning: v.boolean() })),
  leg: v.nullable(legSchema),
  /** The latest marching day and hour to have begun. Their counts identify the dice. */
  day: v.nullable(v.object({ count: finite, start: finite })),
  hour: v.object({ count: finite, secondsLeft: finite }),
  period: periodSchema,
  marchUntil: v.nullable(finite),
  /** Marching days that begin before this time have their conditions. */
  answeredUntil: v.nullable(finite),
  /** Dice from the table, for the next period to begin. */
  entered: v.nullable(tableDiceSchema),
  /** The GM's correction to the check that is about to be made again. */
  amendment: v.nullable(v.object({ rerolls: finite, roll: v.nullable(finite), lost: v.nullable(v.boolean()) })),
  /** A course was just plotted, which stands in for the period's check or search. */
  excused: v.boolean(),
  plottedAt: v.nullable(finite),
  /** How many orders have rolled dice. It identifies theirs. */
  rulings: finite,
});

export type Party = v.InferOutput<typeof partySchema>;
export type Plan = v.InferOutput<typeof planSchema>;
export type Course = v.InferOutput<typeof courseSchema>;
export type TableDice = v.InferOutput<typeof tableDiceSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;
export type Veer = v.InferOutput<typeof veerSchema>;
export type Leg = v.InferOutput<typeof legSchema>;
export type Stop = v.InferOutput<typeof stopSchema>;

/** Lost, knowingly or not. A party on a wrong turn is not: it knows the way back. */
export function isAstray(party: Party): boolean {
  return party.state === "lost" || party.state === "aware";
}

export function isTravelling(party: Party): boolean {
  return party.halt === null && (party.course !== null || party.fork?.returning === true);
}

export function stopOf(party: Party): Stop | null {
  return party.halt === "camped" || party.halt === "ended" ? null : party.halt;
}

export function backOnCourse(party: Party): Party {
  return { ...party, state: "on-course", veer: null, fork: null };
}

/** The same party under a calendar whose dates are all `seconds` later. */
export function redated(party: Party, seconds: number): Party {
  const later = (time: number | null): number | null => (time === null ? null : time + seconds);
  return {
    ...party,
    leg: party.leg && { ...party.leg, until: party.leg.until + seconds },
    day: party.day && { ...party.day, start: party.day.start + seconds },
    marchUntil: later(party.marchUntil),
    answeredUntil: later(party.answeredUntil),
    plottedAt: later(party.plottedAt),
  };
}
