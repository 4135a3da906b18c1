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

/** A button that is on show, or else one that is under More or Details. */
export function button(scope, name) {
  const folded = scope.locator(".astray-more, .astray-details").getByRole("button", { name, includeHidden: true });
  return scope.getByRole("button", { name }).or(folded);
}

export const click = async (scope, name) => (await reach(button(scope, name).first())).click();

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
