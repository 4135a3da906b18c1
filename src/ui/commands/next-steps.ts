import { isBlockedAtOnce } from "../../core/journey/blocked";
import { positionsMatch } from "../../core/journey/headings";
import { isBacktracking, isOnCourse } from "../../core/journey/navigation";
import type { NavigationState, Party } from "../../core/journey/party";
import { hasWayToGo, isAtObstacle, isStaying, stopOf } from "../../core/journey/party-state";
import { engineOf, entryAt } from "../../core/ledger/ledger";
import { todayAt } from "../../core/ledger/today";
import type { JourneyView } from "../session";
import type { Command } from "./all-commands";
import { canGive } from "./order-commands";
import { isStepOvernight } from "./travel-commands";

// Chooses which commands to suggest next, from the party's state and the reason why it stopped.

const GO_ON: Command[] = ["travelOn", "carryOn", "resume"];

const COMMANDS_BY_STATE: Record<NavigationState, Command[]> = {
  "on-course": [],
  "wrong-turn": ["backtrack"],
  lost: ["makeAware", "sightLandmark", "makeFound"],
  aware: ["plotCourse", "makeFound", "retrace"],
};

function commandsAtStop(view: JourneyView, party: Party): Command[] {
  if (stopOf(party) === "arrived") return ["setCourse", "end"];
  if (isAtObstacle(party)) {
    const isBlocked = isBlockedAtOnce({ time: view.now, party }, engineOf(view.ledger, view.world));
    return [isBlocked ? "goRound" : "travelOn", "setCourse", "cross"];
  }
  if (canGive("plotCourse", view)) return ["plotAndTravel", "plotCourse", "carryOn"];
  return stopOf(party) === "realised" ? ["waitToPlot", ...GO_ON] : GO_ON;
}

/** A party that is dragged from hex to hex has no course each evening, and no Travel button to pass the night with. */
function commandsWithNoCourse({ ledger, now, world }: JourneyView): Command[] {
  const isDayOver = todayAt(ledger, now, world).secondsLeft < world.calendar.minuteSeconds;
  const night: Command[] = isDayOver ? ["campUntilMorning"] : [];
  return ["resumeCourse", "setCourse", ...night];
}

function commandsToContinue(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  if (isStaying(party, view.now)) return ["stayOn", "resume"];
  if (stopOf(party) === "encounter") return GO_ON;
  if (party.halt === "camped") return isAtObstacle(party) ? ["resume", "cross"] : ["showStep", "resume"];
  if (!hasWayToGo(party) && stopOf(party) !== "arrived") return commandsWithNoCourse(view);
  if (party.stop) return [...commandsAtStop(view, party), "resumeCourse"];
  if (party.course?.kind === "step" && !isBacktracking(party))
    return isStepOvernight(view) ? ["answer", "travelStep", "cancelStep"] : ["answer", "showStep"];
  return ["answer", "travelDay", "resumeCourse"];
}

/**
 * Returns the commands that suit an ordinary day, best first. Under daily rules the morning asks for the conditions. The
 * encounter tables are among them until the GM has set one, and searching is on a map that has something hidden.
 */
export function everydayCommands({ ledger, now, world, formatter }: JourneyView): Command[] {
  const { party } = entryAt(ledger, now);
  const { default: fallback, terrain, route } = world.surroundingsOf(party).encounterTables ?? {};
  const hasTables = [fallback, ...Object.values({ ...terrain, ...route })].some(Boolean);
  const tables: Command[] = hasTables ? [] : ["encounterTables"];
  const search: Command[] = formatter.cells?.scene.hasHiddenSites() ? ["search"] : [];
  const camp: Command[] = hasWayToGo(party) ? ["camp"] : [];
  return ledger.rules.period === "day"
    ? ["setCourse", ...search, ...tables, "pickGoal", ...camp, "setConditions"]
    : ["setConditions", "setCourse", ...search, ...tables, "pickGoal", ...camp];
}

/** Returns the commands that continue the journey. Those for a token that is in the wrong place come first. */
export function onwardCommands(view: JourneyView): Command[] {
  return ["settleToken", "reveal", ...commandsToContinue(view)];
}

/** Returns the other commands that suit the party's state, leaving out those in `onwardCommands`. */
export function stateCommands(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  const onward = commandsToContinue(view);
  // At a stop, or once it is on course again, a party that is wrong about where it is may well be found.
  const mayBeFound = party.stop
    ? !isOnCourse(party) || !positionsMatch(party)
    : isOnCourse(party) && !positionsMatch(party);
  const found: Command[] = mayBeFound ? ["makeFound"] : [];
  // With no map, two parties can be joined at any time, so joining would always take the place of a better button.
  const join: Command[] = party.map ? ["join"] : [];
  const suggested: Command[] = [
    ...found,
    ...join,
    ...COMMANDS_BY_STATE[party.navigation.state],
    "showTrails",
    "familiar",
  ];
  return [...new Set(suggested)].filter((command) => !onward.includes(command));
}
