import { expect, test } from "vitest";
import lang from "../../lang/en.json";
import { BUTTON_ORDERS } from "../../src/core/orders/all-orders";
import { hasForm } from "../../src/ui/forms/order-forms";
import { house } from "../core/rules/own-set.js";
import {
  advance,
  button,
  call,
  cards,
  click,
  counts,
  fillIn,
  giveOrder,
  hoursOn,
  journeyWindow,
  lastCard,
  openWindow,
  orderDialog,
  question,
  sees,
  tableFor,
  textOf,
  tick,
} from "./gm.js";
import { reload, shot } from "./harness.js";

// A form stays open while the clock moves and another GM acts. It must act only on what it showed.

const OFF = { canvas: "off" };
const SAFE = {
  rules: "adnd2e",
  course: "W",
  ask: "never",
  seed: "stale",
  conditions: { terrain: "level", navigator: true },
};

const confirmation = (page) => page.locator("dialog.dialog");
const notifications = (page) => page.locator("#notifications");
const logged = async (page, id, kind) => (await call(page, "log", id)).filter((entry) => entry.kind === kind);
const ordersOf = async (page, id) => (await logged(page, id, "order")).map(({ order }) => order.kind);

async function begin(start, { hours = 0, users = ["gm"] } = {}) {
  const table = await tableFor();
  const pages = [];
  for (const user of users) pages.push(await table.join(user, OFF));
  const id = await call(pages[0], "start", { ...SAFE, ...start });
  await advance(pages[0], hours);
  for (const page of pages) await call(page, "status", id);
  for (const page of pages) await openWindow(page);
  return { id, gm: pages[0], cogm: pages[1] };
}

async function openForm(page, button) {
  await click(journeyWindow(page), button);
  await orderDialog(page).waitFor();
  return orderDialog(page);
}

const COMMANDS = lang.ASTRAY.Command;

/** The orders' own forms, and every other command that has a window's title. Tell the players changes nothing, and
 * players-map.test.js and sites.test.js try the players' map, splitting and joining. */
const FORMS = Object.keys(COMMANDS)
  .filter((kind) => COMMANDS[kind].title || BUTTON_ORDERS.some((order) => order.kind === kind && hasForm(kind)))
  .filter((kind) => !["tell", "sketch", "split", "join"].includes(kind));

const HOURLY = { rules: "eternus", conditions: { quality: 100, obscured: 0, awareness: -100 } };

/** Between them, these are offered every form. */
const PARTIES = [
  { start: HOURLY, orders: [] },
  { start: HOURLY, orders: ["makeLost", "makeAware"] },
  { start: {}, orders: [] },
];

