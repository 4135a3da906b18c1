import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../service/fake-world";
import { withPlayer } from "../../service/rolling-player";
import { quiet } from "../../service/store/fake-server";
import { at, journey } from "../journeys";

const awaited = async (party) => (await party.status()).awaitedRoll;
const last = async (party, kind) => (await party.logged(kind)).at(-1);

describe("a direction that is entered alone, under 5e with real dice", () => {
  /** Lost at 08:00, with a new try after `delay` hours. */
  async function lost(delay) {
    const party = await journey({ rules: "dnd5e", dice: "table", conditions: { terrain: "forest" } });
    await party.enterRolls({ check: 2, delay });
    await party.setTime(at(0, 9));
    return party;
  }

  test.each([
    ["before the try", at(0, 9)],
    ["while the try is asked for", at(0, 15)],
  ])("%s goes to that try, and tomorrow's check is asked for", async (_when, time) => {
    const party = await lost(2);
    await party.setTime(time);
    await party.enterRolls({ direction: 4 });
    await party.setTime(at(0, 16));
    expect(await awaited(party)).toBe("check");
    await party.enterRolls({ check: 3, delay: 1 });
    expect(await last(party, "direction")).toMatchObject({ roll: 4, by: "table", time: at(0, 10) });
    await party.enterRolls({ check: 20 });
    await party.setTime(at(1, 9));
    expect(await party.status()).toMatchObject({ state: "on-course", awaitedRoll: "check" });
  });

  test("in the evening goes to tomorrow's try", async () => {
    const party = await lost(4);
    await party.setTime(at(0, 20));
    await party.enterRolls({ check: 3, delay: 6 });
    await party.enterRolls({ direction: 4 });
    await party.setTime(at(1, 11));
    await party.enterRolls({ check: 3, delay: 6 });
    expect(await last(party, "direction")).toMatchObject({ roll: 4, by: "table", time: at(1, 10) });
  });

  test("does not answer for the check of a party on course, and is used if that fails", async () => {
    const party = await journey({ rules: "dnd5e", dice: "table", conditions: { terrain: "forest" } });
    await party.enterRolls({ direction: 4 });
    await party.setTime(at(0, 9));
    expect(await awaited(party)).toBe("check");
    await party.enterRolls({ check: 2, delay: 6 });
    expect(await last(party, "direction")).toMatchObject({ roll: 4, by: "table" });
  });
});

describe("a roll that did not count, because the party was lost", () => {
  const BX = { rules: "bx", conditions: { terrain: "swamp" } };

  /** An hour into the second day, which the player has rolled for. The first day's die was `first`. */
  async function secondDay(first) {
    const party = await withPlayer({ ...BX, dice: "open" });
    for (const [seconds, face] of [
      [9 * HOUR, first],
      [DAY, 6],
    ]) {
      await party.advance(seconds);
      await party.roll({}, [face]);
    }
    return party;
  }

  test("is asked of the player again once the party is found", async () => {
    const party = await secondDay(1);
    await party.makeFound();
    await party.advance(HOUR);
    expect(await party.checks()).toHaveLength(1);
    await party.roll({}, [5]);
    expect(await last(party, "check")).toMatchObject({ roll: 5, by: "player", time: at(1, 9) });
  });

  test("is asked for in the same way if the party was never lost", async () => {
    const twins = [await secondDay(1), await secondDay(6)];
    for (const party of twins) {
      await party.makeFound();
      await party.advance(HOUR);
    }
    expect(twins[1].asked()).toEqual(twins[0].asked());
  });

  test("is asked of the GM again, with real dice", async () => {
    const party = await journey({ ...BX, dice: "table" });
    await party.setTime(at(1, 9));
    await party.enterRolls({ check: 1 });
    await party.enterRolls({ check: 6 });
    await party.makeFound();
    await party.advance(HOUR);
    expect(await awaited(party)).toBe("check");
  });

  test("but one that counted is not asked for again after a stop", async () => {
    const party = await withPlayer({ ...BX, dice: "open" });
    await party.advance(9 * HOUR);
    await party.roll({}, [1]);
    await party.makeAware();
    await party.makeFound();
    await party.advance(HOUR);
    expect(party.asked()).toHaveLength(1);
  });
});

test.each(["open", "blind"])("a player's %s roll that can't be saved is tried again, and counts", async (dice) => {
  const party = await withPlayer({ dice });
  await party.advance(9 * HOUR);
  const { write } = party.store;
  party.store.write = () => Promise.reject(new Error("Refused."));
  await party.roll({ extra: "1" }, [17]);
  await party.roll({ extra: "9" }, [20]);
  party.tab.timers.shift()();
  await quiet();
  party.store.write = write;
  party.tab.timers.shift()();
  await quiet();
  expect(await party.checks()).toMatchObject([{ added: { extra: "+1" }, ...(dice === "open" && { roll: 17 }) }]);
  expect([party.warnings.length, party.asked().length, party.tab.timers.length]).toEqual([1, 1, 0]);
});
