// Compares what builds cost the page's main thread: `node web/tools/measure-cost.js dist/web OTHER/dist/web`.
// It counts the thread's own time, and takes the builds in turn, so that a busy machine tells on each alike.

import { setTimeout as sleep } from "node:timers/promises";
import { launch, Player } from "./browser.js";
import { ITCH, serve } from "./server.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const OPENING = "9:f6,g6,f7,e6,h6,f5,d6,i6,i5,i7,f4,f8,e4,f3,d5,i8,g4,c6,d7,i4";
const MOVES = "e8 f9 i3 h8 h9 b6 f2 f1".split(" ");
const IDLE_SECONDS = 5;

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["dist/web"];
const browser = await launch();
const servers = await Promise.all(folders.map((folder) => serve(folder, 0, ITCH)));

/** @param {number[]} figures */
const median = (figures) => [...figures].sort((a, b) => a - b)[figures.length >> 1];
/** @param {number[]} figures */
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/** Runs in the page. @param {string} square */
function pressSquare(square) {
  const node = [...document.querySelectorAll("#mirror > *")].find(({ textContent }) => textContent?.startsWith(`${square}, `));
  node?.dispatchEvent(new Event("click", { bubbles: true }));
}

/**
 * The main thread's milliseconds in each frame that something brings, the browser's own work included.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} act
 */
async function framesOf(page, act) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await act();
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const draws = events.filter(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === draws[0]?.pid && tid === draws[0].tid);
  const frames = [];
  let millis = 0;
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    millis += tdur / 1000;
    if (draws.some((draw) => ts <= draw.ts && draw.ts < ts + dur)) {
      frames.push(millis);
      millis = 0;
    }
  }
  return frames;
}

/** @param {number} port */
async function visit(port) {
  // With few pixels to fill, software rendering keeps up a real frame rate.
  const page = await browser.newPage({ viewport: { width: 960, height: 640 }, deviceScaleFactor: 0.25, serviceWorkers: "block" });
  const player = new Player(page, page.mainFrame(), false);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`http://127.0.0.1:${port}/LICENSE.txt`);
  await devtools.send("Performance.enable");
  const threadMillis = async () => 1000 * ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);

  const before = await threadMillis();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length > 0, null, { polling: 30 });
  const start = (await threadMillis()) - before;

  await page.evaluate((fragment) => (location.hash = fragment), OPENING);
  await player.sees(/i4$/, "#moves");
  await sleep(3000);
  const frames = await framesOf(page, async () => {
    for (const square of MOVES) {
      await page.evaluate(pressSquare, square);
      await sleep(1800);
    }
  });
  await player.sees(/f1$/, "#moves");
  await sleep(1000);
  const idle = await framesOf(page, () => sleep(IDLE_SECONDS * 1000));
  await page.close();
  return { start, frame: median(frames), mean: sum(frames) / frames.length, framesPerMove: frames.length / MOVES.length, idleFrames: idle.length };
}

/** @type {Awaited<ReturnType<typeof visit>>[][]} */
const visits = folders.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { port }] of servers.entries()) visits[index].push(await visit(port));
}
for (const [index, folder] of folders.entries()) {
  /** @param {keyof typeof visits[0][0]} figure */
  const typical = (figure) => median(visits[index].map((one) => one[figure]));
  const figures = [
    `${typical("start").toFixed(0)} ms to start`,
    `${typical("frame").toFixed(1)} ms in the median frame of a move's ${typical("framesPerMove").toFixed(0)} (mean ${typical("mean").toFixed(1)})`,
    `${typical("idleFrames")} frames in ${IDLE_SECONDS} s at rest`,
  ];
  console.log(`${folder}: ${figures.join(", ")} (medians of ${ROUNDS} visits)`);
}

await browser.close();
for (const server of servers) server.close();
