import { describe, expect, it } from "vitest";
import { EARTH, HOUR } from "../service/fake-world";
import { adnd2e, at, eternus, near } from "./journeys";

const checkTimes = async (party) => (await party.checks()).map(({ time }) => time);
const milesWest = async (party) => 0 - (await party.status()).actual.east;

describe("periods", () => {
  it("are checked once the clock is past their first moment", async () => {
    const party = await eternus();
    await party.setTime(at(0, 8));
    expect(await checkTimes(party)).toEqual([]);
    await party.setConditions({ quality: 100, obscured: 100 });
    await party.advance(1);
    expect(await party.checks()).toMatchObject([{ time: at(0, 8), target: 0 }]);
  });

  it.each([
    [at(0, 8), at(0, 11), [8, 9, 10]],
    [at(0, 7, 59), at(0, 11, 1), [8, 9, 10, 11]],
  ])("from %i to %i are those of %j o'clock, in one step or by the minute", async (time, until, hours) => {
    const [jumped, ticked] = [await eternus({}, { time }), await eternus({}, { time })];
    await jumped.setTime(until);
    while (ticked.clock.now() < until) await ticked.advance(60);
    expect(await checkTimes(jumped)).toEqual(hours.map((hour) => at(0, hour)));
    expect(await ticked.log()).toEqual(await jumped.log());
  });

  it("are checked once when the same time is delivered twice", async () => {
    const party = await eternus();
    await Promise.all([party.setTime(at(0, 9)), party.advance(0), party.advance(0)]);
    expect(await checkTimes(party)).toEqual([at(0, 8)]);
    expect(party.cards).toHaveLength(1);
  });

  it("write nothing within a marching hour", async () => {
    const party = await eternus();
    await party.setTime(at(0, 8) + 1);
    const { writes } = party.store;
    while (party.clock.now() < at(0, 9)) await party.advance(1);
    expect(party.store.writes).toBe(writes);
    expect(await milesWest(party)).toBeCloseTo(3);
  });

  it("count hours of marching, so a halt makes no extra check", async () => {
    const party = await eternus();
    await party.setTime(at(0, 8, 30));
    await party.camp();
    await party.setTime(at(0, 12));
    await party.resume();
    await party.setTime(at(0, 13));
    expect(await checkTimes(party)).toEqual([at(0, 8), at(0, 12, 30)]);
    expect(await milesWest(party)).toBeCloseTo(4.5);
  });

  it("survive halts at fractions of a second", async () => {
    for (let tenths = 1; tenths < 10; tenths++) {
      const party = await eternus({ hoursPerDay: 24, setOutAt: 0 });
      await party.setTime(100.1);
      await party.camp();
      await party.setTime(80_000 + tenths / 10);
      await party.resume();
      await party.advance(HOUR);
      expect(await checkTimes(party)).toEqual([0, expect.closeTo(80_000 + tenths / 10 + HOUR - 100.1)]);
    }
  });
});

describe("marching hours", () => {
  it.each([0, at(0, 13, 17), at(-400, 20)])("make any day from %i one day's march", async (time) => {
    const party = await adnd2e({}, { time });
    await party.advance(at(1));
    expect(await milesWest(party)).toBeCloseTo(24);
  });

  it("leave the night for rest", async () => {
    const party = await adnd2e({}, { time: at(0, 18) });
    await party.setTime(at(1, 8));
    expect(await party.status()).toMatchObject({ activity: "travelling", actual: near(0, 0) });
    expect(party.cards).toEqual([]);
  });

  it("run across midnight as one day", async () => {
    const party = await adnd2e({ setOutAt: 20, hoursPerDay: 8, milesPerDay: 16 }, { time: at(0, 12) });
    await party.setTime(at(1, 21));
    expect(await checkTimes(party)).toEqual([at(0, 20), at(1, 20)]);
    expect(await milesWest(party)).toBeCloseTo(18);
  });

  it("can fill the day", async () => {
    const party = await adnd2e({ hoursPerDay: 24, milesPerDay: 48 }, { time: at(0, 8) });
    await party.setTime(at(2, 9));
    expect(await checkTimes(party)).toEqual([at(0, 8), at(1, 8), at(2, 8)]);
    expect(await milesWest(party)).toBeCloseTo(98);
  });

  it("can end on a part of an hour, which is checked", async () => {
    const party = await eternus({ hoursPerDay: 1.5 });
    await party.setTime(at(2));
    expect(await checkTimes(party)).toEqual([at(0, 8), at(0, 9), at(1, 8), at(1, 9)]);
    expect(await milesWest(party)).toBeCloseTo(48);
  });

  it.each([
    [adnd2e, 1, 24 + 2 * 2.4],
    [eternus, 10, 24 + 2 * 3],
  ])("are added to from now by marching on (%#)", async (begin, checks, miles) => {
    const party = await begin();
    await party.setTime(at(0, 20));
    await party.march(2);
    await party.setTime(at(1, 8));
    expect(await party.checks()).toHaveLength(checks);
    expect(await milesWest(party)).toBeCloseTo(miles);
  });

  it.each([
    [10, (party) => party.setPlan({ setOutAt: 10 })],
    [10, (party) => party.setPlan({ setOutAt: 10 }).then(() => party.march(1))],
    [14, (party) => party.setPlan({ setOutAt: 14, hoursPerDay: 24 })],
  ])("can be moved to %i o'clock without a second check that day (%#)", async (hour, change) => {
    const party = await adnd2e();
    await party.setTime(at(0, 9));
    await change(party);
    await party.setTime(at(1, 15));
    expect(await checkTimes(party)).toEqual([at(0, 8), at(1, hour)]);
  });

  it("move nobody who has no course", async () => {
    const party = await adnd2e({ course: null });
    await party.setTime(at(2));
    expect(await party.status()).toMatchObject({ activity: "idle", actual: { heading: null, ...near(0, 0) } });
  });
});

describe("calendars", () => {
  it.each([
    [20, 60, 60],
    [28, 60, 60],
    [24, 100, 60],
    [10, 100, 100],
  ])("with %i hours of %i minutes of %i seconds keep the pace", async (hours, minutes, minuteSeconds) => {
    const hourSeconds = minutes * minuteSeconds;
    const daySeconds = hours * hourSeconds;
    const calendar = { minuteSeconds, hourSeconds, daySeconds, yearSeconds: 300 * daySeconds, midnight: 0 };
    const time = Math.round(daySeconds / 3);
    const party = await eternus({}, { calendar, time });
    await party.advance(2 * daySeconds);
    const day = Array.from({ length: 8 }, (_, hour) => time + hour * hourSeconds);
    expect(await checkTimes(party)).toEqual([...day, ...day.map((check) => check + daySeconds)]);
    expect(await milesWest(party)).toBeCloseTo(48);
    await party.advance(5 * daySeconds);
    expect(await party.status()).toMatchObject({ question: "jump" });
  });

  it("set out at the 08:00 that the GM's clock shows", async () => {
    const midnight = at(0, 9, 51);
    const party = await adnd2e({}, { calendar: { ...EARTH, midnight }, time: midnight });
    await party.advance(at(1));
    expect(await checkTimes(party)).toEqual([at(0, 17, 51)]);
  });
});
