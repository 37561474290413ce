// The large files that follow the game's own. Each is downloaded once, and kept for offline play.

import { keep } from "./offline.js";

/** How long the game waits for a file before it does without. */
const PATIENCE_MILLIS = 15_000;

/** @type {Map<string, Promise<Uint8Array | undefined>>} */
const files = new Map();

/** Its bytes, or nothing if it failed to come. @param {string} name */
export function file(name) {
  const download = async () => {
    const response = await loader.fetchFile(name);
    keep(name, response);
    return new Uint8Array(await response.arrayBuffer());
  };
  if (!files.has(name)) files.set(name, download().catch(() => void files.delete(name)));
  return files.get(name);
}

/**
 * @template T
 * @param {T} download
 */
export const unlessLate = (download) => Promise.race([download, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);

/** @param {string} name */
export const fetchBytes = (name) => unlessLate(file(name));
