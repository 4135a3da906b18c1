import { partyAt } from "../../core/journey/leg";
import { objectionTo } from "../../core/journey/objections";
import type { OrderKind } from "../../core/journey/orders";
import type { Party, Stop } from "../../core/journey/party";
import { stopOf } from "../../core/journey/standing";
import { questionAt } from "../../core/ledger/catch-up";
import { countBy, engineOf, entryAt, latestOrder, type Ledger } from "../../core/ledger/ledger";
import { endOfStretch, marchAhead } from "../../core/ledger/travel";
import { isRewound, latestCheck } from "../../core/ledger/view";
import { mayBeFamiliar, stepHours, wasJustFound } from "../map/offers";
import type { Sight } from "../session";
import { describeOrder } from "../words/describe-order";
import { moment, momentFrom, number } from "../words/words";

export const ICONS = {
  answer: "circle-question",
  travelHour: "person-hiking",
  travelDay: "sun",
  travelStep: "shoe-prints",
  offerStep: "shoe-prints",
  repositioned: "up-down-left-right",
  pickGoal: "flag",
  map: "map",
  familiar: "signs-post",
  reveal: "location-crosshairs",
  showTrails: "eye",
  carryOn: "clock-rotate-left",
  dateSet: "calendar-check",
  backdate: "clock-rotate-left",
  undo: "rotate-left",
  log: "scroll",
  remove: "trash",
  setCourse: "compass",
  setConditions: "cloud-sun",
  setPlan: "gear",
  camp: "campground",
  resume: "play",
  march: "forward",
  cross: "bridge",
  end: "flag-checkered",
  enterRolls: "dice",
  reroll: "dice-d20",
  overrule: "gavel",
  makeLost: "shuffle",
  makeAware: "lightbulb",
  makeFound: "location-dot",
  wrongTurn: "code-fork",
  backtrack: "arrow-turn-up",
  sightLandmark: "mountain",
  plotCourse: "route",
  verifyPath: "wand-sparkles",
  mendPath: "wand-magic-sparkles",
} as const;

/** Something that a button does. */
export type Command = keyof typeof ICONS;
export type OrderCommand = Command & OrderKind;

export interface Button {
  command: Command;
  icon: string;
  label: string;
  hint: string;
}

export function isCommand(name: string | undefined): name is Command {
  return name !== undefined && Object.hasOwn(ICONS, name);
}

/** When the party stopped, if the clock has run on since. */
export function stoppedSince({ ledger, clock, words }: Sight): number | undefined {
  if (!stopOf(entryAt(ledger, clock).party)) return undefined;
  const moving = ledger.record.findLastIndex(({ party, time }) => !stopOf(party) && time <= clock);
  const time = ledger.record[Math.min(moving + 1, countBy(ledger.record, clock) - 1)]?.time;
  return time !== undefined && clock - time >= words.calendar.minuteSeconds ? time : undefined;
}

function isOffered(command: Command, sight: Sight, ledgers: readonly Ledger[]): boolean {
  const { ledger, clock, words, world } = sight;
  const entry = entryAt(ledger, clock);
  const question = questionAt(ledger, clock, world);
  const march = question ? null : marchAhead(ledger, clock, words.calendar);
  const makesSense = (kind: OrderKind): boolean =>
    !objectionTo(kind, { time: question?.time ?? clock, party: partyAt(entry, clock) }, engineOf(ledger, world));
  const { course, halt, map } = entry.party;
  switch (command) {
    case "travelStep":
      return course?.kind === "step" && (halt === null || halt === "camped");
    case "repositioned":
      return course?.kind === "step" && map !== null && makesSense("move");
    case "pickGoal":
      return world.around(entry.party).ground !== null && makesSense("setCourse");
    case "familiar":
      return ledgers.length > 0 && mayBeFamiliar(sight, ledgers);
    case "reveal":
      return map?.follows === true && makesSense(command);
    case "showTrails":
      return wasJustFound(sight);
    case "offerStep":
      return false;
    case "answer":
      return question !== null;
    case "travelDay":
      return march !== null;
    case "travelHour":
      return march !== null && endOfStretch(march, "hour", words.calendar) < march.until;
    case "march":
      return march !== null && march.from > clock;
    case "carryOn":
      return stoppedSince(sight) !== undefined;
    case "dateSet":
      return isRewound(ledger, clock) && entryAt(ledger).party.halt !== "ended";
    case "backdate":
      return clock > entryAt(ledger, -Infinity).time;
    case "undo":
      return latestOrder(ledger.record) !== undefined;
    case "reroll":
      return makesSense(command) && typeof latestCheck(ledger, clock)?.roll === "number";
    case "overrule":
      return makesSense(command) && latestCheck(ledger, clock) !== undefined;
    case "map":
    case "log":
    case "remove":
      return true;
    default:
      return makesSense(command);
  }
}

