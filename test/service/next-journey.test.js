import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { SHIPPED_RULES } from "../../src/core/rules/catalogue";
import { entryAt, openLedger } from "../../src/core/ledger/ledger";
import { proposedPlan } from "../../src/core/ledger/read-start";
import { Refusal } from "../../src/core/refusal";
import { readBackup } from "../../src/service/store/read-backup";
import { at, refused, SAFE } from "../core/journeys";
import { withStoredScene } from "../fixtures/scene";
import { DAY, fakeWorld } from "./fake-world";
import { campaign } from "./next-journey.js";

const NORTH = { course: "N", conditions: SAFE };
const LOST = { state: "lost", believed: "50,46", actual: "54,52" };
const FIRST_PATH = ["50,50", "51,51", "52,51", "53,52", "54,52"];

describe("the next journey with the same token", () => {
  test.each([
    ["lost", async () => {}, LOST],
    ["aware", (journey) => journey.makeAware(), { ...LOST, state: "aware" }],
    ["found", (journey) => journey.makeFound(), { state: "on-course", believed: "54,52", actual: "54,52" }],
  ])("starts where a party that is %s really ended", async (_state, rule, expected) => {
    const world = campaign();
    const first = await world.lostFirst();
    await rule(first);
    await first.end();
    expect(await first.where()).toEqual(expected);
    expect(await (await world.start()).where()).toEqual(expected);
  });

  test("keeps a party misplaced, and one on a wrong turn can still go back to its fork", async () => {
    const world = campaign();
    const first = await world.first();
    await first.move({ actual: { east: 0, north: -6 } });
    await first.wrongTurn("S");
    await world.setTime(at(0, 20));
    await first.end();
    const second = await world.start(NORTH);
    await second.backtrack();
    await world.setTime(at(1, 18, 1));
    await second.end();
    expect(await (await world.start()).where()).toEqual({ state: "on-course", believed: "50,50", actual: "50,51" });
  });

  test.each([true, false])("walks on as the first would have, with byCells %s", async (byCells) => {
    const positions = [];
    for (const isEnded of [false, true]) {
      const world = campaign();
      let journey = await world.lostFirst({ rules: "bx", conditions: {}, byCells });
      if (isEnded) journey = await journey.end().then(() => world.start({ course: "N" }));
      await world.setTime(at(1, 20));
      positions.push(await journey.where());
    }
    expect(positions[0].state).toBe("lost");
    expect(positions[1]).toEqual(positions[0]);
  });

  test("counts miles from its own start, and goals from where the party believes it is", async () => {
    const world = campaign();
    await (await world.lostFirst()).end();
    for (const course of [
      { bearing: "N", cells: 2 },
      { column: 50, row: 44 },
      { east: 0, north: 12 },
    ]) {
      const next = await world.start({ course });
      expect(await next.status()).toMatchObject({
        believed: { east: 0, north: 0 },
        goal: { east: expect.closeTo(0), north: expect.closeTo(12) },
      });
      expect((await next.forecast(3)).lostBy[0]).toBe(1);
      await next.remove();
    }
  });

  test("has the last one's settings, unless the caller gives others", async () => {
    const world = campaign();
    const settings = { name: "Wanderers", rules: "bx", milesPerDay: 18, setOutAt: 6, dice: "table", stopAtKeyed: true };
    await (await world.first({ ...settings, conditions: {}, navigator: "Actor.wren" })).end();
    const second = await world.start();
    expect(await second.status()).toMatchObject({ ...settings, playersMap: true, navigator: { actor: "Actor.wren" } });
    await second.end();
    const changes = { name: "Others", playersMap: false, navigator: null };
    expect(await (await world.start(changes)).status()).toMatchObject({ ...settings, ...changes });
  });

  test("under other rules has their hours, unless the GM had chosen some", async () => {
    const world = campaign();
    await (await world.first({ milesPerDay: 18 })).end();
    expect(await (await world.start({ rules: "dnd5e" })).status()).toMatchObject({ milesPerDay: 18, hoursPerDay: 8 });
  });

  test.each(SHIPPED_RULES)("is lost under $id too, and can be found", async ({ id }) => {
    for (const rule of ["makeLost", "makeAware", "wrongTurn"]) {
      const world = campaign();
      const first = await world.lostFirst();
      if (rule === "makeAware") await first.makeAware();
      if (rule === "wrongTurn") await first.makeFound().then(() => first.wrongTurn("S"));
      await first.end();
      const second = await world.start({ rules: id, course: "N" });
      const state = { makeLost: "lost", makeAware: "aware", wrongTurn: id === "adnd2e" ? "wrong-turn" : "lost" }[rule];
      expect(await second.where()).toMatchObject({ state, actual: "54,52" });
      await world.setTime(at(2));
      await second.makeFound();
      expect(await second.status()).toMatchObject({ state: "on-course", offBy: 0 });
    }
  });

  test.each([
    ["with atToken", { atToken: true }, false],
    ["if the token has been moved", {}, true],
  ])("starts at the token %s, on course and with the settings", async (_case, input, isTokenMoved) => {
    const world = campaign({ outside: { isTokenMoved } });
    await (await world.lostFirst()).end();
    const second = await world.start(input);
    expect(await second.where()).toEqual({ state: "on-course", believed: "50,50", actual: "50,50" });
    expect(await second.status()).toMatchObject({ rules: "adnd2e", playersMap: true });
  });

  test("takes nothing from another token's journey, or from one that was deleted", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.end();
    const fresh = { state: "on-course", playersMap: false };
    const other = await world.start({ token: { ...world.token, token: "Scene.map.Token.other" } });
    expect(await other.status()).toMatchObject(fresh);
    await first.remove();
    expect(await (await world.start()).status()).toMatchObject(fresh);
  });

  test("does not go back to a journey whose party has since left the scene", async () => {
    const world = campaign();
    await (await world.lostFirst()).end();
    const second = await world.start();
    await second.setToken("Scene.coast.Token.party");
    await second.end();
    expect(await (await world.start()).status()).toMatchObject({ state: "on-course", playersMap: true });
  });

  test("ends a journey that has arrived, but not if the input is refused", async () => {
    const world = campaign();
    const first = await world.first({ name: "Wanderers", course: { bearing: "N", cells: 2 } });
    await world.setTime(at(1));
    expect((await refused(world, () => world.start({ atToken: "perhaps" }))).details.field).toBe("atToken");
    const second = await world.start();
    expect((await first.status()).activity).toBe("ended");
    expect(await second.status()).toMatchObject({ name: "Wanderers", actual: { cell: { label: "50,48" } } });
  });

  test("starts beside a journey that is under way, under another name", async () => {
    const world = campaign();
    const first = await world.lostFirst({ name: "Wanderers" });
    const second = await world.start();
    expect(await second.where()).toEqual(LOST);
    expect([(await first.status()).activity, (await second.status()).name]).toEqual(["travelling", "The party"]);
  });

  test("with the clock turned back, starts where the party was then", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.end();
    await world.setTime(at(0, 14));
    expect(await (await world.start()).where()).toEqual({ state: "lost", believed: "50,48", actual: "52,51" });
  });

  test("goes on from each journey on a map that format 2 stored", async () => {
    const file = (name) => fs.readFileSync(path.join(import.meta.dirname, "../fixtures/format-2", `${name}.json`));
    const { time, calendar, outside } = JSON.parse(file("expected"));
    const world = fakeWorld({ time, calendar, outside: withStoredScene(outside, JSON.parse(file("scene"))) });
    const { api, ledgers } = world;
    const { journeys } = await readBackup(new Blob([file("backup")]), world.client.newId);
    for (const ledger of journeys) await ledgers.save(ledger);
    const cellsOf = ({ state, believed, actual }) => [state, believed.cell, actual.cell];
    const mapped = (await api.list()).filter(({ token }) => token);
    expect(mapped.filter(({ offBy }) => offBy > 0).length).toBeGreaterThan(0);
    for (const old of mapped) {
      const next = await api.start({ token: entryAt(ledgers.get(old.id)).party.map });
      expect(cellsOf(await api.status(next))).toEqual(cellsOf(old));
    }
  });

  test.each([
    ["toa", true],
    ["eternus", false],
  ])("goes on checking for encounters only if its new rules have them: %s", async (rules, encounters) => {
    const world = campaign();
    await (await world.first({ rules: "bx", conditions: {}, encounters: true })).end();
    expect(entryAt((await world.start({ rules })).ledger()).party.plan.encounters).toBe(encounters);
  });

  test.each([
    ["noSuchActor", null],
    ["noBonusThere", { actor: "Actor.guide", path: "bonus" }],
  ])("drops its navigator only if the actor is gone: %s", async (code, navigator) => {
    const world = campaign();
    const ledger = (await world.first({ navigator: "Actor.guide" })).ledger();
    const lookup = {
      navigator() {
        throw new Refusal(code);
      },
    };
    const context = { rules: ledger.rules, calendar: world.clock.calendar(), lookup };
    expect(proposedPlan(entryAt(ledger), "The party", context).navigator).toEqual(navigator);
  });

  test("stays where it is on a scene whose scale has changed", async () => {
    const world = campaign();
    await (await world.lostFirst()).end();
    world.outside.chart = { ...world.outside.chart, pixelsPerMile: 2 };
    const second = await world.start({ token: { ...world.token, pixelsPerMile: 2 } });
    expect(await second.where()).toEqual(LOST);
  });
});

