import * as v from "valibot";
import { readChoice } from "../input/values";
import { withoutEvents, type Moment } from "../journey/engine";
import type { Party } from "../journey/party";
import { withNavigatorRollUntil } from "../rolls/pending-dice";
import { nextMarch, type Calendar } from "../schedule";
import { defineOrder } from "./define-order";
import { newParty, startSchema } from "./start";

// Orders that start a journey, carry it over a change of date, and end it.

export const LIFECYCLE_ORDERS = [
  defineOrder({
    kind: "start",
    fields: startSchema.entries,
    apply: ({ time }, start, engine) => withoutEvents(newParty(start, time, engine)),
    button: null,
  }),
  defineOrder({
    kind: "answerJump",
    fields: { answer: v.picklist(["travelled", "date-set"]) },
    read: (input) => ({ answer: readChoice("answer", input, ["travelled", "date-set"] as const) }),
    apply: (moment, { answer }, { calendar }, now) =>
      withoutEvents(answer === "date-set" ? moveToDate(moment, now, calendar) : moment.party),
    button: null,
  }),
  defineOrder({
    kind: "end",
    fields: {},
    apply: ({ party }) => withoutEvents({ ...party, halt: "ended", stop: null }),
    button: { icon: "flag-checkered", position: ["journey", 8], backdatable: true },
  }),
];

/**
 * Returns the party ready to go on at `time` from where it left off, after the GM has changed the date. If both times
 * are in the middle of a march, they count as the same marching day.
 */
function moveToDate(leftOff: Moment, time: number, calendar: Calendar): Party {
  const { party } = leftOff;
  const usual = { plan: party.plan, day: null, marchUntil: null };
  const before = nextMarch(usual, leftOff.time, calendar);
  const after = nextMarch(usual, time, calendar);
  const isSameDay = party.day?.start === before.dayStart && after.from === time && after.from > after.dayStart;
  const start = isSameDay ? after.dayStart : after.dayStart - calendar.daySeconds;
  return {
    ...withNavigatorRollUntil(party, () => time),
    day: party.day && { ...party.day, start },
    plotted: party.plotted && { ...party.plotted, at: party.plotted.at + time - leftOff.time },
    marchUntil: null,
    pausedUntil: null,
    answeredUntil: null,
  };
}