test("no form that was left open overrides another GM unasked, moves the clock or loses its input", async () => {
  const table = await tableFor({ grid: 1 });
  const [gm, cogm] = [await table.join("gm", OFF), await table.join("cogm", OFF)];
  const token = { token: await gm.evaluate(() => game.scenes.contents[0].tokens.contents[0].uuid), follows: false };
  const input = (page) => orderDialog(page).locator("input[type=text]:visible").first();
  const standing = async (id) => [await hoursOn(gm), await call(gm, "log", id), await call(gm, "playersMap", id)];
  const outcomeOn = async (page) => {
    if (await confirmation(page).count()) return "asked";
    if (!(await orderDialog(page).count())) return "closed";
    return (await textOf(orderDialog(page).getByRole("alert"))) || undefined;
  };

  /** Sends the open form, and gives `answer` to any question. Returns "asked", "closed" or the text of a refusal. */
  async function send(page, answer) {
    await orderDialog(page).locator("[type=submit]").first().click();
    await expect.poll(() => outcomeOn(page)).toBeDefined();
    const outcome = await outcomeOn(page);
    if (outcome === "asked") await click(confirmation(page), answer);
    await counts(confirmation(page), 0);
    return outcome;
  }

  /** Starts journeys until one offers a button after its first march, and shows it to both GMs. */
  async function journeyOffering(label) {
    for (const { start, orders } of PARTIES) {
      const id = await call(gm, "start", { ...SAFE, ...start, token, playersMap: true, hoursPerDay: 1 });
      await advance(gm, (34 - ((await hoursOn(gm)) % 24)) % 24 || 24);
      for (const order of [...orders, "status"]) await call(gm, order, id);
      for (const page of [gm, cogm]) await call(page, "open", id);
      if (await button(journeyWindow(gm), label).count()) return id;
      await call(gm, "remove", id);
    }
    throw new Error(`No party is offered ${label}`);
  }

  /** Types a number in a form's first input, or else the cell that it gives as an example. Returns what was typed. */
  async function type(page, number) {
    const text = /^Such as (.+)/.exec(await input(page).getAttribute("placeholder"))?.[1] ?? number;
    await input(page).fill(text);
    return text;
  }

  /** Opens a form, moves the clock, and has the other GM send the same form. */
  async function leaveOpen(kind) {
    const { label } = COMMANDS[kind];
    const id = await journeyOffering(label);
    await openForm(gm, label);
    await advance(gm, 1);
    const before = await standing(id);
    await openForm(cogm, label);
    await type(cogm, "9");
    expect(await send(cogm, "Yes"), kind).toMatch(/^(asked|closed)$/);
    await counts(orderDialog(cogm), 0);
    await expect.poll(() => standing(id)).not.toEqual(before);
    return id;
  }

  const outcomes = {};
  for (const kind of FORMS) {
    const id = await leaveOpen(kind);
    const [left, shown] = [await standing(id), await input(gm).inputValue()];
    const typed = await type(gm, "8");
    const changed = await send(gm, "No");
    expect(changed, kind).not.toBe("closed");
    expect([await standing(id), await input(gm).inputValue()], kind).toEqual([left, typed]);

    await input(gm).fill(shown);
    const unchanged = await send(gm, "No");
    expect(await standing(id), kind).toEqual(left);
    outcomes[kind] = `${changed}, ${unchanged}`;

    if (unchanged !== "closed") await orderDialog(gm).locator("[data-action=close]").click();
    await counts(orderDialog(gm), 0);
    await call(gm, "remove", id);
  }
  // A form that shows what already holds has nothing to send.
  for (const kind of ["setCourse", "setConditions", "setPlan", "map"])
    expect(outcomes[kind], kind).toBe("asked, closed");
}, 240_000);

test("the questions name the other GM and their order, and that GM hears of an undo", async () => {
  const start = { ask: "daily", course: { east: -96, north: 0 } };
  const { id, gm, cogm } = await begin(start, { hours: 20, users: ["gm", "cogm"] });
  const name = await cogm.evaluate(() => game.user.name);
  await click(journeyWindow(gm), "Travel until");
  await question(gm).getByRole("button", { name: /^N 0°/ }).click();
  await shot(gm, "morning-turn");
  await call(cogm, "setCourse", id, { turn: "S" });
  await sees(question(gm), /Heading S.*Put aside/);
  for (const answer of ["No", "Yes"]) {
    expect(await hoursOn(gm)).toBe(20);
    await click(question(gm), "Accept");
    await sees(confirmation(gm), new RegExp(`changed the same thing.*by ${name}: New course: Heading S`));
    await shot(gm, "stale-conflict");
    await click(confirmation(gm), answer);
    await counts(confirmation(gm), 0);
  }
  await expect.poll(() => hoursOn(gm)).toBe(42);
  expect(await call(gm, "status", id)).toMatchObject({ goal: start.course, believed: { heading: 0 } });
  await sees(journeyWindow(gm), /Resume their course/);
  await shot(gm, "turned");

  await call(cogm, "camp", id);
  await reload(gm);
  await call(gm, "open", id);
  await click(journeyWindow(gm), "Undo");
  await sees(confirmation(gm), new RegExp(`another GM's order.*by ${name}: They make camp`));
  await shot(gm, "undo-other");
  await click(confirmation(gm), "Yes");
  await sees(notifications(cogm), /Your order for .* was taken back by .*They make camp/);
  await shot(cogm, "undo-heard");
  expect(await textOf(notifications(gm))).not.toMatch(/taken back/);
});

