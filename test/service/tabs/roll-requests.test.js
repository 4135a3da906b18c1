import { describe, expect, test } from "vitest";
import { logCsv } from "../../../src/ui/log/log-csv";
import { at, journey } from "../../core/journeys";
import { formatter } from "../../ui/rules/english";
import { DAY, HOUR } from "../fake-world";
import { postedRoll, withPlayer } from "../rolling-player";
import { quiet } from "../store/fake-server";

const MORNING = at(0, 9);

async function waiting(start, setting) {
  const party = await withPlayer(start, setting);
  await party.advance(MORNING);
  return party;
}

const isWaiting = async (party) => (await party.status()).question === "roll";

describe("a blind roll", () => {
  test("waits for the player, and then uses the die that a secret roll would", async () => {
    const party = await waiting();
    expect(await party.status()).toMatchObject({ activity: "waiting", awaitedRoll: "check" });
    expect(party.asked()).toMatchObject([{ to: "ann", character: "Mira", die: 20, bonus: 3, isOpen: false }]);
    await party.roll({ extra: "2" });
    const secret = await journey({ rules: "dnd5e" });
    await secret.advance(MORNING);
    const [{ roll }] = await secret.checks();
    expect(await party.checks()).toMatchObject([{ roll, bonus: 5, by: "secret", added: { extra: "+2", value: 2 } }]);
    expect(party.tab.sent.at(-1)).toEqual({ rollWithdrawn: party.asked()[0].id });
  });

  test("keeps its additions through a reroll, an overrule, their undoing and a rewind", async () => {
    const party = await waiting();
    await party.roll({ edge: "advantage", extra: "2d6" });
    const [first] = await party.checks();
    const kept = { advantage: true, added: { edge: "advantage", extra: "+2d6" } };
    expect(first).toMatchObject({ ...kept, bonus: 3 + first.added.value });
    await party.overrule({ roll: 1 });
    expect(await party.checks()).toMatchObject([{ roll: 1, added: first.added }]);
    await party.reroll();
    expect(await party.checks()).toMatchObject([kept]);
    await party.undo();
    await party.undo();
    await party.advance(-5 * HOUR);
    await party.advance(5 * HOUR);
    expect(await party.checks()).toEqual([first]);
    expect(party.asked()).toHaveLength(1);
  });

  test("is asked for again if it is undone, and the old answer then no longer counts", async () => {
    const party = await waiting();
    await party.roll({ extra: "1d4" });
    const before = await party.checks();
    await party.undo();
    await party.roll({}, [], { id: party.asked()[0].id });
    expect(await isWaiting(party)).toBe(true);
    await party.roll({ extra: "1d4" });
    expect(await party.checks()).toEqual(before);
  });

  test("an extra helps where low rolls are better", async () => {
    const party = await waiting({ rules: "eternus", conditions: { quality: 50, obscured: 0 } });
    expect(party.asked()).toMatchObject([{ die: 100, bonus: null, isLowBetter: true }]);
    await party.roll({ extra: "5" });
    expect(await party.checks()).toMatchObject([{ bonus: -5 }]);
  });
});

describe("an open roll", () => {
  test.each([
    [{}, { edge: "advantage" }, 17],
    [{}, { edge: "disadvantage" }, 4],
    [{ map: true }, { edge: "disadvantage" }, 4],
    [{ map: true }, { edge: "advantage" }, 17],
  ])("under %j with %j, dice of 4 and 17 count as %i", async (conditions, added, roll) => {
    const party = await waiting({ dice: "open", conditions });
    await party.roll({ ...added, extra: "1d4-1" }, [4, 17, 3]);
    expect(await party.checks()).toMatchObject([{ roll, by: "player", bonus: 5 }]);
  });

  test("gets a secret second die from a condition, of which the player is told nothing", async () => {
    const [plain, mapped] = [
      await waiting({ dice: "open" }),
      await waiting({ dice: "open", conditions: { map: true, pace: "slow" } }),
    ];
    expect(mapped.asked()).toEqual(plain.asked());
    await mapped.roll({}, [1]);
    expect((await mapped.checks())[0].roll).toBeGreaterThan(1);
  });

  test("is not taken from the socket, or from another roll than the one asked for", async () => {
    const party = await waiting({ dice: "open" });
    const good = postedRoll(party.asked()[0], {}, [20]);
    const dice = [
      [],
      [{ sides: 20, face: 21 }],
      [{ sides: 20, face: "20" }],
      [{ sides: 100, face: 20 }],
      [...good.dice, ...good.dice],
    ];
    for (const posted of [undefined, { ...good, formula: "1d20+30" }, ...dice.map((each) => ({ ...good, dice: each }))])
      await party.roll({}, [], { posted });
    expect(await isWaiting(party)).toBe(true);
  });

  test("that was made while no GM listened stands", async () => {
    const party = await waiting({ dice: "open" });
    const [request] = party.asked();
    party.tab.chat = [7, 20].map((face) => ({
      user: "ann",
      id: request.id,
      added: {},
      posted: postedRoll(request, {}, [face]),
    }));
    party.requests.askAgain(party.id);
    await quiet();
    expect(await party.checks()).toMatchObject([{ roll: 7 }]);
    expect(party.asked()).toHaveLength(1);
  });

  test("under toa is also the check of a lost party", async () => {
    const party = await waiting({ rules: "toa", dice: "open" });
    await party.roll({}, [1]);
    await party.advance(DAY);
    await party.roll({}, [20]);
    expect(await party.checks()).toMatchObject([{ lost: true }, { roll: 20, whileLost: true, lost: false }]);
  });
});

