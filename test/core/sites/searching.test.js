import { expect, test } from "vitest";
import { DAY, HOUR } from "../../service/fake-world";
import { fakeServer } from "../../service/store/fake-server";
import { at, eternus, refused } from "../journeys";
import { hiddenKey, key } from "../map/hexcrawl.js";
import { explorers } from "./parties.js";

const CAVE = { keys: { "50,49": hiddenKey("Cave") } };
const finds = async (party) =>
  (await party.logged("cellSearch")).map(({ time, sites }) => [time, ...sites.map(({ name }) => name)]);

async function search(party) {
  await party.search();
  await party.travel("stay");
}

test.each([
  ["dnd5e", { terrain: "grassland" }, [], at(0, 10)],
  ["dolmenwood", {}, [{ terrain: "plains" }], at(0, 10)],
  ["dolmenwood", {}, [{ terrain: "swamp", route: "road" }], at(0, 12)],
  ["dolmenwood", { speed: 10 }, [{ terrain: "forest" }], at(1, 12)],
  ["watches", {}, [{ terrain: "mountains" }], at(0, 12)],
  ["pf1", {}, [{ terrain: "plains" }], at(0, 16)],
  ["pf1", {}, [{ terrain: "mountains" }], at(2, 16)],
])("under %s, with %o on %o, a search takes the rules' marching hours", async (rules, conditions, marks, end) => {
  const party = await explorers(
    { rules, conditions },
    { paint: marks.map((each) => ({ column: 50, row: 50, ...each })) },
  );
  await party.search();
  expect([party.clock.now(), (await party.status()).activity]).toEqual([at(0, 8), "searching"]);
  await party.travel("stay");
  expect([await finds(party), await party.where()]).toEqual([[[end]], ["50,50", "50,50"]]);
});

test("a hidden site stops nobody, the GM is told of it, and a search finds it", async () => {
  const party = await explorers({ stopAtKeyed: true }, CAVE);
  await party.setTime(at(0, 11));
  expect((await party.status()).stop).toBeNull();
  expect(party.card().finds.finds).toMatchObject([{ cell: "50,49", keys: [{ name: "Cave", isHidden: true }] }]);
  await search(party);
  expect(party.news()).toEqual(["They search 50,49 and find: Cave"]);
  expect(party.card(party.id, 0).finds.finds[0].keys[0].isHidden).toBe(true);
  await search(party);
  expect(party.news()).toEqual(["They search 50,49 and find nothing but what they knew of: Cave"]);
  // Half of the next move was paid before the searches.
  await party.setTime(at(0, 16));
  expect(await party.where()).toEqual(["50,48", "50,48"]);
});

test.each([-100, 100])(
  "a search goes on with the hours that are left when the date is set %i days on",
  async (days) => {
    const party = await explorers(
      { rules: "pf1", conditions: { bonus: 100 } },
      { paint: [{ column: 50, row: 50, terrain: "mountains" }], keys: { "50,50": hiddenKey("Cave") } },
    );
    await party.search();
    // By this order, 12 of the search's 24 marching hours have passed.
    await party.setTime(at(1, 12));
    await party.setPlan({ name: "Delvers" });
    await party.setTime(at(days, 14));
    await party.answerJump("date-set");
    expect((await party.status()).activity).toBe("searching");
    await party.travel("stay");
    expect([await finds(party), await party.where()]).toEqual([[[at(days + 2, 10), "Cave"]], ["50,50", "50,50"]]);
  },
);

test("a lost party searches the hex that it is really in", async () => {
  const party = await explorers({}, { keys: { ...CAVE.keys, "51,50": hiddenKey("Barrow") } });
  await party.makeLost({ offset: 60 });
  await party.setTime(at(0, 10));
  await search(party);
  expect(party.news()).toEqual(["They search 51,50 (believed: 50,49) and find: Barrow"]);
  await party.move({ actual: { east: 0, north: 12 } });
  await search(party);
  expect(party.news()).toEqual(["They search 50,48 (believed: 50,49) and find nothing."]);
});

