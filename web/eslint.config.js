import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: { ...globals.browser, showTrouble: "readonly" } } },
  { files: ["workers/**"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
