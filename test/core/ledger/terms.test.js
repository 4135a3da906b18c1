import { describe, expect, test } from "vitest";
import { DAY, EARTH, HOUR } from "../../service/fake-world";
import { adnd2e, at, journey, near, refused } from "../journeys";
import { house } from "../rules/own-set";

// A party that is never lost walks west at 2.4 miles an hour, from 08:00 to 18:00.
const milesOf = async (party) => -(await party.status()).actual.east;
const timesOf = async (party) => (await party.checks()).map(({ time }) => time / HOUR);

describe("a change of the clock's offset", () => {
  test("does not march the party through the night that has passed", async () => {
    const party = await adnd2e();
    await party.setTime(at(1, 7));
    await party.setOffset(-9);
    expect(await milesOf(party)).toBeCloseTo(24);
    // It is now 22:00 at the table, so they set out in ten hours.
    await party.setTime(at(1, 18));
    expect([await milesOf(party), await timesOf(party)]).toEqual([expect.closeTo(26.4), [8, 41]]);
  });

  test.each([12, 12.5])("at %d o'clock leaves the day its usual hours, and one check", async (hour) => {
    const party = await adnd2e();
    await party.setTime(at(0, hour));
    await party.setOffset(-5);
    await party.setTime(at(1, 12));
    expect([await milesOf(party), await timesOf(party)]).toEqual([expect.closeTo(24), [8]]);
  });

  const withNoOffset = (start) => adnd2e(start, { calendar: { ...EARTH, offset: 0 } });
  const datesOf = (legs, hours) => legs.map(({ time }) => Math.floor((time + hours * HOUR) / DAY));

  describe.each([12, 18, 20])("at %d o'clock", (hour) => {
    test.each([23, 17, 13, 5, -5, -13, -17, -23])("by %i hours leaves one check for each date", async (hours) => {
      const party = await withNoOffset();
      await party.setTime(at(0, hour));
      const before = party.ledger().record.length;
      await party.setOffset(hours);
      await party.setTime(at(3, 20 - hours));
      const later = party.ledger().record.slice(before);
      const marched = later.filter(({ kind }) => kind === "leg");
      // A date whose marching hours were over when the clock reached it has no march.
      const dates = hour + hours >= 24 + 18 ? [2, 3] : [1, 2, 3];
      expect(datesOf((await party.checks()).slice(1), hours)).toEqual(dates);
      expect(Math.min(...datesOf(marched, hours))).toBeGreaterThanOrEqual(0);
      expect(datesOf(marched, hours).filter((date) => date === 0).length).toBeLessThanOrEqual(Math.max(0, 18 - hour));
    });
  });

  test("by nearly two days back waits for the next date, also for a party in camp", async () => {
    const party = await adnd2e({}, { calendar: { ...EARTH, midnight: -23 * HOUR, offset: 23 * HOUR } });
    await party.setTime(at(1, 20 - 23));
    await party.camp();
    await party.setOffset(-23);
    await party.resume();
    await party.travel("hour");
    expect(party.clock.now()).toBe(at(2, 9 + 23));
  });

  test("that is taken back at once changes nothing", async () => {
    const party = await withNoOffset();
    await party.setTime(at(0, 12));
    for (const hours of [17, -23, 0]) await party.setOffset(hours);
    await party.setTime(at(1, 20));
    expect([await milesOf(party), await timesOf(party)]).toEqual([expect.closeTo(48), [8, 32]]);
  });

  test("to the next date brings that morning's question", async () => {
    const party = await withNoOffset({ ask: "daily" });
    await party.setTime(at(1, 9));
    await party.answerConditions({ days: 1 });
    await party.setTime(at(1, 18));
    await party.setOffset(13);
    await party.setTime(at(1, 20));
    expect((await party.status()).question).toBe("conditions");
  });

  test("does not reach the days that an undo walks again, or their daylight", async () => {
    const party = await adnd2e({}, { outside: { sun: [0.25, 0.8] } });
    await party.setPlan({ leader: "Mira" });
    await party.setTime(at(2, 20));
    const checks = await party.checks();
    await party.setOffset(-11);
    await party.undo();
    expect([await milesOf(party), await party.checks()]).toEqual([expect.closeTo(72), checks]);
  });

  test("does not reach the time for which a question has been waiting", async () => {
    const party = await adnd2e({ ask: "daily" });
    await party.setTime(at(1, 20));
    await party.setOffset(3);
    await party.setConditions({});
    expect([await milesOf(party), await timesOf(party)]).toEqual([expect.closeTo(48), [8, 32]]);
  });

  test("holds for a march that is ordered after the clock is moved back", async () => {
    const party = await adnd2e();
    await party.setTime(at(2, 20));
    await party.setOffset(2);
    await party.setTime(at(0, 20));
    await party.setCourse("W");
    await party.setTime(at(1, 7));
    expect(await timesOf(party)).toEqual([8, 30]);
  });
});

