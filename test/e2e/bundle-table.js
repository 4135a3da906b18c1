import { fileURLToPath } from "node:url";
import { build } from "vite";

const BOOT = fileURLToPath(new URL("../table/client/boot.js", import.meta.url));

/**
 * Vitest's global set-up. Every page of a test starts with an empty cache, so it is given the table's client as one
 * script, rather than fetching some eighty. The module under test is served as it was built.
 */
export default async function bundleTable(project) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      modulePreload: false,
      lib: { entry: BOOT, formats: ["es"] },
      // Hooks are named after classes, as in Foundry.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  project.provide("tableClient", output[0].code);
}
