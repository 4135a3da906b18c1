import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeMapCsv } from "../../../src/core/map-files/exported-map";
import { planImport } from "../../../src/core/map-files/plan-import";
import { readMapText } from "../../../src/core/map-files/read-map-text";
import { CellGrid } from "../../../src/core/map/cell-grid";
import { numberingWith } from "../../../src/core/map/label-text";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../../src/core/map/marks";
import { cellLabel, DEFAULT_NUMBERING } from "../../../src/core/map/numbering";
import { readKind } from "../../../src/core/terrain/read-kind";
import { listCells, withChanges } from "../../../src/core/terrain/painted-cells";

const NAMES = [
  "Lake",
  "=1+1",
  "1 1",
  "1E05",
  "0608",
  "true",
  "none",
  "-",
  "'Tis",
  "Forêt",
  "Лес",
  '"A", b; c',
  "Village",
];
const KINDS = NAMES.reduce((kinds, name, index) => {
  const kind = readKind({ name, countsAs: TERRAIN_MARKS[index], impassable: index % 2 === 0 }, kinds);
  return [...kinds, { ...kind, isDeleted: name === "Лес" }];
}, []);

const gridOf = (shape, isSecondLineAhead = true) =>
  new CellGrid({
    shape,
    size: 100,
    firstCentre: { x: 50, y: 50 },
    isSecondLineAhead,
    picture: { width: 1200, height: 1200 },
  });
const exported = (grid, cells, numbering = DEFAULT_NUMBERING) =>
  writeMapCsv(grid, cells, KINDS, (cell) => cellLabel(grid, numbering, cell));
const rowsOf = (csv) => Papa.parse(csv, { delimiter: ",", skipEmptyLines: true }).data;
const imported = (csv, grid, kinds = [], numbering = null) =>
  planImport(readMapText(csv.replace("\uFEFF", "")), {
    grid,
    numbering,
    labels: numbering ?? DEFAULT_NUMBERING,
    kinds,
  });

/** Saves a sheet again as a spreadsheet does that takes what it can for a number, a truth value or a formula. */
function throughSpreadsheet(csv) {
  const typed = (field) => {
    if (/^[=+@-]/.test(field)) return "#NAME?";
    if (/^(true|false)$/i.test(field)) return field.toUpperCase();
    return field && !Number.isNaN(Number(field)) ? Number(field) : field;
  };
  const [header, ...rows] = rowsOf(csv).map((row) => row.map(typed));
  return Papa.unparse([header, ...rows.reverse()], { delimiter: ";" });
}

/** Gives each cell its kind's meaning in place of its key, which may differ from world to world. */
const described = (cells, kinds) =>
  listCells(cells)
    .sort((a, b) => a.column - b.column || a.row - b.row)
    .map((cell) => {
      const kind = kinds.find(({ key }) => key === cell.terrain);
      return { ...cell, terrain: kind ? { ...kind, key: null, isDeleted: null } : cell.terrain };
    });

test("an exported map imports again unchanged, in any world and after a spreadsheet has saved it", () => {
  const line = fc.integer({ min: 1, max: 12 });
  const cell = fc.record({
    column: line,
    row: line,
    terrain: fc.constantFrom(null, ...TERRAIN_MARKS, ...KINDS.map(({ key }) => key)),
    isFilled: fc.boolean(),
    route: fc.option(fc.constantFrom(...ROUTE_MARKS), { freq: 2 }),
    impassable: fc.boolean(),
  });
  const grids = fc.tuple(fc.constantFrom("columns", "rows", "squares"), fc.boolean()).map((each) => gridOf(...each));
  const labels = fc.constantFrom(null, "0000", "0608", "1E", "E05", "-01.03");
  const otherLabels = fc.constantFrom(null, "2130", "T20", "-09.15");
  const paintings = fc
    .array(cell, { minLength: 1, maxLength: 40, size: "max" })
    .map((changes) => withChanges(new Map(), changes))
    .filter(({ size }) => size > 0);
  const property = fc.property(grids, paintings, labels, otherLabels, (grid, cells, ownLabel, otherLabel) => {
    const [own, other] = [ownLabel, otherLabel].map(
      (label) => label && numberingWith(grid, { column: 1, row: 1 }, label),
    );
    const csv = exported(grid, cells, own ?? undefined);
    for (const text of [csv, throughSpreadsheet(csv)]) {
      for (const kinds of [KINDS, []]) {
        const plan = imported(text, grid, kinds, kinds === KINDS ? own : other);
        expect(plan).toMatchObject({ unknown: [], leftOut: [], numbering: undefined, fits: true });
        const after = withChanges(new Map(), plan.cells);
        expect(described(after, [...kinds, ...plan.newKinds])).toEqual(described(cells, KINDS));
        if (kinds === KINDS) expect([plan.newKinds, after]).toEqual([[], cells]);
      }
    }
  });
  fc.assert(property, { seed: 24, numRuns: 150 });
});

