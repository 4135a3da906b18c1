import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dnd5e } from "../../../src/core/rules/sets/dnd5e";
import { areaAround, cellsUnder } from "../../../src/core/terrain/areas";
import { readKind } from "../../../src/core/terrain/read-kind";
import { withChanges } from "../../../src/core/terrain/painted-cells";
import { groundOf } from "../../service/fake-world";
import { at, near } from "../journeys";
import { band, region, ring } from "../map/charts";
import { block, LAYOUTS, paintedChart, setOut } from "./painted-charts";

const FRAME = { origin: { x: 0, y: 0 }, pixelsPerMile: 1, northDegrees: 0 };
const START = { column: 50, row: 50 };
const cellsOf = (layout) => groundOf(paintedChart([], layout), FRAME).cells;
const LEVEL = { rules: "adnd2e", milesPerDay: 24, hoursPerDay: 8, conditions: { terrain: "level", navigator: true } };

test("painted cells give the same journey as a region of the same shape", async () => {
  const charts = [
    paintedChart(block([52, 53], [1, 99], { terrain: "hills" })),
    { regions: [band("Downs", { terrain: "hills" }, 9, 21)], cellMiles: 6 },
  ];
  for (const chart of charts) {
    const party = await setOut(chart, LEVEL);
    await party.setTime(at(0, 16));
    expect(await party.status()).toMatchObject({ actual: near(16.5, 0), conditions: { terrain: "rolling" } });
  }
});

test("a cell wins over a larger region, and loses to a smaller one", () => {
  const regions = [
    band("Waste", { terrain: "desert" }, -50, 50),
    region("Pond", { terrain: "swamp" }, ring(-1, -1, 1, 1)),
  ];
  const ground = groundOf(paintedChart([{ ...START, terrain: "forest" }], { regions }), FRAME);
  expect([0, 2, 4].map((east) => ground.siteAt({ east, north: 0 }).terrain.terrain)).toEqual([
    "swamp",
    "forest",
    "desert",
  ]);
});

test("painting replans the leg under way, and changes nothing before it", async () => {
  const party = await setOut(paintedChart([]), LEVEL);
  await party.setTime(at(0, 10, 30));
  const before = party.ledger().lines;
  party.outside.chart = paintedChart(block([40, 60], [40, 60], { terrain: "hills" }));
  await party.list();
  await party.setTime(at(0, 12, 30));
  expect(party.ledger().lines.slice(0, before.length)).toEqual(before);
  expect((await party.status()).actual).toMatchObject(near(7.5 + 3, 0));
});

describe.each(LAYOUTS.flatMap((layout) => [true, false].map((byCells) => ({ ...layout, byCells }))))(
  "on $shape ($isSecondLineAhead), by cells: $byCells",
  ({ byCells, ...layout }) => {
    const lake = block([52, 55], [40, 60], { terrain: "sea", impassable: true });
    const road = block([45, 70], [50, 50], { route: "road" });
    const stops = async (party) => (await party.logged("stop")).map(({ stop, place }) => [stop, place]);

    test("a lake is one obstacle", async () => {
      const party = await setOut(paintedChart(lake, layout), { byCells });
      await party.setTime(at(0, 15));
      await party.cross();
      await party.setTime(at(3));
      expect(await stops(party)).toEqual([["impassable", "edge of sea"]]);
      expect((await party.status()).actual.east).toBeGreaterThan(40);
    });

    test("a road along a row needs no check, and crosses the lake", async () => {
      const party = await setOut(paintedChart([...lake, ...road], layout), { byCells });
      await party.setTime(at(3));
      expect([await stops(party), await party.checks()]).toEqual([[], []]);
      expect((await party.status()).actual.east).toBeGreaterThan(55);
    });

    test("a goal on a winding road is reached by the road, at the road's pace", async () => {
      const cells = cellsOf(layout);
      const turns = layout.shape === "squares" ? [45, 90, 135] : cells.headingsNear(85).slice(0, 3);
      const play = async (headings) => {
        const path = [START];
        for (const heading of headings) path.push(cells.neighbour(path.at(-1), heading));
        const swamp = block([40, 70], [35, 65], { terrain: "plains", impassable: true });
        const chart = paintedChart([...swamp, ...path.map((cell) => ({ ...cell, route: "road" }))], layout);
        const party = await setOut(chart, { ...LEVEL, byCells, course: cells.centreOf(path.at(-1)) });
        await party.setTime(at(4));
        expect([(await stops(party)).map(([stop]) => stop), await party.checks()]).toEqual([["arrived"], []]);
        const routes = party.ledger().record.flatMap(({ party }) => (party.leg ? party.observed.route?.value : []));
        expect(new Set(routes)).toEqual(new Set(["clear"]));
      };
      const headings = fc.array(fc.constantFrom(...turns), { minLength: 5, maxLength: 12 });
      await fc.assert(fc.asyncProperty(headings, play), { seed: 16, numRuns: 8 });
    });
  },
);

test("a river is no bridge over itself, and a road that is a long way round is not taken", () => {
  const loop = [...block([50, 50], [40, 50], {}), ...block([51, 51], [40, 40], {}), ...block([52, 52], [40, 50], {})];
  const changes = [
    ...loop.map((cell) => ({ ...cell, route: "road" })),
    { column: 51, row: 50, route: "river", impassable: true },
  ];
  const ground = groundOf(paintedChart(changes), FRAME);
  expect(ground.siteAt({ east: 6, north: 0 }).impassable.id).toMatch(/^cells/);
  expect(ground.turnsAlongRoute({ east: 0, north: 0 }, { east: 12, north: 0 })).toEqual([]);
  expect(ground.turnsAlongRoute({ east: 0, north: 54 }, { east: 12, north: 54 })).not.toEqual([]);
});