test("a site that was found stays found for that party, even once the journey is deleted, and for no other", async () => {
  const party = await explorers({ stopAtKeyed: true }, CAVE);
  await party.setTime(at(0, 10));
  await search(party);
  await party.setTime(at(0, 14));
  await party.end();
  const start = { course: "S", ask: "never", byCells: true, stopAtKeyed: true, conditions: { bonus: 100 } };
  const again = await party.api.start({ ...start, rules: "dnd5e", token: party.token });
  const origin = party.grid.centreOf({ column: 50, row: 48 });
  const others = await party.api.start({
    ...start,
    rules: "dnd5e",
    token: { token: "Scene.map.Token.others", origin },
  });
  await party.remove();
  await party.setTime(at(1, 12));
  expect(await party.api.status(again)).toMatchObject({ stop: "keyed", actual: { cell: { label: "50,49" } } });
  expect((await party.api.status(others)).stop).toBeNull();
});

test.each([1, 24])("a found site stops the party again if the plan says so, in %i advances", async (steps) => {
  const course = { column: 50, row: 52, via: [{ column: 50, row: 48 }] };
  const party = await explorers({ stopAtKeyed: true, stopAgain: true, course }, CAVE);
  await party.setTime(at(0, 10));
  await party.search();
  for (let step = 0; step < steps; step++) await party.advance(DAY / steps);
  expect(await party.logged("stop")).toMatchObject([{ stop: "keyed", place: "Cave", time: at(0, 16) }]);
});

test("a search that is given up or undone finds nothing, and a longer stay does not end it", async () => {
  for (const [order, expected] of [
    [(party) => party.resume(), []],
    [(party) => party.stay(0.5), []],
    [(party) => party.undo(), []],
    [(party) => party.end(), []],
    [(party) => party.stay("morning"), [[at(0, 12), "Cave"]]],
    [(party) => party.setCourse("S"), [[at(0, 12), "Cave"]]],
  ]) {
    const party = await explorers({}, CAVE);
    await party.setTime(at(0, 10));
    await party.search();
    await party.advance(HOUR);
    await order(party);
    await party.advance(DAY);
    expect(await finds(party)).toEqual(expected);
  }
});

test("encounters go on during a search, even at its last moment", async () => {
  const party = await explorers({ course: null, encounters: { everyHours: 1, die: 6, atMost: 6 } });
  await search(party);
  expect([party.clock.now(), (await party.status()).stop]).toEqual([at(0, 9), "encounter"]);
  await party.resume();
  await party.travel("stay");
  expect((await party.logged("encounter")).map(({ time }) => time)).toEqual([at(0, 9), at(0, 10)]);
  expect(await finds(party)).toEqual([[at(0, 10)]]);
});

test("under whole moves the party does not march late to make up for a search", async () => {
  const party = await explorers({ rules: "toa", conditions: { bonus: 100 }, milesPerDay: 12 });
  await search(party);
  await party.setTime(at(0, 23));
  expect([await finds(party), await party.where()]).toEqual([[[at(0, 12)]], ["50,49", "50,49"]]);
});

test("a search is refused with no cells, and while one is under way", async () => {
  const mapless = await eternus();
  expect((await refused(mapless, () => mapless.search())).code).toBe("noCellToSearch");
  const party = await explorers();
  await party.search();
  expect((await refused(party, () => party.search())).code).toBe("alreadySearching");
});

test.each([true, false])("players receive the same from a bare hex and a full one (by cells: %s)", async (byCells) => {
  const documents = [1, 2, 3, 4].flatMap((each) => hiddenKey(`Die verborgene Höhle ${each}`.repeat(3)).documents);
  const received = [];
  for (const keys of [{}, { "50,49": { ...hiddenKey("Caves"), documents }, "50,48": hiddenKey("Barrow") }]) {
    const server = fakeServer();
    const start = { byCells, stopAtKeyed: true, playersMap: true };
    const party = await explorers(start, { keys: { ...keys, "9,9": key("Mill") } }, { store: await server.store() });
    await party.setTime(at(0, 10));
    await search(party);
    await party.travel("day");
    await party.split({ name: "Scouts" });
    await party.end();
    await party.api.start({ token: party.token, course: "N", seed: "next" });
    const sizes = server.sent.map(({ text }) => text.length);
    received.push({ sizes, cards: party.cards, clock: party.clock.now(), found: (await finds(party))[0].length - 1 });
  }
  expect(received[1]).toEqual({ ...received[0], found: 4 });
});
