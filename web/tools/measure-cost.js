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

/** Runs in the page. */
function countFrames() {
  const request = requestAnimationFrame;
  const frames = { count: 0, last: 0 };
  Object.assign(window, { drawn: frames });
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      frames.count++;
      frames.last = performance.now();
      draw(time);
    });
}

/** @param {number} port */
async function visit(port) {
  // With few pixels to fill, software rendering keeps up a real frame rate.
  const page = await browser.newPage({ viewport: { width: 960, height: 640 }, deviceScaleFactor: 0.5, serviceWorkers: "block" });
  await page.addInitScript(countFrames);
  const player = new Player(page, page.mainFrame(), false);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`http://127.0.0.1:${port}/LICENSE.txt`);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  /** The work done and the frames drawn in the course of something. @param {() => Promise<unknown>} act */
  async function costOf(act) {
    const read = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      const millis = (/** @type {string} */ wanted) => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? NaN);
      return { millis: millis("ThreadTime"), script: millis("ScriptDuration"), frames: await page.evaluate("drawn.count") };
    };
    const before = await read();
    await act();
    const after = await read();
    return { millis: after.millis - before.millis, script: after.script - before.script, frames: after.frames - before.frames };
  }
  const untilStill = () => page.waitForFunction("performance.now() - drawn.last > 700", null, { polling: 300 });

  const start = await costOf(async () => {
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.waitForFunction("performance.getEntriesByName('playable').length > 0", null, { polling: 30 });
  });
  await page.evaluate((fragment) => (location.hash = fragment), OPENING);
  await player.sees(/i4$/, "#moves");
  await untilStill();
  const play = await costOf(async () => {
    for (const square of MOVES) {
      await page.evaluate((start) => [...document.querySelectorAll("#mirror > *")].find((node) => node.textContent?.startsWith(start))?.dispatchEvent(new Event("click", { bubbles: true })), `${square}, `);
      await sleep(300);
      await untilStill();
    }
  });
  await player.sees(/f1$/, "#moves");
  const idle = await costOf(() => sleep(IDLE_SECONDS * 1000));
  await page.close();
  return { start: start.millis, frame: play.millis / play.frames, script: play.script / play.frames, framesPerMove: play.frames / MOVES.length, idleFrames: idle.frames };
}

/** @type {Awaited<ReturnType<typeof visit>>[][]} */
const visits = folders.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { port }] of servers.entries()) visits[index].push(await visit(port));
}
for (const [index, folder] of folders.entries()) {
  /** @param {keyof typeof visits[0][0]} figure */
  const median = (figure) => visits[index].map((one) => one[figure]).sort((a, b) => a - b)[ROUNDS >> 1];
  const figures = [
    `${median("start").toFixed(0)} ms to start`,
    `${median("frame").toFixed(1)} ms in each of a move's ${median("framesPerMove").toFixed(0)} frames (${median("script").toFixed(1)} of them in scripts)`,
    `${median("idleFrames")} frames in ${IDLE_SECONDS} s at rest`,
  ];
  console.log(`${folder}: ${figures.join(", ")} (medians of ${ROUNDS})`);
}

await browser.close();
for (const server of servers) server.close();
