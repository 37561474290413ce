import js from "@eslint/js";
import globals from "globals";

/** What `page/inline` defines for the modules. */
const inline = ["say", "firstLanguage", "memos", "rememberLanguage", "fetchPageWords", "showPageWords", "followTheme", "showTrouble", "loader"];

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, ...Object.fromEntries(inline.map((name) => [name, "readonly"])) } } },
  // These must run in a browser that is too old for the game, to tell it so.
  {
    files: ["page/inline/**"],
    languageOptions: { ecmaVersion: 2017, sourceType: "script" },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["workers/**"], languageOptions: { ecmaVersion: 2021, globals: { ...globals.worker, ...globals.serviceworker } } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
