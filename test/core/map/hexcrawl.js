import { landmarkPlace } from "../../../src/core/map/landmark-source";
import { withCells } from "../../../src/ui/text/cell-text";
import { formatter } from "../../ui/rules/english.js";
import { groundOf } from "../../service/fake-world.js";
import { adnd2e } from "../journeys";

export const LAYOUTS = [
  { shape: "squares" },
  ...["rows", "columns"].flatMap((shape) => [true, false].map((isSecondLineAhead) => ({ shape, isSecondLineAhead }))),
];

/** A chart of six-mile cells, and a token that stands on the centre of the cell `from`. */
export function hexMap({ from = { column: 50, row: 50 }, northDegrees = 0, ...layout } = {}) {
  const chart = { regions: [], cellMiles: 6, shape: "columns", cornerCell: { column: 1, row: 1 }, ...layout };
  const { grid } = groundOf(chart, { origin: { x: 0, y: 0 }, pixelsPerMile: 1, northDegrees }).cells.scene;
  return { chart, token: { token: "Scene.map.Token.party", origin: grid.centreOf(from), northDegrees } };
}

/** A party that can't get lost, and enters a hex to the north at 10:30, 13:00, 15:30 and 18:00 each day. */
export async function hexcrawl(start, layout) {
  const { chart, token } = hexMap(layout);
  const party = await adnd2e({ token, byCells: true, course: "N", ...start }, { outside: { chart } });
  return {
    ...party,
    grid: party.readWorld().surroundingsOf(party.ledger().record[0].party).ground.cells.scene.grid,
    labels: async () => (await party.cells()).map(({ label }) => label),
    view() {
      const [ledger, world] = [party.ledger(), party.readWorld()];
      return {
        ledger,
        world,
        now: party.clock.now(),
        formatter: withCells(formatter, ledger.record.at(-1).party, world),
      };
    },
  };
}

export const key = (name) => ({ name, isVisible: false, documents: [{ uuid: `note ${name}`, name, opens: name }] });

export const hiddenKey = (name) => ({
  ...key(name),
  isHidden: true,
  documents: [{ ...key(name).documents[0], isHidden: true }],
});

export const landmark = (name, pixel, marks = {}) => ({ place: landmarkPlace(name, name, marks), spots: [{ pixel }] });
