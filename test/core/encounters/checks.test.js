import { describe, expect, test } from "vitest";
import { NO_INTERLUDES } from "../../../src/core/interludes";
import { NO_IMPACT } from "../../../src/core/ledger/review";
import { toa } from "../../../src/core/rules/sets/toa";
import { OrderOptions } from "../../../src/service/journey-client";
import { DAY, HOUR } from "../../service/fake-world.js";
import { at, refused, SAFE } from "../journeys";
import { key } from "../map/hexcrawl.js";
import { region, ring } from "../map/charts.js";
import { ALWAYS, checked, hexes, NEVER } from "./parties.js";

const TOA = { rules: "toa", conditions: { bonus: 100 } };
const UNSTOPPED = { stopAtEncounters: false };

describe("the worked cases", () => {
  test("under toa a 15 is nothing, and a 16 is an encounter that stops the party and the clock", async () => {
    const party = await checked(TOA);
    await party.enterRolls({ encounter: 15 });
    await party.travel("day", { until: at(0, 11) });
    await party.enterRolls({ encounter: 16 });
    await party.travel("day");
    expect(await party.encounters()).toMatchObject([
      { time: at(0, 10), roll: 15, hit: false, by: "table", results: [] },
      { time: at(0, 14), roll: 16, hit: true, by: "table", results: [] },
    ]);
    expect(party.clock.now()).toBe(at(0, 14));
    expect(await party.status()).toMatchObject({ activity: "stopped", stop: "encounter" });
  });

  test.each([
    ["thick-forest", [11, 15, 19, 23, 27, 31], 2],
    ["level", [15, 23, 31], 1],
  ])("under adnd2e a day and a night of %s has its own times and chance", async (terrain, hours, target) => {
    const party = await checked({ rules: "adnd2e", conditions: { terrain, wandering: true }, ...UNSTOPPED });
    await party.advance(DAY);
    expect(await party.hours()).toEqual(hours);
    for (const check of await party.encounters()) expect(check).toMatchObject({ die: 10, target });
  });
});

test.each([
  ["adnd2e", { conditions: { terrain: "swamp" } }, 6, 0.4],
  ["adnd1e", { conditions: { terrain: "mountains" } }, 2, 0.1],
  ["bx", { conditions: { terrain: "jungle" } }, 1, 3 / 6],
  ["acks", { conditions: { terrain: "hills" }, milesPerDay: 36 }, 4, 2 / 6],
  ["pf1", {}, 4, 0.2],
  ["srd35", {}, 24, 0.05],
  ["dnd5e", {}, 2, 0.15],
  ["toa", {}, 3, 0.25],
  ["shadowdark", {}, 8, 1 / 6],
  ["watches", {}, 6, 1 / 12],
  ["dolmenwood", { conditions: { terrain: "bog" } }, 2, 2 / 6],
  ["eternus", { encounters: { everyHours: 5, die: 20, atMost: 7 } }, 24 / 5, 0.35],
])("over 200 days, %s makes its number of checks and hits at its rate", async (rules, start, perDay, chance) => {
  const party = await checked({ rules, ...start, ...UNSTOPPED });
  // A party that is ruled never to be lost has no other stops.
  await party.setConditions(
    rules === "eternus" ? { quality: 100 } : { route: rules === "dolmenwood" ? "road" : "clear" },
  );
  if (rules === "acks") await party.setPlan({ milesPerDay: 24 });
  await party.advance(200 * DAY);
  await party.answerJump("travelled");
  const [checks, hits] = [await party.encounters(), await party.hits()];
  expect(checks).toHaveLength(200 * perDay);
  const spread = Math.sqrt(checks.length * chance * (1 - chance));
  expect(Math.abs(hits.length - checks.length * chance)).toBeLessThan(3 * spread);
  expect(party.cards).toHaveLength(1);
});

