import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOfLayout } from "../../../src/core/map-files/map-file";
import { matchWords } from "../../../src/core/map-files/match-words";
import { hasManyRivers, placeMap } from "../../../src/core/map-files/place-map";
import { byCorner, byNumbers } from "../../../src/core/map-files/placement";
import { readMapText } from "../../../src/core/map-files/read-map-text";
import { CellGrid } from "../../../src/core/map/cell-grid";
import { numberingWith } from "../../../src/core/map/label-text";
import { cellLabel } from "../../../src/core/map/numbering";

const MAP = `# A small valley
0101 green Fir-Forest thorp "Elm, the Old" 20
0102 light-grey forest-hill cliff3
0201 water
02.02 green glimmer
0301 glimmer keep
0101-0301 trail "Old Way"
0201-0202-0203 river
0101-0102 border
river path attributes stroke="blue"
include https://example.com/symbols.txt
`;

const sceneOf = (shape, isSecondLineAhead = true) =>
  new CellGrid({
    shape,
    size: 100,
    firstCentre: { x: 50, y: 50 },
    isSecondLineAhead,
    picture: { width: 3000, height: 3000 },
  });
const place = (file, grid, shift) => placeMap(file, matchWords(file), grid, byCorner(file, grid, shift));
const names = (cells) => cells.map(({ column, row }) => `${column}.${row}`).join(" ");

test("cells, labels and lines are read, with the gaps in a line filled", () => {
  const file = readMapText(MAP);
  expect(file.cells[0]).toMatchObject({ column: 1, row: 1, words: ["green", "Fir-Forest", "thorp"] });
  expect(file.routes.map(({ word, cells }) => `${word} ${names(cells)}`)).toEqual([
    "trail 1.1 2.1 3.1",
    "river 2.1 2.2 2.3",
    "border 1.1 1.2",
  ]);
  expect(matchWords(file)).toEqual({
    terrains: ["forest", "wooded-hills", "sea", null, null],
    cellRoutes: [null, null, null, null, null],
    routes: ["trail", "river", null],
    unknown: [{ word: "glimmer", count: 2, role: "terrain" }],
  });
});

test("negative numbers are read, and other levels are left out", () => {
  const file = readMapText("-01-02 sea\n-01.00 sea\n010101 cave\n-01-02--0100 road\n");
  expect([names(file.cells), names(file.routes[0].cells)]).toEqual(["-1.-2 -1.0", "-1.-2 -1.-1 -1.0"]);
});

test.each(["0101 sea\n0102", "0101 sea\n0101-01"])("%j is cut short", (text) => {
  expect(() => readMapText(text)).toThrow("mapFileCutShort");
});

test("lines of absurd length are refused", () => {
  expect(() => readMapText(`0101 sea\n${"01.01-9999.01 road\n".repeat(30)}`)).toThrow("mapFileTooManyCells");
});

