import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findHeadlessShell } from "../../scripts/lib/browser.js";
import { folderWith } from "../scripts/module-folder.js";
import { sharedBrowser } from "./browser.js";
import { call, tableFor } from "./gm.js";

// The harness's short cuts must hide nothing.

test("the table also loads file by file, as `npm start` serves it", async () => {
  const gm = await (await tableFor({ bundledClient: undefined })).join("gm");
  const fetched = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched).toContainEqual(expect.stringContaining("table/client/game.js"));
  expect(await call(gm, "list")).toEqual([]);
});

test("every feature that Playwright disables stays disabled", async () => {
  const session = await (await sharedBrowser()).newBrowserCDPSession();
  const { commandLine } = await session.send("SystemInfo.getInfo");
  const [playwrights, ours] = [...commandLine.matchAll(/--disable-features=([\w,]+)/g)].map(([, list]) =>
    list.split(","),
  );
  expect(ours).toEqual(expect.arrayContaining(playwrights));
});

test("a headless shell on the PATH is used, unless a setting names a browser", () => {
  const PATH = folderWith();
  const shell = path.join(PATH, "chromium-headless-shell");
  expect(findHeadlessShell({ PATH })).toBeUndefined();
  fs.writeFileSync(shell, "", { mode: 0o755 });
  expect(findHeadlessShell({ PATH })).toBe(shell);
  expect(findHeadlessShell({ PATH, ASTRAY_BROWSER: process.execPath })).toBeUndefined();
});