describe("the players' map", () => {
  const BELIEVED = ["50,46?", "50,47?", "50,48?", "50,49?", "50,50?"];

  test("goes on, and confirming it in a third journey corrects all three", async () => {
    const world = campaign();
    const first = await world.lostFirst({ rules: "bx", conditions: {} });
    await first.end();
    const second = await world.start({ course: "N" });
    expect(world.drawn()).toEqual(BELIEVED);
    await world.setTime(at(1, 20));
    await second.end();
    expect(world.drawn()).toHaveLength(9);
    const third = await world.start();
    expect((await refused(world, () => third.reveal())).code).toBe("notFoundYet");
    await third.makeFound();
    const before = world.drawn();
    await world.advance(60);
    await third.reveal();
    const entered = [...(await first.cells()), ...(await second.cells())].map(({ label }) => label);
    expect(world.drawn()).toEqual(["50,50", ...entered].sort());
    await world.advance(-30);
    expect(world.drawn()).toEqual(before);
    await world.advance(30);
    await third.undo();
    expect(world.drawn()).toEqual(before);
  });

  test.each([true, false])("of a party that was found is confirmed in the next, with playersMap %s", async (on) => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.makeFound();
    await first.end();
    const second = await world.start({ playersMap: on });
    expect([world.drawn(), second.awaitsConfirmation()]).toEqual([BELIEVED, true]);
    await second.reveal();
    expect([world.drawn(), second.awaitsConfirmation()]).toEqual([FIRST_PATH, false]);
  });

  test.each([true, false])(
    "is confirmed as in one journey if the party strays again, with byCells %s",
    async (byCells) => {
      const maps = [];
      for (const isEnded of [false, true]) {
        const world = campaign();
        let journey = await world.lostFirst({ rules: "bx", conditions: {}, byCells });
        await journey.makeFound();
        await world.setTime(at(1, 8, 1));
        await journey.makeLost({ offset: -60 });
        await world.setTime(at(1, 20));
        if (isEnded) journey = await journey.end().then(() => world.start());
        await journey.reveal();
        maps.push(world.drawn());
      }
      expect(maps[0].filter((cell) => cell.endsWith("?")).length).toBeGreaterThan(2);
      expect(maps[1]).toEqual(maps[0]);
    },
  );

  test("is confirmed for those who have joined the party, on their earlier journeys too", async () => {
    const world = campaign();
    const waiting = await world.first({ token: { ...world.token, token: "Scene.map.Token.camp" }, course: null });
    const first = await world.lostFirst();
    await first.end();
    const second = await world.start();
    const { east, north } = (await first.status()).actual;
    await waiting.move({ believed: { east, north }, actual: { east, north } });
    await waiting.join({ journey: second.id });
    expect(world.drawn()).toEqual(expect.arrayContaining(BELIEVED));
    await waiting.reveal();
    expect(world.drawn()).toEqual(FIRST_PATH);
  });

  test("keeps a confirmed symbol where the next journey starts", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.makeFound();
    await first.reveal();
    await first.end();
    const second = await world.start();
    expect([world.drawn(), second.awaitsConfirmation()]).toEqual([FIRST_PATH, false]);
  });

  test("does not confirm what the old journey draws after its End is undone", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.end();
    const second = await world.start();
    await first.undo();
    await world.setTime(at(1, 20));
    expect(await second.where()).toEqual(LOST);
    await second.makeFound();
    await second.reveal();
    expect(world.drawn()).toEqual(["50,42?", "50,43?", "50,44?", "50,45?", ...FIRST_PATH]);
  });

  test("can be confirmed after the old journey is deleted", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.end();
    const second = await world.start();
    await first.remove();
    expect([await second.where(), world.drawn()]).toEqual([LOST, ["50,46?"]]);
    await second.makeFound();
    await second.reveal();
    expect(world.drawn()).toEqual(["54,52"]);
  });

  test("is confirmed whole after an import has given the old journey a new id, and the date is set back", async () => {
    const world = campaign();
    const first = await world.lostFirst();
    await first.end();
    const second = await world.start();
    await world.ledgers.save(openLedger("imported", first.ledger().lines));
    await first.remove();
    await world.advance(-30 * DAY);
    await second.answerJump("date-set");
    await second.makeFound();
    await second.reveal();
    expect(world.drawn()).toEqual(FIRST_PATH);
  });
});
