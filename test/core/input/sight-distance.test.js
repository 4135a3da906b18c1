import { expect, test } from "vitest";
import { readSightMiles } from "../../../src/core/input/sight-distance";

const HEXES = { miles: 6, isSquare: false };
const SQUARES = { miles: 6, isSquare: true };
const read = (typed, scale = HEXES, unit = "miles") => readSightMiles("sight", typed, unit, scale);
const refusal = (code, details = {}) => expect.objectContaining({ code, details: expect.objectContaining(details) });

test.each([
  ["12", 12],
  ["12 miles", 12],
  ["12mi", 12],
  ["  12\u00a0 MILES ", 12],
  ["12 mi.", 12],
  ["１２", 12],
  ["1,5", 1.5],
  [".5 mile", 0.5],
  ["0", 0],
  ["16.09344 Km", 10],
  ["2 leagues", 6],
  ["2 hexes", 12],
  ["1 hex", 6],
  ["1,5HEX", 9],
  ["3 cells", 18],
  ["2 squares", 12],
])("%j is %d miles on hexes of 6", (typed, miles) => {
  expect(read(typed)).toBe(miles);
});

test("only a bare number is in the GM's unit", () => {
  expect(["16.09344", "10 miles", "2 hexes"].map((typed) => read(typed, HEXES, "km"))).toEqual([10, 10, 12]);
});

test.each([1, 2])("%i squares reach the corner square, but not the next one in a straight line", (count) => {
  const miles = read(`${count} squares`, SQUARES);
  expect(miles).toBeGreaterThan(count * 6 * Math.SQRT2);
  expect(miles).toBeLessThan((count + 1) * 6);
});

test("more squares are so many widths, and a fraction more never reaches less far", () => {
  expect(["3 squares", "10 sq", "0.5 squares"].map((typed) => read(typed, SQUARES))).toEqual([18, 60, 3]);
  expect(read("2.5 squares", SQUARES)).toBe(read("2 squares", SQUARES));
});

test("cells need a scale, and miles don't", () => {
  expect(() => read("2 hexes", null)).toThrow(refusal("noCellScale", { value: "2 hexes" }));
  expect(read("2 miles", null)).toBe(2);
});

test.each(["far", "miles", "hex", "-3", "−2 hexes", "12 m", "300 ft", "1e3", "1 2", "2-3 hexes", "2 hexes 3 miles"])(
  "%j is refused",
  (value) => {
    expect(() => read(value)).toThrow(refusal("notADistance", { field: "sight", value }));
  },
);

test("a comma that could mean thousands is asked about", () => {
  expect(() => read("1,500 km")).toThrow(refusal("ambiguousNumber", { first: "1500", second: "1.5" }));
});
