import { milesBetween, type Point } from "../../core/geometry";
import { partyAt } from "../../core/journey/leg";
import { countBy, entryAt, type Entry } from "../../core/ledger/ledger";
import { goalOf } from "../../core/ledger/view";
import type { Sight } from "../session";
import { distance, moment, unitsPerMile } from "../words/words";

/** Pixels from the plot's top left corner. */
interface Spot {
  x: number;
  y: number;
}

export interface PlotContext {
  size: number;
  believedTrail: string;
  actualTrail: string;
  start: Spot | null;
  goal: Spot | null;
  believed: Spot;
  actual: Spot;
  scale: { pixels: number; label: string };
  since: string | null;
}

const SIZE_PIXELS = 300;
const MARGIN_PIXELS = 30;
const LEAST_SPAN_MILES = 4;
/** About two months of marching. A longer journey would shrink to a scribble, and cost more to draw. */
const MOST_ENTRIES = 600;
const JOINED_MILES = 1e-6;

/** The walk from each entry to the next. One that starts away from the last one's end was a jump. */
function strides(entries: Entry[], clock: number, side: "believed" | "actual"): [Point, Point][] {
  return entries.map((entry, place) => [entry.party[side], partyAt(entry, entries[place + 1]?.time ?? clock)[side]]);
}

/** The largest of 1, 2, 5, 10, 20 and so on that fits. */
function roundNumberUpTo(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((step) => step * power <= limit) ?? 1);
}

export function plotContext({ ledger, clock, words }: Sight): PlotContext {
  const count = countBy(ledger.record, clock);
  const entries = ledger.record.slice(Math.max(0, count - MOST_ENTRIES), count);
  const present = entryAt(ledger, clock);
  const time = Math.max(clock, present.time);
  const party = partyAt(present, time);
  const goal = goalOf(party.course);
  const trails = { believed: strides(entries, time, "believed"), actual: strides(entries, time, "actual") };

  const points = [...trails.believed.flat(), ...trails.actual.flat(), ...(goal ? [goal] : [])];
  const extent = (axis: keyof Point): { middle: number; span: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least };
  };
  const [east, north] = [extent("east"), extent("north")];
  const spanMiles = Math.max(east.span, north.span, LEAST_SPAN_MILES);
  const pixelsPerMile = (SIZE_PIXELS - 2 * MARGIN_PIXELS) / spanMiles;
  const pixels = (miles: number): number => Math.round((SIZE_PIXELS / 2 + miles * pixelsPerMile) * 10) / 10;
  const spot = (point: Point): Spot => ({ x: pixels(point.east - east.middle), y: pixels(north.middle - point.north) });
  const step = (verb: string, point: Point): string => `${verb}${spot(point).x} ${spot(point).y}`;
  const path = (walked: [Point, Point][]): string =>
    walked
      .map(([from, to], place) => {
        const last = walked[place - 1]?.[1];
        return (last && milesBetween(last, from) < JOINED_MILES ? "" : step("M", from)) + step("L", to);
      })
      .join("");

  const scaleMiles = roundNumberUpTo((spanMiles * unitsPerMile(words)) / 2) / unitsPerMile(words);
  const cut = count > entries.length ? entries[0] : undefined;
  return {
    size: SIZE_PIXELS,
    believedTrail: path(trails.believed),
    actualTrail: path(trails.actual),
    start: cut ? null : spot({ east: 0, north: 0 }),
    goal: goal && spot(goal),
    believed: spot(party.believed),
    actual: spot(party.actual),
    scale: { pixels: Math.round(scaleMiles * pixelsPerMile), label: distance(words, scaleMiles) },
    since: cut ? words.t("Plot.since", { moment: moment(words, cut.time) }) : null,
  };
}
