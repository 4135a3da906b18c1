import { expect, test } from "vitest";
import {
  button,
  call,
  click,
  counts,
  fillIn,
  journeyWindow,
  lastCard,
  sees,
  startDialog,
  tableFor,
  tick,
} from "./gm.js";
import { reload, shot } from "./harness.js";
import { advance, HOUR, middle, shift, start, tokenMoves } from "./map-steps.js";

const HEX_COLUMNS = 4;
const TERRAINS = ["forest", "hills", "plains", "swamp", "desert"];

const where = async (gm, id) => {
  const { state, believed, actual } = await call(gm, "status", id);
  return { state, believed: believed.cell.label, actual: actual.cell.label };
};
const latest = async (gm) => (await call(gm, "list")).findLast(({ activity }) => activity !== "ended").id;
const startWithToken = (gm, journey) =>
  gm.evaluate(
    (journey) =>
      game.modules.get("astray").api.start({ token: game.scenes.active.tokens.getName("Party"), ...journey }),
    journey,
  );

test("a lost party goes on into its next journey by the buttons, and one click corrects the whole map", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: process.env.ASTRAY_SHOTS ? undefined : "off" });
  const cells = Array.from({ length: 1600 }, (_, index) => {
    const [column, row] = [1 + (index % 40), 1 + Math.floor(index / 40)];
    return { column, row, terrain: TERRAINS[Math.floor(column / 2) % TERRAINS.length] };
  });
  await call(gm, "paint", await gm.evaluate(() => game.scenes.active.uuid), cells);
  const [window, dialog] = [journeyWindow(gm), startDialog(gm)];
  await call(gm, "open");
  await click(window, "New journey");
  await fillIn(dialog, { Rules: "bx", "Party token": { label: "Party (Overland)" }, Name: "Wanderers" });
  await fillIn(dialog, { "Draw the players' map": true, Heading: "N", "A day's march": "30", "Die rolled": "1" });
  await click(dialog, "Start the journey");
  await click(window, /^Travel/);
  await sees(lastCard(gm), /Lost/);
  const first = await latest(gm);
  await click(window, /^End/);
  const ended = await where(gm, first);
  expect(ended.actual).not.toBe(ended.believed);
  await reload(gm);

  await call(gm, "open");
  await click(window, "New journey");
  await fillIn(dialog, { "Party token": { label: "Party (Overland)" } });
  await sees(dialog, /They start where “Wanderers” really ended, with its settings. They are lost, and don't know it/);
  expect(await tick(dialog, "Draw the players' map").isChecked()).toBe(true);
  await fillIn(dialog, { Heading: "N" });
  await shot(gm, "next-journey-dialog");
  await shift(gm, [0, 100]);
  await sees(dialog, /no longer marks where “Wanderers” is/);
  await shift(gm, [0, -100]);
  await fillIn(dialog, { "Start at the token instead": true });
  await sees(dialog, /They start at the token, on course/);
  await fillIn(dialog, { "Start at the token instead": false });
  await click(dialog, "Start the journey");
  await counts(dialog, 0);
  const second = await latest(gm);
  expect(await where(gm, second)).toEqual(ended);
  expect(await call(gm, "status", second)).toMatchObject({ name: "Wanderers", rules: "bx", milesPerDay: 30 });

  await click(window, /^Travel/);
  await sees(lastCard(gm), /Day 2.*Lost/);
  const player = await table.join("player", { canvas: process.env.ASTRAY_SHOTS ? undefined : "off" });
  await shot(gm, "next-journey-lost");
  await shot(player, "next-journey-lost-player");
  const believedIn = await middle(player);
  await click(window, /^Found/);
  await click(window, "Confirm the players' map");
  await expect.poll(() => middle(player)).not.toEqual(believedIn);
  const drawn = await call(gm, "playersMap", second);
  const entered = [...(await call(gm, "cells", first)), ...(await call(gm, "cells", second))];
  expect(drawn).toHaveLength(entered.length + 1);
  expect(drawn).toEqual(
    expect.arrayContaining(entered.map(({ label }) => expect.objectContaining({ label, confirmed: true }))),
  );
  await shot(gm, "next-journey-confirmed");
  await shot(player, "next-journey-confirmed-player");

  // A party that is found and not yet confirmed is confirmed in its next journey, and no longer in the old one.
  await call(gm, "move", second, { actual: { east: 0, north: -12 } });
  await click(window, /^Found/);
  await click(window, /^End/);
  const confirmButtons = button(gm.locator("body"), "Confirm the players' map");
  await counts(confirmButtons, 2);
  const third = await startWithToken(gm, {});
  await counts(confirmButtons, 0);
  await call(gm, "open", third);
  await counts(confirmButtons, 1);
});

