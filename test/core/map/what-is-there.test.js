import { describe, expect, test, vi } from "vitest";
import { cardContext } from "../../../src/ui/card/card-context";
import { groundOf } from "../../service/fake-world.js";
import { adnd2e, after, at, near } from "../journeys";
import { paintedChart } from "../terrain/painted-charts.js";
import { band, region, ring } from "./charts.js";
import { hexcrawl, key, LAYOUTS } from "./hexcrawl.js";

// The commands behind a card's buttons load Foundry's windows.
vi.mock("../../../src/ui/card/card-buttons", () => ({ cardButtons: () => ({ onward: [], folded: [] }) }));

const [HEX_EAST, HEX_NORTH] = [3 * Math.sqrt(3), 3];
const onHexes = (start, chart) =>
  adnd2e(
    { token: "token", byCells: true, course: "N", ...start },
    { outside: { chart: { regions: [], cellMiles: 6, shape: "columns", ...chart } } },
  );
const square = (name, marks, east, north, width) =>
  region(
    name,
    { ...marks, isRegion: true },
    ring(east - width / 2, north - width / 2, east + width / 2, north + width / 2),
  );
const stops = async (party) => (await party.logged("stop")).map(({ stop, place }) => [stop, place]);

describe("a party that expects its goal in the next hex, and is 60° off", () => {
  async function stray(chart) {
    const party = await onHexes({ course: { east: 0, north: 6 }, stopAtKeyed: true }, chart);
    await party.makeLost({ offset: 60 });
    await party.travel();
    return party;
  }

  test("is found at the town that is really there, and goes on to its goal", async () => {
    const party = await stray({ regions: [square("Town", { known: true }, HEX_EAST, HEX_NORTH, 4)] });
    expect(await party.status()).toMatchObject({ state: "on-course", offBy: 0, goal: near(0, 6) });
    await party.resume();
    await party.travel();
    expect(await stops(party)).toEqual([
      ["known-place", "Town"],
      ["arrived", undefined],
    ]);
  });

  test("stops at the key that is really there, and then misses its goal without moving", async () => {
    const party = await stray({ keys: { "51,50": key("Mill") } });
    await party.resume();
    await party.travel();
    expect(await stops(party)).toEqual([
      ["keyed", "Mill"],
      ["goal-missing", undefined],
    ]);
    expect((await party.status()).actual).toMatchObject(after([60, 6]));
  });
});

test("a small known place stops a party in its hex, however far off the centre it lies", async () => {
  const party = await onHexes({}, { regions: [square("Shrine", { known: true }, 1.62, 12, 1.8)] });
  await party.travel();
  expect([await stops(party), party.clock.now()]).toEqual([[["known-place", "Shrine"]], at(0, 13)]);
  await party.resume();
  await party.travel();
  expect(await stops(party)).toHaveLength(1);
});

test.each([true, false])(
  "with byCells %s, the card names all that is in the hex, whichever was the stop",
  async (byCells) => {
    const centre = [49 * HEX_EAST, -297 + 6];
    const regions = [
      square("Town", { known: true }, ...centre, 1),
      square("Grove", { terrain: "forest" }, centre[0] + 2, centre[1], 1),
    ];
    const party = await hexcrawl({ byCells }, { regions, keys: { "50,49": key("Mill") } });
    await party.travel();
    expect(await stops(party)).toEqual([["known-place", "Town"]]);
    const rows = party.ledger().cards.flatMap((_, number) => cardContext(party.view(), number).passed?.rows ?? []);
    expect(
      JSON.stringify(rows)
        .match(/Town|Grove|note Mill|"name":"Mill"/g)
        .toSorted(),
    ).toEqual(['"name":"Mill"', "Grove", "Town"]);
  },
);

