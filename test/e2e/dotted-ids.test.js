import { expect, test } from "vitest";
import * as screen from "./gm.js";

test("a field with a dot in its id keeps the focus when its form is drawn again", async () => {
  const gm = await (await screen.tableFor()).join("gm");
  await screen.openWindow(gm);
  await screen.click(screen.journeyWindow(gm), "New journey");
  const field = screen.startDialog(gm).getByLabel(/^\s*Terrain/);
  expect(await field.getAttribute("id")).toContain(".");
  await field.focus();
  await gm.evaluate(async () => void (await foundry.applications.instances.get("astray-start").render()));
  expect(await field.evaluate((element) => element === document.activeElement)).toBe(true);
});
