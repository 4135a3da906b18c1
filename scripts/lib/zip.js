import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";

const CONTENTS = ["module.json", "LICENSE", "README.md", "dist", "lang", "styles", "templates"];

/**
 * @param {string} root
 * @param {string} name
 * @returns {string[]}
 */
function filesUnder(root, name) {
  const stats = fs.statSync(path.join(root, name), { throwIfNoEntry: false });
  if (!stats) throw new Error(`The module can't be packaged: ${name} is missing from ${root}.`);
  if (!stats.isDirectory()) return [name];
  const entries = fs.readdirSync(path.join(root, name));
  const wanted = entries.filter((entry) => !entry.startsWith(".") && !entry.endsWith(".map"));
  return wanted.flatMap((entry) => filesUnder(root, `${name}/${entry}`));
}

/**
 * Returns the module's zip. The same files always give the same bytes.
 * @param {string} root A built module's folder.
 * @param {string} [manifest] Takes the place of the folder's own module.json.
 */
export function zipModule(root, manifest) {
  const names = CONTENTS.flatMap((name) => filesUnder(root, name)).sort();
  const files = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, name))]));
  if (manifest) files["module.json"] = Buffer.from(manifest);
  // A zip stores times as local time, so a fixed local date gives the same bytes in every time zone.
  return zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });
}
