import { isDiceEvent, type JourneyEvent } from "../../core/journey/events";
import type { Cells } from "../rolls/roll-cells";
import { ROLL_VIEWS, viewOf } from "../rolls/roll-views";
import type { Formatter } from "../text/formatter";

/** Puts the columns of every kind of roll in their places among the CSV's other columns. */
export function withRollColumns(others: readonly string[]): string[] {
  return Object.values(ROLL_VIEWS)
    .flatMap(({ columns = {} }) => Object.entries(columns))
    .sort(([a], [b]) => Number(a) - Number(b))
    .reduce((all, [index, run]) => all.toSpliced(Number(index), 0, ...run), [...others]);
}

/** Returns the cells for an entry's rolls. They fit in one row, unless a second roll of some kind needs another. */
export function rollRows(formatter: Formatter, events: readonly JourneyEvent[]): Cells[] {
  const rows: Cells[] = [{}];
  for (const cells of events.filter(isDiceEvent).map((event) => viewOf(event).cells?.(formatter, event) ?? {})) {
    const freeRow = rows.find((row) => Object.keys(cells).every((column) => !(column in row)));
    if (freeRow) Object.assign(freeRow, cells);
    else rows.push(cells);
  }
  return rows;
}
