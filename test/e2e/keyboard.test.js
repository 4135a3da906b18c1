import { expect, test } from "vitest";
import * as screen from "./gm.js";

const { call, counts, journeyWindow, lastCard, orderDialog, question, sees, startDialog, tick } = screen;

const MOST_PRESSES = 80;

const button = (scope, name) => scope.getByRole("button", { name });
const hasFocus = (scope) => scope.locator(":focus").waitFor();

/** Goes forward or back, whichever way the control lies. */
async function tabTo(control) {
  await control.waitFor();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await control.evaluate((element) => {
      if (element.matches(":focus")) return null;
      const isBehind = document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reached ${control}`);
}

test("with no mouse, a GM starts a journey, travels, answers the day's question and rules from a card", async () => {
  const gm = await (await screen.tableFor()).join("gm", { canvas: "off" });
  const { keyboard } = gm;
  const [window, start] = [journeyWindow(gm), startDialog(gm)];
  const status = async () => (await call(gm, "list"))[0];

  await keyboard.press("Shift+J");
  await hasFocus(window);
  await keyboard.press("Enter");
  await hasFocus(start);
  await keyboard.type("Walkers");
  await tabTo(button(start, /^W 270/));
  await keyboard.press("Space");
  await tabTo(start.getByLabel("Terrain", { exact: true }));
  await keyboard.press("ArrowDown");
  await tabTo(tick(start, "Navigator"));
  await keyboard.press("Space");
  await keyboard.press("Enter");
  await counts(start, 0);
  expect(await status()).toMatchObject({
    name: "Walkers",
    believed: { heading: 270 },
    conditions: { terrain: "rolling", navigator: true },
  });

  await window.locator(".astray-journey-name:focus").waitFor();
  await tabTo(button(window, "Travel until"));
  await keyboard.press("Enter");
  await sees(lastCard(gm), /Day 1: on course/);
  await sees(window.locator(":focus"), /Travel until Day 2/);
  await status();

  await keyboard.press("Enter");
  await hasFocus(question(gm));
  await keyboard.type("99");
  await tabTo(tick(question(gm), /^Rain/));
  await keyboard.press("Space");
  await keyboard.press("Enter");
  await counts(question(gm), 0);
  await sees(lastCard(gm), /Day 2: on course/);

  // The way to the chat is Foundry's.
  await button(lastCard(gm), "Travel until").focus();
  await tabTo(lastCard(gm).locator("summary"));
  await keyboard.press("Enter");
  await sees(lastCard(gm), /Rain \+10.*table's d100: 99/);
  await tabTo(button(lastCard(gm), "Dice…"));
  await keyboard.press("Enter");
  await hasFocus(orderDialog(gm));
  await keyboard.press("Enter");
  await sees(lastCard(gm), /Lost, and unaware/);
  await counts(orderDialog(gm), 0);
  await button(lastCard(gm), "Travel until").focus();
  await tabTo(lastCard(gm).locator("summary"));
  if (!(await button(lastCard(gm), "They suspect it").isVisible())) await keyboard.press("Enter");
  await tabTo(button(lastCard(gm), "They suspect it"));
  await keyboard.press("Enter");
  await expect.poll(async () => (await status()).state).toBe("aware");

  await keyboard.press("Escape");
  await counts(window, 0);
});
