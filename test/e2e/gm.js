import { expect, onTestFinished } from "vitest";
import { openTable } from "./harness.js";

// What a GM does with the mouse and the keyboard, and reads off the screen.

/** A table that closes with the test, and fails it if any page logged an error. */
export async function tableFor(options) {
  const table = await openTable(options);
  onTestFinished(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });
  return table;
}

/** Closes a page, and waits until the server has seen it go. Until then, a write that it has sent can still arrive. */
export async function leave(table, page) {
  const tabs = table.server.connectedTabs();
  await page.close();
  await expect.poll(table.server.connectedTabs).toBe(tabs - 1);
}

export const journeyWindow = (page) => page.locator("#astray-journeys");
export const cards = (page) => page.locator(".astray-card");
export const lastCard = (page) => cards(page).last();
export const question = (page) => page.locator(".astray-question");
export const orderDialog = (page) => page.locator(".astray-order");
export const startDialog = (page) => page.locator("#astray-start");

/** Opens the folded section that an element is in, if it is in one, as a GM would to reach it. */
export async function reach(element) {
  if (await element.evaluate((each) => Boolean(each.closest("details:not([open])"))))
    await element.locator("xpath=ancestor::details[1]/summary").click();
  return element;
}

/** A button that is on show, or else one that is under More, Spend time or Details. */
export function button(scope, name) {
  const folded = scope
    .locator(".astray-more, .astray-spend-time, .astray-details")
    .getByRole("button", { name, includeHidden: true });
  return scope.getByRole("button", { name }).or(folded);
}

const press = async (scope, name) => (await reach(button(scope, name).first())).click();

const RULINGS = {
  "Lost…": "makeLost",
  "They suspect it": "makeAware",
  Found: "makeFound",
  "Wrong fork…": "wrongTurn",
  "Landmark…": "sightLandmark",
  "Plot a course…": "plotCourse",
  "Spell: test the way": "verifyPath",
  "Spell: mend the way": "mendPath",
  "Backdate…": "backdate",
};

/** These are at the foot of a form, by the button that opens it. */
const RELATED = {
  "Set course…": ["Goal on the map", "Resume their course", "Retrace their steps", "Count the way as familiar"],
  "Tell the players…": ["Show players the trails"],
  "Journey…": [
    "Map…",
    "Players' map…",
    "Numbering…",
    "Encounter tables…",
    "Split the party…",
    "Join them…",
    "Backup…",
    "New journey",
    "End",
    "Delete…",
  ],
};

/**
 * The way to each action that may have no button on show: press `opener`, pick `choice` in its form's menu, and press
 * the form's button `last`. An action whose name ends in dots leaves its form open.
 */
const ROUTES = [
  { action: "Overrule…", opener: "Dice…" },
  { action: "Reroll", opener: "Dice…", last: "Reroll" },
  { action: "Enter dice…", opener: "Dice…", choice: "enterRolls" },
  { action: "Settings…", opener: "Journey…" },
  ...Object.entries(RULINGS).map(([action, choice]) => ({
    action,
    opener: "Ruling…",
    choice,
    last: action.endsWith("…") ? undefined : action,
  })),
  ...Object.entries(RELATED).flatMap(([opener, actions]) =>
    actions.map((action) => ({ action, opener, last: action })),
  ),
];

/** Returns the route to an action, or undefined if it has a button of its own in `scope`. */
async function routeTo(scope, name) {
  const route = ROUTES.find(({ action }) => (name instanceof RegExp ? name.test(action) : action.startsWith(name)));
  if (!route) return undefined;
  await button(scope, name).or(button(scope, route.opener)).first().waitFor({ state: "attached" });
  return (await button(scope, name).count()) > 0 ? undefined : route;
}

/** Presses a route's first button, and returns the form that opens. */
async function openRoute(scope, { opener }) {
  await press(scope, opener);
  const page = scope.page?.() ?? scope;
  const id = await page.locator(".astray-order:focus-within").getAttribute("id");
  return page.locator(`[id="${id}"]`);
}

/** Picks a choice in a form's menu, and waits for its fields. */
export async function choose(form, value) {
  await form.locator("[name=menu]").selectOption(value);
  await form.locator(`[name=menu] [value="${value}"][selected]`).waitFor({ state: "attached" });
}

/** Presses a button, or goes by its route if it is in a form. */
export async function click(scope, name) {
  const route = await routeTo(scope, name);
  if (!route) return press(scope, name);
  const form = await openRoute(scope, route);
  if (route.choice) await choose(form, route.choice);
  if (!route.last) return;
  await form.getByRole("button", { name: route.last, exact: true }).click();
  // The form stays open for as long as the GM is being asked about its order.
  const confirmation = form.page().locator("dialog.dialog");
  await expect.poll(async () => (await form.count()) === 0 || (await confirmation.count()) > 0).toBe(true);
}

/** Whether an action is on offer, as a button or by its route. */
export async function offers(scope, name) {
  const route = await routeTo(scope, name);
  if (!route) return (await button(scope, name).count()) > 0;
  const form = await openRoute(scope, route);
  const way = route.choice ? form.locator(`[name=menu] [value="${route.choice}"]`) : button(form, route.last ?? /./);
  const isOffered = (await way.count()) > 0;
  await form.locator("[data-action=close]").click();
  await counts(form, 0);
  return isOffered;
}

/** Unfolds a card, and answers with it. */
export async function unfolded(card) {
  await reach(card.locator(".astray-details > div"));
  return card;
}

export const chooseJourney = (window, label) =>
  window.getByLabel("Journey", { exact: true }).first().selectOption({ label });
export const tick = (scope, name) => scope.getByRole("checkbox", { name });
export const textOf = async (locator) => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ");
export const sees = (locator, text) => expect.poll(() => textOf(locator)).toMatch(text);
/** Like `sees`, for what a card has under Details. It unfolds each card that the locator comes to mean. */
export const seesUnfolded = (cards, text) =>
  expect
    .poll(async () => {
      await cards.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      return textOf(cards);
    })
    .toMatch(text);
export const counts = (locator, count) => expect.poll(() => locator.count()).toBe(count);

export const advance = (page, hours) => page.evaluate((seconds) => game.time.advance(seconds), hours * 3600);
export const hoursOn = (page) => page.evaluate(() => game.time.worldTime / 3600);
export const call = (page, name, ...values) =>
  page.evaluate(([name, values]) => game.modules.get("astray").api[name](...values), [name, values]);

export async function openWindow(page) {
  await page.locator('[data-tool="astray"]').click();
  await journeyWindow(page).waitFor();
}

/** Opens an order's dialog, fills in its fields by their labels, and presses Enter or a button. */
export async function giveOrder(scope, name, fields = {}, submit) {
  const dialog = orderDialog(scope.page());
  await click(scope, name);
  await dialog.waitFor();
  await fillIn(dialog, fields);
  await (submit ? click(dialog, submit) : dialog.locator("input[type=text]:visible").first().press("Enter"));
  await counts(dialog, 0);
}

export async function fillIn(form, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const input = form.getByLabel(new RegExp(`^\\s*${label}`)).first();
    if (typeof value === "boolean") await input.setChecked(value);
    else if (await input.evaluate((element) => element.tagName === "SELECT")) await input.selectOption(value);
    else await input.fill(value);
  }
}
