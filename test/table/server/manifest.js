import fs from "node:fs";
import path from "node:path";
import { readJson } from "./json-file.js";

export function readManifest(folder) {
  const manifest = readJson(path.join(folder, "module.json"));
  if (!manifest) throw new Error(`${folder} is not a module folder: it has no module.json.`);
  for (const field of ["id", "title", "version"]) {
    if (!manifest[field]) throw new Error(`The module.json in ${folder} has no "${field}".`);
  }

  const { esmodules = [], languages = [] } = manifest;
  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? { src: style } : style));
  for (const file of [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)]) {
    if (fs.existsSync(path.join(folder, file))) continue;
    throw new Error(`module.json names ${file}, which is not in ${folder}. Has the module been built?`);
  }
  return { ...manifest, esmodules, styles, languages };
}
