import { expect, test } from "vitest";
import { partyAtTime } from "../../src/core/ledger/whereabouts";
import { courseForm } from "../../src/ui/forms/course-form";
import { courseFrom } from "../../src/ui/forms/course-fields";
import { roseContext, valuesOf } from "../../src/ui/forms/fields";
import { moveFrom, strayingFields } from "../../src/ui/forms/straying-fields";
import { dailyPace } from "../../src/ui/text/cell-text";
import { describeCourse, labelBesideCourse } from "../../src/ui/text/describe-entry";
import { heading, veerText } from "../../src/ui/text/directions";
import { hexcrawl } from "../core/map/hexcrawl.js";

const formatterOn = async (layout, byCells = true) => (await hexcrawl({ byCells }, layout)).view().formatter;

test.each([
  [{ shape: "columns" }, "N NE SE S SW NW"],
  [{ shape: "rows" }, "NE E SE SW W NW"],
  [{ shape: "rows", northDegrees: 20 }, "N E SE S W NW"],
  [{ shape: "squares" }, "N NE E SE S SW W NW"],
])("on %j the directions are %s, and each means the grid's own when it is clicked or typed", async (layout, names) => {
  const formatter = await formatterOn(layout);
  const { points } = roseContext(formatter, "heading");
  expect(points.map(({ value }) => value).join(" ")).toBe(names);
  expect(formatter.cells.headings.map((degrees) => heading(formatter, degrees)).join(" ")).toBe(names);
  expect(points.map(({ value }) => courseFrom(formatter, { heading: value }))).toEqual(formatter.cells.headings);
});

test("a point that the grid lacks, a number, and any point when moving freely, keep their meaning", async () => {
  const [byHexes, free] = [await formatterOn({}), await formatterOn({}, false)];
  const typed = ["north-east", "E", "45"];
  expect(typed.map((text) => courseFrom(byHexes, { heading: text }))).toEqual([60, "E", "45"]);
  expect(typed.map((text) => courseFrom(free, { heading: text }))).toEqual(["NE", "E", "45"]);
  expect([90, 350].map((degrees) => heading(byHexes, degrees))).toEqual(["between NE and SE", "between NW and N"]);
  expect(heading(free, 60)).toBe("ENE 60°");
});

test.each([
  ["columns", 60, "one side to the right"],
  ["columns", -120, "2 sides to the left"],
  ["columns", 15, "1 hex to the right in every 4"],
  ["columns", -45, "3 hexes to the left in every 4"],
  ["columns", 1, "1 hex to the right in every 60"],
  ["columns", 59, "about one side to the right"],
  ["columns", 75, "about one side to the right"],
  ["squares", -45, "an eighth of a turn to the left"],
  ["squares", 15, "1 square to the right in every 3"],
])("on %s a veer of %i° is “%s”", async (shape, degrees, text) => {
  expect(veerText(await formatterOn({ shape }), degrees)).toBe(text);
});

test.each([
  [24, "4 hexes a day"],
  [16, "2 to 3 hexes a day"],
  [5.9, "1 hex a day"],
  [4, "2 hexes in 3 days"],
  [0, "0 hexes a day"],
])("%d miles a day are “%s”", async (miles, text) => {
  expect(dailyPace(await formatterOn({}), miles)).toBe(text);
});

test.each([
  [true, "A goal in 53,47, 5 hexes away", undefined],
  [false, expect.stringMatching(/^A goal [\d.]+ miles away, \w+ \d+°$/), "53,47"],
])("with byCells %s a goal's hex is given once", async (byCells, course, label) => {
  const { formatter, ledger } = (await hexcrawl({ byCells, course: { label: "53,47" } })).view();
  const party = partyAtTime(ledger, 0);
  expect([describeCourse(formatter, party), labelBesideCourse(formatter, party)]).toEqual([course, label]);
});

test("the course form shows a heading between two directions in words, and keeps it exactly", async () => {
  const { formatter, ledger } = (await hexcrawl({ course: 80 })).view();
  const form = courseForm(formatter, partyAtTime(ledger, 0));
  const shown = valuesOf(form.course.fields);
  expect(shown.heading).toBe("between NE and SE");
  expect(form.value({ ...shown, distance: "2" })).toEqual({ bearing: 80, cells: "2" });
});

test("the GM loses a party by sides and by hexes", async () => {
  const party = await hexcrawl();
  const { formatter } = party.view();
  const [veer] = strayingFields(formatter);
  expect(veer.options.find(({ label }) => label === "one side to the left").value).toBe("-60");
  await party.makeLost({ moveTo: moveFrom(formatter, { moveBy: "4", moveToward: "NE" }) });
  const { ledger, now } = party.view();
  expect(formatter.cells.cellAt(partyAtTime(ledger, now).actual).label).toBe("54,48");
});
