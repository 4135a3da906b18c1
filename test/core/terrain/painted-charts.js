import { withChanges } from "../../../src/core/terrain/painted-cells";
import { PaintedMap } from "../../../src/core/terrain/painted-map";
import { PaintedSource } from "../../../src/core/terrain/painted-source";
import { journey } from "../journeys";

export const LAYOUTS = [
  { shape: "squares" },
  ...["rows", "columns"].flatMap((shape) => [true, false].map((isSecondLineAhead) => ({ shape, isSecondLineAhead }))),
];

const NAMES = { mark: (mark) => mark, obstacle: (terrain) => `edge of ${terrain?.name}` };

/** Returns changes that paint a block of cells. */
export function block([left, right], [top, bottom], paint) {
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return range(left, right).flatMap((column) => range(top, bottom).map((row) => ({ column, row, ...paint })));
}

/** Cells of 6 miles, with the journey's start at the centre of column 50, row 50. */
export function paintedChart(changes, { kinds = [], ...rest } = {}) {
  const paintedSource = (grid, frame) =>
    new PaintedSource(
      new PaintedMap(grid, withChanges(new Map(), changes), JSON.stringify(changes), kinds, NAMES),
      frame,
    );
  return { regions: [], cellMiles: 6, paintedSource, kinds, ...rest };
}

/** A party that heads east from 08:00 to 16:00 at 3 miles an hour over open ground, and passes every check. */
export function setOut(chart, start, { outside, ...setting } = {}) {
  const conditions = { terrain: "grassland", bonus: 100 };
  const usual = { rules: "dnd5e", course: "E", token: "token", setOutAt: 8, conditions };
  return journey({ ...usual, ...start }, { ...setting, outside: { chart, ...outside } });
}
