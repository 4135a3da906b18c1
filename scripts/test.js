import { installBrowser, requireBrowser } from "./lib/browser.js";
import { main, runInstalled } from "./lib/commands.js";
import { build, install } from "./lib/prepare.js";

await main(() => {
  install();
  installBrowser();
  requireBrowser();
  build();
  process.exitCode = runInstalled("vitest/vitest.mjs", ["run", ...process.argv.slice(2)]);
});
