import fs from "node:fs";
import { expect, test } from "vitest";
import { house } from "../core/rules/own-set.js";
import { call, click, sees, tableFor } from "./gm.js";
import { shot } from "./harness.js";
import { advance, HOUR, start } from "./map-steps.js";

const SCENE = "Scene.sceneOverland000";
const ROOT = new URL("../../", import.meta.url);

/** What Astray stores that is not the same after an import, and why. Anything else must be. */
const NOT_COMPARED = [
  // Sealed with another key. The test compares what they hold.
  /^astray\.store\./,
  /\/scenes\/\w+\/painted$/,
  // It points to a card, and old cards are not posted again.
  /\/messages\//,
];
/** The flags that the source names and this test does not store, and why a backup need not restore them. */
const NOT_STORED = {
  sketchUncovered: "says what was changed in this very scene's fog",
  fogSettings: "says what was changed in this very scene's fog",
  paintedDamaged: "is copied as any other flag is",
  paintedAside: "is copied as any other flag is",
};

const backups = (page) => page.locator(".astray-backups");
const openBackups = (page) =>
  page.evaluate(() => void new (game.settings.menus.get("astray.safekeeping").type)().render(true));
const chooseFile = (page, buffer) =>
  backups(page).locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/json", buffer });

/** Returns every setting and flag of Astray's that the server has, by its path. */
function storedByAstray({ server: { documents } }) {
  const flagsIn = (path, { _id, flags, ...fields }) => [
    ...Object.entries(flags?.astray ?? {}).map(([name, value]) => [`${path}/${_id}/${name}`, value]),
    ...Object.entries(fields).flatMap(([name, list]) =>
      Array.isArray(list) ? list.flatMap((each) => (each?._id ? flagsIn(`${path}/${_id}/${name}`, each) : [])) : [],
    ),
  ];
  return Object.fromEntries([
    ...documents.settings
      .filter(({ key }) => key.startsWith("astray."))
      .map(({ key, value }) => [key, JSON.parse(value)]),
    ...flagsIn("", { _id: "", ...documents }),
  ]);
}

function addRegion(page, flags) {
  const region = {
    _id: "regionMire000000",
    name: "Mire",
    shapes: [{ type: "rectangle", x: 0, y: 0, width: 9, height: 9 }],
  };
  return page.evaluate(
    (data) => game.scenes.active.createEmbeddedDocuments("Region", [data], { keepId: true }).then(() => null),
    { ...region, flags },
  );
}

/** Has Astray store one of everything. */
async function storeEverything(gm) {
  await gm.evaluate(async (rules) => {
    const settings = { unit: "km", travelOnDrag: true, familiarAfter: 5, clockOffset: 1800 };
    for (const [name, value] of Object.entries(settings)) await game.settings.set("astray", name, value);
    await game.settings.set("astray", "rules", { sets: [rules, { format: 99 }], followedBy: [] });
    await game.scenes.active.setFlag("astray", "keyJournal", "journal000000001");
  }, house());
  await addRegion(gm, { astray: { terrain: "swamp", known: true, encounterTable: { night: "RollTable.wisps" } } });
  await call(gm, "setEncounterTables", SCENE, {
    default: "RollTable.wilds",
    route: { road: { night: "RollTable.a" } },
  });
  await call(gm, "setEncounterTables", null, { terrain: { rough: "Compendium.wilds.tables.RollTable.b" } });
  const lake = await call(gm, "setTerrainKind", { name: "Lake", countsAs: "sea" });
  await call(gm, "setNumbering", SCENE, { column: 1, row: 1 }, "C7");
  const cells = Array.from({ length: 400 }, (_, n) => ({ column: 11 + (n % 20), row: 11 + Math.floor(n / 20) }));
  await call(
    gm,
    "paint",
    SCENE,
    cells.map((cell, n) => ({ ...cell, terrain: n % 3 ? "forest" : lake })),
  );
  const id = await start(gm, { course: "N", byCells: true, playersMap: true, conditions: { bonus: 100 } });
  await advance(gm, 20 * HOUR);
  const [{ column, row }] = await call(gm, "playersMap", id);
  await call(gm, "correctPlayersMap", SCENE, { column, row }, "desert");
  await call(gm, "setMapSite", SCENE, { column, row }, "Old mill");
  await call(gm, "giveMap", SCENE, cells.slice(0, 5));
  await call(gm, "setPlayersMap", SCENE, { hidePicture: true, numbers: true });
  await gm.evaluate(async () => {
    const overland = game.scenes.active;
    await (await window.Scene.create({ name: "Crypt", grid: { units: "ft" } })).activate();
    await game.time.advance(600);
    await overland.activate();
  });
  await call(gm, "list");
  return cells;
}

