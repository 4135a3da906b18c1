import { expect, test } from "vitest";
import { TERRAIN_MARKS } from "../../../src/core/map/marks";
import { SYMBOLS } from "../../../src/core/terrain/kinds";
import { scatter } from "../../../src/ui/sheet/cell-art";
import { sceneryOf } from "../../../src/ui/sheet/scenery";
import { wobbleOf } from "../../../src/ui/sheet/wobble";

const emblemOf = ([, , , emblem]) => emblem.join();

test("every terrain has a wash and an emblem of its own, and so has the unknown", () => {
  const sceneries = [...TERRAIN_MARKS, "river", "underdark", null].map((terrain) => sceneryOf(terrain, []));
  expect(new Set(sceneries.map(([wash]) => wash)).size).toBe(sceneries.length);
  expect(new Set(sceneries.map(emblemOf)).size).toBe(sceneries.length);
  expect(sceneryOf("constructor", [])).toBe(sceneryOf(null, []));
});

test("a GM's own kind has its colour, paler, and the drawings of its symbol", () => {
  const sceneries = SYMBOLS.map((symbol) => sceneryOf("own", [{ key: "own", color: "#010100", symbol }]));
  expect(new Set(sceneries.map(([wash]) => wash))).toEqual(new Set(["#797363"]));
  expect(new Set(sceneries.map(emblemOf)).size).toBe(SYMBOLS.length);
});

test("drawings differ from cell to cell, but a cell always has the same", () => {
  const treesAt = (column) => scatter(7, 32, [], wobbleOf(column, 4));
  expect(treesAt(1)).toHaveLength(7);
  expect(treesAt(1)).toEqual(treesAt(1));
  expect(treesAt(1)).not.toEqual(treesAt(2));
});

test("trees stand on both sides of a road, and none on it", () => {
  const road = Array.from({ length: 13 }, (_, index) => ({ x: 0, y: 8 * index - 48 }));
  for (let column = 1; column <= 50; column++) {
    const trees = scatter(7, 32, road, wobbleOf(column, 1));
    expect(new Set(trees.map(({ x }) => Math.sign(x))).size).toBe(2);
    for (const { x, size } of trees) expect(Math.abs(x)).toBeGreaterThan(size / 2);
  }
});
