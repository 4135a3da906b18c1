import * as v from "valibot";
import type { Roll } from "../dice";

/** The direction in which a lost party actually goes: an offset from its believed heading, or a heading from north. */
export interface Direction {
  kind: "offset" | "heading";
  degrees: number;
  /** The share of its usual distance that the party really covers, until the period ends. It is 1 if left out. */
  progress?: number;
}

export interface VeerRoll {
  rolled: Roll & { count?: number };
  direction: Direction;
  /** The index of the table's row, if a table was read. */
  row?: number;
}

/** What a kind of veer is given when it rolls. */
export interface VeerContext {
  /** The party's present offset in degrees, or 0 if it has none. */
  offset: number;
  /** Rolls a die in secret, unless the GM entered one from the table. */
  roll(sides: number): Roll;
  /** Adds up some dice. A total that the GM entered is used if those dice can show it. */
  rollTotal(sides: number, count: number): Roll;
  isFromTable: boolean;
  /** For a party that moves by cells: the headings of its neighbours, from the first at or clockwise from north. */
  gridHeadings?: readonly number[];
  /** Whether an hour's walk on a heading, or the move to that cell, meets no impassable ground. */
  isPassable(heading: number): boolean;
  /** Whether a heading leads to the ground that the party keeps to, such as water for canoes, if it keeps to any. */
  isPreferred(heading: number): boolean;
}

/** One method of deciding where a lost party goes. `Rule` is the type of `veer` in a set of rules that uses it. */
export interface VeerKind<Rule> {
  /**
   * Whether each roll builds on the last. If so, a party that is already lost keeps its veer when the GM makes it lost
   * again.
   */
  isCumulative: boolean;
  /** Refuses a rule that fits its schema but makes no sense. */
  validate?(rule: Rule): void;
  roll(rule: Rule, context: VeerContext): VeerRoll;
}

/** When a lost party's veer is rolled again. Every kind has this field, and a `die`. */
export const veerChangesSchema = v.picklist(["each-period", "each-cell", "never"]);
