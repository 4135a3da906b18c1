import type { Ledger } from "../../core/ledger/ledger";
import { Refusal } from "../../core/refusal";
import { warn } from "../errors";
import type { RelatedButtons } from "../forms/order-dialog";
import type { JourneyView } from "../session";
import type { CommandContext, CommandDefinition } from "./command";
import { ENCOUNTER_COMMANDS } from "./encounter-commands";
import { FORM_COMMANDS } from "./form-commands";
import { MAP_COMMANDS } from "./map-commands";
import { ORDER_COMMANDS } from "./order-commands";
import { PARTY_COMMANDS } from "./party-commands";
import { RECORD_COMMANDS } from "./record-commands";
import { currentView } from "./reviewed-orders";
import { SKETCH_COMMANDS } from "./sketch-commands";
import { STOP_COMMANDS } from "./stop-commands";
import { TIME_COMMANDS } from "./time-commands";
import { TOOL_COMMANDS } from "./tool-commands";
import { TRAVEL_COMMANDS } from "./travel-commands";

const DEFINITIONS = {
  ...ORDER_COMMANDS,
  ...TRAVEL_COMMANDS,
  ...TIME_COMMANDS,
  ...STOP_COMMANDS,
  ...PARTY_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  ...MAP_COMMANDS,
  ...SKETCH_COMMANDS,
  ...RECORD_COMMANDS,
  ...FORM_COMMANDS,
  ...TOOL_COMMANDS,
};

/** The name of something that a button does. */
export type Command = keyof typeof DEFINITIONS;

const COMMANDS: Record<Command, CommandDefinition> = DEFINITIONS;

/** The rarer commands, by the command whose form has their buttons at its foot. */
export const RELATED_COMMANDS: Partial<Record<Command, Command[]>> = {
  setCourse: ["pickGoal", "resumeCourse", "retrace", "familiar"],
  tell: ["showTrails", "reveal"],
  journey: ["map", "sketch", "numbering", "encounterTables", "split", "join", "backup", "begin", "end", "remove"],
};

export interface Button {
  command: Command;
  icon: string;
  label: string;
  hint: string;
  value?: number;
  /** Set for a button of the journey window that is hidden while More is open. */
  givesWay?: boolean;
}

function isCommand(name: string | undefined): name is Command {
  return name !== undefined && Object.hasOwn(COMMANDS, name);
}

/**
 * Returns a button for each of the commands that is on offer now. `ledgers` are searched for paths that the party has
 * walked before.
 */
export function buttons(commands: readonly Command[], view: JourneyView, ledgers: readonly Ledger[] = []): Button[] {
  return commands
    .filter((command) => COMMANDS[command].isOffered(view, ledgers))
    .flatMap((command) =>
      (COMMANDS[command].values?.(view) ?? [undefined]).map((value) => buttonFor(command, view, value)),
    );
}

/** Returns a command's button, whether or not it is on offer. */
export function buttonFor(command: Command, view: JourneyView, value?: number): Button {
  const { icon, textKey, labelData } = COMMANDS[command];
  const [key, data] = [`Command.${textKey?.(view) ?? command}`, labelData?.(view, value)];
  const [label, hint] = [view.formatter.t(`${key}.label`, data), view.formatter.t(`${key}.hint`, data)];
  return { command, icon, label, hint, ...(value !== undefined && { value }) };
}

/** Returns the buttons for the foot of a command's form. A form can stay open, so each is checked when it is pressed. */
function relatedButtons(context: CommandContext, view: JourneyView, command: Command): RelatedButtons | undefined {
  const [{ session }, { id }, commands] = [context, view.ledger, RELATED_COMMANDS[command]];
  return (
    commands && {
      buttons: buttons(commands, view, session.ledgers.all()),
      prepare(name) {
        if (!isCommand(name) || !COMMANDS[name].isOffered(currentView(session, id), session.ledgers.all()))
          throw new Refusal("noLongerOffered");
        return () => runCommand(context, id, name);
      },
    }
  );
}

/**
 * The commands that are running, as "journey/command". Disabling the button would not prevent a second run, because a
 * redraw can replace the button while its command runs.
 */
const running = new Set<string>();

/** Runs a command unless it is running already, and tells the GM if it is refused. */
export async function runCommand(
  context: CommandContext,
  journey: string,
  command: Command,
  value?: number,
): Promise<void> {
  const { session } = context;
  const key = `${journey}/${command}`;
  if (running.has(key)) return;
  running.add(key);
  try {
    const view = session.view(session.ledgers.get(journey));
    await COMMANDS[command].run({ ...context, related: relatedButtons(context, view, command) }, view, value);
  } catch (error) {
    warn(session, error);
  } finally {
    running.delete(key);
  }
}

/** Runs a button's `data-command`. The first click of a double click can move the buttons, so the second is ignored. */
export async function onCommandClick(
  context: CommandContext,
  journey: string,
  click: MouseEvent,
  button: HTMLElement,
): Promise<void> {
  const { command, value } = button.dataset;
  if (isCommand(command) && click.detail < 2)
    await runCommand(context, journey, command, value ? Number(value) : undefined);
}
