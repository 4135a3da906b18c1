import { describe, expect, it } from "vitest";
import { overrulableRolls } from "../../../src/core/ledger/recorded-rolls";
import { after, at, eternus, near } from "../journeys";
import { region, ring } from "../map/charts.js";

/** Means to go west, and has walked 3 miles north by 09:00. */
async function lostParty(conditions, start) {
  const party = await eternus({ conditions: { quality: 80, obscured: 25, ...conditions }, ...start });
  await party.enterRolls({ check: 100, direction: 1 });
  await party.setTime(at(0, 9));
  return party;
}

async function awareParty(conditions, start) {
  const party = await lostParty(conditions, start);
  await party.makeAware();
  return party;
}

describe("a lost eternus party", () => {
  it("rolls its direction afresh every hour, and searches instead of checking", async () => {
    const party = await lostParty();
    await party.enterRolls({ direction: 3, search: 56 });
    await party.setTime(at(0, 10));
    expect(await party.status()).toMatchObject({ state: "lost", actual: near(3, 3), believed: near(-6, 0) });
    expect(await party.checks()).toHaveLength(1);
    expect(await party.logged("search")).toMatchObject([{ roll: 56 }]);
  });

  it("keeps its actual heading when it turns", async () => {
    const party = await lostParty();
    await party.enterRolls({ direction: 3, search: 100 });
    await party.setTime(at(0, 9, 30));
    await party.setCourse("S");
    expect(await party.status()).toMatchObject({ believed: { heading: 180 }, actual: { heading: 90 } });
  });

  it.each([
    [55, 40, "aware"],
    [55, 39, "lost"],
    [56, 100, "lost"],
  ])("with a search of %i and an awareness roll of %i + 10 is %s", async (search, awareness, state) => {
    const party = await lostParty({ awareness: 10 });
    await party.enterRolls({ search, awareness });
    await party.setTime(at(0, 9, 30));
    expect(await party.status()).toMatchObject({ state, stop: state === "aware" ? "realised" : null });
  });

  it("needs no search to locate a perfect landmark", async () => {
    const party = await lostParty();
    await party.setConditions({ route: "marked" });
    await party.enterRolls({ search: 100, awareness: 50 });
    await party.setTime(at(0, 9, 30));
    expect(await party.status()).toMatchObject({ state: "aware" });
  });

  it("never notices with nothing to see", async () => {
    const party = await lostParty({ obscured: 100, awareness: 100 });
    await party.setTime(at(4));
    expect(await party.status()).toMatchObject({ state: "lost", activity: "travelling" });
  });

  it.each([
    [50, "aware"],
    [49, "lost"],
    ["pass", "aware"],
    ["fail", "lost"],
  ])("shown a landmark, with awareness %s, is %s", async (awareness, state) => {
    const party = await lostParty();
    await party.sightLandmark({ awareness });
    expect(await party.status()).toMatchObject({ state });
  });

  it("stays lost under a new leader", async () => {
    const party = await lostParty({}, { leader: "Ada" });
    const before = await party.status();
    await party.setPlan({ leader: "Brin" });
    expect(await party.status()).toMatchObject({ state: "lost", actual: before.actual });
  });
});

describe("plotting a new course", () => {
  it.each([
    ["surface", 50],
    ["underground", 70],
    ["planar", 90],
  ])("%s needs %i", async (setting, target) => {
    for (const [awareness, state] of [
      [target - 5, "on-course"],
      [target - 6, "lost"],
    ]) {
      const party = await awareParty({ setting, awareness: 5 });
      await party.plotCourse({ awareness });
      expect(await party.status()).toMatchObject({ state });
    }
  });

  it("heads for the goal from where the party really is, with no check that hour", async () => {
    const party = await awareParty({ obscured: 100 }, { course: { east: -4, north: 0 } });
    await party.plotCourse({ awareness: 100 });
    await party.setTime(at(0, 9, 10));
    expect(await party.checks()).toHaveLength(1);
    expect(await party.status()).toMatchObject({ state: "on-course", stop: null, actual: near(-0.4, 2.7) });
  });

  it("does not tell the party where it is", async () => {
    const party = await awareParty();
    await party.plotCourse({ awareness: 100 });
    await party.setTime(at(0, 10));
    expect(await party.status()).toMatchObject({ actual: near(-3, 3), believed: near(-6, 0) });
  });

  it("follows a d8 for the hour when it fails, and looks the same to the players", async () => {
    const party = await awareParty();
    await party.plotCourse({ awareness: 1, direction: 4 });
    await party.setTime(at(0, 10));
    expect(await party.status()).toMatchObject({
      state: "lost",
      activity: "travelling",
      actual: after([0, 3], [135, 3]),
      believed: near(-6, 0),
    });
  });
});

describe("spells", () => {
  it("say yes to a party on course", async () => {
    const party = await eternus();
    await party.setTime(at(0, 9));
    expect(await party.verifyPath()).toBe(true);
    expect(await party.status()).toMatchObject({ state: "on-course" });
  });

  it("say no to a lost party, which then knows", async () => {
    const party = await lostParty();
    expect(await party.verifyPath()).toBe(false);
    expect(await party.status()).toMatchObject({ state: "aware" });
  });

  it("mend the way by putting the party where it should have been", async () => {
    const party = await lostParty();
    await party.mendPath();
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-3, 0), believed: near(-3, 0) });
  });

  it("teleport the actual position alone", async () => {
    const party = await eternus();
    await party.setTime(at(0, 9));
    await party.makeLost({ moveTo: { east: 7, north: -20 } });
    expect(await party.status()).toMatchObject({ state: "lost", actual: near(7, -20), believed: near(-3, 0) });
  });
});

it("a real die for noticing at a landmark can be overruled", async () => {
  const regions = [region("Peak", { landmarkQuality: 60, sightMiles: 1 }, ring(2, -1, 3, 1))];
  const conditions = { quality: 100, obscured: 0, awareness: -100 };
  const party = await eternus(
    { course: "E", token: "token", conditions, dice: "table" },
    { outside: { chart: { regions } } },
  );
  await party.enterRolls({ check: 1 });
  await party.setTime(at(0, 8, 1));
  await party.makeLost({ offset: 0 });
  await party.setTime(at(0, 8, 50));
  await party.enterRolls({ awareness: 20 });
  const [roll] = overrulableRolls(party.ledger(), party.clock.now());
  expect(roll).toMatchObject({ kind: "awareness", place: "Peak", passed: false });
  await party.overrule({ lost: false }, { at: roll.time });
  expect(await party.status()).toMatchObject({ state: "aware", stop: "realised", actual: near(1, 0) });
});
