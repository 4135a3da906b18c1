import { expect, test } from "vitest";
import { call, click, counts, sees, tableFor } from "./gm.js";
import { onScreen, shot } from "./harness.js";

// Which pixels a fill reads, and how the GM judges it.

const COLOURS = { sea: "#36c", forest: "#282", desert: "#dc8" };
/** A picture of 900 by 600 pixels in three upright bands. */
const bands = (...terrains) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600">${terrains
    .map((terrain, index) => `<path d="M${300 * index} 0h300v600h-300z" fill="${COLOURS[terrain]}"/>`)
    .join("")}</svg>`;

const onValley = async (page, name, ...values) =>
  call(page, name, await page.evaluate(() => game.scenes.getName("Valley").uuid), ...values);

/** Makes a scene of 9 by 6 squares. */
async function addValley(page, data) {
  const pictures = { valley: bands("sea", "forest", "desert"), cave: bands("sea", "desert", "sea") };
  for (const [name, body] of Object.entries({ ...pictures, flat: bands("sea", "sea", "sea") }))
    await page.route(`**/${name}.svg`, (route) => route.fulfill({ contentType: "image/svg+xml", body }));
  const size = { width: 900, height: 600, grid: { type: 1, size: 100 } };
  await page.evaluate((data) => window.Scene.create(data).then(Boolean), { name: "Valley", ...size, ...data });
}

/** Paints examples and fills. Returns a row's terrains by their first letters, and takes the paint back. */
async function fillFrom(page, examples, row = 3) {
  await onValley(
    page,
    "paint",
    Object.entries(examples).map(([label, terrain]) => ({ label, terrain })),
  );
  try {
    await onValley(page, "fillFromPicture");
    const cells = await Promise.all(
      Array.from({ length: 9 }, (_, index) => onValley(page, "cell", { column: index + 1, row })),
    );
    await onValley(page, "undoPaint");
    return cells.map(({ terrain }) => terrain?.[0] ?? ".").join("");
  } finally {
    await onValley(page, "undoPaint");
  }
}

const view = (page, level) =>
  page.evaluate((level) => game.scenes.getName("Valley").view({ level }).then(Boolean), level);

test("on Foundry 14, a fill reads the level in view, where the canvas shows its picture", async () => {
  const gm = await (await tableFor({ foundry: 14, grid: 1 })).join("gm");
  const [ground, cave] = ["groundLevel00000", "caveLevel0000000"];
  const levels = [
    { _id: ground, background: { src: "valley.svg" } },
    { _id: cave, background: { src: "cave.svg" } },
  ];
  await addValley(gm, { levels, initialLevel: ground, shiftX: 100 });
  const place = (textures) =>
    gm.evaluate(
      async ([id, textures]) => {
        await game.scenes.getName("Valley").updateEmbeddedDocuments("Level", [{ _id: id, textures }]);
        await canvas.draw();
      },
      [ground, textures],
    );
  const ends = { "0102": "sea", "0502": "forest" };
  await view(gm, cave);
  expect(await fillFrom(gm, ends)).toBe("sssfffsss");
  await view(gm, ground);
  expect(await fillFrom(gm, { ...ends, "0802": "desert" })).toBe("sssfffddd");

  // The same file lies elsewhere each time, so the reading that was kept must not be used.
  await place({ offsetX: 200 });
  expect(await fillFrom(gm, { "0402": "sea", "0702": "forest", "0902": "desert" })).toBe("..sssfffd");
  await place({ offsetX: 0, anchorX: 0, scaleX: 2 / 3 });
  expect(await fillFrom(gm, { "0102": "sea", "0302": "forest", "0502": "desert" })).toBe("ssffdd...");
  await place({ anchorX: 0.5, scaleX: 1, scaleY: 5 / 6, rotation: 90 });
  expect(await fillFrom(gm, { "0501": "sea", "0503": "forest", "0506": "desert" }, 1)).toBe("..sssss..");

  await gm.evaluate(() => game.scenes.active.view().then(Boolean));
  await expect(fillFrom(gm, ends)).rejects.toThrow(/“Valley” is scaled, moved or turned/);
});

test("on Foundry 13, an offset needs no canvas, a scale is not guessed at, and a flat picture is refused", async () => {
  const gm = await (await tableFor({ foundry: 13 })).join("gm", { canvas: "off" });
  await addValley(gm, { background: { src: "valley.svg", offsetX: 100 } });
  const change = (background) =>
    gm.evaluate((background) => game.scenes.getName("Valley").update({ background }).then(Boolean), background);
  const examples = { "0202": "sea", "0502": "forest", "0802": "desert" };
  expect(await fillFrom(gm, examples)).toBe("sssfffddd");
  await change({ scaleX: 2 });
  await expect(fillFrom(gm, examples)).rejects.toThrow(/View the scene/);
  await change({ scaleX: 1, src: "flat.svg" });
  await expect(fillFrom(gm, examples)).rejects.toThrow(/Your examples look alike/);
});

test("the GM peeks under a fill, and is told when to stop correcting", async () => {
  const gm = await (await tableFor()).join("gm");
  await addValley(gm, { levels: [{ background: { src: "valley.svg" } }] });
  await view(gm);
  const { x, y } = await gm.evaluate(() => {
    const { sceneX: x, sceneY: y } = canvas.dimensions;
    canvas.pan({ x: x + 450, y: y + 300, scale: 0.6 });
    return { x, y };
  });
  const palette = gm.locator("#astray-palette");
  const peek = palette.getByRole("checkbox", { name: "Show the picture" });
  const shown = () =>
    gm.evaluate(() => ({
      cells: canvas.interface.getChildByName("astray-terrain").children[0].children.filter((c) => c.visible).length,
      outlines: canvas.interface.getChildByName("astray-outlines")?.worldVisible,
    }));
  await onValley(gm, "paint", [
    { label: "0101", terrain: "sea" },
    { label: "0401", terrain: "forest" },
  ]);
  await gm.locator('[data-tool="astrayTerrain"]').click();
  await click(palette, "Fill from the picture");
  await sees(palette, /Filled 52 squares/);
  await peek.check();
  await expect.poll(shown).toEqual({ cells: 2, outlines: true });
  await gm.keyboard.press("p");
  await expect.poll(shown).toEqual({ cells: 54, outlines: true });
  await gm.keyboard.press("p");

  /** Paints the cell that has that place in the list of the least certain, with its right terrain. */
  const paintUnsure = async (place) => {
    const [{ unsure }, { cells }] = [await onValley(gm, "fillFromPicture"), await shown()];
    const cell = unsure.at(place);
    await palette
      .getByRole("radio", { name: ["Sea", "Forest", "Desert"][Math.floor(cell.x / 300)], exact: true })
      .check();
    await palette.getByRole("status").evaluate((status) => status.replaceChildren());
    await gm.mouse.click(...(await onScreen(gm, { x: x + cell.x, y: y + cell.y })));
    await sees(palette.getByRole("status"), /other squares? changed/);
    expect((await shown()).cells).toBe(cells + 1);
  };
  // The first teaches the desert, four teach nothing, and the last is of a cell that was never in doubt.
  for (const place of [0, 0, 0, 0, 0, -1]) await paintUnsure(place);
  await sees(palette, /The outlined squares are the least certain/);
  await paintUnsure(0);
  await sees(palette, /More corrections are unlikely to help/);
  await shot(gm, "fill-peek");
  await click(palette, "Undo");
  await sees(palette, /The outlined squares are the least certain/);

  await gm.keyboard.press("Escape");
  await counts(palette, 0);
  await gm.locator('[data-tool="astrayTerrain"]').click();
  await expect.poll(shown).toEqual({ cells: 54, outlines: undefined });
  expect(await peek.isChecked()).toBe(false);
});
