import * as v from "valibot";
import { readPoint } from "../input/course";
import { ifGiven, readFields } from "../input/values";
import { withCourse } from "../journey/detour";
import { withoutEvents } from "../journey/engine";
import { knowsWhereItIs } from "../journey/headings";
import { isAtObstacle, liftStop } from "../journey/party-state";
import { mapLinkSchema } from "../journey/schemas/map-link";
import { remember } from "../journey/stop-memory";
import { courseRound } from "../journey/way-round";
import { courseAfterJump } from "../journey/waypoints";
import { withMap } from "../map/relink";
import { Refusal } from "../refusal";
import { pointSchema } from "../schema-parts";
import { defineOrder } from "./define-order";

// Orders about the party's place on a map, and its token.

export const MAP_ORDERS = [
  defineOrder({
    kind: "setMap",
    fields: { map: v.nullable(mapLinkSchema) },
    read: (input, { lookup, party }) => ({ map: input === null ? null : lookup.token(input, party) }),
    apply: ({ party }, { map }) => withoutEvents(withMap(party, map)),
    button: null,
  }),
  defineOrder({
    kind: "move",
    fields: { believed: v.optional(pointSchema), actual: v.optional(pointSchema) },
    read(input) {
      const fields = readFields("positions", input, ["believed", "actual"]);
      const believed = ifGiven(fields.believed, (point) => readPoint("believed", point));
      const actual = ifGiven(fields.actual, (point) => readPoint("actual", point));
      if (!believed && !actual) throw new Refusal("empty", { field: "positions" });
      return { believed, actual };
    },
    apply: ({ party }, { believed = party.believed, actual = party.actual }) =>
      withoutEvents({ ...party, believed, actual, course: courseAfterJump(party.course, party.believed, believed) }),
    button: null,
  }),
  defineOrder({
    kind: "cross",
    fields: {},
    objection: ({ party }) => (isAtObstacle(party) ? null : "notBlocked"),
    apply: ({ party }) => withoutEvents(remember(liftStop(party), party.stop?.placeId, "crossed")),
    liftsStop: true,
    button: { icon: "bridge" },
  }),
  defineOrder({
    kind: "goRound",
    fields: {},
    objection({ party }, engine) {
      if (!isAtObstacle(party)) return "notBlocked";
      return courseRound(party, engine) ? null : "noWayRound";
    },
    apply: ({ party }, _order, engine) => withoutEvents(withCourse(party, courseRound(party, engine))),
    liftsStop: true,
    button: { icon: "arrows-turn-right" },
  }),

  defineOrder({
    kind: "reveal",
    fields: {},
    objection({ party }) {
      if (party.map?.withheld) return null;
      if (!party.map || !party.plan.playersMap) return "nothingToReveal";
      return knowsWhereItIs(party) ? null : "notFoundYet";
    },
    // The party needs no other change. The players' map finds this order in the record, and counts as confirmed from
    // then.
    apply: ({ party }) => withoutEvents({ ...party, map: party.map && { ...party.map, withheld: null } }),
    worksAfterEnd: true,
    button: { icon: "location-crosshairs", ignoresQuestion: true },
  }),
];
