// No old Safari runs here, so these hold the build to what MDN's tables say of one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Linter } from "eslint";
import { interfaces, isLacking, lackingApis, lackingStyles, tables } from "../tools/compatibility.js";
import { DESKTOP, isExplained, playsOn, scenario, site } from "./support.js";

const built = (name) => readFileSync(join(site.folder, site.release, name));

test("the scripts name no API that Safari 16.4 lacks, but for those that they do without", () => {
  const lacking = ["page", "page/inline", "workers"].flatMap((folder) => lackingApis(fileURLToPath(new URL(`../${folder}/tsconfig.json`, import.meta.url))));
  assert.deepEqual(lacking, ["ResizeObserverEntry.devicePixelContentBoxSize", "NotificationEvent.notification"]);
});

test("the page's style needs nothing that Safari 16.4 lacks", () => {
  const [, css] = readFileSync(join(site.folder, "index.html"), "utf8").match(/<style>([^]*)<\/style>/);
  // An iPhone has no handle to resize by, and `user-select` also has its prefix.
  assert.deepEqual(lackingStyles(css).sort(), ["resize", "user-select"]);
});

test("the game's wasm and its glue use nothing that Safari 16.4 lacks", async () => {
  const module = await WebAssembly.compile(built("qbf_bg.wasm"));
  const [section] = WebAssembly.Module.customSections(module, "target_features");
  const used = [...new TextDecoder().decode(section).matchAll(/\+[^]([a-z][a-z\d-]*[a-z\d])/g)].map(([, name]) => name);
  const { api, "bulk-memory-operations": bulkMemory, ...others } = tables.webassembly;
  const atMdn = {
    "bulk-memory": bulkMemory,
    "bulk-memory-opt": bulkMemory,
    "call-indirect-overlong": others["reference-types"],
    multivalue: others["multi-value"],
    "mutable-globals": api.Global,
    "nontrapping-fptoint": others["non-trapping-float-to-int-conversions"],
    "reference-types": others["reference-types"],
    "sign-ext": others["sign-extension-operations"],
  };
  assert.ok(used.includes("bulk-memory"));
  assert.deepEqual(used.filter((name) => !atMdn[name] || isLacking(atMdn[name])), []);

  const glue = built("qbf.js").toString();
  assert.deepEqual(new Linter().verify(glue, { languageOptions: { ecmaVersion: 2021 } }), []);
});

scenario("it plays without the APIs that Safari 16.4 lacks", DESKTOP, async ({ context, open }) => {
  const lacking = Object.entries(interfaces).flatMap(([owner, members]) =>
    isLacking(members) ? [["Window", owner]] : Object.keys(members).filter((name) => isLacking(members[name])).map((name) => [owner, name]),
  );
  await context.addInitScript((lacking) => {
    for (const [owner, name] of lacking) {
      const holders = owner === "Window" ? [window] : [window[owner], window[owner]?.prototype];
      for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name.replace(/_static$/, ""));
    }
  }, lacking);
  const player = await open(site.url);
  assert.deepEqual(await player.page.evaluate(() => [typeof AbortSignal.any, typeof requestIdleCallback, "popover" in document.body]), ["undefined", "undefined", false]);
  await playsOn(player);
});

scenario("an older Safari is told so, and spared the download", DESKTOP, async ({ context, visit }) => {
  const server = await site.serve(site.folder);
  await context.addInitScript(() => delete window.ElementInternals);
  await isExplained(await visit(`http://127.0.0.1:${server.port}/`), /Safari must be 16\.4 or later/);
  assert.ok(!server.sent.some(({ path }) => path.includes(".wasm")));
});
