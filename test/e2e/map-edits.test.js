import { expect, test } from "vitest";
import { call, cards, counts, journeyWindow, lastCard, openWindow, sees, seesUnfolded, tableFor } from "./gm.js";
import { forecastSettles, onScreen, reload, shot } from "./harness.js";
import { advance, HOUR, layer, middle, start } from "./map-steps.js";

const markAll = (gm, terrain) =>
  gm.evaluate(async (terrain) => {
    const scene = game.scenes.active;
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 9000, height: 9000 }];
    const marked = { name: "The Wilds", shapes, flags: { astray: { terrain } } };
    await (scene.regions.contents[0]?.update(marked) ?? scene.createEmbeddedDocuments("Region", [marked]));
  }, terrain);

test("a forecast and the latest card follow a region in every GM's tab, and cards keep their past and their times", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const cogm = await table.join("cogm", { canvas: "off" });
  await markAll(gm, "plains");
  const id = await start(gm, { course: "E", milesPerDay: 6, conditions: { bonus: 3 } });
  for (let day = 0; day < 2; day++) {
    await call(gm, "enterRolls", id, { check: 20 });
    await advance(gm, 24 * HOUR);
  }
  await openWindow(gm);
  const forecast = journeyWindow(gm).locator(".astray-forecast");
  await forecast.locator("summary").click();
  await sees(forecast, /30\.2% chance of being lost by day 7/);

  await markAll(cogm, "hills");
  await sees(forecast, /91\.8% chance of being lost by day 7/);
  for (const page of [gm, cogm])
    await seesUnfolded(cards(page), /Day 1.*Terrain: Plains\..*Day 2.*Terrain: The Wilds \(Hills\)/);

  // A change of light is no reason to work the forecast out again.
  await forecastSettles(forecast);
  const chart = await forecast.locator("ol").elementHandle();
  await gm.evaluate(() => game.scenes.active.update({ "environment.darknessLevel": 0.1 }));
  await forecastSettles(forecast);
  expect(await chart.evaluate((element) => element.isConnected)).toBe(true);

  const before = await lastCard(cogm).textContent();
  await gm.evaluate(() => game.settings.set("astray", "clockOffset", 1800));
  await expect.poll(() => chart.evaluate((element) => element.isConnected)).toBe(false);
  expect(await lastCard(cogm).textContent()).toBe(before);

  // What was redrawn is what a fresh page draws, and that page fetches the template once.
  const redrawn = await cards(cogm).allTextContents();
  const fetched = [];
  cogm.on("request", (request) => fetched.push(request.url()));
  await reload(cogm);
  await expect.poll(() => cards(cogm).allTextContents()).toEqual(redrawn);
  expect(fetched.filter((url) => url.endsWith("/card.hbs"))).toHaveLength(1);
});

/** A party that walks back along the way of an earlier journey. */
async function offeredAsFamiliar() {
  const table = await tableFor({ grid: 0 });
  const gm = await table.join("gm", { canvas: "off" });
  await gm.evaluate(() => game.settings.set("astray", "familiarAfter", 1));
  const earlier = await start(gm, { course: { east: 12, north: 0 } });
  await advance(gm, 24 * HOUR);
  await call(gm, "end", earlier);
  const id = await start(gm, { course: { east: -12, north: 0 }, conditions: { bonus: 20 } });
  await advance(gm, 8.5 * HOUR);
  await call(gm, "open", id);
  const offers = gm.getByRole("button", { name: "Count the way as familiar" });
  await offers.first().waitFor();
  return { gm, id, earlier, offers };
}

test("the offer of a familiar path goes when an earlier walk is deleted", async () => {
  const { gm, earlier, offers } = await offeredAsFamiliar();
  await call(gm, "remove", earlier);
  await counts(offers, 0);
});

test("the offer of a familiar path stays when the picture is resized", async () => {
  const { gm, id, offers } = await offeredAsFamiliar();
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    await scene.update({ width: 2 * scene.width, height: 2 * scene.height, grid: { size: 2 * scene.grid.size } });
  });
  await advance(gm, HOUR);
  await call(gm, "status", id);
  await sees(journeyWindow(gm), /09:30/);
  expect(await offers.count()).toBeGreaterThan(0);
});

test("a rewind brings an ended journey's token and trail back, and they go again with the clock", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm");
  const from = await middle(gm);
  const id = await start(gm, { course: "E" });
  await advance(gm, 18 * HOUR);
  await call(gm, "end", id);
  await advance(gm, HOUR);
  await expect.poll(() => layer(gm)).toBeNull();
  await advance(gm, -6 * HOUR);
  await expect.poll(() => middle(gm)).toEqual({ ...from, x: from.x + 200 });
  expect(await layer(gm)).not.toBeNull();
  await advance(gm, 6 * HOUR);
  await expect.poll(() => middle(gm)).toEqual({ ...from, x: from.x + 400 });
  expect(await layer(gm)).toBeNull();
});

test("a hover label beside the chat or the window's edge is whole", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm");
  const from = await middle(gm);
  await start(gm, { course: "W", conditions: { bonus: 20 } });
  await advance(gm, 18 * HOUR);
  const [chat, { width, height }] = [await gm.locator("#sidebar").boundingBox(), gm.viewportSize()];
  const centre = { x: from.x - (chat.x - 15 - width / 2), y: from.y - (height / 2 - 15) };
  await gm.evaluate((point) => canvas.pan({ ...point, scale: 1 }), centre);
  await gm.mouse.move(...(await onScreen(gm, from)));
  await expect.poll(async () => (await layer(gm)).texts).toMatch(/08:00\n/);
  await shot(gm, "map-hover");
  const { right, bottom } = await gm.evaluate(() => {
    const { right, bottom } = canvas.interface.getChildByName("astray").children.at(-1).getBounds();
    return { right, bottom };
  });
  expect(right).toBeLessThan(chat.x);
  expect(bottom).toBeLessThan(height);
});
