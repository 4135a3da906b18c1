// Makes the pictures in docs/images from the built module: `npm run build && node test/e2e/make-pictures.js`.
import { fileURLToPath } from "node:url";
import { closeBrowser, openTable } from "./harness.js";

const save = (part, name) =>
  part.screenshot({ path: fileURLToPath(new URL(`../../docs/images/${name}`, import.meta.url)) });
const click = (scope, name) => scope.getByRole("button", { name }).first().click();

const table = await openTable({ world: "dmg" });
try {
  const gm = await table.join("gm");
  const window = gm.locator("#astray-journeys");
  const question = gm.locator(".astray-question");
  const card = gm.locator(".chat-message").last();
  await gm.waitForFunction(async () => (await game.modules.get("astray").api.list()).length > 0);
  await gm.evaluate(() => game.modules.get("astray").api.open());

  await click(window, "New journey");
  await click(gm.locator("#astray-start"), /^W 270/);
  await save(gm.locator("#astray-start"), "start.png");
  await click(gm.locator("#astray-start"), "Close");
  await gm.locator("#astray-start").waitFor({ state: "detached" });

  await click(window, "Enter dice");
  await gm.locator(".astray-order").getByLabel("Direction").fill("1");
  await gm.keyboard.press("Enter");
  await click(window, "Travel until");
  await card.getByText("Lost, and unaware").waitFor();
  await save(card, "card.png");

  await gm.evaluate(async () => {
    const { api } = game.modules.get("astray");
    await api.enterRolls((await api.list())[0].id, { direction: 1 });
  });
  await click(window, "Travel until");
  await question.waitFor();
  await save(question, "question.png");
  await click(question, "Accept");
  await card.getByText("Day 2, 08:00").waitFor();
  await save(window, "window.png");
  await click(window, "Close");
  await window.waitFor({ state: "detached" });
  await gm.mouse.move(0, 0);
  await gm.evaluate(() => canvas.paint());
  await save(gm, "table.png");
} finally {
  await table.close();
  await closeBrowser();
}
