import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findDataFolder, linkModule } from "../../scripts/lib/link.js";
import { folderWith, MODULE_FILES } from "./module-folder.js";

test.each(["", "Data"])("links into the data folder, given as <folder>/%s", (inner) => {
  const [root, foundry] = [folderWith(MODULE_FILES), folderWith({ "Data/worlds/README.txt": "" })];
  linkModule(root, findDataFolder(path.join(foundry, inner)));
  expect(fs.realpathSync(path.join(foundry, "Data/modules/astray"))).toBe(root);
});

test("an earlier link is replaced, even a broken one, and what it pointed to is left alone", () => {
  const [first, second, data] = [folderWith(MODULE_FILES), folderWith(MODULE_FILES), folderWith({ "modules/x": "" })];
  fs.symlinkSync(path.join(data, "gone"), path.join(data, "modules/astray"), "junction");
  linkModule(first, data);
  expect(fs.realpathSync(linkModule(second, data))).toBe(second);
  expect(fs.existsSync(path.join(first, "module.json"))).toBe(true);
});

test("an installed copy is never overwritten", () => {
  const data = folderWith({ "modules/astray/module.json": "installed" });
  expect(() => linkModule(folderWith(MODULE_FILES), data)).toThrow("is not a link");
  expect(fs.readFileSync(path.join(data, "modules/astray/module.json"), "utf8")).toBe("installed");
});

test("a folder that isn't Foundry's is refused", () => {
  const folder = folderWith();
  expect(() => findDataFolder(folder)).toThrow("no Data folder inside");
  expect(() => findDataFolder(path.join(folder, "typo"))).toThrow("There is no folder");
});
