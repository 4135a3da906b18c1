import { describe, expect, it } from "vitest";
import { keyedDice } from "../../src/core/dice";
import { at, eternus } from "./journeys";

function chiSquared(cells, cellOf) {
  const counts = new Array(cells).fill(0);
  const draws = 12_800;
  for (let draw = 0; draw < draws; draw++) counts[cellOf(draw)]++;
  expect(Object.keys(counts)).toHaveLength(cells);
  return counts.reduce((sum, count) => sum + (count - draws / cells) ** 2 / (draws / cells), 0);
}

describe("keyed dice", () => {
  const dice = keyedDice("seed");

  // The limits are the 99.9th percentiles of chi-squared with one degree of freedom fewer than the die has sides.
  it.each([
    [6, 20.52],
    [8, 24.32],
    [100, 148.23],
  ])("roll a d%i evenly, over periods and over seeds", (sides, limit) => {
    expect(chiSquared(sides, (draw) => dice(sides, `period/${draw}/check`) - 1)).toBeLessThan(limit);
    expect(chiSquared(sides, (draw) => keyedDice(`${draw}`)(sides, "period/1/check") - 1)).toBeLessThan(limit);
  });

  it("roll independently for two purposes", () => {
    const pair = (draw) => (dice(8, `${draw}/check`) - 1) * 8 + dice(8, `${draw}/direction`) - 1;
    expect(chiSquared(64, pair)).toBeLessThan(103.44);
  });

  it("have no modulo bias, which on this die would put half of all rolls in its lowest third", () => {
    expect(chiSquared(3, (draw) => Math.floor((dice(3 * 2 ** 30, `${draw}`) - 1) / 2 ** 30))).toBeLessThan(13.82);
  });

  it("give a journey rolls that depend on its seed and the period, and not on the date", async () => {
    const rolls = async (seed, day) => {
      const party = await eternus({ seed }, { time: at(day) });
      await party.setTime(at(day + 2));
      return (await party.checks()).map(({ roll }) => roll);
    };
    const first = await rolls("one", 0);
    expect(new Set(first).size).toBeGreaterThan(10);
    expect(await rolls("one", 50)).toEqual(first);
    expect(await rolls("two", 0)).not.toEqual(first);
  });
});
