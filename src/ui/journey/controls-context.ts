import type { Ledger } from "../../core/ledger/ledger";
import { buttons, RELATED_COMMANDS, type Button, type Command } from "../commands/all-commands";
import { everydayCommands, onwardCommands, stateCommands } from "../commands/next-steps";
import { offeredRulings } from "../commands/order-commands";
import type { JourneyView } from "../session";

// Sorts the journey window's buttons into the few that are on show, those that spend time, and those under More,
// whose forms have all the rest.

export interface ControlsContext {
  /** The buttons that continue the journey. */
  onward: Button[];
  /** The other buttons that suit the moment. */
  suggested: Button[];
  /** The rows of the menu for spending time. */
  spendTime: ButtonGroup[];
}

export interface ButtonGroup {
  title: string;
  buttons: Button[];
}

/** The most controls that the window may have, with More closed and with it open. */
const MAX_CONTROLS = { closed: 10, open: 15 };

/** Spend time, More, Forecast, the compact switch and Foundry's own Close. */
const FIXED_CONTROLS = 5;

const UNDER_MORE: Command[] = ["setCourse", "setConditions", "dice", "ruling", "tell", "log", "journey"];

/** These are in the menu for spending time whenever they are not on show. */
const UNDER_TIME: Command[] = ["travelHour", "resume", "march", "camp", "search"];

/** `shown` are the commands that are on show, and `spare` are others that continue the journey but found no room. */
function timeRows(view: JourneyView, shown: Command[], spare: Button[]): ButtonGroup[] {
  const unlessShown = (...commands: Command[]): Button[] =>
    buttons(
      commands.filter((command) => !shown.includes(command)),
      view,
    );
  const { t, date } = view.formatter;
  const hours = buttons(["travelUntil"], view);
  const marchDate = date(hours[0]?.value ?? view.now);
  return [
    { title: t("Window.time.onward"), buttons: [...spare, ...unlessShown("travelHour", "resume", "march")] },
    {
      title:
        marchDate === date(view.now) ? t("Window.time.travelUntil") : t("Window.time.travelLater", { date: marchDate }),
      buttons: hours,
    },
    { title: t("Window.time.stayFor"), buttons: unlessShown("stayFor", "camp") },
    { title: t("Window.time.search"), buttons: unlessShown("search") },
    { title: t("Window.time.campUntilMorning"), buttons: buttons(["campUntilMorning"], view) },
  ].filter((row) => row.buttons.length > 0);
}

/** Every command that is on offer can be reached. The compact window shows only those that continue the journey. */
export function sortButtons(
  view: JourneyView,
  isCompact: boolean,
  ledgers: readonly Ledger[] = [],
): { controls: ControlsContext; more: Button[] } {
  const continuing: Command[] = [...onwardCommands(view), "dateSet"];
  const suitable = [...stateCommands(view), ...everydayCommands(view)];
  const offered = buttons([...new Set([...continuing, ...suitable])], view, ledgers);
  const [undo, more] = [buttons(["undo"], view), buttons(UNDER_MORE, view)];

  // With several journeys, their menu is one more control.
  const taken = FIXED_CONTROLS + undo.length + Number(ledgers.length > 1);
  const [room, roomBesideMore] = [MAX_CONTROLS.closed - taken, MAX_CONTROLS.open - taken - more.length];
  const shown = offered.filter(({ command }) => !isCompact || continuing.includes(command)).slice(0, room);
  const onward = shown.filter(({ command }) => continuing.includes(command));
  const suggested = shown.slice(onward.length).map((button) => ({ ...button, givesWay: true }));
  const staying = onward.slice(0, roomBesideMore).map(({ command }) => command);

  const inForms = more.flatMap(({ command }) => [command, ...(RELATED_COMMANDS[command] ?? [])]);
  const shownCommands = shown.map(({ command }) => command);
  const placed = [...shownCommands, ...inForms, ...offeredRulings(view), ...UNDER_TIME];
  const spare = offered.filter(({ command }) => !placed.includes(command));
  return {
    controls: {
      onward: onward.map((button) => ({ ...button, givesWay: !staying.includes(button.command) })),
      suggested: isCompact ? [] : [...suggested, ...undo],
      spendTime: timeRows(view, shownCommands, spare),
    },
    more: [...more.filter(({ command }) => !staying.includes(command)), ...(isCompact ? undo : [])],
  };
}
