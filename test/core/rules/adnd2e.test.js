import { describe, expect, it } from "vitest";
import { fakeWorld } from "../../service/fake-world";
import { adnd2e, at, near } from "../journeys";

// Copied from the rules, not from the engine's data: [number, cost per mile].
const TERRAINS = {
  level: [10, 1],
  rolling: [20, 2],
  "lightly-wooded": [30, 2],
  rough: [40, 3],
  swamp: [60, 8],
  mountainous: [50, 6],
  "open-sea": [20, 1],
  "thick-forest": [70, 4],
  jungle: [80, 6],
};
const TICKS = Object.entries({
  featureless: 50,
  darkness: 70,
  overcast: 30,
  fog: 30,
  rain: 10,
  navigator: -30,
  landmark: -15,
  directionSense: -5,
});
const ROUTES = { none: [0, 1], "poor-trail": [-10, 0.5], delta: [0, 1], clear: [0, 0.5] };
const ADVICE = [
  [0, 0],
  [-25, 7],
  [12, -4],
];
const D100 = Array.from({ length: 100 }, (_, face) => face + 1);

function* combinations() {
  for (const [terrain, [number, cost]] of Object.entries(TERRAINS))
    for (const [route, [add, share]] of Object.entries(ROUTES))
      for (let bits = 0; bits < 2 ** TICKS.length; bits++)
        for (const [guide, directions] of ADVICE) {
          const ticked = TICKS.filter((_, place) => bits & (1 << place));
          const conditions = { terrain, route, guide, directions };
          for (const [key] of ticked) conditions[key] = true;
          if (conditions.featureless && conditions.landmark) continue;
          const sum = ticked.reduce((total, [, value]) => total + value, number + add + guide + directions);
          yield { conditions, sum, miles: 24 / (cost * share), checked: route !== "clear" };
        }
}
const ALL = [...combinations()];
const { api } = fakeWorld();

describe("the adnd2e check", () => {
  it("has the right sum and chance for every combination", async () => {
    const wrong = [];
    for (const { conditions, sum, checked } of ALL) {
      const { target, lost } = await api.odds("adnd2e", conditions);
      const chance = checked ? D100.filter((roll) => roll < sum).length / 100 : 0;
      if ((checked && target !== sum) || !(Math.abs(lost - chance) < 1e-9)) wrong.push({ conditions, target, lost });
    }
    expect(ALL).toHaveLength(9 * 4 * 192 * 3);
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  it("plays a sample of them, with the rolls on either side of the sum", async () => {
    for (const { conditions, sum, miles, checked } of ALL.filter((_, place) => place % 97 === 0)) {
      for (const roll of [sum - 1, sum].map((face) => Math.min(100, Math.max(1, face)))) {
        const party = await adnd2e({ conditions });
        await party.enterRolls({ check: roll });
        await party.setTime(at(1));
        const lost = checked && roll < sum;
        expect(await party.checks()).toMatchObject(checked ? [{ time: at(0, 8), target: sum, roll, lost }] : []);
        expect(await party.status()).toMatchObject({ state: lost ? "lost" : "on-course", believed: near(-miles, 0) });
      }
    }
  });

  it.each([
    [{ terrain: "rough", route: "poor-trail", landmark: true }, 14, 15, true],
    [{ terrain: "rough", route: "poor-trail", landmark: true }, 15, 15, false],
    [{ terrain: "open-sea", featureless: true }, 69, 70, true],
    [{ terrain: "open-sea", featureless: true, navigator: true }, 69, 40, false],
    [{ terrain: "jungle", darkness: true }, 100, 150, true],
    [{ terrain: "level", navigator: true }, 1, -20, false],
  ])("in %j compares a roll of %i with %i", async (conditions, roll, target, lost) => {
    const party = await adnd2e({ conditions });
    await party.enterRolls({ check: roll });
    await party.setTime(at(0, 9));
    expect(await party.checks()).toMatchObject([{ roll, target, lost }]);
  });

  it("loses 36.39% of parties in three days at a sum of 15", async () => {
    const { lost } = await api.odds("adnd2e", { terrain: "rough", route: "poor-trail", landmark: true });
    expect(1 - (1 - lost) ** 3).toBeCloseTo(0.3639, 4);
  });

  it("makes 12 miles a day on a trail through thick forest", async () => {
    const party = await adnd2e({ conditions: { terrain: "thick-forest", route: "clear" } });
    await party.setTime(at(1));
    expect((await party.status()).actual).toMatchObject(near(-12, 0));
  });

  it("is not made by a wandering party", async () => {
    const party = await adnd2e({ conditions: { terrain: "jungle", darkness: true, wandering: true } });
    await party.setTime(at(2));
    expect(await party.checks()).toEqual([]);
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-8, 0) });
  });

  it("falls at noon when the party leaves the road then, and not again that day", async () => {
    const party = await adnd2e({ conditions: { terrain: "level", navigator: true, route: "clear" } });
    await party.setTime(at(0, 12, 20));
    await party.setConditions({ route: "none" });
    await party.setTime(at(0, 14));
    await party.setConditions({ route: "clear" });
    await party.setTime(at(0, 15));
    await party.setConditions({ route: "none", terrain: "jungle", darkness: true });
    await party.setTime(at(1, 9));
    expect(await party.checks()).toMatchObject([
      { time: at(0, 12, 20), lost: false },
      { time: at(1, 8), lost: true },
    ]);
  });
});
