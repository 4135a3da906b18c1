import type { Party, Stop } from "../../core/journey/party";
import { stopOf } from "../../core/journey/party-state";
import { entryAt } from "../../core/ledger/ledger";
import type { JourneyView } from "../session";
import type { Command } from "./all-commands";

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

const COMMANDS_BY_STATE: Record<Party["state"], Command[]> = {
  "on-course": [],
  "wrong-turn": ["backtrack"],
  lost: ["makeAware", "sightLandmark", "makeFound"],
  aware: ["plotCourse", "makeFound"],
};

function commandsToContinue(party: Party): Command[] {
  const stop = stopOf(party);
  // A party on a map can simply be dragged on, so it needs no button.
  const chooseCourse: Command[] = party.map?.follows ? ["resumeCourse"] : ["resumeCourse", "setCourse"];
  const hasWayToGo = party.course !== null || party.fork?.returning;
  if (stop)
    return hasWayToGo || stop === "arrived" || stop === "realised"
      ? [...COMMANDS_BY_STOP[stop], "resumeCourse"]
      : chooseCourse;
  if (party.halt === "camped") return ["showStep", "resume"];
  if (party.course?.kind === "step" && !party.fork?.returning) return ["answer", "showStep"];
  return hasWayToGo ? ["answer", "travelDay"] : chooseCourse;
}

/** Returns the orders that suit an ordinary day, best first. Under daily rules the morning asks for the conditions. */
export function everydayCommands({ ledger }: JourneyView): Command[] {
  return ledger.rules.period === "day"
    ? ["setCourse", "pickGoal", "camp", "setConditions"]
    : ["setConditions", "setCourse", "pickGoal", "camp"];
}

/** Returns the commands that continue the journey. Those for a token that is in the wrong place come first. */
export function onwardCommands({ ledger, now }: JourneyView): Command[] {
  return ["settleToken", "reveal", ...commandsToContinue(entryAt(ledger, now).party)];
}

/** Returns the other commands that suit the party's state, leaving out those in `onwardCommands`. */
export function stateCommands(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  const onward = commandsToContinue(party);
  const suggested: Command[] = [...COMMANDS_BY_STATE[party.state], "showTrails", "familiar"];
  if (party.halt === "goal-missing" || party.halt === "place-missing") suggested.push("makeFound");
  return [...new Set(suggested)].filter((command) => !onward.includes(command));
}
