// What a long history costs each build: `node web/tools/measure-saving.js dist/web OTHER/dist/web`.
// The history is loaded as a backup in release 1.1's format, which every build since reads.

import { setTimeout as sleep } from "node:timers/promises";
import { launch, Player } from "./browser.js";
import { longHistory } from "./long-history.js";
import { ITCH, serve } from "./server.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** Games and analyses. The second has just enough to scroll. */
const PROFILES = [[0, 0], [100, 1], [1000, 10], [10_000, 100]];
const OPENING = "9:f6,g6,f7,e6,h6,f5,d6,i6,i5,i7,f4,f8,e4,f3,d5,i8,g4,c6,d7,i4";
const MOVES = "e8 f9 i3 h8".split(" ");
const ALL_BUT_THE_LAST = "7:f6,e6,e5,d6,e7,g6";
const LAST_MOVE = "g7";
const WHEEL_TURNS = 20;

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["dist/web"];
const browser = await launch();

/** @param {number[]} figures */
const median = (figures) => [...figures].sort((a, b) => a - b)[figures.length >> 1];

/** Runs in the page, before the game. It counts what is stored, and the frames. */
function count() {
  const counts = { written: 0, frames: 0 };
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ text) {
    if (this === localStorage) counts.written += text.length;
    setItem.call(this, key, text);
  };
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) => {
    counts.frames++;
    return request(draw);
  };
  Reflect.set(window, "counts", counts);
}

/** Runs in the page. @param {string} square */
function pressSquare(square) {
  const node = [...document.querySelectorAll("#mirror > *")].find(({ textContent }) => textContent?.startsWith(`${square}, `));
  node?.dispatchEvent(new Event("click", { bubbles: true }));
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {number} port
 */
async function visit(context, port) {
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${port}/LICENSE.txt`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable");
  const now = async () => {
    const seconds = (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    /** @type {{ written: number, frames: number }} */
    const counts = await page.evaluate(() => Reflect.get(window, "counts"));
    return { millis: 1000 * seconds, ...counts };
  };
  /** The main thread's time, the characters stored and the frames drawn. @param {() => Promise<unknown>} act */
  const cost = async (act) => {
    const before = await now();
    await act();
    const after = await now();
    return { millis: after.millis - before.millis, written: after.written - before.written, frames: after.frames - before.frames };
  };
  const start = await cost(async () => {
    await page.goto(`http://127.0.0.1:${port}/?relay=ws://127.0.0.1:${port}`);
    await page.waitForFunction(() => performance.getEntriesByName("playable").length > 0, null, { polling: 30, timeout: 0 });
  });
  return { page, player: new Player(page, page.mainFrame(), false), cost, start };
}

/** @param {Awaited<ReturnType<typeof visit>>} visited */
async function measure({ page, player, cost, start }) {
  await page.keyboard.press("l");
  await sleep(2000);
  await page.mouse.move(300, 300);
  const scroll = await cost(async () => {
    for (let turn = 0; turn < WHEEL_TURNS; turn++) await page.mouse.wheel(0, 100).then(() => sleep(100));
  });
  await page.evaluate((fragment) => (location.hash = fragment), OPENING);
  await player.sees(/i4$/, "#moves");
  await sleep(2000);
  const moves = await cost(async () => {
    for (const square of MOVES) await page.evaluate(pressSquare, square).then(() => sleep(1000));
  });
  await player.sees(/h8$/, "#moves");
  await page.evaluate((fragment) => (location.hash = fragment), ALL_BUT_THE_LAST);
  await player.sees(/g6$/, "#moves");
  await sleep(2000);
  const last = await cost(() => page.evaluate(pressSquare, LAST_MOVE).then(() => sleep(1000)));
  await player.sees(/g7/, "#moves");
  await page.close();
  return { start: start.millis, last: last.millis, frame: scroll.millis / scroll.frames, move: moves.millis / MOVES.length, written: moves.written / MOVES.length };
}

for (const folder of folders) {
  const server = await serve(folder, 0, ITCH);
  for (const [games, analyses] of PROFILES) {
    // With few pixels to fill and no motion, a move is mostly the work of making and saving it.
    const context = await browser.newContext({ viewport: { width: 960, height: 640 }, deviceScaleFactor: 0.25, serviceWorkers: "block", reducedMotion: "reduce" });
    await context.addInitScript(count);
    const { page, player } = await visit(context, server.port);
    let isKept = true;
    // In release 1.1's format, the largest can be too much for one backup.
    for (const backup of [longHistory(games, 0), longHistory(0, analyses)]) {
      await page.locator("#file").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(backup) });
      await player.sees(/backup is|backup won|over 8 MB/, "#mirror");
      await sleep(3000);
      isKept &&= !/Not saving|won’t fit|over 8 MB/.test((await page.locator("#mirror").textContent()) ?? "");
    }
    const stored = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
    await page.close();

    /** @type {Awaited<ReturnType<typeof measure>>[]} */
    const rounds = [];
    for (let round = 0; isKept && round < ROUNDS; round++) rounds.push(await measure(await visit(context, server.port)));
    /** @param {keyof typeof rounds[0]} figure */
    const typical = (figure) => median(rounds.map((round) => round[figure])).toFixed(1);
    const figures = () => `${stored} characters stored, ${typical("start")} ms to start, ${typical("move")} ms and ${typical("written")} characters a move, ${typical("last")} ms a last move, ${typical("frame")} ms a scrolled frame`;
    console.log(`${folder}, ${games} games and ${analyses} analyses: ${isKept ? figures() : "they do not fit"}`);
    await context.close();
  }
  server.close();
}

await browser.close();