test.each([
  ["green", {}, "plains"],
  ["sand", {}, "desert"],
  ["soil town", {}, "urban"],
  ["green forest town", {}, "forest"],
  ["light-green bushes", {}, "barrens"],
  ["dark-grey swamp2 chaos", {}, "swamp"],
  ["ocean mountain", {}, "mountains"],
  ["Lake", {}, "sea"],
  ["Lake", { ownKinds: [{ key: "k1", name: "lake" }] }, "k1"],
  ["fungal-forest", {}, null],
  ["fungal-forest", { ownKinds: [{ key: "k1", name: "Fungal Forest" }] }, "k1"],
  ["green FIN", { kinds: { Fin: "Swamp" } }, "swamp"],
  ["green fin", { kinds: { fin: null } }, "plains"],
  ["hill", { kinds: { hill: "moor" } }, "moor"],
  ["green forest", { kinds: { green: "moor" } }, "forest"],
  ["forest “Black Mountain Inn”", {}, "forest"],
  ["forest „Black Mountain Inn“", {}, "forest"],
  ["forest 'Black Mountain Inn'", {}, "forest"],
  ['forest "The "Black Mountain" Inn"', {}, "forest"],
  ['forest "Black Mountain Inn\n', {}, "forest"],
  ['forest "Black Mountain Inn', {}, "forest"],
  ["forest ÒBlack Mountain InnÓ 20", {}, "forest"],
  ["forest ÒMountain, the OldÓ", {}, "forest"],
  ["forest Ç Black Mountain È", {}, "forest"],
  ["forest â€œBlack Mountain Innâ€", {}, "forest"],
  ["forest ‚ÄúBlack Mountain Inn‚Äù", {}, "forest"],
  ["forest 釘lack Mountain Inn", {}, "forest"],
  ["forest \uFFFDMountain\uFFFD", {}, "forest"],
  ["forest ?Black Mountain Inn?", {}, "forest"],
  ["ÒBlack Mountain InnÓ", {}, null],
  ["green Ödland", { kinds: { ödland: "barrens" } }, "barrens"],
  ["Лес village", { kinds: { лес: "forest" } }, "forest"],
  ["forêt hill", {}, "hills"],
  ["forest # mountain pass", {}, "forest"],
  ["white mountain", {}, "mountains"],
  ["white", { kinds: { white: "arctic" } }, "arctic"],
  ["constructor", {}, null],
])("%s with %j is %s", (words, options, terrain) => {
  expect(matchWords(readMapText(`0101 ${words}`), options).terrains).toEqual([terrain]);
});

test("an answer that is no mark is refused", () => {
  expect(() => matchWords(readMapText(MAP), { kinds: { glimmer: "lava" } })).toThrow("notAChoice");
});

const withRoute = ({ cells }, mark) =>
  names(cells.filter(({ route }) => route === mark).toSorted((a, b) => a.column - b.column));

test("a map is placed with its routes, and a trail wins over a river", () => {
  const placed = place(readMapText(MAP), sceneOf("columns"));
  expect(placed.cells).toContainEqual({ column: 1, row: 1, terrain: "forest", route: "trail" });
  expect(placed.cells).toContainEqual({ column: 2, row: 1, terrain: "sea", route: "trail" });
  expect(placed).toMatchObject({ fits: true, outside: [] });
  // The river is drawn on to 0203, which is past the map's last row.
  expect(withRoute(placed, "river")).toBe("2.2");
});

test("cells that fall off, the other stagger and another shape are reported", () => {
  const file = readMapText(MAP);
  expect(names(place(file, sceneOf("columns"), { column: -1, row: 0 }).outside)).toBe("1.1 1.2");
  const otherWay = place(file, sceneOf("columns", false));
  expect(withRoute(otherWay, "trail")).toBe("1.1 2.2 3.1");
  expect(["rows", "squares"].map((shape) => place(file, sceneOf(shape)).fits)).toEqual([false, false]);
});

test("distances between cells are kept, whatever the stagger and the shift", () => {
  const offset = (min, max) => fc.record({ column: fc.integer({ min, max }), row: fc.integer({ min, max }) });
  const layouts = fc.record({ shape: fc.constantFrom("columns", "rows"), staggered: fc.constantFrom("even", "odd") });
  const cellLists = fc.uniqueArray(offset(-4, 6), { minLength: 2, maxLength: 2, selector: (cell) => names([cell]) });
  const property = fc.property(layouts, fc.boolean(), cellLists, offset(1, 6), (layout, isAhead, cells, shift) => {
    const file = { layout, cells: cells.map((cell) => ({ ...cell, words: ["sea"] })), routes: [], numbering: null };
    const scene = sceneOf(layout.shape, isAhead);
    expect(scene.stepsBetween(...place(file, scene, shift).cells)).toBe(gridOfLayout(layout).stepsBetween(...cells));
  });
  fc.assert(property, { seed: 16 });
});

