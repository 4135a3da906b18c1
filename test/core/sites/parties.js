import { vi } from "vitest";
import { latestCard } from "../../../src/core/ledger/cards";
import { cardContext } from "../../../src/ui/card/card-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { groundOf } from "../../service/fake-world.js";
import { formatter } from "../../ui/rules/english.js";
import { at, journey } from "../journeys";
import { hexMap } from "../map/hexcrawl.js";
import { paintedChart } from "../terrain/painted-charts.js";

// A card's buttons import the windows that they open, and one of them reads a setting.
vi.hoisted(() => {
  globalThis.game = { settings: { get: () => 0 } };
  globalThis.foundry = {
    applications: { api: { ApplicationV2: class {}, HandlebarsApplicationMixin: (base) => base } },
  };
});

/**
 * A party in 50,50 at 08:00 that passes every check. It heads north by six-mile hexes, and enters one every two hours
 * until 16:00. `map` can have `paint`, `keys` and a layout, and `landmarks(grid)` gives those.
 */
export async function explorers(start = {}, { paint = [], landmarks, ...map } = {}, { outside, ...setting } = {}) {
  const { chart: blank, token } = hexMap(map);
  const usual = { rules: "dnd5e", conditions: { terrain: "grassland", bonus: 100 }, course: "N", byCells: true, token };
  const chart = paintedChart(paint, blank);
  const party = await journey({ ...usual, ...start }, { time: at(0, 8), ...setting, outside: { chart, ...outside } });
  const { cells } = groundOf(blank, { ...token, pixelsPerMile: 1 });
  if (landmarks) party.outside.chart = { ...chart, landmarks: landmarks(cells.scene.grid) };
  const view = (id = party.id) => {
    const [ledger, world] = [party.ledgers.get(id), party.readWorld()];
    return {
      ledger,
      world,
      now: party.clock.now(),
      formatter: withCells(formatter, ledger.record.at(-1).party, world),
    };
  };
  const card = (id = party.id, number = latestCard(party.ledgers.get(id))) =>
    cardContext(view(id), number, party.ledgers.all());
  return {
    ...party,
    token,
    grid: cells.scene.grid,
    view,
    card,
    news: (...which) =>
      card(...which).siteNews.map(({ text, keys, buttons }) =>
        [text, ...keys.map(({ name }) => name), ...buttons.map(({ label }) => `[${label}]`)].join(" "),
      ),
    where: async (id = party.id) => {
      const { believed, actual } = await party.api.status(id);
      return [believed.cell?.label, actual.cell?.label];
    },
  };
}