test("a journey that leaves encounters off makes no check, and stores nothing for them", async () => {
  const party = await checked({ ...TOA, encounters: undefined });
  await party.advance(3 * DAY);
  expect(await party.encounters()).toEqual([]);
  expect(JSON.stringify(party.ledger().lines)).not.toMatch(/checksAhead|checkedUntil/);
  expect(await party.status()).toMatchObject({ encounters: false, stopAtEncounters: true });
  await refused(party, () => party.enterRolls({ encounter: 3 }));
});

test("a journey that is under way can turn on its rules' own checks, at a level", async () => {
  const party = await checked({ rules: "shadowdark", course: null, encounters: false });
  await party.advance(HOUR);
  await party.setPlan({ encounters: true, encounterLevel: "risky", ...UNSTOPPED });
  await party.advance(4 * HOUR);
  expect(await party.hours()).toEqual([10, 12]);
});

test("travelling with one party stops at another's encounter", async () => {
  const party = await checked({ ...TOA, encounters: false });
  const other = await party.api.start({ ...TOA, course: "S", encounters: ALWAYS });
  await party.travel("day");
  expect([party.clock.now(), (await party.api.status(other)).stop]).toEqual([at(0, 12), "encounter"]);
});

test("a die for an encounter does not spare the navigator's player their roll", async () => {
  const party = await checked(
    { rules: "toa", dice: "blind", navigator: "Actor.mira" },
    { navigatorBonus: 3, hasNavigatorPlayer: true },
  );
  await party.enterRolls({ encounter: 1 });
  await party.advance(HOUR);
  expect(await party.status()).toMatchObject({ question: "roll" });
});

test("a camped party's checks follow an edit of the rules and a new offset, with the clock standing still", async () => {
  const own = { ...toa, id: "own", encounters: { ...toa.encounters, target: 21 } };
  const party = await checked({ rules: "own", course: null }, { rules: [own] });
  party.outside.rules = [{ ...own, encounters: { ...own.encounters, times: [13] } }];
  await party.updateRules();
  await party.setOffset(2);
  await party.advance(12 * HOUR);
  expect(await party.hours()).toEqual([11]);
});

test("a miss writes nothing and posts nothing, and is in the log at once", async () => {
  const party = await checked({ ...TOA, encounters: NEVER });
  await party.travel("day");
  const before = [party.store.writes, party.cards.length];
  await party.setTime(at(1, 5));
  expect([party.store.writes, party.cards.length]).toEqual(before);
  expect(await party.hours()).toEqual([12, 16, 20, 24, 28]);
});

test("a hit at night stops the clock, and the party then sleeps on and marches in the morning", async () => {
  const party = await checked({ ...TOA, encounters: { ...NEVER, atMost: 1, die: 1000 } });
  await party.travel("day");
  await party.enterRolls({ encounter: 1 });
  await party.travel("day");
  expect(party.clock.now()).toBe(at(0, 20));
  await party.advance(5 * HOUR);
  expect(await party.hours()).toEqual([12, 16, 20]);
  await party.resume();
  await party.travel("day");
  expect(await party.hours()).toEqual([12, 16, 20, 28, 32, 36, 40]);
  expect((await party.status()).actual.north).toBeCloseTo(20);
});

test.each(["camp", "idle"])("a party that is in %s is checked until the next morning and no more", async (how) => {
  const party = await checked({ ...TOA, encounters: NEVER });
  await party.advance(2 * HOUR);
  await (how === "camp" ? party.camp() : party.setCourse(null));
  await party.advance(2 * DAY);
  await party.setPlan({ name: "Renamed" });
  await party.advance(300 * DAY);
  expect(await party.hours()).toEqual([12, 16, 20, 24, 28, 32]);
});

test("going on from an encounter in camp leaves the party in camp", async () => {
  const party = await checked({ ...TOA, encounters: ALWAYS });
  await party.camp();
  await party.travel("morning");
  expect(await party.status()).toMatchObject({ activity: "camped", stop: "encounter" });
  await party.resume();
  expect(await party.status()).toMatchObject({ activity: "camped", stop: null });
  await party.travel("morning");
  expect(await party.hours()).toEqual([12, 16]);
});

