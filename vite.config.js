import { defineConfig } from "vite";

/**
 * The stages in which a browser loads Astray. Each takes what its files import and no earlier stage has.
 * Left to itself, the bundler makes a chunk of every file that two lazy ones share.
 */
const groups = [
  { name: "everyone", tags: ["$initial"], test: (file) => !file.endsWith("main.ts") },
  { name: "gm", test: /src.gm-client/ },
  { name: "cards", test: /src.ui.card.chat-cards/ },
  { name: "windows", test: /src.ui.(journey.journey-window|commands.run|questions.question-dialog)/ },
];

export default defineConfig({
  base: "./",
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    // The bundled libraries' licences ask for their notices to go with them.
    license: { fileName: "licenses.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "astray" },
    rolldownOptions: {
      // Keeps the entry a leaf: Foundry may load it with a query string, and a chunk importing it would run it twice.
      preserveEntrySignatures: "strict",
      output: { chunkFileNames: "[name]-[hash].js", minify: true, comments: false, codeSplitting: { groups } },
      checks: { circularDependency: true },
      onLog(level, log, report) {
        if (log.code === "CIRCULAR_DEPENDENCY") throw new Error(log.message);
        report(level, log);
      },
    },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.js"], exclude: ["test/e2e/**"], testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["test/e2e/**/*.test.js"],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
