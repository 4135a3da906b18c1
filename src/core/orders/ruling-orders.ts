import * as v from "valibot";
import { realise } from "../checks/notice-check";
import { withRulingDice } from "../checks/rolls";
import { rollOrderedVeer, rollVeer } from "../checks/veer-roll";
import { toOffset, walk } from "../geometry";
import { readPoint } from "../input/course";
import { ifGiven, readChoice, readDegrees, readFields, readHeading, readNumber } from "../input/values";
import { withoutEvents } from "../journey/engine";
import { backOnCourse, forkOf, isAstray, isBacktracking, withAstray, withState } from "../journey/navigation";
import type { Party } from "../journey/party";
import { foundByOrder, liftStop, stopOf, withoutSearch } from "../journey/party-state";
import { prepareLeg } from "../journey/prepare-leg";
import { isRecord } from "../records";
import { faceOf } from "../rolls/pending-dice";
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

const MAX_MOVE_MILES = 10_000;

/** Where a lost party is put: at a point, or some way from where it really is when the order takes effect. */
const moveSchema = v.union([pointSchema, v.object({ bearing: finite, miles: finite })]);

function readMove(value: unknown): v.InferOutput<typeof moveSchema> {
  if (!isRecord(value) || !("bearing" in value)) return readPoint("moveTo", value);
  const { bearing, miles } = readFields("moveTo", value, ["bearing", "miles"]);
  return {
    miles: readNumber("moveTo.miles", miles, { min: 0, max: MAX_MOVE_MILES }),
    bearing: readHeading("moveTo.bearing", bearing),
  };
}

export const RULING_ORDERS = [
  defineOrder({
    kind: "makeLost",
    fields: { offset: v.optional(finite), moveTo: v.optional(moveSchema), cause: v.optional(v.string()) },
    read(input, { rules }) {
      const keys = ["offset", "moveTo", "cause"] as const;
      const fields = readFields("ruling", input, rules.mishaps ? keys : keys.slice(0, 2));
      return {
        offset: ifGiven(fields.offset, (offset) => toOffset(readDegrees("offset", offset))),
        moveTo: ifGiven(fields.moveTo, readMove),
        cause: ifGiven(fields.cause, (cause) => readChoice("cause", cause, MISHAPS)),
      };
    },
    apply(moment, { offset, moveTo: move }, engine) {
      const [party, roll] = withRulingDice(moment.party, engine);
      const moveTo = move && "bearing" in move ? walk(party.actual, move.bearing, move.miles) : move;
      const stop = stopOf(party) === "realised" ? null : party.stop;
      const lost: Party = { ...withState(party, "lost"), stop, actual: moveTo ?? party.actual };
      if (offset !== undefined)
        return withoutEvents(withAstray(lost, { veer: { kind: "offset", degrees: offset, fresh: "ruled" } }));
      if (isAstray(party) && veerKindOf(engine.rules.veer).isCumulative) return withoutEvents(lost);
      const fromTable = prepareLeg(moment, engine).opensPeriod
        ? faceOf(party.pendingDice.nextPeriod?.direction)
        : undefined;
      // The place that the GM names stands, even if a table would bring the party back to where the period began.
      if (moveTo) return rollVeer(withAstray(lost, { veer: null }), engine, roll, fromTable);
      return rollOrderedVeer({ ...moment, party: withAstray(lost, { veer: null }) }, engine, roll, fromTable);
    },
    postsCard: true,
    button: { icon: "shuffle", backdatable: true },
  }),
  defineOrder({
    kind: "makeAware",
    fields: {},
    objection: ({ party }) => MAKE_AWARE_OBJECTIONS[party.navigation.state],
    apply: ({ party }) => realise(party),
    postsCard: true,
    button: { icon: "lightbulb", backdatable: true },
  }),
  defineOrder({
    kind: "makeFound",
    fields: {},
    apply: ({ party }, _order, { rules }) => withoutEvents(foundByOrder(party, party.actual, rules)),
    liftsStop: true,
    postsCard: true,
    button: { icon: "location-dot", backdatable: true },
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
      const { believed, actual, cellTravel } = party;
      const fork = forkOf(party) ?? { believed, actual, seconds: 0, ...(cellTravel && { paid: cellTravel.paid }) };
      return withoutEvents({
        ...party,
        navigation: { state: "wrong-turn", degrees: heading, fork: { ...fork, returning: false } },
      });
    },
    postsCard: true,
    button: { icon: "code-fork", backdatable: true },
  }),
  defineOrder({
    kind: "backtrack",
    fields: {},
    isInRules: (rules) => rules.wrongTurns === true,
    objection({ party }) {
      if (isAstray(party)) return "hopelesslyLost";
      if (!forkOf(party)) return "noFork";
      return isBacktracking(party) ? "alreadyBacktracking" : null;
    },
    apply({ party }) {
      const { course, navigation } = party;
      const turned = { ...liftStop(party), course: withoutSearch(course) };
      if (navigation.state !== "wrong-turn" || navigation.fork.seconds <= 0) return withoutEvents(backOnCourse(turned));
      const cellTravel = party.cellTravel && { ...party.cellTravel, paid: 0, paidToward: null };
      return withoutEvents({
        ...turned,
        cellTravel,
        navigation: { ...navigation, fork: { ...navigation.fork, returning: true } },
      });
    },
    postsCard: true,
    button: { icon: "arrow-turn-up", backdatable: true },
  }),
];
