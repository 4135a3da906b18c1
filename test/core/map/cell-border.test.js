import { expect, test } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { previewNextLeg } from "../../../src/core/ledger/travel";
import { partyAtTime } from "../../../src/core/ledger/whereabouts";
import { at } from "../journeys";
import { region, ring } from "./charts.js";
import { hexcrawl } from "./hexcrawl.js";

/** The party starts on the centre of a square, at 294 miles east and south of the chart's corner. */
const squareAt = (east, north, terrain) =>
  region(terrain, { terrain }, ring(294 + east - 3, north - 294 - 3, 294 + east + 3, north - 294 + 3));

test.each([
  ["N", 0, 6],
  ["E", 6, 0],
  ["S", 0, -6],
  ["W", -6, 0],
])(
  "a day's march %s that ends on a border leaves the token and the terrain in the next cell",
  async (course, east, north) => {
    const regions = [squareAt(0, 0, "plains"), squareAt(east, north, "moor")];
    const party = await hexcrawl(
      { course, milesPerDay: 3, rules: "dnd5e", conditions: { route: "clear" } },
      { shape: "squares", regions },
    );
    await party.setTime(at(0, 20));
    const { ledger, now, world, formatter } = party.view();
    const halfway = partyAtTime(ledger, now);
    expect(halfway.believed).toEqual({ east: expect.closeTo(east / 2), north: expect.closeTo(north / 2) });
    expect([formatter.cells.cellAt(shownPoint(halfway)).label]).toEqual(await party.labels());
    expect(previewNextLeg(ledger, now, world).party.observed.terrain.value).toBe("hills");
  },
);

test.each([90, 180, -90])(
  "a party that strayed by %i° and is found on a border keeps its token in place until the GM reveals it",
  async (offset) => {
    const party = await hexcrawl({ milesPerDay: 3 }, { shape: "squares" });
    const partyNow = () => partyAtTime(party.ledger(), party.clock.now());
    await party.makeLost({ offset });
    await party.setTime(at(0, 20));
    const { east, north } = shownPoint(partyNow());
    expect(partyNow()).toMatchObject({
      state: "lost",
      believed: { east: expect.closeTo(0), north: expect.closeTo(3) },
    });

    await party.makeFound();

    expect(partyNow().map.withheld).not.toBeNull();
    expect(shownPoint(partyNow())).toEqual({ east: expect.closeTo(east, 6), north: expect.closeTo(north, 6) });
  },
);

test("a party that is secretly moved elsewhere while on a border keeps its token in place", async () => {
  const party = await hexcrawl({ milesPerDay: 3 }, { shape: "squares" });
  const partyNow = () => partyAtTime(party.ledger(), party.clock.now());
  await party.setTime(at(0, 20));
  const before = shownPoint(partyNow());
  expect(partyNow().believed).toEqual({ east: expect.closeTo(0), north: expect.closeTo(3) });

  await party.makeLost({ offset: 0, moveTo: { east: 12, north: 0 } });

  expect(partyNow().actual).toEqual({ east: 12, north: 0 });
  expect(shownPoint(partyNow())).toEqual(before);
});
