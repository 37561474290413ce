// Talks to the worker in which the computer thinks. When it gives no answer, the game searches for itself.

import { asset } from "./dom.js";
import { file } from "./files.js";

/** The worker speaks twice a second. This many seconds of silence mean that it is late or gone. */
const PATIENCE = { starting: 10, running: 4 };

/** @type {Worker | undefined} */
let worker;
/**
 * A worker that is late is passed over until it speaks. The line may be slow, and WebKit may compile it only after
 * optimising the game.
 * @type {"starting" | "late" | "running" | "dead"}
 */
let state = "starting";
let secondsLeft = PATIENCE.starting;
let searches = 0;
/** @type {{ id: number, resolve: (answer?: string) => void } | undefined} */
let search;
/** @type {number | undefined} */
let watchdog;

export function startEngine() {
  if (worker || state === "dead") return;
  try {
    worker = new Worker(asset("engine-worker.js"));
  } catch {
    giveUpWorker();
    return;
  }
  worker.onerror = (event) => {
    event.preventDefault();
    giveUpWorker();
  };
  /** @param {MessageEvent<{ id?: number, answer?: string, failed?: boolean, wants?: string }>} message */
  worker.onmessage = ({ data }) => {
    const name = data.wants;
    if (name) return void file(name)?.then((bytes) => worker?.postMessage({ name, bytes }));
    state = "running";
    secondsLeft = PATIENCE.running;
    if (data.failed) giveUpWorker();
    else if (data.answer && data.id === search?.id) finish(data.answer);
  };
}

/**
 * @param {string} job The question, as JSON.
 * @returns {Promise<string | undefined>} The answer as JSON, or nothing if there is no worker.
 */
export function think(job) {
  dropSearch();
  startEngine();
  return new Promise((resolve) => {
    if (!worker || state === "late") return resolve(undefined);
    search = { id: ++searches, resolve };
    worker.postMessage({ id: search.id, job });
    secondsLeft = Math.max(secondsLeft, PATIENCE.running);
    // Counting ticks, not time, forgives a page that was frozen in the background.
    watchdog = setInterval(() => --secondsLeft <= 0 && stopWaiting(), 1000);
  });
}

export function dropSearch() {
  if (search) worker?.postMessage({ id: search.id });
  finish();
}

/** @param {string} [answer] */
function finish(answer) {
  clearInterval(watchdog);
  search?.resolve(answer);
  search = undefined;
}

function stopWaiting() {
  if (state === "running") return giveUpWorker();
  state = "late";
  dropSearch();
}

function giveUpWorker() {
  worker?.terminate();
  worker = undefined;
  state = "dead";
  finish();
}
