import { endOfSearch } from "../../core/journey/cell-search";
import { hasWayToGo, isAtObstacle, isSearchingCell, isStaying, stopOf } from "../../core/journey/party-state";
import { questionAt } from "../../core/ledger/catch-up";
import { engineOf, entryAt } from "../../core/ledger/ledger";
import { isRewound, partyAtTime } from "../../core/ledger/whereabouts";
import { nextMorning, toSeconds } from "../../core/schedule";
import type { JourneyView } from "../session";
import { duration, timeOfDay, timeRelativeTo } from "../text/formatter";
import type { CommandContext, CommandDefinition } from "./command";
import { canGive, ORDER_COMMANDS, runOrder } from "./order-commands";
import { comingMarch, expectedEndFromNow } from "./time-ahead";
import { travelOn } from "./travel-commands";

// Commands that spend part of the day, each with one click.

const STAY_HOURS = [1, 2, 3, 4, 6, 8];

export const TIME_COMMANDS = {
  stayFor: {
    icon: "hourglass-half",
    isOffered: canSpendTime,
    values: () => STAY_HOURS,
    labelData: ({ formatter, now }, hours = 0) => ({
      duration: duration(formatter, toSeconds(hours, formatter.calendar)),
      time: timeRelativeTo(formatter, now + toSeconds(hours, formatter.calendar), now),
    }),
    run: (context, { ledger }, hours) => stay(context, ledger.id, hours),
  },
  travelUntil: {
    icon: "person-hiking",
    isOffered(view) {
      const { party } = entryAt(view.ledger, view.now);
      // A party that is in camp, or must first be told what to do about an obstacle, has buttons of its own for that.
      return canSpendTime(view) && hasWayToGo(party) && !party.halt && !isAtObstacle(party);
    },
    values: wholeHoursOfMarch,
    labelData: ({ formatter, now }, time = now) => ({
      clock: timeOfDay(formatter, time),
      time: timeRelativeTo(formatter, time, now),
    }),
    run: (context, view, time) => travelOn(context, view, time),
  },
  campUntilMorning: {
    icon: "moon",
    isOffered: canSpendTime,
    labelData: ({ ledger, now, formatter }) => ({
      time: timeRelativeTo(formatter, nextMorning(entryAt(ledger, now).party.plan, now, formatter.calendar), now),
    }),
    run: (context, { ledger }) => stay(context, ledger.id, "morning"),
  },
  search: {
    ...ORDER_COMMANDS.search,
    isOffered: (view) => canSpendTime(view) && canGive("search", view),
    labelData({ ledger, now, formatter, world }) {
      const until = endOfSearch({ time: now, party: partyAtTime(ledger, now) }, engineOf(ledger, world));
      return { time: timeRelativeTo(formatter, until ?? now, now) };
    },
    async run(context, view) {
      if (await runOrder(context, view, "search")) await context.session.api.travel(view.ledger.id, "stay");
    },
  },
  /** Lets the rest of a stay pass, after an encounter has stopped the clock. */
  stayOn: {
    icon: "hourglass-half",
    isOffered: (view) => canSpendTime(view) && isStaying(entryAt(view.ledger, view.now).party, view.now),
    textKey: ({ ledger, now }) => (isSearchingCell(entryAt(ledger, now).party, now) ? "searchOn" : "stayOn"),
    labelData: ({ ledger, now, formatter }) => ({
      time: timeRelativeTo(formatter, entryAt(ledger, now).party.stayUntil ?? now, now),
    }),
    async run(context, view) {
      const isAtEncounter = stopOf(entryAt(view.ledger, view.now).party) === "encounter";
      if (!isAtEncounter || (await runOrder(context, view, "resume")))
        await context.session.api.travel(view.ledger.id, "stay");
    },
  },
} satisfies Record<string, CommandDefinition>;

function canSpendTime({ ledger, now, world }: JourneyView): boolean {
  return entryAt(ledger, now).party.halt !== "ended" && !isRewound(ledger, now) && !questionAt(ledger, now, world);
}

async function stay({ session: { api } }: CommandContext, id: string, length: unknown): Promise<void> {
  await api.stay(id, length);
  await api.travel(id, "stay");
}

/** Returns the times at which the clock shows a whole hour during the coming march, before the end that is expected. */
function wholeHoursOfMarch(view: JourneyView): number[] {
  const { midnight, hourSeconds } = view.formatter.calendar;
  const { from, until } = comingMarch(view);
  const hoursTo = (time: number): number => (time - midnight) / hourSeconds;
  const [first, end] = [Math.floor(hoursTo(from)) + 1, Math.ceil(hoursTo(expectedEndFromNow(view)?.time ?? until))];
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => midnight + (first + index) * hourSeconds);
}
