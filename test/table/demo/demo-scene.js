import { startingScene } from "../server/starting-scenes.js";
import { createGrid } from "../shared/grids/grids.js";
import { LAND, MAP, toPixels } from "./land.js";

export const MAP_ROUTE = "table/demo/map.svg";
const PADDING = 0.05;

/** The scene of the DMG's example. */
export function demoScene(generation, { active }) {
  const corner = createGrid(MAP.grid).calculateDimensions(MAP.width, MAP.height, PADDING);
  const onCanvas = (miles) => toPixels(miles).map((pixels, axis) => pixels + (axis ? corner.y : corner.x));
  const regions = Object.values(LAND).map(({ name, color, outline, flags }) => ({
    name,
    color,
    shapes: [{ type: "polygon", points: outline.flatMap(onCanvas), hole: false }],
    flags: { astray: flags },
  }));
  const point = ([x, y]) => ({ x, y });
  const [party, initial] = [0, -24].map((east) => point(onCanvas([east, 0])));
  return startingScene(
    { name: "The Harrow Hills", ...MAP, active, padding: PADDING, image: MAP_ROUTE, party, initial, regions },
    generation,
  );
}
