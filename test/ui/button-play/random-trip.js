import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { hexMap, hiddenKey, key, landmark, LAYOUTS } from "../../core/map/hexcrawl.js";
import { seeded } from "../../core/map/marked-maps.js";
import { block, paintedChart } from "../../core/terrain/painted-charts.js";
import { groundOf } from "../../service/fake-world.js";

/** In pixels, which are miles here. It is small, so that a lost party soon comes to its edge. */
export const PICTURE = { width: 120, height: 100 };
const TERRAINS = ["plains", "plains", "plains", "hills", "light-woods", "forest", "desert", "swamp", "mountains"];
const OFTEN = { everyHours: 6, die: 6, atMost: 2 };

function square(name, marks, { x, y }, half) {
  const corners = [-1, 1, 1, -1].map((side, index) => ({ x: x + side * half, y: y + (index < 2 ? -half : half) }));
  return { place: { id: name, name, isRegion: true, ...marks }, rings: [corners] };
}

/** Returns the cells that can be reached from one, by moves whose whole way is passable. */
function reachableFrom(start, grid, ground) {
  const isOpen = (a, b) =>
    Array.from({ length: 41 }, (_, index) => index / 40).every(
      (share) => !ground.siteAt({ east: a.x + (b.x - a.x) * share, north: -(a.y + (b.y - a.y) * share) }).impassable,
    );
  const reached = new Map([[`${start.column},${start.row}`, start]]);
  for (const cell of reached.values())
    for (const next of grid.neighbours(cell))
      if (
        grid.contains(next) &&
        !reached.has(`${next.column},${next.row}`) &&
        isOpen(grid.centreOf(cell), grid.centreOf(next))
      )
        reached.set(`${next.column},${next.row}`, next);
  return [...reached.values()];
}

/**
 * A map with lakes, roads, rivers, keys, known places and landmarks, and a trip across it to two goals that can be reached.
 * Each run of 52 seeds has every set of rules, by cells and freely, with both kinds of GM. An eventful trip also has
 * encounters, hidden sites and landmarks that are notes.
 */
export function randomTrip(seed, isEventful) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const from = { column: 6 + Math.floor(random() * 9), row: 6 + Math.floor(random() * 6) };
  const { chart: blank, token } = hexMap({ ...pick(LAYOUTS), from, picture: PICTURE });
  const frame = { origin: { x: 0, y: 0 }, pixelsPerMile: 1, northDegrees: 0 };
  const { grid, labelOf } = groundOf(blank, frame).cells.scene;
  const cells = block([1, grid.columns], [1, grid.rows]);
  const isAwayFromStart = (cell) => grid.stepsBetween(cell, from) > 1;
  const some = (share) => cells.filter((cell) => random() < share && isAwayFromStart(cell));
  const wander = (length, turns) => {
    const path = [pick(cells)];
    for (let way = Math.floor(random() * 6); path.length < length; way += pick(turns))
      path.push(grid.neighbour(path.at(-1), grid.directions[way % grid.directions.length]));
    return path.filter((cell) => grid.contains(cell));
  };
  const painted = (count, length, turns, paint) =>
    Array.from({ length: count }, () => wander(length, turns).map((cell) => ({ ...cell, ...paint }))).flat();

  const patches = some(0.08).map((cell) => ({ cell, terrain: pick(TERRAINS) }));
  const terrainOf = (cell) =>
    patches.toSorted((a, b) => grid.stepsBetween(a.cell, cell) - grid.stepsBetween(b.cell, cell))[0].terrain;
  const paint = [
    ...cells.map((cell) => ({ ...cell, terrain: terrainOf(cell) })),
    ...painted(7, 6, [0, 1, 2], { terrain: "sea", impassable: true }).filter(isAwayFromStart),
    ...painted(2, 12, [0, 0, 0, 1, 5], { route: "road" }),
    ...painted(2, 12, [0, 0, 1, 5], { route: "river" }),
  ];
  const regions = [
    ...some(0.01).map((cell) => square(`Town ${labelOf(cell)}`, { known: true }, grid.centreOf(cell), pick([1, 3]))),
    ...some(0.005).map((cell) => square(`Bog ${labelOf(cell)}`, { impassable: true }, grid.centreOf(cell), 4)),
    ...some(0.01).map((cell) =>
      square(`Peak ${labelOf(cell)}`, { landmarkQuality: 75, sightMiles: 9 }, grid.centreOf(cell), 1),
    ),
  ];
  const keys = Object.fromEntries(
    some(0.06).map((cell) => [labelOf(cell), { ...key(`Key ${labelOf(cell)}`), isVisible: random() < 0.3 }]),
  );
  const chart = paintedChart(paint, { ...blank, regions, keys });
  if (isEventful) {
    for (const cell of some(0.15)) keys[labelOf(cell)] ??= hiddenKey(`Cave ${labelOf(cell)}`);
    chart.landmarks = some(0.02).map((cell) => landmark(`Tower ${labelOf(cell)}`, grid.centreOf(cell)));
  }

  const reachable = reachableFrom(from, grid, groundOf(chart, frame));
  const goalFrom = (start) => pick(reachable.filter((cell) => Math.abs(grid.stepsBetween(start, cell) - 8) <= 2));
  const first = goalFrom(from);
  const { id: rules, fields, encounters } = SHIPPED_RULES[seed % SHIPPED_RULES.length];
  const conditions = fields.some((field) => field.key === "bonus") ? { bonus: pick([0, 3, 6]) } : {};
  const round = Math.floor(seed / SHIPPED_RULES.length);
  return {
    chart,
    goals: [first, goalFrom(first)],
    start: {
      rules,
      conditions,
      token,
      seed,
      byCells: round % 2 === 0,
      dice: seed % 7 === 0 ? "table" : "secret",
      stopAtKeyed: random() < 0.5,
      playersMap: random() < 0.3,
      encounters: isEventful && ((round % 3 !== 1 && Boolean(encounters)) || OFTEN),
    },
    pressesFound: round % 4 < 2,
    pick,
  };
}
