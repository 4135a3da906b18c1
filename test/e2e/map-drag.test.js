import { expect, test } from "vitest";
import { call, cards, click, counts, hoursOn, journeyWindow, question, sees, tableFor } from "./gm.js";
import { dragToken, reload, shot } from "./harness.js";
import { advance, at, HOUR, middle, nudge, offer, orders, start, tokenMoves } from "./map-steps.js";

test("a player's drag with a waypoint is one step, which the GM travels or calls a repositioning", async () => {
  const table = await tableFor({ grid: 1 });
  const cogm = await table.join("cogm", { canvas: "off" });
  await call(cogm, "list");
  // The tab that loaded last is the one that writes.
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { viewport: { width: 900, height: 600 } });
  const from = await middle(gm);
  const id = await start(gm, { course: null });
  const moves = await tokenMoves(cogm);
  await player.evaluate((point) => canvas.pan({ ...point, scale: 0.5 }), from);
  await dragToken(player, "Party", at(from, -200, 0), at(from, -200, -300));
  await sees(offer(gm), /A step of 30 miles.*Travel until 18:00/);
  await shot(offer(gm), "map-offer");
  expect(await offer(cogm).count()).toBe(0);
  await click(offer(gm), "Travel until");
  await counts(offer(gm), 0);
  await expect.poll(() => hoursOn(gm)).toBe(18);
  await click(cards(gm).last(), "Travel until Day 2, 10:30");
  await expect.poll(() => hoursOn(gm)).toBe(34.5);
  expect(await call(gm, "status", id)).toMatchObject({ activity: "idle", actual: { east: -12, north: 18 } });
  expect(await orders(gm, id)).toEqual(["start", "setCourse"]);
  await advance(gm, 24 * HOUR);
  expect((await moves()).filter(({ astray }) => astray)).toEqual([]);

  await call(gm, "setCourse", id, "N");
  await nudge(player, [500, 0]);
  await click(offer(gm), "Only repositioned");
  await expect
    .poll(() => call(gm, "status", id))
    .toMatchObject({ believed: { heading: 0, east: 18, north: 18 }, offBy: 0 });
  await expect.poll(() => middle(player)).toEqual(at(from, 300, -300));

  await advance(gm, 5 * HOUR);
  await advance(gm, -5 * HOUR);
  await expect.poll(() => middle(player)).toEqual(at(from, 300, -300));
  const before = await orders(gm, id);
  await nudge(player, [0, 400]);
  await sees(gm.locator("#notifications"), /was put back/);
  await expect.poll(() => middle(player)).toEqual(at(from, 300, -300));
  expect(await orders(gm, id)).toEqual(before);
  await sees(player.locator("#notifications"), /put back, because the clock has been turned back/);
  expect(await player.locator(".chat-message").count()).toBe(0);
});

test("with the setting on, hex by hex costs only the daily question, and a drag outlasts a question", async () => {
  const table = await tableFor({ grid: 2 });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { canvas: "off" });
  const from = await middle(gm);
  const id = await start(gm, { course: null, ask: "daily" });
  await gm.evaluate(() => game.settings.set("astray", "travelOnDrag", true));
  const hexes = [
    [100, 0],
    [50, -87],
    [-50, -86],
    [100, 0],
  ];
  for (const [place, hex] of hexes.entries()) {
    await nudge(player, hex);
    await expect.poll(() => hoursOn(gm)).toBe(8 + 2.5 * (place + 1));
  }
  expect(await gm.locator(".astray-step, .astray-question").count()).toBe(0);
  await counts(cards(gm), 1);

  await nudge(player, [100, 0]);
  await question(gm).waitFor();
  await nudge(player, [100, 0]);
  await expect.poll(async () => (await orders(gm, id)).length).toBe(7);
  await question(gm).locator("button[type=submit]").first().click();
  await expect.poll(() => hoursOn(gm)).toBe(37);
  expect((await call(gm, "status", id)).believed.east).toBeCloseTo(24);

  // The clock runs on into a new day, whose question then holds the journey.
  await gm.evaluate(() => game.settings.set("astray", "travelOnDrag", false));
  await call(gm, "setCourse", id, "E");
  await advance(gm, 23 * HOUR);
  await question(gm).waitFor();
  // The token may still be passing through its hexes when the question opens.
  await expect.poll(async () => (await middle(player)).x).toBe(from.x + 600);
  const waiting = await middle(player);
  await nudge(player, [-100, 0]);
  await sees(question(gm), /A step of/);
  await question(gm).locator("button[type=submit]").first().click();
  await expect.poll(async () => (await call(gm, "status", id)).activity).toBe("idle");
  expect((await call(gm, "status", id)).believed.east).toBeCloseTo(30);
  expect(await middle(player)).toEqual(at(waiting, -100, 0));
});

