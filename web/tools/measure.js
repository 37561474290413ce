// Measures the build in dist/web: `node web/tools/measure.js`. Run it on an idle machine.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { launch, Player } from "./browser.js";
import { ITCH, serve } from "./server.js";

const FOLDER = "dist/web";
const REVIEWED = readFileSync("docs/showcase/game.txt", "utf8").trim();
const LINES = [
  { megabits: 10, latency: 40 },
  { megabits: 1.6, latency: 150 },
];
const VISITS = 3;

const [server, browser] = await Promise.all([serve(FOLDER), launch()]);

/**
 * A first visit.
 * @param {string} fragment
 * @param {{ port?: number, line?: typeof LINES[0] }} options
 */
async function open(fragment, { port = server.port, line } = {}) {
  const page = await browser.newPage({ viewport: { width: 960, height: 640 }, serviceWorkers: "block" });
  if (line) {
    const devtools = await page.context().newCDPSession(page);
    const rate = line.megabits * 125_000;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: line.latency, downloadThroughput: rate, uploadThroughput: rate });
  }
  await page.goto(`http://127.0.0.1:${port}/${fragment}`, { waitUntil: "commit" });
  await page.locator("#cover").waitFor({ state: "attached" });
  return new Player(page, page.mainFrame(), false).ready();
}

for (const [kind, host] of Object.entries({ "itch.io's host": ITCH, "a host that only gzips": { gzips: ITCH.gzips } })) {
  const { port, sent, close } = await serve(FOLDER, 0, host);
  const { page } = await open("", { port });
  for (const name of ["engine.wasm", "weights.bin", "book.bin", "puzzles.tsv"]) await page.evaluate((file) => Reflect.get(window, "qbfHost").fetchBytes(file).then(Boolean), name);
  const total = (/** @type {RegExp} */ paths) => sent.reduce((sum, { path, bytes }) => sum + (paths.test(path) ? bytes : 0), 0);
  const large = sent.filter(({ bytes }) => bytes > 50_000).map(({ path, bytes }) => `${basename(path)} ${bytes}`);
  console.log(`${kind}: ${total(/^(?!.*(engine\.wasm|engine-worker|\.bin|\.tsv))/)} bytes before the first frame, ${total(/./)} in all (${large.join(", ")})`);
  await page.close();
  close();
}

/**
 * Seconds from asking for the page to its first picture, to the game's first frame, and to a root on the board.
 * @param {typeof LINES[0]} line
 */
async function timeFirstVisit(line) {
  const player = await open("", { line });
  await player.page.keyboard.press("p");
  await player.tap("d4");
  await player.sees(/^d4/, "#moves");
  const times = await player.page.evaluate(() => {
    const when = (/** @type {string} */ name) => performance.getEntriesByName(name)[0].startTime;
    return [when("first-contentful-paint"), when("playable"), performance.now()];
  });
  await player.page.close();
  return times.map((millis) => millis / 1000);
}

for (const line of LINES) {
  /** @type {number[][]} */
  const visits = [];
  while (visits.length < VISITS) visits.push(await timeFirstVisit(line));
  const [picture, frame, move] = [0, 1, 2].map((column) => visits.map((times) => times[column]).sort((a, b) => a - b)[VISITS >> 1].toFixed(2));
  console.log(`${line.megabits} Mbit/s, ${line.latency} ms: first picture ${picture} s, first frame ${frame} s, first move ${move} s (medians of ${VISITS})`);
}

/**
 * The main thread's longest task while the pointer wanders over the board for five seconds.
 * @param {Player} player
 */
async function longestTask({ page }) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  for (let step = 0; step < 50; step++) {
    await page.mouse.move(100 + 8 * step, 300);
    await page.waitForTimeout(100);
  }
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mains = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid));
  return Math.max(...tasks.map(({ dur }) => dur ?? 0)) / 1000;
}

const player = await open("#13:g7,g8,h8,f7");
await player.keys("e");
await player.page.mouse.move(480, 300);
await player.page.mouse.wheel(0, 2000);
await player.press("Master’s thinking time: 30 s");
await player.keys("Escape");
const resting = await longestTask(player);
await player.keys("h");
await player.sees(/looking for a hint/);
const thinking = await longestTask(player);
await player.sees(/looking for a hint/);
console.log(`longest main-thread task: ${thinking.toFixed(1)} ms while Master thinks, ${resting.toFixed(1)} ms while it does not`);
await player.page.close();

const reviewer = await open(`#${REVIEWED}`);
const began = performance.now();
await reviewer.page.keyboard.press("v");
const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
await reviewer.sees(/This is where the game turned/);
const turned = seconds();
await reviewer.sees(/Graph of who was winning\./, "#mirror");
console.log(`review of a ${REVIEWED.split(",").length}-move game: turning point after ${turned} s, complete after ${seconds()} s`);

await browser.close();
server.close();