test("only the first good answer of the user who was asked counts", async () => {
  const party = await waiting();
  const bad = [null, 5, "2", [], { extra: "100" }, { extra: 2 }, { edge: "both" }].map((added) => ({ added }));
  for (const changes of [{ user: "bob" }, { id: "other" }, { id: {} }, ...bad]) await party.roll({}, [], changes);
  expect(await isWaiting(party)).toBe(true);
  await Promise.all([party.roll({ extra: "1", rolled: { totals: [20] } }), party.roll({ extra: "9" })]);
  await party.roll({ extra: "9" });
  expect((await party.logged("order")).slice(1).map(({ order }) => order)).toEqual([
    { kind: "navigatorRoll", added: { extra: "+1" } },
  ]);
  expect(party.warnings).toEqual([]);
});

test("a jump asks once, and the next morning asks again", async () => {
  const party = await withPlayer({ dice: "open" }, { outside: { navigatorBonus: 30 } });
  await party.advance(at(2, 20));
  await party.roll({ extra: "2" }, [9]);
  const added = { extra: "+2" };
  expect(await party.checks()).toMatchObject([
    { by: "player", roll: 9, added },
    { by: "secret", added },
    { by: "secret", added },
  ]);
  expect(party.asked()).toHaveLength(1);
  await party.advance(DAY);
  await party.roll();
  expect((await party.checks())[3].added).toBeUndefined();
});

test("setting the date back does not stretch an answer over later days", async () => {
  const party = await withPlayer({}, { time: 100 * DAY });
  await party.advance(20 * HOUR);
  await party.roll();
  await party.advance(-50 * DAY);
  await party.answerJump("date-set");
  await party.advance(2 * DAY);
  expect(await isWaiting(party)).toBe(true);
});

test.each([[{}], [{ check: "secret" }], [{ check: 12 }]])("the GM rolls for the player with %j", async (rolls) => {
  const party = await withPlayer({}, { outside: { navigatorBonus: 30 } });
  await party.advance(at(1, 9));
  await party.enterRolls(rolls);
  await party.roll({ extra: "5" });
  expect((await party.checks()).map(({ bonus, by }) => [bonus, by])).toEqual([
    [30, rolls.check === 12 ? "table" : "secret"],
    [30, "secret"],
  ]);
  expect(party.tab.sent.at(-1)).toHaveProperty("rollWithdrawn");
});

test("a die that the GM enters ahead spares the player, until it is taken back", async () => {
  const party = await withPlayer();
  await party.enterRolls({ check: 20 });
  await party.advance(at(0, 20));
  expect(party.asked()).toEqual([]);
  await party.enterRolls({ check: 20 });
  await party.enterRolls({});
  await party.advance(DAY);
  expect(await isWaiting(party)).toBe(true);
});

test("nothing waits without a navigator, on a road, or once the player has gone", async () => {
  for (const start of [{ navigator: null }, { conditions: { route: "clear" } }])
    expect(await isWaiting(await waiting(start))).toBe(false);
  const party = await waiting();
  party.outside.hasNavigatorPlayer = false;
  expect(await party.checks()).toHaveLength(1);
  party.outside.hasNavigatorPlayer = true;
  await party.reroll();
  expect(await isWaiting(party)).toBe(false);
});

test("a tab that is not the writer asks only ahead, and steps in if an answer is left lying", async () => {
  const party = await withPlayer();
  party.tab.isWriter = false;
  party.requests.askAhead(at(0, 16));
  party.requests.askAhead(-Infinity);
  await party.advance(MORNING);
  expect(party.tab.sent.map(Object.keys)).toEqual([["rollRequest"], ["rollWithdrawn"]]);
  await party.roll();
  expect(await isWaiting(party)).toBe(true);
  party.tab.timers[0]();
  await quiet();
  expect(await party.checks()).toHaveLength(1);
});

test("rules that take no bonus accept a navigator, whoever rolls", async () => {
  const party = await journey({ rules: "adnd2e" });
  await party.setPlan({ navigator: "Actor.mira" });
  expect((await party.status()).navigator.actor).toBe("Actor.mira");
});

test("the CSV shows what was added", async () => {
  const party = await waiting({ dice: "open" });
  await party.roll({ edge: "advantage", extra: "1d4" }, [4, 17, 3]);
  const csv = logCsv({ ledger: party.ledger(), now: MORNING, formatter, world: party.readWorld() });
  expect(csv).toContain("rolled in the open: 4, 17. The player added advantage, +1d4.");
  expect(csv).toMatch(/player's d20: 17 \+6.*,"advantage, \+1d4",3[,\r]/);
});
