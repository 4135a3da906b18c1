import * as v from "valibot";
import { realise, tryToNotice } from "../checks/notice-check";
import { makePlotCheck, plotObjection } from "../checks/plot-check";
import { withRulingDice } from "../checks/rolls";
import { readVerdict } from "../input/rolls";
import { ifGiven, readDie, readFields } from "../input/values";
import { andThen, withoutEvents, type Outcome } from "../journey/engine";
import { isOnCourse } from "../journey/navigation";
import { foundByOrder } from "../journey/party-state";
import { verdictSchema } from "../journey/schemas/given-dice";
import { Refusal } from "../refusal";
import { directionDice } from "../rolls/course-rolls";
import { finite } from "../schema-parts";
import { defineOrder } from "./define-order";

// Orders by which a lost party tries to find its way: the two tests, and the two spells.

export const RECOVERY_ORDERS = [
  defineOrder({
    kind: "sightLandmark",
    fields: { awareness: v.optional(verdictSchema) },
    read(input, { rules: { notice } }) {
      if (notice?.trigger !== "landmark") throw new Refusal("notInRules");
      const { awareness } = readFields("rolls", input, ["awareness"]);
      return { awareness: ifGiven(awareness, (die) => readVerdict("awareness", die, notice.die)) };
    },
    isInRules: (rules) => rules.notice?.trigger === "landmark",
    // This is accepted even if the party is not lost. A refusal would post no card, and players could notice that.
    apply(moment, { awareness }, engine) {
      const [party, roll] = withRulingDice(moment.party, engine);
      return tryToNotice(party, engine, roll, awareness);
    },
    postsCard: true,
    button: { icon: "mountain", backdatable: true },
  }),
  defineOrder({
    kind: "plotCourse",
    fields: { awareness: v.optional(verdictSchema), direction: v.optional(finite) },
    read(input, { rules }) {
      const [{ plot }, veer] = [rules, directionDice(rules)];
      if (!plot) throw new Refusal("notInRules");
      const { awareness, direction } = readFields("rolls", input, ["awareness", "direction"]);
      return {
        awareness: ifGiven(awareness, (die) => readVerdict("awareness", die, plot.die)),
        direction: ifGiven(direction, (die) => readDie("direction", die, veer.die, veer.count)),
      };
    },
    isInRules: (rules) => rules.plot !== undefined,
    objection: plotObjection,
    apply: makePlotCheck,
    liftsStop: true,
    postsCard: true,
    button: { icon: "route", backdatable: true },
  }),
  defineOrder({
    kind: "verifyPath",
    fields: {},
    isInRules: (rules) => rules.spells === true,
    apply({ party }) {
      const verified: Outcome = { party, events: [{ kind: "verified", onCourse: isOnCourse(party) }] };
      return party.navigation.state === "lost" ? andThen(verified, realise) : verified;
    },
    postsCard: true,
    button: { icon: "wand-sparkles", backdatable: true },
  }),
  defineOrder({
    kind: "mendPath",
    fields: {},
    isInRules: (rules) => rules.spells === true,
    apply: ({ party }, _order, { rules }) => withoutEvents(foundByOrder(party, party.believed, rules)),
    liftsStop: true,
    postsCard: true,
    button: { icon: "wand-magic-sparkles", backdatable: true },
  }),
];
