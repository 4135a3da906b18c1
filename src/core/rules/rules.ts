import * as v from "valibot";
import { dieSchema, keySchema, whole, within } from "../schema-parts";
import { veerRuleSchema } from "../veers/all-veers";
import { failureTableSchema } from "../veers/failure-table";
import { encounterRulesSchema } from "./encounter-rules";

// The shape of a set of rules. The engine, the forms and the cards know a game only through this.

/** The things that Astray can observe in the game, and that a tick can follow. */
export const SENSES = ["darkness", "rain", "fog", "overcast", "landmark"] as const;
export const COMPARISONS = ["below", "at-or-below", "above", "at-or-above"] as const;

/** A lost party that passes keeps its heading again, realises that it is lost, or learns where it is. */
export const RECHECK_PASSES = ["on-course", "aware", "found"] as const;
/** A lost party that fails keeps its veer, rolls a new one, or adds the new one if it is to the same side. */
export const RECHECK_FAILURES = ["keep", "reroll", "widen"] as const;

const text = (characters: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(characters));

const key = keySchema;
const amount = whole(-1000, 1000);
const searchHours = v.optional(within(0.25, 1000));

/** The sets that Astray ships leave these out, because their labels and hints are in the language file. */
const wording = { label: v.optional(text(80)), hint: v.optional(text(200)) };

/** A waiver says when a condition makes the check unnecessary. */
const waiverSchema = v.variant("kind", [
  v.strictObject({ kind: v.literal("always") }),
  /** A landmark that waives the check until the number in `field` reaches `hiddenAt`, which hides it. */
  v.strictObject({ kind: v.literal("in-sight"), field: key, hiddenAt: amount }),
  /**
   * Applies while the goal is no more miles away than the number in `field`. It also puts a lost party back on course.
   */
  v.strictObject({ kind: v.literal("in-range"), field: key }),
]);

/** A die that is rolled once in each marching day. On a face from `from` to `to`, that day's march gains `cells`. */
const paceDieSchema = v.strictObject({
  die: dieSchema,
  from: whole(1, 1000),
  to: whole(1, 1000),
  cells: whole(-10, 10),
});

const plainEffect = {
  /** Added to the sum, which is the target that the check is rolled against. */
  add: v.optional(amount),
  /** The key of a choice whose `add` is left out of the sum, as when a track has one number on any terrain. */
  replaces: v.optional(key),
  /** The sum is at least this. */
  floor: v.optional(amount),
  /** Added to the roll. */
  bonus: v.optional(amount),
  /** The check is rolled twice, and the roll that is better for the party counts. */
  advantage: v.optional(v.boolean()),
  /** The check is rolled twice, and the worse roll counts. Any advantage and any disadvantage cancel each other. */
  disadvantage: v.optional(v.boolean()),
  paceDie: v.optional(paceDieSchema),
  /** Multiplies the cost of a mile. */
  cost: v.optional(within(0.01, 100)),
  /** Only this effect's `cost` applies. The costs of all other conditions are ignored. */
  ownPace: v.optional(v.boolean()),
  /** Multiplies the day's pace, or its points. Unlike a cost, it applies even beside an effect with `ownPace`. */
  paceFactor: v.optional(within(0.01, 100)),
  waives: v.optional(waiverSchema),
  /** The sky can't be seen, so cards offer no clue from it. */
  hidesSky: v.optional(v.boolean()),
  /** A random direction keeps to ground where this effect applies, as canoes keep to water, unless another sets the pace. */
  confines: v.optional(v.boolean()),
  /** The veer stops changing. */
  steadies: v.optional(v.boolean()),
  /** The marching hours that a search of one cell takes, in place of the set's. The longest in force counts. */
  searchHours,
};

export const EFFECT_KEYS = Object.keys(plainEffect);

/** While the tick named by `instead.when` is set, `instead` replaces the rest of the effect. */
const effect = { ...plainEffect, instead: v.optional(v.strictObject({ when: key, ...plainEffect })) };

const optionSchema = v.strictObject({
  key,
  label: wording.label,
  /** The marks on a map that mean this option. The key of one of the GM's own kinds of terrain is a mark too. */
  marks: v.optional(v.array(key)),
  ...effect,
  /** A party that gets lost while this option applies reads this table, in place of the set's own veer. */
  table: v.optional(failureTableSchema),
});

