import { expect, test } from "vitest";
import {
  call,
  click,
  counts,
  hoursOn,
  journeyWindow,
  lastCard,
  openWindow,
  sees,
  seesUnfolded,
  tableFor,
} from "./gm.js";
import { shot } from "./harness.js";
import * as steps from "./map-steps.js";

// What each way of moving the party's token means. A cell is 100 pixels and 6 miles, and takes 2.5 hours.

const { advance, at, HOUR, middle, notices, nudge, offer, orders, questionsOpened, shift, start, tokenQuestion } =
  steps;
const GOAL = { east: 0, north: 60 };
const UNDO = { method: "undo", action: "displace" };

async function setOut(journey, playerOptions = { canvas: "off" }) {
  const table = await tableFor({ grid: 1 });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", playerOptions);
  await advance(gm, 8 * HOUR);
  const [from, id] = [await middle(gm), await start(gm, { course: GOAL, ...journey })];
  const has = (expected) => expect.poll(() => call(gm, "status", id)).toMatchObject(expected);
  return { gm, player, from, id, has };
}

test("arrow keys add to a step, Ctrl+Z takes it back, and once it is walked Ctrl+Z only asks", async () => {
  const { gm, player, from, id, has } = await setOut({}, { viewport: { width: 600, height: 400 } });
  await player.evaluate(() => canvas.tokens.placeables[0].control());
  for (const [key, text] of [
    ["ArrowRight", /A step of 6 miles, E.*Put aside until you resume it: A goal 60 miles away/],
    ["ArrowRight", /A step of 12 miles, E/],
    ["ArrowDown", /A step of 18 miles/],
    ["Control+z", /A step of 12 miles, E/],
    ["Control+z", /A step of 6 miles, E/],
  ]) {
    await player.keyboard.press(key);
    await sees(offer(gm), text);
    await expect.poll(() => middle(player)).toEqual(await middle(gm));
  }
  await shot(offer(gm), "map-offer-aside");
  await player.keyboard.press("Control+z");
  await has({ goal: GOAL, courseSetAside: null });

  await gm.evaluate(() => game.settings.set("astray", "travelOnDrag", true));
  await player.keyboard.press("ArrowRight");
  await has({ activity: "idle", believed: { east: 6 } });
  await sees(notices(gm), /dragged the token of The party. Put aside until you resume it: A goal 60 miles away/);
  const before = await orders(gm, id);
  await player.keyboard.press("Control+z");
  await sees(tokenQuestion(gm), /6 miles from where it should be \(W/);
  expect([await hoursOn(gm), await orders(gm, id), await middle(gm)]).toEqual([10.5, before, from]);
  await click(tokenQuestion(gm), "Put the token back");
  await expect.poll(() => middle(player)).toEqual(at(from, 100, 0));

  await openWindow(gm);
  await sees(journeyWindow(gm), /Put aside A goal 60.3 miles away.*Resume their course/);
  await advance(gm, 24 * HOUR);
  await click(lastCard(gm), "Resume their course");
  await has({ goal: GOAL, activity: "travelling" });
});

test("dragging back calls a step off or shortens it, also after part of it is walked", async () => {
  const { gm, player, has } = await setOut();
  await nudge(player, [100, 0]);
  await has({ goal: GOAL, courseSetAside: GOAL });
  await advance(gm, HOUR);
  await nudge(player, [-100, 0]);
  await has({ goal: GOAL, courseSetAside: null, believed: { east: 2.4 } });

  await nudge(player, [400, 0]);
  await sees(offer(gm), /A step of 21.6 miles, E/);
  await nudge(player, [-100, 0]);
  await sees(offer(gm), /A step of 15.6 miles, E/);
  await advance(gm, 4 * HOUR);
  await nudge(player, [-300, 0]);
  await sees(offer(gm), /A step of 12 miles, W/);
  await shift(player, [-100, -100], UNDO);
  await tokenQuestion(gm).waitFor();
  await has({ courseSetAside: GOAL });
});

test("a drag that a pause or a region stops is a step to where it stopped, and one with too many turns is put back", async () => {
  const { gm, player, from } = await setOut();
  const opened = await questionsOpened(gm);
  await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
  await expect.poll(() => player.evaluate(() => game.paused)).toBe(true);
  expect(await nudge(player, [200, 0], [200, 300])).toBe(false);
  await expect.poll(() => offer(gm).innerText(), { timeout: 3000 }).toMatch(/A step of 12 miles, E/);
  await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
  await expect.poll(() => player.evaluate(() => game.paused)).toBe(false);

  await player.evaluate(() => Hooks.once("moveToken", (token) => token.stopMovement()));
  await nudge(player, [0, 100], [500, 100]);
  await sees(offer(gm), /A step of 18 miles/);

  await nudge(player, ...Array.from({ length: 42 }, (_, turn) => [100 * (1 + (turn % 2)), 50 * (turn - (turn % 2))]));
  await sees(notices(player), /put back, because its path has too many turns/);
  await expect.poll(() => middle(player)).toEqual(at(from, 200, 100));
  expect(await opened()).toBe(0);
});

test("size, elevation and rotation order nothing, and a large token's step is a whole cell", async () => {
  const { gm, player, from, id } = await setOut();
  const opened = await questionsOpened(gm);
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Party");
    await token.move({ elevation: 30 }, { method: "keyboard" });
    await token.update({ rotation: 90 });
    await token.update({ width: 3, height: 3 });
  });
  await expect.poll(() => middle(player)).toEqual(from);
  await gm.evaluate(() => game.scenes.active.tokens.getName("Party").resize({ width: 2, height: 2 }));
  await gm.evaluate(() => game.scenes.active.tokens.getName("Party").update({ width: 1, height: 1 }));
  await expect.poll(() => middle(player)).toEqual(from);
  await gm.evaluate(() => game.scenes.active.tokens.getName("Party").update({ width: 2, height: 2 }));
  await expect.poll(() => middle(player)).toEqual(at(from, 50, 50));
  expect([await orders(gm, id), await opened()]).toEqual([["start"], 0]);
  await nudge(player, [100, 0]);
  await sees(offer(gm), /A step of 6 miles, E/);
});