test("Conditions follows the journey, keeps what was typed, and gives a bad number's error once", async () => {
  const { id, gm } = await begin({ rules: "eternus", conditions: { quality: 100, obscured: 0, awareness: 0 } });
  const form = await openForm(gm, "Conditions");
  const [odds, awareness] = [form.locator("[data-outlook]"), form.locator('[name="conditions.awareness"]')];
  const before = await textOf(odds);
  await awareness.fill("5");
  await call(gm, "setConditions", id, { quality: 0 });
  await expect.poll(() => textOf(odds)).not.toBe(before);
  expect([await form.locator('[name="conditions.quality"]').inputValue(), await awareness.inputValue()]).toEqual([
    "0",
    "5",
  ]);

  await awareness.fill("five");
  await awareness.press("Enter");
  await sees(form.getByRole("alert"), /five/);
  await expect.poll(async () => (await textOf(form)).match(/five/g).length).toBe(1);
  await shot(gm, "conditions-error");
  await awareness.fill("5");
  await awareness.press("Enter");
  await counts(form, 0);
  expect((await logged(gm, id, "order")).at(-1).order.changes).toEqual({ awareness: 5 });
});

test("an overruling asks about the orders that were given while its form was open, and lists them", async () => {
  // The GM joins last and so writes, and the question has to come back from the other tab.
  const { id, gm: cogm, cogm: gm } = await begin({}, { hours: 9, users: ["cogm", "gm"] });
  const form = await openForm(cogm, "Overrule");
  await call(gm, "setCourse", id, "N");
  await call(gm, "camp", id);
  await click(form, "Overrule");
  await sees(confirmation(cogm), /2 orders.*Heading N 0°.*camp/i);
  await shot(cogm, "stale-overrule");
  await click(confirmation(cogm), "No");
  await counts(confirmation(cogm), 0);
  expect([await ordersOf(gm, id), await form.count()]).toEqual([["start", "setCourse", "camp"], 1]);

  await click(form, "Overrule");
  await click(confirmation(cogm), "Yes");
  await counts(form, 0);
  expect(await ordersOf(gm, id)).toEqual(["start", "overrule"]);
});

test("an overruling changes the check that its form showed, or is refused if that has changed", async () => {
  const { id, gm } = await begin({ rules: "eternus", conditions: { quality: 100, awareness: -100 } }, { hours: 8.5 });
  const form = await openForm(gm, "Overrule");
  await advance(gm, 1);
  await click(form, "Overrule");
  await counts(form, 0);
  expect(await logged(gm, id, "check")).toMatchObject([{ time: 8 * 3600, lost: true }]);

  await openForm(gm, "Overrule");
  await sees(form, /Roll to change/);
  await shot(form, "overrule-choice");
  await fillIn(form, { "The die really showed": "7" });
  await call(gm, "overrule", id, { lost: false });
  await click(form, "Overrule");
  await sees(form, /changed or undone since you saw it/);
  expect(await form.getByLabel("The die really showed").inputValue()).toBe("7");
});

test("the Undo question is asked again if another order has become the latest", async () => {
  const { id, gm } = await begin();
  await call(gm, "setCourse", id, "N");
  await advance(gm, 10);
  await sees(journeyWindow(gm), /Day 1, 10:00/);
  await sees(lastCard(gm), /on course/);
  await click(journeyWindow(gm), "Undo");
  await sees(confirmation(gm), /Heading N/);
  await call(gm, "camp", id);
  await click(confirmation(gm), "Yes");
  await sees(confirmation(gm), /latest order is now another one.*camp/i);
  await click(confirmation(gm).last(), "No");
  expect(await ordersOf(gm, id)).toEqual(["start", "setCourse", "camp"]);
});

test("undoing an overruling asks only once there has been marching since", async () => {
  const { id, gm } = await begin({}, { hours: 18 });
  await call(gm, "overrule", id, { lost: true });
  await click(journeyWindow(gm), "Undo");
  await expect.poll(() => ordersOf(gm, id)).toEqual(["start"]);
  await call(gm, "overrule", id, { lost: true });
  await advance(gm, 72);
  await call(gm, "status", id);
  await click(journeyWindow(gm), "Undo");
  await sees(confirmation(gm), /worked out again/);
});

test("a form asks if the clock was moved back under it, but not about nothing", async () => {
  const { id, gm } = await begin({}, { hours: 36 });
  const form = await openForm(gm, "Set course");
  await advance(gm, -24);
  await fillIn(form, { Heading: "N" });
  await form.getByLabel("Heading", { exact: true }).press("Enter");
  await sees(confirmation(gm), /after that: 1 check\./);
  await click(confirmation(gm), "Yes");
  await counts(form, 0);

  await advance(gm, 4);
  await call(gm, "status", id);
  await advance(gm, -3);
  await click(journeyWindow(gm), "Camp");
  await expect.poll(async () => (await call(gm, "status", id)).activity).toBe("camped");
});

