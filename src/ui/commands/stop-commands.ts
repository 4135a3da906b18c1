import { nextPlotTime, plotObjection } from "../../core/checks/plot-check";
import { isSearching } from "../../core/journey/search";
import { engineOf } from "../../core/ledger/ledger";
import { questionAhead } from "../../core/ledger/travel";
import { isRewound, partyAtTime } from "../../core/ledger/whereabouts";
import type { JourneyView } from "../session";
import { timeRelativeTo } from "../text/formatter";
import type { CommandDefinition } from "./command";
import { canGive, ORDER_COMMANDS, runOrder } from "./order-commands";
import { comingMarch } from "./time-ahead";
import { TRAVEL_COMMANDS } from "./travel-commands";

// Commands for a party that has stopped at an obstacle, or is lost and has a way to recover.

export const STOP_COMMANDS = {
  /** The party travels on at once if it can. Before a question it waits, so that cancelling that changes nothing. */
  goRound: {
    ...ORDER_COMMANDS.goRound,
    textKey(view) {
      const order = isSearching(partyAtTime(view.ledger, view.now)) ? "turnBack" : "goRound";
      return canMarchAtOnce(view) ? `${order}AndTravel` : order;
    },
    async run(context, view) {
      const travels = canMarchAtOnce(view);
      if ((await runOrder(context, view, "goRound")) && travels) await TRAVEL_COMMANDS.travelDay.run(context, view);
    },
  },
  /** This is Travel on by another name, since a party that marches on plots its course as it sets out. */
  plotAndTravel: {
    ...TRAVEL_COMMANDS.travelOn,
    icon: "route",
    isOffered: (view) => TRAVEL_COMMANDS.travelOn.isOffered(view) && canGive("plotCourse", view),
    textKey: (view) => (TRAVEL_COMMANDS.travelOn.textKey(view) === "travelOn" ? "plotAndTravel" : "plotAndTravelLater"),
  },
  /** Finds the party as of the time at which it came to a place that it knew. It has since marched on. */
  foundThen: {
    icon: "location-dot",
    isOffered: (view) => canGive("makeFound", view),
    labelData: ({ formatter, now }, time = now) => ({ time: timeRelativeTo(formatter, time, now) }),
    run: (context, view, time) => runOrder(context, view, "makeFound", time),
  },
  waitToPlot: {
    icon: "hourglass-half",
    isOffered: (view) => waitsUntil(view) !== null,
    labelData: (view) => ({ time: timeRelativeTo(view.formatter, waitsUntil(view) ?? view.now, view.now) }),
    run: ({ session }, view) => session.clock.advance(Math.ceil((waitsUntil(view) ?? view.now) - view.now)),
  },
} satisfies Record<string, CommandDefinition>;

function canMarchAtOnce(view: JourneyView): boolean {
  const { ledger, now, world } = view;
  return comingMarch(view).from <= now && !partyAtTime(ledger, now).halt && !questionAhead(ledger, now, world, true);
}

/** Returns when a stopped party may next plot a course, or null if it is not waiting for that. */
function waitsUntil({ ledger, now, world }: JourneyView): number | null {
  const [party, engine] = [partyAtTime(ledger, now), engineOf(ledger, world)];
  const isTooSoon = plotObjection({ time: now, party }, engine) === "plottedTooSoon";
  return isTooSoon && party.stop && !party.halt && !isRewound(ledger, now) ? nextPlotTime(party, engine) : null;
}
