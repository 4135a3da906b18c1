import { describe, expect, test } from "vitest";
import { startIdOf } from "../../../src/core/ledger/earlier-journeys";
import { openLedger } from "../../../src/core/ledger/ledger";
import { cellKey } from "../../../src/core/map/cell-grid";
import { encodeSketch } from "../../../src/core/sketch/encode-sketch";
import { cellCode, decodeCells, encodeNumbers, readSketchFlag } from "../../../src/core/sketch/sketch-format";
import { SketchReader } from "../../../src/core/sketch/sketch-history";
import { withPresentLayout } from "../../../src/core/sketch/sketch-layouts";
import {
  changesToCorrect,
  changesToReset,
  changesToUpgrade,
  correctionsOn,
  readCorrectionGroups,
} from "../../../src/core/sketch/stored-corrections";
import { readUncovered, withConfirmedCells } from "../../../src/core/sketch/uncovered-cells";
import { foundryOffsetOf, readFormat2Grid, readGrid } from "../../../src/foundry/map/read-grid";
import REAL_SCENES from "../../fixtures/real-hex-scenes.json";
import { createGrid } from "../../table/shared/grids/grids.js";
import { at } from "../journeys";
import { hexcrawl, hexMap } from "../map/hexcrawl.js";
import { block } from "../terrain/painted-charts.js";
import { applyChanges } from "./flag-changes.js";
import { composeSketch } from "./compose";

function sceneOf({ type, size, width, height, padding, offsetX, offsetY }) {
  const grid = createGrid({ type, size });
  const { x, y } = grid.calculateDimensions(width, height, padding);
  return {
    grid,
    padding,
    dimensions: { sceneX: x - offsetX, sceneY: y - offsetY, sceneWidth: width, sceneHeight: height },
  };
}

const adjustments = ({ size, width, padding, offsetX }) => [
  { padding: padding + 0.05 },
  { offsetX: offsetX + 46 },
  { width: width + 500 },
  { size: Math.round(size * 1.1) },
  { size: Math.round(size * 0.6) },
];

const TERRAINS = ["forest", "hills", "swamp", "desert", "moor"];
const CELLS = block([4, 7], [4, 7]).map((cell, index) => ({ ...cell, terrain: TERRAINS[index % TERRAINS.length] }));
const terrains = (cells) => Object.fromEntries(cells.map((cell) => [cellKey(cell), cell.terrain]));

/** Returns what each cell of `to` has under its centre, if `CELLS` are on `from`. */
function underCentres(from, to) {
  const [before, stretch] = [terrains(CELLS), from.layout.picture.width / to.layout.picture.width];
  const cells = block([1, Math.min(25, to.columns)], [1, Math.min(25, to.rows)]).map((cell) => {
    const { x, y } = to.centreOf(cell);
    return { ...cell, terrain: before[cellKey(from.offsetAt({ x: x * stretch, y }))] };
  });
  return terrains(cells.filter(({ terrain }) => terrain));
}

function historyOn({ layout }) {
  const drawings = CELLS.map(({ terrain, ...cell }, line) => {
    return {
      scene: "map",
      layout,
      terrain,
      route: null,
      line,
      time: line,
      source: "",
      shown: cell,
      believed: cell,
      actual: cell,
    };
  });
  return { journey: "start", drawings, confirmations: [] };
}

/** A fog that keeps its open cells in `open`, by Foundry's numbers. */
function fogOn(scene, open, grid = readGrid(scene)) {
  return {
    layout: grid.layout,
    placeOf(cell) {
      const { i, j } = foundryOffsetOf(scene, grid, cell);
      return [i, j];
    },
    read: (place) => open[place] ?? false,
  };
}

function uncover(stored, cells, fog, open) {
  const { uncovered, changes } = withConfirmedCells(stored, cells, false, fog);
  for (const [place, reveal] of changes) reveal ? (open[place] = reveal) : delete open[place];
  return uncovered;
}

