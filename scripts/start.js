import { main, resolveTyped } from "./lib/commands.js";
import { build, install } from "./lib/prepare.js";

/**
 * Imported late, because the table needs packages that may not be installed yet.
 * @param {string} file
 */
const fromTable = (file) => import(new URL(`../test/table/${file}`, import.meta.url).href);

await main(async () => {
  const { parseArguments, USAGE } = await fromTable("options.js");
  const options = parseArguments(process.argv.slice(2));
  if (options.help) return console.log(USAGE);
  for (const folder of ["data", "module"]) options[folder] &&= resolveTyped(options[folder]);

  install();
  if (!options.module) build();
  const { runTable } = await fromTable("run.js");
  await runTable(options);
});
