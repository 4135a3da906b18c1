import { expect, test } from "vitest";
import { adnd2e } from "../../src/core/rules/sets/adnd2e";
import { advance, call, counts, lastCard, question, sees, tableFor } from "./gm.js";
import { reload } from "./harness.js";

// Parts of the module load when they are first needed, and no result may depend on how long that takes.

const OFF = { canvas: "off" };
const HOUSE = { ...adnd2e, id: "house" };
const JOURNEY = { course: "W", ask: "never", conditions: { terrain: "rough" } };

const storeHouseRules = (gm) =>
  gm.evaluate((set) => game.settings.set("astray", "rules", { sets: [set] }).then(() => undefined), HOUSE);

/** Holds back a page's requests for a chunk. Answers with the way to let them through. */
async function holdBack(page, chunk) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(chunk, (route) => released.then(() => route.continue()));
  return release;
}

test("a tab's first order counts from when it was given, and the journey needs no later chunk", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  await advance(gm, 8);
  const id = await call(gm, "start", JOURNEY);
  const release = await holdBack(gm, /astray\/dist\/(?!astray|everyone|gm|rolldown)/);
  await reload(gm);
  await gm.waitForFunction(() => game.settings.settings.has("astray.overlay"));
  await gm.evaluate(async (id) => {
    void game.modules.get("astray").api.enterRolls(id, { check: 1 });
    await game.time.advance(5 * 3600);
  }, id);
  expect((await call(gm, "status", id)).state).toBe("lost");
  release();
  await sees(lastCard(gm), /table's d100: 1,/);
});

test("a world's first set of its own can be used at once", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  await call(gm, "list");
  const release = await holdBack(gm, /own-rules-/);
  await storeHouseRules(gm);
  const odds = call(gm, "odds", "house");
  await gm.waitForTimeout(200);
  release();
  expect(await odds).toMatchObject({ target: 10 });
});

test("if the reader of own rules fails to load, the GM is told and the journeys go on", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  const id = await call(gm, "start", JOURNEY);
  await storeHouseRules(gm);
  await gm.route(/own-rules-/, (route) => route.abort());
  await reload(gm);
  await sees(gm.locator("#notifications"), /could not finish that/);
  await advance(gm, 24);
  expect((await call(gm, "status", id)).believed.east).toBe(-8);
  expect(table.errors.splice(0).join()).toContain("own-rules");
});

test("a question that goes to another GM and comes back while its code loads is still put, once", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await advance(gm, 8);
  await call(gm, "start", { ...JOURNEY, ask: "daily" });
  const cogm = await table.join("cogm", OFF);
  const release = await holdBack(gm, /windows-/);
  await Promise.all([gm.waitForRequest(/windows-/), advance(gm, 25)]);
  await advance(cogm, 1);
  await counts(question(cogm), 1);
  await advance(gm, 1);
  await counts(question(cogm), 0);
  release();
  await sees(question(gm), /terrain and conditions/);
  await gm.waitForTimeout(500);
  expect(await question(gm).count()).toBe(1);
});

test("if the cards fail to load, the GM is told once, and the next card tries again", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await call(gm, "start", JOURNEY);
  for (const cards of [1, 2]) {
    await advance(gm, 24);
    await counts(gm.locator(".astray-card"), cards);
  }
  await gm.route(/cards-/, (route) => route.abort());
  await reload(gm);
  await sees(gm.locator("#notifications"), /could not finish that/);
  await gm.unroute(/cards-/);
  await advance(gm, 24);
  await sees(lastCard(gm), /Day 3/);
  expect(table.errors.splice(0).filter((error) => error.includes("cards-"))).toHaveLength(1);
});
