// The same short visit to dist/web in each browser's engine. It leaves a picture of each in dist/browsers.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { askWorker, TIMEOUT } from "../tools/browser.js";
import { chromium, firefox, webkit } from "../tools/drivers.js";
import { serve } from "../tools/server.js";

const dist = (path) => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

// These run in the page.

const isPlayable = () => document.querySelector("#cover")?.hidden && !window.isOldPage;
const movesLike = (pattern) => document.querySelector("#moves").textContent.match(pattern)?.[0];
const words = () => ["#trouble", "#status", "#moves"].map((id) => document.querySelector(id)?.textContent).join(" | ");

function centreOf(label) {
  const node = [...document.querySelectorAll("#mirror [role=button]")].find((node) => node.textContent.match(label));
  const box = node?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

async function colourAt([png, x, y]) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(picture, -x * devicePixelRatio, -y * devicePixelRatio);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

/** As a player does. Firefox's driver would skip the service worker. */
function reload() {
  window.isOldPage = true;
  setTimeout(() => location.reload());
}

function loseContext() {
  window.isOldPage = true;
  document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
}

for (const start of [chromium, firefox, webkit]) {
  test(`${start.name} plays, saves, reloads, outlives a lost context and starts offline`, async (context) => {
    const undos = [];
    context.after(async () => {
      for (const undo of undos.reverse()) await undo();
    });
    const server = await serve(dist("web"));
    undos.push(server.close);
    const browser = await start((undo) => undos.push(undo));

    async function until(script, argument) {
      for (const began = Date.now(); Date.now() - began < TIMEOUT; await sleep(200)) {
        // A script fails if the page reloads under it.
        const found = await browser.run(script, argument).catch(() => false);
        if (found) return found;
      }
      assert.fail(`${script.name || script} ${argument ?? ""} never held: ${await browser.run(words)}`);
    }
    async function press(label) {
      await until(centreOf, label);
      // A button that has just appeared ignores a press.
      await sleep(1000);
      await browser.click(...(await until(centreOf, label)));
    }
    const answered = (moves) => until(movesLike, `^${moves} \\w+$`);

    await browser.visit(`http://127.0.0.1:${server.port}/?relay=ws://127.0.0.1:${server.port}`);
    await until(isPlayable);
    await until(askWorker);
    await press("^Play Seedling");
    await press("^d4, open");
    const opening = await answered("d4");
    await press(", open$");
    const moves = await answered(`${opening} \\w+`);

    await browser.run(reload);
    await until(isPlayable);
    await until(movesLike, `^${moves}$`);

    await browser.run(loseContext);
    await until(isPlayable);
    await until(movesLike, `^${moves}$`);

    await until(async () => navigator.serviceWorker.controller && Boolean(await caches.match("index.html")));
    assert.deepEqual(server.sent.filter(({ path }) => path.includes("qbf_bg")).map(({ path }) => path.split("/").pop()), ["qbf_bg.wasm.br"]);
    server.close();
    await browser.run(reload);
    await until(isPlayable);
    await press(", open$");
    await answered(`${moves} \\w+`);

    await sleep(2000);
    const png = await browser.screenshot();
    mkdirSync(dist("browsers"), { recursive: true });
    writeFileSync(dist(`browsers/${start.name}.png`), png, "base64");
    const [red, green, blue] = await browser.run(colourAt, [png, ...(await until(centreOf, ", open$"))]);
    assert.ok(green > Math.max(red, blue) + 20, `an open square is drawn green, not ${[red, green, blue]}`);
  });
}
