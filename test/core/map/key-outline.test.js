import { expect, test } from "vitest";
import { CellGrid } from "../../../src/core/map/cell-grid";
import { findKeys } from "../../../src/core/map/key-outline";
import { numberingWith } from "../../../src/core/map/label-text";
import { cellLabel } from "../../../src/core/map/numbering";

const grid = new CellGrid({
  shape: "columns",
  size: 100,
  firstCentre: { x: 58, y: 50 },
  isSecondLineAhead: true,
  picture: { width: 3500, height: 4000 },
});

/** A text with leading # signs is a heading of that level, and any other is the name of a page. */
function keysIn(texts, first = "0101", options = {}) {
  const numbering = numberingWith(grid, { column: 1, row: 1 }, first, options);
  const titles = texts.map((line) => {
    const [, hashes = "", text] = /^(?:(#+) )?(.*)$/.exec(line);
    return { text, depth: 1 + hashes.length, isHeading: hashes !== "" };
  });
  const { keys, passedOver } = findKeys(grid, numbering, titles);
  return {
    keys: keys.map(({ cell, name }) => `${cellLabel(grid, numbering, cell)}=${name}`).join(" "),
    passedOver: passedOver.map(({ text }) => text),
  };
}

test.each([
  ["0608 Old mill", "0608=Old mill"],
  ["608 old mill", "0608=old mill"],
  ["6,8 Mill", "0608=Mill"],
  ["0608Mill", "0608=Mill"],
  ["#0608 Mill", "0608=Mill"],
  ["０６０８ Mill", "0608=Mill"],
  ["Hex 06.08: Old mill", "0608=Old mill"],
  ["0608 – 3 trolls", "0608=3 trolls"],
  ["0608. 3 trolls", "0608=3 trolls"],
  ["0608 A cave", "0608=A cave"],
  ["0608", "0608="],
  ["[0608] Mill", "0608=Mill"],
  ["[Hex 0608] Mill", "0608=Mill"],
  ["Hex (6,8)", "0608="],
  ["Hex (6, 8): Mill", "0608=Mill"],
  ["Mill (0608)", "0608=Mill"],
  ["Mill (ruined) [hex 1012]", "1012=Mill (ruined)"],
  ["Mill (0608) and weir", "0608=Mill and weir"],
  ["Mill – 0608", "0608=Mill"],
  ["Mill, hex 1012", "1012=Mill"],
  ["101 goblins (0608)", "0608=101 goblins"],
  ["0608 Road (0709)", "0608=Road (0709)"],
  ["1012 Road (0709)", "1012=Road (0709)"],
  ["1012.1 Cellar", "1012=1 Cellar"],
  ["0217a Cave", "0217=Cave"],
  ["Cave (0217b)", "0217=Cave"],
  ["0607-0608 Lake", "0607=Lake 0608=Lake"],
  ["06.07–06.09 Lake", "0607=Lake 0608=Lake 0609=Lake"],
  ["Hexes 0807 - 0607: Wall", "0807=Wall 0707=Wall 0607=Wall"],
  ["0607-0708 Lake", "0607=Lake 0708=Lake"],
  ["1011-1012 Lake", "1011=Lake 1012=Lake"],
  ["0607, 0608 and 1012 Lake", "0607=Lake 0608=Lake 1012=Lake"],
  ["Hexfelder 1609 und 1709: Nebelmoor", "1609=Nebelmoor 1709=Nebelmoor"],
  ["0607 et 0608 Lac", "0607=Lac 0608=Lac"],
  ["0607 y 0608 Lago", "0607=Lago 0608=Lago"],
  ["0607 e 0608 Lago", "0607=Lago 0608=Lago"],
  ["0607 to 0609 Lake", "0607=Lake 0608=Lake 0609=Lake"],
  ["1407 bis 1409 am Wall", "1407=am Wall 1408=am Wall 1409=am Wall"],
  ["0608 to the sea", "0608=to the sea"],
  ["Hex-Nr. 1506 Eremit", "1506=Eremit"],
  ["Lake (0607/0608)", "0607=Lake 0608=Lake"],
  ["0608 - 1208 gold", "0608=1208 gold"],
  ["0608, 101 goblins", "0608=101 goblins"],
])("the page “%s” is a key", (name, keys) => expect(keysIn([name]).keys).toBe(keys));

test.each([
  ...["12 rumours", "68 rumours", "06081 Old mill", "9999 Beyond", "About 0608", "Road to hex 0608", "Hexagon 0608"],
  ...["1012 DR", "1012 A.D.: The war", "The war (1012 DR)", "2024-01-05 Session", "12.10.2024 Session", "Year 1012"],
  ...["1012 BF", "1012 n. Chr.: Der Krieg"],
  ...["01.02.24 Session", "1d6 rumours", "Session 12", "Rumours (d12)", "Loot: 1200 gold", ""],
])("the page “%s” is no key", (name) => expect(keysIn([name])).toEqual({ keys: "", passedOver: [] }));

test.each([
  ["A1", "F8 Old mill", "F8=Old mill"],
  ["A1", "Mill (F8)", "F8=Mill"],
  ["A1", "F8b Cave", "F8=Cave"],
  ["A1", "F8-F10 Lake", "F8=Lake F9=Lake F10=Lake"],
  ["A1", "F 8 trolls", ""],
  ["1A", "6H Old mill", "6H=Old mill"],
  ["1A", "1d6 rumours", ""],
  ["01-01", "06-07-06-08 Lake", "06-07=Lake 06-08=Lake"],
  ["1 1", "6 8 Mill", "6 8=Mill"],
])("numbered from %s, the page “%s”", (first, name, keys) => expect(keysIn([name], first).keys).toBe(keys));

test("a range leaves out the numbers that a book which counts in twos has not", () => {
  expect(keysIn(["A02-A06 Cliff"], "A02", { stagger: "twos" }).keys).toBe("A02=Cliff A04=Cliff A06=Cliff");
});

test("a year, a count or a section's number is passed over if the key writes its labels otherwise", () => {
  const strays = ["The war (1012)", "101 rumours", "2024 session notes", "3.1 Overview", "1-2 Goblins"];
  const key = ["0608 Mill", "0609 Weir", "0610 Ford", "0611 Inn", "1012 Tower"];
  expect(keysIn([...strays, ...key].map((text) => `## ${text}`))).toEqual({
    keys: "0608=Mill 0609=Weir 0610=Ford 0611=Inn 1012=Tower",
    passedOver: strays,
  });
  expect(keysIn(["D6 Mill", "F8 Weir", "d6 Rumours"], "A1").passedOver).toEqual(["d6 Rumours"]);
});

test.each([
  [["Mill (0608)", "Tower (1012)", "0101 Hut", "0102 Well", "0103 Ford"]],
  [["Tower (1012)", "Keep (1013)"]],
  [["0608 old mill", "1012 tower", "0101 Hut", "0102 Well", "0103 Ford"]],
  [["## 608 Mill", "## 1012 Tower", "## 1013 Keep"]],
  [["0101 Hut", "0102 Well", "0103 Ford", "609 Weir", "6,8 Mill"]],
  [["0101 Hut", "0102 Well", "The war (hex 1012)"]],
])("each of %j is a key", (texts) => expect(keysIn(texts).keys.match(/=/g)).toHaveLength(texts.length));

test("a chapter keys nothing itself, and a heading that repeats its page gives no second key", () => {
  const chapter = ["Hexes 0101-0120", "# 0101 Hut", "## Treasure", "# 0105 Well"];
  const pages = ["0607-0608 Lake", "# 0607-0608 Lake", "## 0607a Shore"];
  expect(keysIn([...chapter, ...pages]).keys).toBe("0101=Hut 0105=Well 0607=Lake 0608=Lake 0607=Shore");
});
