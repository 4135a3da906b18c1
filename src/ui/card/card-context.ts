import { isRoll, type RollEvent, type TestEvent } from "../../core/journey/events";
import { actualHeading } from "../../core/journey/headings";
import { heeded } from "../../core/journey/observe";
import { isAstray } from "../../core/journey/party";
import { cardSpan, latestCard, type CardSpan } from "../../core/ledger/cards";
import { entryAt, type Entry, type Ledger } from "../../core/ledger/ledger";
import { isReported } from "../../core/ledger/lines";
import { latestCheck, whereabouts } from "../../core/ledger/view";
import { buttons, onwardCommands, stateCommands, type Button, type Command } from "../commands/offer";
import { readingContext, type ReadingContext } from "../reading";
import type { Sight } from "../session";
import { sumContext, type SumContext } from "../sum";
import { describeEntry } from "../words/describe-entry";
import { describeEvent } from "../words/describe-event";
import { dayStart, heading, moment, momentFrom, number, timeOfDay, type Words } from "../words/words";
import { telling, type Telling } from "./telling";

interface Row {
  /** Set where the date changes from the row before. */
  date: string | null;
  when: string;
  roll: string;
  result: string;
  astray: boolean;
}

export interface FullCard {
  name: string;
  leader: string | null;
  when: string;
  /** An uneventful hour is folded into this one line. */
  oneLine: string | null;
  reading: ReadingContext;
  telling: Telling;
  stop: string | null;
  rows: Row[];
  earlier: string | null;
  sum: SumContext | null;
  sumOf: string | null;
  notes: string[];
  partlyUndone: boolean;
  onward: Button[];
  rulings: Button[];
}

export type CardContext = FullCard | { gone: string };

const MOST_ROWS = 48;

function rollOf({ events }: Entry): RollEvent | undefined {
  return events.find(isRoll);
}

function resultOf(words: Words, entry: Entry): string {
  const { party } = entry;
  const roll = rollOf(entry);
  const way = { heading: heading(words, actualHeading(party) ?? 0) };
  if (party.halt === "realised") return words.t("Card.result.realised");
  if (party.state === "on-course") return roll ? words.t("State.on-course") : words.t("Card.result.noCheck");
  return roll?.kind === "check" ? words.t("Card.result.lost", way) : words.t("Card.result.strays", way);
}

function rows({ ledger, words }: Sight, periods: Entry[]): Row[] {
  const daily = ledger.rules.period === "day";
  return periods.map((entry, place) => {
    const roll = rollOf(entry);
    const day = (time = -Infinity): number => dayStart(words.calendar, time);
    const data = roll && {
      roll: roll.roll === null ? "–" : number(words, roll.roll + roll.bonus),
      target: number(words, roll.target),
    };
    const notice = entry.events.find((event): event is TestEvent => event.kind === "awareness");
    const noticing = notice?.roll
      ? words.t("Card.roll.notice", {
          roll: number(words, notice.roll + notice.bonus),
          target: number(words, notice.target),
        })
      : "";
    return {
      date: daily || day(entry.time) === day(periods[place - 1]?.time) ? null : words.date(entry.time),
      when: daily && roll?.kind !== "retry" ? words.date(entry.time) : timeOfDay(words, entry.time),
      roll: roll ? words.t(`Card.roll.${roll.kind}`, data) : noticing,
      result: resultOf(words, entry),
      astray: isAstray(entry.party),
    };
  });
}

function span(words: Words, { entries, time }: CardSpan): string {
  const from = entries[0]?.time ?? time;
  if (time - from < words.calendar.minuteSeconds) return moment(words, from);
  return words.t("Time.span", { from: moment(words, from), to: momentFrom(words, time, from) });
}

/** Only a journey's latest card has buttons, since they act on the present. */
function offers(
  sight: Sight,
  number: number,
  periods: Entry[],
  ledgers: readonly Ledger[],
): Pick<FullCard, "onward" | "rulings"> {
  const { ledger, clock } = sight;
  if (number !== latestCard(ledger)) return { onward: [], rulings: [] };
  const checked = periods.at(-1)?.time ?? NaN;
  const corrections: Command[] = latestCheck(ledger, clock)?.time === checked ? ["reroll", "overrule"] : [];
  return {
    onward: buttons(onwardCommands(sight), sight),
    rulings: buttons([...stateCommands(sight), ...corrections], sight, ledgers),
  };
}

export function cardContext(sight: Sight, number: number, ledgers: readonly Ledger[] = []): CardContext {
  const { ledger, words } = sight;
  const covered = cardSpan(ledger, number);
  const last = covered?.entries.at(-1);
  if (!covered || !last) return { gone: words.t("Card.undone", { name: entryAt(ledger).party.plan.name }) };

  const reported = covered.entries.filter((entry) => isReported(entry) || entry.events.length > 0);
  const periods = reported.filter((entry) => entry.kind === "leg");
  const several = periods.length > 1;
  // Of several checks, the one to spell out is the latest: no check follows one that lost the party.
  const decisive = periods.findLast((entry) => rollOf(entry)?.kind === "check");
  const check = decisive && rollOf(decisive);
  const told = reported.filter((entry) => entry.kind !== "leg" || entry === periods.at(-1));
  const where = whereabouts(last, covered.time);
  const halting = reported.flatMap(({ events }) => events).findLast((event) => event.kind === "stop");
  const stop = where.stop && describeEvent(words, last.rules, halting ?? { kind: "stop", stop: where.stop });
  const notes = told.flatMap((entry) => describeEntry(words, entry));
  if (check && !told.includes(decisive)) notes.unshift(describeEvent(words, decisive.rules, check));

  const [only] = reported;
  const uneventful =
    reported.length === 1 && only?.kind === "leg" && only.events.every(({ kind }) => kind !== "restored");
  const quiet = uneventful && ledger.rules.period !== "day" && where.state === "on-course" && where.offBy === 0;
  const { name, leader } = last.party.plan;
  const data = { time: timeOfDay(words, only?.time ?? 0), heading: heading(words, where.actual.heading ?? 0) };
  return {
    name,
    leader: leader ? words.t("Card.leader", { leader }) : null,
    when: span(words, covered),
    oneLine: quiet ? words.t("Card.oneLine", data) : null,
    reading: readingContext(words, where),
    telling: telling(sight, last, where, covered.time),
    stop,
    rows: several ? rows(sight, periods.slice(-MOST_ROWS)) : [],
    earlier: periods.length > MOST_ROWS ? words.t("Card.earlier", { count: `${periods.length - MOST_ROWS}` }) : null,
    sum: check ? sumContext(words, decisive.rules, check, heeded(decisive.rules, decisive.party)) : null,
    sumOf: several && decisive ? words.t("Card.sumOf", { moment: moment(words, decisive.time) }) : null,
    notes: notes.filter((note) => note !== stop),
    partlyUndone: covered.partlyUndone,
    ...offers(sight, number, periods, ledgers),
  };
}