test.each(LAYOUTS)("on $shape, a fast drag leaves no gap, and an area stops at what it paints", (layout) => {
  const { grid } = cellsOf(layout).scene;
  const small = new grid.constructor({
    ...grid.layout,
    firstCentre: { x: 3, y: 3 },
    picture: { width: 120, height: 90 },
  });
  const line = cellsUnder(small, { x: 41, y: -20 }, { x: 77, y: 200 });
  expect(line.slice(1).map((cell, index) => small.stepsBetween(line[index], cell))).toEqual(line.slice(1).map(() => 1));
  const cells = withChanges(
    new Map(),
    line.map((cell) => ({ ...cell, terrain: "sea" })),
  );
  const [west, east] = [1, small.columns].map((column) =>
    areaAround(small, cells, { column, row: 5 }, (a, b) => a.terrain === b.terrain),
  );
  expect(west.length + east.length + line.length).toBe(small.columns * small.rows);
});

describe("a kind of the GM's own", () => {
  const kind = readKind({ name: "Fungal forest", countsAs: "forest" }, []);
  const withOption = (option) => {
    const [terrain, ...rest] = dnd5e.fields;
    return { ...dnd5e, id: "own", fields: [{ ...terrain, options: [...terrain.options, option] }, ...rest] };
  };
  const conditionsOn = async (kind, rules) => {
    const chart = paintedChart([{ ...START, terrain: kind.key }], { kinds: [kind] });
    return (await (await setOut(chart, { rules: rules.id }, { outside: { rules: [rules] } })).status()).conditions;
  };

  test.each([
    ["what it counts as", { key: "other", add: 1 }, "forest"],
    ["the option that lists it", { key: "spores", add: 1, marks: ["fungal-forest"] }, "spores"],
    ["the option with its key", { key: "fungal-forest", add: 1 }, "fungal-forest"],
  ])("means %s", async (_name, option, terrain) => {
    expect(await conditionsOn(kind, withOption(option))).toMatchObject({ terrain });
  });

  test("never means an option of another choice that happens to have its key", async () => {
    const slow = readKind({ name: "Slow", countsAs: "swamp" }, []);
    expect(await conditionsOn(slow, dnd5e)).toMatchObject({ terrain: "swamp", pace: "normal" });
  });

  test("keeps its key when it is renamed, or deleted and added again", () => {
    const renamed = readKind({ key: kind.key, name: "Sporewood" }, [kind]);
    expect(renamed).toEqual({ ...kind, name: "Sporewood" });
    expect(readKind({ name: "Fungal forest", countsAs: "moor" }, [renamed]).key).toBe("fungal-forest-2");
    expect(readKind({ name: "sporewood", countsAs: "moor" }, [{ ...renamed, isDeleted: true }]).key).toBe(kind.key);
    expect(readKind({ name: "湖", countsAs: "sea" }, []).key).toMatch(/^kind-\w{8}$/);
  });

  test.each([
    [{ name: " " }, "empty"],
    [{ name: "Light Woods" }, "kindNameTaken"],
    [{ name: "FUNGAL forest" }, "kindNameTaken"],
    [{ color: "red;" }, "notAColor"],
    [{ countsAs: "lava" }, "notAChoice"],
    [{ key: "other" }, "noSuchKind"],
  ])("%j is refused", (input, code) => {
    expect(() => readKind({ name: "Lake", countsAs: "sea", ...input }, [kind])).toThrow(code);
  });
});

test("a drag keeps to a road, and the forecast knows that it needs no check", async () => {
  const road = [...block([50, 54], [50, 50], { route: "road" }), ...block([54, 54], [46, 50], { route: "road" })];
  const course = { east: 24, north: 24 };
  const chancesOn = async (changes) =>
    (await (await setOut(paintedChart(changes), { course, conditions: {} })).forecast(2)).lostBy;
  expect((await chancesOn(road)).at(-1)).toBe(0);
  expect((await chancesOn([])).at(-1)).toBeGreaterThan(0.2);
  const party = await setOut(paintedChart(road), { course: null });
  await party.setCourse({ ...course, step: true });
  await party.setTime(at(3));
  expect(await party.checks()).toEqual([]);
  expect((await party.status()).actual).toMatchObject(near(24, 24));
});

describe.each([true, false])("on squares, by cells: %s", (byCells) => {
  // The wall runs from north-west to south-east, and the party's way north-east goes through one of its corners.
  const wall = Array.from({ length: 21 }, (_, index) => ({ column: 43 + index, row: 38 + index, impassable: true }));
  const stopsOn = async (changes, course = "NE") => {
    const party = await setOut(paintedChart(changes), { byCells, course });
    await party.setTime(at(3));
    return { party, stops: async () => (await party.logged("stop")).map(({ stop }) => stop) };
  };

  test("a wall of cells that touch at their corners stops the party once", async () => {
    const { party, stops } = await stopsOn(wall);
    expect(await stops()).toEqual(["impassable"]);
    expect((await party.status()).actual.east).toBeLessThan(15);
    await party.cross();
    await party.setTime(at(6));
    expect(await stops()).toEqual(["impassable"]);
    expect((await party.status()).actual.east).toBeGreaterThan(25);
  });

  test("a road passes through the corner, and so does a party beside a single cell or along the wall", async () => {
    const road = [2, 3].map((step) => ({ column: 50 + step, row: 50 - step, route: "road" }));
    const beside = wall.map((cell) => ({ ...cell, row: cell.row + 4 }));
    const cases = [[[...wall, ...road]], [[{ column: 53, row: 48, impassable: true }]], [beside, "SE"]];
    for (const [changes, course] of cases) expect(await (await stopsOn(changes, course)).stops()).toEqual([]);
  });
});
