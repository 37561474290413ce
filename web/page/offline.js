// Keeps what the page has downloaded anyway, for `workers/service-worker.js` to serve when there is no network.

import { asset, isFramed } from "./dom.js";

const { release = "", scripts = "" } = document.body.dataset;
// Other copies of the game may share this origin, each with caches of its own.
const prefix = `qbf ${asset("..")} `;

// A frame's origin belongs to its host, and is no place to install anything. Elsewhere, caches may be absent or denied.
const opened = isFramed ? undefined : (async () => caches.open(prefix + release))().catch(() => undefined);

/** @type {Map<string, Promise<unknown>>} The large files that are kept, or soon will be. */
const kept = new Map();

/**
 * Only the bytes and their type are stored. With the host's `Vary` a later request might not match, and a
 * response that was redirected may not be shown as a page.
 * @param {URL} url
 * @param {() => Response | Promise<Response>} source
 */
async function store(url, source) {
  const cache = await opened;
  if (!cache || (await cache.match(url))) return;
  const response = await source();
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await cache.put(url, new Response(await response.blob()));
}

/** The copy that the browser has just downloaded, however stale the host calls it. @param {URL} url */
const again = (url) => fetch(url, { cache: "force-cache" });

/**
 * Keeps a copy of a large file as it arrives.
 * @param {string} name
 * @param {Response} response
 */
export function keep(name, response) {
  if (!opened) return;
  const copy = response.clone();
  const storing = loader.ending.then((ending) => store(asset(name + ending), () => copy));
  kept.set(name, storing);
  storing.catch(() => {});
}

/** Keeps a small file that has just been downloaded. @param {string} name */
export const keepSmall = (name) => void store(asset(name), () => again(asset(name))).catch(() => {});

async function thisPage() {
  const response = await again(new URL(location.href));
  if (!(await response.clone().text()).includes(release)) throw new Error("another release has come out");
  return response;
}

/** @param {string} release The name of its cache. */
const hasBook = async (release) => (await (await caches.open(release)).keys()).some(({ url }) => url.includes("/book.bin"));

/**
 * The page is stored after all that it needs to start, and older releases go only once this one can do as much as they.
 * @param {(name: string) => unknown} download Fetches one of the large files, and has it kept.
 */
async function completeRelease(download) {
  if (!(await opened)) return;
  await Promise.all([
    navigator.serviceWorker.register("service-worker.js"),
    kept.get("qbf_bg.wasm"),
    store(asset("probe.wasm.br"), async () => new Response(await loader.ending)),
    ...[...scripts.split(" "), "icon.svg"].map(asset).map((url) => store(url, () => again(url))),
  ]);
  await store(asset("../index.html"), thisPage);
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + release);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const needsBook = isInstalled || (await Promise.all(older.map(hasBook))).includes(true);
  // The first releases had their puzzles built in.
  const needsPuzzles = isInstalled || older.length > 0;
  for (const name of ["engine.wasm", "weights.bin", ...(needsBook ? ["book.bin"] : []), ...(needsPuzzles ? ["puzzles.tsv"] : [])]) {
    if (!(await download(name))) return;
    await kept.get(name);
  }
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** If this fails, the next visit carries on with it. @param {(name: string) => unknown} download */
export const prepareOffline = (download) => void completeRelease(download).catch(() => {});
