// Makes the pictures in docs/images from the built module: `npm run build && node test/e2e/make-pictures.js`.
// They show the evening that docs/guide.md tells of, played on the demo's hexcrawl.
import { fileURLToPath } from "node:url";
import { NAMED } from "../table/demo/hexcrawl/key.js";
import { CHARTED } from "../table/demo/hexcrawl/land.js";
import { closeBrowser, openTable } from "./harness.js";

/** Long enough for the token to walk and for the symbols to slide. */
const SETTLE_MS = 2500;

const click = (scope, name) => scope.getByRole("button", { name }).first().click();

const table = await openTable({ world: "demo" });
try {
  const { page, gm, player } = await table.sideBySide({ viewport: { width: 1366, height: 768 } });
  const [window, start, morning] = ["#astray-journeys", "#astray-start", ".astray-question"].map((id) =>
    gm.locator(id),
  );
  const card = gm.locator(".chat-message").last();
  const call = (name, ...values) =>
    gm.evaluate(([name, values]) => game.modules.get("astray").api[name](...values), [name, values]);

  async function save(part, name) {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLE_MS);
    await gm.evaluate(() => document.activeElement.blur());
    for (const frame of [gm, player]) await frame.evaluate(() => canvas.paint());
    await part.screenshot({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });
  }

  async function travel() {
    await click(card, "Travel until");
    await click(morning, "Accept and travel");
    await morning.waitFor({ state: "detached" });
  }

  await window.waitFor();
  for (const { id } of await call("list")) await call("remove", id);
  // The guide's players begin with a blank sheet.
  const scene = await gm.evaluate(() => canvas.scene.uuid);
  await call(
    "resetPlayersMap",
    scene,
    CHARTED.map((label) => ({ label })),
  );
  for (const { label } of NAMED) await call("setMapSite", scene, { label }, null);
  await click(window, "New journey");
  await start.getByLabel("Rules").selectOption("bx");
  await start.getByLabel("Name", { exact: true }).fill("The Lamplighters");
  await start.getByLabel("Navigator", { exact: true }).selectOption({ label: "Wren Ashby" });
  await start.getByLabel("Draw the players' map").check();
  await start.getByLabel("Or go to hex").fill("0502");
  await save(start, "start");
  await click(start, "Start the journey");
  await start.waitFor({ state: "detached" });
  const [{ id }] = await call("list");

  await call("enterRolls", id, { check: 5 });
  await click(window, "Travel until");
  await card.getByText("Day 1: on course").waitFor();
  await save(card, "card-on-course");

  await call("enterRolls", id, { check: 1, direction: 6 });
  await click(card, "Travel until");
  await save(morning, "morning");
  await click(morning, "Accept and travel");
  await card.getByText("Lost, and unaware").waitFor();
  await save(card, "card-lost");
  await card.locator("summary").click();
  await save(card, "card-details");
  await card.locator("summary").click();

  await travel();
  await card.getByText("Drowned Abbey").first().waitFor();
  await save(window, "window-compact");
  await click(window, "Compact window");
  await save(window, "window");
  await click(window, "Close");
  await save(page, "side-by-side");
  await save(player.locator("#board"), "players-map");

  await travel();
  await card.getByText("it is not there").first().waitFor();
  await save(card, "card-missing");
  await card.locator("summary").click();
  await click(card, "Found");
  await click(card, "Confirm the players' map");
  await save(player.locator("#board"), "players-map-confirmed");

  await call("setPlan", id, { encounters: true, ask: "never" });
  await call("enterRolls", id, { check: 1, encounter: 1 });
  await call("travel", id, "day");
  await card.locator(".astray-encounter").waitFor();
  await save(card, "card-encounter");
  await card.locator("summary").click();
  await click(card, "Encounter tables");
  await save(gm.locator(".astray-tables"), "encounter-tables");
  await click(gm.locator(".astray-tables"), "Close");

  // docs/lost-check.md shows a journey with no map.
  await call("remove", id);
  const conditions = { terrain: "thick-forest" };
  const mapless = await call("start", {
    name: "The Company",
    rules: "adnd2e",
    course: "W",
    ask: "never",
    conditions,
    seed: "1",
  });
  await call("enterRolls", mapless, { check: 12, direction: 2 });
  await call("travel", mapless, "day");
  await card.getByText("The Company").waitFor();
  await save(card, "card-no-map");
} finally {
  await table.close();
  await closeBrowser();
}
