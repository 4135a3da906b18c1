/** The shape of a set of rules. The engine, the forms and the cards know a game only through this. */
export interface Rules {
  id: string;
  /** What is checked once: a marching day, or an hour of marching. */
  period: "day" | "hour";
  pace: { milesPerDay: number; hoursPerDay: number };
  fields: Field[];
  check: Check;
  veer: Drift | RandomHeading;
  /** A lost party searches each period with the check's own roll, and on locating a landmark makes this test. */
  notice?: Test;
  /** The test that a party which knows it is lost makes to plot a new course. */
  plot?: Test & { everyHours: number };
  /** Whether a party can take a wrong fork, and walk back to it. */
  wrongTurns: boolean;
  /** Whether there are spells that test the way or mend it. */
  spells: boolean;
  /** What can lose a party at once, by the GM's ruling. */
  causes: string[];
}

export interface Check {
  die: number;
  /** The party is lost when the die is strictly below, or strictly above, the sum. */
  lostWhen: "below" | "above";
  /** At a sum of this or less the party is lost, and no die is rolled. */
  hopelessAt?: number;
}

/** An offset from the believed heading, which changes by one step each period. */
export interface Drift {
  kind: "drift";
  die: number;
  stepDegrees: number;
  limitDegrees: number;
  /** Faces up to this one widen the offset. For the first step, the lower half of the faces mean left. */
  outwardUpTo: number;
}

/** A new heading each period: 1 is north, and the faces go clockwise. */
export interface RandomHeading {
  kind: "random";
  die: number;
}

/** Passed when the die plus the `bonus` field is at or above the target. */
export interface Test {
  die: number;
  bonus: string;
  target: number | { field: string; byOption: Record<string, number> };
}

export interface Effect {
  add?: number;
  /** Multiplies the cost of a mile. */
  cost?: number;
  waives?: Waiver;
  /** The veer stops changing. */
  steadies?: true;
}

export type Waiver =
  | { kind: "always" }
  /** A landmark that needs no roll, unless the number in `field` reaches `hiddenAt`. */
  | { kind: "in-sight"; field: string; hiddenAt: number }
  /** Holds within the miles in `field` of the goal, and there also puts a lost party back on course. */
  | { kind: "in-range"; field: string };

export interface TickField {
  kind: "tick";
  key: string;
  effect: Effect;
  excludes?: string;
}

export interface ChoiceField {
  kind: "choice";
  key: string;
  initial: string;
  options: Record<string, Effect>;
}

export interface NumberField {
  kind: "number";
  key: string;
  /** With null the field may stay empty. Otherwise empty means 0. */
  initial: number | null;
  min: number;
  max: number;
  /** Whether the number is added to the sum or taken from it. */
  sign?: 1 | -1;
  /** A distance. Any other number is a whole one. */
  miles?: true;
  quickChoices?: number[];
  /** The forms show the field only while a choice has this value. */
  shownWith?: { field: string; option: string };
}

export type Field = TickField | ChoiceField | NumberField;

export type Conditions = Record<string, string | number | boolean | null>;
