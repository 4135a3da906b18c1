import { expect, test } from "vitest";
import {
  call,
  click,
  counts,
  fillIn,
  giveOrder,
  journeyWindow,
  lastCard,
  openWindow,
  sees,
  tableFor,
  unfolded,
} from "./gm.js";
import { onScreen, shot } from "./harness.js";
import { advance, HOUR, layer, middle, start } from "./map-steps.js";

const at = (point, x, y) => ({ x: point.x + x, y: point.y + y });

test("the GM clicks a goal, reads the overlay, drags the marker, and tells the players only by a click", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: "off" });
  const from = await middle(gm);
  const id = await start(gm, { course: null, conditions: {} });
  await openWindow(gm);
  await gm.evaluate((point) => canvas.pan({ ...point, scale: 0.35 }), at(from, -600, 0));
  await click(journeyWindow(gm), "Goal on the map");
  await expect.poll(() => layer(gm, "astray-pick")).not.toBeNull();
  await gm.keyboard.down("Shift");
  await gm.mouse.click(...(await onScreen(gm, at(from, 0, -600))));
  await gm.keyboard.up("Shift");
  await gm.mouse.click(...(await onScreen(gm, at(from, 220, -880))));
  await expect.poll(async () => (await call(gm, "status", id)).goal).toEqual({ east: 12, north: 54 });
  expect(Math.cos((await call(gm, "status", id)).believed.heading / 57.3)).toBeCloseTo(1);

  await call(gm, "makeLost", id, { offset: 45 });
  await advance(gm, 9 * HOUR);
  await expect.poll(async () => (await layer(gm)).texts).toMatch(/Back: 1.8 miles, WNW/);
  await gm.mouse.move(...(await onScreen(gm, from)));
  await expect.poll(async () => (await layer(gm)).texts).toMatch(/08:00\n/);

  const { pin } = await layer(gm);
  const head = at(pin, 0, -36 * pin.scale);
  await gm.mouse.move(...(await onScreen(gm, head)));
  await gm.mouse.down();
  await gm.mouse.move(...(await onScreen(gm, at(head, 200, 300))), { steps: 2 });
  await gm.mouse.up();
  await sees(journeyWindow(gm), /Actual NE 45° in 2324/);
  expect(await middle(player)).toEqual(from);

  await click(journeyWindow(gm), "Found");
  await sees(lastCard(gm), /Actual \w+ \d+° in 2324 They are found.*Move the token to the truth/);
  expect(await middle(player)).toEqual(from);
  await click(lastCard(gm), "Move the token to the truth");
  await expect.poll(() => middle(player)).toEqual(at(from, 200, 300));
  await counts(player.locator(".chat-message"), 0);
  await click(journeyWindow(gm), "Show players the trails");
  await expect.poll(() => player.locator(".astray-shared img").evaluate((img) => img.naturalWidth)).toBe(600);

  await giveOrder(journeyWindow(gm), "Map…", { "Show me the trails": false });
  await expect.poll(() => layer(gm)).toBeNull();
  await giveOrder(journeyWindow(gm), "Map…", { "Show me the trails": true, "The token follows": false });
  await gm.evaluate(() => game.scenes.active.update({ padding: 0.1 }));
  await expect
    .poll(async () => gm.evaluate(() => canvas.ready && canvas.interface.getChildByName("astray")?.x))
    .toBe(400);
  await advance(gm, 24 * HOUR);
  expect(await middle(player)).toEqual(at(from, 200, 300));
  await shot(gm, "map-overlay");
});

test.each([13, 14])("on %i a region is marked in its own window, and the party meets it", async (foundry) => {
  const table = await tableFor({ grid: 1, foundry });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { rules: "adnd2e", course: "E", conditions: { terrain: "level" } });
  await gm.evaluate(
    async ({ x, y }) => {
      await game.settings.set("astray", "unit", "km");
      const shapes = [{ type: "rectangle", x: x - 50, y: y - 900, width: 1800, height: 1800 }];
      const [region] = await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "<b>Fen</b>", shapes }]);
      await region.sheet.render({ force: true });
    },
    await middle(gm),
  );
  const form = gm.locator(".region-config");
  await fillIn(form, { Terrain: "swamp", "Landmark quality": "80", "Seen from": "16.09344" });
  await shot(form, `map-region-${foundry}`);
  await form.locator("button[type=submit]").click();
  await expect
    .poll(() => gm.evaluate(() => game.scenes.active.regions.contents[0].flags.astray))
    .toEqual({ terrain: "swamp", route: "", landmarkQuality: 80, sightMiles: 10, known: false, impassable: false });
  await advance(gm, 24 * HOUR);
  expect((await call(gm, "status", id)).believed.east).toBeCloseTo(3);
  await sees(await unfolded(lastCard(gm)), /Terrain: <b>Fen<\/b> \(Swamp\)/);
  await openWindow(gm);
  await sees(journeyWindow(gm), /Swamp.*\(map\)/);
});

