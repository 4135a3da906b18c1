import * as v from "valibot";
import { JUMP_DAYS } from "../advance";
import { readChoice, readTick } from "../input/values";
import { endOfMovedSearch } from "../journey/cell-search";
import { withoutEvents, type Engine, type Moment } from "../journey/engine";
import { holdsAfter, withInterludeAnswer } from "../journey/interlude-holds";
import { overruleOn } from "../journey/map-overrule";
import type { Party } from "../journey/party";
import { withNavigatorRollUntil } from "../rolls/pending-dice";
import { isNewDay, nextMarch, type Calendar } from "../schedule";
import { defineOrder } from "./define-order";
import { newParty, startSchema } from "./start";

// Orders that start a journey, carry it over a change of date or of scene, and end it.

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
    apply: (moment, { answer }, engine, now) =>
      withoutEvents(answer === "date-set" ? moveToDate(moment, now, engine.calendar) : afterTravelling(moment, engine)),
    button: null,
  }),
  defineOrder({
    kind: "answerMarching",
    fields: { isMarching: v.boolean() },
    read: (input) => ({ isMarching: readTick("answer", input) }),
    objection: ({ party, time }, engine) => (holdsAfter(party, time, engine).length > 0 ? null : "noInterlude"),
    apply: ({ party, time }, { isMarching }, engine) =>
      withoutEvents(withInterludeAnswer(party, holdsAfter(party, time, engine)[0], isMarching)),
    button: null,
  }),
  defineOrder({
    kind: "end",
    fields: {},
    apply: ({ party }) => withoutEvents({ ...party, halt: "ended", stop: null }),
    button: { icon: "flag-checkered", backdatable: true },
  }),
];

/** If the clock jumped during an interlude, the answer that the party travelled is the answer for that too. */
function afterTravelling({ party, time }: Moment, engine: Engine): Party {
  const [span] = holdsAfter(party, time, engine);
  const hasJump = span && span.until - span.from >= JUMP_DAYS * engine.calendar.daySeconds;
  return hasJump ? withInterludeAnswer(party, span, true) : party;
}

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
  // An overrule of the map lapses with a marching day that the new date cuts short.
  const overrule = (isSameDay || isNewDay(party.day, before.dayStart, calendar)) && overruleOn(party, before, calendar);
  const searchUntil = endOfMovedSearch(leftOff, time, calendar);
  return {
    ...withNavigatorRollUntil(party, () => time),
    mapOverrule: overrule ? { ...overrule, dayStart: after.dayStart } : undefined,
    day: party.day && { ...party.day, start },
    plotted: party.plotted && { ...party.plotted, at: party.plotted.at + time - leftOff.time },
    marchUntil: null,
    stayUntil: searchUntil,
    searchUntil,
    checkedUntil: undefined,
    cellsEntered: party.cellsEntered && { ...party.cellsEntered, lastAt: undefined },
    pausedUntil: null,
    answeredUntil: null,
  };
}
