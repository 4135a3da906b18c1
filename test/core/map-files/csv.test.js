import { expect, test } from "vitest";
import { matchWords } from "../../../src/core/map-files/match-words";
import { readMapText } from "../../../src/core/map-files/read-map-text";

function read(text) {
  const file = readMapText(text);
  const { terrains } = matchWords(file);
  return file.cells.map(({ column, row }, index) => `${column} ${row} ${terrains[index]}`);
}

test.each(
  Object.entries({
    clean: "Hex,Terrain\n0608,Forest\n0610,Light woods\n1012,SEA\n",
    "semicolons under a title":
      "Terrain, by hex (2024);\n;\nHex;Terrain\r\n0608;Forest\r\n;\r\n0610;Light woods\r\n1012;SEA",
    "tabs and no header": "0608\tForest\n0610\tLight woods\n1012\tSEA\n",
    "a title and no header": "Map 2,draft\n0608,Forest\n0610,Light woods\n1012,SEA\n",
    "lost zeros": "608,Forest\n610,Light woods\n1012,SEA",
    decimals: "Hex,Terrain\n6.08,Forest\n6.1,Light woods\n10.12,SEA",
    "decimal commas": "Hex;Terrain\n6,08;Forest\n6,1;Light woods\n10,12;SEA",
    "number formats": 'Hex,Terrain\n608,Forest\n610,Light woods\n"1,012",SEA',
    "trailing zeros": "Hex,Terrain\n608.0,Forest\n610.0,Light woods\n1012.0,SEA",
    "three digits each": "Hex,Terrain\n6008,Forest\n6010,Light woods\n10012,SEA",
    unpadded: "Hex,Terrain\n6.8,Forest\n6.10,Light woods\n10.12,SEA",
    letters: "Hex,Terrain\nF8,Forest\nF10,Light woods\nJ12,SEA",
    "six digits": "Hex,Terrain\n006008,Forest\n006010,Light woods\n010012,SEA",
    "lettered columns apart from the rows": "Column,Row,Terrain\nF,8,Forest\nF,10,Light woods\nJ,12,SEA",
    "row and column": "Terrain,Row,Col\nForest,8,6\nLight woods,10,6\nSEA,12,10",
    "two numbers and no header": "6,8,Forest\n6,10,Light woods\n10,12,SEA",
    "extra columns and a total":
      'No,Notes,Hex #,Terrain type\n1,"Hills,\nfar off",0608,Forest\n2,,0610,Light woods\n3,,1012,SEA\n,,Total,3',
    "ids before the numbers": "1000,6,8,Forest\n1001,6,10,Light woods\n1002,10,12,SEA",
    "a count under Hex, and a column and a row": "Hex,X,Y,Terrain\n1,6,8,Forest\n2,6,10,Light woods\n3,10,12,SEA",
    "two lists side by side": "Hex,Terrain,,Hex,Terrain\n0608,Forest,,0610,Light woods\n1012,SEA,,,",
    "two unlike lists": "Hex,Terrain,Hex 2,Note,Terrain 2\n0608,Forest,0610,sea view,Light woods\n1012,SEA",
    "two lists, terrain first": "Terrain,Hex,Terrain,Hex\nForest,0608,Light woods,0610\nSEA,1012",
    "two lists and no header": "0608,Forest,0610,Light woods\n1012,SEA,,",
    "two lists of columns and rows": "Col,Row,Terrain,Col,Row,Terrain\n6,8,Forest,6,10,Light woods\n10,12,SEA",
    "a name that starts with a quotation":
      'Hex,Name,Terrain\n0608,"The Maw" cave,Forest\n0610,,Light woods\n1012,"Deep, dark",SEA',
    "a quotation mark left open": 'Hex,Name,Terrain\n0608,"The Maw,Forest\n0610,,Light woods\n1012,"Deep",SEA',
    "a quotation mark left open at the very end": 'Hex,Terrain,Note\n0608,Forest\n0610,Light woods\n1012,SEA,"Old Mill',
    "a note below and no header": "0608,Forest\n0610,Light woods\n1012,SEA\nNote,terrain is a draft",
    "headings in another language": "Feld;Gelände\n0608;Forest\n0610;Light woods\n1012;SEA",
  }),
)("a CSV reads the same with %s", (_, text) => {
  expect(read(text)).toEqual(["6 8 forest", "6 10 light-woods", "10 12 sea"]);
});

test("6.1 is row 1 beside 6.2, and row 10 beside 6.11", () => {
  expect(read("Hex,Terrain\n6.1,sea\n6.2,sea")).toEqual(["6 1 sea", "6 2 sea"]);
  expect(read("Hex,Terrain\n6.1,sea\n6.11,sea")).toEqual(["6 10 sea", "6 11 sea"]);
});

test("a map numbered from 0000 keeps its first column", () => {
  expect(read("Hex,Terrain\n0,sea\n1,sea\n100,sea")).toEqual(["0 0 sea", "0 1 sea", "1 0 sea"]);
});

