// The hexcrawl's country. Its picture and its painted terrain both come from here.

export const TITLE = "The Ember Marches";
export const START = "0510";
export const GOAL = "0502";
export const ROUTES = { trueMap: "table/demo/hexcrawl.svg" };

/** One letter for each hex. As in most books, the even columns sit half a hex lower. */
const ROWS = [
  "M M M M h M M M M M o o o",
  "M M h h h h M M M o o o h",
  "h h F F F F h o o o o h h",
  "h F F F F F F o o s o h M",
  "w F F F F s s s s s s h h",
  "w w F F F w s s s L s w w",
  ". w w F w h h s s s w w F",
  ". . w h h h . . . . w F F",
  "~ . . . . . . . . . . w w",
  "~ ~ . . T . . . ~ . . . .",
  "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~",
].map((row) => row.split(" "));

const TERRAINS = {
  ".": "plains",
  F: "forest",
  h: "hills",
  L: "lake",
  M: "mountains",
  o: "moor",
  s: "swamp",
  T: "urban",
  w: "light-woods",
  "~": "sea",
};

/** Astray has no lake among its own terrains, so the demo adds one. */
export const LAKE = { name: "Lake", countsAs: "sea", impassable: true, color: "#3aa0d8", symbol: "drop" };

export const RIVERS = ["0202 0303 0304 0204 0205 0306 0307 0308 0309 0209 0210", "1006 1007 1008 0909 0910"].map(
  (labels) => labels.split(" "),
);
export const ROAD = "0510 0609 0709 0809 0909 1009 1109 1208 1308".split(" ");
/** What the players' map shows at first: the western river below the mill, and the road as far as the bridge. */
export const CHARTED = "0205 0306 0307 0308 0309 0209 0609 0709 0809 0909".split(" ");

const SIZE = 100;
export const HEX_RADIUS = SIZE / Math.sqrt(3);

/** The scene's own fields. Grid type 5 has columns of hexes, and a whole hex in the top left corner. */
export const MAP = {
  width: Math.round((1.5 * ROWS[0].length + 0.5) * HEX_RADIUS),
  height: (ROWS.length + 0.5) * SIZE,
  padding: 0,
  grid: { type: 5, size: SIZE, distance: 6, units: "mi", alpha: 0 },
};

/** The middle of a hex such as "0608", in pixels. */
export function centerOf(label) {
  const [column, row] = [label.slice(0, 2), label.slice(2)].map(Number);
  return { x: Math.round((1.5 * column - 0.5) * HEX_RADIUS), y: (row - (column % 2) / 2) * SIZE };
}

/** The road begins outside the town, so that the party makes its first check as it sets out. */
function routeAt(label) {
  if (label === START) return null;
  if (ROAD.includes(label)) return "road";
  return RIVERS.some((river) => river.includes(label)) ? "river" : null;
}

/** Every hex, row by row. */
export const HEXES = ROWS.flatMap((letters, row) =>
  letters.map((letter, column) => {
    const label = [column, row].map((index) => String(index + 1).padStart(2, "0")).join("");
    return { label, terrain: TERRAINS[letter], route: routeAt(label) };
  }),
);