describe("on the real scenes", () => {
  const eachAdjustment = (check) => {
    for (const real of REAL_SCENES)
      for (const changes of adjustments(real)) check(sceneOf(real), sceneOf({ ...real, ...changes }));
  };

  test("a cell has the symbol and the correction under its centre, also where no GM has stored the map anew", () => {
    eachAdjustment((before, after) => {
      const [from, to] = [readGrid(before), readGrid(after)];
      const [history, expected] = [historyOn(from), underCentres(from, to)];
      expect(Object.keys(expected).length).toBeGreaterThan(8);
      const compose = (grid) => composeSketch([history], { id: "map", grid, corrections: [] }, 99);
      const flag = encodeSketch(compose(from), [], null);
      expect(terrains(compose(to).cells)).toEqual(expected);
      expect(terrains(decodeCells(flag, to.layout))).toEqual(expected);
      expect(terrains(compose(from).cells)).toEqual(terrains(CELLS));

      const corrections = CELLS.map((cell) => ({ ...cell, over: "" }));
      const stored = applyChanges({}, changesToCorrect([], from.layout, corrections));
      expect(terrains(correctionsOn(readCorrectionGroups(stored, to.layout), to.layout))).toEqual(expected);
    });
  });

  test("the uncovered cells move with the picture, and come back with what the GM had done by hand", () => {
    eachAdjustment((before, after) => {
      const open = {};
      const [first, second] = [fogOn(before, open), fogOn(after, open)];
      open[first.placeOf(CELLS[0])] = "partial";
      let stored = uncover(readUncovered(undefined, first), CELLS, first, open);
      delete open[first.placeOf(CELLS[5])];
      const original = { ...open };

      const moved = composeSketch([historyOn(first)], { id: "map", grid: readGrid(after), corrections: [] }, 99).cells;
      stored = uncover(stored, moved, second, open);
      const places = moved.filter(({ id }) => id !== "start/5").map((cell) => second.placeOf(cell).join());
      expect(
        Object.keys(open)
          .filter((place) => open[place] === true)
          .sort(),
      ).toEqual(places.sort());

      stored = uncover(stored, CELLS, first, open);
      expect(open).toEqual(original);
      uncover(stored, [], first, open);
      expect(open).toEqual({ [first.placeOf(CELLS[0])]: "partial" });
    });
  });

  test("on a scene that stays as it is, only a newly confirmed cell is uncovered", () => {
    for (const scene of REAL_SCENES.map(sceneOf)) {
      const open = {};
      const fog = fogOn(scene, open);
      const [added, ...earlier] = CELLS;
      const stored = uncover(readUncovered(undefined, fog), earlier, fog, open);
      expect(withConfirmedCells(stored, earlier, false, fog)).toEqual({ uncovered: stored, changes: [] });
      expect(withConfirmedCells(stored, CELLS, false, fog).changes).toEqual([[fog.placeOf(added), true]]);
    }
  });

  test("what format 2 stored by column and row stays in its hexes", () => {
    let renumbered = 0;
    for (const scene of REAL_SCENES.map(sceneOf)) {
      const [old, grid] = [readFormat2Grid(scene), readGrid(scene)];
      const expected = underCentres(old, grid);
      renumbered += Number(JSON.stringify(expected) !== JSON.stringify(underCentres(grid, grid)));

      const sketch = composeSketch([historyOn(old)], { id: "map", grid: old, corrections: [] }, 99);
      const cells = Object.values(encodeSketch(sketch, [], null).rows)
        .join("")
        .replace(/(.{6})../g, "$1");
      const flag = readSketchFlag({ version: 1, cells, kinds: [] }, { scene: "map", layout: old.layout });
      const shown = decodeCells(flag, grid.layout);
      expect(terrains(shown)).toEqual(expected);

      const corrections = Object.fromEntries(CELLS.map((cell) => [`c${cellCode(cell)}`, { ...cell, over: "" }]));
      const groups = readCorrectionGroups(corrections, old.layout);
      const upgraded = readCorrectionGroups(applyChanges({}, changesToUpgrade(groups, new Map())), grid.layout);
      for (const each of [groups, upgraded]) expect(terrains(correctionsOn(each, grid.layout))).toEqual(expected);

      const oldFog = fogOn(scene, {}, old);
      const open = Object.fromEntries(CELLS.map((cell) => [oldFog.placeOf(cell), true]));
      const [original, fog] = [{ ...open }, fogOn(scene, open)];
      const text = CELLS.map(({ column, row }) => encodeNumbers(column, row, 0)).join("");
      const stored = uncover(readUncovered(text, oldFog), shown, fog, open);
      expect(open).toEqual(original);
      uncover(stored, [], fog, open);
      expect(open).toEqual({});
    }
    expect(renumbered).toBeGreaterThan(10);
  });
});

