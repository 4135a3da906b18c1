/* global JournalEntry, RollTable */
import { expect } from "vitest";
import { SHIPPED_RULES } from "../../src/core/rules/catalogue";
import { filesIn, read } from "../foundry/uses.js";
import {
  advance,
  call,
  choose,
  counts,
  journeyWindow,
  lastCard,
  orderDialog,
  question,
  reach,
  startDialog,
  tableFor,
} from "./gm.js";
import { forecastSettles, reload } from "./harness.js";
import { middle, nudge, shift, tokenQuestion } from "./map-steps.js";
import { marked } from "./pseudo-language.js";

// A walk past every window, dialog and kind of card. It finds nothing by its wording, so it works in any language.

const command = async (scope, name) => (await reach(scope.locator(`[data-command="${name}"]`).first())).click();
const action = async (scope, name) => (await reach(scope.locator(`[data-action="${name}"]`).first())).click();
const submit = (form) => form.locator("button[type=submit]").first().click();
const named = (form, name) => form.locator(`[name="${name}"]`);
const spoken = (scope, role) => scope.locator(`[role=${role}]:not(:empty)`).waitFor();
const unfold = (scope) => scope.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
const forecast = (scope) => forecastSettles(scope.locator(".astray-forecast"));

class Tour {
  /** The templates that have been on show at a stop. */
  drawn = new Set();
  #inspect;

  constructor(gm, inspect) {
    Object.assign(this, { gm, window: journeyWindow(gm) });
    this.#inspect = inspect;
  }

  async stop(name, part) {
    await part.waitFor();
    // A form draws the sum of its conditions a moment after the rest.
    await counts(part.locator("[data-outlook]:empty"), 0);
    await this.gm.mouse.move(0, 0);
    const sources = await part.evaluate((root) =>
      [root, ...root.querySelectorAll("[data-source]")].flatMap((element) =>
        element.checkVisibility() ? (element.dataset.source ?? []) : [],
      ),
    );
    for (const source of sources) this.drawn.add(source.split(":")[0]);
    await this.#inspect(name, part);
  }

  async close(window) {
    await window.evaluate(({ id }) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean));
  }

  async stopAndClose(name, window) {
    await this.stop(name, window);
    await this.close(window);
  }

  /** The card that `work` brings, once it holds what `selector` names. */
  async card(name, selector, work) {
    const messages = this.gm.locator(".chat-message");
    const before = await messages.count();
    await work();
    await this.call("status");
    await expect.poll(() => messages.count(), { message: name }).toBeGreaterThan(before);
    await messages.last().locator(selector).first().waitFor({ state: "attached" });
    const card = messages.last().locator(".astray-card, .astray-shared");
    await this.stop(`card-${name}`, card);
    if ((await card.locator("details").count()) === 0) return;
    await unfold(card);
    await this.stop(`card-${name}-unfolded`, card);
  }

  async order(name, as = name) {
    await command(this.window, name);
    await this.stopAndClose(`order-${as}`, orderDialog(this.gm));
  }

  /** One choice in the menu of the form that `name` opens. */
  async choice(name, choice, as = choice) {
    await command(this.window, name);
    await choose(orderDialog(this.gm), choice);
    await this.stopAndClose(`order-${as}`, orderDialog(this.gm));
  }

  /** Presses a button at the foot of the Journey form. */
  async fromJourney(name) {
    await command(this.window, "journey");
    const form = this.gm.locator("[id^=astray-order-setPlan]");
    await command(form, name);
    await counts(form, 0);
  }

  async menu(key) {
    await this.gm.evaluate((key) => void new (game.settings.menus.get(`astray.${key}`).type)().render(true), key);
  }

  /** Ends the journey before, so that one party at a time makes cards. */
  async start(name, journey) {
    if (this.id) await this.call("end");
    this.id = await call(this.gm, "start", { name: marked(name), course: "N", ask: "never", seed: "tour", ...journey });
    await this.call("open");
    await this.window
      .locator(`.astray-journey-name:has([value="${this.id}"]:checked), strong.astray-journey-name`)
      .waitFor();
  }

  call(name, ...values) {
    return call(this.gm, name, this.id, ...values);
  }
}