test("each cell keeps its printed label, whatever the shapes, the stagger and the shift", () => {
  const offset = (min, max) => fc.record({ column: fc.integer({ min, max }), row: fc.integer({ min, max }) });
  const shapes = fc.constantFrom("columns", "rows", "squares");
  const layouts = fc.option(fc.record({ shape: shapes, staggered: fc.constantFrom("even", "odd") }));
  const scenes = fc.tuple(shapes, fc.boolean()).map((layout) => sceneOf(...layout));
  const property = fc.property(
    layouts,
    scenes,
    offset(-3, 3),
    offset(0, 5),
    offset(-3, 3),
    (layout, scene, first, printed, shift) => {
      const beyond = [0, 1, 2, 3].map((index) => ({ column: index % 2, row: index >> 1 }));
      const cells = beyond.map(({ column, row }) => ({ column: first.column + column, row: first.row + row }));
      const style = {
        firstColumn: printed.column,
        firstRow: printed.row,
        order: "row-first",
        separator: "-",
        digits: 1,
      };
      const { place, numbering } = byCorner({ layout, cells, numbering: style, hasLabels: !layout }, scene, shift);
      expect(cells.map((cell) => cellLabel(scene, numbering, place(cell)))).toEqual(
        beyond.map(({ column, row }) => `${printed.row + row}-${printed.column + column}`),
      );
    },
  );
  fc.assert(property, { seed: 16, numRuns: 500 });
});

test("a CSV's labels land where the same map's Text Mapper file does, and its columns and rows follow the scene", () => {
  const scene = sceneOf("columns", false);
  const texts = ["0101 sea\n0201 moor\n", "0101,sea\n0201,moor\n", "Column,Row,Terrain\n1,1,sea\n2,1,moor\n"];
  expect(texts.map((text) => names(place(readMapText(text), scene).cells))).toEqual(["1.1 2.2", "1.1 2.2", "1.1 2.1"]);
});

test.each([false, true])("a partial CSV lands on the hexes that it names, with the row first: %s", (rowFirst) => {
  const [scene, file] = [sceneOf("columns", false), readMapText("Hex,Terrain\n608,sea\n709,moor\n")];
  const numbering = numberingWith(scene, { column: 1, row: 1 }, "0303", { rowFirst });
  const { cells } = placeMap(file, matchWords(file), scene, byNumbers(file, scene, numbering));
  expect(cells.map((cell) => cellLabel(scene, numbering, cell))).toEqual(["0608", "0709"]);
});

test("roads and rivers are counted and painted apart, and a cell with both keeps the one that is painted", () => {
  const [file, grid] = [readMapText(MAP), sceneOf("columns")];
  const routesOf = (groups) => {
    const { cells, routeCells } = placeMap(file, matchWords(file), grid, byCorner(file, grid), groups);
    expect(routeCells).toEqual({ roads: 3, rivers: 2 });
    return cells.flatMap(({ column, row, route }) => (route ? `${column}.${row} ${route}` : [])).sort();
  };
  expect(routesOf(["roads"])).toEqual(["1.1 trail", "2.1 trail", "3.1 trail"]);
  expect(routesOf(["rivers"])).toEqual(["2.1 river", "2.2 river"]);
  expect(routesOf([])).toEqual([]);
});

test("rivers are many once they cover over a quarter of the map, of which a CSV may list only a part", () => {
  const grid = sceneOf("columns");
  const column = Array.from({ length: 8 }, (_, row) => `010${row + 1} forest\n`).join("");
  const texts = [`${column}0101-0102 river\n`, `${column}0101-0103 river\n`, "Hex,Terrain,Route\n0101,forest,river\n"];
  const files = texts.map((text) => readMapText(text));
  expect(files.map((file) => place(file, grid).routeCells.rivers)).toEqual([2, 3, 1]);
  expect(files.map((file) => hasManyRivers(file, grid, place(file, grid)))).toEqual([false, true, false]);
});
