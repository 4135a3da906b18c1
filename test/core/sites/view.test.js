import fc from "fast-check";
import { expect, test } from "vitest";
import { combineKeys } from "../../../src/core/map/cell-keys";
import { readFindMarks } from "../../../src/core/map/find-marks";
import { TERRAIN_MARKS } from "../../../src/core/map/marks";
import { publicView } from "../../../src/ui/text/describe-view";
import { at, eternus } from "../journeys";
import { region, ring } from "../map/charts.js";
import { landmark, LAYOUTS } from "../map/hexcrawl.js";
import { block } from "../terrain/painted-charts.js";
import { explorers } from "./parties.js";

const terrainOf = ({ column, row }) => TERRAIN_MARKS[(column * 7 + row * 3) % TERRAIN_MARKS.length];
const turn = (degrees) => ((degrees % 360) + 360) % 360;
const between = (min, max) => fc.integer({ min, max });

test.each(LAYOUTS)("the view agrees with the geometry on %o", async (layout) => {
  const cell = fc.record({ column: between(44, 56), row: between(44, 56) });
  const marks = fc.array(fc.record({ x: between(230, 330), y: between(230, 330), sightMiles: between(1, 40) }), {
    minLength: 6,
  });
  const paint = block([40, 60], [40, 60]).map((each) => ({ ...each, terrain: terrainOf(each) }));
  let seen = 0;
  for (const [from, really, northDegrees, all] of fc.sample(fc.tuple(cell, cell, fc.constantFrom(0, 90, 15), marks), {
    seed: 27,
    numRuns: 25,
  })) {
    const landmarks = () => all.map(({ x, y, sightMiles }, index) => landmark(`${index}`, { x, y }, { sightMiles }));
    const party = await explorers({ course: null }, { ...layout, from, northDegrees, paint, landmarks });
    const [start, here] = [party.grid.centreOf(from), party.grid.centreOf(really)];
    // One pixel is a mile.
    const toward = (a, b) => ({
      miles: Math.hypot(b.x - a.x, b.y - a.y),
      bearing: turn((Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI - northDegrees),
    });
    await party.makeLost({ offset: 60, moveTo: toward(start, here) });
    const { around, inSight } = await party.status();

    const reach = layout.shape === "squares" ? 9 : 6.1;
    const neighbours = paint
      .map((each) => ({ ...toward(here, party.grid.centreOf(each)), terrain: each.terrain }))
      .filter(({ miles }) => miles > 1 && miles < reach)
      .map(({ bearing, terrain }) => ({ bearing: Math.round(bearing) % 360, terrain }));
    expect(around).toEqual(neighbours.sort((a, b) => a.bearing - b.bearing));

    const expected = all
      .map((each, index) => ({ name: `${index}`, ...toward(here, each), sightMiles: each.sightMiles }))
      .filter(({ miles, sightMiles }) => miles <= sightMiles + 0.01);
    expect(inSight.map(({ name }) => name).sort()).toEqual(expected.map(({ name }) => name).sort());
    for (const { name, bearing, miles } of inSight) {
      const wanted = expected.find((each) => each.name === name);
      expect(miles).toBeCloseTo(wanted.miles, 4);
      expect(turn(bearing - wanted.bearing + 180)).toBeCloseTo(180, 3);
    }
    seen += inSight.length;
  }
  expect(seen).toBeGreaterThan(10);
});

const PAINT = [
  { column: 50, row: 49, terrain: "forest" },
  { column: 51, row: 50, terrain: "forest" },
  { column: 50, row: 51, terrain: "swamp" },
];
const twoTowers = (grid) => {
  const { x, y } = grid.centreOf({ column: 50, row: 50 });
  return [landmark("Far Tower", { x, y: y - 12 }, { sightMiles: 12 }), landmark("Near Tower", { x: x + 0.8, y })];
};

test.each([
  ["a clear day", {}, {}, null, ["Near Tower", "Far Tower"]],
  ["rain", { weather: { rain: "scene" } }, {}, 1, ["Near Tower"]],
  ["fog", { weather: { fog: "scene" } }, {}, 0, []],
  ["night", { sun: [0.5, 0.75] }, {}, 0, []],
  ["fog that the GM has ticked", {}, { fog: true }, 0, []],
  ["fog that the GM has cleared", { weather: { fog: "scene" } }, { fog: false }, null, ["Near Tower", "Far Tower"]],
])("%s sets how far the party sees", async (_name, outside, ticks, sightMiles, names) => {
  const start = { rules: "adnd2e", conditions: { terrain: "level", ...ticks }, byCells: false };
  const party = await explorers(start, { paint: PAINT, landmarks: twoTowers }, { outside });
  const status = await party.status();
  expect([status.sightMiles, status.inSight.map(({ name }) => name)]).toEqual([sightMiles, names]);
  const told = publicView(party.view()).join(" ");
  expect([told.includes("forest"), told.includes("Far Tower")]).toEqual(Array(2).fill(sightMiles === null));
});

test("a card's Details name a landmark once", async () => {
  const party = await explorers({}, { paint: PAINT, landmarks: twoTowers });
  await party.makeLost({ offset: 60 });
  const { view, narration } = party.card();
  expect(view.inSight).toContain("Tower");
  expect(narration.line).toMatch(/^Terrain: [^.]+\.$/);
});

test("the GM reads the true directions, and the players hear those that they believe in", async () => {
  const party = await explorers({}, { paint: PAINT, landmarks: twoTowers });
  await party.makeLost({ offset: 60 });
  expect(party.card().view).toEqual({
    around: "Forest (N NE), Swamp (S)",
    inSight: "Near Tower, less than 1 hex E · Far Tower, 2 hexes N",
  });
  const turned = [
    "To the north and north-west you see forest.",
    "To the south-east you see swamp.",
    "You see Near Tower to the north-east, about 1 mile away.",
    "You see Far Tower to the north-west, about 12 miles away.",
  ];
  expect(publicView(party.view())).toEqual(turned);
  await party.setCourse(null);
  expect(publicView(party.view())).toEqual(turned);
  await party.makeFound();
  expect(publicView(party.view())[0]).toBe("To the north and north-east you see forest.");
});

test("a small veer never gives the players a direction that the grid lacks, nor a name its label", async () => {
  const landmarks = (grid) => [landmark("50,49", grid.centreOf({ column: 50, row: 49 }))];
  const party = await explorers({ byCells: false }, { paint: PAINT, landmarks });
  await party.makeLost({ offset: 20 });
  expect(publicView(party.view())).toEqual([
    "To the north and north-east you see forest.",
    "To the south you see swamp.",
    "You see a landmark to the north-north-west, about 6 miles away.",
  ]);
});

test("with no map there is no view, and at the picture's edge no neighbour beyond it", async () => {
  expect(await (await eternus()).status()).toMatchObject({ inSight: [], around: [], sightMiles: null });
  const corner = await explorers({}, { shape: "squares", from: { column: 1, row: 1 } });
  expect((await corner.status()).around.map(({ bearing }) => bearing)).toEqual([90, 135, 180]);
});

test.each(["eternus", "bx", "adnd2e"])("under %s a landmark note counts as a landmark region does", async (rules) => {
  const marks = { landmarkQuality: 75, sightMiles: 4 };
  const played = [];
  for (const chart of [
    { regions: [], landmarks: [landmark("Spire", { x: 1, y: -12 }, marks)] },
    { regions: [region("Spire", marks, ring(1, 12, 1.001, 12.001))] },
  ]) {
    const conditions = rules === "eternus" ? { quality: 1, awareness: 100 } : {};
    const party = await eternus({ rules, conditions, token: "token", course: "N" }, { outside: { chart } });
    if (rules === "eternus") await party.move({ actual: { east: 0, north: 7 } });
    else await party.reposition({ east: 0, north: 9 });
    if (rules === "eternus") await party.makeLost({ offset: 0 });
    await party.setTime(at(0, 9));
    const { conditions: inForce, state } = await party.status();
    const events = (await party.log()).map(({ kind, place }) => [kind, place]);
    played.push({ inForce, state, events });
  }
  expect(played[0]).toEqual(played[1]);
  if (rules === "eternus") expect(played[0].events).toContainEqual(["awareness", "Spire"]);
  else expect(played[0].inForce.landmark).toBe(true);
});

test("a note's mark counts for the page that it opens, and a cell is named after what is not hidden", async () => {
  const { grid } = await explorers();
  const cell = { column: 3, row: 4 };
  const found = (uuid, opens, marks, pixel) => ({ cell, uuid, opens, name: uuid, fullName: uuid, marks, pixel });
  const cave = [found("Cave", "page", { find: "hidden" }, { x: 1, y: 1 }), found("page", "page#cave", {})];
  expect(combineKeys(cave, grid).keyOf(cell)).toMatchObject({ isHidden: true, isVisible: false });
  const both = combineKeys([...cave, found("Mill", "other", {})], grid).keyOf(cell);
  expect([both.name, both.isHidden, both.documents.map(({ isHidden }) => isHidden)]).toEqual([
    "Mill",
    undefined,
    [undefined, true, true],
  ]);
  const tower = [
    found("Tower", "page", { find: "landmark" }, { x: 1, y: 1 }),
    found("page", "page", { find: "landmark" }),
  ];
  expect(combineKeys(tower, grid).landmarks.map(({ place }) => place.name)).toEqual(["Tower"]);
});

test.each([
  [{ find: " Hidden " }, { find: "hidden" }, []],
  [{ find: "secret" }, { find: "obvious" }, ["find"]],
  [{ find: "landmark", sightMiles: "12" }, { find: "landmark", sightMiles: 12 }, []],
  [{ find: "landmark", sightMiles: -1, landmarkQuality: 0 }, { find: "landmark" }, ["sightMiles", "landmarkQuality"]],
  [{ find: "", sightMiles: null }, {}, []],
])("the flags %o are read as %o", (flags, marks, unreadable) => {
  expect(readFindMarks(flags)).toEqual({ marks, unreadable });
});

test.each(["dnd5e", "eternus"])("under %s a new course does not turn what a lost party is told", async (rules) => {
  const party = await explorers({ rules, conditions: {} }, { paint: PAINT, landmarks: twoTowers });
  await party.makeLost(rules === "dnd5e" ? { offset: 60 } : {});
  await party.advance(600);
  const told = publicView(party.view());
  for (const course of ["SE", "S", null]) {
    await party.setCourse(course);
    expect(publicView(party.view())).toEqual(told);
  }
});