async function settingOut(tour) {
  const { gm, window } = tour;
  await call(gm, "open");
  await tour.stop("journeys-empty", window);
  await action(window, "begin");
  const dialog = startDialog(gm);
  await dialog.locator(".astray-outlook .astray-sum").waitFor();
  await tour.stop("start", dialog);
  await named(dialog, "heading").fill("N");
  await named(dialog, "distance").fill("48");
  await unfold(dialog);
  await dialog.locator(".astray-reach svg").waitFor();
  await forecast(dialog);
  await dialog.locator(".astray-forecast").scrollIntoViewIfNeeded();
  await tour.stop("start-forecast", dialog);
  await named(dialog, "distance").fill("");
  await named(dialog, "rules").selectOption("dnd5e");
  await named(dialog, "conditions.pace").selectOption("slow");
  await forecast(dialog);
  await tour.stop("start-navigator", dialog);

  await named(dialog, "rules").selectOption("eternus");
  await named(dialog, "conditions.quality").fill("?");
  await submit(dialog);
  await spoken(dialog, "alert");
  await counts(dialog.locator(".astray-bars"), 0);
  await tour.stop("start-refused", dialog);
  await dialog.locator(".astray-forecast summary").click();
  await tour.close(dialog);
}

async function onTheMap(tour) {
  const { gm, window } = tour;
  const token = await gm.evaluate(() => game.scenes.active.tokens.contents[0].uuid);
  await tour.start("The Company of the Long Road", {
    leader: marked("Mira Thornwood"),
    course: { east: -90, north: 0 },
    conditions: { terrain: "rough", route: "poor-trail" },
    token,
  });
  const backups = gm.locator(".astray-backups");
  await backups.locator("summary").press("Enter");
  await tour.stopAndClose("backups-code", backups);
  await tour.stop("journeys-notice", window);
  await tour.fromJourney("backup");
  await command(backups, "kept");
  await counts(window.locator("[role=status]"), 0);
  await tour.close(backups);

  await window.locator(".astray-forecast summary").click();
  await forecast(window);
  await window.locator(".astray-forecast").scrollIntoViewIfNeeded();
  await tour.stop("journeys-forecast", window);
  await window.locator(".astray-forecast summary").click();
  for (const name of ["setCourse", "setConditions", "journey"]) await tour.order(name);
  await tour.choice("dice", "enterRolls");
  for (const name of ["makeLost", "wrongTurn"]) await tour.choice("ruling", name);
  await tour.fromJourney("map");
  await tour.stopAndClose("order-map", orderDialog(gm));

  await tour.call("enterRolls", { check: 1, direction: 1 });
  await tour.card("lost", ".astray-clues", () => tour.call("travel", "day"));
  await window.locator(".astray-more summary").click();
  await tour.stop("journeys-more", window);
  await window.locator(".astray-more summary").click();
  await tour.stop("journeys-lost", window);
  await action(window, "compact");
  await counts(window.locator(".astray-plot"), 0);
  await tour.stop("journeys-compact", window);
  await action(window, "compact");
  for (const name of ["dice", "ruling", "march"]) await tour.order(name);
  await window.locator(".astray-spend-time summary").click();
  await tour.choice("ruling", "backdate");
  await tour.fromJourney("remove");
  await tour.stopAndClose("confirm", gm.locator("dialog.dialog"));
  await tour.card("days", ".astray-row", () => advance(gm, 3 * 24));
  await command(window, "log");
  await tour.stopAndClose("log", gm.locator(".astray-log"));
  await tour.card("found", "[data-command=reveal]", () => tour.call("makeFound"));
  await tour.card("shared-trails", "img", () => command(window, "showTrails"));
  await tour.call("reveal");

  await tour.close(window);
  await nudge(gm, [200, 0]);
  await tour.stopAndClose("step-offer", gm.locator(".astray-step"));
  await tour.call("undo");
  await tour.call("setPlan", { ask: "daily" });
  await tour.call("travel", "day");
  await nudge(gm, [200, 0]);
  await tour.stopAndClose("question-step", question(gm));
  await tour.call("undo");
  await tour.call("open");

  await shift(gm, [0, 300], { method: "config" });
  await tour.stop("token-question", tokenQuestion(gm));
  await command(tokenQuestion(gm), "back");
  await counts(tokenQuestion(gm), 0);
}

