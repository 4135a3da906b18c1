import { expect, test } from "vitest";
import { startIdOf } from "../../../src/core/ledger/earlier-journeys";
import { joinableAt } from "../../../src/core/ledger/meetings";
import { DAY, fakeWorld, HOUR, memoryStore } from "../../service/fake-world";
import { adnd2e, at, DOOMED, refused, SAFE } from "../journeys";
import { explorers } from "./parties.js";

const SCOUTS = { name: "Scouts", token: "Scene.map.Token.scouts" };
const bothSides = ({ believed, actual, state, conditions, goal }) => ({ believed, actual, state, conditions, goal });

test("both halves start with the same error, and then roll apart", async () => {
  const party = await adnd2e({ conditions: DOOMED, milesPerDay: 18 });
  await party.setTime(at(0, 12));
  const id = await party.split({ name: "Scouts" });
  const [whole, half] = await party.api.list();
  expect(whole.offBy).toBeGreaterThan(0);
  expect(half).toMatchObject({ ...bothSides(whole), id, name: "Scouts", milesPerDay: 18, rules: "adnd2e" });
  await party.setTime(at(0, 23));
  expect(bothSides(await party.api.status(id))).toEqual(bothSides(await party.status()));
  expect((await party.api.log(id)).filter(({ kind }) => kind === "check")).toEqual([]);
  for (let day = 0; day < 6; day++) await party.advance(DAY);
  expect((await party.api.status(id)).actual).not.toEqual((await party.status()).actual);
});

test("a half with no name or token is named after the party, and leaves it its token", async () => {
  const party = await explorers();
  const id = await party.split();
  await party.api.setCourse(id, "S");
  await party.setTime(at(0, 10));
  expect([(await party.api.status(id)).name, await party.where(id)]).toEqual(["The Company 2", ["50,51", "50,51"]]);
  await party.end();
  expect(await party.where(await party.api.start({ token: party.token }))).toEqual(["50,49", "50,49"]);
});

test.each([
  [{ token: "Scene.map.Token.party" }, "tokenTaken"],
  [{ token: "Scene.other.Token.scouts" }, "tokenElsewhere"],
  [{ name: "x".repeat(81) }, "tooLong"],
  [{ nmae: "Scouts" }, "unknownKey"],
])("the split %o is refused", async (input, code) => {
  const party = await explorers();
  expect((await refused(party, () => party.split(input))).code).toBe(code);
});

/** The party goes north, and is in 50,48 from 12:00 until 14:00. The scouts wait there, believing that it is 50,50. */
async function crossingPaths(start) {
  const party = await explorers(start);
  const scouts = await party.split(SCOUTS);
  await party.api.setCourse(scouts, null);
  await party.api.makeLost(scouts, { offset: 60, moveTo: { east: 0, north: 12 } });
  return { party, scouts };
}

test("the GM is told when two parties are really in one cell, and not when only their tokens are", async () => {
  const { party, scouts } = await crossingPaths();
  await party.advance(HOUR);
  expect(party.news()).toEqual([]);
  await party.setTime(at(0, 13));
  expect(party.news()).toEqual(["At 12:00 they and Scouts are both in 50,48. [Join them…]"]);
  expect(party.news(scouts)).toEqual(["At 12:00 they and The Company are both in 50,48. [Join them…]"]);
  await party.setTime(at(0, 16));
  expect(party.news()).toEqual(["At 12:00 they and Scouts are both in 50,48. [Join at 12:00…]"]);
  await party.setTime(at(1, 9));
  expect([party.news(party.id, 0), party.news()]).toEqual([["At 12:00 they and Scouts are both in 50,48."], []]);
});

test("a party that walks freely meets another as it enters its cell, or with no grid comes within a mile", async () => {
  const { party } = await crossingPaths({ byCells: false });
  await party.setTime(at(0, 16));
  expect(party.news()).toEqual(["At 11:00 they and Scouts are both in 50,48. [Join at 11:00…]"]);
  party.outside.chart = { regions: [] };
  expect(party.news()).toEqual(["At 11:45 they come within a mile of Scouts. [Join at 11:45…]"]);
});

test.each([
  ["its own", false, ["50,48", "50,48"], "on-course"],
  ["the other's", true, ["50,50", "50,48"], "lost"],
])(
  "a party that is joined goes on with %s belief, and one undo parts them again",
  async (_name, takes, where, state) => {
    const { party, scouts } = await crossingPaths();
    await party.setTime(at(0, 13));
    const before = await party.api.list();
    await party.join({ journey: scouts, belief: takes ? scouts : party.id });
    expect([await party.where(), (await party.status()).state]).toEqual([where, state]);
    expect((await party.api.status(scouts)).activity).toBe("ended");
    await party.api.undo(takes ? scouts : party.id);
    expect(await party.api.list()).toEqual(before);
  },
);

test("parties can be joined as of the time at which they met, but not where they never were together", async () => {
  const { party, scouts } = await crossingPaths();
  await party.setTime(at(0, 16));
  expect((await refused(party, () => party.join({ journey: scouts }))).code).toBe("notTogether");
  expect((await refused(party, () => party.join({ journey: party.id }))).code).toBe("joinsItself");
  await party.api.camp(scouts);
  expect((await refused(party, () => party.join({ journey: scouts }, { at: at(0, 12) }))).code).toBe("otherHasGoneOn");
  await party.api.undo(scouts);
  await party.join({ journey: scouts, belief: scouts }, { at: at(0, 12) });
  expect(await party.where()).toEqual(["50,48", "52,47"]);
  expect((await refused(party, () => party.join({ journey: scouts }))).code).toBe("otherEnded");
});

