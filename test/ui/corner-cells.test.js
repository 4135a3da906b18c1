import { expect, test } from "vitest";
import { CellGrid } from "../../src/core/map/cell-grid";
import { cornerCells } from "../../src/ui/numbering/corner-cells";

test.each([
  ["columns", [37, 32], false, [1349, 1056], "1,1 24,17"],
  ["columns", [37, 32], true, [1349, 1056], "1,1 24,16"],
  ["columns", [37, 0], true, [1349, 1056], "1,2 24,16"],
  ["rows", [32, 37], true, [1056, 1349], "1,1 16,24"],
  ["squares", [32, 32], true, [645, 630], "1,1 10,10"],
  ["squares", [32, 32], true, [20, 20], "1,1 1,1"],
])("%s from %j (second line ahead: %s) on %j run %s", (shape, [x, y], isSecondLineAhead, [width, height], range) => {
  const grid = new CellGrid({ shape, size: 64, firstCentre: { x, y }, isSecondLineAhead, picture: { width, height } });
  const { first, last } = cornerCells(grid);
  expect(`${first.column},${first.row} ${last.column},${last.row}`).toBe(range);
});
