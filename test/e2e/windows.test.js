import { expect, test } from "vitest";
import {
  advance,
  button,
  call,
  cards,
  click,
  counts,
  journeyWindow,
  orderDialog,
  reach,
  sees,
  startDialog,
  tableFor,
  unfolded,
} from "./gm.js";
import { forecastSettles, shot } from "./harness.js";

const JOURNEY = { rules: "adnd2e", course: "W", conditions: { terrain: "rough" }, ask: "never", seed: "windows" };

async function gmWith(journey) {
  const gm = await (await tableFor()).join("gm", { canvas: "off", viewport: { width: 1366, height: 768 } });
  const id = await call(gm, "start", { ...JOURNEY, ...journey });
  await call(gm, "open");
  return { gm, id };
}

/** Whether the element is on the screen, and is neither scrolled away nor covered. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
const hasFocus = (locator) => expect.poll(() => locator.evaluate((element) => element.matches(":focus"))).toBe(true);

test("the log opens once, at its latest rows, with its headings in sight, and reads on from page to page", async () => {
  const { gm } = await gmWith({ rules: "eternus", conditions: { quality: 100 } });
  for (let day = 0; day < 24; day += 4) await advance(gm, 4 * 24);
  await call(gm, "list");
  const log = gm.locator(".astray-log");
  await click(journeyWindow(gm), "Log");
  await expect.poll(() => isInSight(log.locator("tbody tr").last())).toBe(true);
  await shot(gm, "log-headings");
  expect(await isInSight(log.locator("tbody tr").first())).toBe(false);
  expect(await isInSight(log.locator("th").nth(1))).toBe(true);

  const first = await log.elementHandle();
  await journeyWindow(gm).getByText("More", { exact: true }).press("Enter");
  await journeyWindow(gm).getByRole("button", { name: "Log" }).press("Enter");
  await counts(log, 1);
  expect(await first.evaluate((element) => element.isConnected)).toBe(true);

  const rows = log.locator(".astray-log-rows");
  await rows.evaluate((element) => element.scrollTo({ top: 0 }));
  await click(log, "Earlier");
  await sees(log, /Page 1 of 2/);
  await expect.poll(() => isInSight(log.locator("tbody tr").last())).toBe(true);
  await hasFocus(rows);
  await click(log, "Later");
  await sees(log, /Page 2 of 2/);
  await expect.poll(() => isInSight(log.locator("tbody tr").first())).toBe(true);
});

test("a form that is slow to finish loading leaves the focus where the GM has begun to type", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await gm.route("**/outlook.hbs", (route) => isReleased.then(() => route.continue()));
  await call(gm, "open");
  await click(journeyWindow(gm), /journey/i);
  const heading = startDialog(gm).locator("[name=heading]");
  await heading.fill("N");
  release();
  await sees(startDialog(gm).locator("[data-outlook]"), /chance/);
  await gm.keyboard.type("W");
  expect(await heading.inputValue()).toBe("NW");
});

test("a form that follows a confirmation takes the focus", async () => {
  const { gm } = await gmWith();
  await advance(gm, 2 * 24);
  await call(gm, "list");
  await advance(gm, -24);
  await sees(journeyWindow(gm), /The date was set/);
  await click(journeyWindow(gm), "Set course…");
  await click(gm.locator("dialog.dialog"), "Yes");
  await hasFocus(orderDialog(gm).locator("[name=heading]"));
});

test.each([
  ["the journey window", journeyWindow, async () => {}],
  [
    "a window that was dragged down",
    journeyWindow,
    (gm) => gm.evaluate(() => void foundry.applications.instances.get("astray-journeys").setPosition({ top: 700 })),
  ],
  [
    "the start dialog",
    startDialog,
    async (gm) => {
      await click(journeyWindow(gm), "New journey");
      await click(startDialog(gm), /^W 270/);
    },
  ],
])("in %s, the forecast's helps are in sight once it is unfolded", async (name, windowOf, prepare) => {
  const { gm } = await gmWith({ course: { east: -24, north: 0 } });
  await prepare(gm);
  const forecast = windowOf(gm).locator(".astray-forecast");
  await forecast.locator("summary").click();
  await forecastSettles(forecast);
  await shot(gm, `unfolded-${name.replaceAll(" ", "-")}`);
  await expect.poll(() => isInSight(forecast.locator("dl").first().locator("dt").last())).toBe(true);
  const { y, height } = await windowOf(gm).boundingBox();
  expect(y + height).toBeLessThanOrEqual(769);
});

test("Space and the arrow keys on a button are heard only by that button", async () => {
  const { gm, id } = await gmWith();
  await call(gm, "travel", id);
  await gm.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["keydown", "keyup"])
      addEventListener(type, ({ key }) => globalThis.heard.push(`${type} ${key}`));
  });
  for (const scope of [cards(gm).last(), journeyWindow(gm)]) {
    const dice = await reach(button(scope, "Dice…"));
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageDown", "Space"]) await dice.press(key);
    await orderDialog(gm).locator("[data-action=close]").click();
    await counts(orderDialog(gm), 0);
  }
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([]);

  // Foundry still hears its other keys, and the release of a key that it saw go down.
  await gm.evaluate(() => document.activeElement.blur());
  await gm.keyboard.down("ArrowUp");
  await journeyWindow(gm).getByRole("button", { name: "Travel until" }).focus();
  await gm.keyboard.up("ArrowUp");
  await gm.keyboard.press("t");
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([
    "keydown ArrowUp",
    "keyup ArrowUp",
    "keydown t",
    "keyup t",
  ]);
});

test("the focus returns to a card's button when its dialog closes, also after the card is redrawn", async () => {
  const { gm, id } = await gmWith();
  await call(gm, "travel", id);
  await sees(cards(gm), /Day 1/);
  const card = await unfolded(cards(gm).first());
  const dice = card.getByRole("button", { name: "Dice…" });
  const whileOpen = async (act) => {
    await dice.press("Enter");
    await orderDialog(gm).locator(":focus").waitFor();
    await act();
    await orderDialog(gm).locator("[data-action=close]").click();
    await counts(orderDialog(gm), 0);
  };

  await whileOpen(async () => {});
  await hasFocus(dice);

  const before = await dice.elementHandle();
  await whileOpen(async () => {
    await call(gm, "camp", id);
    await expect.poll(() => before.evaluate((element) => element.isConnected)).toBe(false);
  });
  await hasFocus(dice);

  await call(gm, "undo", id);
  await whileOpen(async () => {
    await call(gm, "travel", id);
    await counts(dice, 0);
  });
  await hasFocus(card.locator(".."));
});
