import * as v from "valibot";
import { realise } from "../checks/notice-check";
import { withRulingDice } from "../checks/rolls";
import { rollOrderedVeer, rollVeer } from "../checks/veer-roll";
import { toOffset } from "../geometry";
import { readPoint } from "../input/course";
import { ifGiven, readChoice, readDegrees, readFields, readHeading } from "../input/values";
import { withoutEvents } from "../journey/engine";
import type { Party, Veer } from "../journey/party";
import { backOnCourse, foundAt, isAstray, liftStop, withoutSearch } from "../journey/party-state";
import { prepareLeg } from "../journey/prepare-leg";
import { finite, pointSchema } from "../schema-parts";
import { veerKindOf } from "../veers/all-veers";
import { defineOrder } from "./define-order";

// Orders by which the GM says that the party is lost, knows it, is found, or took a wrong fork.

/** The causes that the GM can give for making a party lost, under rules that have `mishaps`. */
export const MISHAPS = ["teleport", "fall", "magic"] as const;

const MAKE_AWARE_OBJECTIONS = {
  lost: null,
  aware: "alreadyAware",
  "wrong-turn": "onlyWrongTurn",
  "on-course": "notLost",
} as const;

export const RULING_ORDERS = [
  defineOrder({
    kind: "makeLost",
    fields: { offset: v.optional(finite), moveTo: v.optional(pointSchema), cause: v.optional(v.string()) },
    read(input, { rules }) {
      const keys = ["offset", "moveTo", "cause"] as const;
      const fields = readFields("ruling", input, rules.mishaps ? keys : keys.slice(0, 2));
      return {
        offset: ifGiven(fields.offset, (offset) => toOffset(readDegrees("offset", offset))),
        moveTo: ifGiven(fields.moveTo, (point) => readPoint("moveTo", point)),
        cause: ifGiven(fields.cause, (cause) => readChoice("cause", cause, MISHAPS)),
      };
    },
    apply(moment, { offset, moveTo }, engine) {
      const [party, roll] = withRulingDice(moment.party, engine);
      const halt = party.halt === "realised" ? null : party.halt;
      const lost: Party = { ...party, state: "lost", halt, fork: null, actual: moveTo ?? party.actual };
      if (offset !== undefined)
        return withoutEvents({ ...lost, veer: { kind: "offset", degrees: offset, fresh: "ruled" } });
      if (isAstray(party) && veerKindOf(engine.rules.veer).isCumulative) return withoutEvents(lost);
      const fromTable = prepareLeg(moment, engine).opensPeriod ? party.enteredDice?.direction : undefined;
      // The place that the GM names stands, even if a table would bring the party back to where the period began.
      if (moveTo) return rollVeer({ ...lost, veer: null }, engine, roll, fromTable);
      return rollOrderedVeer({ ...moment, party: { ...lost, veer: null } }, engine, roll, fromTable);
    },
    postsCard: true,
    button: { icon: "shuffle", position: ["rulings", 3], backdatable: true },
  }),
  defineOrder({
    kind: "makeAware",
    fields: {},
    objection: ({ party }) => MAKE_AWARE_OBJECTIONS[party.state],
    apply: ({ party }) => realise(party),
    postsCard: true,
    button: { icon: "lightbulb", backdatable: true },
  }),
  defineOrder({
    kind: "makeFound",
    fields: {},
    apply: ({ party }) => withoutEvents(foundAt(party, party.actual)),
    liftsStop: true,
    postsCard: true,
    button: { icon: "location-dot", position: ["rulings", 8], backdatable: true },
  }),
  defineOrder({
    kind: "wrongTurn",
    fields: { heading: finite },
    read: (input) => ({ heading: readHeading("heading", input) }),
    isInRules: (rules) => rules.wrongTurns === true,
    objection({ party }) {
      if (isAstray(party)) return "hopelesslyLost";
      return party.course === null ? "noCourse" : null;
    },
    apply({ party }, { heading }) {
      // After a second wrong turn, the way back still leads to the first fork.
      const fork = party.fork ?? { believed: party.believed, actual: party.actual, seconds: 0 };
      const veer: Veer = { kind: "heading", degrees: heading, fresh: null };
      return withoutEvents({ ...party, state: "wrong-turn", veer, fork: { ...fork, returning: false } });
    },
    postsCard: true,
    button: { icon: "code-fork", position: ["rulings", 4], backdatable: true },
  }),
  defineOrder({
    kind: "backtrack",
    fields: {},
    isInRules: (rules) => rules.wrongTurns === true,
    objection({ party }) {
      if (isAstray(party)) return "hopelesslyLost";
      if (!party.fork) return "noFork";
      return party.fork.returning ? "alreadyBacktracking" : null;
    },
    apply({ party }) {
      const { course, fork } = party;
      const turned = { ...liftStop(party), course: withoutSearch(course) };
      const hasWayBack = fork && fork.seconds > 0;
      return withoutEvents(hasWayBack ? { ...turned, fork: { ...fork, returning: true } } : backOnCourse(turned));
    },
    postsCard: true,
    button: { icon: "arrow-turn-up", backdatable: true },
  }),
];
