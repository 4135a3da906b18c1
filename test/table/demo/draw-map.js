import { INK, SYMBOL_DEFINITIONS, noise } from "./drawing.js";
import { LAND, MAP, toPixels } from "./land.js";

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

/** The map of the DMG's example, as SVG. */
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
    <defs>${SYMBOL_DEFINITIONS}</defs>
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