test("a macro's next journey keeps its scale and north, on a scene that is resized and with a new token", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", { canvas: "off" });
  const token = await gm.evaluate(() => game.scenes.active.tokens.getName("Party").uuid);
  const journey = { rules: "bx", conditions: {}, course: "N", byCells: true };
  const first = await start(gm, { ...journey, token: { token, north: 90, milesPerCell: 12 } });
  await call(gm, "makeLost", first, { offset: 90 });
  // The token has had no time to follow its party when the next journey starts.
  const second = await gm.evaluate(
    async ([first, token]) => {
      const { api } = game.modules.get("astray");
      await api.travel(first);
      await api.end(first);
      return api.start({ token, course: "N" });
    },
    [first, token],
  );
  const ended = await where(gm, first);
  expect([ended.state, await where(gm, second)]).toEqual(["lost", ended]);
  const { origin, ...link } = (await call(gm, "log", second))[0].order.map;
  expect(link).toMatchObject({ northDegrees: 90, milesPerCell: 12 });
  await call(gm, "end", second);

  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    await scene.update(
      { width: scene.width * 2, height: scene.height * 2, "grid.size": 200 },
      { autoReposition: true },
    );
  });
  const isAt = async (factor) => {
    const { sceneX, sceneY } = await gm.evaluate(() => game.scenes.active.dimensions);
    return { x: sceneX + origin.x * factor, y: sceneY + origin.y * factor };
  };
  await expect.poll(() => middle(gm)).toEqual(await isAt(2));
  const third = await startWithToken(gm, {});
  expect(await where(gm, third)).toEqual(ended);
  await call(gm, "end", third);

  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const old = scene.tokens.getName("Party");
    await scene.createEmbeddedDocuments("Token", [{ name: "Party", x: old.x, y: old.y, actorId: old.actorId }]);
    await old.delete();
  });
  const fourth = await startWithToken(gm, {});
  expect(await where(gm, fourth)).toEqual(ended);
  await call(gm, "end", fourth);

  await shift(gm, [0, 200]);
  const moved = await where(gm, await startWithToken(gm, {}));
  expect(moved).toEqual({ state: "on-course", believed: moved.actual, actual: moved.actual });
  expect(moved.believed).not.toBe(ended.believed);
});

/** Returns all that a player receives from the end of a journey until a day into the next. */
async function receivedFromNextJourney(rulings) {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  const journey = { rules: "adnd2e", course: "N", conditions: { terrain: "level", navigator: true } };
  const first = await start(gm, { ...journey, byCells: true, playersMap: true });
  const player = await table.join("player", { canvas: "off" });
  const moves = await tokenMoves(player);
  const flags = () => player.evaluate(() => game.scenes.active.flags);
  for (const [name, input] of rulings) await call(gm, name, first, input);
  await call(gm, "end", first);
  await call(gm, "playersMap", first);

  const from = table.server.traffic.length;
  const second = await startWithToken(gm, { course: "N", conditions: journey.conditions });
  await call(gm, "playersMap", second);
  await advance(gm, 11 * HOUR);
  await call(gm, "playersMap", second);
  await expect.poll(async () => (await moves()).length).toBe(1);
  await expect.poll(async () => (await flags()).astray.sketch.drawings).toBe(3);
  const traffic = table.server.traffic.slice(from).filter(({ user }) => user === "player");
  const seen = { moves: await moves(), flags: await flags(), traffic: traffic.map(({ kind, bytes }) => [kind, bytes]) };
  const { state, offBy } = await call(gm, "status", second);
  for (const page of [gm, player]) await page.close();
  return { state, offBy, seen };
}

test("a player receives the same from a lost party's next journey as from its twin's", async () => {
  const lost = await receivedFromNextJourney([["makeLost", { offset: 120, moveTo: { east: 31, north: -17 } }]]);
  const safe = await receivedFromNextJourney([["makeFound"]]);
  expect([lost.state, lost.offBy > 30, safe.state, safe.offBy]).toEqual(["lost", true, "on-course", 0]);
  expect(lost.seen).toEqual(safe.seen);
});