test("the fourth walk of a path is offered as familiar", async () => {
  const table = await tableFor({ grid: 0 });
  const gm = await table.join("gm", { canvas: "off" });
  await openWindow(gm);
  let id;
  for (const east of [12, -12, 12, -12]) {
    if (id) {
      expect(await journeyWindow(gm).getByText("familiar").count()).toBe(0);
      await call(gm, "enterRolls", id, { check: 20 });
      await advance(gm, 24 * HOUR);
      await call(gm, "end", id);
    }
    id = await start(gm, { course: { east, north: 0 }, conditions: {} });
    await call(gm, "open", id);
  }
  await click(journeyWindow(gm), "Count the way as familiar");
  await expect.poll(async () => (await call(gm, "status", id)).conditions.route).toBe("clear");
});

test("Escape calls off a drag of the pin, and a 41st waypoint leaves the 40", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", { viewport: { width: 1100, height: 700 } });
  const from = await middle(gm);
  const id = await start(gm, { course: null });
  await call(gm, "makeLost", id, { moveTo: { east: 12, north: 0 } });
  await gm.evaluate((point) => canvas.pan({ ...point, scale: 0.4 }), from);
  const { pin } = await layer(gm);
  const head = at(pin, 0, -36 * pin.scale);
  await gm.mouse.move(...(await onScreen(gm, head)));
  await gm.mouse.down();
  await gm.mouse.move(...(await onScreen(gm, at(head, -300, 300))), { steps: 2 });
  expect((await layer(gm)).pin).not.toEqual(pin);
  await gm.keyboard.press("Escape");
  await gm.mouse.up();
  expect([(await layer(gm)).pin, (await call(gm, "status", id)).actual.east]).toEqual([pin, 12]);

  await openWindow(gm);
  await click(journeyWindow(gm), "Goal on the map");
  await expect.poll(() => layer(gm, "astray-pick")).not.toBeNull();
  const [x, y] = await onScreen(gm, at(from, -400, 0));
  await gm.keyboard.down("Shift");
  for (let waypoint = 0; waypoint < 41; waypoint++) await gm.mouse.click(x, y);
  await gm.keyboard.up("Shift");
  await sees(gm.locator("#notifications"), /at most 40 waypoints, and those are kept/);
  await gm.mouse.click(x, y + 80);
  await expect.poll(async () => (await call(gm, "log", id)).at(-1).order.course?.via.length).toBe(40);
});

test("a goal that is clicked while an old question waits is asked about first", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm");
  const id = await start(gm, { course: "E", ask: "daily" });
  await advance(gm, 72 * HOUR);
  await click(gm.locator(".astray-question"), "Close");
  await openWindow(gm);
  const from = await middle(gm);
  await gm.evaluate((point) => canvas.pan({ ...point, scale: 0.35 }), at(from, -600, 0));
  await click(journeyWindow(gm), "Goal on the map");
  await expect.poll(() => layer(gm, "astray-pick")).not.toBeNull();
  await gm.mouse.click(...(await onScreen(gm, at(from, 0, -600))));
  await sees(gm.locator("dialog.dialog"), /still waiting for your answer at Day 2, 08:00/);
  await click(gm.locator("dialog.dialog"), "No");
  expect(await call(gm, "status", id)).toMatchObject({ goal: null, question: "conditions" });
});

test("a drag by the token's upper part moves the token, and the pin's head stands clear above it", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm");
  const from = await middle(gm);
  const id = await start(gm, { course: null });
  await gm.evaluate((point) => canvas.pan({ ...point, scale: 1 }), from);
  async function drag(grip, right) {
    await gm.mouse.move(...(await onScreen(gm, grip)));
    await gm.mouse.down();
    await gm.mouse.move(...(await onScreen(gm, at(grip, right, 0))), { steps: 2 });
    await gm.mouse.up();
  }
  await shot(gm, "pin-over-token");
  await drag(at(from, 0, -36), 100);
  await expect.poll(() => middle(gm)).toEqual(at(from, 100, 0));
  expect((await call(gm, "status", id)).offBy).toBe(0);
  await call(gm, "cancelStep", id);
  await expect.poll(() => middle(gm)).toEqual(from);
  await drag(at(from, 0, -65), 200);
  await expect.poll(async () => (await call(gm, "status", id)).actual.east).toBeCloseTo(12);
  expect(await middle(gm)).toEqual(from);
});
