import { expect, test } from "vitest";
import { questionAhead } from "../../../src/core/ledger/travel";
import { at, journey } from "../journeys";

/** Under each of these the party often gets lost, and often notices. */
const SETS = [
  ["pf1", { terrain: "sea", bonus: 8 }],
  ["srd35", { terrain: "forest", bonus: 6 }],
  ["watches", { terrain: "plains" }, { hoursPerDay: 20, setOutAt: 0 }],
  ["eternus", { quality: 50, awareness: 20 }],
];

test.each(SETS)(
  "under %s, realising stops a party once a day, and it then plots by itself",
  async (rules, conditions, plan) => {
    const party = await journey({ rules, conditions, ...plan });
    while (party.clock.now() < at(19, 16)) {
      if ((await party.status()).stop) await party.resume();
      await party.travel();
    }
    const perDay = async (kind) => {
      const days = (await party.logged(kind)).map(({ time }) => Math.floor(time / at(1)));
      return days.map((day) => days.filter((other) => other === day).length);
    };
    expect(new Set(await perDay("stop"))).toEqual(new Set([1]));
    expect(Math.max(...(await perDay("plot")))).toBeGreaterThan(1);
    const times = (await party.logged("plot")).map(({ time }) => time);
    const leastGap = Math.min(...times.slice(1).map((time, index) => time - times[index]));
    expect(leastGap).toBeGreaterThanOrEqual(party.ledger().rules.plot.everyHours * 3600);
  },
);

test("a party that marches on before its next try plots as soon as the rules allow", async () => {
  const party = await journey({ rules: "eternus", conditions: { quality: 100, awareness: 100 } }, { time: at(0, 8) });
  await party.makeLost();
  await party.makeAware();
  await party.plotCourse({ awareness: "fail" });
  await party.makeAware();
  await party.resume();
  await party.travel();
  expect((await party.logged("plot")).map(({ time, passed }) => [time, passed])).toEqual([
    [at(0, 8), false],
    [at(0, 9), true],
  ]);
  expect((await party.status()).state).toBe("on-course");
});

test("with real dice, the die for a new course is asked for before the stop is lifted, and can be overruled", async () => {
  const party = await journey({ rules: "pf1", dice: "table" }, { time: at(0, 8) });
  await party.enterRolls({ check: 1 });
  await party.travel("hour");
  await party.enterRolls({ awareness: 20 });
  await party.travel("hour");
  expect(questionAhead(party.ledger(), party.clock.now(), party.readWorld(), true)).toMatchObject({ purpose: "plot" });
  await party.enterRolls({ plot: 20 });
  await party.resume();
  await party.advance(60);
  const [plot] = await party.logged("plot");
  expect(plot).toMatchObject({ roll: 20, by: "table", passed: true });
  await party.overrule({ lost: true }, { at: plot.time });
  expect((await party.status()).state).toBe("lost");
});

test("the GM's word stops a party that has realised once that day already", async () => {
  const party = await journey({ rules: "eternus", conditions: { quality: 0 } }, { time: at(0, 8) });
  await party.travel("hour");
  for (let count = 0; count < 2; count++) {
    await party.makeLost();
    await party.makeAware();
    expect((await party.status()).stop).toBe("realised");
  }
});
