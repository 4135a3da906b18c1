import { expect, test } from "vitest";
import {
  advance,
  call,
  click,
  counts,
  fillIn,
  hoursOn,
  journeyWindow,
  lastCard,
  openWindow,
  question,
  sees,
  seesUnfolded,
  startDialog,
  tableFor,
} from "./gm.js";
import { reload, shot } from "./harness.js";

const OFF = { canvas: "off" };
const CHANNEL = "module.astray";
const prompt = (page) => page.locator(".astray-roll-request");
const checks = async (gm, id) => (await call(gm, "log", id)).filter(({ kind }) => kind === "check");
const emit = (page, ...messages) =>
  page.evaluate(([channel, all]) => all.forEach((message) => game.socket.emit(channel, message)), [CHANNEL, messages]);

/** Mira is owned by both players, and is the character of the one named "player". */
function createMira(gm, name = "Mira") {
  return gm.evaluate(async (name) => {
    const actor = await CONFIG.Actor.documentClass.create({ name, system: { survival: 5 }, ownership: { default: 3 } });
    await game.users.getName("Player").update({ character: actor.id });
    return { actor: actor.uuid, path: "survival" };
  }, name);
}

async function roll(player, fields = {}) {
  await fillIn(prompt(player), fields);
  await prompt(player).locator("[type=submit]").click();
}

/** Has a page's next dice show these `[face, sides]`. */
const loadDice = (page, ...dice) =>
  page.evaluate((dice) => {
    CONFIG.Dice.randomUniform = () => {
      const [face, sides] = dice.shift();
      return 1 - (face - 0.5) / sides;
    };
  }, dice);

const lastRequest = (table) =>
  JSON.parse(
    /"rollRequest":(\{.*?\})/.exec(table.server.traffic.findLast(({ body }) => body.includes("rollRequest")).body)[1],
  );

test("a Travel button asks the GM, then the player, and carries on; only that player's good answer counts", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  const navigator = await createMira(gm, "Mira <i>&</i>");
  const [player, trusted] = [await table.join("player", { ...OFF, theme: "light" }), await table.join("trusted", OFF)];
  const id = await call(gm, "start", { rules: "dnd5e", course: "W", dice: "blind", navigator, seed: "1" });
  await openWindow(gm);
  await click(journeyWindow(gm), /^Travel.*16:00/);
  await sees(prompt(player), /Mira <i>&<\/i> leads the way: d20 \+5/);
  await sees(question(gm), /waiting for Player to roll for Mira/);
  await shot(gm, "roll-waiting-dark");

  const request = lastRequest(table);
  await emit(
    trusted,
    { rollAnswer: request.id, added: {} },
    { rollRequest: { ...request, id: "x", character: "Forged" } },
    { rollWithdrawn: request },
  );
  await emit(
    player,
    null,
    "x",
    7,
    [],
    { rollAnswer: request.id },
    { rollAnswer: request.id, added: { extra: "99" } },
    { rollAnswer: {}, added: {} },
  );
  await roll(player, { Extra: "9d100" });
  await sees(prompt(player), /leads the way.*An extra must be/);
  await shot(prompt(player), "roll-prompt-light");
  expect([await hoursOn(gm), await prompt(trusted).count(), await prompt(player).innerText()]).toEqual([
    0,
    0,
    expect.stringContaining("Mira"),
  ]);

  await roll(player, { Advantage: "advantage", Extra: "1d4" });
  await expect.poll(() => hoursOn(gm)).toBe(16);
  await sees(lastCard(gm), /The player added advantage, \+1d4/);
  await seesUnfolded(lastCard(gm), /Player's \+1d4/);
  await shot(gm, "roll-card-dark");
  expect(await player.locator(".chat-message").count()).toBe(0);

  // Closing the question calls the day's travel off, and the player's prompt with it.
  for (const isCalledOff of [true, false]) {
    await click(journeyWindow(gm), /^Travel.*16:00/);
    if (isCalledOff) await click(question(gm), "Accept");
    await counts(prompt(player), 1);
    if (isCalledOff) await question(gm).locator("[data-action=close]").click();
    else await click(question(gm), "Roll for them");
    await counts(prompt(player), 0);
  }
  await expect.poll(() => hoursOn(gm)).toBe(40);
  expect((await checks(gm, id))[0]).toMatchObject({ advantage: true, by: "secret" });
});

test("every GM's window names the player whom a Travel button is waiting for", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  const navigator = await createMira(gm);
  await table.join("player", OFF);
  await call(gm, "start", { rules: "dnd5e", course: "W", dice: "blind", navigator });
  await openWindow(gm);
  const travel = () => click(journeyWindow(gm), /^Travel.*16:00/);
  const WAITING = /Waiting for Player to roll for Mira/;
  await travel();
  await sees(journeyWindow(gm), WAITING);
  const cogm = await table.join("cogm", OFF);
  await openWindow(cogm);
  await sees(journeyWindow(cogm), WAITING);
  await shot(journeyWindow(cogm), "roll-waiting-cogm");

  await question(gm).locator("[data-action=close]").click();
  for (const page of [gm, cogm]) await sees(journeyWindow(page), /Resting until/);
  await travel();
  await sees(journeyWindow(cogm), WAITING);
  await gm.close();
  await sees(journeyWindow(cogm), /Resting until/);
});

