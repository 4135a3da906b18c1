import type { Plan } from "../journey/party";
import { DICE_MODES } from "../journey/schemas/plan";
import { isRecord } from "../records";
import { Refusal } from "../refusal";
import { CHECK_INTERVAL_HOURS } from "../rules/encounter-rules";
import type { Rules } from "../rules/rules";
import { hoursInDay, type Calendar } from "../schedule";
import { readHours, readTimeOfDay } from "./times";
import { readChoice, readFields, readNumber, readText, readTick } from "./values";

export const PLAN_KEYS = [
  "name",
  "leader",
  "milesPerDay",
  "setOutAt",
  "hoursPerDay",
  "ask",
  "dice",
  "vessel",
  "byCells",
  "stopAtKeyed",
  "stopAgain",
  "playersMap",
  "navigator",
  "encounters",
  "encounterLevel",
  "stopAtEncounters",
] as const;

export const MAX_NAME_CHARACTERS = 80;
const MOST_SIDES = 1000;
const FASTEST_MILES_PER_DAY = 10_000;

export function initialPlan(rules: Rules, name: string, calendar: Calendar): Plan {
  return {
    name,
    leader: "",
    milesPerDay: rules.pace.milesPerDay,
    setOutAt: hoursInDay(calendar) / 3,
    hoursPerDay: Math.min(rules.pace.hoursPerDay, hoursInDay(calendar)),
    ask: "daily",
    dice: "secret",
    vessel: false,
    byCells: rules.cellMiles !== undefined,
    stopAtKeyed: false,
    stopAgain: false,
    playersMap: false,
    navigator: null,
  };
}

export function readMilesPerDay(value: unknown): number {
  return readNumber("milesPerDay", value, { min: 0, max: FASTEST_MILES_PER_DAY, above: true });
}

function readEncounters(value: unknown, calendar: Calendar): Plan["encounters"] {
  if (!isRecord(value)) return readTick("encounters", value);
  const input = readFields("encounters", value, ["everyHours", "die", "atMost"]);
  const sides = typeof input.die === "string" ? input.die.replace(/^\s*1?d/i, "") : input.die;
  const die = readNumber("encounters.die", sides, { min: 2, max: MOST_SIDES, whole: true });
  return {
    everyHours: readHours("encounters.everyHours", input.everyHours, calendar, CHECK_INTERVAL_HOURS),
    die,
    atMost: readNumber("encounters.atMost", input.atMost, { min: 0, max: die, whole: true }),
  };
}

/** Reads only the parts of a plan that the input names. `readPlan` reads those that need the rules or an actor. */
export function readPlanChanges(input: Partial<Record<keyof Plan, unknown>>, calendar: Calendar): Partial<Plan> {
  const plan: Partial<Plan> = {};
  if ("name" in input) plan.name = readText("name", input.name, MAX_NAME_CHARACTERS);
  if (plan.name === "") throw new Refusal("empty", { field: "name" });
  if ("leader" in input) plan.leader = readText("leader", input.leader ?? "", MAX_NAME_CHARACTERS);
  if ("milesPerDay" in input) plan.milesPerDay = readMilesPerDay(input.milesPerDay);
  if ("setOutAt" in input) plan.setOutAt = readTimeOfDay("setOutAt", input.setOutAt, calendar);
  if ("hoursPerDay" in input) plan.hoursPerDay = readHours("hoursPerDay", input.hoursPerDay, calendar);
  if ("ask" in input) plan.ask = readChoice("ask", input.ask, ["daily", "never"] as const);
  if ("dice" in input) plan.dice = readChoice("dice", input.dice, DICE_MODES);
  for (const key of ["vessel", "byCells", "stopAtKeyed", "stopAgain", "playersMap", "stopAtEncounters"] as const)
    if (key in input) plan[key] = readTick(key, input[key]);
  if ("encounters" in input) plan.encounters = readEncounters(input.encounters ?? false, calendar);
  return plan;
}
