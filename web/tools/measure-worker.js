// Compares the worker's engine in Chromium with the desktop's, on one thread. Run it on an idle machine, after scripts/web:
//   node web/tools/measure-worker.js PATH/TO/qbf-engine

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { launch } from "./browser.js";
import { serve } from "./server.js";

const MILLIS = 4000;
const RUNS = 3;
const GAMES = [
  { size: 9, moves: ["e5", "e6"] },
  { size: 11, moves: ["e5", "e6"] },
  { size: 13, moves: ["f6", "f7"] },
];

/** @typedef {(typeof GAMES)[number]} Game */

/**
 * A hint from a new engine. This runs in the page.
 * @param {{ folder: string, game: Game, millis: number }} task
 */
async function hint({ folder, game, millis }) {
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await (await fetch(`${folder}/${name}`)).arrayBuffer());
  const [wasm, weights, book] = await Promise.all(["engine.wasm", "weights.bin", "book.bin"].map(bytesOf));
  const { exports } = (await WebAssembly.instantiate(wasm, { env: { now: () => performance.now() } })).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const engine = /** @type {Record<string, (length?: number) => number>} */ (exports);
  /** @param {Uint8Array} bytes */
  const give = (bytes) => {
    const start = engine.input(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, start);
  };
  give(new Uint8Array([...weights, ...book]));
  engine.learn(weights.length);
  give(new TextEncoder().encode(JSON.stringify({ game, goal: "Hint", millis, seed: 0 })));

  const began = performance.now();
  engine.begin();
  let length = 0;
  let longestStep = 0;
  while (length === 0) {
    const before = performance.now();
    length = engine.step();
    longestStep = Math.max(longestStep, performance.now() - before);
  }
  const seconds = (performance.now() - began) / 1000;
  const { work } = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, engine.output(), length)));
  return { speed: work / seconds, longestStep, megabytes: memory.buffer.byteLength / 1e6 };
}

/** @param {Game} game */
function nativeSpeed({ size, moves }) {
  const input = `position fen ${size}:${moves}\ngo movetime ${MILLIS}\n`;
  const output = execFileSync(process.argv[2], ["ugi"], { input, encoding: "utf8" });
  return Number([...output.matchAll(/ nps (\d+)/g)].at(-1)?.[1]);
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.sort((one, other) => one - other)[numbers.length >> 1];

const [server, browser] = await Promise.all([serve("dist/web"), launch()]);
const page = await browser.newPage();
// Any page of the site will do, but for the game.
await page.goto(`http://127.0.0.1:${server.port}/LICENSE.txt`);
const [folder] = readdirSync("dist/web").filter((name) => /^r\d+$/.test(name));
/** @param {Game} game */
const inWorker = (game) => page.evaluate(hint, { folder, game, millis: MILLIS });

// The first search gives the browser time to optimise the wasm.
await inWorker(GAMES[0]);
for (const game of GAMES) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push({ native: nativeSpeed(game), ...(await inWorker(game)) });
  const native = median(runs.map((run) => run.native));
  const worker = median(runs.map((run) => run.speed));
  const step = Math.max(...runs.map((run) => run.longestStep));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  console.log(`${game.size}:${game.moves}: ${native} nodes a second natively, and ${worker.toFixed(0)} in the worker`);
  console.log(`  ${((100 * worker) / native).toFixed(0)} %, in ${megabytes.toFixed(0)} MB, with a longest step of ${step.toFixed(0)} ms`);
}

await browser.close();
server.close();