test("a stay of several days is checked all through, with no question about the jump", async () => {
  const party = await checked({ ...TOA, encounters: NEVER });
  await party.stay(6 * 24);
  await party.travel("stay");
  expect(await party.encounters()).toHaveLength(36);
  expect(await party.status()).toMatchObject({ question: null, actual: { north: 0 } });
});

test.each([
  ["marching", 9],
  ["resting", 17],
])("no check is made on another scene, for a party that was %s", async (_doing, hour) => {
  const party = await checked({ ...TOA, encounters: NEVER }, { interludes: NO_INTERLUDES });
  await party.setTime(at(0, hour));
  await party.setPlan({ encounters: ALWAYS });
  party.activate("dungeon");
  await party.advance(4 * HOUR);
  if (hour === 9) await party.answerMarching(false);
  party.activate(null);
  await party.advance(4 * HOUR);
  // The list of interludes is short, so the record must not depend on it.
  party.outside.interludes = NO_INTERLUDES;
  expect((await party.hits()).map(({ time }) => time)).toEqual([at(0, hour + 7)]);
  expect(await party.hours()).not.toContain(hour + 3);
});

describe("on a map", () => {
  test("the checks go by the ground that the party is really on, and by what is painted there", async () => {
    const { chart, token } = hexes("plains", [{ column: 10, row: 31, terrain: "desert" }]);
    const party = await checked(
      { rules: "adnd2e", conditions: SAFE, token, byCells: true, course: null, ...UNSTOPPED },
      { chart },
    );
    await party.move({ actual: { east: 0, north: -6 } });
    await party.advance(DAY);
    expect(await party.hours()).toEqual([19, 27, 31]);
  });

  test("none is made in a known place", async () => {
    const { chart, token } = hexes("plains");
    const { x, y } = token.origin;
    const town = region("Town", { known: true, isRegion: true }, ring(x + 1, -y + 1, x + 2, -y + 2));
    const mapped = hexes("plains", [], { regions: [town] });
    for (const [outside, count] of [
      [{ chart }, 6],
      [{ chart: mapped.chart }, 0],
    ]) {
      const party = await checked({ ...TOA, token, course: null, encounters: NEVER }, outside);
      await party.advance(DAY);
      expect(await party.encounters()).toHaveLength(count);
    }
  });

  test.each([true, false])(
    "acks checks each hex entered, and daily if they stay put (by cells: %s)",
    async (byCells) => {
      const { chart, token } = hexes("plains", [{ column: 10, row: 28, terrain: "swamp" }]);
      const party = await checked(
        { rules: "acks", conditions: { bonus: 100 }, token, byCells, ...UNSTOPPED },
        { chart },
      );
      await party.travel("morning");
      const [cells, checks] = [await party.cells(), await party.encounters()];
      expect(checks.map(({ time }) => Math.round(time / 60))).toEqual(cells.map(({ time }) => Math.round(time / 60)));
      expect(checks.map(({ target }) => target)).toEqual([6, 4, 6]);
      await party.stay("morning");
      await party.travel("morning");
      expect((await party.hours()).slice(3)).toEqual([44]);
    },
  );

  test("an encounter on entering a keyed hex is reported with that stop, which stays", async () => {
    const { chart, token } = hexes("plains", [], { keys: { "10,29": key("Tower") } });
    const party = await checked(
      { rules: "acks", conditions: { bonus: 100 }, token, byCells: true, stopAtKeyed: true },
      { chart },
    );
    await party.enterRolls({ encounter: 6 });
    await party.travel("day");
    expect(await party.hits()).toMatchObject([{ time: at(0, 10) }]);
    expect(await party.status()).toMatchObject({ stop: "keyed" });
    expect(party.cards).toHaveLength(1);
  });

  test("a resting party's later checks go by the map as it is repainted, and an undo changes no earlier one", async () => {
    const { chart, token } = hexes("plains");
    const party = await checked({ rules: "adnd2e", conditions: SAFE, token, byCells: true, ...UNSTOPPED }, { chart });
    await party.setTime(at(0, 12));
    await party.setPlan({ name: "Renamed" });
    await party.setTime(at(1, 0));
    party.outside.chart = hexes("swamp").chart;
    await party.undo();
    await party.setTime(at(1, 7, 30));
    expect((await party.encounters()).map(({ time, target }) => [time / HOUR, target])).toEqual([
      [15, 1],
      [23, 1],
      [27, 4],
      [31, 4],
    ]);
  });

  test("each check for a hex that a free walk enters can be overruled", async () => {
    const { chart, token } = hexes("plains");
    const party = await checked(
      { rules: "acks", conditions: { bonus: 100 }, token, course: 37, ...UNSTOPPED },
      { chart },
    );
    await party.travel("day");
    await party.travel("day");
    const times = await party.hours();
    for (const hour of times) await party.overrule({ encounter: false }, { at: Math.round(hour * HOUR) });
    expect(times.length).toBeGreaterThan(7);
    expect(await party.hours()).toEqual(times);
    expect((await party.encounters()).every(({ by }) => by === "ruling")).toBe(true);
  });

  test("a check stands when its time passes again on a repainted map", async () => {
    const { chart, token } = hexes("plains");
    const party = await checked(
      { rules: "adnd2e", conditions: SAFE, token, byCells: true, course: null, ...UNSTOPPED },
      { chart },
    );
    await party.setTime(at(1, 8));
    const before = await party.encounters();
    party.outside.chart = hexes("swamp").chart;
    await party.setPlan({ name: "Renamed" }, { at: at(0, 9) });
    expect(await party.encounters()).toEqual(before);
  });
});

