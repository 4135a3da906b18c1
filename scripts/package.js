import fs from "node:fs";
import path from "node:path";
import { main, ROOT } from "./lib/commands.js";
import { build, install } from "./lib/prepare.js";

await main(async () => {
  install();
  build();
  const { zipModule } = await import("./lib/zip.js");
  const file = path.join(ROOT, "module.zip");
  const zip = zipModule(ROOT);
  fs.writeFileSync(file, zip);
  console.log(`Wrote ${file} (${Math.ceil(zip.length / 1000)} kB).`);
});
