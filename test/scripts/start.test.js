import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../scripts/lib/browser.js";
import { ROOT } from "../../scripts/lib/commands.js";
import { isInstalled } from "../../scripts/lib/prepare.js";
import { folderWith } from "./module-folder.js";

const START = [path.join(ROOT, "scripts/start.js"), "--no-open", "--module", path.join(ROOT, "test/table/fixture")];

test("prints an address that serves the table, and no file outside it", async () => {
  const table = spawn(process.execPath, [...START, "--port", "0"]);
  onTestFinished(() => table.kill());
  const [url] = String(await once(table.stdout, "data")).match(/http:\/\/localhost:\d+\//);
  expect(await (await fetch(url)).text()).toContain("not Foundry");
  expect((await fetch(`${url}modules/astray/module.json`)).status).toBe(200);
  expect((await fetch(`${url}modules/astray/..%2Frun.js`)).status).toBe(404);
  expect((await fetch(`${url}game?user=nobody`)).status).toBe(400);
});

test.each([
  ["--grid=6", "0 to 5"],
  ["--foundry=12", "13 or 14"],
  ["--day=24:0:60", "three whole numbers"],
  ["--port=http", "0 to 65535"],
  ["--data=", "--data takes a folder"],
  ["--module=", "--module takes a folder"],
  ["--wrold=demo", "--wrold"],
  [`--module=${path.join(ROOT, "scripts")}`, "no module.json"],
])("refuses %s", (option, reason) => {
  const how = { cwd: folderWith(), encoding: "utf8", timeout: 20_000 };
  const { status, stderr } = spawnSync(process.execPath, [...START, option], how);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test("packages are installed again when they are missing or the lock has changed", () => {
  const lock = (version) => JSON.stringify({ packages: { "node_modules/ws": { version } } });
  const installed = { "node_modules/.package-lock.json": lock("1.0.0"), "node_modules/ws/index.js": "" };
  expect(isInstalled(folderWith({ "package-lock.json": lock("1.0.0") }))).toBe(false);
  expect(isInstalled(folderWith({ "package-lock.json": lock("1.0.0"), ...installed }))).toBe(true);
  expect(isInstalled(folderWith({ "package-lock.json": lock("2.0.0"), ...installed }))).toBe(false);
});

test("a browser named in a setting is used, or refused by name", () => {
  expect(findBrowser({ ASTRAY_BROWSER: process.execPath })).toBe(process.execPath);
  expect(() => findBrowser({ ASTRAY_BROWSER: path.join(folderWith(), "chrome") })).toThrow("ASTRAY_BROWSER is set to");
});