test("a form for a journey that was deleted says so", async () => {
  const { id, gm } = await begin();
  const form = await openForm(gm, "Set course");
  await fillIn(form, { Heading: "N" });
  await call(gm, "remove", id);
  await click(form, "Set");
  await sees(form, /This journey has been deleted/);
});

test("of two GMs who answer one question, the second is told, and changes nothing", async () => {
  const { id, gm, cogm } = await begin({ ask: "daily" }, { hours: 20, users: ["gm", "cogm"] });
  await advance(gm, 22);
  await question(gm).waitFor();
  await click(journeyWindow(cogm), "Answer");
  await fillIn(question(gm), { Terrain: "rolling" });
  await fillIn(question(cogm), { Fog: true });
  const accept = (page) =>
    question(page)
      .evaluate((form) => form.requestSubmit(), null, { timeout: 2000 })
      .catch(() => {});
  await Promise.all([accept(gm), accept(cogm)]);
  for (const page of [gm, cogm]) await counts(question(page), 0);
  await expect
    .poll(async () => `${await textOf(notifications(gm))}${await textOf(notifications(cogm))}`)
    .toMatch(/no longer open/);
  expect(await ordersOf(gm, id)).toEqual(["start", "setConditions"]);
});

test("a double click answers one question, and a Travel button goes to its own party's die", async () => {
  const { id, gm } = await begin({ ask: "daily", name: "First" });
  const other = await call(gm, "start", { ...SAFE, ask: "daily", name: "Second" });
  await advance(gm, 20);
  await call(gm, "open", other);
  await click(journeyWindow(gm), "Travel until");
  await expect.poll(() => gm.evaluate(() => document.activeElement.name)).toBe(`${other}.die`);
  await question(gm).getByRole("button", { name: "They stay in camp" }).first().dblclick({ delay: 150 });
  await counts(question(gm).locator("fieldset"), 1);
  await gm.waitForTimeout(500);
  expect([(await call(gm, "status", id)).activity, (await call(gm, "status", other)).activity]).toEqual([
    "camped",
    "travelling",
  ]);
});

test("Set course shows the goal behind its waypoints, and can keep a goal that failed to appear", async () => {
  const { id, gm } = await begin({ course: { east: 40, north: 0, via: [{ east: 0, north: 9 }] } });
  await sees(journeyWindow(gm), /A goal 50 miles away by its waypoints/);
  await giveOrder(journeyWindow(gm), "Set course", { Goal: "42" });
  expect(await call(gm, "status", id)).toMatchObject({ goal: { east: 42, north: 0 }, believed: { heading: 0 } });

  await call(gm, "setCourse", id, { east: 12, north: 0 });
  await sees(journeyWindow(gm), /Travel until 13:00/);
  await call(gm, "makeLost", id, { offset: 45 });
  await click(journeyWindow(gm), "Travel until 13:00");
  await sees(journeyWindow(gm), /failed to appear/);
  const form = await openForm(gm, "Set course");
  expect(await tick(form, "Keep looking for the goal").isChecked()).toBe(true);
  await fillIn(form, { Heading: "N" });
  await click(form, "Set");
  await counts(form, 0);
  expect(await call(gm, "status", id)).toMatchObject({ goal: { east: 12, north: 0 }, believed: { heading: 0 } });
  await call(gm, "makeFound", id);
  await call(gm, "travel", id);
  expect((await call(gm, "status", id)).stop).toBe("arrived");

  await call(gm, "setCourse", id, (({ east, north }) => ({ east, north }))((await call(gm, "status", id)).believed));
  await sees(journeyWindow(gm), /A goal where they stand/);
});

test("real dice are asked for by name, and Overrule offers the new try", async () => {
  const { id, gm } = await begin({ rules: "dnd5e", dice: "table", conditions: { terrain: "forest" } });
  const answer = async (text, die) => {
    await sees(question(gm), text);
    await fillIn(question(gm), { Die: die });
    await gm.keyboard.press("Enter");
  };
  await click(journeyWindow(gm), "Travel until");
  await answer(/08:00: roll for the check/, "2");
  await answer(/08:00: they are lost. Roll the hours/, "6");
  await answer(/14:00: they are lost. Roll for their next try/, "3");
  await sees(question(gm), /14:00: they are lost. Roll the hours/);
  await shot(gm, "real-dice");
  await answer(/hours/, "5");
  // The clock moves on only once the question has closed, and until then the new try has not been made.
  await expect.poll(() => hoursOn(gm)).toBe(16);
  await sees(lastCard(gm), /to 16:00/);
  await sees(await openForm(gm, "Overrule"), /14:00: .*d20: 3/);
  await orderDialog(gm).press("Escape");

  await call(gm, "setPlan", id, { ask: "daily" });
  await advance(gm, 17);
  await sees(question(gm), /for their next try.*next roll is a new try/);
});

