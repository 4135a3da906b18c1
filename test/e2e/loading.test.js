import { expect, test } from "vitest";
import { adnd2e } from "../../src/core/rules/sets/adnd2e";
import { advance, call, counts, lastCard, question, sees, seesUnfolded, tableFor } from "./gm.js";
import { reload } from "./harness.js";

// A GM's browser loads one script on joining. No journey's result may depend on anything that is fetched later.

const OFF = { canvas: "off" };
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