async function regions(tour) {
  const { gm } = tour;
  const token = await gm.evaluate(() => game.scenes.active.tokens.contents[0].uuid);
  await tour.start("Rangers", { rules: "dnd5e", course: "E", conditions: { route: "clear" }, token });
  const { x, y } = await middle(gm);
  const region = (name, from, marks) => ({
    name: marked(name),
    shapes: [{ type: "rectangle", x: x + from, y: y - 500, width: 100, height: 1000 }],
    flags: { astray: marks },
  });
  await gm.evaluate(
    async (regions) => {
      const [first] = await game.scenes.active.createEmbeddedDocuments("Region", regions);
      await first.sheet.render({ force: true });
    },
    [
      region("Old Watchtower", 50, { known: true, terrain: "swamp", landmarkQuality: 80, sightMiles: 12.5 }),
      region("Gorge", 250, { impassable: true }),
    ],
  );
  await tour.stop("region-marks", gm.locator(".astray-marks"));
  await tour.close(gm.locator(".region-config"));
  await tour.call("makeLost", { offset: 10 });
  await tour.card("known-place", ".astray-notice", () => advance(gm, 24));
  await tour.order("setConditions", "setConditions-from-map");
  await tour.call("resume");
  await tour.card("impassable", "[data-command=cross]", () => advance(gm, 24));
  await tour.window.locator("[data-command=cross]").waitFor();
  await tour.stop("journeys-stopped", tour.window);
}

async function siteMarks(tour) {
  const { gm } = tour;
  const journalId = await gm.evaluate(async (name) => {
    const pages = [{ name, flags: { astray: { find: "landmark", sightMiles: 12 } } }];
    const journal = await JournalEntry.create({ name, pages });
    const [page] = journal.pages.contents;
    const data = { x: 0, y: 0, entryId: journal.id, pageId: page.id };
    const [note] = await game.scenes.active.createEmbeddedDocuments("Note", [data]);
    await page.sheet.render({ force: true });
    await note.sheet.render({ force: true });
    return journal.id;
  }, marked("The black spire"));
  const onNote = gm.locator(".note-config .astray-find");
  await tour.stop("note-marks", onNote);
  await onNote.locator("select").selectOption("landmark");
  await onNote.locator("input").first().fill("?");
  await submit(gm.locator(".note-config"));
  await tour.stop("note-marks-refused", onNote);
  await tour.close(gm.locator(".note-config"));
  await tour.stop("page-marks", gm.locator(".journal-entry-page .astray-find"));
  await tour.close(gm.locator(".journal-entry-page"));
  await gm.evaluate(async (id) => {
    await game.scenes.active.notes.find(({ entryId }) => entryId === id).delete();
    await game.journal.get(id).delete();
  }, journalId);
}