test("a backup holds all that Astray stores, and asks before it replaces a map", async () => {
  const [home, away] = [await tableFor({ grid: 4 }), await tableFor({ grid: 4 })];
  const [gm, newGm] = [await home.join("gm", { canvas: "off" }), await away.join("gm", { canvas: "off" })];
  const cells = await storeEverything(gm);
  const registered = await gm.evaluate(() =>
    [...game.settings.settings].flatMap(([key, { scope }]) =>
      key.startsWith("astray.") && scope === "world" ? key : [],
    ),
  );
  await expect.poll(() => Object.keys(storedByAstray(home))).toEqual(expect.arrayContaining(registered));
  const documented = fs
    .readFileSync(new URL("docs/maintainers/scene-data.md", ROOT), "utf8")
    .split("\n## ")[0]
    .matchAll(/^\| `(\w+)`/gm);
  const storedNames = Object.keys(storedByAstray(home)).map((path) => path.split("/").at(-1));
  expect([...storedNames, ...Object.keys(NOT_STORED)]).toEqual(
    expect.arrayContaining([...documented].map(([, name]) => name)),
  );

  await openBackups(gm);
  const [download] = await Promise.all([gm.waitForEvent("download"), click(backups(gm), "Export a backup")]);
  const backup = fs.readFileSync(await download.path());
  await sees(backups(gm), /Exported 1 journey\. Exported the maps of: Overland\./);

  // The new world has the same scene and clock, and the party's token stands where it did.
  await addRegion(newGm, {});
  const { time, x, y } = await gm.evaluate(() => ({
    time: game.time.worldTime,
    ...game.scenes.active.tokens.contents[0].toObject(),
  }));
  await newGm.evaluate(
    async ({ time, x, y }) => {
      await game.time.advance(time);
      await game.scenes.active.tokens.contents[0].update({ x, y });
    },
    { time, x, y },
  );
  await openBackups(newGm);
  await chooseFile(newGm, backup);
  await sees(
    backups(newGm),
    /Imported: .*Added to your rules: .*kinds of terrain: Lake\. Maps restored: Overland\. Added the encounter tables/,
  );
  await shot(backups(newGm), "backups-maps");
  const compared = (table) =>
    Object.fromEntries(
      Object.entries(storedByAstray(table)).filter(([path]) => !NOT_COMPARED.some((each) => each.test(path))),
    );
  const { "astray.interludes": interludes, ...expected } = compared(home);
  await expect
    .poll(() => compared(away))
    .toEqual({ ...expected, "astray.interludes": expect.objectContaining({ spans: interludes.spans }) });
  const readAll = (page) =>
    page.evaluate(async (cells) => {
      const { api } = game.modules.get("astray");
      const [{ id }] = await api.list();
      return [
        await api.log(id),
        await api.playersMap(id),
        await Promise.all(cells.map((cell) => api.cell(game.scenes.active, cell))),
      ];
    }, cells);
  const original = await readAll(gm);
  expect(await readAll(newGm)).toEqual(original);

  await call(newGm, "paint", SCENE, [{ ...cells[0], terrain: "moor", route: "road" }]);
  await call(newGm, "setNumbering", SCENE, { column: 1, row: 1 }, "0101");
  await call(newGm, "setEncounterTables", SCENE, { terrain: { moor: "RollTable.c" }, route: { road: "RollTable.c" } });
  await call(newGm, "setEncounterTables", null, { terrain: { rough: "RollTable.c" } });
  await newGm.evaluate(() =>
    game.scenes.active.regions.contents[0].update({ "flags.astray.encounterTable.day": "RollTable.c" }).then(Boolean),
  );
  await chooseFile(newGm, backup);
  await click(newGm, "Keep this world's");
  await sees(backups(newGm), /Maps left as they were: Overland\./);
  expect(await call(newGm, "cell", SCENE, cells[0])).toMatchObject({ terrain: "moor", label: "1111" });
  await chooseFile(newGm, backup);
  await click(newGm, "Use the backup's");
  await sees(backups(newGm), /Maps restored: Overland\. This world keeps its own settings/);
  expect(await readAll(newGm)).toEqual(original);
  expect(await call(newGm, "encounterTables", SCENE)).toEqual(await call(gm, "encounterTables", SCENE));
  expect(away.server.documents.scenes[0].regions[0].flags.astray.encounterTable).toEqual({ night: "RollTable.wisps" });
  expect((await call(newGm, "encounterTables", null)).terrain).toEqual({ rough: "RollTable.c" });

  const damaged = JSON.parse(backup);
  damaged.scenes[0].paint.layers[0].changes[0][3] = -1;
  await chooseFile(newGm, Buffer.from(JSON.stringify(damaged)));
  await sees(backups(newGm), /wrong value at scenes\.0\.paint\.layers\.0\.changes, so nothing was imported/);
});

