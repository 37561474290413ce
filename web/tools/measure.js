// Measures the build in dist/web: `node web/tools/measure.js`. Run it on an idle machine.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, Player } from "./browser.js";
import { serve } from "./server.js";

const FOLDER = "dist/web";
const REVIEWED = readFileSync("docs/showcase/game.txt", "utf8").trim();

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).sort()) {
  const path = join(FOLDER, name);
  if (statSync(path).isFile()) console.log(`${String(gzipSync(readFileSync(path)).length).padStart(9)} bytes gzipped  ${name}`);
}

const [server, browser] = await Promise.all([serve(FOLDER), launch()]);

/** @param {string} fragment */
async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 960, height: 640 }, serviceWorkers: "block" });
  await page.goto(`http://127.0.0.1:${server.port}/${fragment}`);
  return new Player(page, page.mainFrame(), false).ready();
}

const starts = [];
for (let visit = 0; visit < 5; visit++) {
  const { page } = await open("");
  starts.push(await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime));
  await page.close();
}
console.log(`first playable frame: ${median(starts).toFixed(0)} ms, the median of ${starts.length} cold visits`);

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
/** @param {string[]} moves */
const analyse = (moves) => {
  const job = { game: { size: 9, moves }, goal: "Analyse", millis: 3000, seed: 1 };
  return reviewer.page.evaluate((json) => Reflect.get(window, "qbfHost").think(json), JSON.stringify(job));
};
// The first search gives the browser time to optimise the wasm.
await analyse(["c3", "c4"]);
const answer = await analyse(["e5", "e6"]);
console.log(`worker: ${Math.round(JSON.parse(answer).work / 3)} nodes a second on 9×9 after e5 e6`);
const began = performance.now();
await reviewer.page.keyboard.press("v");
const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
await reviewer.sees(/This is where the game turned/);
const turned = seconds();
await reviewer.sees(/Graph of Red’s chances(?!, still)/, "#mirror");
console.log(`review of a ${REVIEWED.split(",").length}-move game: turning point after ${turned} s, complete after ${seconds()} s`);

await browser.close();
server.close();