test("an open roll is read from the chat, through a change of writer, a closed prompt and a player who leaves", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", { ...OFF, theme: "light" });
  await createMira(gm);
  const player = await table.join("player", OFF);
  await openWindow(gm);
  await click(journeyWindow(gm), /journey/i);
  await fillIn(startDialog(gm), { Dice: "open", Navigator: { label: "Mira" } });
  await shot(startDialog(gm), "roll-start-light");
  await startDialog(gm).locator("[type=submit]").click();
  await counts(startDialog(gm), 0);
  const [{ id }] = await call(gm, "list");
  await call(gm, "setPlan", id, { ask: "never" });
  await call(gm, "setCourse", id, "W");
  const cogm = await table.join("cogm", OFF);
  await call(cogm, "list");

  await advance(gm, 2 * 24 + 9);
  await sees(prompt(player), /Mira leads the way: d100 Everyone/);
  await sees(journeyWindow(gm), /Waiting at .* for Player to roll for Mira/);
  await counts(question(gm), 1);
  await shot(gm, "roll-waiting-light");
  await prompt(player).locator("[data-action=close]").click();
  await counts(prompt(player), 0);
  await click(question(gm), "Ask again");
  await fillIn(prompt(player), { Advantage: "advantage", Extra: "1d4+2" });
  await shot(prompt(player), "roll-prompt-dark");
  await cogm.close();
  await emit(player, {
    rollAnswer: lastRequest(table).id,
    added: {},
    posted: { formula: "1d100", dice: [{ sides: 100, face: 100 }] },
  });
  await loadDice(player, [12, 100], [88, 100], [3, 4]);
  await roll(player);
  await sees(player.locator(".chat-message"), /Mira.*2d100kh \+ 1d4 \+ 2 93/);
  await counts(question(gm), 0);
  expect((await checks(gm, id))[0]).toMatchObject({ roll: 88, bonus: 5, by: "player", lost: false });
  expect(await prompt(player).count()).toBe(0);
  await shot(gm, "roll-card-light");

  // A second tab of the player's is asked as it loads, and the roll is made in secret once both have gone.
  await advance(gm, 24);
  await counts(prompt(player), 1);
  await reload(gm);
  const second = await table.join("player", OFF);
  await counts(prompt(second), 1);
  await counts(question(gm), 1);
  await Promise.all([player.close(), second.close()]);
  await counts(question(gm), 0);
  await expect.poll(() => gm.locator(".astray-card").count()).toBe(2);
  await advance(gm, 24);
  expect((await call(gm, "status", id)).question).toBeNull();
});

const masked = (body) =>
  body
    .replace(/[\w+/=]{200,}/g, (sealed) => `<${sealed.length} sealed>`)
    .replace(/\b1\d{12}\b/g, "<time>")
    .replace(/\b[A-Za-z0-9]{16}\b/g, "<id>");

/** The twins differ only in the die that the GM enters for the first day. */
async function twin(dice, check) {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await createMira(gm);
  await call(gm, "list");
  const player = await table.join("player", OFF);
  const navigator = await gm.evaluate(() => game.actors.getName("Mira").uuid);
  const start = { rules: "adnd2e", course: "W", ask: "never", conditions: { terrain: "rough" }, seed: "1" };
  const id = await call(gm, "start", { ...start, dice, navigator });
  await call(gm, "enterRolls", id, { check });
  await advance(gm, 9);
  const { state } = await call(gm, "status", id);
  const prompts = [];
  for (const [index, hours] of [24, 72].entries()) {
    await advance(gm, hours);
    await counts(prompt(player), 1);
    prompts.push(await prompt(player).innerText());
    await loadDice(player, [90, 100], [2, 4]);
    await roll(player, { Extra: "1d4" });
    await counts(gm.locator(".astray-card"), index + 2);
    await counts(prompt(player), 0);
    await call(gm, "list");
  }
  const traffic = table.server.traffic.filter(({ user }) => user === "player");
  await Promise.all([gm.close(), player.close()]);
  return { state, received: { prompts, traffic: traffic.map(({ kind, bytes, body }) => [kind, bytes, masked(body)]) } };
}

test.each(["blind", "open"])(
  "with %s dice, a player receives the same from a lost party as from its twin",
  async (dice) => {
    const [lost, safe] = [await twin(dice, 1), await twin(dice, 100)];
    expect([lost.state, safe.state]).toEqual(["lost", "on-course"]);
    expect(lost.received.traffic.filter(([, , body]) => body.includes("rollRequest"))).toHaveLength(2);
    expect(lost.received).toEqual(safe.received);
  },
);
