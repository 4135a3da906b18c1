import { expect, test } from "vitest";
import { at } from "../journeys";
import { region, ring } from "../map/charts.js";
import { hiddenKey, key } from "../map/hexcrawl.js";
import { explorers } from "./parties.js";

const MILL = { keys: { "50,49": key("Mill") } };
const START = { rules: "dnd5e", conditions: { terrain: "grassland", bonus: 100 }, byCells: true, ask: "never" };
// The tests' calendar writes a date as a world time.
const BEFORE = `They were here before (${at(0, 10)}, 10:00): Mill`;

/** Has a party in 50,48 go south, while it believes that it goes north. */
async function turnRound({ api }, id) {
  await api.setCourse(id, "N");
  await api.makeLost(id, { offset: 180 });
}

test("a lost party that comes back to a site may recognise it, and can be found there", async () => {
  const party = await explorers({}, MILL);
  await party.setTime(at(0, 12));
  expect(party.news()).toEqual([]);
  await turnRound(party, party.id);
  await party.setTime(at(0, 14));
  expect(party.news()).toEqual([`${BEFORE} [Found]`]);
  await party.setTime(at(0, 16));
  expect(party.news()).toEqual([`${BEFORE} [Found at 14:00]`]);
  await party.makeFound({ at: party.card().siteNews[0].buttons[0].value });
  expect((await party.status()).offBy).toBe(0);
});

test.each([
  ["knows where it is", MILL, (party) => party.setCourse("S")],
  ["never found the hidden site", { keys: { "50,49": hiddenKey("Cave") } }, (party) => turnRound(party, party.id)],
  ["is in a bare hex", {}, (party) => turnRound(party, party.id)],
])("nothing is said of a party that %s", async (_name, map, turn) => {
  const party = await explorers({}, map);
  await party.setTime(at(0, 12));
  await turn(party);
  await party.setTime(at(0, 14));
  expect([(await party.where())[1], party.news()]).toEqual(["50,49", []]);
});

test.each([
  ["the same token", (party) => party.api.start({ ...START, token: party.token }), true],
  ["a half that split off afterwards", (party) => party.split({ token: "Scene.map.Token.scouts" }), true],
  [
    "a half of a later journey that started afresh",
    async ({ api, token, grid }) => {
      const moved = { ...token, origin: grid.centreOf({ column: 50, row: 48 }) };
      const whole = await api.start({ ...START, token: moved, atToken: true });
      const half = await api.split(whole, { token: "Scene.map.Token.scouts" });
      await api.end(whole);
      return half;
    },
    true,
  ],
  [
    "another token",
    ({ api, grid }) =>
      api.start({ ...START, token: { token: "Scene.map.Token.x", origin: grid.centreOf({ column: 50, row: 48 }) } }),
    false,
  ],
])("an earlier journey counts for %s: %#", async (_name, begin, counts) => {
  const party = await explorers({}, MILL);
  await party.setTime(at(0, 12));
  const id = await begin(party);
  await party.end();
  await turnRound(party, id);
  await party.setTime(at(0, 14));
  expect([(await party.where(id))[1], party.news(id)]).toEqual(["50,49", counts ? [`${BEFORE} [Found]`] : []]);
});

test("a half knows nothing of where the other went after they split, until they join", async () => {
  const party = await explorers({}, MILL);
  const scouts = await party.split({ name: "Scouts", token: "Scene.map.Token.scouts" });
  await party.setCourse(null);
  await party.setTime(at(0, 12));
  await party.api.setCourse(scouts, null);
  await party.move({ believed: { east: 0, north: 12 }, actual: { east: 0, north: 12 } });
  for (const joins of [false, true]) {
    if (joins) await party.join({ journey: scouts });
    await turnRound(party, party.id);
    await party.setTime(at(0, 14));
    expect(party.news().includes(`${BEFORE} [Found]`)).toBe(joins);
    await party.undo();
    await party.undo();
    await party.setTime(at(0, 12));
  }
});

test("the card says when the party was last at a known place, such as the one that it set out from", async () => {
  const town = region("Town", { known: true, isRegion: true }, ring(250, -300, 260, -294));
  const party = await explorers({}, { regions: [town] });
  await party.setTime(at(0, 10));
  await turnRound(party, party.id);
  await party.setTime(at(0, 14));
  expect((await party.status()).stop).toBe("known-place");
  expect(party.news()).toEqual([`They were here before (${at(0, 8)}, 08:00): Town`]);
});