const ALL_KINDS = withChanges(
  new Map(),
  KINDS.map(({ key }, index) => ({ column: 1 + index, row: 2, terrain: key })),
);

test("a spreadsheet leaves every label and name as it is", () => {
  const csv = exported(gridOf("columns"), ALL_KINDS);
  expect(csv).toMatch(/^\uFEFFScene column,Scene row,Label,Terrain,.*\r\n1,2,#0102,Lake,.*\r\n2,2,#0202,'=1\+1,/);
  const saved = Papa.parse(throughSpreadsheet(csv), { delimiter: ";" }).data;
  expect(saved.sort()).toEqual(rowsOf(csv).sort());
});

test("a kind that can't be added is asked about, and a terrain typed over a kind is that terrain", () => {
  const grid = gridOf("columns");
  const csv = exported(grid, withChanges(new Map(), [{ column: 3, row: 2, terrain: "lake" }]));
  expect(imported(csv.replace("plains", "lava"), grid)).toMatchObject({ cells: [], unknown: [{ word: "Lake" }] });
  expect(imported(csv.replace("Lake", "Forest"), grid)).toMatchObject({ cells: [{ terrain: "forest" }], newKinds: [] });
  expect(imported(csv, gridOf("squares")).fits).toBe(false);
});

const GRID = gridOf("columns");
const NUMBERING = numberingWith(GRID, { column: 1, row: 1 }, "0101");
const changed = (changes) => new CellGrid({ ...GRID.layout, ...changes });
const SHIFTED = changed({ firstCentre: { x: 50 + 86.6, y: 100 }, isSecondLineAhead: false });
const seaAt = (...places) =>
  withChanges(
    new Map(),
    places.map(([column, row]) => ({ column, row, terrain: "sea" })),
  );

test.each([
  ["moved", GRID, SHIFTED],
  ["moved back", SHIFTED, GRID],
  ["made larger", GRID, changed({ size: 110 })],
  ["made much finer", GRID, changed({ size: 50 })],
])("if the grid was %s since the export, the GM chooses between labels and columns", (_, before, after) => {
  const csv = exported(before, seaAt([1, 1], [6, 4], [9, 9]), NUMBERING);
  expect(imported(csv, before, [], NUMBERING).cells).toHaveLength(3);
  expect(() => imported(csv, after, [], NUMBERING)).toThrow("mapFileLabelsMoved");
  const target = { grid: after, numbering: NUMBERING, labels: NUMBERING, kinds: [] };
  const plan = (byLabel) => planImport(readMapText(csv.slice(1)), target, { byLabel });
  expect(plan(false).cells[1]).toMatchObject({ column: 6, terrain: "sea" });
  const { cells, leftOut } = plan(true);
  const kept = rowsOf(csv).filter((row, index) => index > 0 && !leftOut.some(({ line }) => line === index + 1));
  expect(kept.length).toBeGreaterThan(1);
  expect(new Set(cells.map((cell) => `#${cellLabel(after, NUMBERING, cell)}`))).toEqual(
    new Set(kept.map((row) => row[2])),
  );
});

test("default labels that have moved are asked about too, but not another world's labels", () => {
  const csv = exported(GRID, seaAt([6, 4], [2, 9]), NUMBERING);
  const target = { grid: SHIFTED, numbering: null, labels: { ...DEFAULT_NUMBERING, layout: GRID.layout }, kinds: [] };
  expect(() => planImport(readMapText(csv.slice(1)), target)).toThrow("mapFileLabelsMoved");
  const others = [["0303"], ["2130"], ["A1"], ["0101", { rowFirst: true }]];
  for (const other of others)
    expect(imported(csv, GRID, [], numberingWith(GRID, { column: 1, row: 1 }, ...other)).byLabel).toBe(false);
  expect(imported(exported(SHIFTED, seaAt([6, 4]), NUMBERING), GRID).cells).toMatchObject([{ column: 6, row: 4 }]);
});
