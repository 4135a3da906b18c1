import { availableParallelism } from "node:os";
import { parseCircular, parseDependencyTree } from "dpdm";
import { defineConfig } from "vite";

const ENTRY = "src/main.ts";
const WATCHDOG = "src/watchdog.ts";

/** Fails the build on an import cycle. The bundler's own check misses dynamic imports and imports of types. */
const noImportCycles = {
  name: "no-import-cycles",
  apply: "build",
  async buildStart() {
    const cycles = parseCircular(await parseDependencyTree(ENTRY, { exclude: /node_modules/ }));
    if (cycles.length > 0) this.error(cycles.map((files) => `Import cycle: ${files.join(" → ")}`).join("\n"));
  },
};

/** What the entry shares with a GM's script. It is a chunk of its own so that the GM's script need not import the entry. */
const sharedChunk = {
  name: "everyone",
  tags: ["$initial"],
  test: (file) => ![ENTRY, WATCHDOG].some((entry) => file.endsWith(entry)),
};

/** Keeps all that a GM needs on joining in one script, although the tools that load later share parts of it. */
const gmChunk = { name: "gm-client", test: (file) => file.endsWith("src/gm-client.ts") };

export default defineConfig({
  base: "./",
  plugins: [noImportCycles],
  build: {
    target: "es2023",
    // The release leaves the maps out, so the scripts must not name them. The practice table names them in a header.
    sourcemap: "hidden",
    modulePreload: false,
    // The bundled libraries' licences ask for their notices to go with them.
    license: { fileName: "licenses.md" },
    lib: { entry: { astray: ENTRY, watchdog: WATCHDOG }, formats: ["es"] },
    rolldownOptions: {
      // Keeps the entry a leaf: Foundry may load it with a query string, and a chunk importing it would run it twice.
      preserveEntrySignatures: "strict",
      output: {
        chunkFileNames: "[name]-[hash].js",
        minify: true,
        comments: false,
        codeSplitting: { groups: [sharedChunk, gmChunk] },
      },
    },
  },
  test: {
    // Browser tests often wait, for a frame or a timer. Vitest's default would run one file at a time on two cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.js"], exclude: ["test/e2e/**"], testTimeout: 60_000 } },
      {
        test: {
          name: "browser",
          include: ["test/e2e/**/*.test.js"],
          globalSetup: "test/e2e/bundle-table.js",
          setupFiles: "test/e2e/each-file.js",
          // What these tests change is in the browser, so a worker need not load Playwright again for each file.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
