import { describe, expect, it } from "vitest";
import { adnd2e, after, at, DOOMED, near } from "../journeys";

async function offsetsFor(directions, party, firstDay = 0) {
  const offsets = [];
  for (const [day, direction] of directions.entries()) {
    await party.enterRolls({ direction });
    await party.setTime(at(firstDay + day, 12));
    const { actual, believed } = await party.status();
    offsets.push(((actual.heading - believed.heading + 540) % 360) - 180);
  }
  return offsets;
}

describe("the adnd2e veer", () => {
  it("plays the Dungeon Master's Guide's example", async () => {
    const party = await adnd2e({
      course: { east: -48, north: 0 },
      conditions: { terrain: "rough", route: "poor-trail", landmark: true },
    });
    await party.enterRolls({ check: 7 });
    await party.setTime(at(0, 8) + 1);
    await party.makeLost({ offset: -45 });
    await party.setTime(at(0, 12));
    expect(await party.status()).toMatchObject({ state: "lost", believed: { heading: 270 }, actual: { heading: 225 } });
    await party.setTime(at(1));
    await party.makeLost({ offset: 45 });
    await party.setTime(at(1, 12));
    expect(await party.status()).toMatchObject({ believed: { heading: 270 }, actual: { heading: 315 } });
    await party.setTime(at(2));
    expect(await party.status()).toMatchObject({ believed: near(-32, 0), actual: after([225, 16], [315, 16]) });
    await party.setTime(at(3));
    expect(await party.status()).toMatchObject({ state: "lost", activity: "stopped", stop: "goal-missing" });
    expect(await party.checks()).toMatchObject([{ target: 15, roll: 7, lost: true }]);
  });

  it.each([
    { dice: [1, 1, 4, 2], offsets: [-15, -30, -45, -45] },
    { dice: [4, 3, 4, 5], offsets: [15, 30, 45, 30] },
    { dice: [3, 5, 6, 1], offsets: [-15, 15, -15, -30] },
    { dice: [6, 6, 4, 6], offsets: [15, -15, -30, -15] },
  ])("turns $dice into $offsets", async ({ dice, offsets }) => {
    expect(await offsetsFor(dice, await adnd2e({ conditions: DOOMED }))).toEqual(offsets);
  });

  it("carries through a turn", async () => {
    const party = await adnd2e({ course: "N" });
    await party.makeLost({ offset: 45 });
    await party.setTime(at(0, 13));
    await party.setCourse("NW");
    await party.setTime(at(0, 18));
    const status = await party.status();
    expect(status.believed).toMatchObject({ heading: 315, ...after([0, 12], [315, 12]) });
    expect(status.actual).toMatchObject({ heading: 0, ...after([45, 12], [0, 12]) });
  });

  it("gives the miles off and the bearing back", async () => {
    const party = await adnd2e({ course: "N" });
    await party.makeLost({ offset: 90 });
    await party.setTime(at(0, 18));
    expect(await party.status()).toMatchObject({
      offBy: expect.closeTo(24 * Math.SQRT2),
      bearingBack: expect.closeTo(315),
    });
  });

  it("stops changing on a clear route, and the party stays lost", async () => {
    const party = await adnd2e({ conditions: DOOMED });
    await offsetsFor([4], party);
    await party.setConditions({ route: "clear" });
    expect(await offsetsFor([1, 1], party, 1)).toEqual([15, 15]);
    expect(await party.status()).toMatchObject({ state: "lost" });
  });

  it("does not move on days in camp", async () => {
    const party = await adnd2e({ conditions: DOOMED });
    await offsetsFor([4], party);
    await party.camp();
    await party.setTime(at(3));
    await party.resume();
    expect(await offsetsFor([1], party, 3)).toEqual([30]);
  });

  it("goes on for a party that knows it is lost", async () => {
    const party = await adnd2e({ conditions: DOOMED });
    await offsetsFor([4], party);
    await party.makeAware();
    if ((await party.status()).activity === "stopped") await party.resume();
    expect(await offsetsFor([1], party, 1)).toEqual([30]);
    expect(await party.status()).toMatchObject({ state: "aware" });
  });

  it("ends when the party is found, and checks begin again the next day", async () => {
    const party = await adnd2e({ conditions: DOOMED });
    await party.enterRolls({ direction: 1 });
    await party.setTime(at(0, 13));
    await party.makeFound();
    await party.setTime(at(1));
    const place = after([255, 12], [270, 12]);
    expect(await party.status()).toMatchObject({ state: "on-course", believed: place, actual: place, offBy: 0 });
    await party.setTime(at(1, 9));
    expect((await party.checks()).map(({ time }) => time)).toEqual([at(0, 8), at(1, 8)]);
  });
});
