/* global JournalEntry */
import { expect, test } from "vitest";
import { call, click, counts, fillIn, sees, tableFor } from "./gm.js";
import { onScreen, shot } from "./harness.js";

const OFF = { canvas: "off" };
const FOUND = "(Astray: h|H)ow it is found";
const WINDOWS = { note: ".note-config", page: ".journal-entry-page", region: ".region-config" };

/** Makes a page, a note that opens it and a region, and keeps them in the tab's `site`. */
async function setUp({ note = {}, page = {}, join = OFF, ...options } = {}) {
  const table = await tableFor({ grid: 4, ...options });
  const gm = await table.join("gm", join);
  await call(gm, "list");
  await gm.evaluate(
    async ([noteFlags, pageFlags]) => {
      const scene = game.scenes.active;
      const pages = [
        { name: "Black spire", flags: pageFlags, text: { content: "<p>It leans.</p>" } },
        { name: "Shopping list" },
      ];
      const journal = await JournalEntry.create({ name: "Key", pages, ownership: { default: 3 } });
      const [page, other] = journal.pages.contents;
      const data = { x: 1500, y: 1500, entryId: journal.id, pageId: page.id, flags: noteFlags };
      const [note] = await scene.createEmbeddedDocuments("Note", [data]);
      const [region] = await scene.createEmbeddedDocuments("Region", [{ name: "Peak" }]);
      window.site = { note, page, other, region };
    },
    [note, page],
  );
  return { table, gm };
}

async function open(gm, kind) {
  await gm.evaluate((kind) => window.site[kind].sheet.render({ force: true }).then(Boolean), kind);
  const form = gm.locator(WINDOWS[kind]);
  await form.locator(".astray-marks").waitFor();
  return form;
}

const close = (gm, kind) => gm.evaluate((kind) => window.site[kind].sheet.close().then(Boolean), kind);
const submit = (form) => form.locator("button[type=submit]").click();
const save = (form) => submit(form).then(() => counts(form, 0));
const stored = (gm, kind, field = "flags") =>
  expect.poll(() => gm.evaluate(([kind, field]) => window.site[kind][field], [kind, field]));
const menu = (form) => form.locator(".astray-find select");
const chosen = (form) => menu(form).locator(":checked");
const sight = (form) => form.getByLabel("Seen from");

test.each([13, 14])("on %i a note is marked, reopened and cleared", async (foundry) => {
  const { gm } = await setUp({ foundry });
  let form = await open(gm, "note");
  expect(await menu(form).locator("option").allInnerTexts()).toEqual(["Obvious", "Landmark", "Hidden"]);
  expect(await sight(form).isVisible()).toBe(false);
  await fillIn(form, { [FOUND]: "landmark", "Seen from": " 2 Hexes", "Landmark quality": "75" });
  await sees(form, /That is 12 miles\. If empty: the next hexes, and at least 3 miles\./);
  await shot(form, `find-note-${foundry}`);
  await save(form);
  await stored(gm, "note").toEqual({ astray: { find: "landmark", sightMiles: 12, landmarkQuality: 75 } });

  await gm.evaluate(() => game.settings.set("astray", "unit", "km").then(Boolean));
  form = await open(gm, "note");
  expect(await sight(form).inputValue()).toBe("19.31");
  await fillIn(form, { "Landmark quality": "" });
  await save(form);
  await stored(gm, "note").toEqual({ astray: { find: "landmark", sightMiles: 12, landmarkQuality: null } });

  form = await open(gm, "note");
  await fillIn(form, { [FOUND]: "" });
  await save(form);
  await stored(gm, "note").toEqual({ astray: { find: null, sightMiles: null, landmarkQuality: null } });
});

