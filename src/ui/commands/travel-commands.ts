import { isHeld, stopOf } from "../../core/journey/party-state";
import { questionAt } from "../../core/ledger/catch-up";
import { countUpTo, entryAt, hasEnded } from "../../core/ledger/ledger";
import { hasSketchAhead } from "../../core/ledger/redate-ended";
import {
  endOfSpan,
  hasStep,
  isStepUnderWay,
  marchAhead,
  questionAhead,
  type TravelSpan,
} from "../../core/ledger/travel";
import { isRewound } from "../../core/ledger/whereabouts";
import { Refusal } from "../../core/refusal";
import type { March } from "../../core/schedule";
import type { JourneyView } from "../session";
import { duration, timeRelativeTo } from "../text/formatter";
import type { CommandContext, CommandDefinition } from "./command";
import { availableMarch, runOrder } from "./order-commands";
import { comingMarch, expectedEndFromNow } from "./time-ahead";

// Commands that move the clock, or let a journey go on.

/** By journey: the time that the GM last chose to travel until, in this tab. It still holds after an encounter. */
const chosenEnds = new Map<string, number>();

export const TRAVEL_COMMANDS = {
  answer: {
    icon: "circle-question",
    isOffered: ({ ledger, now, world }) => questionAt(ledger, now, world) !== null,
    run: async ({ questions }) => questions.raise(true),
  },
  travelHour: {
    icon: "person-hiking",
    isOffered(view) {
      const march = availableMarch(view);
      return march !== null && endOfSpan(march, "hour", view.formatter.calendar) < march.until;
    },
    labelData: (view) => travelEnd(view, "hour"),
    run: (context, { ledger }) => travel(context, ledger.id, "hour"),
  },
  travelDay: {
    icon: "sun",
    isOffered: (view) => availableMarch(view) !== null,
    labelData: (view) => travelEnd(view, "day"),
    run: (context, { ledger }) => travel(context, ledger.id, "day"),
  },
  showStep: {
    icon: "window-restore",
    isOffered: canTravelStep,
    run: async (context, { ledger }) => context.showStep(ledger.id),
  },
  travelStep: {
    icon: "shoe-prints",
    isOffered: canTravelStep,
    // A step that is longer than the day's march is travelled a day at a time, like any other course.
    textKey: (view) => (expectedEndFromNow(view) && !isStepOvernight(view) ? "travelStep" : "travelDay"),
    labelData: (view) => ({
      duration: duration(view.formatter, expectedEndFromNow(view)?.marchingSeconds ?? 0),
      time: timeRelativeTo(view.formatter, expectedEndFromNow(view)?.time ?? comingMarch(view).until, view.now),
    }),
    run: (context, { ledger }) => travelStep(context, ledger.id),
  },
  /** Lifts a stop and travels, in one click. */
  travelOn: {
    icon: "person-hiking",
    isOffered({ ledger, now }) {
      const { party } = entryAt(ledger, now);
      return stopOf(party) !== null && !party.halt && party.course !== null && !isRewound(ledger, now);
    },
    textKey(view): string {
      if (chosenEnd(view) !== undefined) return "travelOnUntil";
      return restsUntil(view) === null ? "travelOn" : "travelOnLater";
    },
    labelData: (view) => ({
      time: timeRelativeTo(view.formatter, chosenEnd(view) ?? restsUntil(view) ?? view.now, view.now),
    }),
    run: (context, view) => travelOn(context, view, chosenEnd(view)),
  },
  /** Resumes as of the moment of the stop, so that the time since then counts as travel. */
  carryOn: {
    icon: "clock-rotate-left",
    isOffered: (view) => stoppedSince(view) !== undefined,
    labelData: (view) => ({ time: timeRelativeTo(view.formatter, stoppedSince(view) ?? view.now, view.now) }),
    run: (context, view) => runOrder(context, view, "resume", stoppedSince(view)),
  },
  dateSet: {
    icon: "calendar-check",
    isOffered: ({ ledger, now }) => (isRewound(ledger, now) && !hasEnded(ledger)) || hasSketchAhead(ledger, now),
    run: ({ session }, { ledger }) => session.api.answerJump(ledger.id, "date-set"),
  },
} satisfies Record<string, CommandDefinition>;

export function canTravelStep({ ledger, now }: JourneyView): boolean {
  const { halt, stop } = entryAt(ledger, now).party;
  return hasStep(ledger, now) && halt !== "ended" && !stop;
}

