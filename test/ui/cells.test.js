import { expect, test } from "vitest";
import { latestCard, shownSpan, spanBefore } from "../../src/core/ledger/cards";
import { partyAtTime, whereabouts } from "../../src/core/ledger/whereabouts";
import { narration } from "../../src/ui/card/narration";
import { findsContext, keyedStopOf } from "../../src/ui/card/finds";
import { passagesOnCard, passedContext } from "../../src/ui/card/passed-rows";
import { cellsTyped } from "../../src/ui/forms/cell-fields";
import { courseForm } from "../../src/ui/forms/course-form";
import { roseContext } from "../../src/ui/forms/fields";
import { logContext } from "../../src/ui/log/log-context";
import { logCsv } from "../../src/ui/log/log-csv";
import { cellNames, dailyPace, distanceOff } from "../../src/ui/text/cell-text";
import { at } from "../core/journeys";
import { region, ring } from "../core/map/charts.js";
import { hexcrawl, key } from "../core/map/hexcrawl.js";

function passagesOn(party, card) {
  const view = party.view();
  const span = shownSpan(view.ledger, card, view.now);
  return [view.formatter, passagesOnCard(view, span, spanBefore(view.ledger, card, view.now)), span];
}

const passedOn = (party, card) => passedContext(...passagesOn(party, card));

function findsOn(party, card) {
  const [, passages, span] = passagesOn(party, card);
  return findsContext(party.view(), span, passages, keyedStopOf(party.view(), span));
}

const textOf = ({ when, cell, keys, ground, believed }) =>
  [when, cell, ...keys.map(({ name }) => name), ground, believed].filter(Boolean).join(" ");

/** A band across the map, from some miles north of the centre of column 50, row 50 to some more. */
const across = (name, marks, south, north) =>
  region(name, { ...marks, isRegion: true }, ring(0, south - 297, 999, north - 297));

test.each([
  [
    false,
    [
      "09:15 50,49 Meadows, Plains believed: 50,50",
      "11:45 50,48 Mill Plains believed: 50,49",
      "13:00 Cairn",
      "14:15 50,47 Plains believed: 50,48",
    ],
  ],
  [
    true,
    [
      "10:30 50,49 Meadows, Plains believed: 50,50",
      "13:00 50,48 Mill Cairn, Plains believed: 50,49",
      "15:30 50,47 Plains believed: 50,48",
    ],
  ],
])(
  "with byCells %s, a card lists hexes and regions in order, with the believed hex where it differs",
  async (byCells, rows) => {
    const regions = [across("Meadows", { terrain: "plains" }, 3, 30), across("Cairn", { landmarkQuality: 1 }, 12, 13)];
    const party = await hexcrawl({ byCells }, { regions, keys: { "50,48": key("Mill") } });
    await party.move({ believed: { east: 0, north: -6 } });
    await party.setTime(at(0, 16));
    expect(passedOn(party, 0).rows.map(textOf)).toEqual(rows);
  },
);

test("every hex is on exactly one card, even if its hour got no card", async () => {
  const party = await hexcrawl();
  for (const time of [at(0, 10), at(0, 15), at(1, 12), at(1, 17), at(2, 9), at(2, 18)]) await party.setTime(time);
  const onCards = party.ledger().cards.flatMap((_, card) => passedOn(party, card)?.rows.map(({ cell }) => cell) ?? []);
  expect(onCards).toHaveLength(12);
  expect(onCards).toEqual(await party.labels());
});

test("a folded card names the last three finds, keeps keyed hexes before regions, and gives a label once", async () => {
  const keys = { "50,48": key("Mill"), "50,47": key("Ford"), "50,45": key("50,45 Barrow"), "50,38": key("Tower") };
  const party = await hexcrawl({}, { keys, regions: [across("Meadows", { terrain: "plains" }, 40, 50)] });
  await party.setTime(at(3));
  const { finds, more } = findsOn(party, 0);
  expect(finds.map(({ cell, keys }) => [cell, keys[0].name])).toEqual([
    ["50,47", "Ford"],
    [null, "50,45 Barrow"],
    ["50,38", "Tower"],
  ]);
  expect(more).toBe("and 2 more");
});

test.each([true, false])(
  "a keyed hex that was entered after a card was posted stays on it (order: %s)",
  async (isOrdered) => {
    const party = await hexcrawl({}, { keys: { "50,48": key("Mill") } });
    for (const time of [at(0, 9), at(0, 18)]) await party.setTime(time);
    if (isOrdered) await party.answerConditions({ days: 1 });
    await party.setTime(at(1, 18));
    const named = (card) =>
      findsOn(party, card).finds.map(({ keys, date }) => [keys[0].name, date && String(Math.round(date))]);
    expect([0, 1].map(named)).toEqual([[["Mill", null]], []]);
  },
);

