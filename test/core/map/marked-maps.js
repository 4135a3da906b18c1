import { groundOf } from "../../service/fake-world.js";
import { block, paintedChart } from "../terrain/painted-charts.js";
import { hexMap, key } from "./hexcrawl.js";

/** Everything is marked within this many cells of the start, which is column 50, row 50. */
const REACH = 9;
const TERRAINS = ["plains", "plains", "hills", "forest", "jungle", "swamp", "mountains", "desert"];

/** Returns a function that gives the same numbers, from 0 up to 1, for the same seed. */
export function seeded(seed) {
  let state = (Math.imul(seed + 1, 2654435761) >>> 1) % 2147483646 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function square(name, marks, { x, y }, half) {
  const corners = [-1, 1, 1, -1].map((side, index) => ({ x: x + side * half, y: y + (index < 2 ? -half : half) }));
  return { place: { id: name, name, isRegion: true, ...marks }, rings: [corners] };
}

/**
 * A map with painted terrain, obstacles and roads, large and small regions, known places, landmarks and keys. `small`
 * lists the regions that are smaller than a cell, each with the label of its cell. On a `uniform` map the ground is the
 * same everywhere, and nothing is impassable or known.
 */
export function markedMap(seed, layout, { uniform = false } = {}) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { chart, token } = hexMap(layout);
  const { grid, labelOf } = groundOf(chart, { ...token, pixelsPerMile: 1 }).cells.scene;
  const size = chart.cellMiles;
  const cells = block([50 - REACH, 50 + REACH], [50 - REACH, 50 + REACH]);
  const some = (share) => cells.filter(({ column, row }) => random() < share && (column !== 50 || row !== 50));
  const near = (cell, cellsOff) => {
    const { x, y } = grid.centreOf(cell);
    return { x: x + (2 * random() - 1) * cellsOff * size, y: y + (2 * random() - 1) * cellsOff * size };
  };

  const paint = cells.map((cell) => ({ ...cell, terrain: pick(TERRAINS) }));
  paint.push(...some(0.05).map((cell) => ({ ...cell, terrain: "sea", impassable: true })));
  for (const start of [{ column: 50, row: 49 }, pick(cells), pick(cells)])
    for (let [cell, turn, length] = [start, Math.floor(random() * 6), 0]; length < 8; length++) {
      paint.push({ ...cell, route: "road" });
      cell = grid.neighbour(cell, grid.directions[(turn + pick([0, 0, 1])) % grid.directions.length]);
    }

  const landmark = () => ({ landmarkQuality: 60, sightMiles: pick([0, size]) });
  const marks = () => (uniform ? landmark() : pick([{ terrain: pick(TERRAINS) }, { known: true }, landmark()]));
  const large = some(0.03).map((cell, index) =>
    square(`Wide ${seed}.${index}`, uniform || random() < 0.8 ? marks() : { impassable: true }, near(cell, 0.5), size),
  );
  const small = some(0.15).map((cell, index) => ({
    ...square(`Small ${seed}.${index}`, marks(), near(cell, 0.25), size / 12),
    label: labelOf(cell),
  }));
  const keys = Object.fromEntries(
    some(0.15).map((cell) => [labelOf(cell), { ...key(`Key ${labelOf(cell)}`), isVisible: random() < 0.3 }]),
  );
  const regions = [...large, ...small];
  return { token, grid, small, paint, chart: paintedChart(uniform ? [] : paint, { ...chart, regions, keys }) };
}
