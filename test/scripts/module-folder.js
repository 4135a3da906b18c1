import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** Makes a folder that lasts for one test, holding the given files. */
export function folderWith(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "astray scripts ")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export const MODULE_FILES = {
  LICENSE: "MIT",
  "README.md": "# Astray",
  "dist/astray.js": "export {};",
  "lang/en.json": "{}",
  "module.json": '{ "id": "astray" }',
  "styles/astray.css": "",
  "templates/cards/day.hbs": "<p></p>",
};
