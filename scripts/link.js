import { main, resolveTyped, ROOT } from "./lib/commands.js";
import { findDataFolder, linkModule } from "./lib/link.js";
import { build, install } from "./lib/prepare.js";

await main(() => {
  const [folder, ...extra] = process.argv.slice(2);
  if (!folder || extra.length) {
    throw new Error("Usage: npm run link -- <Foundry data folder>\nPut quotes around a path that has spaces.");
  }
  const dataFolder = findDataFolder(resolveTyped(folder));
  install();
  build();
  console.log(`Linked ${linkModule(ROOT, dataFolder)} to this checkout.`);
  console.log("Restart Foundry, then enable Astray in your world's Module Management.");
});
