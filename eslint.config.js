import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const foundryGlobals = Object.fromEntries(
  ["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Hooks", "ChatMessage", "Handlebars"].map((name) => [
    name,
    "readonly",
  ]),
);

/** Imports point inward: main → ui, foundry → service → core. */
const mayNotImport = (layer, outer) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `\\.\\./(${outer.join("|")})(/|$)`, message: "Imports point inward." }] },
    ],
  },
});

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/**/*.js"], languageOptions: { globals: { ...globals.browser, ...foundryGlobals } } },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.strict],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Use the keyed dice." }],
    },
  },
  { files: ["src/core/**"], rules: { "no-restricted-globals": ["error", "Date"] } },
  {
    files: ["src/**/*.ts"],
    // The core and the service have no translated words. They change case only to read what was typed.
    ignores: ["src/core/**", "src/service/**", "src/ui/text/fold-case.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(to(Locale)?(Lower|Upper)Case|capitalize|titleCase)$/]",
          message: "Show a word as it is written, or give its other form a key. To compare texts, use foldCase.",
        },
      ],
    },
  },
  mayNotImport("core", ["service", "foundry", "ui", "main"]),
  mayNotImport("service", ["foundry", "ui", "main"]),
  mayNotImport("foundry", ["ui", "main"]),
  mayNotImport("ui", ["main"]),
);
