import fs from "node:fs";
import { expect, test } from "vitest";
import { house } from "../core/rules/own-set.js";
import { worldExplorer } from "../packages/world-explorer.js";
import { call, click, counts, journeyWindow, leave, question, sees, tableFor } from "./gm.js";
import { onScreen, reload, shot } from "./harness.js";
import { advance, HOUR, middle, notices, start } from "./map-steps.js";

const OFF = { canvas: "off" };
const RETRY = { timeout: 15_000 };
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const storedSets = (gm) => gm.evaluate(() => game.settings.get("astray", "rules").sets);
const offsetHours = (gm) => gm.evaluate(() => game.settings.get("astray", "clockOffset") / 3600);
const [editor, clock, backups] = [".astray-editor", "#astray-clock", ".astray-backups"].map(
  (selector) => (page) => page.locator(selector),
);

async function openMenu(gm, key) {
  await call(gm, "list");
  await gm.evaluate((key) => void new (game.settings.menus.get(`astray.${key}`).type)().render(true), key);
}

async function twoGms() {
  const table = await tableFor();
  return { table, gms: [await table.join("gm", OFF), await table.join("cogm", OFF)] };
}

/** Submits a form on each page, so that neither has heard of the other's write. */
async function submitAtOnce(table, forms) {
  table.server.switches.latencyMs = 300;
  await Promise.all(forms.map((form) => form.evaluate((element) => element.requestSubmit())));
}

test("two GMs who add kinds, or save rules, at the same moment lose nothing", async () => {
  const { table, gms } = await twoGms();
  for (const gm of gms) await call(gm, "list");
  table.server.switches.latencyMs = 300;
  await Promise.all(gms.map((gm, at) => call(gm, "setTerrainKind", { name: `Fen ${at}`, countsAs: "swamp" })));
  for (const gm of gms) await expect.poll(() => call(gm, "terrainKinds")).toHaveLength(2);

  for (const [at, gm] of gms.entries()) {
    await openMenu(gm, "rules");
    await click(gm.locator("#astray-sets"), "New rules");
    await editor(gm).getByLabel("Name").first().fill(`Rules ${at}`);
  }
  await editor(gms[0]).getByLabel("They head").selectOption("table-never");
  await shot(editor(gms[0]), "rules-new-table");
  await submitAtOnce(table, gms.map(editor));
  for (const gm of gms) await counts(editor(gm), 0);
  expect((await storedSets(gms[0])).map(({ label }) => label).sort()).toEqual(["Rules 0", "Rules 1"]);
});

test("a typed offset is added, and is not saved over another GM's", async () => {
  const { table, gms } = await twoGms();
  const [gm, other] = gms;
  const type = (page, text) => clock(page).getByLabel("Offset").fill(text);
  for (const page of gms) await openMenu(page, "clock");
  for (const hours of [2, 1]) {
    const before = await offsetHours(gm);
    await type(gm, `+${hours}`);
    await click(clock(gm), "Save");
    await expect.poll(() => offsetHours(other)).toBe(before + hours);
    await expect.poll(() => clock(gm).getByLabel("Offset").inputValue()).toBe("");
  }
  await click(clock(other), "Save");
  for (const page of gms) await type(page, "+1");
  await submitAtOnce(table, gms.map(clock));
  const alerts = () => Promise.all(gms.map((page) => clock(page).getByRole("alert").innerText()));
  await expect.poll(async () => (await alerts()).sort()).toEqual(["", expect.stringContaining("Another GM")]);
  expect(await offsetHours(gm)).toBe(4);
  await shot(clock(other), "clock-two-gms");
});

test("confirming the players' map finishes by itself when a later write is refused", async () => {
  const table = await tableFor({ grid: 4 });
  const gm = await table.join("gm", OFF);
  await gm.evaluate(worldExplorer);
  await gm.evaluate(() => game.scenes.active.update({ flags: { "world-explorer": { enabled: true } } }).then(Boolean));
  const id = await start(gm, { rules: "adnd2e", course: "N", byCells: true, playersMap: true });
  await call(gm, "makeLost", id, { offset: 120 });
  await advance(gm, 20 * HOUR);
  await call(gm, "makeFound", id);
  await call(gm, "end", id);
  await call(gm, "playersMap", id);
  const shown = async () => {
    const { astray, "world-explorer": explorer } = await gm.evaluate(() => game.scenes.active.flags);
    return [await middle(gm), Object.values(astray.sketch.rows).join(""), Object.keys(explorer.gridData ?? {}).sort()];
  };
  const before = await shown();
  await call(gm, "reveal", id);
  const differences = async () =>
    (await shown()).map((part, at) => JSON.stringify(part) !== JSON.stringify(before[at]));
  await expect.poll(differences).toEqual([true, true, true]);
  const confirmed = await shown();

  await call(gm, "open", id);
  // The journey is written first, and then the token, the players' map and World Explorer's fog.
  for (const nth of [2, 3, 4]) {
    await call(gm, "undo", id);
    await expect.poll(shown).toEqual(before);
    const fault = table.server.failWrite(nth);
    await click(journeyWindow(gm), "Confirm the players' map");
    await expect.poll(shown, RETRY).toEqual(confirmed);
    expect(fault.fired).toBe(true);
  }

  await call(gm, "undo", id);
  await expect.poll(shown).toEqual(before);
  const fault = table.server.failWrite(2);
  await call(gm, "reveal", id);
  await expect.poll(() => fault.fired).toBe(true);
  await reload(gm);
  await expect.poll(() => middle(gm)).toEqual(confirmed[0]);
  // A refused write is logged.
  table.errors.length = 0;
});

