import { expect, test } from "vitest";
import { planImport } from "../../../src/core/map-files/plan-import";
import { readMapText } from "../../../src/core/map-files/read-map-text";
import { CellGrid } from "../../../src/core/map/cell-grid";
import { numberingWith } from "../../../src/core/map/label-text";
import { cellLabel, DEFAULT_NUMBERING } from "../../../src/core/map/numbering";

const gridOf = (shape = "columns", isSecondLineAhead = true) =>
  new CellGrid({
    shape,
    size: 100,
    firstCentre: { x: 50, y: 50 },
    isSecondLineAhead,
    picture: { width: 1200, height: 1200 },
  });

/** Lines are parted by " / ". */
function plan(text, { grid = gridOf(), numbering = null, terrainColumn, ...choices } = {}) {
  const file = readMapText(`${text.replaceAll(" / ", "\n")}\n`, undefined, terrainColumn);
  return { file, ...planImport(file, { grid, numbering, labels: numbering ?? DEFAULT_NUMBERING, kinds: [] }, choices) };
}
const painted = ({ cells }) =>
  cells.map(({ column, row, terrain, route }) => [`${column}.${row}`, terrain, route].filter(Boolean).join(" "));
const leftOut = (result) => result.leftOut.map(({ line, text, reason }) => `${line} ${text} ${reason}`);

const AXIAL = "id,name,q,r,terrain / 1000,a,0,0,forest / 1001,b,0,1,hills / 1002,c,1,0,swamp / 1003,d,2,0,sea";

test("q and r are the place, and the GM says whether they are axial", () => {
  expect(() => plan(AXIAL)).toThrow("mapFileMayBeAxial");
  const offsets = ["1.1 forest", "1.2 hills", "2.1 swamp", "3.1 sea"];
  expect(painted(plan(AXIAL, { axial: false }))).toEqual(offsets);
  expect(painted(plan(AXIAL, { grid: gridOf("squares") }))).toEqual(offsets);
  expect(painted(plan(AXIAL, { axial: true }))).toEqual(["1.1 forest", "1.2 hills", "2.1 swamp", "3.2 sea"]);
  expect(plan(AXIAL, { axial: true }).file.columns).toMatchObject({
    place: [{ letter: "C", heading: "q" }, { letter: "D" }],
    terrain: [{ letter: "E" }],
    unused: [{ heading: "id" }, { heading: "name" }],
  });
});

test.each([
  ["columns", true],
  ["columns", false],
  ["rows", true],
  ["rows", false],
])("axial and cube neighbours are neighbours on hexes in %s, second line ahead: %s", (shape, isAhead) => {
  const grid = gridOf(shape, isAhead);
  const ring = ["-1,-1,2", "0,-1,1", "-2,-1,3", "-1,0,1", "-1,-2,3", "0,-2,2", "-2,0,2"];
  for (const header of ["q,r,s", "x,z,y"]) {
    const text = [`${header},terrain`, ...ring.map((place) => `${place},sea`)].join(" / ");
    const [centre, ...others] = plan(text, { grid, axial: true, shift: { column: 2, row: 2 } }).cells;
    expect(others.map((cell) => grid.stepsBetween(centre, cell))).toEqual([1, 1, 1, 1, 1, 1]);
  }
});

test("a part of a map lands by its numbers, and leaves the numbering alone", () => {
  const text = "Hex,Terrain / 0604,Plains / 0705,Swamp";
  expect([painted(plan(text)), plan(text).numbering]).toEqual([["6.4 plains", "7.5 swamp"], undefined]);
  const numbered = plan(text, { numbering: numberingWith(gridOf(), { column: 1, row: 1 }, "0503") });
  expect([painted(numbered), numbered.numbering]).toEqual([["2.2 plains", "3.3 swamp"], undefined]);
  expect(painted(plan(text, { byLabel: false }))[0]).toBe("1.1 plains");
});

test.each(["0000", "2130"])("a map from %s goes in the corner of an unnumbered scene, and numbers it", (label) => {
  const { cells, numbering } = plan(`Hex,Terrain / ${label},sea`);
  expect([painted({ cells }), cellLabel(gridOf(), numbering, cells[0])]).toEqual([["1.1 sea"], label]);
});

test("a map that fits the corner, and only partly fits by its numbers, is asked about", () => {
  const text = "Hex,Terrain / 0909,sea / 1710,moor";
  expect(() => plan(text)).toThrow("mapFileTwoPlaces");
  expect(leftOut(plan(text, { byLabel: true }))).toEqual(["3 1710 outside"]);
  expect(painted(plan(text, { byLabel: false }))).toEqual(["1.1 sea", "9.2 moor"]);
});

