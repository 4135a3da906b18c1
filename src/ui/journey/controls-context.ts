import type { Ledger } from "../../core/ledger/ledger";
import { buttons, commandsInRow, type Button, type ButtonRow, type Command } from "../commands/all-commands";
import { EVERYDAY_COMMANDS, onwardCommands, stateCommands } from "../commands/next-steps";
import type { JourneyView } from "../session";

// Sorts the journey window's buttons into the few that are on show, and the rest, which are under More.

export interface ControlsContext {
  /** The buttons that continue the journey. */
  onward: Button[];
  /** The other buttons that suit the moment. */
  suggested: Button[];
}

export interface ButtonGroup {
  title: string;
  buttons: Button[];
}

/** With More, Forecast, the compact switch and Foundry's own Close, the window then has at most ten controls to press. */
const MAX_SHOWN = 6;

const ROWS: ButtonRow[] = ["orders", "rulings", "journey"];

/** Every command that is on offer appears once. The compact window shows only those that continue the journey. */
export function sortButtons(
  view: JourneyView,
  isCompact: boolean,
  ledgers: readonly Ledger[] = [],
): { controls: ControlsContext; groups: ButtonGroup[] } {
  const first: Command[] = [...onwardCommands(view), "dateSet"];
  const suitable = [...new Set([...first, ...stateCommands(view), ...EVERYDAY_COMMANDS])];
  const all = buttons([...new Set([...suitable, ...ROWS.flatMap(commandsInRow)])], view, ledgers);
  const among = (commands: Command[]): Button[] =>
    commands.flatMap((command) => all.filter((button) => button.command === command));

  const undo = isCompact ? [] : among(["undo"]);
  const best = among(isCompact ? first : suitable).slice(0, MAX_SHOWN - undo.length);
  const onward = best.filter(({ command }) => first.includes(command));
  const suggested = [...best.slice(onward.length), ...undo];

  const inRows = ROWS.map((row): [string, Command[]] => [row, commandsInRow(row)]);
  const inNoRow = suitable.filter((command) => inRows.every(([, commands]) => !commands.includes(command)));
  const groups = [["next", inNoRow] as const, ...inRows].map(([group, commands]) => ({
    title: view.formatter.t(`Window.group.${group}`),
    buttons: among(commands).filter((button) => !best.includes(button) && !undo.includes(button)),
  }));
  return { controls: { onward, suggested }, groups: groups.filter((group) => group.buttons.length > 0) };
}
