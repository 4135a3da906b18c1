import type { Dice } from "../dice";
import type { Point } from "../geometry";
import type { Rules } from "../rules/rules";
import type { WeatherPeriod, World } from "../world";
import type { JourneyEvent } from "./events";
import type { CheckTime, Party, Stop } from "./party";

/** Everything that the journey's logic depends on. It reads nothing else. */
export interface Engine extends World {
  rules: Rules;
  dice: Dice;
  /** The weather that was recorded for time that the party has already walked through once. */
  weatherPeriods?: readonly WeatherPeriod[];
  /** The legs that an undo or an order at an earlier time took off the record. */
  replacedLegs?: readonly ReplacedLeg[];
  /** The same for the encounter checks. */
  replacedChecks?: readonly ReplacedCheck[];
  /** The world time at which the journey started. */
  startTime?: number;
  /** Set for a forecast, whose legs need not list the cells and regions that they cross. */
  isDryRun?: boolean;
  /** Returns the stops that the party has made at a keyed cell, whether it was really there or only expected it. */
  stopsAtCell?(cellId: string): Stop[];
  /** Whether the party has found a hidden site, on this journey or an earlier one. */
  hasFound?(siteId: string): boolean;
  /** The journey so far, oldest first. */
  record?: readonly Moment[];
  /** Set while another party joins this one: that party, and its rules. */
  joining?: { party: Party; rules: Rules };
}

/** A party's state at one world time. */
export interface Moment {
  time: number;
  party: Party;
}

export interface Outcome {
  party: Party;
  events: JourneyEvent[];
}

/** A leg that the party once walked, up to the time `until`. */
export interface ReplacedLeg extends Moment, Outcome {
  until: number;
  rules: Rules;
  /** By cells: the share of a move that had been paid before the leg was planned. */
  paidBefore: number;
}

export type CheckedGround = Pick<CheckTime, "site" | "isInKnownPlace">;

/** The ground that an encounter check once went by, with its time and the party's actual position. */
export interface ReplacedCheck extends CheckedGround {
  time: number;
  at: Point;
}

/** Applies `next` to an outcome's party, and returns the new party with the events of both. */
export function andThen(outcome: Outcome, next: (party: Party) => Outcome): Outcome {
  const { party, events } = next(outcome.party);
  return { party, events: [...outcome.events, ...events] };
}

export function withoutEvents(party: Party): Outcome {
  return { party, events: [] };
}