describe("the GM's last word", () => {
  test("a hit is overruled by a die or by a ruling, and an undo brings it back", async () => {
    const party = await checked(TOA);
    await party.enterRolls({ encounter: 20 });
    await party.travel("day");
    for (const ruling of [{ encounter: 3 }, { encounter: false }]) {
      await party.overrule(ruling);
      expect(await party.encounters()).toMatchObject([{ time: at(0, 10), hit: false }]);
      expect(await party.status()).toMatchObject({ activity: "travelling" });
      await party.undo();
      expect(await party.status()).toMatchObject({ stop: "encounter" });
    }
  });

  test.each([
    ["overrule", [{ encounter: false }]],
    ["reroll", []],
  ])("a form asks before it can %s a hit and lose an order that was given at the stop", async (kind, input) => {
    const party = await checked(TOA);
    await party.enterRolls({ encounter: 20 });
    await party.travel("day");
    await party.setCourse("S");
    const { id } = party.ledger().record.findLast((entry) => entry.kind === "order");
    const send = (accepted) => party[kind](...input, new OrderOptions(at(0, 10), { accepted }));
    const impact = JSON.parse((await refused(party, () => send(NO_IMPACT))).details.impact);
    expect(impact).toMatchObject({ time: at(0, 10), removedOrders: [id] });
    await send(impact);
    expect((await party.status()).believed.heading).toBe(0);
  });

  test("an earlier miss is made a hit by its time, and only that check changes", async () => {
    const party = await checked({ ...TOA, encounters: NEVER, ...UNSTOPPED });
    await party.advance(DAY);
    const before = await party.encounters();
    await party.overrule({ encounter: true }, { at: at(0, 20) });
    expect(await party.encounters()).toEqual(before.with(2, { ...before[2], hit: true, by: "ruling" }));
    expect((await party.status()).actual.north).toBeCloseTo(10);
  });

  test("a reroll by its time gives a check another die", async () => {
    const party = await checked({ ...TOA, encounters: { ...NEVER, die: 1000 } });
    await party.advance(5 * HOUR);
    const [before] = await party.encounters();
    await party.reroll({ at: at(0, 12) });
    expect((await party.encounters())[0].roll).not.toBe(before.roll);
  });

  test("an entered die waits through the morning's check, is used once, and can be taken back", async () => {
    const party = await checked({ ...TOA, encounters: NEVER, dice: "table" });
    await party.enterRolls({ encounter: 5 });
    await party.advance(HOUR);
    expect(await party.status()).toMatchObject({ question: "roll" });
    await party.enterRolls({});
    await party.setTime(at(0, 17));
    await party.enterRolls({ encounter: 5 });
    await party.enterRolls({});
    await party.setTime(at(0, 21));
    expect((await party.encounters()).map(({ by }) => by)).toEqual(["table", "secret", "secret"]);
  });
});

