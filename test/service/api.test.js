import { describe, expect, it } from "vitest";
import { adnd2e, at, near, refused, SAFE } from "../core/journeys";
import { fakeWorld } from "./fake-world";

describe("the API", () => {
  it.each([
    ["adnd2e", 10],
    ["eternus", 8],
  ])("starts %s with the rules' own pace, asking daily", async (rules, hoursPerDay) => {
    const { api } = fakeWorld();
    const status = await api.status(await api.start({ rules, course: 90 }));
    expect(status).toMatchObject({ rules, hoursPerDay, milesPerDay: 24, setOutAt: 8, ask: "daily" });
  });

  it("runs several journeys on one clock, each with its own questions and cards", async () => {
    const party = await adnd2e();
    const other = await party.api.start({ rules: "adnd2e", course: "N", conditions: SAFE });
    await party.setTime(at(2));
    expect(await party.api.list()).toMatchObject([
      { id: party.id, question: null, actual: near(-48, 0) },
      { id: other, question: "conditions", actual: near(0, 24) },
    ]);
    expect(party.cards.map(({ journey }) => journey)).toEqual([party.id, other]);
    await party.remove();
    expect(await party.api.list()).toMatchObject([{ id: other }]);
    await refused(party, party.status);
  });

  it("catches up after a reload with time that passed meanwhile, posting no card twice", async () => {
    const party = await adnd2e();
    await party.setTime(at(1));
    const { api, cards } = fakeWorld({ store: party.store, time: at(3) });
    expect(await api.status(party.id)).toMatchObject({ actual: near(-72, 0) });
    expect(cards).toEqual([{ journey: party.id, card: 1 }]);
  });

  it("carries out calls that are not awaited in the order they were made", async () => {
    const party = await adnd2e();
    await Promise.all([party.setTime(at(0, 13)), party.setCourse("N"), party.setTime(at(1))]);
    expect(await party.status()).toMatchObject({ actual: near(-12, 12) });
  });

  it("answers with values that a macro can change without changing the journey", async () => {
    const party = await adnd2e({ course: { east: -99, north: 0 } });
    await party.setTime(at(1));
    const before = JSON.stringify(party.ledger().lines);
    const scribble = (value) => {
      if (typeof value !== "object" || value === null) return;
      Object.values(value).forEach(scribble);
      Object.assign(value, Array.isArray(value) ? ["scribble"] : { scribble: true });
    };
    scribble([await party.status(), await party.log()]);
    expect(JSON.stringify(party.ledger().lines)).toBe(before);
  });
});
