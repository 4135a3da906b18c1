import { describe, expect, test } from "vitest";
import { NO_IMPACT } from "../../../src/core/ledger/review";
import { questionAhead } from "../../../src/core/ledger/travel";
import { OrderOptions } from "../../../src/service/journey-client";
import { fakeWorld, HOUR } from "../../service/fake-world";
import { adnd2e, at, near, refused, SAFE } from "../journeys";

const TURN = 600;
/** The party walks west, at 2.4 miles an hour from 08:00 to 18:00. */
const afterHours = (hours) => near(-2.4 * hours, 0);

async function pass(party, count, seconds = TURN) {
  for (let turn = 0; turn < count; turn++) await party.advance(seconds);
}

/** A party that has marched for two and a half hours, and then spent one turn in a dungeon. */
async function inDungeon(start) {
  const party = await adnd2e(start);
  await party.setTime(at(0, 10, 30));
  party.activate("crypt");
  await party.advance(TURN);
  return party;
}

describe.each([false, true])("in a dungeon, with vessel %s", (vessel) => {
  test("the journey waits where the clock left it, however many turns pass", async () => {
    const party = await inDungeon({ vessel });
    await pass(party, 12);
    expect(await party.status()).toMatchObject({ question: "marching", actual: afterHours(2.5) });
  });

  test("no holds through turns, ticks, nights and a week, with no check or card, until the scene changes", async () => {
    const party = await inDungeon({ vessel });
    await party.answerMarching(false);
    await pass(party, 6);
    await pass(party, 40, 30);
    await party.setTime(at(1, 12));
    await party.setTime(at(8, 12));
    expect(await party.status()).toMatchObject({ question: null, actual: afterHours(2.5) });
    expect([(await party.checks()).length, party.cards.length]).toEqual([1, 1]);
    party.activate(null);
    await party.advance(HOUR);
    expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3.5) });
  });

  test("yes marches the time that has passed, and is not asked again until the scene changes", async () => {
    const party = await inDungeon({ vessel });
    await party.answerMarching(true);
    await pass(party, 2);
    expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3) });
    party.activate(null);
    party.activate("crypt");
    await party.advance(TURN);
    expect(await party.status()).toMatchObject({ question: "marching", actual: afterHours(3) });
  });
});

test("Travel asks nothing, and after no it moves the party without changing the answer", async () => {
  const party = await adnd2e();
  party.activate("crypt");
  await party.travel("hour");
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(1) });
  await party.advance(TURN);
  await party.answerMarching(false);
  await party.advance(60);
  await party.travel("hour");
  await pass(party, 3);
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(2) });
});

test("an undo brings the question back, and the other answer then counts for all the time", async () => {
  const party = await inDungeon();
  await party.answerMarching(false);
  await pass(party, 5);
  await party.undo();
  expect((await party.status()).question).toBe("marching");
  await party.answerMarching(true);
  expect((await party.status()).actual).toMatchObject(afterHours(3.5));
  await party.undo();
  await party.answerMarching(false);
  expect((await party.status()).actual).toMatchObject(afterHours(2.5));
});

test("undoing a later order does not march the dungeon's hours", async () => {
  const party = await inDungeon();
  await party.answerMarching(false);
  await party.setPlan({ name: "Delvers" });
  await pass(party, 5);
  party.activate(null);
  await party.advance(HOUR);
  await party.undo();
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3.5) });
});

test("a question that is left open outlasts the scene, and its answer covers only the dungeon's time", async () => {
  const party = await inDungeon();
  party.activate(null);
  await party.advance(HOUR);
  expect((await party.status()).question).toBe("marching");
  await party.answerMarching(false);
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3.5) });
});

test("moving the clock back withdraws the question", async () => {
  const party = await inDungeon();
  await party.advance(-TURN);
  party.activate(null);
  await party.advance(HOUR / 2);
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3) });
});

test("a running clock is asked about once it has moved five minutes, and fights and rests never are", async () => {
  const party = await adnd2e();
  await party.setTime(at(0, 9));
  party.activate("crypt");
  await party.advance(HOUR, "pause");
  await party.advance(299);
  expect((await party.status()).question).toBeNull();
  await party.advance(1);
  expect((await party.status()).question).toBe("marching");
});

test("a night on another scene is not asked about unless it runs into the march, and nor is a party in camp", async () => {
  const party = await adnd2e();
  await party.setTime(at(0, 19));
  party.activate("tavern");
  await party.setTime(at(1, 8));
  expect((await party.status()).question).toBeNull();
  await party.advance(TURN);
  expect((await party.status()).question).toBe("marching");
  await party.camp();
  await party.advance(TURN);
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(10) });
});

test("a jump in a dungeon is one question", async () => {
  const party = await adnd2e();
  party.activate("crypt");
  await party.setTime(at(6));
  await party.answerJump("travelled");
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(60) });
});

test("no morning is asked about after no, until Travel is pressed, and ticks then leave that question the same", async () => {
  const party = await inDungeon({ ask: "daily" });
  await party.answerMarching(false);
  await party.setTime(at(1, 11));
  expect((await party.status()).question).toBeNull();
  const question = questionAhead(party.ledger(), party.clock.now(), party.readWorld());
  await party.advance(5);
  await party.answerConditions({ days: 1 }, new OrderOptions(undefined, { question, accepted: NO_IMPACT }));
  await party.advance(5);
  await party.travel("hour");
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(3.5) });
});

test("each party has its own answer, and one with no map is never asked on the scene where it started", async () => {
  const { api, activate, advance, setTime } = fakeWorld();
  const start = () => api.start({ rules: "adnd2e", conditions: SAFE, course: "W", ask: "never" });
  const [delvers, riders] = [await start(), await start()];
  await setTime(at(0, 8));
  activate("landing");
  await start();
  await advance(HOUR);
  await api.answerMarching(delvers, false);
  await api.answerMarching(riders, true);
  activate("crypt");
  activate("landing");
  await advance(HOUR);
  expect(await api.list()).toMatchObject([
    { question: "marching", actual: afterHours(0) },
    { question: "marching", actual: afterHours(1) },
    { question: null, actual: afterHours(2) },
  ]);
});

test("a lost party writes the same lines at the same times", async () => {
  const played = async (check) => {
    const party = await adnd2e({ conditions: { terrain: "level", featureless: true } });
    await party.enterRolls({ check });
    await party.setTime(at(0, 10, 30));
    party.activate("crypt");
    await pass(party, 3);
    await party.answerMarching(false);
    await pass(party, 30, 45);
    await party.travel("hour");
    const { lines } = party.ledger();
    return [(await party.status()).state, party.store.writes, lines.map(({ kind, time }) => [kind, time])];
  };
  const [[lost, ...written], [safe, ...same]] = [await played(1), await played(100)];
  expect([lost, safe]).toEqual(["lost", "on-course"]);
  expect(written).toEqual(same);
});

test("an answer that was not asked for, or is neither yes nor no, is refused", async () => {
  const party = await inDungeon();
  await refused(party, () => party.answerMarching("perhaps"));
  await refused(party, () => party.answerMarching());
  await party.answerMarching(true);
  expect((await refused(party, () => party.answerMarching(false))).code).toBe("noInterlude");
});

test("moving the clock back inside a dungeon leaves only the time up to then held", async () => {
  const party = await inDungeon();
  await party.setTime(at(0, 14));
  await party.setTime(at(0, 12));
  await party.answerMarching(false);
  party.activate(null);
  await party.setTime(at(0, 15));
  expect(await party.status()).toMatchObject({ question: null, actual: afterHours(5.5) });
});
