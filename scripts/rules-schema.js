import fs from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { runnerImport } from "vite";
import { main, ROOT } from "./lib/commands.js";
import { jsonSchemaOf, SCHEMA_FILE } from "./lib/rules-schema.js";

await main(async () => {
  const { module } = await runnerImport(path.join(ROOT, "src/core/rules/rules.ts"));
  const text = JSON.stringify(jsonSchemaOf(module.rulesSchema));
  fs.writeFileSync(SCHEMA_FILE, await format(text, { ...(await resolveConfig(SCHEMA_FILE)), parser: "json" }));
  console.log(`Wrote ${SCHEMA_FILE}.`);
});
