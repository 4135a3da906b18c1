import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { digest, keyedDice } from "../../../src/core/dice";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../../src/core/map/marks";
import { updateForResealing } from "../../../src/core/terrain/paint-log";
import { listCells, mergeChanges, paintedAt, withChanges } from "../../../src/core/terrain/painted-cells";
import { reverseOf, UndoStack } from "../../../src/core/terrain/undo-stack";
import FORMAT_2 from "../../fixtures/format-2/scene.json";
import { cipherOf, merged, paintLogOn } from "./paint-logs";
import { block } from "./painted-charts";

const dice = keyedDice("paint");
let rolls = 0;
const pick = (list) => list[dice(list.length, `${rolls++}`) - 1];
const randomPaint = () => ({
  terrain: pick(TERRAIN_MARKS),
  isFilled: false,
  route: pick([null, ...ROUTE_MARKS]),
  impassable: pick([true, false]),
});

const hexes = (size, width = 8700) => ({
  shape: "columns",
  size,
  firstCentre: { x: 57.73502691896258, y: 50 },
  isSecondLineAhead: false,
  picture: { width, height: 6050 },
});
const [KEY, OTHER_KEY] = ["1", "2"].map((digit) => digit.repeat(64));
const LAYOUT = hexes(100);
const { read: readPaintLog, stroke, painted } = paintLogOn(LAYOUT, cipherOf(KEY));
const at = (flag, column, row = 1) => paintedAt(readPaintLog(flag).cells, { column, row });

test("6,000 cells of noise stay under 40 kB through hundreds of strokes, once the whole repaints are over", () => {
  const noise = () => block([1, 100], [1, 60], {}).map((cell) => ({ ...cell, ...randomPaint() }));
  let [flag, expected, largest] = [undefined, new Map(), 0];
  for (let count = 0; count < 200; count++) {
    const row = 1 + (count % 60);
    const changes = count < 3 ? noise() : block([1 + (count % 80), 15 + (count % 80)], [row, row], randomPaint());
    [flag, expected] = [painted(flag, changes), withChanges(expected, changes)];
    if (count > 2) largest = Math.max(largest, JSON.stringify(flag).length);
  }
  expect(largest).toBeLessThan(40_000);
  expect(readPaintLog(flag)).toMatchObject({ cells: expected, strokeCount: 200, problem: null });
}, 30_000);

test("tabs that lag behind each other lose no stroke, even when several make snapshots", () => {
  let snapshots = 0;
  const lags = fc.array(fc.nat(6), { minLength: 40, maxLength: 60 });
  const play = (behind) => {
    const history = [undefined];
    let expected = new Map();
    for (const [index, lag] of behind.entries()) {
      const changes = block([1, 60], [index + 1, index + 1], {}).map((cell) => ({ ...cell, ...randomPaint() }));
      const update = stroke(history[Math.max(0, history.length - 1 - lag)], changes);
      snapshots += Number(update.deleted.length > 0);
      history.push(merged(history.at(-1), update));
      expected = withChanges(expected, changes);
    }
    const { version, entries } = history.at(-1);
    const reordered = { version, entries: Object.fromEntries(Object.entries(entries).reverse()) };
    expect(readPaintLog(reordered)).toMatchObject({ cells: expected, strokeCount: behind.length });
  };
  fc.assert(fc.property(lags, play), { seed: 16, numRuns: 6 });
  expect(snapshots).toBeGreaterThan(30);
}, 30_000);

test("a fill never replaces a GM's terrain, whichever of the two is stored first", () => {
  const own = stroke(undefined, [{ column: 1, row: 1, terrain: "swamp" }]);
  const fill = stroke(undefined, block([1, 2], [1, 1], { terrain: "sea", isFilled: true }));
  const later = stroke(merged(undefined, own), block([1, 2], [1, 1], { terrain: "sea", isFilled: true }));
  for (const flag of [merged(merged(undefined, fill), own), merged(merged(undefined, own), later)]) {
    expect(at(flag, 1)).toMatchObject({ terrain: "swamp", isFilled: false });
    expect(at(flag, 2)).toMatchObject({ terrain: "sea", isFilled: true });
  }
});

