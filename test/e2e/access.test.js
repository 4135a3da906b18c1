import axe from "axe-core";
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { shot } from "./harness.js";

const { advance, call, click, counts, journeyWindow } = screen;

test.each(["light", "dark"])(
  "axe finds nothing in the windows and cards, and the cards fit the chat: %s",
  async (theme) => {
    const gm = await (await screen.tableFor({ grid: 2 })).join("gm", { theme, chat: theme, canvas: "off" });
    await gm.evaluate(axe.source);
    const faults = [];
    /** Inspects the window that a button opens, and closes it. */
    const inspect = async (selector, close = true) => {
      await gm.locator(selector).first().waitFor();
      const { violations } = await gm.evaluate(
        (part) => window.axe.run(part),
        close ? `${selector} .window-content` : selector,
      );
      faults.push(...violations.map(({ id, nodes }) => `${selector}: ${id}: ${nodes[0].html}`));
      if (!close) return;
      await click(gm.locator(selector), "Close");
      await counts(gm.locator(selector), 0);
    };

    const token = await gm.evaluate(() => game.scenes.active.tokens.getName("Party").uuid);
    await call(gm, "start", {
      name: "Scouts",
      rules: "eternus",
      course: "N",
      ask: "never",
      conditions: { quality: 100 },
    });
    const id = await call(gm, "start", {
      course: { east: -90, north: 0 },
      token,
      conditions: { terrain: "jungle", fog: true },
    });
    await advance(gm, 9);
    await advance(gm, 24);
    await inspect(".astray-question");
    await inspect(".astray-card", false);
    await call(gm, "setConditions", id, {});
    await call(gm, "open", id);
    for (const name of [
      "Set course",
      "Conditions",
      "Enter dice",
      "Backdate",
      "Overrule",
      "Lost…",
      "Map…",
      "Settings",
    ]) {
      await click(journeyWindow(gm), name);
      if (name === "Overrule") await click(gm.locator(".dialog"), "Yes");
      await inspect(".astray-order");
    }
    await click(journeyWindow(gm), "Log");
    await inspect(".astray-log");
    await click(journeyWindow(gm), "Backup");
    await inspect(".astray-safekeeping");
    await click(journeyWindow(gm), "New journey");
    await inspect("#astray-start");
    await journeyWindow(gm).getByText("Forecast").click();
    await screen.sees(journeyWindow(gm), /runs/);
    await shot(gm, `access-${theme}`);
    await inspect("#astray-journeys");
    expect(faults).toEqual([]);

    const overflow = await screen
      .cards(gm)
      .evaluateAll((all) => all.map((card) => card.scrollWidth - card.clientWidth));
    expect(Math.max(...overflow)).toBe(0);
  },
);
