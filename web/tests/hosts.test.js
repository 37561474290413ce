// What each kind of host has to send, and offline play behind it.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { askWorker, TIMEOUT } from "../tools/browser.js";
import { ITCH } from "../tools/server.js";
import { DESKTOP, eventually, playsOn, scenario, site } from "./support.js";

const INSTALLABLE = { ...DESKTOP, serviceWorkers: "allow" };

const urlOf = (server) => `http://127.0.0.1:${server.port}/`;
const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
const names = (server) => server.sent.map(({ path }) => basename(path));
const largeFiles = (server) => names(server).filter((name) => /\.(wasm|bin|tsv|jpg|png)/.test(name) && !name.startsWith("probe")).sort();

/** The releases that can start and play without a network. */
const keptReleases = (player) =>
  player.page.evaluate(async () => {
    const releases = [];
    for (const cacheName of navigator.serviceWorker.controller ? await caches.keys() : []) {
      const release = cacheName.split(" ").pop();
      const has = async (path) => (await caches.match(path, { cacheName })) ?? caches.match(`${path}.br`, { cacheName });
      const files = await Promise.all(["index.html", `${release}/engine.wasm`, `${release}/weights.bin`].map(has));
      releases.push(release + (files.every(Boolean) ? "" : " in part"));
    }
    return releases;
  });

/** Has the worker search with its book. */
async function consultBook(player) {
  await eventually(() => player.page.evaluate(askWorker).then(Boolean), true);
  return player.page.evaluate(async () => (await window.qbfHost.fetchBytes("book.bin"))?.length);
}

