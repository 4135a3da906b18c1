// This runs before anything is installed, so it imports only Node's own modules.
import fs from "node:fs";
import path from "node:path";
import { ROOT, run, runInstalled } from "./commands.js";

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")).packages : {};
}

/**
 * Whether npm's record of the installed packages matches package-lock.json.
 * @param {string} root
 */
export function isInstalled(root) {
  const installed = lockedPackages(path.join(root, "node_modules", ".package-lock.json"));
  return Object.entries(lockedPackages(path.join(root, "package-lock.json"))).every(([folder, wanted]) => {
    if (folder === "" || (wanted.optional && !installed[folder])) return true;
    return installed[folder]?.version === wanted.version && fs.existsSync(path.join(root, folder));
  });
}

export function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Astray needs Node 20.19 or later, and this is ${process.version}. See https://nodejs.org/.`);
  }
  if (isInstalled(ROOT)) return;
  console.log("Installing packages with npm ci…");
  // Through a shell, because on Windows npm is a .cmd file.
  if (run("npm ci --include=dev --no-audit --no-fund", [], { shell: true }) !== 0) {
    throw new Error("The packages could not be installed. npm's reason is above.");
  }
}

export function build() {
  if (runInstalled("vite/bin/vite.js", ["build", "--logLevel", "warn"]) !== 0) {
    throw new Error("The module could not be built. The reason is above.");
  }
}
