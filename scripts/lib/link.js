import fs from "node:fs";
import path from "node:path";

/** @param {string} folder */
function isFolder(folder) {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

/**
 * @param {string} given Foundry's user data folder, or the Data folder inside it.
 * @returns {string} The Data folder.
 */
export function findDataFolder(given) {
  if (!isFolder(given)) throw new Error(`There is no folder at ${given}.`);
  // Check the exact name in the listing. macOS and Windows ignore case, and would match a world's "data" folder.
  if (fs.readdirSync(given).includes("Data") && isFolder(path.join(given, "Data"))) return path.join(given, "Data");
  if (path.basename(given) === "Data") return given;
  throw new Error(
    `${given} is not a Foundry data folder: it has no Data folder inside. ` +
      `Foundry shows the right one as "User Data Path" in its configuration.`,
  );
}

/**
 * Replaces an earlier link, but never a real folder or file.
 * @param {string} root The module's folder.
 * @param {string} dataFolder
 * @returns {string} Where the link is.
 */
export function linkModule(root, dataFolder) {
  const { id } = JSON.parse(fs.readFileSync(path.join(root, "module.json"), "utf8"));
  const link = path.join(dataFolder, "modules", id);
  const existing = fs.lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    if (fs.realpathSync(link) === fs.realpathSync(root)) return link;
    throw new Error(`${link} already exists and is not a link. Uninstall that copy or move it away, then try again.`);
  }
  if (existing) fs.unlinkSync(link);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  // A junction needs no administrator on Windows. Other systems ignore the type.
  fs.symlinkSync(path.resolve(root), link, "junction");
  return link;
}
