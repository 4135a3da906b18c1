import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { run } from "./commands.js";

const SETTINGS = ["ASTRAY_BROWSER", "CHROME_PATH", "CHROME_BIN"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const HEADLESS_SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const MAC_APPS = ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"];
const WINDOWS_APPS = ["Chromium/Application/chrome.exe", "Google/Chrome/Application/chrome.exe"];

const ADVICE = `The browser tests need Chromium or Google Chrome, and neither was found. Install one:

  Debian    sudo apt-get install chromium
  Ubuntu    sudo snap install chromium
  Fedora    sudo dnf install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome

If you have one already, set ASTRAY_BROWSER to the full path of its program.`;

/** @param {string} file */
function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} names
 */
function findIn(folders, names) {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? path.join(folder, name) : []))).find(isProgram);
}

/** @param {NodeJS.ProcessEnv} env */
function pathFolders(env) {
  return (env.PATH ?? "").split(path.delimiter);
}

/** @returns {string | undefined} The path of Chromium or Chrome. */
export function findBrowser(env = process.env) {
  const setting = SETTINGS.find((name) => env[name]);
  if (setting) {
    const file = env[setting] ?? "";
    const program = isProgram(file) ? path.resolve(file) : findIn(pathFolders(env), [file]);
    if (!program) throw new Error(`${setting} is set to ${file}, which is not a program.`);
    return program;
  }
  return (
    findIn(pathFolders(env), COMMANDS) ??
    findIn(["/Applications", path.join(os.homedir(), "Applications")], MAC_APPS) ??
    findIn([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS)
  );
}

/**
 * Chromium without windows of its own, which opens a page more cheaply. A browser that a setting names comes first.
 * @returns {string | undefined}
 */
export function findHeadlessShell(env = process.env) {
  return SETTINGS.some((name) => env[name]) ? undefined : findIn(pathFolders(env), HEADLESS_SHELLS);
}

export function requireBrowser() {
  const browser = findBrowser();
  if (!browser) throw new Error(ADVICE);
  return browser;
}

/** Installs Debian's Chromium if there is no browser, and if that can be done without asking for a password. */
export function installBrowser() {
  if (findBrowser() || !findIn(pathFolders(process.env), ["apt-get"])) return;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && run("sudo", ["-n", "true"], { stdio: "ignore" }) !== 0) return;

  console.log("Installing Chromium for the browser tests…");
  const install = ["install", "--yes", "--no-install-recommends"];
  // The shell is asked for by itself, so that a system which has no such package still gets Chromium.
  const tasks = [["update"], [...install, "chromium", "fonts-liberation"], [...install, "chromium-headless-shell"]];
  for (const task of tasks) {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=120", ...task];
    if (isRoot) run("env", command);
    else run("sudo", ["-n", "env", ...command]);
  }
}
