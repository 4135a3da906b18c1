/* global JournalEntry */
import { expect, test } from "vitest";
import { SHIPPED_RULES } from "../../src/core/rules/catalogue";
import * as screen from "./gm.js";
import { reload } from "./harness.js";
import { advance, HOUR, nudge, start } from "./map-steps.js";

// The limits that keep the window and the cards quick to read.

const { button, call, cards, click, counts, journeyWindow, lastCard, sees, tableFor, textOf, unfolded } = screen;

const SMALL_SCREEN = { canvas: "off", viewport: { width: 1280, height: 720 } };
const onShow = (scope, selector) => scope.locator(selector).locator("visible=true");
const commandsOf = (buttons) => buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.command));

/** A card's height, with any part that has had to scroll. */
const heightOf = (card) =>
  card.evaluate((root) => {
    const glance = root.querySelector(".astray-glance");
    return root.offsetHeight + glance.scrollHeight - glance.clientHeight;
  });

/** Starts a journey by hexes on a map where the first ten hexes to the north, and their neighbours, are keyed. */
async function keyedMap() {
  const gm = await (await tableFor({ grid: 4 })).join("gm", SMALL_SCREEN);
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const { x, y } = scene.tokens.getName("Party").getCenterPoint();
    const { id } = await JournalEntry.create({ name: "The drowned chapel" });
    const column = (east) =>
      Array.from({ length: 10 }, (_, row) => ({ x: x + east, y: y - 90 * (row + 1), entryId: id }));
    await scene.createEmbeddedDocuments("Note", [-87, 0, 87].flatMap(column));
  });
  return gm;
}

test(
  "under every set of rules, the window has at most 10 controls, or 15 with More open, and a folded card fits in 300 px",
  { timeout: 240_000 },
  async () => {
    const gm = await keyedMap();
    const window = journeyWindow(gm);
    const home = await gm.evaluate(() => game.scenes.active.tokens.getName("Party").toObject());
    for (const { id: rules } of SHIPPED_RULES) {
      await gm.evaluate(({ x, y }) => game.scenes.active.tokens.getName("Party").update({ x, y }).then(Boolean), home);
      const id = await start(gm, {
        name: "The Company",
        rules,
        conditions: {},
        byCells: true,
        course: "N",
        seed: rules,
      });
      await call(gm, "open", id);
      for (const [order, ...values] of [["travel"], ["makeLost"], ["travel"], ["makeAware"], ["makeFound"], ["end"]]) {
        // Some of these don't suit every state, as when the party has realised by itself.
        await call(gm, order, id, ...values).catch((error) =>
          expect(error.message).toMatch(/on course|not lost|know|not travelling|halted/i),
        );
        await gm.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50))));
        for (const limit of [10, 15]) {
          const controls = await onShow(window, "button:not(.astray-key), summary, select").allInnerTexts();
          expect(controls.length, `${rules}, ${order}: ${controls}`).toBeLessThanOrEqual(limit);
          await window.locator(".astray-more summary").click();
        }
        expect(await onShow(window, "[data-command^=travel]").count()).toBeLessThanOrEqual(1);
        expect
          .soft(await heightOf(lastCard(gm)), `${rules}, ${order}: ${await textOf(lastCard(gm))}`)
          .toBeLessThanOrEqual(300);
      }
    }
    expect(await cards(gm).filter({ hasText: "They come across" }).count()).toBeGreaterThan(SHIPPED_RULES.length);
  },
);

test("the suggestions give way to More, which stays open as the clock moves and closes once it is used", async () => {
  const gm = await keyedMap();
  const window = journeyWindow(gm);
  const id = await start(gm, { rules: "adnd2e", conditions: {}, course: "N" });
  await call(gm, "makeLost", id);
  await call(gm, "open");
  await sees(window, "Lost, and unaware");
  const shown = await commandsOf(onShow(window, "[data-command]"));
  expect(shown).toEqual(["travelDay", "makeAware", "makeFound", "setCourse", "undo"]);
  await window.getByText("Spend time").click();
  await window.getByText("More", { exact: true }).click();
  await advance(gm, 9 * HOUR);
  await sees(window, /09:00/);
  const more = ["setCourse", "setConditions", "dice", "ruling", "tell", "log", "journey"];
  expect(await commandsOf(onShow(window, "[data-command]"))).toEqual(["travelDay", "undo", ...more]);

  await click(window, "Ruling…");
  const form = screen.orderDialog(gm);
  await sees(form.locator("option"), /^Lost They suspect it Found Backdate an order$/);
  await form.locator("[data-action=close]").click();
  await counts(window.locator(".astray-more:not([open]) summary:focus"), 1);
  expect(await commandsOf(onShow(window, "[data-command]"))).toEqual(shown);
});

