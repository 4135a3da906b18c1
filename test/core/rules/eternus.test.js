import { describe, expect, it } from "vitest";
import { fakeWorld } from "../../service/fake-world";
import { at, eternus, near } from "../journeys";

const { api } = fakeWorld();

async function firstHour(conditions, rolls, start) {
  const party = await eternus({ conditions, ...start });
  if (rolls) await party.enterRolls(rolls);
  await party.setTime(at(0, 9));
  return party;
}

describe("the eternus check", () => {
  it("takes what is obscured from the quality, in points", async () => {
    for (let quality = 0; quality <= 100; quality += 5)
      for (let obscured = 0; obscured <= 100; obscured += 5) {
        const { target, lost } = await api.odds("eternus", { quality, obscured });
        if (quality >= obscured) expect(target).toBe(quality - obscured);
        expect(lost).toBeCloseTo(1 - Math.max(0, quality - obscured) / 100, 9);
      }
  });

  it("stays on course with a roll at the chance", async () => {
    const party = await firstHour({ quality: 80, obscured: 25 }, { check: 55 });
    expect(await party.checks()).toMatchObject([{ target: 55, roll: 55, lost: false }]);
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-3, 0) });
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])("is lost with a roll above it, and follows a d8 of %i", async (direction) => {
    const party = await eternus({ conditions: { quality: 80, obscured: 25 } });
    await party.enterRolls({ check: 56, direction });
    await party.setTime(at(0, 8, 30));
    expect(await party.status()).toMatchObject({
      state: "lost",
      believed: { heading: 270 },
      actual: { heading: [0, 45, 90, 135, 180, 225, 270, 315][direction - 1] },
    });
  });

  it("loses 56.95% of parties in 8 hours at 90", async () => {
    const { lost } = await api.odds("eternus", { quality: 90, obscured: 0 });
    expect(1 - (1 - lost) ** 8).toBeCloseTo(0.5695, 4);
  });

  it.each([
    [0, 0],
    [50, 50],
    [25, 90],
  ])("is lost with no roll at quality %i with %i obscured", async (quality, obscured) => {
    const party = await firstHour({ quality, obscured }, { check: 1 });
    expect(await party.checks()).toMatchObject([{ roll: null, lost: true }]);
  });

  it.each(["marked", "close-landmark", "familiar"])("can't be lost by a %s route that can be seen", async (route) => {
    const seen = await firstHour({ route, quality: 0, obscured: 99 }, { check: 100 });
    expect(await seen.status()).toMatchObject({ state: "on-course" });
    const hidden = await firstHour({ route, quality: 100, obscured: 100 });
    expect(await hidden.checks()).toMatchObject([{ roll: null, lost: true }]);
  });
});

describe("a magic map", () => {
  const BLIND = { route: "magic-map", quality: 0, obscured: 100 };
  const course = { east: -30, north: 0 };

  it.each([
    [31, "on-course"],
    [30, "on-course"],
    [29, "lost"],
  ])("with a range of %i miles leaves a blind party 30 miles out %s", async (mapRange, state) => {
    const party = await firstHour({ ...BLIND, mapRange }, null, { course });
    expect(await party.status()).toMatchObject({ state });
  });

  it.each([
    [{ east: -30, north: 12 }, "on-course"],
    [{ east: 100, north: 0 }, "lost"],
  ])("measures its range from where a teleport to %j leaves the party", async (moveTo, state) => {
    const party = await firstHour({ ...BLIND, mapRange: 40 }, null, { course });
    await party.makeLost({ moveTo });
    await party.setTime(at(0, 10, 30));
    const status = await party.status();
    expect(status.state).toBe(state);
    if (state === "on-course") expect(status.actual.heading).toBeCloseTo(180);
  });
});