test.each([30, -10])(
  "a change of date by %i days keeps the night's checks, and makes none for the time skipped",
  async (days) => {
    const party = await checked({ ...TOA, encounters: NEVER });
    await party.setTime(at(1, 5));
    party.outside.timesBeforeJumps = [at(1, 5)];
    await party.advance(days * DAY);
    if (days > 0) expect(await party.encounters()).toHaveLength(5);
    await party.answerJump("date-set");
    await party.advance(4 * HOUR);
    expect((await party.hours()).map((hour) => (hour + 240) % 24)).toEqual([12, 16, 20, 0, 4, 8]);
  },
);

test("a jump that is taken back leaves the rest of the night to be checked", async () => {
  const party = await checked({ ...TOA, encounters: NEVER });
  await party.setTime(at(0, 21));
  party.outside.timesBeforeJumps = [at(0, 21)];
  await party.advance(30 * DAY);
  await party.setTime(at(1, 5));
  expect(await party.hours()).toEqual([12, 16, 20, 24, 28]);
});

test("a rest that is the first thing to move the clock in a dungeon is not checked", async () => {
  const party = await checked({ ...TOA, encounters: NEVER }, { interludes: NO_INTERLUDES });
  await party.setTime(at(0, 17));
  await party.setPlan({ encounters: ALWAYS });
  party.activate("dungeon");
  await party.advance(8 * HOUR, "pause");
  party.activate(null);
  await party.advance(4 * HOUR);
  expect(await party.hours()).toEqual([12, 16, 28]);
});

test("any order that lets the party go on from an encounter starts the checks again, and a camp does not", async () => {
  const party = await checked({ ...TOA, encounters: ALWAYS });
  await party.travel("day");
  await party.camp();
  await party.advance(5 * HOUR);
  await party.setCourse(null);
  await party.travel("morning");
  expect(await party.hours()).toEqual([12, 20]);
});

test.each([
  [{ rules: "eternus", encounters: true }, "noEncounterRules"],
  [{ encounters: { everyHours: 0, die: 6, atMost: 1 } }, "encounters.everyHours"],
  [{ encounters: { everyHours: 4, die: 6, atMost: 7 } }, "encounters.atMost"],
  [{ encounters: { everyHours: 4, atMost: 1 } }, "encounters.die"],
  [{ rules: "shadowdark", encounterLevel: "cosy" }, "encounterLevel"],
])("%j is refused", async (start, cause) => {
  const error = await checked({ rules: "bx", ...start }).catch((reason) => reason);
  expect([error.code, error.details.field]).toContain(cause);
});

test("a level changes the frequency, and a die can be typed as people write it", async () => {
  const party = await checked({ rules: "shadowdark", course: null, encounterLevel: "deadly", ...UNSTOPPED });
  await party.advance(3 * HOUR);
  expect(await party.hours()).toEqual([9, 10, 11]);
  await party.setPlan({ encounters: { everyHours: "1:30", die: "1D8", atMost: " 2" } });
  expect((await party.status()).encounters).toEqual({ everyHours: 1.5, die: 8, atMost: 2 });
});

test("a row for a route counts under a set whose routes have no marks", async () => {
  const route = { kind: "choice", key: "route", initial: "none", options: [{ key: "none" }, { key: "causeway" }] };
  const encounters = {
    die: 6,
    hitWhen: "at-or-below",
    target: 0,
    times: [12],
    ground: [{ route: ["causeway"], target: 6 }],
  };
  const rules = { ...toa, id: "fens", fields: [route], encounters };
  const party = await checked({ rules: "fens", conditions: { route: "causeway" } }, { rules: [rules] });
  await party.setTime(at(0, 13));
  expect(await party.hits()).toMatchObject([{ time: at(0, 12), target: 6 }]);
});
