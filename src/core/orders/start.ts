import * as v from "valibot";
import { ORIGIN } from "../geometry";
import { checkExclusions, readConditions } from "../input/conditions";
import { readCourse } from "../input/course";
import { initialPlan, PLAN_KEYS } from "../input/plan";
import { ifGiven, readFields, readText } from "../input/values";
import { afterOrder } from "../journey/after-order";
import { centred } from "../journey/cell-move";
import type { Engine } from "../journey/engine";
import { orderedCourseSchema, resolveCourse } from "../journey/ordered-course";
import type { Party } from "../journey/party";
import { conditionsSchema } from "../journey/schemas/conditions";
import { mapLinkSchema } from "../journey/schemas/map-link";
import { planSchema } from "../journey/schemas/plan";
import { NO_PENDING_DICE } from "../rolls/pending-dice";
import { readRules } from "../rules/catalogue";
import type { Rules } from "../rules/rules";
import { checkWorldTime, type Calendar } from "../schedule";
import type { GameLookup } from "./define-order";
import { readPlan } from "./plan-orders";

const MAX_SEED_CHARACTERS = 1000;

/** What a journey's first order holds. */
export const startSchema = v.object({
  plan: planSchema,
  conditions: conditionsSchema,
  course: orderedCourseSchema,
  map: v.nullable(mapLinkSchema),
});

export type StartOrder = { kind: "start" } & v.InferOutput<typeof startSchema>;

/** Reads the argument of the API's `start`. `defaultName` is for a journey that is given no name. */
export function readStart(
  input: unknown,
  defaultName: string,
  calendar: Calendar,
  lookup: GameLookup,
): { rules: Rules; seed?: string; order: StartOrder } {
  const fields = readFields("journey", input, [...PLAN_KEYS, "rules", "course", "conditions", "token", "seed"]);
  const sets = lookup.rules();
  const rules = readRules("rules" in fields ? fields.rules : sets[0]?.id, sets);
  const map = ifGiven(fields.token, (token) => lookup.token(token)) ?? null;
  return {
    rules,
    seed: ifGiven(fields.seed, (seed) =>
      readText("seed", typeof seed === "number" ? `${seed}` : seed, MAX_SEED_CHARACTERS),
    ),
    order: {
      kind: "start",
      plan: { ...initialPlan(rules, defaultName, calendar), ...readPlan(fields, { rules, calendar, lookup }) },
      conditions: readConditions(rules, fields.conditions),
      course: readCourse(fields.course ?? null, map && lookup.cells(map)),
      map,
    },
  };
}

export function newParty(
  { plan, conditions, course, map }: Omit<StartOrder, "kind">,
  time: number,
  engine: Engine,
): Party {
  checkWorldTime(time);
  checkExclusions(engine.rules, conditions);
  const party: Party = {
    plan,
    conditions,
    weather: {},
    observed: {},
    map,
    formerMap: null,
    course: null,
    detour: null,
    navigation: { state: "on-course" },
    halt: null,
    stop: null,
    stoppedFor: [],
    believed: ORIGIN,
    actual: ORIGIN,
    cellTravel: null,
    leg: null,
    day: null,
    hour: { count: 0, secondsLeft: 0 },
    period: { count: 0, firstHour: 0, dark: false, checkWasDue: false, checked: false, veered: false },
    marchUntil: null,
    pausedUntil: null,
    answeredUntil: null,
    pendingDice: NO_PENDING_DICE,
    plotted: null,
    rulingCount: 0,
  };
  const resolved = resolveCourse({ time, party: centred(party, engine) }, course, engine);
  return afterOrder({ time, party: { ...party, course: resolved } }, undefined, engine);
}