async function cells(tour) {
  const { gm } = tour;
  const token = await gm.evaluate(async (name) => {
    const scene = game.scenes.active;
    const journal = await JournalEntry.create({ name, pages: [{ name }] });
    const [party] = scene.tokens.contents;
    const { x, y } = party.getCenterPoint();
    await scene.createEmbeddedDocuments("Note", [{ x, y: y - 200, entryId: journal.id }]);
    return party.uuid;
  }, marked("The witch's hut"));
  await tour.fromJourney("numbering");
  await tour.stopAndClose("numbering", gm.locator(".astray-numbering"));
  await tour.start("Surveyors", {
    rules: "dnd5e",
    course: "N",
    conditions: { route: "clear" },
    token,
    byCells: true,
    playersMap: true,
  });
  await tour.card("cells", ".astray-key", () => advance(gm, 3 * 24));
  await lastCard(gm).locator("[data-site=name]").first().click();
  await tour.stopAndClose("site-name", gm.locator(".astray-order"));
}

/** The scene has regions and paint by now. */
async function encounterTables(tour, palette) {
  const { gm } = tour;
  await gm.evaluate(async (name) => {
    const { uuid } = await RollTable.create({ name });
    const tables = { default: uuid, terrain: { sea: { night: uuid }, moor: "RollTable.deleted" } };
    await game.modules.get("astray").api.setEncounterTables(canvas.scene, tables);
  }, marked("Wandering monsters of the wilderness"));
  await action(palette, "openTables");
  const window = gm.locator(".astray-tables");
  await tour.stop("encounter-tables", window);
  await unfold(window);
  await tour.stop("encounter-tables-unfolded", window);
  await window.locator(".astray-slot button").first().click();
  await tour.stopAndClose("encounter-tables-choose", gm.locator(".astray-table-chooser"));
  await tour.close(window);
  await counts(palette, 0);
  await tour.menu("terrain");
}

/** A lost party with no map, whose table has a link and a fault. */
async function encounters(tour) {
  const { gm, window } = tour;
  await gm.evaluate(
    async ([name, text]) => {
      const rows = [{ description: text }, { type: "document", name, documentUuid: "RollTable.deleted" }];
      const { uuid } = await RollTable.create({
        name,
        formula: "1d2",
        results: rows.map((row) => ({ ...row, range: [1, 2] })),
      });
      await game.modules.get("astray").api.setEncounterTables(null, { default: uuid });
    },
    [marked("Wandering monsters"), marked("A column of pilgrims, footsore and glad of company")],
  );
  await tour.start("Hunters", { rules: "shadowdark", encounters: { everyHours: 2, die: 6, atMost: 6 } });
  await tour.call("makeLost", { offset: 90 });
  await tour.card("encounter", ".astray-encounter", () => tour.call("travel"));
  await window.locator(".astray-spend-time summary").click();
  await tour.stop("journeys-spend-time", window);
  await window.locator(".astray-spend-time summary").click();
  await tour.order("journey", "encounters");
  await tour.order("dice", "encounter");
  await tour.fromJourney("encounterTables");
  await tour.stopAndClose("encounter-tables-no-map", gm.locator(".astray-tables"));
}

async function stops(tour) {
  const { gm } = tour;
  await tour.start("Pilgrims", { course: { east: 0, north: 30 }, conditions: { terrain: "rolling", route: "clear" } });
  await tour.call("travel", "hour");
  await tour.card("wrong-fork", "[data-command=backtrack]", () => tour.call("wrongTurn", 70));
  const fork = await gm.locator(".chat-message").last().getAttribute("data-message-id");
  await tour.call("undo");
  await tour.stop("card-undone", gm.locator(`[data-message-id="${fork}"] .astray-card:not(:has(details))`));
  await tour.card("arrived", "[data-command=end]", () => advance(gm, 48));
  await tour.call("setCourse", { bearing: "NNW", miles: 5 });
  await tour.call("makeLost", { offset: -45 });
  await tour.card("goal-missing", "[data-command=carryOn]", () => advance(gm, 24));
}