test("a button at the foot of a form keeps what was typed, and does nothing once it no longer applies", async () => {
  const gm = await keyedMap();
  const [window, form] = [journeyWindow(gm), screen.orderDialog(gm)];
  const id = await start(gm, { rules: "adnd2e", conditions: {}, course: "N" });
  await call(gm, "makeLost", id, { offset: 45 });
  await call(gm, "travel", id);
  await call(gm, "makeFound", id);
  await call(gm, "open");
  await click(window, "Tell the players…");
  await button(form, "Show players the trails").waitFor();
  await call(gm, "makeLost", id);
  await click(form, "Show players the trails");
  await sees(form.getByRole("alert"), /no longer applies/);
  expect(await gm.locator(".astray-shared").count()).toBe(0);
  await form.locator("[data-action=close]").click();
  await counts(form, 0);

  await click(window, "Journey…");
  await screen.fillIn(form, { Name: "Walkers" });
  await click(form, /^End$/);
  await sees(window, /has ended/);
  expect(await form.getByLabel("Name", { exact: true }).inputValue()).toBe("Walkers");
});

test("the compact window leaves most of a small screen to the map, and outlasts a reload", async () => {
  const gm = await keyedMap();
  const window = journeyWindow(gm);
  const id = await start(gm, { course: "N" });
  await call(gm, "makeLost", id);
  await call(gm, "open");
  await click(window, "Compact window");
  await nudge(gm, [0, -100]);
  await sees(window, /Lost, and unaware Believed.*Actual.*Show the step/);
  await reload(gm);
  await call(gm, "open");
  await sees(window, "Show the step");
  const { width, height } = await window.boundingBox();
  expect(width).toBeLessThanOrEqual(280);
  expect(height).toBeLessThanOrEqual(400);
  await click(window, "Compact window");
  await counts(window.locator(".astray-plot, .astray-forecast"), 2);
});

test("a day on course is two lines at most, and a lost day under 5e gives each roll once", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm", SMALL_SCREEN);
  const id = await start(gm, { course: "N", conditions: { terrain: "forest" }, seed: "once" });
  await call(gm, "enterRolls", id, { check: 17 });
  await call(gm, "travel", id);
  await sees(lastCard(gm), /^The party Day 1: on course, in \d{4}, heading N 0°. Travel until Day 2, 18:00$/);
  expect((await lastCard(gm).locator("summary").boundingBox()).height).toBeLessThan(40);

  await call(gm, "enterRolls", id, { check: 13, direction: 3, delay: 2 });
  await call(gm, "travel", id);
  await counts(cards(gm), 2);
  await sees(lastCard(gm), "Day 2");
  expect(await textOf(lastCard(gm))).not.toMatch(/DC|d20|13 \/ 15/);
  const text = await textOf(await unfolded(lastCard(gm)));
  expect(text.match(/13 \/ 15|d20: 13/g)).toEqual(["13 / 15"]);
  expect(text).toMatch(/Forest 15 DC 15/i);
});

test("the menu of journeys names the others that need the GM", async () => {
  const gm = await (await tableFor()).join("gm", SMALL_SCREEN);
  const journey = { rules: "dnd5e", conditions: { route: "clear" }, ask: "never" };
  await call(gm, "start", { ...journey, name: "Scouts", course: { east: 3, north: 0 } });
  await call(gm, "start", { ...journey, name: "Baggage", course: "S" });
  await call(gm, "open");
  await advance(gm, 12 * HOUR);
  await sees(journeyWindow(gm), /Arrived: Scouts.*Heading S/);
  await screen.chooseJourney(journeyWindow(gm), "Scouts");
  await sees(journeyWindow(gm), /They have arrived/);
  expect(await textOf(journeyWindow(gm))).not.toMatch("Arrived: Scouts");
});
