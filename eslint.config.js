import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", ".tools", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["public/sw.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: ["tests/**", "benches/**", "*.js"], languageOptions: { globals: globals.node } },
];
