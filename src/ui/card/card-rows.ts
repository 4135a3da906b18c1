import { rowRead } from "../../core/checks/veer-roll";
import { isDiceEvent, isRoll, type RollEvent } from "../../core/journey/events";
import { actualHeading } from "../../core/journey/headings";
import { isAstray, isOnCourse, veerOf } from "../../core/journey/navigation";
import { stopOf } from "../../core/journey/party-state";
import type { Entry } from "../../core/ledger/ledger";
import { viewOf } from "../rolls/roll-views";
import type { JourneyView } from "../session";
import { moveHeading } from "../text/directions";
import { dayStart, timeOfDay, type Formatter } from "../text/formatter";

/** One period's row in the table of a card that covers several periods. */
export interface CardRow {
  /** Set only where the date differs from that of the row before. */
  date: string | null;
  when: string;
  roll: string;
  result: string;
  astray: boolean;
}

export function rollOf({ events }: Entry): RollEvent | undefined {
  return events.find(isRoll);
}

/** Whether all that was rolled is the way to a further cell of the same period. */
function isLaterCell(entry: Entry): boolean {
  return entry.kind === "leg" && !entry.reported && entry.party.cell !== undefined && !rollOf(entry);
}

/** Whether an entry has something that the GM must be told, even if later periods follow it on the card. */
export function hasTableNote({ rules, events }: Entry): boolean {
  return events.some((event) => rowRead(rules, event)?.note);
}

function resultOf(formatter: Formatter, entry: Entry): string {
  const { party } = entry;
  const roll = rollOf(entry);
  const headingData = { heading: moveHeading(formatter, actualHeading(party) ?? 0) };
  if (stopOf(party) === "realised") return formatter.t("Card.result.realised");
  if (entry.events.some(({ kind }) => kind === "found")) return formatter.t("Card.result.found");
  const progress = veerOf(party)?.progress;
  if (progress !== undefined) return formatter.t(progress > 0 ? "Card.result.slowed" : "Card.result.nowhere");
  if (isOnCourse(party)) return roll ? formatter.t("State.on-course") : formatter.t("Card.result.noCheck");
  return roll?.kind === "check" && !roll.whileLost
    ? formatter.t("Card.result.lost", headingData)
    : formatter.t("Card.result.strays", headingData);
}

/** A row has room for one roll of the check's dice, and for one of each other kind. */
function rollsInRow(formatter: Formatter, entry: Entry): string {
  const others = entry.events
    .filter(isDiceEvent)
    .filter((event, _, all) => !isRoll(event) && event === all.find(({ kind }) => kind === event.kind));
  const texts = [rollOf(entry), ...others].map((event) => event && viewOf(event).row?.text(formatter, event));
  return formatter.list(texts.flatMap((text) => text || []));
}

/** Whether the things that a card tells of happened on more than one date, so that each needs its own. */
export function coversSeveralDays({ calendar }: Formatter, told: readonly { time: number }[]): boolean {
  return new Set(told.map(({ time }) => dayStart(calendar, time))).size > 1;
}

export function rows({ formatter }: JourneyView, periods: Entry[]): CardRow[] {
  const hasSeveralDays = coversSeveralDays(formatter, periods);
  return periods.map((entry, index) => {
    const daily = entry.rules.period === "day";
    const roll = rollOf(entry);
    const isTimed = !daily || (roll && viewOf(roll).row?.isTimed) || isLaterCell(entry);
    const day = (time = -Infinity): number => dayStart(formatter.calendar, time);
    const isNewDay = day(entry.time) !== day(periods[index - 1]?.time);
    return {
      date: isTimed && isNewDay && (hasSeveralDays || !daily) ? formatter.date(entry.time) : null,
      when: isTimed ? timeOfDay(formatter, entry.time) : formatter.date(entry.time),
      roll: rollsInRow(formatter, entry),
      result: resultOf(formatter, entry),
      astray: isAstray(entry.party),
    };
  });
}
