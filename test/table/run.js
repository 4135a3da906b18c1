import open from "open";
import { startTable } from "./server/table.js";

/** Runs the table until it is interrupted. */
export async function runTable(options) {
  const table = await startTable(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => table.close().then(() => process.exit(0)));
  }
  console.log(`The practice table is at ${table.url}\nIt is a stand-in, not Foundry. Press Ctrl+C to stop it.`);
  if (options["no-open"]) return;

  const explain = () => console.log("No browser could be opened. Open that address yourself.");
  await open(table.url).then((browser) => browser.on("error", explain), explain);
}