test.each([13, 14])("on %i a page saves each change, and keeps what is being typed", async (foundry) => {
  const { gm } = await setUp({ foundry, join: { ...OFF, theme: foundry === 13 ? "light" : "dark" } });
  const form = await open(gm, "page");
  expect((await form.locator(".astray-find").boundingBox()).height).toBeLessThan(40);
  await shot(form, `find-page-unmarked-${foundry}`);
  await fillIn(form, { [FOUND]: "landmark", "Seen from": "3 hexes" });
  await gm.keyboard.press("Tab");
  await gm.keyboard.type("4");
  await stored(gm, "page").toEqual({ astray: { find: "landmark", sightMiles: 18 } });
  await gm.keyboard.type("0");
  await gm.keyboard.press("Tab");
  await stored(gm, "page").toEqual({ astray: { find: "landmark", sightMiles: 18, landmarkQuality: 40 } });
  await shot(form, `find-page-${foundry}`);

  await fillIn(form, { [FOUND]: "hidden" });
  await stored(gm, "page").toEqual({ astray: { find: "hidden", sightMiles: null, landmarkQuality: null } });
  await fillIn(form, { [FOUND]: "landmark" });
  await stored(gm, "page").toEqual({ astray: { find: "landmark", sightMiles: 18, landmarkQuality: 40 } });

  // What a macro stores meanwhile is shown, and is not overwritten by the next save. Unsaved text stops renders.
  await form.getByLabel("Page Text").fill("<p>It falls.</p>");
  await gm.evaluate(() => window.site.page.setFlag("astray", "find", "hidden").then(Boolean));
  await sees(chosen(form), /^Hidden$/);
  await form.getByLabel("Page Text").blur();
  await stored(gm, "page", "text").toMatchObject({ content: "<p>It falls.</p>" });
  await expect.poll(() => gm.evaluate(() => window.site.page.sheet.rendered)).toBe(true);
  await form.getByLabel("Page Name").fill("Spire");
  await submit(form);
  await stored(gm, "page", "name").toBe("Spire");
  await stored(gm, "page").toMatchObject({ astray: { find: "hidden" } });
  expect(await form.locator(".astray-find").count()).toBe(1);
});

test("a page's mark that is taken back before the server answers is cleared", async () => {
  const { table, gm } = await setUp();
  const form = await open(gm, "page");
  table.server.switches.latencyMs = 400;
  await menu(form).selectOption("hidden");
  await menu(form).selectOption("");
  await stored(gm, "page").toEqual({ astray: { find: null } });
  await sees(chosen(form), /^Obvious$/);
});