describe.each([true, false])("with byCells %s, a goal that a step has put aside", (byCells) => {
  test("is reached by a lost party that really comes to it", async () => {
    const party = await onHexes({ byCells, course: { east: HEX_EAST, north: HEX_NORTH } });
    await party.setCourse({ east: 0, north: 6, step: true });
    await party.makeLost({ offset: 60 });
    expect((await party.status()).goal).toEqual(near(HEX_EAST, HEX_NORTH));
    await party.travel();
    expect(await party.status()).toMatchObject({ stop: "arrived", state: "on-course", courseSetAside: null });
  });

  test("stops a step through it at the same moment, whether or not it is really there", async () => {
    const ends = [];
    for (const offset of [0, 180]) {
      const party = await onHexes({ byCells, course: { east: 0, north: 6 } });
      await party.setCourse({ east: 0, north: 18, step: true });
      await party.makeLost({ offset });
      await party.travel();
      const { stop, believed } = await party.status();
      ends.push([stop, party.clock.now(), believed.north]);
    }
    expect(ends).toEqual(["arrived", "goal-missing"].map((stop) => [stop, at(0, 10, 30), expect.closeTo(6)]));
  });

  test.each([
    [
      "has passed",
      [0, 18],
      {
        east: 0,
        north: 30,
        via: [
          { east: 0, north: 6 },
          { east: 0, north: 12 },
        ],
      },
      2,
    ],
    ["has got nearer the goal than", [0, 18], { east: 0, north: 30, via: [{ east: 4 * HEX_EAST, north: 0 }] }, 2],
    ["has yet to go round", [0, -6], { east: 0, north: 6, via: [{ east: 0, north: -18 }] }, 6],
  ])("is resumed by the right way after a waypoint that the party %s", async (_, [east, north], course, hexes) => {
    const party = await onHexes({ byCells, course, milesPerDay: 120 });
    await party.setCourse({ east, north, step: true });
    await party.travel();
    const from = party.clock.now();
    await party.resumeCourse();
    await party.travel();
    expect([(await party.status()).stop, party.clock.now() - from]).toEqual(["arrived", hexes * 1800]);
  });
});

test.each(LAYOUTS)(
  "on %j, a free party stops at the shore of a one-cell lake that a road bends round",
  async (layout) => {
    const { cells } = groundOf(
      { regions: [], cellMiles: 6, ...layout },
      { origin: { x: 0, y: 0 }, pixelsPerMile: 1, northDegrees: 0 },
    );
    const lake = { column: 53, row: 53 };
    const road = cells.scene.grid.neighbours(lake).map((cell) => ({ ...cell, route: "road" }));
    const chart = paintedChart([{ ...lake, terrain: "sea", impassable: true }, ...road], layout);
    const centre = cells.centreOf(lake);
    for (let degrees = 0; degrees < 360; degrees += 23) {
      const party = await adnd2e({ token: "token", course: degrees }, { outside: { chart } });
      const radians = (degrees * Math.PI) / 180;
      const miles = 7 + degrees / 200;
      const from = { east: centre.east - miles * Math.sin(radians), north: centre.north - miles * Math.cos(radians) };
      await party.move({ believed: from, actual: from });
      await party.travel();
      const { stop, actual } = await party.status();
      expect([stop, cells.stepsBetween(actual, centre)]).toEqual(["impassable", 1]);
    }
  },
);

describe.each([true, false])("with byCells %s, a party that camps at an impassable river", (byCells) => {
  async function camped() {
    const party = await onHexes(
      { byCells, course: "E" },
      { shape: "squares", regions: [band("River", { impassable: true }, 8, 9)] },
    );
    await party.travel();
    await party.camp();
    expect(await party.status()).toMatchObject({ activity: "camped", stop: "impassable" });
    return party;
  }

  test.each([
    ["cross", "resume"],
    ["resume", "cross"],
  ])("gets across after %s and %s", async (first, second) => {
    const party = await camped();
    await party[first]();
    expect((await party.status()).activity).toBe(first === "cross" ? "camped" : "stopped");
    await party[second]();
    await party.travel();
    expect([await stops(party), (await party.status()).actual.east > 9]).toEqual([[["impassable", "River"]], true]);
  });
});
