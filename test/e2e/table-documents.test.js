/* global Actor, Combat, Scene, fromUuid */
import { expect, onTestFinished, test } from "vitest";
import { openTable, reload } from "./harness.js";

async function open(options) {
  const table = await openTable({ module: "test/table/fixture", ...options });
  onTestFinished(() => table.close());
  const [gm, player] = await Promise.all(["gm", "player"].map((user) => table.join(user, { canvas: "off" })));
  return { table, gm, player };
}

test("a player moves the party, once for each checkpoint, and may change nothing else", async () => {
  const { table, gm, player } = await open({ grid: 1 });
  await gm.evaluate(() => {
    window.moves = [];
    Hooks.on("moveToken", (token, { passed, pending, chain }, { tag }, user) => {
      const path = passed.waypoints.map(({ x, y }) => `${x},${y}`);
      window.moves.push({ path, pending: pending.waypoints.length, chain: chain.length, tag, by: user.name });
    });
  });
  const refusals = await player.evaluate(async () => {
    const scene = game.scenes.active;
    const token = await fromUuid(scene.tokens.getName("Party").uuid);
    await token.move([{ x: 2800, checkpoint: true }, { y: 3100.4 }], { tag: "mine" });
    Hooks.once("preMoveToken", () => false);
    await token.update({ x: 0 });
    const tries = [token.delete(), scene.update({ padding: 0 }), scene.createEmbeddedDocuments("Region", [{}])];
    return (await Promise.allSettled(tries)).map(({ reason }) => reason?.message);
  });
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining("lacks permission")));
  await expect
    .poll(() => gm.evaluate(() => window.moves))
    .toEqual([
      { path: ["2900,3000", "2800,3000"], pending: 1, chain: 0, tag: "mine", by: "Player" },
      { path: ["2800,3100"], pending: 0, chain: 1, tag: "mine", by: "Player" },
    ]);
  await reload(player);
  expect(await player.evaluate(() => game.data.scenes[0].tokens[0])).toMatchObject({ x: 2800, y: 3100 });
  expect(table.errors).toEqual([]);
});

test("regions, scenes, actors and a combat's time reach the other tab", async () => {
  const { table, gm, player } = await open({ grid: 4, foundry: 13, system: "dnd5e" });
  await gm.evaluate(async () => {
    const shapes = [
      { type: "rectangle", x: 0, y: 0, width: 400, height: 200 },
      { type: "circle", x: 100, y: 100, radius: 50, hole: true },
    ];
    const [region] = await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Fen", shapes }]);
    await region.setFlag("world", "depth", 2);
    await region.unsetFlag("core", "never.set");
    await (await Scene.create({ name: "Inn" })).activate();
    await Actor.create({ name: "Scout", system: { skills: { sur: { total: 5 } } } });
    await (await Combat.create({ active: true, combatants: [{}, {}] })).startCombat();
    Hooks.on("updateWorldTime", (time, delta, { tag }, id) => (window.tick = [time, tag, game.users.get(id).name]));
  });
  await player.waitForFunction(() => game.combat?.started);
  const seen = await player.evaluate(async () => {
    Hooks.on("combatRound", (combat, changes, options) => (options.worldTime.tag = "fight"));
    await game.combat.nextTurn();
    await game.combat.nextTurn();
    const region = game.scenes.getName("Overland").regions.getName("Fen");
    return {
      inside: [20, 100, 500].map((x) => region.testPoint({ x, y: 100, elevation: 0 })),
      region: [region.bounds.width, region.getFlag("world", "depth")],
      active: game.scenes.filter((scene) => scene.active).map((scene) => scene.name),
      actor: [game.system.id, game.actors.getName("Scout").getRollData().skills.sur.total],
    };
  });
  expect(seen).toEqual({ inside: [true, false, false], region: [400, 2], active: ["Inn"], actor: ["dnd5e", 5] });
  expect(JSON.stringify(table.server.documents.scenes)).not.toContain("-=");
  await expect.poll(() => gm.evaluate(() => window.tick)).toEqual([6, "fight", "Player"]);
  expect(table.errors).toEqual([]);
});
