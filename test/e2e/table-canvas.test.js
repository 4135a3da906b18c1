/* global PIXI */
import { expect, onTestFinished, test } from "vitest";
import { dragToken, onScreen, openTable, reload, shot } from "./harness.js";

const viewport = { width: 1000, height: 640 };
const poll = (page, read) => expect.poll(() => page.evaluate(read), { timeout: 10_000 });

async function open(options) {
  const table = await openTable({ module: "test/table/fixture", ...options });
  onTestFinished(() => table.close());
  return table;
}

test("a player's drag snaps to hexes, by way of a waypoint, and a GM with no canvas hears of it", async () => {
  const table = await open({ grid: 2 });
  const [gm, player] = await Promise.all([table.join("gm", { canvas: "off" }), table.join("player", { viewport })]);
  await gm.evaluate(() => {
    window.moves = [];
    Hooks.on("moveToken", (token, { method, origin, destination }) => {
      window.moves.push([method, destination.x - origin.x, destination.y - origin.y]);
    });
  });
  const { x, y } = await player.evaluate(() => {
    const { center } = canvas.tokens.placeables[0];
    canvas.pan({ ...center, scale: 0.5 });
    return { ...center };
  });
  await dragToken(player, "Party", { x: x - 215, y: y + 10 }, { x: x - 190, y: y - 180 });
  await poll(gm, () => window.moves).toEqual([
    ["dragging", -200, 0],
    ["dragging", 0, -173],
  ]);
  expect(await gm.evaluate(() => [canvas.ready, canvas.scene, game.scenes.current.name])).toEqual([
    false,
    null,
    "Overland",
  ]);
  expect(table.errors).toEqual([]);
});

test("the canvas pans, zooms, reports clicks, draws only on a change, and starts afresh with a new grid", async () => {
  const table = await open({ grid: 1, foundry: 13 });
  const gm = await table.join("gm", { viewport });
  await gm.evaluate(() => {
    canvas.pan({ x: 2000, y: 2000, scale: 1 });
    canvas.stage.on("pointerdown", (event) => (window.clicked ??= { ...event.getLocalPosition(canvas.stage) }));
  });
  await gm.mouse.click(...(await onScreen(gm, { x: 1900, y: 2050 })));
  expect(await gm.evaluate(() => window.clicked)).toEqual({ x: 1900, y: 2050 });
  await gm.mouse.down({ button: "right" });
  await gm.mouse.move(...(await onScreen(gm, { x: 1950, y: 2050 })));
  await gm.mouse.up({ button: "right" });
  await gm.mouse.wheel(0, -100);
  await poll(gm, () => [canvas.stage.pivot.x, canvas.stage.scale.x]).toEqual([1950, 1.05]);

  const frames = await gm.evaluate(() => {
    let count = 0;
    canvas.paint();
    canvas.app.renderer.on("postrender", () => count++);
    window.mark = new PIXI.Graphics();
    const steps = [
      () => {},
      () => canvas.interface.addChild(window.mark),
      () => window.mark.drawCircle(0, 0, 9),
      () => {},
    ];
    return steps.map((step) => (step(), canvas.paint(), count));
  });
  expect(frames).toEqual([0, 1, 2, 2]);

  await gm.evaluate(() => canvas.scene.update({ "grid.size": 93, padding: 0.1 }));
  await poll(gm, () => [canvas.ready, canvas.dimensions.sceneX, window.mark.destroyed]).toEqual([true, 465, true]);
  await gm.evaluate(() => game.scenes.active.constructor.create({ name: "Inn" }));
  await gm.getByRole("button", { name: "Inn" }).click();
  await poll(gm, () => [canvas.scene.name, canvas.tokens.placeables.length]).toEqual(["Inn", 0]);
  await gm.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(gm);
  expect(await gm.evaluate(() => canvas.ready)).toBe(false);
  expect(table.errors).toEqual([]);
});

test.each([
  [13, "identity"],
  [14, "appearance"],
])("on %i a region's window saves a field that a module adds to its %s tab", async (foundry, tab) => {
  const table = await open({ world: "dmg", foundry });
  const gm = await table.join("gm", { viewport, canvas: "off" });
  await gm.evaluate((name) => {
    const field = '<input name="flags.world.depth" type="number" aria-label="Depth">';
    Hooks.on("renderRegionConfig", (app, element) => {
      element.querySelector(`.tab[data-tab="${name}"]`).insertAdjacentHTML("beforeend", field);
    });
  }, tab);
  await gm.getByText("Regions").click();
  await gm.getByRole("button", { name: "The Sallow Fen" }).click();
  await gm.getByLabel("Depth").fill("3");
  await shot(gm, `table-region-${foundry}`);
  await gm.getByRole("button", { name: "Update Region" }).click();
  await poll(gm, () => game.scenes.active.regions.getName("The Sallow Fen").flags).toEqual({
    astray: { terrain: "swamp" },
    world: { depth: 3 },
  });
  expect(table.errors).toEqual([]);
});

test("the demo's way west is wooded hills with a poor trail, between the woods and the swamp", async () => {
  const table = await open({ world: "dmg" });
  const gm = await table.join("gm");
  const flagsAt = (places) =>
    gm.evaluate((list) => {
      const { x, y } = canvas.scene.tokens.getName("Party").getCenterPoint();
      const scale = canvas.dimensions.distancePixels;
      return list.map(([east, north]) => {
        const point = { x: x + east * scale, y: y - north * scale, elevation: 0 };
        return Object.assign({}, ...canvas.scene.regions.filter((r) => r.testPoint(point)).map((r) => r.flags.astray));
      });
    }, places);
  const way = Array.from({ length: 93 }, (_, step) => [-step / 2, 0]);
  expect(await flagsAt(way)).toEqual(way.map(() => ({ terrain: "wooded-hills", route: "poor-trail" })));
  expect(
    await flagsAt([
      [-48, 0],
      [-20, 11],
      [-20, -11],
    ]),
  ).toMatchObject([{ known: true }, { terrain: "forest" }, { terrain: "swamp" }]);
  await shot(gm, "table-demo-map");
  expect(table.errors).toEqual([]);
});

test.each([13, 14])("on %i a move can be stopped, and a scene's offset can take its tokens along", async (foundry) => {
  const table = await open({ grid: 1, foundry });
  const [gm, player] = [await table.join("gm", { canvas: "off" }), await table.join("player", { canvas: "off" })];
  await gm.evaluate(() => {
    window.heard = [];
    for (const hook of ["moveToken", "stopToken"]) Hooks.on(hook, ({ x }) => window.heard.push([hook, x]));
    game.togglePause(true, { broadcast: true });
  });
  await poll(player, () => game.paused).toBe(true);
  await player.evaluate(() => game.scenes.active.tokens.contents[0].move([{ x: 3100, checkpoint: true }, { x: 3300 }]));
  const heard = [
    ["moveToken", 3100],
    ["stopToken", 3100],
  ];
  await poll(gm, () => window.heard).toEqual(heard);

  const offset = foundry === 13 ? { "background.offsetX": 25 } : { shiftX: 25 };
  await gm.evaluate((offset) => game.scenes.active.update(offset, { autoReposition: true }).then(Boolean), offset);
  await reload(player);
  for (const page of [gm, player])
    await poll(page, () => [game.scenes.active.dimensions.sceneX, game.scenes.active.tokens.contents[0].x]).toEqual([
      975, 3075,
    ]);
  expect([await gm.evaluate(() => window.heard), table.errors]).toEqual([heard, []]);
});
