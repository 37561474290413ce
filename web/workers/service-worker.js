// Serves what `page/offline.js` has kept. It downloads and stores nothing itself, and is the same for every release.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long the network has to answer before the kept page is shown. */
const PATIENCE_MILLIS = 4000;

/**
 * The page comes from the network when it can, so a new release shows at once. It names that release's
 * folder, whose files never change, so two releases never mix.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match("index.html");
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), late]);
}

/** @param {Request} request */
const file = async (request) => (await caches.match(request)) ?? fetch(request);

/**
 * Brings the game forward at the link of a notification that `page/calls.js` showed.
 * @param {string} link
 */
async function openGame(link) {
  const { scope } = service.registration;
  const windows = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  const game = windows.find(({ url }) => url.startsWith(scope));
  game?.postMessage(link);
  await (game?.focus() ?? service.clients.openWindow(scope + link));
}

service.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});
service.addEventListener("install", () => service.skipWaiting());
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  // The page asks in this way for what it means to keep, which must not be an older release's copy.
  if (request.cache === "force-cache" && request.mode !== "navigate") return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
