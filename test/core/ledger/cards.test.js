import { describe, expect, it } from "vitest";
import { cardSpan } from "../../../src/core/ledger/cards";
import { adnd2e, at, DOOMED, eternus, SAFE } from "../journeys";

const span = (party, number) => cardSpan(party.ledger(), number);
const checksOn = (party, number) =>
  span(party, number).entries.flatMap(({ time, events }) => (events.some(({ kind }) => kind === "check") ? time : []));

describe("a card", () => {
  it.each([SAFE, DOOMED, { route: "clear" }, { wandering: true }])("is due each day in %j", async (conditions) => {
    const party = await adnd2e({ conditions });
    const posted = [];
    for (let hour = 1; hour <= 48; hour++) {
      await party.setTime(at(0, hour));
      if (party.cards.length > posted.length) posted.push(hour);
    }
    expect(posted).toEqual([9, 33]);
    expect(party.cards).toEqual([0, 1].map((card) => ({ journey: party.id, card })));
  });

  it("covers all the checks of its advance", async () => {
    const party = await eternus();
    await party.setTime(at(0, 10, 30));
    await party.setTime(at(0, 13));
    expect(party.cards).toHaveLength(2);
    expect(checksOn(party, 0)).toEqual([at(0, 8), at(0, 9), at(0, 10)]);
    expect(checksOn(party, 1)).toEqual([at(0, 11), at(0, 12)]);
    expect(span(party, 0)).toMatchObject({ time: at(0, 10, 30), partlyUndone: false });
  });

  it("is due again when the party leaves the road and makes the day's check", async () => {
    const party = await adnd2e({ conditions: { ...SAFE, route: "clear" } });
    await party.setTime(at(0, 12));
    await party.setConditions({ route: "none" });
    await party.setTime(at(0, 13));
    expect(party.cards).toHaveLength(2);
    expect(checksOn(party, 1)).toEqual([at(0, 12)]);
  });

  it("is one for an advance that a question broke in two", async () => {
    const party = await adnd2e({ ask: "daily" });
    await party.setTime(at(3));
    await party.setConditions({});
    expect(party.cards).toHaveLength(1);
    expect(checksOn(party, 0)).toEqual([at(0, 8), at(1, 8), at(2, 8)]);
  });

  it("is due for a ruling and for a stop, and not for a plain order", async () => {
    const party = await adnd2e({ course: { east: -13, north: 0 } });
    await party.setTime(at(0, 9));
    await party.setConditions({ rain: true });
    await party.setTime(at(0, 10));
    expect(party.cards).toHaveLength(1);
    await party.setTime(at(0, 14));
    expect(party.cards).toHaveLength(2);
    await party.makeLost();
    expect(party.cards).toHaveLength(3);
  });

  it("knows when its span was undone, in part or in whole, and when it is back", async () => {
    const party = await eternus();
    await party.setTime(at(0, 11));
    await party.setTime(at(0, 13));
    await party.camp({ at: at(0, 9, 30) });
    expect(span(party, 0)).toMatchObject({ partlyUndone: true, time: at(0, 9, 30) });
    expect(checksOn(party, 0)).toEqual([at(0, 8), at(0, 9)]);
    expect(span(party, 1)).toBeNull();
    await party.undo();
    expect(span(party, 0)).toMatchObject({ partlyUndone: false, time: at(0, 11) });
    expect(checksOn(party, 1)).toEqual([at(0, 11), at(0, 12)]);
    expect(party.cards).toHaveLength(2);
  });

  it("follows its span when the date is set back", async () => {
    const party = await eternus();
    await party.setTime(at(0, 10));
    await party.advance(at(-50));
    await party.answerJump("date-set");
    expect(span(party, 0).time).toBe(at(-50, 10));
    expect(checksOn(party, 0)).toEqual([at(-50, 8), at(-50, 9)]);
  });
});
