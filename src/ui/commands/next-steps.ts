import type { Party, Stop } from "../../core/journey/party";
import { stopOf } from "../../core/journey/party-state";
import { entryAt } from "../../core/ledger/ledger";
import type { JourneyView } from "../session";
import { isOfferedBefore, type StepPlace } from "../step-places";
import type { Command } from "./all-commands";

// Chooses which commands to suggest next, from the party's state and the reason why it stopped.

const COMMANDS_BY_STOP: Record<Stop, Command[]> = {
  arrived: ["setCourse", "end"],
  "goal-missing": ["resume", "carryOn"],
  realised: ["plotCourse", "resume", "carryOn"],
  "known-place": ["resume", "carryOn", "setCourse"],
  "place-missing": ["resume", "carryOn", "setCourse"],
  keyed: ["resume", "carryOn", "setCourse"],
  impassable: ["setCourse", "cross"],
};

const COMMANDS_BY_STATE: Record<Party["state"], Command[]> = {
  "on-course": [],
  "wrong-turn": ["backtrack"],
  lost: ["makeAware", "sightLandmark", "makeFound"],
  aware: ["plotCourse", "makeFound"],
};

/** The orders that suit an ordinary day, most useful first. */
export const EVERYDAY_COMMANDS: Command[] = ["setCourse", "pickGoal", "camp", "setConditions"];

/** The commands that settle a dragged step. */
export const STEP_COMMANDS: Command[] = ["travelStep", "repositioned", "cancelStep"];

function commandsToContinue(party: Party): Command[] {
  const stop = stopOf(party);
  if (stop) return [...COMMANDS_BY_STOP[stop], "resumeCourse"];
  if (party.halt === "camped") return ["resume"];
  if (party.course?.kind === "step" && !party.fork?.returning) return ["answer", ...STEP_COMMANDS];
  return party.course || party.fork?.returning ? ["answer", "travelDay"] : ["resumeCourse", "setCourse"];
}

/** Returns the commands that continue the journey. Those for a token that is in the wrong place come first. */
export function onwardCommands({ ledger, now, stepPlace }: JourneyView, place: StepPlace): Command[] {
  const commands: Command[] = ["settleToken", "reveal", ...commandsToContinue(entryAt(ledger, now).party)];
  return isOfferedBefore(place, stepPlace) ? commands.filter((command) => !STEP_COMMANDS.includes(command)) : commands;
}

/** Returns the other commands that suit the party's state, leaving out those in `onwardCommands`. */
export function stateCommands(view: JourneyView): Command[] {
  const { party } = entryAt(view.ledger, view.now);
  const onward = commandsToContinue(party);
  const suggested: Command[] = [...COMMANDS_BY_STATE[party.state], "showTrails", "familiar"];
  return suggested.filter((command) => !onward.includes(command));
}
