import { expect, test } from "vitest";
import { readClockOffset, typedOffset } from "../../../src/ui/clock/offset.ts";

const EARTH = { minuteSeconds: 60, hourSeconds: 3600, daySeconds: 86_400 };

test.each([
  ["", 0],
  ["-0:00", 0],
  ["+9:51", 35_460],
  [" −0:30 ", -1800],
  ["1,5", 5400],
  ["5.75", 20_700],
  ["-2h15", -8100],
  ["+ 3 h", 10_800],
  ["-5.00", -18_000],
  ["-23:59", -86_340],
])("the offset %j is %i seconds, and reads back", (typed, seconds) => {
  expect(readClockOffset(EARTH, typed)).toBe(seconds);
  expect(readClockOffset(EARTH, typedOffset(EARTH, seconds))).toBe(seconds);
});

test.each(["noon", "9:60", "9:5", "24:00", "-24", "1:00:00", "5%", "1e1", "--1", "+-1"])(
  "%j is refused by name",
  (value) => {
    const details = { field: "offset", value, max: "23:59" };
    expect(() => readClockOffset(EARTH, value)).toThrow(expect.objectContaining({ code: "notAnOffset", details }));
  },
);

test.each([
  ["+5.30", "+5:30", "+5:18"],
  ["−1,25", "−1:25", "−1:15"],
])("%j could be minutes or a fraction, so the GM is asked", (value, first, second) => {
  const details = { field: "offset", value, first, second };
  expect(() => readClockOffset(EARTH, value)).toThrow(expect.objectContaining({ code: "ambiguousTime", details }));
});

test("an hour of 100 minutes has a 75th", () => {
  expect(readClockOffset({ minuteSeconds: 60, hourSeconds: 6000, daySeconds: 168_000 }, "27:75")).toBe(166_500);
});
