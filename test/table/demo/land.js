import { winding } from "./drawing.js";

/** A rounded patch with a wavy edge. The higher `squareness`, the fuller its corners. */
function patch([east, north], [wide, high], squareness = 2) {
  return Array.from({ length: 72 }, (_, step) => {
    const angle = (step * Math.PI) / 36;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const waves = 0.05 * Math.sin(5 * angle + east) + 0.035 * Math.sin(9 * angle + north);
    const reach = (1 + waves) / (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (1 / squareness);
    return [east + wide * reach * cos, north + high * reach * sin];
  });
}

/** A line, and the strip of that width along it. */
function way(line, miles) {
  const bank = (side) =>
    line.map(([east, north], index) => {
      const [from, to] = [line[index - 1] ?? line[index], line[index + 1] ?? line[index]];
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
      return [east - (side * miles * Math.sin(angle)) / 2, north + (side * miles * Math.cos(angle)) / 2];
    });
  return { line, outline: [...bank(1), ...bank(-1).reverse()] };
}

const area = (...args) => ({ center: args[0], outline: patch(...args) });

/**
 * The demo's country, in miles east and north of the start. No two terrains overlap, and only the hills and the trail
 * lie on the straight way to the village.
 */
export const LAND = {
  hills: {
    name: "The Harrow Hills",
    color: "#b9bd7e",
    ...area([-22, 0], [33, 6.5], 4),
    flags: { terrain: "wooded-hills" },
  },
  forest: { name: "Blackbough Wood", color: "#6f9460", ...area([-26, 17], [21, 9], 2.6), flags: { terrain: "forest" } },
  swamp: { name: "The Sallow Fen", color: "#93ab94", ...area([-22, -16], [19, 8], 2.6), flags: { terrain: "swamp" } },
  peaks: { name: "The Grey Teeth", color: "#c4b99f", ...area([14, 21], [12, 9]), flags: { terrain: "mountains" } },
  downs: { name: "The Long Downs", color: "#d3cd92", ...area([14, -20], [12, 8]), flags: { terrain: "hills" } },
  lake: { name: "Stillmere", color: "#8db7c7", ...area([-63, -23], [8, 5]), flags: { impassable: true } },
  river: {
    name: "The Wend",
    color: "#8db7c7",
    ...way(winding(-55, 35, -53, 26, -62, 18, -55, 8, -59, -2, -66, -9, -62, -18.5), 1),
    flags: { route: "river" },
  },
  road: {
    name: "The Salt Road",
    color: "#8a6238",
    ...way(winding(-78, 12, -68, 5, -56, 3, -48.5, 0.6, -48.5, -1, -49, -14, -43, -27, -20, -31, -4, -38), 1),
    flags: { route: "road" },
  },
  trail: {
    name: "The drovers' trail",
    color: "#8a6238",
    ...way(winding(2, 0, -6, 0.7, -14, -0.8, -23, 0.8, -32, -0.8, -41, 0.6, -48, 0), 2.5),
    flags: { route: "poor-trail" },
  },
  rock: {
    name: "Raven Rock",
    color: "#8c8478",
    ...area([-4, 5], [1, 1]),
    flags: { landmarkQuality: 80, sightMiles: 10 },
  },
  village: { name: "Wendbury", color: "#a8503a", ...area([-48, 0], [1.5, 1.5]), flags: { known: true } },
};

export const MAP = { width: 1800, height: 1212, grid: { type: 2, size: 100, distance: 6, units: "mi", alpha: 0.13 } };

/** The start is the middle of a hex, seven rows down. */
export function toPixels([east, north]) {
  const perMile = MAP.grid.size / MAP.grid.distance;
  return [1300 + east * perMile, 577.35 - north * perMile].map((pixels) => Math.round(pixels * 10) / 10);
}