async function byTheHour(tour) {
  const { gm } = tour;
  await tour.start("Scouts", { rules: "eternus", course: "WSW", conditions: { quality: 100 } });
  await tour.call("travel", "hour");
  await expect.poll(() => lastCard(gm).locator("> details").count()).toBe(1);
  await tour.stop("card-hour", lastCard(gm));
  await tour.card("second-hour", ".astray-card > details", () => tour.call("travel", "hour"));
  await tour.card("hours", "th[scope=rowgroup]", () => advance(gm, 24));
  await tour.order("setConditions", "setConditions-eternus");
  await tour.choice("ruling", "makeLost", "makeLost-eternus");
  await tour.call("setPlan", { hoursPerDay: 14 });
  await tour.card("many-hours", "caption", () => advance(gm, 4 * 24));
  await tour.call("makeLost", { offset: 45, cause: "teleport" });
  await tour.choice("ruling", "sightLandmark");
  await tour.card("realised", "[data-command=plotCourse]", () => tour.call("sightLandmark", { awareness: "pass" }));
  await tour.order("plotCourse");
}

async function questions(tour) {
  const { gm } = tour;
  const dialog = question(gm);
  await tour.start("Baggage train", { dice: "table" });
  await advance(gm, 24);
  await tour.stopAndClose("question-roll", dialog);

  await tour.start("Vanguard", { ask: "daily", conditions: { navigator: true } });
  await gm.evaluate(() => game.scenes.active.update({ weather: "rain" }));
  await advance(gm, 3 * 24);
  await dialog.locator("[data-follows] input[type=checkbox]").first().click();
  await tour.stopAndClose("question-conditions", dialog);

  await tour.start("Caravan");
  await advance(gm, 30 * 24);
  await tour.stopAndClose("question-jump", dialog);
  await tour.stop("journeys-waiting", tour.window);
  await tour.call("answerJump", "date-set");
  await tour.close(tour.window);
}

async function rules(tour) {
  const { gm } = tour;
  const [sets, editor] = [gm.locator("#astray-sets"), gm.locator(".astray-editor")];
  await tour.menu("rules");
  await command(sets, "new");
  await editor.locator("[name='check.die']").fill("1");
  await submit(editor);
  await spoken(editor, "alert");
  await tour.stop("editor-refused", editor);
  await editor.locator("[name='check.die']").fill("10");
  await submit(editor);
  await counts(editor, 0);
  await tour.stop("rules", sets);

  // The GM's own set now comes first. These two hold every kind of field between them.
  for (const id of ["adnd2e", "eternus"]) {
    const place = 1 + SHIPPED_RULES.findIndex((set) => set.id === id);
    await sets.locator(`[data-command=copy][data-index="${place}"]`).click();
    await editor.waitFor();
    await openFolds(editor);
    await tour.stopAndClose(`editor-${id}`, editor);
  }
  await tour.close(sets);
}

/** Opens every section, and one row of each kind. A row's note says what kind it is. */
async function openFolds(editor) {
  const next = (root) => {
    const kind = (fold) =>
      fold.matches(".astray-heading") ? fold : fold.parentElement.querySelector("span")?.innerText;
    const open = [...root.querySelectorAll("[aria-expanded=true]")].map(kind);
    const fold = [...root.querySelectorAll("[aria-expanded=false]")].find((each) => !open.includes(kind(each)));
    fold?.click();
    return fold?.id;
  };
  for (let id; (id = await editor.evaluate(next));) await editor.locator(`[id="${id}"][aria-expanded=true]`).waitFor();
}