test("in B/X woods, the time that the button promises is the time that it gives", async () => {
  const { gm, player } = await setOut({
    rules: "bx",
    hoursPerDay: 8,
    conditions: { terrain: "woods" },
    dice: "secret",
  });
  await nudge(player, [200, 0]);
  await click(offer(gm), "Travel there (6 h)");
  await counts(offer(gm), 0);
  await expect.poll(() => hoursOn(gm)).toBe(14);
});

test("a lost party that really meets a known place keeps its token where it was dragged", async () => {
  const { gm, player, from, id, has } = await setOut();
  await gm.evaluate(({ x, y }) => {
    const shapes = [{ type: "rectangle", x: x - 50, y: y + 30, width: 100, height: 50 }];
    return game.scenes.active.createEmbeddedDocuments("Region", [
      { name: "Inn", shapes, flags: { astray: { known: true } } },
    ]);
  }, from);
  await call(gm, "makeLost", id, { offset: 90 });
  await nudge(player, [100, 0]);
  await click(offer(gm), "Travel there");
  await has({ stop: "known-place" });
  await sees(lastCard(gm), /Move the token to the truth/);
  expect([await middle(player), await tokenQuestion(gm).count()]).toEqual([at(from, 100, 0), 0]);
});

test("on the demo map the card names the village, a step from it is one hex, and a missing place has words to read out", async () => {
  const table = await tableFor({ world: "dmg" });
  const gm = await table.join("gm", { canvas: "off" });
  const [{ id }] = await call(gm, "list");
  await call(gm, "setPlan", id, { ask: "never" });
  const travelToStop = async (check) => {
    do {
      await call(gm, "enterRolls", id, { check, direction: 1 });
      await call(gm, "travel", id);
    } while (!(await call(gm, "status", id)).stop);
  };
  await travelToStop(100);
  await sees(lastCard(gm), /They have arrived at Wendbury/);
  await nudge(gm, [100, 0]);
  await sees(offer(gm), /A step of 6 miles, E/);
  await click(offer(gm), "Travel there");
  await expect.poll(() => call(gm, "status", id)).toMatchObject({ activity: "idle", stop: null });

  for (const [course, name] of [
    ["W", "place-missing"],
    [{ east: -48, north: 0 }, "goal-missing"],
  ]) {
    await call(gm, "setCourse", id, course);
    await call(gm, "move", id, { believed: { east: -42, north: 0 }, actual: { east: -20, north: 15 } });
    await travelToStop(100);
    expect((await call(gm, "status", id)).stop).toBe(name);
    await seesUnfolded(lastCard(gm), /you should be at Wendbury, but there is no sign of it. Around you: Forest\./);
    await shot(lastCard(gm), `map-${name}`);
  }
});
