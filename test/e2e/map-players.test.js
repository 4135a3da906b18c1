import { expect, test } from "vitest";
import { call, click, counts, fillIn, journeyWindow, openWindow, sees, startDialog, tableFor } from "./gm.js";
import { advance, HOUR, layer, start } from "./map-steps.js";

test("a scene in feet is given a scale in the start dialog, and a click shows the trails on a player's map", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { viewport: { width: 900, height: 600 } });
  await gm.evaluate(() => game.scenes.active.update({ grid: { units: "ft", distance: 5 } }));
  await openWindow(gm);
  await click(journeyWindow(gm), "New journey");
  await fillIn(startDialog(gm), { "Party token": { index: 1 } });
  await startDialog(gm).locator("button[type=submit]").click();
  await sees(startDialog(gm), /not an overland map/);
  await fillIn(startDialog(gm), { "One hex or square": "3" });
  await startDialog(gm).locator("button[type=submit]").click();
  await counts(startDialog(gm), 0);

  const [{ id }] = await call(gm, "list");
  await call(gm, "makeLost", id, { offset: 45 });
  await advance(gm, 12 * HOUR);
  await call(gm, "makeFound", id);
  expect([await layer(player), await layer(player, "astray-shared")]).toEqual([null, null]);
  await click(journeyWindow(gm), "Show players the trails");
  await expect.poll(() => layer(player, "astray-shared")).not.toBeNull();
});

test("the GM is told when another module vetoes the trails' message or a scene's numbering", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", { canvas: "off" });
  const id = await start(gm, { course: "N" });
  await call(gm, "makeLost", id, { offset: 45 });
  await advance(gm, 12 * HOUR);
  await call(gm, "makeFound", id);
  await call(gm, "open", id);
  const scene = await gm.evaluate(() => {
    for (const hook of ["preCreateChatMessage", "preUpdateScene"]) Hooks.on(hook, () => false);
    return game.scenes.active.uuid;
  });
  await expect
    .soft(call(gm, "setNumbering", scene, { column: 1, row: 1 }, "A1"))
    .rejects.toThrow(/could not be changed/);
  await click(journeyWindow(gm), "Show players the trails");
  await sees(gm.locator("body"), /The message was not posted/);
});