test("a stored map that is damaged, or from a newer Astray, counts as none", () => {
  const grid = readGrid(sceneOf(REAL_SCENES[0]));
  const flag = encodeSketch(composeSketch([historyOn(grid)], { id: "map", grid, corrections: [] }, 99), [], null);
  const read = (changes) => readSketchFlag({ ...flag, ...changes }, { scene: "map", layout: grid.layout });
  expect(read({})).toEqual(flag);
  const layouts = [null, {}, { ...grid.layout, size: 0 }, { ...grid.layout, picture: "wide" }];
  for (const changes of [{ version: 3 }, { rows: null }, { kinds: [null] }, ...layouts.map((layout) => ({ layout }))])
    expect(read(changes)).toBeNull();
});

test("a later correction, or a reset, on another grid replaces the one that it lies on", () => {
  const [coarse, fine] = [100, 50].map((size) => readGrid(sceneOf({ ...REAL_SCENES[0], type: 1, size })).layout);
  const flag = {};
  const change = (changesOf, ...given) => applyChanges(flag, changesOf(readCorrectionGroups(flag, coarse), ...given));
  const on = (layout) => terrains(correctionsOn(readCorrectionGroups(flag, coarse), layout));
  change(changesToCorrect, coarse, [{ column: 2, row: 2, over: "", terrain: "sea" }]);
  change(changesToCorrect, fine, [{ column: 3, row: 3, over: "", terrain: "moor" }]);
  change(changesToReset, fine, [{ column: 4, row: 3 }]);
  expect(on(fine)).toEqual({ "3,3": "moor", "3,4": "sea", "4,4": "sea" });
  change(changesToCorrect, coarse, [{ column: 2, row: 2, over: "", terrain: "hills" }]);
  expect(Object.values(on(fine))).toEqual(Array(4).fill("hills"));
});

test.each([true, false])(
  "with byCells %s, a grid that is changed and changed back moves no symbol",
  async (byCells) => {
    const party = await hexcrawl({ playersMap: true, byCells, course: 100 });
    let layouts = withPresentLayout(undefined, party.grid.layout, "map", []);
    const gridNow = () => party.readWorld().surroundingsOf(party.ledger().record[0].party).ground.cells.scene.grid;
    function shownOn(chart) {
      party.outside.chart = chart;
      layouts = withPresentLayout(layouts, gridNow().layout, "map", party.ledgers.all());
      const history = new SketchReader([], new Map([["map", layouts.earlier]])).historyOf(
        party.ledger(),
        party.readWorld(),
      );
      const { cells } = composeSketch([history], { id: "map", grid: gridNow(), corrections: [] }, party.clock.now());
      return cells.map((cell) => `${cellKey(cell)} ${cell.id}`);
    }
    const [coarse, fine] = [party.outside.chart, hexMap({ cellMiles: 2.9 }).chart];
    await party.setTime(at(1, 20));
    const before = shownOn(coarse);
    const spread = shownOn(fine);
    expect(spread.length).toBeGreaterThan(3.5 * before.length);
    await party.setPlan({ name: "Scouts" });
    expect(shownOn(fine)).toEqual(spread);
    expect(shownOn(coarse)).toEqual(before);
    shownOn(fine);
    shownOn(coarse);
    expect(layouts.earlier).toHaveLength(2);
  },
);

test("a correction holds for every copy of its journey, even one that format 2 made of an imported copy", async () => {
  const party = await hexcrawl({ playersMap: true });
  await party.setTime(at(0, 20));
  const [{ layout }, startId] = [readGrid(sceneOf(REAL_SCENES[0])), startIdOf(party.ledger())];
  const format2 = readCorrectionGroups({ c: { column: 50, row: 49, over: "imported/1", terrain: "sea" } }, layout);
  const upgrade = (groups, ids) =>
    readCorrectionGroups(applyChanges({}, changesToUpgrade(groups, new Map(ids))), layout);
  // The journey can't be read at first.
  const groups = upgrade(upgrade(format2, []), [["imported", startId]]);
  expect(changesToUpgrade(groups, new Map([["imported again", startId]]))).toEqual([]);

  const history = new SketchReader([]).historyOf(openLedger("imported again", party.ledger().lines), party.readWorld());
  const scene = { id: "map", grid: party.grid, corrections: correctionsOn(groups, layout) };
  expect(terrains(composeSketch([history], scene, party.clock.now()).cells)["50,49"]).toBe("sea");
});
