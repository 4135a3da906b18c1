import { expect, test } from "vitest";
import { call, click, counts, fillIn, journeyWindow, openWindow, sees, tableFor } from "./gm.js";
import { layer } from "./map-steps.js";

const CELL = { column: 14, row: 6 };

test("the numbering window's menu, its labels and what it saves agree, with or without a typed number", async () => {
  const gm = await (await tableFor()).join("gm", { viewport: { width: 1280, height: 720 } });
  // The picture has 24 by 16 whole hexes. The grid's even columns begin with half a hex, unlike a book's.
  const scene = await gm.evaluate(async () => {
    const size = { width: 1349, height: 1056, padding: 0, grid: { type: 5, size: 64 } };
    const scene = await window.Scene.create({ name: "Alps", ...size });
    await scene.view();
    return scene.uuid;
  });
  const tool = gm.locator(".astray-numbering");
  const stagger = () => tool.locator("[name=stagger]").inputValue();
  const drawn = async () => (await layer(gm, "astray-numbering"))?.texts ?? "";
  async function open() {
    await click(journeyWindow(gm), "Numbering");
    await fillIn(tool, { "Column of": String(CELL.column), "Row of": String(CELL.row) });
  }
  async function save() {
    await click(tool, "Save");
    await counts(tool, 0);
    return (await call(gm, "cell", scene, CELL)).label;
  }

  await openWindow(gm);
  await open();
  expect((await tool.boundingBox()).x).toBeGreaterThan(900);
  await sees(tool, /The chosen cell is 1406\./);
  expect(await stagger()).toBe("grid");
  await fillIn(tool, { "Its number": "14.05" });
  await sees(tool, /The map runs from 01\.01 to 24\.16\./);
  expect(await stagger()).toBe("even");
  await fillIn(tool, { "Its number": "" });
  expect([await stagger(), await save()]).toEqual(["grid", "1406"]);
  expect(await gm.evaluate(() => canvas.scene.flags)).toEqual({});

  await open();
  await fillIn(tool, { "Row of": "1" });
  await expect.poll(drawn).toMatch(/^1401$/m);
  expect(await drawn()).not.toMatch(/^1400$/m);
  await tool.locator("[name=stagger]").selectOption("even");
  await sees(tool, /The chosen cell is 1400\. The map runs from 0101 to 2416\./);
  await expect.poll(drawn).toMatch(/^1400$/m);
  expect(await save()).toBe("1405");

  // The open window follows a numbering that is changed from elsewhere, and Save then leaves it alone.
  await open();
  expect(await stagger()).toBe("even");
  await gm.evaluate(() => canvas.scene.update({ "flags.astray.numbering.stagger": "odd" }).then(Boolean));
  await sees(tool, /The chosen cell is 1406\./);
  expect([await stagger(), await save()]).toEqual(["odd", "1406"]);
});