function details(command: Command, sight: Sight): Record<string, string> {
  const { ledger, clock, words } = sight;
  const march = marchAhead(ledger, clock, words.calendar);
  if (march && (command === "travelHour" || command === "travelDay")) {
    const until = endOfStretch(march, command === "travelDay" ? "day" : "hour", words.calendar);
    return { time: momentFrom(words, until, clock) };
  }
  if (command === "travelStep") return { hours: number(words, stepHours(sight)) };
  if (command === "carryOn") return { time: momentFrom(words, stoppedSince(sight) ?? clock, clock) };
  if (command === "reroll") return { moment: moment(words, latestCheck(ledger, clock)?.time ?? clock) };
  const undone = command === "undo" && latestOrder(ledger.record);
  return undone ? { order: describeOrder(words, ledger.rules, undone) } : {};
}

/** Buttons for those of the commands that make sense now. `ledgers` are searched for paths that the party has walked. */
export function buttons(commands: readonly Command[], sight: Sight, ledgers: readonly Ledger[] = []): Button[] {
  return commands
    .filter((command) => isOffered(command, sight, ledgers))
    .map((command) => {
      const data = details(command, sight);
      const text = (part: string): string => sight.words.t(`Command.${command}.${part}`, data);
      return { command, icon: ICONS[command], label: text("label"), hint: text("hint") };
    });
}

const AFTER_STOP: Record<Stop, Command[]> = {
  arrived: ["setCourse", "end"],
  "goal-missing": ["resume", "carryOn"],
  realised: ["plotCourse", "resume", "carryOn"],
  "known-place": ["resume", "carryOn", "setCourse"],
  impassable: ["setCourse", "cross"],
};

const IN_STATE: Record<Party["state"], Command[]> = {
  "on-course": [],
  "wrong-turn": ["backtrack"],
  lost: ["makeAware", "sightLandmark", "makeFound"],
  aware: ["plotCourse", "makeFound"],
};

function goingOn(party: Party): Command[] {
  const stop = stopOf(party);
  if (stop) return AFTER_STOP[stop];
  if (party.halt === "camped") return ["resume"];
  if (party.course?.kind === "step" && !party.fork?.returning)
    return ["answer", "travelStep", "travelHour", "repositioned"];
  return party.course || party.fork?.returning ? ["answer", "travelDay", "travelHour"] : ["setCourse"];
}

/** The commands that move the journey on from where it is. A token that is still in the wrong place comes first. */
export function onwardCommands({ ledger, clock }: Sight): Command[] {
  return ["reveal", ...goingOn(entryAt(ledger, clock).party)];
}

/** The other rulings that the party's state invites. */
export function stateCommands(sight: Sight): Command[] {
  const onward = onwardCommands(sight);
  const invited: Command[] = [...IN_STATE[entryAt(sight.ledger, sight.clock).party.state], "showTrails", "familiar"];
  return invited.filter((command) => !onward.includes(command));
}
