import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { zipModule } from "../../scripts/lib/zip.js";
import { folderWith, MODULE_FILES } from "./module-folder.js";

test("the zip holds what Foundry needs, with module.json at its root, and nothing else", () => {
  const extras = { "dist/astray.js.map": "{}", "src/main.ts": "", "styles/.DS_Store": "", "package.json": "{}" };
  const files = Object.entries(unzipSync(zipModule(folderWith({ ...MODULE_FILES, ...extras }))));
  expect(Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual(MODULE_FILES);
});

test("the same files give the same bytes, at any time and place", () => {
  const first = zipModule(folderWith(MODULE_FILES));
  const other = folderWith(Object.fromEntries(Object.entries(MODULE_FILES).reverse()));
  fs.utimesSync(path.join(other, "LICENSE"), 1e9, 1e9);
  vi.stubEnv("TZ", "Pacific/Auckland");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(zipModule(other)).toEqual(first);
});

test("a missing part is named", () => {
  const folder = folderWith(MODULE_FILES);
  fs.rmSync(path.join(folder, "dist"), { recursive: true });
  expect(() => zipModule(folder)).toThrow("dist is missing");
});