describe("a marching day", () => {
  test("that is over stays over when the time of setting out is moved", async () => {
    const party = await adnd2e();
    await party.setTime(at(0, 18));
    await party.setPlan({ setOutAt: 12 });
    await party.travel("hour");
    expect([party.clock.now(), await milesOf(party)]).toEqual([at(1, 13), expect.closeTo(26.4)]);
  });

  test("still has the extra hours that the GM orders", async () => {
    const party = await adnd2e();
    await party.setTime(at(0, 18));
    await party.setPlan({ setOutAt: 12 });
    await party.march(2);
    await party.setTime(at(1, 0));
    expect(await milesOf(party)).toBeCloseTo(28.8);
  });

  test.each([6, 0.5])("that starts early, at %d o'clock, has one check and no question", async (hour) => {
    const party = await adnd2e({ ask: "daily" }, { time: at(0, hour) });
    await party.march(2);
    await party.setTime(at(0, 18));
    expect([await milesOf(party), await timesOf(party)]).toEqual([expect.closeTo(28.8), [hour]]);
  });
});

describe("an edit of the rules", () => {
  const D20 = house({ check: { die: 20, lostWhen: "at-or-below" } });
  const D4 = house({ check: { die: 4, lostWhen: "at-or-below" }, pace: { milesPerDay: 6, hoursPerDay: 8 } });

  async function fourDaysThenEdit(beforeTravel) {
    const party = await journey({ rules: "house", conditions: { extra: -100 } }, { outside: { rules: [D20] } });
    await beforeTravel?.(party);
    await party.advance(4 * DAY);
    party.outside.rules = [D4];
    await party.updateRules();
    return party;
  }

  test("leaves the days that an undo walks again their old checks, and holds from then on", async () => {
    const party = await fourDaysThenEdit((each) => each.setPlan({ leader: "Mira" }));
    const checks = await party.checks();
    await party.undo();
    expect(await party.checks()).toEqual(checks);
    await party.advance(DAY);
    expect((await party.checks()).map(({ die }) => die)).toEqual([20, 20, 20, 20, 4]);
  });

  test("leaves an old check to be overruled on its own die", async () => {
    const party = await fourDaysThenEdit();
    await party.overrule({ roll: 7 });
    expect((await party.checks()).at(-1)).toMatchObject({ die: 20, roll: 7 });
    expect((await party.status()).actual).toMatchObject(near(-96, 0));
  });

  test("does not reach a check that an order replaced, once that order is undone", async () => {
    const party = await fourDaysThenEdit();
    await party.setTime(at(3));
    await party.setCourse("N");
    await party.undo();
    await party.setTime(at(4));
    await party.reroll();
    expect((await party.checks()).at(-1).die).toBe(20);
  });

  test("moves with the record when the date is set back, and stays when that is undone", async () => {
    const party = await fourDaysThenEdit();
    await party.advance(-30 * DAY - 8 * HOUR);
    await party.answerJump("date-set");
    await party.overrule({ roll: 7 });
    expect((await party.checks()).at(-1)).toMatchObject({ die: 20, roll: 7 });
    await party.undo();
    await party.undo();
    await party.setTime(5 * DAY);
    expect((await party.checks()).map(({ die, time }) => [die, time % DAY])).toEqual(
      [20, 20, 20, 20, 4].map((die) => [die, 8 * HOUR]),
    );
  });
});

test("a world time that is too large to count in is refused", async () => {
  const party = await adnd2e();
  await party.setTime(8.6e15);
  for (const call of [() => party.answerJump("date-set"), () => party.api.start({ rules: "adnd2e", course: "W" })])
    expect((await refused(party, call)).code).toBe("timeOutOfRange");
  await party.setTime(at(1));
  await party.camp();
  await party.setTime(8.6e15);
  expect((await refused(party, () => party.forecast(3))).code).toBe("timeOutOfRange");
});
