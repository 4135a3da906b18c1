import type { Point } from "../../core/geometry";
import { goalCourseOf } from "../../core/journey/goal";
import { partyAt } from "../../core/journey/leg";
import { countUpTo, entryAt } from "../../core/ledger/ledger";
import { goalOf } from "../../core/ledger/whereabouts";
import type { Pixel } from "../../core/map/frame";
import { linesOf, MAX_TRAIL_ENTRIES, segmentsOf } from "../../core/map/trail";
import { fit, toXY } from "../fit";
import type { JourneyView } from "../session";
import { cellsMovedBy, lengthInCells } from "../text/cell-text";
import { dateAndTime, unitsPerMile, type Formatter } from "../text/formatter";

/**
 * The small map of a journey's two trails. Positions are in pixels from its top left corner, and trails are SVG paths.
 */
export interface PlotContext {
  size: number;
  believedTrail: string;
  actualTrail: string;
  /** The forecast's simulated trails. */
  fan: string[];
  start: Pixel | null;
  goal: Pixel | null;
  believed: Pixel;
  actual: Pixel;
  scale: { pixels: number; label: string };
  /** Set if the trails are too long to draw in full. It says when the part that is drawn begins. */
  since: string | null;
}

const SIZE_PIXELS = 300;
const MARGIN_PIXELS = 30;
const MIN_SPAN_MILES = 4;
const MIN_SPAN_CELLS = 2;

/** Returns the largest round number (1, 2, 5, 10, 20 and so on) that does not exceed `limit`. */
function roundNumberUpTo(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((step) => step * power <= limit) ?? 1);
}

/** Returns the miles of the scale bar: a round number of the GM's units, or of whole cells, in about half the plot. */
function scaleMilesOf(formatter: Formatter, spanMiles: number): number {
  const cells = cellsMovedBy(formatter);
  const unitMiles = cells?.miles ?? 1 / unitsPerMile(formatter);
  return unitMiles * roundNumberUpTo(Math.max(cells ? 1 : 0, spanMiles / 2 / unitMiles));
}

export function plotContext({ ledger, now, formatter }: JourneyView, fan: Point[][] = []): PlotContext {
  const count = countUpTo(ledger.record, now);
  const entries = ledger.record.slice(Math.max(0, count - MAX_TRAIL_ENTRIES), count);
  const present = entryAt(ledger, now);
  const time = Math.max(now, present.time);
  const party = partyAt(present, time);
  const goal = goalOf(goalCourseOf(party));
  const trail = (side: "believed" | "actual"): Pixel[][] => linesOf(segmentsOf(entries, time, side, toXY));
  const trails = { believed: trail("believed"), actual: trail("actual"), fan: fan.map((line) => line.map(toXY)) };

  const start = (entries[0] ?? present).party;
  const markers = [start.actual, start.believed, party.believed, party.actual, goal].flatMap((at) =>
    at ? toXY(at) : [],
  );
  const points = [...Object.values(trails).flat(2), ...markers];
  const minSpanMiles = MIN_SPAN_CELLS * (cellsMovedBy(formatter)?.miles ?? 0) || MIN_SPAN_MILES;
  const { span: spanMiles, scale: pixelsPerMile, project } = fit(points, SIZE_PIXELS, MARGIN_PIXELS, minSpanMiles);
  const toPlot = (point: Point): Pixel => project(toXY(point));
  const path = (lines: Pixel[][]): string =>
    lines.flatMap((line) => line.map(project).map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`)).join("");

  const scaleMiles = scaleMilesOf(formatter, spanMiles);
  const firstEntryAfterCut = count > entries.length ? entries[0] : undefined;
  return {
    size: SIZE_PIXELS,
    believedTrail: path(trails.believed),
    actualTrail: path(trails.actual),
    fan: [...new Set(trails.fan.map((line) => path([line])))],
    start: firstEntryAfterCut ? null : toPlot(start.actual),
    goal: goal && toPlot(goal),
    believed: toPlot(party.believed),
    actual: toPlot(party.actual),
    scale: { pixels: Math.round(scaleMiles * pixelsPerMile), label: lengthInCells(formatter, scaleMiles) },
    since: firstEntryAfterCut
      ? formatter.t("Plot.since", { moment: dateAndTime(formatter, firstEntryAfterCut.time) })
      : null,
  };
}