test("the ZIP suits itch.io, and a shared link has a description", () => {
  const paths = readdirSync(site.folder, { recursive: true });
  assert.ok(paths.length <= 1000 && paths.every((path) => path.length <= 240));
  assert.ok(paths.includes("preview.jpg"));
  const page = readFileSync(join(site.folder, "index.html"), "utf8");
  assert.match(page, /property="og:description" content="Grow the tree/);
  assert.doesNotMatch(page, /@[\w-]+@|property="og:image" content="(?!https?:)/);
});

scenario("the board and the pitch need only the page, and the download waits for no script", DESKTOP, async ({ context }) => {
  const server = await site.serve(site.folder);
  await context.route("**/*.js", () => {});
  const page = await context.newPage();
  await page.goto(urlOf(server), { waitUntil: "commit" });
  await page.getByText("Grow the tree. Claim its root.").waitFor({ timeout: TIMEOUT });
  await eventually(() => page.locator("#progress").evaluate((bar) => bar.position), 1);
  assert.equal(await page.locator("#tree > g").count(), 36, "the tree has grown with the download");
  // That much comes in the first round trip.
  assert.ok(server.sent[0].bytes < 14_000, `the page is ${server.sent[0].bytes} bytes`);
});

scenario("the loading page is in the saved theme before any other file has come", DESKTOP, async ({ context, open }) => {
  const player = await open(site.url);
  const colours = () =>
    player.page.evaluate(() => [document.querySelector("meta[name=theme-color]").content, getComputedStyle(document.body).backgroundColor]);
  const coloursOf = (id) => {
    const { page } = JSON.parse(readFileSync(new URL(`../../assets/themes/${id}.json`, import.meta.url), "utf8"));
    return [page, `rgb(${[...Buffer.from(page.slice(1), "hex")].join(", ")})`];
  };
  assert.deepEqual(await colours(), coloursOf("felt"));
  await player.press("Change the theme to Night");
  await player.press("Change the theme to Paper");
  await eventually(colours, coloursOf("paper"));

  await context.route(`**/${site.release}/**`, () => {});
  // The theme must be set before there is a body to paint.
  await context.addInitScript(() => {
    const note = () => document.body && (window.firstTheme ??= document.documentElement.dataset.theme ?? "none");
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await player.page.reload({ waitUntil: "commit" });
  await player.page.getByText("Grow the tree. Claim its root.").waitFor();
  assert.deepEqual(await colours(), coloursOf("paper"));
  assert.equal(await player.page.evaluate(() => window.firstTheme), "paper");
});

scenario("a host that refuses .br files is asked for the plain game", { ...DESKTOP, expectedErrors: /403/ }, async ({ context, visit }) => {
  const server = await site.serve(site.folder, { refuses: /\.br$/ });
  await context.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  const { page } = await visit(urlOf(server));
  await eventually(() => page.locator("#progress").evaluate((bar) => bar.position), 1);
  assert.deepEqual(largeFiles(server), ["qbf_bg.wasm"]);
});

scenario("itch.io's host sends 3.5 MB at most before the first frame, 4.5 MB in all, and nothing twice", INSTALLABLE, async ({ open }) => {
  const server = await site.serve(site.folder, ITCH);
  const player = await open(urlOf(server));
  await eventually(() => keptReleases(player), [site.release]);
  assert.deepEqual(largeFiles(server), ["engine.wasm.br", "qbf_bg.wasm.br", "weights.bin.br"]);
  await consultBook(player);
  assert.deepEqual(names(server), [...new Set(names(server))]);

  const late = await player.page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("playable");
    return performance.getEntriesByType("resource").filter((entry) => entry.startTime >= startTime).map((entry) => entry.name);
  });
  const early = server.sent.filter(({ path }) => !/\.(wasm|bin)/.test(path) || !late.some((url) => url.endsWith(path)));
  assert.ok(total(early) <= 3_500_000, `${total(early)} bytes before the first frame`);
  assert.ok(total(server.sent) <= 4_500_000 && names(server).includes("book.bin.br"), `${total(server.sent)} bytes in all`);
});

scenario("a host that knows no Brotli and sends Vary gives each large file once, and all work offline", INSTALLABLE, async ({ open, reload }) => {
  const server = await site.serve(site.folder, { headers: { Vary: "Origin, *", "Cache-Control": "no-store" } });
  let player = await open(urlOf(server));
  await consultBook(player);
  await eventually(() => keptReleases(player), [site.release]);
  assert.deepEqual(largeFiles(server), ["book.bin", "engine.wasm", "qbf_bg.wasm", "weights.bin"]);

  server.close();
  player = await reload(player);
  assert.equal(await consultBook(player), statSync(join(site.folder, site.release, "book.bin")).size);
});

scenario("the puzzles come when first needed, say so if they cannot, and then work offline", { ...INSTALLABLE, expectedErrors: /403/ }, async ({ open, reload }) => {
  const host = { ...ITCH, refuses: /puzzles\.tsv/ };
  const server = await site.serve(site.folder, host);
  let player = await open(urlOf(server));
  await eventually(() => keptReleases(player), [site.release]);
  await player.keys("z");
  await player.sees(/could not be downloaded/);
  delete host.refuses;
  await player.press("Try again");
  await player.button(/^Daily puzzle/).waitFor();
  await eventually(() => player.page.evaluate((path) => caches.match(path).then(Boolean), `${site.release}/puzzles.tsv.br`), true);

  server.close();
  player = await reload(player);
  await player.press(/^Daily puzzle/);
  await player.sees(/to move and win/);
});

scenario("behind a host that redirects index.html, a new release replaces the old once it is whole, and works offline", { ...INSTALLABLE, expectedErrors: /403/ }, async ({ open, visit, reload }) => {
  const folder = join(site.root, "own");
  cpSync(site.folder, folder, { recursive: true });
  const server = await site.serve(folder, { ...ITCH, redirectsIndex: true });
  let player = await open(`${urlOf(server)}index.html`);
  await eventually(() => keptReleases(player), [site.release]);
  const devtools = await player.page.context().newCDPSession(player.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);

  renameSync(join(folder, site.release), join(folder, "r1"));
  for (const name of ["index.html", "manifest.webmanifest"]) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(site.release, "r1"));
  }
  rmSync(join(folder, "r1/qbf_bg.wasm.br"));
  await (await visit(urlOf(server), player.page)).sees(/could not be downloaded/, "#trouble");
  assert.deepEqual(await keptReleases(player), [site.release, "r1 in part"]);
  cpSync(join(site.folder, site.release), join(folder, "r1"), { recursive: true });
  player = await reload(player);
  await eventually(() => keptReleases(player), ["r1"]);

  server.close();
  player = await open(`${urlOf(server)}index.html`, player.page);
  await playsOn(player);
  await player.keys("z");
  await player.press(/^Daily puzzle/);
  await player.sees(/to move and win/);
});

scenario("a visitor who had release 1.0 offline keeps the book that it held", { ...INSTALLABLE, expectedErrors: /403/ }, async ({ context, open }) => {
  const server = await site.serve(site.folder, ITCH);
  const page = await context.newPage();
  await page.goto(`${urlOf(server)}LICENSE.txt`);
  await page.evaluate(async (name) => {
    const cache = await caches.open(name);
    for (const file of ["index.html", "r0/book.bin"]) await cache.put(file, new Response("old"));
  }, `qbf ${urlOf(server)} r0`);
  const player = await open(urlOf(server), page);
  await eventually(() => keptReleases(player), [site.release]);
  assert.ok(await page.evaluate((path) => caches.match(path).then(Boolean), `${site.release}/book.bin.br`));
});
