import * as v from "valibot";
import { shifted } from "../geometry";
import { readPoint } from "../input/course";
import { ifGiven } from "../input/values";
import { courseSetAside, withCourse, withoutStep } from "../journey/detour";
import { withoutEvents } from "../journey/engine";
import { courseAfterJump } from "../journey/waypoints";
import { Refusal } from "../refusal";
import { pointSchema } from "../schema-parts";
import { defineOrder } from "./define-order";

// Orders that settle a step in some other way than by walking it, or that go back to the course afterwards.

export const STEP_ORDERS = [
  defineOrder({
    kind: "cancelStep",
    fields: {},
    objection: ({ party }) => (party.course?.kind === "step" ? null : "noStep"),
    apply: ({ party }) => withoutEvents(withoutStep(party)),
    button: { icon: "xmark", ignoresQuestion: true },
  }),
  defineOrder({
    kind: "reposition",
    fields: { to: v.optional(pointSchema) },
    read: (input) => ({ to: ifGiven(input, (point) => readPoint("to", point)) }),
    apply({ party }, order) {
      const step = party.course?.kind === "step" ? party.course : undefined;
      const to = order.to ?? step?.at;
      if (!to) throw new Refusal("noStep");
      // The actual position moves as far as the believed one, so the party is as wrong as it was.
      const actual = shifted(party.actual, shifted(to, party.believed, -1));
      const idle = step ? withoutStep(party) : party;
      return withoutEvents({ ...idle, believed: to, actual, course: courseAfterJump(idle.course, party.believed, to) });
    },
    button: null,
  }),
  defineOrder({
    kind: "resumeCourse",
    fields: {},
    objection: ({ party }) => (courseSetAside(party) ? null : "noCourseSetAside"),
    apply: ({ party }) => withoutEvents(withCourse(party, courseSetAside(party))),
    liftsStop: true,
    button: { icon: "arrow-rotate-left", backdatable: true },
  }),
];