test("a GM's own drag is offered to that GM, and a drag outlasts a writing tab that has frozen", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { course: null });
  const cogm = await table.join("cogm", { canvas: "off" });
  await call(cogm, "list");
  await nudge(gm, [100, 0]);
  await sees(offer(gm), /2.5 h/);
  expect(await offer(cogm).count()).toBe(0);

  const frozen = await cogm.context().newCDPSession(cogm);
  await frozen.send("Debugger.enable");
  await frozen.send("Debugger.pause");
  await nudge(gm, [0, 100]);
  await expect.poll(() => offer(gm).innerText(), { timeout: 20_000 }).toMatch(/\(5 h/);
  expect(await orders(gm, id)).toEqual(["start", "setCourse", "setCourse"]);
});

test("a player's drag goes to the GM who is running the journey, and not to a co-GM who joined last", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { course: null, ask: "daily" });
  const cogm = await table.join("cogm", { canvas: "off" });
  await call(cogm, "list");
  const player = await table.join("player", { canvas: "off" });
  const shown = (page) => page.locator(".astray-step, .astray-question");
  await nudge(player, [400, 0]);
  await click(offer(gm), "Travel there");
  await expect.poll(async () => (await call(gm, "status", id)).activity).toBe("idle");
  expect(await shown(cogm).count()).toBe(0);

  // With the setting on, the morning's dialog opens there too.
  await gm.evaluate(() => game.settings.set("astray", "travelOnDrag", true));
  await nudge(player, [100, 0]);
  await sees(question(gm), /A step of/);
  expect(await shown(cogm).count()).toBe(0);

  await gm.close();
  await nudge(player, [100, 0]);
  await sees(question(cogm), /A step of/);
});

test("a step is offered again after a reload, and a second GM can open it and travel it", async () => {
  const table = await tableFor({ grid: 1 });
  const cogm = await table.join("cogm", { canvas: "off" });
  await start(cogm, { course: null });
  const gm = await table.join("gm", { canvas: "off" });
  await call(gm, "list");
  await nudge(gm, [100, 0]);
  await offer(gm).waitFor();
  expect(await offer(cogm).count()).toBe(0);
  await reload(gm);
  await sees(offer(gm), /Travel there \(2.5 h\)/);

  await call(cogm, "open");
  await click(journeyWindow(cogm), "Show the step");
  await click(offer(cogm), "Travel there");
  await counts(offer(gm), 0);
  await expect.poll(() => hoursOn(gm)).toBe(10.5);

  // The writer is the tab that was reloaded, and its GM is now running the journey.
  await nudge(gm, [100, 0]);
  await click(offer(gm), "Call it off");
  await counts(offer(gm), 0);
  await nudge(cogm, [0, 100]);
  await sees(offer(cogm), /A step of/);
  expect(await offer(gm).count()).toBe(0);
});

test("a drag counts from its own moment, however soon the clock moves, and one tab of its GM is asked", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const id = await start(gm, { course: null, milesPerDay: 30 });
  await advance(gm, 8 * HOUR);
  const writer = await table.join("gm", { canvas: "off", context: gm.context() });
  await call(writer, "list");
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Party");
    for (let step = 0; step < 3; step++) {
      await token.move({ x: token.x + 100, y: token.y }, { method: "keyboard" });
      await game.time.advance(7200);
    }
  });
  await expect.poll(async () => (await call(gm, "status", id)).actual.east).toBe(18);
  await nudge(gm, [100, 0]);
  await sees(offer(gm), /Travel there \(2 h\)/);
  expect(await offer(writer).count()).toBe(0);
});

test("a new journey is not offered a token that another is using, and a found party's token is moved first", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", { canvas: "off" });
  const id = await start(gm, { course: "N" });
  await call(gm, "makeLost", id, { moveTo: { east: 12, north: 0 } });
  await call(gm, "makeFound", id);
  await call(gm, "open");
  const window = gm.locator("#astray-journeys");
  await sees(window, /Token Still 12 miles from where they know they are/);
  await sees(window.locator(".astray-onward button").first(), "Move the token to the truth");
  await click(window, "New journey");
  expect(await gm.getByLabel("Party token").inputValue()).toBe("");
});