test("an edit of the rules reaches its journey, even if it is cut off by a reload", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", OFF);
  await gm.evaluate((set) => game.settings.set("astray", "rules", { sets: [set] }).then(Boolean), house());
  const id = await call(gm, "start", { rules: house().id, course: "N", ask: "never" });
  await openMenu(gm, "rules");
  await click(gm, "Edit");
  await editor(gm).getByLabel("Name", { exact: true }).first().fill("Renamed");
  const fault = table.server.failWrite(1, { match: ({ keys }) => keys.some((key) => key.includes(id)) });
  await editor(gm).evaluate((form) => form.requestSubmit());
  await expect.poll(() => fault.fired).toBe(true);
  await reload(gm);
  await call(gm, "open", id);
  await sees(journeyWindow(gm), /Rules Renamed/);
  table.errors.length = 0;
});

test("a backup brings its own rules, asks about the days since, and leaves one journey after the code", async () => {
  const table = await tableFor();
  table.server.switches.refuseUploads = true;
  const first = await table.join("gm", OFF);
  const setRules = (gm, rules) => gm.evaluate((set) => game.settings.set("astray", "rules", { sets: [set] }), rules);
  await setRules(first, house({ label: "House rules" }));
  const id = await call(first, "start", { name: "Company", rules: house().id, course: "W", ask: "never" });
  await advance(first, 24 * HOUR);
  const { believed } = await call(first, "status", id);
  const code = await backups(first).getByLabel("Recovery code").inputValue();
  const [download] = await Promise.all([first.waitForEvent("download"), click(backups(first), "Export a backup")]);
  const buffer = fs.readFileSync(await download.path());
  await call(first, "camp", id);
  await leave(table, first);

  const gm = await table.join("cogm", OFF);
  await click(backups(gm), "Start afresh");
  await button(gm, "Yes").click();
  await sees(backups(gm), /is set aside/);
  await setRules(gm, house({ label: "House rules", period: 2 }));
  await advance(gm, 96 * HOUR);
  const fault = table.server.failWrite(1, { match: ({ type, action }) => type === "Setting" && action === "update" });
  await backups(gm).locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await sees(backups(gm), /The import was cut off/);
  await expect
    .poll(() => notices(gm).allInnerTexts(), RETRY)
    .toContainEqual(expect.stringMatching(/Imported: Company. Added to your rules: House rules 2/));
  await expect.poll(() => question(gm).allInnerTexts(), RETRY).toEqual([expect.stringContaining("4 days past")]);
  await shot(gm, "import-later");
  const [, added] = await storedSets(gm);
  expect([fault.fired, await call(gm, "list")]).toMatchObject([true, [{ rules: added.id, believed }]]);
  await click(question(gm), "The date was set");
  await counts(question(gm), 0);

  await backups(gm).locator("[name=code]").fill(code);
  await click(backups(gm), "Use this code");
  await sees(backups(gm), /The code fits/);
  await shot(gm, "import-recovered");
  expect(await call(gm, "list")).toHaveLength(1);
  await click(backups(gm), "Keep the original");
  await button(gm, "Yes").click();
  await expect.poll(() => call(gm, "list")).toMatchObject([{ id }]);
  table.errors.length = 0;
});

test("Passable names a kind that stays impassable", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm");
  const centre = await gm.evaluate(() => canvas.scene.tokens.getName("Party").getCenterPoint());
  await call(gm, "setTerrainKind", { name: "Lake", countsAs: "sea", impassable: true });
  for (const name of ["Fen", "Ash", "Glass"]) await call(gm, "setTerrainKind", { name, countsAs: "swamp" });
  await gm.locator('[data-tool="astrayTerrain"]').click();
  const palette = gm.locator("#astray-palette");
  for (const [name, status] of [
    ["Lake", /Changed 1 square/],
    ["Passable", /Still impassable, as a kind of terrain: Lake/],
  ]) {
    await palette.getByRole("radio", { name, exact: true }).check();
    await gm.mouse.click(...(await onScreen(gm, { x: centre.x, y: centre.y - 200 })));
    await sees(palette, status);
  }
  await shot(gm, "palette-still-impassable");
});

test("resetting the numbering asks first", async () => {
  const gm = await (await tableFor({ grid: 1 })).join("gm", OFF);
  const [scene, cell] = [await gm.evaluate(() => game.scenes.active.uuid), { column: 1, row: 1 }];
  await call(gm, "setNumbering", scene, cell, "A1");
  await call(gm, "open");
  await click(journeyWindow(gm), "Numbering");
  for (const [answer, label] of [
    ["No", "A1"],
    ["Yes", "0101"],
  ]) {
    await click(gm.locator(".astray-numbering"), "Reset the numbering");
    await button(gm, answer).click();
    await counts(button(gm, answer), 0);
    await expect.poll(async () => (await call(gm, "cell", scene, cell)).label).toBe(label);
  }
});
