import { expect, test } from "vitest";
import { adnd2e } from "../../src/core/rules/sets/adnd2e";
import {
  advance,
  call,
  click,
  counts,
  journeyWindow,
  lastCard,
  openWindow,
  question,
  sees,
  seesUnfolded,
  tableFor,
} from "./gm.js";
import { reload } from "./harness.js";
import { start } from "./map-steps.js";

// A GM's browser loads one script on joining. No journey's result may depend on anything that is fetched later.

const OFF = { canvas: "off" };
const HEX_COLUMNS = 4;
const HOUSE = { ...adnd2e, id: "house" };
const JOURNEY = { course: "W", ask: "never", conditions: { terrain: "rough" } };

const storeHouseRules = (gm) =>
  gm.evaluate((set) => game.settings.set("astray", "rules", { sets: [set] }).then(() => undefined), HOUSE);

test("a tab's first order counts from when it was given", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  await advance(gm, 8);
  const id = await call(gm, "start", JOURNEY);
  await reload(gm);
  await call(gm, "list");
  await gm.route(/astray\/dist\//, (route) => route.abort());
  await gm.evaluate(async (id) => {
    void game.modules.get("astray").api.enterRolls(id, { check: 1 });
    await game.time.advance(5 * 3600);
  }, id);
  expect((await call(gm, "status", id)).state).toBe("lost");
  await seesUnfolded(lastCard(gm), /table's d100: 1,/);
});

test("a world's first set of its own can be used at once", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  await call(gm, "list");
  await storeHouseRules(gm);
  expect(await call(gm, "odds", "house")).toMatchObject({ target: 10 });
});

test("a question that goes to another GM and comes back is put once", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await advance(gm, 8);
  await call(gm, "start", { ...JOURNEY, ask: "daily" });
  const cogm = await table.join("cogm", OFF);
  // Until Astray has started in a tab, an advance from there counts as no GM's, and moves no question.
  await call(cogm, "list");
  await advance(gm, 25);
  await counts(question(gm), 1);
  await advance(cogm, 1);
  await counts(question(cogm), 1);
  await advance(gm, 1);
  await counts(question(cogm), 0);
  await sees(question(gm), /which way, how fast/);
  await gm.waitForTimeout(500);
  expect(await question(gm).count()).toBe(1);
});

test("every setting and menu is there without the GM's script, and a player is shown none", async () => {
  const table = await tableFor();
  const [gm, player] = await Promise.all([table.join("gm", OFF), table.join("player", OFF)]);
  await call(gm, "list");
  const registered = (page) =>
    page.evaluate(() => {
      const ours = (map) => [...map].filter(([key]) => key.startsWith("astray."));
      const { settings, menus } = game.settings;
      const listed = ours(settings).flatMap(([key, { config }]) => (config ? key : []));
      return { keys: [settings, menus].map((map) => ours(map).map(([key]) => key)), listed };
    });
  const forGm = await registered(gm);
  expect(forGm.listed).toEqual(["astray.unit", "astray.overlay", "astray.travelOnDrag", "astray.familiarAfter"]);
  expect(await registered(player)).toEqual({ keys: forGm.keys, listed: [] });
});

test("a day of travel fetches no script", async () => {
  const gm = await (await tableFor()).join("gm", OFF);
  await advance(gm, 8);
  await call(gm, "list");
  const fetched = [];
  gm.on("request", (request) => request.url().includes("astray/dist/") && fetched.push(request.url()));
  await call(gm, "start", { ...JOURNEY, ask: "daily" });
  await openWindow(gm);
  await click(journeyWindow(gm), "Travel until 18:00");
  await sees(lastCard(gm), /Day 1/);
  await advance(gm, 15);
  await sees(question(gm), /which way, how fast/);
  expect(fetched).toEqual([]);
});

test("a players' map catches up with what happened while its code was loading", async () => {
  const gm = await (await tableFor({ grid: HEX_COLUMNS })).join("gm", OFF);
  await call(gm, "list");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await gm.route(/astray\/dist\//, (route) => released.then(() => route.fallback()));
  const isDrawn = () => gm.evaluate(() => game.scenes.active.flags.astray?.sketch?.isInUse === true);
  const id = await start(gm, { ...JOURNEY, rules: "adnd2e", byCells: true, playersMap: true });
  await call(gm, "travel", id);
  expect(await isDrawn()).toBe(false);
  release();
  await expect.poll(isDrawn).toBe(true);
});
