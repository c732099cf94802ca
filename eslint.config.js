import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const portable = globals["shared-node-browser"];
const hostGlobals = [
  ...Object.keys(globals.browser).filter((name) => !(name in portable)),
  ...["globalThis", "localStorage", "sessionStorage", "navigator"],
  ...["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Handlebars", "Roll", "fromUuid", "fromUuidSync"],
  ...["Actor", "Item", "ChatMessage", "Combat", "Combatant", "Scene", "TokenDocument", "User"],
];

export default defineConfig(
  { ignores: ["dist", ".practice", "test-results"] },
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 300],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging interfaces into its namespaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["test/**/*.{js,mjs}"], rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["src/{rules,referee}/**"], rules: { "no-restricted-globals": ["error", ...new Set(hostGlobals)] } },
);
