import { LAND, MAP, toPixels } from "./land.js";

const INK = "#4a3f2c";
const SYMBOLS = {
  tree: `<path d="M0 9V0"/><path d="M-7 3a6 6 0 0 1 0-10a7 7 0 0 1 14 0a6 6 0 0 1 0 10z" fill="#7fa05a"/>`,
  fir: `<path d="M0 12V6"/><path d="M-10 7l5-9h-3l8-15l8 15h-3l5 9z" fill="#47704a"/>`,
  hill: `<path d="M-21 7Q-3-20 21 7" fill="#cbc58a"/><path d="M6-1l3 6M11 2l2 4" opacity=".5"/>`,
  reeds: `<path d="M0 4V-9M-3 4l-4-10M3 4l4-10" stroke="#44603f"/><path d="M-13 6h26M-7 10h16" stroke="#55818f"/>`,
  peak: `<path d="M-28 16L0-28L28 16" fill="#ddd5c0"/><path d="M0-28L-3-8l8 9l-2 15h25z" fill="#968d7b" stroke="none"/>`,
  grass: `<path d="M0 2v-6M-4 2l-2-4M4 2l2-4" opacity=".3"/>`,
  wave: `<path d="M-10 0q5-5 10 0t10 0" stroke="#e4f0f2"/>`,
  house: `<path d="M-9 9V-2h18V9z" fill="#f4ead0"/><path d="M-12-2L0-13L12-2z" fill="#a8503a"/><path d="M0 9V3"/>`,
  rock: `<path d="M-21 16l6-24l7-4l4-20l11 3l5 24l9 21z" fill="#a39b8d"/><path d="M3-30l-2 24l6 22M-8-12l-2 18"/>`,
};
const COVER = {
  hills: ["hill", "tree", "tree"],
  forest: ["fir"],
  swamp: ["reeds"],
  peaks: ["peak"],
  downs: ["hill"],
  lake: ["wave"],
};
const THINNING = { hills: 0.5, forest: 1, swamp: 0.5, peaks: 0.4, downs: 0.25, lake: 0.3 };
const LABELS = {
  hills: [-24, -4.6],
  forest: [-26, 17],
  swamp: [-22, -17],
  peaks: [14, 9.6],
  downs: [14, -30],
  lake: [-63, -23.5],
  rock: [-4, 8],
  village: [-48, 3.6],
  river: [-65, 20],
  road: [-24, -33],
};

const path = (line) => `M${line.map(toPixels).join("L")}`;
const stroke = (line, color, width, more = "") =>
  `<path d="${path(line)}" stroke="${color}" stroke-width="${width}" ${more}/>`;
const stamp = (symbol, place, scale = 1) =>
  `<use href="#${symbol}" transform="translate(${toPixels(place)}) scale(${scale})"/>`;

/** Looks random, from 0 to 1, and is the same on every run. */
const noise = (a, b, salt) => Math.abs(Math.sin(a * 12.9 + b * 78.2 + salt * 37.7) * 43758.5) % 1;

function contains(outline, [east, north]) {
  const crosses = ([x, y], index) => {
    const [lastX, lastY] = outline.at(index - 1);
    return y > north !== lastY > north && east < x + ((lastX - x) * (north - y)) / (lastY - y);
  };
  return outline.filter(crosses).length % 2 === 1;
}

/** From north to south, so that nearer symbols overlap those behind. */
function* cover() {
  const clear = [...LAND.trail.line, ...LAND.road.line, ...LAND.river.line, LAND.rock.center];
  for (let row = 34; row > -38; row -= 1.5) {
    for (let column = -78; column < 30; column += 1.7) {
      const place = [column + 1.3 * noise(row, column, 1), row + 0.7 * noise(row, column, 2)];
      if (clear.some(([east, north]) => Math.hypot(east - place[0], north - place[1]) < 1.6)) continue;
      const ground = Object.keys(COVER).find((key) => contains(LAND[key].outline, place));
      const symbols = COVER[ground] ?? ["grass"];
      if (noise(row, column, 3) > (THINNING[ground] ?? 0.1)) continue;
      yield stamp(symbols[Math.floor(noise(row, column, 4) * symbols.length)], place);
    }
  }
}

function label([key, place]) {
  const [x, y] = toPixels(place);
  return `<text x="${x}" y="${y}" font-style="${LAND[key].flags.known ? "normal" : "italic"}">${LAND[key].name}</text>`;
}

/** The demo's map, as SVG. */
export function drawMap() {
  const { width, height } = MAP;
  const ground = ({ outline, color }) =>
    `<path d="${path(outline)}z" fill="${color}" stroke="${color}" stroke-width="22" stroke-opacity=".35"/>`;
  const houses = [
    [-49.2, 1.2],
    [-47.2, 1.4],
    [-50.2, -0.6],
    [-48.2, -0.2],
    [-46.6, -1.1],
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke-linejoin="round" stroke-linecap="round">
    <defs>${Object.entries(SYMBOLS)
      .map(([id, shape]) => `<g id="${id}" stroke="${INK}" stroke-width="1.5">${shape}</g>`)
      .join("")}</defs>
    <rect width="${width}" height="${height}" fill="#e6ddb6"/>
    ${Object.keys(COVER)
      .map((key) => ground(LAND[key]))
      .join("")}
    ${stroke(LAND.river.line, "#5d8a9c", 15)}${stroke(LAND.river.line, LAND.river.color, 11)}
    ${stroke(LAND.road.line, LAND.road.color, 10)}${stroke(LAND.road.line, "#e0c48e", 6)}
    ${stroke(LAND.trail.line, LAND.trail.color, 3.5, 'stroke-dasharray="9 9"')}
    ${[...cover()].join("")}
    ${stamp("rock", LAND.rock.center, 1.3)}${houses.map((place) => stamp("house", place, 1.3)).join("")}
    <g font-family="Georgia, serif" font-size="27" text-anchor="middle" fill="${INK}" stroke="#efe8c9" stroke-width="6" paint-order="stroke">
      ${Object.entries(LABELS).map(label).join("")}
      <text x="110" y="1060">N</text><path d="M110 1072l15 72l-15-16l-15 16z"/>
    </g>
    <rect x="5" y="5" width="${width - 10}" height="${height - 10}" stroke="${INK}" stroke-width="10"/>
  </svg>`;
}