test.each([
  "Hex,Terrain\n0101-0103,forest\n0201 – 0301,swamp\n0302,hills",
  "0101-0103,forest\n0201 to 0301,swamp\n0302,hills",
  "Hex,Terrain\n101-103,forest\n201-301,swamp\n302,hills",
])("the ranges in %j are read hex by hex", (text) => {
  expect(read(text)).toEqual(["1 1 forest", "1 2 forest", "1 3 forest", "2 1 swamp", "3 1 swamp", "3 2 hills"]);
  expect(readMapText(text)).toMatchObject({ leftOut: [], numbering: { separator: "", digits: 2 } });
});

test("a range that is no straight line is left out, and a large map's labels are no ranges", () => {
  const file = readMapText("Hex,Terrain\n0101-0305,sea\n0405-0401,sea\n0601,hills");
  expect([file.cells.length, file.leftOut.map(({ text }) => text)]).toEqual([1, ["0101-0305", "0405-0401"]]);
  expect(read("Hex,Terrain\n101-103,sea\n103-101,moor")).toEqual(["101 103 sea", "103 101 moor"]);
});

test.each([
  ["River", "Old Road ford", "river"],
  ["River", "delta", "delta"],
  ["Road", "along the river", "road"],
  ["Road", "trail", "trail"],
  ["Road or river", "river", "river"],
  ["Route", "Old Road", "road"],
])("under %s, %j is a %s", (heading, field, route) => {
  expect(matchWords(readMapText(`Hex,Terrain,${heading}\n0101,forest,${field}`)).routes).toEqual([route]);
});

test("routes and numbering come along, and a column of names is passed over", () => {
  const file = readMapText(
    "Hex,Terrain,Name,Route,River\n0101,sea,Bay,Poor trail,\n0102,sea,,ferry,yes\n0103,sea,,none,no",
  );
  expect(file.numbering).toEqual({ firstColumn: 1, firstRow: 1, order: "column-first", separator: "", digits: 2 });
  expect(matchWords(file)).toMatchObject({
    routes: ["poor-trail", null, "river"],
    unknown: [{ word: "ferry", count: 1, role: "route" }],
  });
});

test.each([
  ["Hex,Terrain\n8-Jun,sea\n9-Jun,sea", "mapFileBadHex", { line: 2, value: "8-Jun" }],
  ["Hex,Terrain\n0101,sea\n101,hills", "mapFileHexTwice", { line: 2, value: "0101" }],
  ["Hex,Terrain\n1,plains\n2,forest\n12,swamp", "mapFileCountsHexes", { values: "1, 2, 12" }],
  ["Hex,Terrain\n98,plains\n99,forest\n100,swamp\n101,sea", "mapFileCountsHexes", { values: "98, 99, 100" }],
  ["Hex,Terrain\n5,plains\n37,forest\n112,swamp", "mapFileCountsHexes", { values: "5, 37, 112" }],
  ["id,name,terrain\n1000,a,sea\n1001,b,sea\n1002,c,sea", "mapFileCountsHexes", { values: "1000, 1001, 1002" }],
  ["Hex,A,B,C\n1,forest,hills,sea\n2,swamp,hills,sea", "mapFileIsGrid", {}],
  [";01;02\n01;forest;hills\n02;swamp;sea", "mapFileIsGrid", {}],
  ["Hex,Terrain\n0101-0305,sea", "mapFileBadHex", { line: 2, value: "0101-0305" }],
  ["Id,Name\n101,Ann\n102,Bob", "notAMapFile", {}],
  ["Id,Shape\n0101,tree\nd=M 1 2 L,oval\nd=M 3 4 L,star", "notAMapFile", {}],
  ["1066 was a bad year\n1215 was better\n", "notAMapFile", {}],
  ["Hex,Terrain\n", "notAMapFile", {}],
  ["", "notAMapFile", {}],
])("%j is refused", (text, code, details) => {
  expect(() => readMapText(text)).toThrow(expect.objectContaining({ code, details }));
});

test("a file with too many lines is refused, but empty rows at its end don't count", () => {
  const start = "Hex,Terrain\r\n0101,forest\r\n";
  expect(readMapText(start + ",\r\n".repeat(300_000)).cells).toHaveLength(1);
  expect(() => readMapText(start + "0102,sea\r".repeat(200_000))).toThrow("mapTextTooLong");
  expect(() => readMapText("0101 sea\n".repeat(200_001))).toThrow("mapTextTooLong");
});

test("a further table below the first is read by its own header", () => {
  const text = "Hex,Terrain,Name\n0101,forest,Hut\n0102,swamp,\n\nHex,Name,Terrain\n0201,Black Mountain Inn,plains\n";
  expect([read(text), readMapText(text).leftOut]).toEqual([["1 1 forest", "1 2 swamp", "2 1 plains"], []]);
});

test.each([
  ['0101,"Hut,forest\n0102,Well",hills', ["0101", "0102"]],
  ['0101,"Hut,forest\n0102,Well,swamp\n0103,Mill",hills', ["0101", "0102", "0103"]],
])("a hex doesn't take the terrain of the row in which its open quote is closed", (rows, leftOut) => {
  const text = `Hex,Name,Terrain\n${rows}\n0201,"Tower\nof two floors",desert\n0202,Inn,plains\n`;
  expect(read(text)).toEqual(["2 1 desert", "2 2 plains"]);
  expect(readMapText(text).leftOut).toMatchObject(leftOut.map((text) => ({ text, reason: "inQuotes" })));
});