test.each([110, 70])("after the grid's size changes to %i, each cell gets what its label has in the file", (size) => {
  const numbering = numberingWith(gridOf(), { column: 1, row: 1 }, "0101");
  const grid = new CellGrid({ ...gridOf().layout, size });
  const cellsUpTo = (columns, rows) =>
    Array.from({ length: columns * rows }, (_, at) => ({
      column: 1 + (at % columns),
      row: 1 + Math.floor(at / columns),
    }));
  const hexes = new Map(
    cellsUpTo(10, 10).map((cell, at) => [
      cellLabel(gridOf(), numbering, cell),
      [["forest", "hills", "sea"][at % 3], at % 7 ? "" : "road"],
    ]),
  );
  const result = plan(["Hex,Terrain,Route", ...[...hexes].map(String)].join(" / "), { grid, numbering });
  const shown = cellsUpTo(grid.columns, grid.rows)
    .map((cell) => ({ ...cell, label: cellLabel(grid, numbering, cell) }))
    .filter(({ label }) => hexes.has(label));
  const cells = shown.map((cell) => ({ ...cell, terrain: hexes.get(cell.label)[0], route: hexes.get(cell.label)[1] }));
  expect(painted(result).sort()).toEqual(painted({ cells }).sort());
  const hidden = [...hexes.keys()].filter((hex) => !shown.some(({ label }) => label === hex));
  expect(result.leftOut.map(({ text, reason }) => [text, reason])).toEqual(hidden.map((hex) => [hex, "noCell"]));
  expect([hidden.length > 0, shown.length > hexes.size]).toEqual([size > 100, size < 100]);
});

test("of two columns of terrain the GM chooses one, by its heading or its letter", () => {
  const text = "Hex,Summer terrain,Winter terrain / 0101,swamp,arctic";
  expect(() => plan(text)).toThrow(
    expect.objectContaining({ code: "mapFileTwoTerrains", details: { accepted: "Summer terrain, Winter terrain" } }),
  );
  expect(painted(plan(text, { terrainColumn: "winter terrain" }))).toEqual(["1.1 arctic"]);
  expect(painted(plan(text, { terrainColumn: "B" }))).toEqual(["1.1 swamp"]);
  expect(() => plan(text, { terrainColumn: "Spring" })).toThrow("notAChoice");
  expect(painted(plan("Hex,Biome,Terrain / 0101,swamp,arctic"))).toEqual(["1.1 arctic"]);
});

test("every row of a CSV is imported, or is left out with its reason", () => {
  const result = plan(
    [
      "Hex,Terrain,Note / 0101,forest,a hut / 0101,hills,a well / 0102,swamp, / 0102,Swamp,again / 0102,,once more",
      "8-Jun,sea / 7,sea / 010203,sea /  / Hex,Terrain,Note / ,,a remark / 0103,, / 0104,glimmer / 0199,sea",
      '0201,moor," / 0202,moor," / 0203,moor',
    ].join(" / "),
    { byLabel: true },
  );
  expect(painted(result)).toEqual(["1.2 swamp", "2.1 moor", "2.3 moor"]);
  expect(leftOut(result)).toEqual([
    "2 0101 twice",
    "3 0101 twice",
    "7 8-Jun noHex",
    "8 7 noHex",
    "9 010203 outside",
    "12 a remark noHex",
    "13 0103 noTerrain",
    "14 0104 unknownWord",
    "15 0199 outside",
    "16 0202 inQuotes",
  ]);
});

test("a terrain may name a route too, and a word that names no terrain is asked about", () => {
  const text = '0101,"Sandy Desert, Highway" / 0102,Cliffs / 0103,Village / 0104,tangled forest / 0105,Wasteland';
  expect(painted(plan(text))).toEqual(["1.1 desert road", "1.4 forest", "1.5 barrens"]);
  expect(plan(text).unknown.map(({ word }) => word)).toEqual(["Cliffs", "Village"]);
  const answered = plan(text, { kinds: { cliffs: "mountains", village: null }, roads: false });
  expect(painted(answered).slice(0, 2)).toEqual(["1.1 desert", "1.2 mountains"]);
  expect([answered.unknown, leftOut(answered)]).toEqual([[], ["3 0103 noTerrain"]]);
});

test("every line of a Text Mapper file is imported, or is left out with its reason", () => {
  const result = plan(
    "# A valley / 0101 forest / 0102 white / 0103 tower /  / 0104 hill, swamp / 010101 cave / 0101-0102 border / include x",
  );
  expect([painted(result), result.unknown.map(({ word }) => word)]).toEqual([["1.1 forest"], ["white"]]);
  expect(leftOut(result)).toEqual([
    "3 0102 unknownWord",
    "4 0103 noTerrain",
    "6 0104 hill, swamp unreadable",
    "7 010101 otherLevel",
    "8 0101-0102 notARoute",
  ]);
});

test.each([
  ["", "columns", "2.2"],
  ["option swap-even-odd", "columns", "2.1"],
  ["option horizontal", "rows", "2.2"],
])("Text Mapper's %j is heeded", (option, shape, second) => {
  const result = plan(`${option} / 0101 sea / 0202 moor`, { grid: gridOf(shape) });
  expect([result.fits, painted(result)]).toEqual([true, ["1.1 sea", `${second} moor`]]);
});

test("a route stays on its hex when axial coordinates are converted", () => {
  const text = "q,r,terrain,route / 0,0,forest, / 2,0,hills,road";
  expect(painted(plan(text, { axial: true }))).toEqual(["1.1 forest", "3.2 hills road"]);
});
