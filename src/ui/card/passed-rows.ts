import type { CardSpan, ShownSpan } from "../../core/ledger/cards";
import type { KeyLink } from "../key-links";
import { describeGround, passagesDuring, siteButtons, type Passage, type SiteButtons } from "../passed";
import type { JourneyView } from "../session";
import { counted, dayStart, timeOfDay, type Formatter } from "../text/formatter";

/** One row of a card's list of what the party passed through. */
export interface PassedRow {
  /** Set on the first row of a day, if the list covers other days than the card's own. */
  date: string | null;
  when: string;
  cell: string | null;
  keys: KeyLink[];
  site: SiteButtons | null;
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

/**
 * Returns what the party entered since the card before. That can begin before the rest of the card does, as with the
 * cell in which it was put on another scene.
 */
export function passagesOnCard(view: JourneyView, span: ShownSpan, before: ShownSpan | null): Passage[] {
  const first = before?.position ?? 0;
  return Array.from({ length: span.position - first + 1 }, (_, offset) =>
    passagesDuring(view, first + offset, span.enteredUntil, offset === 0 ? before?.enteredUntil : undefined),
  ).flat();
}

/** The card has named the keys of `stopCell` already, so its row leaves them out. */
export function passedContext(
  formatter: Formatter,
  all: Passage[],
  span: CardSpan,
  stopCell?: string,
): PassedContext | null {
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
      keys: cell === stopCell ? [] : keys,
      site: cell === stopCell ? null : siteButtons(passage),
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
