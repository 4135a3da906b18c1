import * as v from "valibot";
import { ORIGIN } from "../geometry";
import { checkExclusions } from "../input/conditions";
import { afterOrder } from "../journey/after-order";
import { carriedWhereabouts, type LastJourney } from "../journey/carry-over";
import { centred } from "../journey/cell-move";
import type { Engine } from "../journey/engine";
import { orderedCourseSchema, resolveCourse } from "../journey/ordered-course";
import type { Party } from "../journey/party";
import { conditionsSchema } from "../journey/schemas/conditions";
import { mapLinkSchema } from "../journey/schemas/map-link";
import { planSchema } from "../journey/schemas/plan";
import { NO_PENDING_DICE } from "../rolls/pending-dice";
import { checkWorldTime } from "../schedule";
import { finite } from "../schema-parts";

/** What a journey's first order holds. */
export const startSchema = v.object({
  plan: planSchema,
  conditions: conditionsSchema,
  course: orderedCourseSchema,
  map: v.nullable(mapLinkSchema),
  /** The journey that the party goes on from: the id of its start order, and the index of the line that it was at. */
  continues: v.optional(v.object({ start: v.string(), line: finite })),
  /** The same for the journey that the party has split off from, with the name that this had. */
  splits: v.optional(v.object({ start: v.string(), line: finite, name: v.string() })),
});

export type StartOrder = { kind: "start" } & v.InferOutput<typeof startSchema>;

/** With `continued`, the party starts where that journey leaves it, and as lost as it is there. */
export function newParty(
  { plan, conditions, course, map }: Omit<StartOrder, "kind">,
  time: number,
  engine: Engine,
  continued?: LastJourney,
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
    ...(continued && map && carriedWhereabouts(continued, map, engine.rules)),
  };
  const resolved = resolveCourse({ time, party: centred(party, engine) }, course, engine);
  return afterOrder({ time, party: { ...party, course: resolved } }, undefined, engine);
}
