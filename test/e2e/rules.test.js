import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { house } from "../core/rules/own-set.js";
import { question, startDialog } from "./gm.js";
import { openTable, shot } from "./harness.js";

const call = (gm, name, ...values) =>
  gm.evaluate(([name, values]) => game.modules.get("astray").api[name](...values), [name, values]);
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const shows = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);

async function gmAt(options) {
  const table = await openTable(options);
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  await call(gm, "list");
  return { table, gm };
}

async function openSets(gm) {
  await gm.evaluate(() => new (game.settings.menus.get("astray.rules").type)().render({ force: true }));
  return gm.locator("#astray-sets");
}

test("a GM builds house rules, plays them, edits them in mid-journey and deletes them", async () => {
  const { table, gm } = await gmAt({});
  const sets = await openSets(gm);
  const editor = gm.locator(".astray-editor");
  await button(sets, "New rules").click();
  await editor.getByLabel("Dice").fill("d1");
  await button(editor, "Save").click();
  await shows(editor.getByRole("alert"), /^Dice: Type dice such as/);
  await editor.getByLabel("Dice").fill("d10");
  await editor.getByLabel("By, in degrees").fill("60");
  await group(editor, "Hills").getByLabel("Number").fill("2");
  await shows(editor.getByRole("row", { name: /^Hills/ }), /20%\s+79%\s+16 miles/);
  await shot(editor, "rules-editor");
  await button(editor, "Save").click();
  await shows(sets.getByRole("status"), /“House rules” is saved/);

  const id = await call(gm, "start", {
    rules: "house rules",
    course: "N",
    conditions: { terrain: "hills" },
    ask: "never",
  });
  await call(gm, "enterRolls", id, { check: 2, direction: 6 });
  await call(gm, "travel", id);
  expect(await call(gm, "status", id)).toMatchObject({ state: "lost", actual: { heading: 60 } });

  await button(group(sets, "House rules"), "Edit").click();
  await button(group(editor, "Hills"), "Remove").click();
  await editor.locator("[data-action=close]").click();
  await button(gm, "No").click();
  await button(editor, "Save").click();
  await shows(
    gm.locator("dialog", { hasText: "takes its place" }),
    /The party: “Hills” no longer applies, and “Clear ground”/,
  );
  await button(gm.locator("dialog", { hasText: "takes its place" }), "Yes").click();
  await shows(sets.getByRole("status"), /applies from now on to: The party/);
  expect((await call(gm, "status", id)).conditions.terrain).toBe("clear");
  await shows(gm.locator(".astray-card").first(), /Hills/);

  await button(group(sets, "House rules"), "Delete").click();
  await button(gm.locator("dialog", { hasText: "no longer be offered" }), "Yes").click();
  await shows(group(sets, "House rules"), /Only a journey still uses these rules/);
  await call(gm, "travel", id);
  expect((await call(gm, "status", id)).believed.north).toBeCloseTo(16 + 24);
  expect(table.errors).toEqual([]);
});

test("the editor offers whole moves, saves them, and shows them again", async () => {
  const { table, gm } = await gmAt({});
  const sets = await openSets(gm);
  const editor = gm.locator(".astray-editor");
  const wholeMoves = editor.getByLabel("A day is a whole number of hexes");
  await button(sets, "New rules").click();
  await editor.getByText("Pace and other rules").click();
  await wholeMoves.check();
  await editor.getByLabel("Width of a hex").fill("12");
  await shows(editor.getByRole("row", { name: /^Hills/ }), /12 miles/);
  await shot(editor, "rules-whole-moves");
  await button(editor, "Save").click();
  await shows(sets.getByRole("status"), /“House rules” is saved/);
  const stored = await gm.evaluate(() => game.settings.get("astray", "rules").sets);
  expect(stored).toMatchObject([{ format: 3, wholeMoves: true, cellMiles: 12 }]);
  await editor.waitFor({ state: "detached" });

  await button(group(sets, "House rules"), "Edit").click();
  await editor.getByText("Pace and other rules").click();
  expect(await wholeMoves.isChecked()).toBe(true);
  expect(await editor.getByLabel("Width of a hex").inputValue()).toBe("12");
  expect(table.errors).toEqual([]);
});

test("a set is imported and exported, its names stay text, and a damaged one is kept", async () => {
  const { table, gm } = await gmAt({ foundry: 13 });
  const damaged = house({ id: "old", period: 0 });
  await gm.evaluate((set) => game.settings.set("astray", "rules", { sets: [set] }), damaged);
  const sets = await openSets(gm);
  await shows(group(sets, "A set that can't be read"), /period: this must be at least 1/);

  const rules = house({ label: "<b>Zoë</b>" });
  rules.fields[0].options[1].label = '"><b>Hills</b>';
  const give = (set, encoding) =>
    sets
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(`\ufeff${JSON.stringify(set)}`, encoding) });
  await give(house({ id: "BX" }));
  await shows(sets.getByRole("alert"), /id: “BX” clashes/);
  await give(rules, "utf16le");
  await shows(sets.getByRole("status"), /“<b>Zoë<\/b>” is saved/);
  await give({ ...rules, period: 4 });
  await button(gm, "No").click();
  await shows(sets.getByRole("status"), /\(copy\)” is saved/);

  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    button(group(sets, rules.label), "Export").click(),
  ]);
  expect(JSON.parse(fs.readFileSync(await download.path(), "utf8"))).toEqual(rules);
  await button(group(sets, rules.label), "Edit").click();
  await shows(gm.locator(".astray-preview"), /"><b>Hills/);
  expect(await gm.locator(".astray b").count()).toBe(0);
  const stored = await gm.evaluate(() => game.settings.get("astray", "rules").sets);
  expect(stored).toMatchObject([damaged, { period: "day" }, { period: 4 }]);
  expect(table.errors).toEqual([]);
});

