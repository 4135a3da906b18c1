import { isBacktracking } from "../../core/journey/navigation";
import type { NavigationState, Stop } from "../../core/journey/party";
import { hasWayToGo, stopOf } from "../../core/journey/party-state";
import { entryAt } from "../../core/ledger/ledger";
import type { JourneyView } from "../session";
import type { Command } from "./all-commands";
import { isStepOvernight } from "./travel-commands";

// Chooses which commands to suggest next, from the party's state and the reason why it stopped.

const GO_ON: Command[] = ["travelOn", "carryOn", "resume"];

const COMMANDS_BY_STOP: Record<Stop, Command[]> = {
  arrived: ["setCourse", "end"],
  "goal-missing": GO_ON,
  realised: ["plotCourse", ...GO_ON],
  "known-place": GO_ON,
  "place-missing": GO_ON,
  keyed: GO_ON,
  impassable: ["setCourse", "cross"],
};

const COMMANDS_BY_STATE: Record<NavigationState, Command[]> = {
  "on-course": [],
  "wrong-turn": ["backtrack"],
  lost: ["makeAware", "sightLandmark", "makeFound"],
  aware: ["plotCourse", "makeFound"],
};

function commandsToContinue(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  const stop = stopOf(party);
  // A party on a map can simply be dragged on, so it needs no button.
  const chooseCourse: Command[] = party.map?.follows ? ["resumeCourse"] : ["resumeCourse", "setCourse"];
  if (party.halt === "camped") return stop === "impassable" ? ["resume", "cross"] : ["showStep", "resume"];
  if (stop)
    return hasWayToGo(party) || stop === "arrived" || stop === "realised"
      ? [...COMMANDS_BY_STOP[stop], "resumeCourse"]
      : chooseCourse;
  if (party.course?.kind === "step" && !isBacktracking(party))
    return isStepOvernight(view) ? ["answer", "travelStep", "cancelStep"] : ["answer", "showStep"];
  return hasWayToGo(party) ? ["answer", "travelDay", "resumeCourse"] : chooseCourse;
}

/** Returns the orders that suit an ordinary day, best first. Under daily rules the morning asks for the conditions. */
export function everydayCommands({ ledger }: JourneyView): Command[] {
  return ledger.rules.period === "day"
    ? ["setCourse", "pickGoal", "camp", "setConditions"]
    : ["setConditions", "setCourse", "pickGoal", "camp"];
}

/** Returns the commands that continue the journey. Those for a token that is in the wrong place come first. */
export function onwardCommands(view: JourneyView): Command[] {
  return ["settleToken", "reveal", ...commandsToContinue(view)];
}

/** Returns the other commands that suit the party's state, leaving out those in `onwardCommands`. */
export function stateCommands(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  const onward = commandsToContinue(view);
  const suggested: Command[] = [...COMMANDS_BY_STATE[party.navigation.state], "showTrails", "familiar"];
  if (stopOf(party) === "goal-missing" || stopOf(party) === "place-missing") suggested.push("makeFound");
  return [...new Set(suggested)].filter((command) => !onward.includes(command));
}
