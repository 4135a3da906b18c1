import { describe, expect, test } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { stepThrough } from "../../../src/core/map/token-path";
import { expectedEndFromNow } from "../../../src/ui/commands/time-ahead";
import { duration } from "../../../src/ui/text/formatter";
import { HOUR } from "../../service/fake-world.js";
import { formatter } from "../../ui/rules/english.js";
import { adnd2e, at, near, refused } from "../journeys";
import { band, region, ring } from "./charts.js";

const GOAL = { east: 30, north: 0 };

async function onMap(start, regions = []) {
  const outside = { chart: { regions, cellMiles: 6 } };
  const world = await adnd2e({ token: "token", course: GOAL, ...start }, { outside, time: at(0, 8) });
  const party = () => world.ledger().record.at(-1).party;
  const view = () => ({ ledger: world.ledger(), now: world.clock.now(), world: world.readWorld() });
  return {
    ...world,
    token: () => shownPoint(party()),
    drag: (east, north) => world.setCourse(stepThrough(party(), [{ east, north }])),
    promisedTime: () => expectedEndFromNow(view()).time,
    promised: () => duration(formatter, expectedEndFromNow(view()).marchingSeconds),
  };
}

describe("a step is a detour", () => {
  test.each(["cancelStep", "undo", "reposition"])("%s brings back the goal", async (order) => {
    const party = await onMap();
    await party.drag(0, 6);
    expect(await party.status()).toMatchObject({ goal: GOAL, courseSetAside: GOAL });
    await party[order]();
    expect(await party.status()).toMatchObject({ goal: GOAL, courseSetAside: null, activity: "travelling" });
  });

  test("Only repositioned keeps the goal and the error, after an hour and another order", async () => {
    const party = await onMap();
    await party.makeLost({ offset: 0, moveTo: { east: 1, north: 1 } });
    await party.drag(0, 6);
    await party.advance(HOUR);
    await party.setPlan({ leader: "Mira" });
    await party.reposition();
    expect(await party.status()).toMatchObject({ goal: GOAL, believed: near(0, 6), actual: near(1, 7) });
  });

  test("once it is walked the party idles, and the goal waits through further steps", async () => {
    const party = await onMap();
    await party.drag(0, 6);
    await party.travel();
    await party.drag(0, 12);
    await party.cancelStep();
    expect(await party.status()).toMatchObject({ activity: "idle", courseSetAside: GOAL });
    await party.resumeCourse();
    expect(await party.status()).toMatchObject({ activity: "travelling", goal: GOAL });
    await refused(party, party.resumeCourse);
    await refused(party, party.cancelStep);
  });

  test("a drag there and back does not lift a stop", async () => {
    const party = await onMap({}, [band("Inn", { known: true }, 3, 4)]);
    await party.travel();
    await party.drag(0, 6);
    await party.cancelStep();
    expect(await party.status()).toMatchObject({ stop: "known-place", goal: GOAL });
  });

  test.each([
    [0, "arrived"],
    [90, "goal-missing"],
  ])("a step onto the goal, %i° off, stops as the goal would", async (offset, stop) => {
    const party = await onMap({ course: { east: 6, north: 0 } });
    await party.makeLost({ offset });
    await party.drag(6, 0);
    await party.travel();
    expect([party.clock.now(), (await party.status()).stop, party.token()]).toEqual([at(0, 10, 30), stop, near(6, 0)]);
  });

  test("after impassable ground, the token comes back to the party and a drag starts from there", async () => {
    const party = await onMap({}, [region("Lake", { impassable: true }, ring(3, -3, 9, 3))]);
    await party.drag(6, 0);
    await party.travel();
    expect(party.token()).toEqual(near(3, 0));
    await party.drag(0, 6);
    await party.travel();
    expect(await party.status()).toMatchObject({ stop: null, actual: near(0, 6) });
  });
});

describe("rounding", () => {
  async function walkSteps(party, ends) {
    for (const east of ends) {
      await party.drag(east, 0);
      await party.travel();
      if (!(await party.status()).stop) continue;
      await party.resume();
      await party.travel();
    }
  }

  test.each([
    ["a stop in the first of four steps", [6, 12, 18, 24], [band("Inn", { known: true }, 1.2345, 2)]],
    ["a little slow ground", [9, 18, 24], [band("Downs", { terrain: "hills" }, 23.98, 99)]],
    ["seven steps that are no whole minutes", [1, 2, 3, 4, 5, 6, 7].map((step) => (24 * step) / 7), []],
  ])("with %s, the day's march still ends at 18:00", async (_, ends, regions) => {
    const party = await onMap({ course: null }, regions);
    await walkSteps(party, ends);
    expect([party.clock.now(), (await party.checks()).length]).toEqual([at(0, 18), 1]);
    expect(await party.status()).toMatchObject({ activity: "idle", actual: { east: expect.closeTo(24, 6) } });
  });

  test.each([
    [14.39, "6 h", at(0, 14)],
    [6.4, "2 h 40 min", at(0, 10, 40)],
    [1, "25 min", at(0, 8, 25)],
  ])("a step of %f miles promises %s, and gives it", async (miles, promise, end) => {
    const party = await onMap();
    await party.drag(miles, 0);
    expect(party.promised()).toBe(promise);
    await party.travel();
    expect(party.clock.now()).toBe(end);
  });

  test("the promise follows an edit of the map, and ends at a place that will stop the party", async () => {
    const party = await onMap();
    await party.drag(12, 0);
    expect(party.promised()).toBe("5 h");
    party.outside.chart = { regions: [band("Inn", { known: true }, 6, 7)], cellMiles: 6 };
    expect(party.promised()).toBe("2.5 h");
  });

  test.each([
    [5.99, "2 h 29 min", at(0, 10, 29)],
    [6, "2.5 h", at(0, 10, 30)],
    [6.03, "2.5 h", at(0, 10, 30)],
  ])(
    "a step that a place cuts short after %f miles promises %s, as the clock then shows",
    async (miles, promise, end) => {
      const party = await onMap({}, [band("Inn", { known: true }, miles, 7)]);
      await party.drag(12, 0);
      expect(party.promised()).toBe(promise);
      await party.travel();
      expect(Math.floor(party.clock.now() / 60) * 60).toBe(end);
    },
  );

  test("the promise follows a new note, and still ends there after a rewind", async () => {
    const party = await onMap({ stopAtKeyed: true });
    await party.drag(12, 0);
    expect(party.promised()).toBe("5 h");
    // A note changes a scene's keys, and leaves its ground the same object.
    const { scene } = party.readWorld().surroundingsOf(party.ledger().record[0].party).ground.cells;
    scene.keyOf = ({ column }) => (column === 51 ? { name: "Hut", documents: [] } : undefined);
    scene.keysDigest = () => "with the hut";
    const promised = party.promisedTime();
    await party.travel();
    expect([party.clock.now(), (await party.status()).stop]).toEqual([promised, "keyed"]);
    await party.setTime(at(0, 8, 30));
    expect(party.promisedTime()).toBe(promised);
  });
});
