import { nextPlotTime, plotObjection } from "../../core/checks/plot-check";
import { engineOf } from "../../core/ledger/ledger";
import { isRewound, partyAtTime } from "../../core/ledger/whereabouts";
import type { JourneyView } from "../session";
import { timeRelativeTo } from "../text/formatter";
import type { CommandDefinition } from "./command";
import { canGive } from "./order-commands";
import { TRAVEL_COMMANDS } from "./travel-commands";

// Commands for a party that has stopped because it knows that it is lost, under rules that let it plot a new course.

export const PLOT_COMMANDS = {
  /** This is Travel on by another name, since a party that marches on plots its course as it sets out. */
  plotAndTravel: {
    ...TRAVEL_COMMANDS.travelOn,
    icon: "route",
    isOffered: (view) => TRAVEL_COMMANDS.travelOn.isOffered(view) && canGive("plotCourse", view),
    textKey: (view) => (TRAVEL_COMMANDS.travelOn.textKey(view) === "travelOn" ? "plotAndTravel" : "plotAndTravelLater"),
  },
  waitToPlot: {
    icon: "hourglass-half",
    isOffered: (view) => waitsUntil(view) !== null,
    labelData: (view) => ({ time: timeRelativeTo(view.formatter, waitsUntil(view) ?? view.now, view.now) }),
    run: ({ session }, view) => session.clock.advance(Math.ceil((waitsUntil(view) ?? view.now) - view.now)),
  },
} satisfies Record<string, CommandDefinition>;

/** Returns when a stopped party may next plot a course, or null if it is not waiting for that. */
function waitsUntil({ ledger, now, world }: JourneyView): number | null {
  const [party, engine] = [partyAtTime(ledger, now), engineOf(ledger, world)];
  const isTooSoon = plotObjection({ time: now, party }, engine) === "plottedTooSoon";
  return isTooSoon && party.stop && !party.halt && !isRewound(ledger, now) ? nextPlotTime(party, engine) : null;
}