test("with no map, only the parts of one party are offered for joining, wherever they are", async () => {
  const party = await adnd2e();
  await party.api.start({ name: "Strangers", course: "W", ask: "never" });
  const scouts = await party.split({ name: "Scouts" });
  await party.api.makeLost(scouts, { offset: 0, moveTo: { east: 0, north: 30 } });
  const joinable = joinableAt(party.ledger(), party.ledgers.all(), 0, party.readWorld());
  expect(joinable.map(({ id }) => id)).toEqual([scouts]);
  await party.join({ journey: scouts, belief: scouts });
  expect(await party.status()).toMatchObject({ state: "lost", offBy: 30, bearingBack: 180 });
});

test("a party that takes a lost party's belief keeps that veer for the rest of the period", async () => {
  const party = await adnd2e();
  const scouts = await party.split({ name: "Scouts" });
  await party.setTime(at(0, 9));
  await party.api.makeLost(scouts, { offset: 60 });
  await party.setTime(at(0, 12));
  await party.join({ journey: scouts, belief: scouts });
  await party.setTime(at(0, 17));
  expect([(await party.status()).actual.heading, await party.logged("direction")]).toEqual([330, []]);
  await party.setTime(at(1, 9));
  expect(await party.logged("direction")).toHaveLength(1);
});

test("a party that takes another's belief gives up its step, and takes a wrong turn as being lost", async () => {
  const party = await explorers({ rules: "adnd2e", conditions: SAFE });
  const scouts = await party.split(SCOUTS);
  await party.api.wrongTurn(scouts, 60);
  await party.api.move(scouts, { believed: { east: 0, north: 12 } });
  await party.setCourse({ east: 0, north: -12, step: true });
  await party.join({ journey: scouts, belief: scouts });
  expect(await party.where()).toEqual(["50,48", "50,50"]);
  expect(await party.status()).toMatchObject({ state: "lost", activity: "idle" });
});

test("a join or its undo that is cut off between the two journeys can be sent again", async () => {
  const { party, scouts } = await crossingPaths();
  await party.setTime(at(0, 13));
  const activities = async () => (await party.api.list()).map(({ activity }) => activity);
  async function sendTwice(request) {
    const { store, client } = party;
    const { write } = store;
    store.write = (id, lines) =>
      id === party.id ? Promise.reject(new Error("cut off")) : write.call(store, id, lines);
    const send = () => client.send({ ...request, journey: party.id, requestedAt: at(0, 13) });
    await expect(send()).rejects.toThrow("cut off");
    store.write = write;
    await send();
  }
  const journey = startIdOf(party.ledgers.get(scouts));
  await sendTwice({
    kind: "order",
    id: "join",
    order: { kind: "join", journey, name: "Scouts", outcome: "takes-belief" },
  });
  expect([await activities(), await party.where()]).toEqual([
    ["travelling", "ended"],
    ["50,50", "50,48"],
  ]);
  await sendTwice({ kind: "undo", id: "undo" });
  expect([await activities(), await party.where()]).toEqual([
    ["travelling", "idle"],
    ["50,48", "50,48"],
  ]);
});

test("a join is never taken off one journey alone", async () => {
  const { party, scouts } = await crossingPaths();
  await party.setTime(at(0, 13));
  await party.join({ journey: scouts });
  expect((await refused(party, () => party.overrule({ lost: true }))).code).toBe("beforeJoin");
  await party.camp();
  expect((await refused(party, () => party.api.undo(scouts))).code).toBe("otherHasOrders");
});

test("a join as of an earlier time is neither offered nor given if it would lose what the others found", async () => {
  const { party, scouts } = await crossingPaths();
  await party.setTime(at(0, 11));
  await party.api.search(scouts);
  await party.setTime(at(0, 16));
  expect(party.news()).toEqual(["At 12:00 they and Scouts are both in 50,48."]);
  expect((await refused(party, () => party.join({ journey: scouts }, { at: at(0, 12) }))).code).toBe("otherHasGoneOn");
});

test("an undo parts two journeys that an import has given new ids since they joined", async () => {
  const { party, scouts } = await crossingPaths();
  await party.setTime(at(0, 13));
  await party.join({ journey: scouts });
  const store = memoryStore();
  for (const [id, lines] of party.store.journeys()) await store.write(`copy of ${id}`, lines);
  const { api, client } = fakeWorld({ time: at(0, 13), store, outside: party.outside });
  // Both worlds count their ids from 1.
  for (let skipped = 0; skipped < 100; skipped++) client.newId();
  await api.undo(`copy of ${party.id}`);
  expect((await api.list()).map(({ activity }) => activity)).toEqual(["travelling", "idle"]);
});

test("a half with a token has it follow, even if those that it leaves have none", async () => {
  const party = await explorers();
  const runner = await party.api.split(await party.split(), SCOUTS);
  expect(party.ledgers.get(runner).record[0].party.map).toMatchObject({ token: SCOUTS.token, follows: true });
});
