import type { Entry, Ledger } from "../../core/ledger/ledger";
import { latestCheck, latestOutcome } from "../../core/ledger/recorded-rolls";
import { buttonFor, buttons, type Button, type Command } from "../commands/all-commands";
import { onwardCommands, stateCommands } from "../commands/next-steps";
import type { JourneyView } from "../session";
import type { SiteNews } from "./site-news";

/** Buttons act on the present, so only a journey's latest card has them. */
export interface CardButtons {
  /** The buttons that continue the journey. */
  onward: Button[];
  /** The buttons that are shown when the card is unfolded. */
  folded: Button[];
}

const MAX_ONWARD = 2;

/** Returns the buttons that continue the journey, best first. */
export function onwardButtons(view: JourneyView, ledgers: readonly Ledger[]): Button[] {
  const commands = onwardCommands(view);
  // The button to travel an hour leaves out its end time, or a running clock would redraw the chat every minute.
  const hour = buttons(commands.includes("travelDay") ? ["travelHour"] : [], view).map((button) => ({
    ...button,
    label: view.formatter.t("Command.travelHour.short"),
  }));
  return [...buttons(commands, view, ledgers), ...hour];
}

/** Returns the commands that correct the latest roll, if that was made in the card's last period. */
function corrections({ ledger, now }: JourneyView, reported: Entry[]): Command[] {
  const period = reported.findLast(({ kind }) => kind === "leg");
  const ofEncounter: Command[] = reported.some(({ kind }) => kind === "encounter")
    ? ["overrule", "encounterTables"]
    : [];
  if (!period) return ofEncounter;
  const roll = latestOutcome(ledger, now);
  const commands: Command[] = [];
  if (latestCheck(ledger, now)?.time === period.time) commands.push("reroll");
  if (roll && roll.time >= period.time) commands.push("overrule");
  return [...new Set([...commands, ...ofEncounter])];
}

/** `reported` are the entries that the card tells of. */
export function cardButtons(
  view: JourneyView,
  reported: Entry[],
  ledgers: readonly Ledger[],
  hasNews: boolean,
): CardButtons {
  const all = onwardButtons(view, ledgers);
  const isDaily = view.ledger.rules.period === "day";
  // An encounter's result or other news needs the room of a second button, unless the clock has run past the stop.
  const isCrowded = hasNews || reported.some(({ kind }) => kind === "encounter");
  const onward = all
    .filter(({ command }) => command !== "travelHour" || !isDaily)
    .filter(({ command }, index) => index === 0 || !isCrowded || command === "carryOn")
    .slice(0, MAX_ONWARD);
  const rulings = buttons(
    [...stateCommands(view).filter((command) => command !== "join"), ...corrections(view, reported), "search", "tell"],
    view,
    ledgers,
  );
  return { onward, folded: [...all.filter((button) => !onward.includes(button)), ...rulings] };
}

/** Returns the button that goes with a piece of news, if it has one. */
export function newsButtons(view: JourneyView, { offer }: SiteNews): Button[] {
  return offer ? [buttonFor(offer.command, view, offer.value)] : [];
}
