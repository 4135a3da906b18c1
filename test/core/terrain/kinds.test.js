import { expect, test } from "vitest";
import { kindsStillImpassable } from "../../../src/core/terrain/kinds";
import { readKind } from "../../../src/core/terrain/read-kind";
import { withChanges } from "../../../src/core/terrain/painted-cells";

test("each of ten new kinds gets a colour of its own", () => {
  const kinds = [];
  for (const name of "abcdefghij") kinds.push(readKind({ name, countsAs: "plains" }, kinds));
  expect(new Set(kinds.map(({ color }) => color)).size).toBe(10);
});

test("painting Passable finds the kinds that stay impassable under it", () => {
  const lake = readKind({ name: "Lake", countsAs: "sea", impassable: true }, []);
  const kinds = [lake, readKind({ name: "Fen", countsAs: "swamp" }, [])];
  const at = (column, paint) => ({ column, row: 1, ...paint });
  const cells = withChanges(new Map(), [at(1, { terrain: "lake" }), at(2, { terrain: "fen" })]);
  const blocking = (...changes) => kindsStillImpassable(cells, changes, kinds);
  expect(blocking(at(1, { impassable: false }), at(2, { impassable: false }))).toEqual([lake]);
  expect(blocking(at(1, { route: "road" }), at(2, { impassable: false }))).toEqual([]);
});