test("saving something else stores nothing of Astray's, and keeps an unknown mark", async () => {
  const odd = { astray: { find: "<b>secret</b>", sightMiles: "far" } };
  for (const flags of [{}, odd]) {
    const { gm } = await setUp({ note: flags, page: flags });
    const note = await open(gm, "note");
    await sees(chosen(note), flags === odd ? "Unknown: “<b>secret</b>”" : "Obvious");
    const before = await menu(note).inputValue();
    await fillIn(note, { "Text Label": "Spire", [FOUND]: "landmark" });
    if (flags === odd) await sees(note, /can't read what is stored here/);
    await fillIn(note, { "Seen from": "5" });
    await menu(note).selectOption(before);
    await save(note);
    await stored(gm, "note", "text").toBe("Spire");
    await stored(gm, "note").toEqual(flags);

    const page = await open(gm, "page");
    await page.getByLabel("Page Name").fill("Spire");
    await submit(page);
    await stored(gm, "page", "name").toBe("Spire");
    await stored(gm, "page").toEqual(flags);
  }
});

test("a note says what its page's mark is, and can overrule it", async () => {
  const { gm } = await setUp({ page: { astray: { find: "landmark", sightMiles: 30 } } });
  const form = await open(gm, "note");
  await sees(chosen(form), /^As its page: Landmark$/);
  await fillIn(form, { Page: "Shopping list" });
  await sees(chosen(form), /^Obvious$/);
  await fillIn(form, { Page: "Black spire", [FOUND]: "landmark" });
  await sees(form, /If empty: 30 miles, as its page says/);
  await fillIn(form, { [FOUND]: "obvious" });
  await save(form);
  await stored(gm, "note").toEqual({ astray: { find: "obvious" } });
});

test("a distance that can't be read is explained, blocks saving and loses nothing", async () => {
  const marks = { astray: { find: "landmark", sightMiles: 9 } };
  const { gm } = await setUp({ note: marks, page: marks });
  const note = await open(gm, "note");
  await fillIn(note, { "Text Label": "Spire", "Seen from": "<i>far</i>" });
  await submit(note);
  await sees(note, /“<i>far<\/i>” is not a distance\. Give one such as 12 miles/);
  await shot(note, "find-note-refused");
  await fillIn(note, { "Seen from": "1,5" });
  await save(note);
  await stored(gm, "note", "text").toBe("Spire");
  await stored(gm, "note").toEqual({ astray: { find: "landmark", sightMiles: 1.5 } });

  // A page's window saves at each change, valid or not, and "12" is on the way to "12 ft".
  const page = await open(gm, "page");
  await sight(page).clear();
  await sight(page).pressSequentially("12 ft");
  await fillIn(page, { "Landmark quality": "101", "Page Name": "Spire" });
  await gm.keyboard.press("Tab");
  await stored(gm, "page", "name").toBe("Spire");
  await stored(gm, "page").toEqual(marks);
  await sees(page, /“12 ft” is not a distance.*“101” is not a whole number from 1 to 100/);
  expect(await sight(page).inputValue()).toBe("12 ft");
  await fillIn(page, { [FOUND]: "hidden" });
  expect(await page.evaluate((form) => form.checkValidity())).toBe(true);
});

test("squares go by a journey's scale where the scene has none, in a region's window too", async () => {
  const { gm } = await setUp({ grid: 1 });
  await gm.evaluate(() => game.scenes.active.update({ "grid.units": "ft" }).then(Boolean));
  const form = await open(gm, "region");
  await fillIn(form, { "Seen from": "3 squares" });
  // The message moves the window as it appears.
  await gm.keyboard.press("Tab");
  await sees(form, /can't tell how far/);
  await form.getByText("shapes").click();
  await submit(form);
  await sees(gm.locator(".notification"), /can't tell how far “3 squares” is/);
  await close(gm, "region");

  const token = await gm.evaluate(() => game.scenes.active.tokens.getName("Party").uuid);
  await call(gm, "start", { course: "N", ask: "never", token: { token, milesPerCell: 10 } });
  await gm.evaluate(() => (window.site.region.sheet.tabGroups.sheet = "appearance"));
  await fillIn(await open(gm, "region"), { "Seen from": "3 squares" });
  await shot(form, "find-region");
  await save(form);
  await stored(gm, "region").toMatchObject({ astray: { sightMiles: 30 } });
});

test("the fields are only for a GM who edits a page that has to do with a map", async () => {
  const { table, gm } = await setUp();
  const player = await table.join("player", OFF);
  await player.evaluate(async () => {
    const [note] = game.scenes.active.notes.contents;
    await Promise.all([note.sheet.render({ force: true }), note.page.sheet.render({ force: true })]);
  });
  await gm.evaluate(async () => {
    const { page, other } = window.site;
    await other.sheet.render({ force: true });
    await new page.sheet.constructor({ document: page, mode: "view", id: "viewed" }).render({ force: true });
  });
  // By the time that the note has its fields, the windows that were opened before it would have theirs.
  await open(gm, "note");
  await counts(gm.locator(WINDOWS.page), 2);
  expect(await gm.locator(".astray-find").count()).toBe(1);
  await counts(player.locator(`${WINDOWS.page}, ${WINDOWS.note}`), 2);
  expect(await player.locator(".astray-find").count()).toBe(0);

  await gm.evaluate(async () => {
    const { other } = window.site;
    await game.scenes.active.setFlag("astray", "keyJournal", other.parent.id);
    await other.sheet.render();
  });
  await counts(gm.locator(`${WINDOWS.page} .astray-find`), 1);
});

test("the mouse opens a note's window, and a page's from its journal", async () => {
  const { gm } = await setUp({ join: {} });
  await gm.evaluate(() => canvas.pan({ x: 1500, y: 1500 }));
  const at = await onScreen(gm, { x: 1500, y: 1500 });
  await gm.mouse.dblclick(...at, { button: "right" });
  await gm.locator(".note-config .astray-find").waitFor();
  await close(gm, "note");
  await gm.mouse.dblclick(...at);
  await shot(gm.locator(".journal-sheet"), "find-journal");
  await click(gm, "Edit Page");
  await sees(gm.locator(".journal-entry-page .astray-find"), /how it is found/);
});

test("the set-up check names unreadable marks in its window, and only counts them in its report", async () => {
  const { gm } = await setUp({ note: { astray: { find: "secret" } }, page: { astray: { sightMiles: "far" } } });
  await gm.evaluate(() => window.site.note.update({ text: "<b>Lair</b>" }).then(Boolean));
  await click(gm, /settings/i);
  await click(gm, "Check my set-up");
  const check = gm.locator("#astray-setup");
  await click(check, "Run the check");
  await check.getByRole("status").getByText("failed.").waitFor({ timeout: 45_000 });
  const row = check.locator("tr", { hasText: "Site marks" });
  await sees(row, /2 map notes or journal pages.*The note “<b>Lair<\/b>” on .*The page “Black spire” in Key/);
  await shot(row, "find-setup");
  const report = await check.locator("textarea").inputValue();
  expect(report).toMatch(/Site marks: 2 map notes/);
  expect(report).not.toMatch(/Lair|Black spire/);
});
