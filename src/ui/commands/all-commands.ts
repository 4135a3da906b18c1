import type { Ledger } from "../../core/ledger/ledger";
import { warn } from "../errors";
import type { JourneyView } from "../session";
import type { CommandContext, CommandDefinition } from "./command";
import { ENCOUNTER_COMMANDS } from "./encounter-commands";
import { MAP_COMMANDS } from "./map-commands";
import { ORDER_COMMANDS } from "./order-commands";
import { PARTY_COMMANDS } from "./party-commands";
import { RECORD_COMMANDS } from "./record-commands";
import { SKETCH_COMMANDS } from "./sketch-commands";
import { STOP_COMMANDS } from "./stop-commands";
import { TIME_COMMANDS } from "./time-commands";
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
};

/** The name of something that a button does. */
export type Command = keyof typeof DEFINITIONS;
export type ButtonGroupName = NonNullable<CommandDefinition["position"]>[0];

const COMMANDS: Record<Command, CommandDefinition> = DEFINITIONS;

export interface Button {
  command: Command;
  icon: string;
  label: string;
  hint: string;
  value?: number;
}

function isCommand(name: string | undefined): name is Command {
  return name !== undefined && Object.hasOwn(COMMANDS, name);
}

/** Returns the commands in one group under More in the journey window, in order. */
export function commandsInGroup(group: ButtonGroupName): Command[] {
  const placeInGroup = (command: Command): number => COMMANDS[command].position?.[1] ?? 0;
  return Object.keys(COMMANDS)
    .filter(isCommand)
    .filter((command) => COMMANDS[command].position?.[0] === group)
    .sort((a, b) => placeInGroup(a) - placeInGroup(b));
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
    await COMMANDS[command].run(context, session.view(session.ledgers.get(journey)), value);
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