/** The palette needs the canvas, which is off for the rest of the tour. */
async function terrain(tour) {
  const { gm } = tour;
  const [palette, dialog] = [gm.locator("#astray-palette"), gm.locator("#astray-import")];
  const upload = (scope, name, text, mimeType = "") =>
    scope.locator("[type=file]").setInputFiles({ name: marked(name), mimeType, buffer: Buffer.from(text) });
  const reloadAt = async (url) => {
    await gm.evaluate((url) => history.replaceState(null, "", url), url);
    await reload(gm);
  };
  const withoutCanvas = gm.url();
  await reloadAt(withoutCanvas.replace("&canvas=off", ""));
  await call(gm, "paint", await gm.evaluate(() => canvas.scene.uuid), [{ column: 1, row: 1, terrain: "sea" }]);
  await tour.menu("terrain");
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v2h-1z"/></svg>';
  await upload(palette, "valley.svg", picture, "image/svg+xml");
  await palette.locator("[data-action=finishCorrecting]").waitFor({ timeout: 45_000 });
  await tour.stop("palette", palette);
  await action(palette, "addKind");
  await tour.stopAndClose("terrain-kind", gm.locator(".astray-kind"));
  await action(palette, "importFile");
  await tour.stop("import", dialog);
  await upload(dialog, "valley.csv", `Hex,Terrain\n0101,forest\n0102,${marked("glimmer")}\n`);
  await dialog.locator(".astray-notice").first().waitFor();
  await tour.stopAndClose("import-words", dialog);
  await call(gm, "setMapSite", await gm.evaluate(() => canvas.scene.uuid), { column: 1, row: 1 }, marked("Mill"));
  await encounterTables(tour, palette);
  await action(palette, "openSketch");
  await tour.stopAndClose("players-map", gm.locator(".astray-sketch"));
  await reloadAt(withoutCanvas);
}

async function settings(tour) {
  const { gm } = tour;
  const clock = gm.locator("#astray-clock");
  await tour.menu("clock");
  await clock.locator("input").fill("?");
  await submit(clock);
  await spoken(clock, "alert");
  await tour.stopAndClose("clock", clock);

  const setup = gm.locator("#astray-setup");
  await tour.menu("setup");
  await tour.stop("setup", setup);
  await action(setup, "check");
  await setup.locator("summary").click({ timeout: 45_000 });
  await tour.stopAndClose("setup-report", setup);

  // The key was never filed, so it goes with the browser's storage.
  await gm.evaluate(() => localStorage.clear());
  await reload(gm);
  const backups = gm.locator(".astray-backups");
  await named(backups, "code").fill("0000");
  await command(backups, "useCode");
  await spoken(backups, "alert");
  await tour.stopAndClose("backups-no-key", backups);
  await tour.stop("card-missing", lastCard(gm));
}

/** Has each element say which line of which template drew it. */
function withSources(file) {
  const mark = (line, index) => line.replace(/<[a-z]+(?=[\s>])/g, `$& data-source="${file}:${index + 1}"`);
  return read(file).split("\n").map(mark).join("\n");
}

/** A GM's page on a small screen, at a table that is ready for the tour. `prepare` is given the page before it loads. */
export async function joinForTour(prepare, lang) {
  const table = await tableFor({ grid: 1 });
  // With nowhere to file the key, the first journey asks the GM to keep the recovery code.
  table.server.switches.refuseUploads = true;
  // Chromium can hang if requests begin to be routed while a page is loading, so the routes come first.
  const beforeLoad = async (page) => {
    await prepare(page);
    for (const file of filesIn("templates"))
      await page.route(`**/modules/astray/${file}`, (route) => route.fulfill({ body: withSources(file) }));
  };
  return table.join("gm", { lang, canvas: "off", viewport: { width: 1280, height: 720 }, beforeLoad });
}

/**
 * Calls `inspect(name, locator)` at each stop, and fails if some template was on show at none. Names that a user would
 * type are `marked`.
 */
export async function takeTour(gm, inspect) {
  await gm.evaluate((name) => game.scenes.active.update({ name }).then(Boolean), marked("Wilderlands"));

  const tour = new Tour(gm, inspect);
  for (const leg of [
    settingOut,
    onTheMap,
    regions,
    siteMarks,
    cells,
    stops,
    encounters,
    byTheHour,
    questions,
    rules,
    terrain,
    settings,
  ])
    await leg(tour);
  expect(
    filesIn("templates").filter((file) => !tour.drawn.has(file)),
    "Add a stop to the tour for these",
  ).toEqual([]);
}