test("a party that has just plotted a course can wait for its next try", async () => {
  const { id, gm } = await begin({ rules: "eternus", conditions: { quality: 0 } }, { hours: 8.5 });
  await call(gm, "makeAware", id);
  await call(gm, "plotCourse", id, { awareness: "fail" });
  await call(gm, "makeAware", id);
  const { actual } = await call(gm, "status", id);
  await click(journeyWindow(gm), "Wait until 09:30, to plot a course");
  await sees(journeyWindow(gm), /09:30.*Plot a course, and travel on/);
  expect((await call(gm, "status", id)).actual).toEqual(actual);
  await click(journeyWindow(gm), "Plot a course, and travel on");
  await expect.poll(() => hoursOn(gm)).toBe(16);
  await sees(cards(gm), /They plot a new course, and/);
});

test("a change of offset moves nobody, even if the tab is reloaded before the clock moves again", async () => {
  const { id, gm } = await begin({}, { hours: 31 });
  await gm.evaluate(() => game.settings.set("astray", "clockOffset", -9 * 3600));
  expect((await call(gm, "status", id)).believed.east).toBe(-24);
  await reload(gm);
  await advance(gm, 2);
  expect((await call(gm, "status", id)).believed.east).toBe(-24);
  expect(await logged(gm, id, "check")).toHaveLength(1);
});

test("Backdate lists the orders given while it was open, and goes by the offset as it now is", async () => {
  const { id, gm } = await begin({}, { hours: 36 });
  const form = await openForm(gm, "Backdate");
  await gm.evaluate(() => game.settings.set("astray", "clockOffset", -2 * 3600));
  await call(gm, "setCourse", id, "N");
  await call(gm, "march", id, 1);
  await fillIn(form, { Order: "resume", Time: "9:00" });
  await form.getByLabel("Time").press("Enter");
  await click(confirmation(gm), "Yes");
  await sees(form.getByRole("alert"), /./);
  await counts(confirmation(gm), 0);
  await fillIn(form, { Order: "camp" });
  await form.getByLabel("Time").press("Enter");
  await sees(confirmation(gm), /at Day 2, 09:00.*2 orders.*Day 2, 10:00: .*Heading N 0°.*Day 2, 10:00: .*march/i);
  await shot(gm, "stale-backdate");
  await click(confirmation(gm), "Yes");
  await expect.poll(() => ordersOf(gm, id)).toEqual(["start", "camp"]);
  expect((await logged(gm, id, "order")).at(-1).time).toBe(35 * 3600);
});

test.each([
  ["The date was set", {}, 6 * 24, "answerJump"],
  ["Roll it in secret", { dice: "table" }, 9, "enterRolls"],
])("a double click on “%s” gives one answer", async (name, start, hours, order) => {
  const { id, gm } = await begin({ ...start, name: "First" });
  const other = await call(gm, "start", { ...SAFE, ...start, name: "Second" });
  await advance(gm, hours);
  await counts(question(gm).locator("fieldset"), 2);
  // The other party's button takes the first one's place between the two clicks.
  await question(gm).getByRole("button", { name }).first().click();
  await counts(question(gm).locator("fieldset"), 1);
  await question(gm).getByRole("button", { name }).hover();
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  expect([await ordersOf(gm, id), await ordersOf(gm, other)]).toEqual([["start", order], ["start"]]);
});

test("Enter dice says nothing of drifting back if the veer is a fixed angle", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  const rules = house();
  await gm.evaluate((rules) => game.settings.set("astray", "rules", { sets: [rules] }), rules);
  await call(gm, "start", { rules: rules.id, course: "N" });
  await openWindow(gm);
  const form = await openForm(gm, "Enter dice");
  await sees(form, /the low half of the die veers left, and the high half right/);
  expect(await textOf(form)).not.toMatch(/drifts back/);
});
