import { main, ROOT } from "./lib/commands.js";
import { build, install, isInstalled } from "./lib/prepare.js";

// npm runs this before it packs, and after every install in the checkout or in its clone of a git URL.
await main(() => {
  const command = process.env.npm_command;
  // The other scripts run `npm ci` themselves, and then build.
  if (command === "ci") return;
  if (command === "pack" || command === "publish") install();
  // An install that left out the development packages has nothing to build with.
  if (isInstalled(ROOT)) build();
});
