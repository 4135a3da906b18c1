import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { shot } from "./harness.js";
import { layer } from "./map-steps.js";

const { call, click, journeyWindow, lastCard, openWindow, orderDialog, question, sees } = screen;
const { tableFor, textOf, unfolded } = screen;
const OF_FREE_MOVEMENT = /°|\d[.,]\d+ (hex|mile)|\d miles?\b|\b[NSEW]{3}\b|\bcells?\b/;

test("a party that is lost by hexes is spoken of in hexes, and a click on the rose means the grid's own way", async () => {
  const gm = await (await tableFor({ grid: 4 })).join("gm");
  const token = await gm.evaluate(async () => {
    const party = game.scenes.active.tokens.getName("Party");
    const { x, y } = party.getCenterPoint();
    const flags = { astray: { find: "landmark", sightMiles: 60 } };
    await party.parent.createEmbeddedDocuments("Note", [{ x: Math.round(x) - 260, y: y - 250, text: "Spire", flags }]);
    return party.uuid;
  });
  const id = await call(gm, "start", {
    rules: "bx",
    token,
    byCells: true,
    course: { label: "2412" },
    conditions: { landmark: false },
  });
  await call(gm, "enterRolls", id, { check: 1, direction: 6 });
  await openWindow(gm);
  await click(journeyWindow(gm), /^Travel/);
  await sees(lastCard(gm), /Lost, and unaware/);
  const card = await unfolded(lastCard(gm));
  await sees(card, /They veer 3 hexes to the right in every 4/);
  await shot(gm, "in-hexes");
  const texts = [await textOf(card), await textOf(journeyWindow(gm)), (await layer(gm)).texts];

  await click(journeyWindow(gm), /^Travel/);
  await sees(question(gm), /A goal in 2412/);
  await shot(question(gm), "in-hexes-morning");
  texts.push(await textOf(question(gm)));
  const northEast = question(gm).getByRole("button", { name: "NE, north-east" });
  await northEast.click();
  expect(await northEast.getAttribute("aria-pressed")).toBe("true");
  await click(question(gm), "Accept and travel");
  await sees(journeyWindow(gm), /Heading NE /);
  expect((await call(gm, "status", id)).believed.heading).toBe(60);

  await click(journeyWindow(gm), "Log");
  await sees(gm.locator(".astray-log-rows"), /Heading NE\./);
  await shot(gm, "in-hexes-log");
  texts.push(await textOf(gm.locator(".astray-log-rows")));
  await gm.keyboard.press("Escape");
  await openWindow(gm);
  await click(journeyWindow(gm), "Lost…");
  await sees(orderDialog(gm), /Veer.*one side to the left.*Move them by.*hexes/);
  await shot(orderDialog(gm), "in-hexes-lost");
  await click(orderDialog(gm), "Close");
  await click(journeyWindow(gm), "Settings");
  await expect.poll(() => orderDialog(gm).last().getByLabel("A day's march").inputValue()).toBe("4 hexes");
  expect(texts.filter((text) => OF_FREE_MOVEMENT.test(text))).toEqual([]);
});
