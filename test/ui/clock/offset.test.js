import { expect, test } from "vitest";
import { readOffset, typedOffset } from "../../../src/ui/clock/offset.ts";

const EARTH = { minuteSeconds: 60, hourSeconds: 3600, daySeconds: 86_400 };

test.each([
  ["", 0],
  ["-0:00", 0],
  ["+9:51", 35_460],
  [" −0:30 ", -1800],
  ["1,5", 5400],
  ["-23:59", -86_340],
])("the offset %j is %i seconds, and reads back", (typed, seconds) => {
  expect(readOffset(EARTH, typed)).toBe(seconds);
  expect(readOffset(EARTH, typedOffset(EARTH, seconds))).toBe(seconds);
});

test.each(["noon", "9:60", "9:5", "24:00", "-24", "1:00:00", "5%", "1e1"])("%j is refused by name", (value) => {
  const details = { field: "offset", value, max: "23:59" };
  expect(() => readOffset(EARTH, value)).toThrow(expect.objectContaining({ code: "notAnOffset", details }));
});

test("an hour of 100 minutes has a 75th", () => {
  expect(readOffset({ minuteSeconds: 60, hourSeconds: 6000, daySeconds: 168_000 }, "27:75")).toBe(166_500);
});
