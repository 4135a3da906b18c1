import * as v from "valibot";
import { checkExclusions } from "../input/conditions";
import { readConditionsOrder } from "../input/map-conditions";
import { LONGEST_STAY_DAYS, readHours, readStayHours } from "../input/times";
import { cellOf } from "../journey/cell-move";
import { endOfSearch } from "../journey/cell-search";
import { withOrderedCourse } from "../journey/change-course";
import { withoutEvents, type Engine, type Moment } from "../journey/engine";
import { isRetracing } from "../journey/headings";
import { changedOverrule } from "../journey/map-overrule";
import { orderedCourseSchema } from "../journey/ordered-course";
import type { Party } from "../journey/party";
import { hasWayToGo, isHeld, isSearchingCell, isStaying, stopOf } from "../journey/party-state";
import { answerTimeOf, prepareLeg } from "../journey/prepare-leg";
import { hasStepsToRetrace, retracing } from "../journey/retrace";
import { conditionsSchema } from "../journey/schemas/conditions";
import { tableDiceSchema } from "../journey/schemas/given-dice";
import { planSchema } from "../journey/schemas/plan";
import { Refusal } from "../refusal";
import { nextMorning, toSeconds } from "../schedule";
import { finite, pointSchema } from "../schema-parts";
import { defineOrder } from "./define-order";
import { enterDice } from "./dice-orders";
import { readCourseOnMap } from "./read-answer";

// Orders that set the party's course, when it marches, and the conditions that it marches in.