test("a map and its journeys go on the scene of the same name, and what is missing is named", async () => {
  const [home, away] = [await tableFor({ grid: 4 }), await tableFor({ grid: 4 })];
  const [gm, newGm] = [await home.join("gm", { canvas: "off" }), await away.join("gm", { canvas: "off" })];
  await addRegion(gm, { astray: { terrain: "swamp" } });
  await gm.evaluate(async () => {
    const { id } = await window.JournalEntry.create({ name: "Key" });
    await game.scenes.active.setFlag("astray", "keyJournal", id);
  });
  await call(gm, "paint", SCENE, [{ column: 2, row: 2, terrain: "moor" }]);
  const id = await start(gm, { course: "N", byCells: true, playersMap: true });
  await advance(gm, 20 * HOUR);
  const drawn = await call(gm, "playersMap", id);
  await openBackups(gm);
  const [download] = await Promise.all([gm.waitForEvent("download"), click(backups(gm), "Export a backup")]);
  const backup = fs.readFileSync(await download.path());

  const sceneData = await newGm.evaluate(async () => {
    const data = { ...game.scenes.active.toObject(), _id: undefined };
    await game.scenes.active.delete();
    return data;
  });
  await openBackups(newGm);
  await chooseFile(newGm, backup);
  await click(newGm.locator("dialog", { hasText: "Carry on from now?" }), "Yes");
  await sees(backups(newGm), /Imported: The party\..*This world has no scene for these maps: Overland\./);
  const scene = await newGm.evaluate(async (data) => (await window.Scene.create(data)).uuid, sceneData);
  await chooseFile(newGm, backup);
  await click(newGm.locator("dialog", { hasText: "Carry on from now?" }), "Yes");
  await sees(
    backups(newGm),
    /Updated: The party\..*Maps restored: Overland\. This world lacks .*: Mire,? (and )?Key\./,
  );
  const [imported, ...others] = await call(newGm, "list");
  expect([await call(newGm, "playersMap", imported.id), others]).toEqual([drawn, []]);

  const keyId = await newGm.evaluate(async () => {
    await game.scenes.contents[0].createEmbeddedDocuments("Region", [{ name: "Mire" }]);
    return (await window.JournalEntry.create({ name: "Key" })).id;
  });
  await call(newGm, "setNumbering", scene, { column: 1, row: 1 }, "0505");
  await chooseFile(newGm, backup);
  await click(newGm, "Use the backup's");
  await sees(backups(newGm), /^(?!.*lacks).*Already here.*Maps restored: Overland\./);
  const [{ flags, regions }] = away.server.documents.scenes;
  expect([flags.astray.keyJournal, regions[0].flags.astray]).toEqual([keyId, { terrain: "swamp" }]);
  expect(await call(newGm, "cell", scene, { column: 2, row: 2 })).toMatchObject({ label: "0202", terrain: "moor" });
});
