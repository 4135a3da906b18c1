import { shownSpan, type CardSpan } from "../../core/ledger/cards";
import { countWhile, type Ledger } from "../../core/ledger/ledger";
import type { KeyLink } from "../key-links";
import { describeGround, passagesDuring, type Passage } from "../passed";
import type { JourneyView } from "../session";
import { counted, dayStart, timeOfDay, type Formatter } from "../text/formatter";

/** One row of a card's list of what the party passed through. */
export interface PassedRow {
  /** Set on the first row of a day, if the list covers other days than the card's own. */
  date: string | null;
  when: string;
  cell: string | null;
  keys: KeyLink[];
  ground: string;
  /** Names the believed cell, where that differs. */
  believed: string | null;
}

export interface PassedContext {
  rows: PassedRow[];
  /** Says how many earlier rows were left out. */
  earlier: string | null;
}

/** Beyond this many rows, and as many keyed ones again, the earlier ones are only in the log. */
const MAX_ROWS = 120;

function positionOf({ record }: Ledger, { entries }: CardSpan): number {
  return countWhile(record, ({ index }) => index < (entries.at(-1)?.index ?? 0));
}

/**
 * Returns what the party entered since the card before. Hours with nothing to report get no card of their own, so this
 * can begin before the rest of the card does.
 */
export function passagesOnCard(view: JourneyView, card: number, span: CardSpan): Passage[] {
  const { ledger } = view;
  let before: CardSpan | null = null;
  for (let earlier = card - 1; earlier >= 0 && !before; earlier--) before = shownSpan(ledger, earlier, view.now);
  const first = before ? positionOf(ledger, before) : 0;
  return Array.from({ length: positionOf(ledger, span) - first + 1 }, (_, offset) =>
    passagesDuring(view, first + offset, span.time, offset === 0 ? before?.time : undefined),
  ).flat();
}

export function passedContext(formatter: Formatter, all: Passage[], span: CardSpan): PassedContext | null {
  if (all.length === 0) return null;
  const keyed = new Set(all.filter(({ keys }) => keys.length > 0).slice(-MAX_ROWS));
  const listed = all.filter((passage, index) => keyed.has(passage) || index >= all.length - MAX_ROWS);

  const dayOf = ({ time }: { time: number }): number => dayStart(formatter.calendar, time);
  const needsDates = [...listed, span].some((each) => dayOf(each) !== dayOf(span.entries[0] ?? span));
  const rows = listed.map((passage, index) => {
    const { time, cell, keys, believed } = passage;
    const previous = listed[index - 1];
    return {
      date: needsDates && (!previous || dayOf(previous) !== dayOf(passage)) ? formatter.date(time) : null,
      when: timeOfDay(formatter, time),
      cell,
      keys,
      ground: describeGround(formatter, passage),
      believed: believed && formatter.t("Cells.believed", { believed }),
    };
  });
  const leftOut = all.length - listed.length;
  return {
    rows,
    earlier: leftOut > 0 ? counted(formatter, "Card.earlier", leftOut) : null,
  };
}
