import type { Ledger } from "../../core/ledger/ledger";
import { buttons, commandsInGroup, type Button, type ButtonGroupName, type Command } from "../commands/all-commands";
import { everydayCommands, onwardCommands, stateCommands } from "../commands/next-steps";
import type { JourneyView } from "../session";

// Sorts the journey window's buttons into the few that are on show, and the rest, which are under More.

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

/** With Spend time, More, Forecast, the compact switch and Foundry's own Close, the window then has at most ten controls. */
const MAX_SHOWN = 5;

const GROUPS: ButtonGroupName[] = ["orders", "rulings", "journey"];

/** Search is in the menu for spending time whenever it is not on show. */
const isSearch = ({ command }: Button): boolean => command === "search";

/** Sorts the buttons that are not on show. One that has no group of its own goes under "next". */
function groupsOf({ formatter }: JourneyView, hidden: Button[]): ButtonGroup[] {
  const grouped = GROUPS.flatMap(commandsInGroup);
  const inGroup = (group: ButtonGroupName): Button[] =>
    commandsInGroup(group).flatMap((command) => hidden.filter((button) => button.command === command));
  return [
    { title: formatter.t("Window.group.next"), buttons: hidden.filter(({ command }) => !grouped.includes(command)) },
    ...GROUPS.map((group) => ({ title: formatter.t(`Window.group.${group}`), buttons: inGroup(group) })),
  ].filter((group) => group.buttons.length > 0);
}

/** `shown` are the buttons that are on show already. */
function timeRows(view: JourneyView, shown: Button[]): ButtonGroup[] {
  const { t, date } = view.formatter;
  const hours = buttons(["travelUntil"], view);
  const marchDate = date(hours[0]?.value ?? view.now);
  return [
    {
      title:
        marchDate === date(view.now) ? t("Window.time.travelUntil") : t("Window.time.travelLater", { date: marchDate }),
      buttons: hours,
    },
    { title: t("Window.time.stayFor"), buttons: buttons(["stayFor"], view) },
    { title: t("Window.time.search"), buttons: shown.some(isSearch) ? [] : buttons(["search"], view) },
    { title: t("Window.time.campUntilMorning"), buttons: buttons(["campUntilMorning"], view) },
  ].filter((row) => row.buttons.length > 0);
}

/** Every command that is on offer appears once. The compact window shows only those that continue the journey. */
export function sortButtons(
  view: JourneyView,
  isCompact: boolean,
  ledgers: readonly Ledger[] = [],
): { controls: ControlsContext; groups: ButtonGroup[] } {
  const continuing: Command[] = [...onwardCommands(view), "dateSet"];
  const suitable = [...stateCommands(view), ...everydayCommands(view)];
  const offered = buttons(
    [...new Set([...continuing, ...suitable, ...GROUPS.flatMap(commandsInGroup)])],
    view,
    ledgers,
  );

  const undo = offered.filter(({ command }) => command === "undo");
  // With several journeys, their menu is one more control.
  const room = MAX_SHOWN - undo.length - Number(ledgers.length > 1);
  const onward = offered.filter(({ command }) => continuing.includes(command)).slice(0, room);
  const others = offered.filter(({ command }) => suitable.includes(command) && !continuing.includes(command));
  const suggested = isCompact ? [] : [...others.slice(0, room - onward.length), ...undo];

  const hidden = offered.filter(
    (button) => !onward.includes(button) && !suggested.includes(button) && !isSearch(button),
  );
  return { controls: { onward, suggested, spendTime: timeRows(view, suggested) }, groups: groupsOf(view, hidden) };
}