/** One condition that the GM can set: a tick box, a choice among options, or a number. */
const fieldSchema = v.variant("kind", [
  v.strictObject({
    kind: v.literal("tick"),
    key,
    ...wording,
    ...effect,
    /** The key of another tick that can't be set at the same time as this one. */
    excludes: v.optional(key),
    /** Whether the forecast may suggest this tick. By default the forecast decides from the tick's other settings. */
    choosable: v.optional(v.boolean()),
    /** Whether the morning's dialog starts with the tick cleared, as for weather. Other ticks keep yesterday's value. */
    oneDay: v.optional(v.boolean()),
    /** The tick is set while any of these is observed, unless the GM has set or cleared it. */
    follows: v.optional(v.array(v.picklist(SENSES))),
  }),
  v.strictObject({
    kind: v.literal("choice"),
    key,
    ...wording,
    initial: key,
    options: v.pipe(v.array(optionSchema), v.minLength(1), v.maxLength(60)),
  }),
  v.strictObject({
    kind: v.literal("number"),
    key,
    ...wording,
    /** With null the field may stay empty. Otherwise empty means 0. */
    initial: v.nullable(within(-100_000, 100_000)),
    min: within(-100_000, 100_000),
    max: within(-100_000, 100_000),
    /** Whether the number is added to the sum, subtracted from the sum, or added to the roll. */
    counts: v.optional(v.picklist(["plus", "minus", "roll"])),
    /** Makes the number a speed. This value gives the usual pace, and the pace is in proportion to the number. */
    usualPaceAt: v.optional(within(0.01, 100_000)),
    /** Whether the number is a distance in miles. Only a distance may have a fraction. */
    miles: v.optional(v.boolean()),
    quickChoices: v.optional(v.pipe(v.array(amount), v.maxLength(6))),
    /** The forms show the field only while a choice has this value. */
    shownWith: v.optional(v.strictObject({ field: key, option: key })),
    /** Filled in by the best landmark in sight on the map, or by the navigator's actor. */
    follows: v.optional(v.picklist(["landmark", "navigator"])),
  }),
]);

const checkSchema = v.strictObject({
  /** The game's own word for the sum, such as "DC". */
  label: v.optional(text(20)),
  die: dieSchema,
  /** How many such dice are added up. One by default. */
  count: v.optional(whole(1, 10)),
  /** The party is lost when the roll, with its bonus, compares with the sum in this way. */
  lostWhen: v.picklist(COMPARISONS),
  /** At a sum of this or less the party is lost, and no die is rolled. */
  hopelessAt: v.optional(amount),
});

/** A test is passed when the die, plus the bonuses of the fields listed in `bonus`, is at or above the target. */
const test = {
  die: dieSchema,
  bonus: v.pipe(v.array(key), v.maxLength(10)),
  target: v.union([amount, v.strictObject({ field: key, byOption: v.record(key, amount) })]),
  /** Added to the target for each full hour that the party has marched while lost. */
  perHourLost: v.optional(amount),
};

export const rulesSchema = v.strictObject({
  id: key,
  ...wording,
  /** How much marching one check covers: a marching day, the move to one cell, or this many hours. */
  period: v.union([v.picklist(["day", "cell"]), whole(1, 100)]),
  /**
   * The width of the game's cells. New journeys under such rules move by cells. Where there is no grid to move by, this
   * many miles count as one cell.
   */
  cellMiles: v.optional(within(0.1, 1000)),
  /**
   * Whether a day by cells is a whole number of moves. What is paid toward a further one is lost overnight, and the march
   * runs late to make up for a fight, a rest or a stop.
   */
  wholeMoves: v.optional(v.boolean()),
  /** For a game that counts travel in points: the miles that one point pays for at a cost of 1. */
  pointMiles: v.optional(within(0.01, 1000)),
  /** The marching hours that a search of one cell takes. By default it takes as long as entering the cell. */
  searchHours,
  pace: v.strictObject({ milesPerDay: within(0.1, 10_000), hoursPerDay: within(0.25, 100) }),
  fields: v.pipe(v.array(fieldSchema), v.maxLength(40)),
  check: checkSchema,
  veer: veerRuleSchema,
  /** A lost party goes on making the check in every period. */
  recheck: v.optional(v.strictObject({ onPass: v.picklist(RECHECK_PASSES), onFail: v.picklist(RECHECK_FAILURES) })),
  /**
   * The test by which a lost party realises that it is lost. With "period" it is made in every period. With "landmark"
   * it is made when the party sees a landmark, which it searches for with the check's own roll.
   */
  notice: v.optional(v.strictObject({ trigger: v.picklist(["landmark", "period"]), ...test })),
  /** The test that a party which knows it is lost makes to plot a new course. */
  plot: v.optional(v.strictObject({ everyHours: within(0, 100), ...test })),
  /** A lost party makes the check again after as many hours of marching as this die shows. */
  retry: v.optional(v.strictObject({ hoursDie: whole(1, 100) })),
  encounters: v.optional(encounterRulesSchema),
  /** Whether a party can take a wrong fork, and walk back to it. */
  wrongTurns: v.optional(v.boolean()),
  /** Whether the game has the two spells: one tells the party if it is on course, and the other puts it back. */
  spells: v.optional(v.boolean()),
  /** Whether the GM can name a teleport, a fall or magic as the reason that the party got lost. */
  mishaps: v.optional(v.boolean()),
});

export type Rules = v.InferOutput<typeof rulesSchema>;
export type Field = Rules["fields"][number];
export type FieldOfKind<Kind extends Field["kind"]> = Extract<Field, { kind: Kind }>;
export type ChoiceField = FieldOfKind<"choice">;
export type Option = v.InferOutput<typeof optionSchema>;
export type Effect = Pick<Option, keyof typeof plainEffect>;
export type Waiver = v.InferOutput<typeof waiverSchema>;
export type PaceDie = v.InferOutput<typeof paceDieSchema>;
export type Check = Rules["check"];

export type Test = Pick<NonNullable<Rules["plot"]>, keyof typeof test>;

/** The value of each field, by its key. A tick is null while it follows what is observed. */
export type Conditions = Record<string, string | number | boolean | null>;