/** Whether the party is resting for the night partway along its step. The next day's march then needs no new offer. */
export function isStepOvernight(view: JourneyView): boolean {
  return canTravelStep(view) && isStepUnderWay(view.ledger, view.now) && comingMarch(view).from > view.now;
}

function travelEnd(view: JourneyView, span: TravelSpan): Record<string, string> {
  const { ledger, now, formatter } = view;
  const march = marchAhead(ledger, now, formatter.calendar);
  if (!march) return {};
  const until = Math.min(endOfSpan(march, span, formatter.calendar), expectedEndFromNow(view)?.time ?? Infinity);
  return { time: timeRelativeTo(formatter, until, now) };
}

/** Returns the time that the party was travelling until, if the GM chose one and an encounter has come first. */
function chosenEnd({ ledger, now }: JourneyView): number | undefined {
  const end = chosenEnds.get(ledger.id) ?? now;
  return end > now && stopOf(entryAt(ledger, now).party) === "encounter" ? end : undefined;
}

/** Returns when a stopped party would set out again, or null if it would go on at once. */
function restsUntil(view: JourneyView): number | null {
  const [{ now, formatter }, { from }] = [view, comingMarch(view)];
  return from - now >= formatter.calendar.minuteSeconds ? from : null;
}

/** Returns the time at which the party stopped, if it is still stopped and at least a minute has passed. */
function stoppedSince({ ledger, now, formatter }: JourneyView): number | undefined {
  const { stop, halt, stayUntil = -Infinity } = entryAt(ledger, now).party;
  if (!stop || halt) return undefined;
  const lastMovingIndex = ledger.record.findLastIndex(({ party, time }) => !stopOf(party) && time <= now);
  const time = ledger.record[Math.min(lastMovingIndex + 1, countUpTo(ledger.record, now) - 1)]?.time;
  // If the GM has had them stay since, they did wait.
  const hasStayed = time !== undefined && stop.kind !== "encounter" && stayUntil > time;
  return time !== undefined && !hasStayed && now - time >= formatter.calendar.minuteSeconds ? time : undefined;
}

/**
 * Travels for an hour or a day, or only until `latest`, asking the morning's question first. If the journey uses real dice or the navigator's
 * player rolls, it also waits for each roll as the party reaches it.
 */
async function travel(
  { session, questions }: CommandContext,
  id: string,
  span: TravelSpan,
  latest = Infinity,
): Promise<void> {
  const { api, clock, ledgers } = session;
  const marchNow = (): March | null => marchAhead(ledgers.get(id), clock.now(), clock.calendar());
  const march = marchNow();
  if (!march) throw new Refusal("notTravelling");
  const until = Math.min(endOfSpan(march, span, clock.calendar()), latest);
  if (latest < Infinity) chosenEnds.set(id, latest);
  else chosenEnds.delete(id);
  const hasQuestion = (): boolean => questionAhead(ledgers.get(id), clock.now(), session.readWorld()) !== null;
  do {
    if (hasQuestion() && !(await questions.askBeforeTravel(until, id))) return;
    const from = clock.now();
    if (hasQuestion() || !marchNow() || from >= until) return;
    await api.travel(id, span, { until });
    if (clock.now() <= from) return;
  } while (hasQuestion() && clock.now() < until);
}

/**
 * Travels until the step is finished or the day's march ends, so that the evening is left to the GM. A party in camp
 * breaks it first.
 */
async function travelStep(context: CommandContext, id: string): Promise<void> {
  const view = context.session.view(context.session.ledgers.get(id));
  if (canTravelStep(view)) await travelOn(context, view);
}

/** Lets a stopped or camped party go on, and travels. Its question comes first, so that cancelling changes nothing. */
export async function travelOn(
  context: CommandContext,
  { ledger: { id } }: JourneyView,
  latest = Infinity,
): Promise<void> {
  const { session, questions } = context;
  const view = (): JourneyView => session.view(session.ledgers.get(id));
  const isHeldNow = (): boolean => isHeld(entryAt(view().ledger, view().now).party);
  const { ledger, now, world } = view();
  const hasQuestion = questionAhead(ledger, now, world, true)?.isBeforeResuming;
  if (hasQuestion && !(await questions.askBeforeTravel(Math.min(comingMarch(view()).until, latest), id))) return;
  // An answer that sets a new course has lifted the stop already.
  if (isHeldNow()) await runOrder(context, view(), "resume");
  if (marchAhead(view().ledger, view().now, world.calendar)) await travel(context, id, "day", latest);
}
