import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsLabelled, numberingWith } from "../../../src/core/map/label-text";
import { cellLabel, DEFAULT_NUMBERING, numbersOf, rearranged } from "../../../src/core/map/numbering";
import { readGrid } from "../../../src/foundry/map/read-grid";
import { createGrid } from "../../table/shared/grids/grids.js";

function gridOf(type, { padding = 0.25, side = 2000 } = {}) {
  const grid = createGrid({ type, size: 100 });
  const { x, y } = grid.calculateDimensions(side, side, padding);
  return readGrid({ grid, padding, dimensions: { sceneX: x, sceneY: y, sceneWidth: side, sceneHeight: side } });
}

const cell = (column, row) => ({ column, row });
const squares = gridOf(1);
const holds = (...property) => fc.assert(fc.property(...property), { seed: 14, numRuns: 200 });

test.each([
  ["0608", false, "0709", "0507"],
  ["608", false, "0709", "0507"],
  ["06.08", false, "07.09", "05.07"],
  ["12.10", false, "13.11", "11.09"],
  ["9,9", false, "10,10", "8,8"],
  ["0608", true, "0709", "0507"],
  ["z9", false, "AA10", "Y8"],
  ["B-09", true, "C-10", "A-08"],
  ["006099", false, "007100", "005098"],
  ["0000", false, "0101", "-01.-01"],
  ["0699", false, "07.100", "0598"],
  ["A1", false, "B2", "0.0"],
])("after %s (row first: %s) come %s down to the right and %s up to the left", (label, rowFirst, after, before) => {
  const numbering = numberingWith(squares, cell(3, 3), label, { rowFirst });
  expect([cell(4, 4), cell(2, 2)].map((each) => cellLabel(squares, numbering, each))).toEqual([after, before]);
});

test("with the row first, the next column changes the second part", () => {
  const numbering = numberingWith(squares, cell(1, 1), "0608", { rowFirst: true });
  expect(cellLabel(squares, numbering, cell(2, 1))).toBe("0609");
});

test.each(["", "7", "68", "10110", "six", "1.2.3", "old mill", null, {}, "9".repeat(1e4)])(
  "%.20s is no numbering",
  (label) => expect(() => numberingWith(squares, cell(1, 1), label)).toThrow("notANumbering"),
);

test.each([
  "0608",
  "608",
  "06.08",
  "6,8",
  " 6, 8 ",
  "06-08",
  "Hex 0608",
  "Hexfeld 0608",
  "Feld 6,8",
  "#0608",
  "０６０８",
  "68",
])("%s is column 6, row 8", (text) => expect(cellsLabelled(squares, DEFAULT_NUMBERING, text)).toEqual([cell(6, 8)]));

test.each(["9999", "145", "0600", "6", "F8", "6,8,1", ""])("%s is not on the map", (text) =>
  expect(cellsLabelled(squares, DEFAULT_NUMBERING, text)).toEqual([]),
);

test("where numbers are not padded, 111 can be two cells", () => {
  const numbering = numberingWith(squares, cell(1, 1), "1,1");
  expect(cellsLabelled(squares, numbering, "111")).toEqual([cell(1, 11), cell(11, 1)]);
  for (const text of ["0608", "608"]) expect(cellsLabelled(squares, numbering, text)).toEqual([cell(6, 8)]);
});

test.each([4, 5])("on grid type %i, rows that are numbered in twos put B03 between A02 and A04", (type) => {
  const grid = gridOf(type);
  const numbering = numberingWith(grid, cell(3, 3), "B03", { stagger: "twos" });
  const around = grid.neighbours(cell(3, 3)).map((each) => cellLabel(grid, numbering, each));
  expect(around).toEqual(["B01", "C02", "C04", "B05", "A04", "A02"]);
  expect(cellsLabelled(grid, numbering, "B04")).toEqual([]);
});

test("on hexes in rows, it is the columns that are numbered in twos", () => {
  const grid = gridOf(2);
  const numbering = numberingWith(grid, cell(3, 3), "0302", { stagger: "twos" });
  const around = grid.neighbours(cell(3, 3)).map((each) => cellLabel(grid, numbering, each));
  expect(around).toEqual(["0401", "0502", "0403", "0203", "0102", "0201"]);
});

test("a book whose second column sits lower, on a grid whose second column sits higher", () => {
  const grid = gridOf(5);
  const numbering = numberingWith(grid, cell(1, 1), "01.01");
  expect(grid.centreOf(cell(2, 2)).y - grid.centreOf(cell(1, 1)).y).toBeCloseTo(50);
  expect([cell(2, 2), cell(3, 1)].map((each) => cellLabel(grid, numbering, each))).toEqual(["02.01", "03.01"]);
});

describe.each([1, 2, 3, 4, 5])("on grid type %i", (type) => {
  const grid = gridOf(type);
  const anyCell = fc.record({ column: fc.integer({ min: 1, max: 19 }), row: fc.integer({ min: 1, max: 19 }) });
  const label = fc.constantFrom("0101", "0000", "0207", "06.08", "3,12", "C4", "12-B", "AA.AB", "098099", "9598");
  const style = fc.record({ rowFirst: fc.boolean(), stagger: fc.constantFrom("even", "odd", "grid", "twos") });

  test("the chosen cell gets its label, and every label leads back to its own cell", () => {
    holds(anyCell, label, style, anyCell, (chosen, typed, options, other) => {
      const numbering = numberingWith(grid, chosen, typed, options);
      expect(cellLabel(grid, numbering, chosen)).toBe(typed);
      expect(cellsLabelled(grid, numbering, cellLabel(grid, numbering, other))).toEqual([other]);
    });
  });

  test("labels stay on the picture whatever the padding", () => {
    const padding = fc.nat(10).map((steps) => steps / 20);
    const pixel = fc.record({ x: fc.nat(1990), y: fc.nat(1990) }).map(({ x, y }) => ({ x: x + 0.3, y: y + 0.4 }));
    holds(anyCell, label, style, padding, pixel, (chosen, typed, options, padding, point) => {
      const numbering = numberingWith(grid, chosen, typed, options);
      const [before, after] = [grid, gridOf(type, { padding })].map((on) => cellLabel(on, numbering, on.cellAt(point)));
      expect(after).toBe(before);
    });
  });

  test.runIf(type > 1)("the lines that the GM named sit half a hex further on than those beside them", () => {
    const [line, along, axis] = type > 3 ? ["column", "row", "y"] : ["row", "column", "x"];
    holds(anyCell, label, fc.constantFrom("even", "odd"), anyCell, (chosen, typed, stagger, other) => {
      const numbering = numberingWith(grid, chosen, typed, { stagger });
      const here = numbersOf(grid, numbering, other);
      const beside = grid.neighbours(other).find((each) => {
        const numbers = numbersOf(grid, numbering, each);
        return numbers[line] === here[line] + 1 && numbers[along] === here[along];
      });
      const isAhead = (here[line] % 2 === 0) === (stagger === "even");
      expect(grid.centreOf(other)[axis] - grid.centreOf(beside)[axis]).toBeCloseTo(isAhead ? 50 : -50);
    });
  });
});

test("with the order changed and no new label, the top left cell keeps its label", () => {
  const swapped = rearranged(numberingWith(squares, cell(1, 1), "C07"), { rowFirst: true, stagger: "grid" });
  expect([cell(1, 1), cell(2, 1)].map((each) => cellLabel(squares, swapped, each))).toEqual(["C07", "C08"]);
});
