import fs from "node:fs";
import path from "node:path";
import { main, ROOT } from "./lib/commands.js";
import { build, install } from "./lib/prepare.js";
import { releaseManifest } from "./lib/release.js";

await main(async () => {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Error("Usage: node scripts/release.js <folder for module.json and module.zip>");
  const own = JSON.parse(fs.readFileSync(path.join(ROOT, "module.json"), "utf8"));
  const manifest = `${JSON.stringify(releaseManifest(own, process.env), null, 2)}\n`;
  install();
  build();
  const { zipModule } = await import("./lib/zip.js");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "module.json"), manifest);
  fs.writeFileSync(path.join(folder, "module.zip"), zipModule(ROOT, manifest));
});
