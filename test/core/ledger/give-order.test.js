import { describe, expect, it } from "vitest";
import { adnd2e, at, eternus, near, refused } from "../journeys";

async function sixDaysOut() {
  const party = await adnd2e();
  for (let day = 1; day <= 6; day++) await party.setTime(at(day));
  return party;
}

describe("a backdated order", () => {
  it("replaces the record after it, until it is undone", async () => {
    const party = await sixDaysOut();
    await party.setCourse("N");
    const [status, log] = [await party.status(), await party.log()];
    await party.camp({ at: at(3, 13) });
    expect(await party.status()).toMatchObject({ activity: "camped", actual: { heading: 270, ...near(-84, 0) } });
    expect(await party.checks()).toHaveLength(4);
    await party.undo();
    expect([await party.status(), await party.log()]).toEqual([status, log]);
  });

  it("steps the journey on to the clock, with no question about the days between", async () => {
    const party = await sixDaysOut();
    await party.setCourse("N", { at: at(0, 13) });
    expect(await party.status()).toMatchObject({ question: null, actual: near(-12, 132) });
    await party.undo();
    expect(await party.status()).toMatchObject({ question: null, actual: near(-144, 0) });
  });

  it.each([-1, at(6) + 1, "yesterday", NaN])("can't be given at %s", async (time) => {
    const party = await sixDaysOut();
    expect((await refused(party, () => party.camp({ at: time }))).details.field).toBe("at");
  });
});

describe("undo", () => {
  it("cancels orders latest first, and never the start", async () => {
    const party = await adnd2e();
    await party.setCourse("N");
    for (let day = 1; day <= 6; day++) await party.setTime(at(day));
    await party.setCourse("E");
    await party.setTime(at(7));
    await party.undo();
    expect(await party.status()).toMatchObject({ question: null, actual: near(0, 168) });
    await party.undo();
    expect(await party.status()).toMatchObject({ question: null, actual: near(-168, 0) });
    await refused(party, party.undo);
  });

  it("is no way to roll a ruling's dice again", async () => {
    const party = await eternus({ conditions: { awareness: -100 } });
    await party.makeLost();
    await party.sightLandmark();
    const first = await party.logged("awareness");
    await party.undo();
    await party.sightLandmark();
    expect(await party.logged("awareness")).toEqual(first);
    for (let again = 0; again < 5; again++) await party.sightLandmark();
    expect(new Set((await party.logged("awareness")).map(({ roll }) => roll)).size).toBeGreaterThan(3);
  });
});

describe("the GM's last word on a check", () => {
  async function lostByNoon() {
    const party = await adnd2e({ conditions: { terrain: "level" } });
    await party.enterRolls({ check: 5 });
    await party.setTime(at(0, 13));
    return party;
  }

  it.each([
    [{ lost: false }, { roll: 5, lost: false }],
    [{ roll: 10 }, { roll: 10, lost: false }],
  ])("overrules it with %j, from its own moment", async (ruling, check) => {
    const party = await lostByNoon();
    await party.overrule(ruling);
    expect(await party.checks()).toMatchObject([{ time: at(0, 8), ...check }]);
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-12, 0) });
    await party.undo();
    expect(await party.status()).toMatchObject({ state: "lost" });
  });

  it("rerolls it, afresh each time", async () => {
    const party = await lostByNoon();
    const rolls = new Set();
    for (let again = 0; again < 6; again++) {
      await party.reroll();
      const checks = await party.checks();
      expect(checks).toMatchObject([{ time: at(0, 8), by: "secret" }]);
      rolls.add(checks[0].roll);
    }
    expect(rolls.size).toBeGreaterThan(3);
  });

  it("reaches an earlier check by its time, and that one alone", async () => {
    const party = await sixDaysOut();
    const before = await party.checks();
    await party.overrule({ roll: 1 }, { at: at(2, 8) });
    expect(await party.checks()).toEqual(before.with(2, { ...before[2], roll: 1, by: "table" }));
  });
});
