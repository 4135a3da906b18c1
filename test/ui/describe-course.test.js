import { expect, test } from "vitest";
import { describeCourse } from "../../src/ui/text/describe-entry";
import { formatter } from "./rules/english";

const point = (east, north) => ({ east, north });
const described = (kind, at, via) =>
  describeCourse(formatter, { believed: point(0, 0), course: { kind, at, via, missedOn: null } });

test("a winding step is as long as its path", () => {
  expect(described("step", point(6, 0), [point(0, 9), point(6, 9)])).toMatch(/^A step of 24 miles, ending 6 miles E/);
});

test("a goal that failed to appear gives the heading of the search", () => {
  const course = { kind: "goal", at: point(6, 0), via: [], missedOn: 0 };
  expect(describeCourse(formatter, { course })).toMatch(/^A goal that failed to appear, searching N\b/);
});

test("a round trip is as long as the way out and back", () => {
  expect(described("step", point(0, 0), [point(12, 0)])).toBe("A step of 24 miles, out and back");
  expect(described("goal", point(0, 0), [point(12, 0)])).toBe("A round trip of 24 miles");
});
