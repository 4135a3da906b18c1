import { describe, expect, test } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { questionAhead } from "../../../src/core/ledger/travel";
import { partyAtTime } from "../../../src/core/ledger/whereabouts";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { DAY, HOUR } from "../../service/fake-world.js";
import { LAND } from "../../table/demo/land.js";
import { journey, near } from "../journeys";
import { band, region, ring, setOut } from "./charts.js";

const LAKE = region("Lake", { impassable: true }, ring(12, -2, 18, 2));
const INN = region("Inn", { known: true }, ring(12, -2, 18, 2));

async function lostParty(regions, offset, start) {
  const party = await setOut(regions, start);
  await party.api.makeLost(party.id, { offset });
  return party;
}

const stops = async ({ log }) => (await log()).filter(({ kind }) => kind === "stop");

describe.each([
  [LAKE, "impassable"],
  [INN, "known-place"],
])("a lost party that believes it has come to the $place.name", (place, realStop) => {
  test("stops when a party on course does, and is told what is missing", async () => {
    const [lost, twin] = [await lostParty([place], 45), await setOut([place])];
    for (const party of [lost, twin]) await party.advance(DAY);
    const [{ time }] = await stops(twin);
    expect(await stops(lost)).toEqual([{ kind: "stop", stop: "place-missing", place: place.place.name, time }]);
    expect(await lost.status()).toMatchObject({ state: "lost", believed: (await twin.status()).believed });
  });

  test("can go on, and does not stop for it again", async () => {
    const lost = await lostParty([place], 45);
    await lost.advance(14 * HOUR);
    await lost.api.setCourse(lost.id, "E");
    await lost.advance(4 * HOUR);
    expect(await lost.status()).toMatchObject({ stop: null, believed: near(21.6, 0) });
  });

  test("meets it after all if it is just ahead", async () => {
    const lost = await lostParty([place], 5);
    await lost.advance(DAY);
    expect(await stops(lost)).toMatchObject([{ stop: realStop, time: expect.closeTo(13 * HOUR, -1) }]);
    expect((await lost.status()).actual.east).toBeCloseTo(12, 2);
  });
});

test("a lost party that believes it is in its goal's village goes on to the goal before it stops", async () => {
  const lost = await lostParty([INN], 45, { course: { east: 15, north: 0 } });
  await lost.advance(DAY);
  expect(await stops(lost)).toMatchObject([{ stop: "goal-missing", place: "Inn", time: 14.25 * HOUR }]);
});

test("marking a chasm ahead in mid-hour stops the party there", async () => {
  const party = await setOut([]);
  await party.advance(8 * HOUR + 300);
  party.outside.chart = { regions: [band("Chasm", { impassable: true }, 1.5, 1.6)], cellMiles: 0 };
  await party.client.followClock();
  await party.advance(HOUR);
  expect(await party.status()).toMatchObject({ stop: "impassable", actual: near(1.5, 0) });
});

describe("on the demo map", () => {
  const regions = Object.values(LAND).map(({ name, outline, flags }) =>
    region(
      name,
      flags,
      outline.map(([x, y]) => ({ x, y: -y })),
    ),
  );
  const outside = { chart: { regions, cellMiles: 6 } };
  const COURSES = [{ bearing: 250, miles: 90 }, "W", { east: -48, north: 0 }, { east: -54, north: -9, step: true }];

  /** Presses Travel until the party stops. Returns the clock and the token after each press. */
  async function watch(rules, course, seed, isTwin) {
    const conditions = rules === "eternus" ? { awareness: -100 } : {};
    // A move by cells takes the time of the ground really entered, and Dolmenwood's grounds differ in that.
    const movement = rules === "dolmenwood" && { byCells: false };
    const party = await journey(
      { rules, course, conditions, seed, token: "token", milesPerDay: 48, ...movement },
      { outside },
    );
    if (!isTwin) await party.makeLost();
    const seen = [];
    while ((await party.status()).activity === "travelling" && party.clock.now() < 12 * DAY) {
      await party.travel("hour");
      // The twin passes every check.
      if (isTwin && (await party.status()).state !== "on-course") await party.overrule({ lost: false });
      const now = party.clock.now();
      // A check that tells the party where it is ends the secret, as a stop does.
      const stop = (await party.logged("found")).length > 0 ? "found" : (await party.status()).stop;
      seen.push({ now, stop, token: shownPoint(partyAtTime(party.ledger(), now)) });
      expect(questionAhead(party.ledger(), now, party.readWorld())).toBeNull();
      if (stop) break;
    }
    return seen;
  }

  test.each(SHIPPED_RULES)("under $id a lost party's token and clock are its twin's until it stops", async ({ id }) => {
    let compared = 0;
    for (const course of COURSES) {
      const twin = await watch(id, course, "twin", true);
      for (const seed of ["1", "2", "3", "4", "5"]) {
        const lost = await watch(id, course, seed, false);
        const beforeStop = lost.filter(({ stop }) => !stop);
        const twinsView = twin.slice(0, beforeStop.length);
        expect(beforeStop).toEqual(
          twinsView.map(({ token, ...rest }) => ({ ...rest, token: near(token.east, token.north) })),
        );
        expect(lost.at(-1).now).toBeLessThanOrEqual(twin.at(-1).now);
        compared += beforeStop.length;
      }
    }
    expect(compared).toBeGreaterThan(20);
  });
});

test("a lost party that is already inside the known place that it expects is found there", async () => {
  const party = await setOut([band("Town", { known: true }, 10, 30)]);
  await party.api.makeLost(party.id, { offset: 0, moveTo: { east: 12, north: 0 } });
  await party.advance(DAY);
  expect(await party.status()).toMatchObject({ state: "on-course", stop: "known-place", believed: near(22, 0) });
});
