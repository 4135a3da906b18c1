/* global Scene, fromUuidSync */
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { reload, shot } from "./harness.js";
import * as steps from "./map-steps.js";

// The question that the GM is asked when the token and its journey disagree.

const { call, click, counts, fillIn, giveOrder, journeyWindow, openWindow, sees, startDialog, tableFor } = screen;
const { advance, at, HOUR, middle, notices, nudge, offer, orders, questionsOpened, shift, start, tokenQuestion } =
  steps;
const GOAL = { east: 0, north: 90 };
const NO_CANVAS = { canvas: "off" };

/** Deletes the party's token, and makes another for its actor. Returns the new one's uuid. */
function replaceToken(gm, corner, sceneData) {
  return gm.evaluate(
    async ([corner, sceneData]) => {
      const old = game.scenes.active.tokens.getName("Party");
      await old.delete();
      const scene = sceneData ? await Scene.create(sceneData) : old.parent;
      const [token] = await scene.createEmbeddedDocuments("Token", [
        { name: "Party", actorId: old.actorId, ...corner },
      ]);
      return token.uuid;
    },
    [corner, sceneData],
  );
}

test("a move that is no walk asks every GM once, leaves the token alone, and any GM's answer closes it", async () => {
  const table = await tableFor({ grid: 1 });
  const [gm, cogm] = [await table.join("gm", NO_CANVAS), await table.join("cogm", NO_CANVAS)];
  const player = await table.join("player", NO_CANVAS);
  const from = await middle(gm);
  const id = await start(gm, { course: GOAL });
  const asked = (count) => Promise.all([gm, cogm].map((page) => counts(tokenQuestion(page), count)));
  for (const how of [
    { method: "api" },
    { method: "config" },
    { method: "paste" },
    { method: "dragging", action: "blink" },
  ]) {
    await shift(player, [300, 0], how);
    await asked(1);
    await shift(player, [-300, 0], { method: "undo" });
    await asked(0);
  }

  const opened = await questionsOpened(cogm);
  await shift(gm, [300, 0], { action: "displace" });
  await sees(tokenQuestion(gm), /Its token was moved, and is 18 miles from where it should be \(E/);
  await shot(tokenQuestion(gm), "map-token-question");
  await nudge(player, [100, 0]);
  await sees(notices(player), /Your GM must first settle an earlier move/);
  await sees(tokenQuestion(gm), /24 miles from where it should be \(E/);
  await advance(gm, 18 * HOUR);
  await reload(gm);
  await tokenQuestion(gm).waitFor();
  await gm.keyboard.press("Escape");
  await counts(tokenQuestion(gm), 0);
  await openWindow(gm);
  await click(journeyWindow(gm), "Answer about the token");
  expect([await middle(player), await orders(gm, id), await opened()]).toEqual([at(from, 400, 0), ["start"], 1]);

  await tokenQuestion(gm).getByRole("button", { name: "They are there now" }).waitFor();
  await gm.keyboard.press("Enter");
  await asked(0);
  expect(await call(gm, "status", id)).toMatchObject({ goal: GOAL, actual: { east: 24, north: 0 } });

  await shift(gm, [0, 200]);
  await click(tokenQuestion(cogm), "They walk there");
  await sees(offer(cogm), /A step of 12 miles, S/);
  await asked(0);
  await shift(gm, [500, 0]);
  await click(tokenQuestion(cogm), "Put the token back");
  await asked(0);
  await expect.poll(() => middle(player)).toEqual(at(from, 400, 200));
});

test("with no GM connected, time that passes asks nothing, but a drag does, and its player is told", async () => {
  const table = await tableFor({ grid: 1 });
  let gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player", NO_CANVAS);
  const from = await middle(gm);
  const id = await start(gm, { course: GOAL });
  await advance(gm, 9 * HOUR);
  const context = gm.context();
  const leave = async () => {
    await gm.close();
    await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBeNull();
  };
  await leave();
  // The clock and the scene change as they would with the module turned off.
  const { settings, scenes } = table.server.documents;
  settings.find(({ key }) => key === "core.time").value = String(18 * HOUR);
  scenes[0].shiftX = -100;
  gm = await table.join("gm", { ...NO_CANVAS, context });
  await expect.poll(() => middle(gm)).toEqual(at(from, 100, -400));
  expect(await tokenQuestion(gm).count()).toBe(0);

  await call(gm, "camp", id);
  await leave();
  await nudge(player, [0, 200]);
  await sees(notices(player), /No GM is connected/);
  settings.find(({ key }) => key === "core.time").value = String(30 * 24 * HOUR);
  gm = await table.join("gm", { ...NO_CANVAS, context });
  await sees(tokenQuestion(gm), /12 miles from where it should be \(S/);
  expect(await middle(gm)).toEqual(at(from, 100, -200));

  await call(gm, "end", id);
  await counts(tokenQuestion(gm), 0);
  await call(gm, "remove", id);
  await expect.poll(() => table.server.documents.scenes[0].tokens[0].flags.astray).toEqual({});
  expect(await middle(gm)).toEqual(at(from, 100, -200));
});

test("a replaced token is offered, on this scene or another, and Map… keeps the link meanwhile", async () => {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", NO_CANVAS);
  const from = await middle(gm);
  const id = await start(gm, { course: GOAL });
  const { token: first } = await call(gm, "status", id);
  const second = await replaceToken(gm, { x: 1500, y: 1500 });
  await reload(gm);
  await sees(tokenQuestion(gm), /Its token was deleted, and “Party” on the same scene/);
  await shot(tokenQuestion(gm), "map-token-replaced");
  await gm.keyboard.press("Escape");
  await openWindow(gm);
  await giveOrder(journeyWindow(gm), "Map…", { North: "90" });
  expect(await call(gm, "status", id)).toMatchObject({ token: first, goal: { east: -90, north: expect.closeTo(0) } });
  await click(journeyWindow(gm), "Answer about the token");
  await click(tokenQuestion(gm), "Use the new token");
  await expect.poll(() => middle(gm)).toEqual(from);
  expect((await call(gm, "status", id)).token).toBe(second);

  await replaceToken(gm, { x: from.x + 150, y: from.y - 50 });
  await click(tokenQuestion(gm), "Use it, and they are there now");
  await counts(tokenQuestion(gm), 0);
  expect([await middle(gm), (await call(gm, "status", id)).actual.north]).toEqual([
    at(from, 200, 0),
    expect.closeTo(12),
  ]);

  await nudge(gm, [200, 0]);
  await gm.locator("[data-command=travelStep]").waitFor();
  const third = await replaceToken(gm, { x: 1200, y: 1200 }, { name: "Coast", grid: { distance: 6, units: "mi" } });
  await sees(tokenQuestion(gm), /on the scene “Coast”/);
  await click(tokenQuestion(gm), "Use the new token");
  await expect.poll(() => call(gm, "status", id)).toMatchObject({ token: third, courseSetAside: null });
  await counts(tokenQuestion(gm), 0);
  expect(await gm.evaluate((uuid) => [fromUuidSync(uuid).x, fromUuidSync(uuid).y], third)).toEqual([1200, 1200]);
});

test.each([13, 14])(
  "on %i no change to the scene or the link moves a position on the picture, or asks",
  async (foundry) => {
    const table = await tableFor({ grid: 0, foundry });
    const [gm, cogm] = [await table.join("gm", NO_CANVAS), await table.join("cogm", NO_CANVAS)];
    const id = await start(gm, { course: GOAL });
    await call(gm, "makeLost", id, { offset: 45 });
    await advance(gm, 12 * HOUR);
    const opened = [await questionsOpened(gm), await questionsOpened(cogm)];
    let north = 0;
    /** The token and both positions, in thousandths of the picture. The journey began at its middle. */
    const onPicture = async () => {
      const { believed, actual } = await call(gm, "status", id);
      const { sceneX, sceneY, sceneWidth, size } = await gm.evaluate(() => game.scenes.active.dimensions);
      const token = await middle(gm);
      const pixels = [believed, actual].flatMap((point) =>
        north ? [point.north, point.east] : [point.east, -point.north],
      );
      return [
        ...[token.x - sceneX, token.y - sceneY].map((pixel) => (1000 * pixel) / sceneWidth - 500),
        ...pixels.map((miles) => (1000 * miles * size) / 6 / sceneWidth),
      ];
    };
    await expect.poll(async () => (await onPicture())[1]).toBeCloseTo(-40);
    const before = await onPicture();
    const stays = () => expect.poll(onPicture).toEqual(before.map((value) => expect.closeTo(value, 0)));
    const offset = foundry === 13 ? { background: { offsetX: 25, offsetY: 34 } } : { shiftX: 25, shiftY: 34 };
    for (const [change, autoReposition] of [
      [{ "grid.size": 140 }, false],
      [{ padding: 0.1 }, true],
      [offset, false],
      [{ width: 6000, height: 6000 }, true],
      [{ width: 3000, height: 3000, padding: 0.3 }, false],
    ]) {
      await gm.evaluate(
        ([change, autoReposition]) => game.scenes.active.update(change, { autoReposition }).then(Boolean),
        [change, autoReposition],
      );
      await stays();
    }
    await openWindow(gm);
    await giveOrder(journeyWindow(gm), "Map…", { North: String((north = 90)) });
    await stays();
    await call(gm, "makeFound", id);
    before.splice(2, 2, ...before.slice(4));
    await giveOrder(journeyWindow(gm), "Map…", { "Party token": "" });
    await giveOrder(journeyWindow(gm), "Map…", { "Party token": { index: 1 } });
    await stays();
    expect(await Promise.all(opened.map((read) => read()))).toEqual([0, 0]);
  },
);

test("the start dialog and Map… ask before they take a token from a journey under way", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", NO_CANVAS);
  const from = await middle(gm);
  const first = await start(gm, { name: "Rangers", course: "E" });
  const confirm = gm.locator("dialog.dialog");
  await openWindow(gm);
  await click(journeyWindow(gm), "New journey");
  await fillIn(startDialog(gm), { "Party token": { index: 1 } });
  for (const [answer, count] of [
    ["No", 1],
    ["Yes", 2],
  ]) {
    await click(startDialog(gm), "Start the journey");
    await sees(confirm, /This token follows Rangers/);
    await click(confirm, answer);
    await counts(confirm, 0);
    await expect.poll(async () => (await call(gm, "list")).length).toBe(count);
  }
  await expect.poll(() => orders(gm, first)).toEqual(["start", "setMap"]);
  await call(gm, "camp", (await call(gm, "list"))[1].id);
  await advance(gm, 18 * HOUR);
  expect(await middle(gm)).toEqual(from);

  await call(gm, "open", first);
  await click(journeyWindow(gm), "Map…");
  await fillIn(screen.orderDialog(gm), { "The token follows": true });
  await screen.orderDialog(gm).locator("button[type=submit]").click();
  await click(confirm, "Yes");
  await expect.poll(() => middle(gm)).toEqual(at(from, 400, 0));
});
