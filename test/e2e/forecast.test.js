import { expect, onTestFinished, test } from "vitest";
import { click, journeyWindow } from "./gm.js";
import { forecastSettles, openTable, reload, shot } from "./harness.js";

const DMG = {
  rules: "adnd2e",
  course: { east: -48, north: 0 },
  conditions: { terrain: "rough", route: "poor-trail", landmark: true },
  ask: "never",
  seed: "forecast",
};

const open = (gm) => gm.evaluate(() => game.modules.get("astray").api.open());
const fanOf = (gm) =>
  gm.evaluate(
    () => foundry.applications.instances.get("astray-journeys").session.forecastTrails?.trails.length ?? null,
  );

test("the panel fills when unfolded, holds still as the clock ticks, and follows the start dialog", async () => {
  const table = await openTable();
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  const fetched = [];
  gm.on("request", (request) => fetched.push(request.url()));
  await gm.evaluate((journey) => game.modules.get("astray").api.start(journey), DMG);
  await open(gm);
  const panel = gm.locator("#astray-journeys .astray-forecast");
  await panel.locator("summary").waitFor();
  expect(fetched.filter((url) => /forecast(-body|\.hbs)/.test(url))).toEqual([]);

  await panel.locator("summary").press("Enter");
  await forecastSettles(panel);
  expect(await panel.innerText()).toMatch(
    /36\.4% chance of being lost by day 3[^]*Trained navigator\s+0%[^]*1,000 simulated/,
  );
  expect(await fanOf(gm)).toBe(40);
  await shot(gm.locator("#astray-journeys"), "forecast-window");

  const chart = await panel.locator("ol").elementHandle();
  await gm.evaluate(async () => {
    for (let tick = 0; tick < 5; tick++) await game.time.advance(60);
  });
  await forecastSettles(panel);
  expect(await chart.evaluate((element) => element.isConnected)).toBe(true);

  await reload(gm);
  await open(gm);
  await forecastSettles(panel);
  // Opening More folds the forecast away.
  await click(journeyWindow(gm), "New journey");
  await gm.locator("#astray-start .astray-forecast summary").click();
  const dialog = gm.locator("#astray-start");
  const draft = dialog.locator(".astray-forecast");
  await dialog.locator("[name='conditions.terrain']").selectOption("jungle");
  await dialog.locator("[name='conditions.terrain']").selectOption("rolling");
  await expect.poll(() => draft.innerText()).toContain("77.1% chance of being lost by day 7");
  await dialog.locator("[name=distance]").fill("far");
  await expect.poll(() => draft.innerText()).toMatch(/No forecast yet. Goal after: “far”/);
  await dialog.locator("[name=distance]").fill("900");
  await draft.getByText("Simulating").waitFor();
  await dialog.locator("[name=distance]").fill("24");
  await forecastSettles(draft);
  expect(await draft.innerText()).toContain("34.4% chance of being lost by day 2");
  expect(await draft.locator("polyline").count()).toBe(40);

  await gm.evaluate(() => foundry.applications.instances.get("astray-start").close());
  await panel.locator("summary").click();
  await expect.poll(() => fanOf(gm)).toBe(40);
  await panel.locator("summary").click();
  await expect.poll(() => fanOf(gm)).toBe(null);
  expect(table.errors).toEqual([]);
});
