// The large files that follow the game's own. Each is downloaded once, and kept for offline play.

import { keep } from "./offline.js";

/** How long the game waits for a file before it does without. */
const PATIENCE_MILLIS = 15_000;
/** How long a download may bring nothing, at its first try. */
const SILENCE_MILLIS = 12_000;

/** @type {Map<string, Promise<Uint8Array | undefined>>} */
const files = new Map();

/**
 * One that falls silent may never end, and would hold up every later request for its file. So it starts again, with
 * more patience, since a proxy may pass on nothing until it has the whole.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function download(name, silenceMillis = SILENCE_MILLIS) {
  const stall = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const unlessSilent = (step) => {
    const timer = setTimeout(() => stall.abort(), silenceMillis);
    return step.finally(() => clearTimeout(timer));
  };
  try {
    const response = await unlessSilent(loader.fetchFile(name, stall.signal));
    keep(name, response);
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const chunks = [];
    for (;;) {
      const { done, value } = await unlessSilent(reader.read());
      if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      chunks.push(value);
    }
  } catch (error) {
    if (stall.signal.aborted) return download(name, 2 * silenceMillis);
    throw error;
  }
}

/** Its bytes, or nothing if it failed to come. @param {string} name */
export function file(name) {
  if (!files.has(name)) files.set(name, download(name).catch(() => void files.delete(name)));
  return files.get(name);
}

/**
 * @template T
 * @param {T} arrival
 */
export const unlessLate = (arrival) => Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);

/** @param {string} name */
export const fetchBytes = (name) => unlessLate(file(name));