export const TRAVEL_ORDERS = [
  defineOrder({
    kind: "camp",
    fields: {},
    objection: ({ party }) => (party.halt === "camped" ? "alreadyCamped" : null),
    apply: ({ party }) => withoutEvents({ ...party, halt: "camped", marchUntil: null, checkedUntil: undefined }),
    button: { icon: "campground", backdatable: true },
  }),
  defineOrder({
    kind: "stay",
    /** With no hours, the party stays until the next morning. */
    fields: { hours: v.optional(finite) },
    read: (input, { calendar }) => (input === "morning" ? {} : { hours: readStayHours(input, calendar) }),
    apply({ time, party }, { hours }, { calendar }) {
      const stayUntil = hours ? time + toSeconds(hours, calendar) : nextMorning(party.plan, time, calendar);
      return withoutEvents(staying(party, stayUntil));
    },
    button: null,
  }),
  defineOrder({
    kind: "search",
    fields: {},
    objection({ time, party }, engine) {
      if (!cellOf(party, "actual", engine)) return "noCellToSearch";
      return isSearchingCell(party, time) ? "alreadySearching" : null;
    },
    apply(moment, _order, engine) {
      const until = endOfSearch(moment, engine) ?? Infinity;
      if (until - moment.time > LONGEST_STAY_DAYS * engine.calendar.daySeconds)
        throw new Refusal("searchTooLong", { max: LONGEST_STAY_DAYS });
      return withoutEvents({ ...staying(moment.party, until), searchUntil: until });
    },
    button: { icon: "magnifying-glass" },
  }),
  defineOrder({
    kind: "retrace",
    fields: {},
    objection(moment, engine) {
      if (isRetracing(moment.party)) return "alreadyRetracing";
      return hasStepsToRetrace(moment, engine) ? null : "nothingToRetrace";
    },
    apply: (moment, _order, engine) => withoutEvents(retracing(moment, engine)),
    liftsStop: true,
    button: { icon: "person-walking-arrow-loop-left", backdatable: true },
  }),
  defineOrder({
    kind: "resume",
    fields: {},
    objection: ({ party, time }) => (isHeld(party) || isStaying(party, time) ? null : "notHalted"),
    apply({ party }) {
      // After an encounter the party goes on with whatever it was doing, which may be to camp or to stay.
      if (stopOf(party) === "encounter") return withoutEvents({ ...party, stop: null });
      if (!isHeld(party)) return withoutEvents({ ...party, stayUntil: undefined });
      // A party that has camped at impassable ground is still in front of it when it breaks camp.
      const isBlocked = party.halt === "camped" && stopOf(party) === "impassable";
      return withoutEvents({ ...party, halt: null, stop: isBlocked ? party.stop : null });
    },
    liftsStop: true,
    button: { icon: "play", backdatable: true },
  }),
  defineOrder({
    kind: "setCourse",
    fields: { course: orderedCourseSchema },
    read: (input, context) => ({ course: readCourseOnMap(input, context) }),
    apply: (moment, { course }, engine) => withoutEvents(withOrderedCourse(moment, course, engine)),
    liftsStop: true,
    button: { icon: "compass", backdatable: true },
  }),
  defineOrder({
    kind: "setConditions",
    fields: {
      changes: conditionsSchema,
      /**
       * How many marching days these conditions answer for, counting from the day under way or else the next. By
       * default they answer for all the days that are waiting.
       */
      days: v.optional(finite),
      rolls: v.optional(tableDiceSchema),
      stopAsking: v.optional(v.boolean()),
      /** The answer to the morning's question can also change the course, the pace and the navigator, so that one undo takes it all back. */
      course: v.optional(orderedCourseSchema),
      milesPerDay: v.optional(planSchema.entries.milesPerDay),
      navigator: v.optional(planSchema.entries.navigator),
      leader: v.optional(planSchema.entries.leader),
      /** By field: the option that overrules the map for this marching day, or null to hand the field back to the map. */
      overruleMap: v.optional(v.record(v.string(), v.nullable(v.string()))),
      /** Keeps the terrain for the cell of this point, or with true for the party's. See terrain/kept-answers.ts. */
      keepForCell: v.optional(v.union([v.literal(true), pointSchema])),
    },
    read: (input, { rules }) => readConditionsOrder(rules, input),
    apply(moment, order, engine, now) {
      const { changes, days, rolls, stopAsking, course, milesPerDay, overruleMap } = order;
      const { navigator = moment.party.plan.navigator, leader = moment.party.plan.leader } = order;
      const { time, party } = moment;
      const conditions = { ...party.conditions, ...changes };
      checkExclusions(engine.rules, conditions);
      let changed: Party = {
        ...party,
        conditions,
        plan: {
          ...party.plan,
          navigator,
          leader,
          ...(stopAsking && { ask: "never" }),
          ...(milesPerDay && { milesPerDay }),
        },
        answeredUntil: answeredUntil(moment, days, engine, now),
      };
      if (overruleMap) {
        if (!party.map && Object.values(overruleMap).some(Boolean)) throw new Refusal("noMapToOverrule");
        changed.mapOverrule = changedOverrule(party, overruleMap, prepareLeg(moment, engine).march, engine.calendar);
        if (!changed.mapOverrule) delete changed.mapOverrule;
      }
      // The course comes last, because a goal that is some days away is measured at the new pace.
      if (course !== undefined) changed = withOrderedCourse({ time, party: changed }, course, engine);
      return withoutEvents(rolls ? enterDice({ time, party: changed }, rolls, engine, now) : changed);
    },
    button: { icon: "cloud-sun", backdatable: true },
  }),
  defineOrder({
    kind: "march",
    fields: { hours: finite },
    read: (input, { calendar }) => ({ hours: readHours("hours", input, calendar) }),
    objection: ({ party }) => (hasWayToGo(party) ? null : "noCourse"),
    apply({ time, party }, { hours }, { calendar }) {
      const marchUntil = Math.max(time + toSeconds(hours, calendar), party.marchUntil ?? -Infinity);
      return withoutEvents({ ...party, halt: null, stop: null, marchUntil, stayUntil: undefined, pausedUntil: null });
    },
    liftsStop: true,
    button: { icon: "forward", backdatable: true, isShown: (state) => state.isResting() },
  }),
];

/** Has a party stay in place. An encounter that it was waiting at is then over. */
function staying(party: Party, stayUntil: number): Party {
  const stop = stopOf(party) === "encounter" ? null : party.stop;
  return { ...party, stayUntil, stop, marchUntil: null, checkedUntil: undefined };
}

/**
 * Returns the party's new `answeredUntil`. Setting the conditions answers the daily question for `days` days. Without
 * `days`, it answers only a question that is already waiting.
 */
function answeredUntil(moment: Moment, days: number | undefined, engine: Engine, now: number): number | null {
  const { march, needsConditions } = prepareLeg(moment, engine);
  const afterThisMarchBegins = answerTimeOf(march) + 1;
  // The answer runs out halfway through its last day, so the next day is still asked about if its start is moved earlier.
  if (days !== undefined)
    return Math.max(march.dayStart + (days - 0.5) * engine.calendar.daySeconds, afterThisMarchBegins);
  const isWaiting = needsConditions && march.from === moment.time;
  return isWaiting ? Math.max(now, afterThisMarchBegins) : moment.party.answeredUntil;
}