test("several changes to one cell are merged in order", () => {
  const cell = { column: 3, row: 4 };
  const changes = [{ terrain: "sea" }, { route: "road" }, { terrain: "moor", isFilled: true }, { impassable: true }];
  const list = mergeChanges(
    new Map(),
    changes.map((change) => ({ ...cell, ...change })),
  );
  expect(listCells(readPaintLog(painted(undefined, list)).cells)).toEqual([
    { ...cell, terrain: "sea", isFilled: false, route: "road", impassable: true },
  ]);
});

test("an undo puts back a filled cell, and leaves what another GM paints after it or at the same time", () => {
  let flag = painted(undefined, block([1, 4], [1, 1], { terrain: "sea", isFilled: true }));
  const stack = new UndoStack(readPaintLog(flag).strokes);
  const changes = block([1, 4], [1, 1], { terrain: "forest" });
  const mine = stroke(flag, changes);
  stack.push(mine.key, { layout: LAYOUT, changes: reverseOf(readPaintLog(flag).cells, changes) });
  flag = painted(merged(flag, mine), [
    { column: 1, row: 1, terrain: "forest" },
    { column: 2, row: 1, route: "road" },
  ]);
  stack.allowFor(readPaintLog(flag).strokes);
  const [undo, other] = [
    stroke(flag, stack.next().changes, { isUndo: true }),
    stroke(flag, [{ column: 3, row: 1, terrain: "hills" }]),
  ];
  flag = merged(merged(flag, other), undo);
  expect([1, 2, 3, 4].map((column) => at(flag, column).terrain)).toEqual(["forest", "sea", "hills", "sea"]);
  expect(at(flag, 2)).toMatchObject({ route: "road", isFilled: true });
});

const packed = (text) => Buffer.from(deflateSync(Buffer.from(text))).toString("base64");
const withEntries = (entries) => ({ version: 1, entries });
const bomb = packed(" ".repeat(20_000_000));

test.each([
  ["a text", "painted", "damaged"],
  ["null", null, "damaged"],
  ["a newer version", { version: 3, cells: [] }, "newer"],
  ["an entry that is not base64", withEntries({ "0-paint-a": "%%" }), "damaged"],
  ["an unknown key", withEntries({ other: "" }), "damaged"],
  [
    "a cell beyond any grid",
    withEntries({ "0-paint-a": packed("[[1e12],[[],[0]],[[],[0]],[[true],[1]]]") }),
    "damaged",
  ],
  ["a missing value", withEntries({ "0-paint-a": packed("[[1],[[],[4]],[[],[0]],[[],[0]]]") }), "damaged"],
  [
    "huge entries",
    withEntries(Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`${n}-paint-a`, bomb]))),
    "damaged",
  ],
])("a flag with %s is not painted over", (_name, flag, problem) => {
  expect(readPaintLog(flag).problem).toBe(problem);
  expect(() => stroke(flag, [{ column: 1, row: 1, terrain: "sea" }])).toThrow(/^painting(Damaged|Newer)$/);
});

test("the intact entries of a damaged flag are still read", () => {
  const flag = painted(undefined, [{ column: 1, row: 1, terrain: "sea" }]);
  flag.entries["1-paint-cut"] = Object.values(flag.entries)[0].slice(0, 120);
  expect([readPaintLog(flag).problem, at(flag, 1).terrain]).toEqual(["damaged", "sea"]);
});

test("one undo takes back a correction with its refill, and fifty such are kept", () => {
  const stack = new UndoStack([]);
  const filled = (column, terrain) => ({ column, row: 1, terrain, isFilled: true });
  for (let count = 0; count < 60; count++) {
    stack.push(`stroke ${count}`, { layout: LAYOUT, changes: [filled(1, "sea")] });
    stack.push(
      `refill ${count}`,
      { layout: LAYOUT, changes: [{ ...filled(1, "moor"), route: "road" }, filled(2, "hills")] },
      true,
    );
  }
  expect(stack.next().changes).toEqual([{ ...filled(1, "sea"), route: "road" }, filled(2, "hills")]);
  let undos = 0;
  for (; stack.next(); undos++) stack.pop(`undo ${undos}`);
  expect(undos).toBe(50);
});

