// A service worker for /board alone: when the site cannot be reached, it serves what device.js kept.

const NETWORK_WAIT_MS = 4000;

self.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(file(request));
});

/**
 * The newest page, unless the site is down or the signal too weak to bring it soon.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fresh;
}

/**
 * A static file's address changes whenever it does, so a kept copy is never stale.
 * @param {Request} request
 */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
