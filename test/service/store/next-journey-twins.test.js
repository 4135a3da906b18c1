import { expect, test } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { toPixel } from "../../../src/core/map/frame";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { encodeSketch } from "../../../src/core/sketch/encode-sketch";
import { deflated } from "../../../src/service/store/envelope";
import { layOut } from "../../../src/service/store/padding";
import { contentOf, spareHeaderOf } from "../../../src/service/store/pages";
import { at } from "../../core/journeys";
import { HOUR } from "../fake-world";
import { campaign } from "../next-journey.js";
import { gibberish } from "./crowded-map";
import { fakeServer } from "./fake-server";

const AWAY = { east: 17.123456, north: -23.654321 };

/** Two orders for each way in which a journey can end. Only the first twin's party knows where it is. */
const RULINGS = {
  "on course": [["makeFound"], ["makeFound"]],
  lost: [["makeFound"], ["makeLost", { offset: 31.7, moveTo: AWAY }]],
  aware: [["makeLost", { offset: 31.7, moveTo: AWAY }], ["makeAware"]],
  misplaced: [["makeFound"], ["move", { actual: AWAY }]],
  found: [["move", { actual: AWAY }], ["makeFound"]],
  "on a wrong turn": [
    ["move", { actual: AWAY }],
    ["wrongTurn", 211.3],
  ],
};

/** Ends a journey in one of those ways, starts the next, and returns what players receive from then on. */
async function startNext(rulings, first, next) {
  const server = fakeServer();
  const world = campaign({ store: await server.store(), layout: { cellMiles: 5.123456789, northDegrees: 11.3 } });
  const journey = await world.first(first);
  await world.setTime(at(0, 20));
  for (const [name, input] of rulings) await journey[name](input);
  await journey.end();
  server.sent.length = world.cards.length = 0;
  const requests = [];
  const send = world.client.send.bind(world.client);
  world.client.send = (request) => (requests.push(request), send(request));

  const second = await world.start({ course: { column: 50, row: 30 }, ...next });
  const { party } = second.ledger().record[0];
  const { x, y } = toPixel(party.map, shownPoint(party));
  const stored = () => server.sent.splice(0).map(({ name, text }) => [name, text.length]);
  const atStart = {
    settings: stored(),
    // Even before they are sealed for the socket, the requests are the same.
    requests: structuredClone(requests),
    token: [Math.round(x), Math.round(y)],
    sketch: encodeSketch(world.sketch(), [], null),
  };
  await world.setTime(at(1, 8) + HOUR / 2);
  // A stop ends the secret, and so does a check that tells a party where it is.
  const isOver = (await second.log()).some(({ kind }) => kind === "stop" || kind === "found");
  return { second, atStart, onTheMarch: isOver ? null : { settings: stored(), cards: world.cards } };
}

test.each([...SHIPPED_RULES.map(({ id }) => [id, false]), ["adnd2e", true], ["toa", true]])(
  "under %s, after a journey with byCells %s, the next journey's start looks the same however the last one ended",
  async (rules, byCells) => {
    const twins = [];
    for (const rulings of Object.values(RULINGS)) twins.push(await startNext(rulings, { byCells }, { rules }));
    const starts = twins.map(({ second }) => second.ledger().record[0].party);
    expect(new Set(starts.map(({ navigation }) => navigation.state)).size).toBeGreaterThan(2);
    for (const { atStart } of twins) expect(atStart).toEqual(twins[0].atStart);
    const marches = twins.flatMap(({ onTheMarch }) => onTheMarch ?? []);
    expect(marches.length).toBeGreaterThan(2);
    for (const march of marches) expect(march).toEqual(marches[0]);
  },
);

test.each(Object.keys(RULINGS))("the start of a party that is %s stays well within its room", async (state) => {
  const name = gibberish(80, "name", 0x4e00);
  const { second } = await startNext(RULINGS[state], { name, byCells: false }, {});
  const [header, start] = second.ledger().lines;
  // Real ids are random, and the fake world's are not.
  const continues = { ...start.order.continues, start: gibberish(20, "start") };
  const lines = [header, { ...start, id: gibberish(20, "id"), order: { ...start.order, continues } }];
  const stored = { after: null, lines, spareHeader: spareHeaderOf(lines) };
  expect(deflated(contentOf(stored)).length / layOut(lines).tail.bytes).toBeLessThan(0.9);
});