test("the sizes of strokes and snapshots don't depend on which cells are painted, or with what", () => {
  const sizesOf = (paintOf) => {
    let flag;
    return Array.from({ length: 150 }, (_, count) => {
      const answers = count % 3 ? {} : { [digest(`order ${rolls++}`).slice(0, 16)]: paintOf(0).terrain };
      const cells = new Map();
      while (cells.size < (count % 3 ? 1 + (count % 50) : 1)) {
        const cell = paintOf(cells.size);
        cells.set(`${cell.column},${cell.row}`, cell);
      }
      const update = stroke(flag, [...cells.values()], { answers });
      flag = merged(flag, update);
      return [Object.values(update.added).map(({ length }) => length), update.deleted.length];
    });
  };
  const scattered = sizesOf(() => ({ column: dice(100, `${rolls++}`), row: dice(60, `${rolls++}`), ...randomPaint() }));
  expect(scattered.filter(([, deleted]) => deleted > 0).length).toBeGreaterThan(5);
  expect(sizesOf((index) => ({ column: 1 + index, row: 1, terrain: "sea" }))).toEqual(scattered);
});

test("open paint is sealed without loss, even if some of it is damaged", () => {
  const open = FORMAT_2.flags.painted;
  for (const flag of [
    open,
    withEntries({ ...open.entries, "21-paint-cut": open.entries["18-paint-9d5b7f7367fc7001"].slice(0, 30) }),
  ]) {
    const before = readPaintLog(flag);
    const sealed = merged(flag, updateForResealing(before));
    const { cells, problem, keys } = before;
    expect(cells.size).toBe(100);
    expect(readPaintLog(sealed)).toMatchObject({ cells, problem, keys, toReseal: [] });
    expect(paintLogOn(LAYOUT, cipherOf(OTHER_KEY)).read(sealed).cells.size).toBe(0);
    for (const text of Object.values(sealed.entries)) expect(text).toMatch(/^\d:[0-9a-f]{16}:/);
  }
});

test("open paint on a scene with no grid is sealed, and takes the first grid that the scene gets", () => {
  const open = FORMAT_2.flags.painted;
  let flag = merged(open, updateForResealing(paintLogOn(null, cipherOf(KEY)).read(open)));
  flag = merged(flag, updateForResealing(readPaintLog(flag)));
  expect(paintLogOn(hexes(50), cipherOf(KEY)).read(flag).layers).toEqual(readPaintLog(open).layers);
});

test("paint whose key is missing is not painted over, and paint under a retired key is sealed again", () => {
  const flag = painted(undefined, [{ column: 1, row: 1, terrain: "sea" }]);
  const lockedOut = paintLogOn(LAYOUT, cipherOf(OTHER_KEY));
  expect(() => lockedOut.stroke(flag, [{ column: 2, row: 1, terrain: "sea" }])).toThrow("paintingLocked");
  const resealed = merged(flag, updateForResealing(paintLogOn(LAYOUT, cipherOf(OTHER_KEY, KEY)).read(flag)));
  expect([lockedOut.read(resealed).cells.size, readPaintLog(resealed).problem]).toEqual([1, "keyMissing"]);
});

test.each([hexes(110), hexes(70), hexes(100, 9200)])(
  "after painting on a grid of $size px, the old grid has its own cells again wherever the new paint is not",
  (layout) => {
    const other = paintLogOn(layout, cipherOf(KEY));
    const original = block([1, 40], [1, 30], {}).map((cell) => ({ ...cell, ...randomPaint() }));
    let flag = painted(undefined, original);
    const before = readPaintLog(flag).cells;
    // These are enough strokes for a snapshot, and all but the last are taken back.
    for (let count = 0; count < 20; count++) {
      const changes = block([3, 8], [3, 8], randomPaint());
      const reverse = reverseOf(other.read(flag).cells, changes);
      flag = other.painted(other.painted(flag, changes), reverse, { isUndo: true });
    }
    expect(readPaintLog(flag).cells).toEqual(before);
    flag = other.painted(flag, block([1, 5], [1, 5], { terrain: "lava" }));
    const { cells } = readPaintLog(flag);
    const changed = original.filter((cell) => paintedAt(cells, cell).terrain !== cell.terrain);
    expect(changed.length).toBeGreaterThan(8);
    expect(changed.filter(({ column, row }) => column > 7 || row > 7)).toEqual([]);
  },
);

test("a stroke that is not saved can't be undone, and an undo that is not saved can be given again", () => {
  const stack = new UndoStack([]);
  const back = (column) => ({ layout: LAYOUT, changes: [{ column, row: 1, terrain: "sea" }] });
  stack.push("saved", back(1));
  stack.push("not saved", back(2))();
  stack.pop("undo")();
  expect(stack.next()).toMatchObject(back(1));
});
