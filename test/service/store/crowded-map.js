import { keyedDice } from "../../../src/core/dice";
import { TERRAIN_MARKS } from "../../../src/core/map/marks";

const dice = keyedDice("map");
const CELL_MILES = 1.3;
const CELLS = 40;

/** Text that hardly deflates. `first` is the code of the first of the 26 characters that it draws from. */
export const gibberish = (length, identity, first = 97) =>
  String.fromCodePoint(...Array.from({ length }, (_, index) => first - 1 + dice(26, `${identity}/${index}`)));

/** Around the start, the ground changes every mile or so, and every third region is a landmark with a long name. */
export const CROWDED = {
  cellMiles: 0,
  regions: Array.from({ length: CELLS ** 2 }, (_, cell) => {
    const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)].map((place) => (place - CELLS / 2 + 0.37) * CELL_MILES);
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ];
    const place = {
      id: gibberish(16, `id ${cell}`),
      name: gibberish(40, `name ${cell}`),
      terrain: TERRAIN_MARKS[dice(TERRAIN_MARKS.length, `terrain ${cell}`) - 1],
      ...(cell % 3 === 0 && { landmarkQuality: dice(60, `quality ${cell}`), sightMiles: 0 }),
    };
    return {
      place,
      rings: [corners.map(([right, down]) => ({ x: x + right * CELL_MILES, y: y + down * CELL_MILES }))],
    };
  }),
};

export const onTheMap = ({ id, fields }) => ({
  rules: id,
  token: `Scene.${gibberish(16, "scene")}.Token.${gibberish(16, "token")}`,
  ...(fields.some(({ follows }) => follows === "navigator") && { navigator: `Actor.${gibberish(16, "actor")}` }),
});
