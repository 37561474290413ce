// Keeps one release for offline play. The build fills in its name and its files.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may share this origin, each with caches of its own.
const prefix = `qbf ${service.registration.scope} `;
const cacheName = prefix + RELEASE;

async function install() {
  const cache = await caches.open(cacheName);
  // Only the files outside the release's folder can be stale in the browser's own cache.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" })));
  await service.skipWaiting();
}

async function retireOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * The page comes from the network when it can, so a new release shows at once. It names that release's
 * folder, whose files never change, so two releases never mix.
 * @param {Request} request
 */
async function respond(request) {
  const cache = await caches.open(cacheName);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(4000) }).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : ((await cache.match("index.html")) ?? Response.error());
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(retireOlderReleases()));
service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