test("the navigator's bonus comes from an actor, and is never a silent zero", async () => {
  const { table, gm } = await gmAt({ system: "dnd5e" });
  const uuid = await gm.evaluate(
    async () =>
      (await foundry.documents.Actor.create({ name: "Mira", system: { skills: { sur: { total: 5, mod: 2 } } } })).uuid,
  );
  await expect(call(gm, "start", { navigator: "Actor.nobody" })).rejects.toThrow(/navigator: “Actor.nobody”/);

  await call(gm, "open");
  await button(gm, "New journey").click();
  const start = gm.locator("#astray-start");
  await start.getByLabel("Navigator").waitFor();
  await expect.poll(() => start.getByLabel("Bonus at").isVisible()).toBe(false);
  await start.getByLabel("Navigator").selectOption({ label: "Mira" });
  await shows(start, /Survival bonus\s+5 \(actor\)/);
  await start.getByLabel("Bonus at").fill("skills.sur");
  await start.getByLabel("Bonus at").press("Enter");
  await shows(start.getByRole("alert"), /Bonus at: Mira has no number at “skills.sur”/);
  await start.getByLabel("Bonus at").fill("@skills.surtotl");
  for (const key of ["ArrowLeft", "a", ...Array(4).fill("ArrowLeft"), ".", "x", "Backspace"])
    await gm.keyboard.press(key);
  await start.getByLabel("Bonus at").press("Enter");
  await start.waitFor({ state: "detached" });

  const [{ id, rules }] = await call(gm, "list");
  await call(gm, "setPlan", id, { ask: "never" });
  await call(gm, "travel", id);
  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).update({ "system.skills.sur.total": 7 }), uuid);
  await gm.evaluate(
    ([id, uuid]) => game.modules.get("astray").api.setPlan(id, { navigator: foundry.utils.fromUuidSync(uuid) }),
    [id, uuid],
  );
  await call(gm, "travel", id);
  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).delete(), uuid);
  await call(gm, "travel", id);
  const checks = (await call(gm, "log", id)).filter(({ kind }) => kind === "check");
  expect([rules, ...checks.map(({ bonus }) => bonus)]).toEqual(["dnd5e", 5, 7, 7]);
  await shows(gm.locator(".astray-card").last(), /last known/);
  expect(table.errors).toEqual([]);
});

test("a GM changes the encounter checks in a copy of a set, and finds them there again", async () => {
  const { gm } = await gmAt({});
  const sets = await openSets(gm);
  const editor = gm.locator(".astray-editor");
  await button(group(sets, "AD&D 1st edition (daily)"), "Copy").click();
  await button(editor, "Encounters").click();
  const ground = group(editor, "Ground with its own number or times");
  await button(ground, "Add a row").click();
  await group(ground, "Row 6").getByLabel("Times of day").fill("6, 18:30");
  await button(editor, "Save").click();
  await shows(editor.getByRole("alert"), /^Row 6, Ground: this row names no terrain/);
  await group(ground, "Row 6").getByLabel("Road (map)").check();
  await group(editor, "Patrolled").getByLabel("Die").fill("8");
  await button(editor, "Save").click();
  await shows(sets.getByRole("status"), /is saved/);

  await button(sets, "Edit").click();
  await button(editor, "Encounters").click();
  await shows(group(ground, "Row 6"), /Road \(map\)/);
  const inputs = [group(ground, "Row 6").getByLabel("Times of day"), group(editor, "Patrolled").getByLabel("Die")];
  expect(await Promise.all(inputs.map((input) => input.inputValue()))).toEqual(["6, 18:30", "8"]);
});

test("under Dolmenwood a GM gives a speed and no pace, and reads the day in points", async () => {
  const { gm } = await gmAt({});
  await call(gm, "open");
  await gm.locator('[data-action="begin"]').first().click();
  const form = startDialog(gm);
  await form.getByLabel("Rules", { exact: true }).selectOption("dolmenwood");
  await form.locator('[name="conditions.speed"]').fill("30");
  await form.locator('[name="conditions.terrain"]').selectOption("tangled-forest");
  await shows(form, /6 points a day, or 12 miles on this ground/);
  expect(await form.locator("[name=milesPerDay]").count()).toBe(0);
  await form.locator("[name=heading]").fill("N");
  await form.locator("button[type=submit]").first().click();
  await expect.poll(async () => (await call(gm, "list")).length).toBe(1);
  const [{ id }] = await call(gm, "list");
  await call(gm, "travel", id);
  await call(gm, "travel", id);
  await shows(question(gm), /6 points a day/);
  expect(await question(gm).locator("[name$=milesPerDay]").count()).toBe(0);
});