test("a keyed hex that the party has mostly paid for is named only once it is entered", async () => {
  const party = await hexcrawl({ stopAtKeyed: true, milesPerDay: 10 }, { keys: { "50,48": key("Mill") } });
  await party.travel();
  await party.travel();
  expect([0, 1].map((card) => findsOn(party, card))).toMatchObject([
    { stop: null, finds: [] },
    { stop: { label: "They stop at:", find: { cell: "50,48" } }, finds: [] },
  ]);
});

test("the log and the CSV have a row for each hex, and a note's name stays text", async () => {
  const party = await hexcrawl({}, { keys: { "50,51": key("=1+1") } });
  await party.makeLost({ offset: 180 });
  await party.setTime(at(0, 10, 30));
  expect(logContext(party.view(), 0).rows.at(-1)).toMatchObject({
    sentences: ["They enter 50,51."],
    believedCell: "50,49",
    actualCell: "50,51",
    off: "2 hexes",
  });
  expect(logCsv(party.view())).toMatch(/"Believed cell","Actual cell".*"50,49","50,51",,"'=1\+1",,,\r\n$/s);
});

test.each([
  ["columns", true, "2 hexes", "4 hexes a day"],
  ["squares", true, "2 squares", "4 squares a day"],
  ["columns", false, "12 miles", "24 miles a day"],
])("on %s with byCells %s, a party is %s off and makes %s", async (shape, byCells, off, pace) => {
  const party = await hexcrawl({ byCells }, { shape });
  await party.makeLost({ offset: 180 });
  await party.setTime(at(0, 10, 30));
  const { formatter, ledger, now } = party.view();
  const present = partyAtTime(ledger, now);
  expect([distanceOff(formatter, present), dailyPace(formatter, 24)]).toEqual([off, pace]);
  expect(cellNames(formatter, present)).toBe("50,51 (believed: 50,49)");
});

test("a number of hexes can be typed", async () => {
  const { formatter } = (await hexcrawl()).view();
  const typed = ["3 hexes", "1 Hex", "2,5hexes", "3", "3 squares", "-3 hexes", "hexes", "0 hexes"];
  expect(typed.map((text) => cellsTyped(formatter, text))).toEqual([3, 1, 2.5, null, null, null, null, null]);
});

test.each([
  [{ shape: "columns" }, [0, 60, 120, 180, 240, 300]],
  [{ shape: "rows" }, [30, 90, 150, 210, 270, 330]],
  [{ shape: "rows", northDegrees: 20 }, [10, 70, 130, 190, 250, 310]],
])("the rose on %j", async (layout, headings) => {
  const { formatter } = (await hexcrawl({}, layout)).view();
  expect(roseContext(formatter, "heading").points.map(({ degrees }) => degrees)).toEqual(headings);
});

test("the course form shows a goal in hexes, keeps it if untouched, and takes a distance or a label", async () => {
  const party = await hexcrawl({ course: { label: "53,47" } });
  const { formatter, ledger } = party.view();
  const form = courseForm(formatter, partyAtTime(ledger, 0));
  const shown = Object.fromEntries(
    form.course.fields.map(({ name, value, options }) => [name, value ?? options.find((each) => each.selected).value]),
  );
  expect(shown).toMatchObject({ distance: "", unit: "cells", goalCell: "" });
  expect(form.course.fields[1].placeholder).toMatch(/^5 hexes/);
  expect(form.value(shown)).toEqual((await party.status()).goal);
  expect(form.value({ ...shown, heading: "S", distance: "2" })).toEqual({ bearing: 180, cells: "2" });
  expect(form.value({ ...shown, goalCell: "0608" })).toEqual({ label: "0608" });
});

test("the list and the words to read out name the GM's own kind of terrain", async () => {
  const kind = { key: "fungus", name: "Fungus wood" };
  const regions = [across("Gloom", { terrain: "plains", kind }, 3, 30)];
  const party = await hexcrawl({ course: { east: 0, north: -6 } }, { regions, kinds: [kind] });
  await party.makeLost({ offset: 180 });
  await party.setTime(at(0, 11));
  const entry = party.ledger().record.at(-1);
  expect(passedOn(party, latestCard(party.ledger())).rows[0].ground).toBe("Gloom, Fungus wood");
  expect(narration(party.view(), entry, whereabouts(entry, entry.time), entry.time).readOut).toContain(
    "Around you: Fungus wood.",
  );
});
