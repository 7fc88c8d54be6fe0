// Keeps the screen awake, and the page loadable with no connection. Browsers allow neither on plain
// HTTP.

const CACHE = "fifteentwo-board";

export function stayAwake() {
  /** @type {Promise<unknown> | null} */
  let held = null;
  const release = () => {
    held = null;
  };
  function hold() {
    if (held || document.hidden || !navigator.wakeLock) return;
    held = navigator.wakeLock
      .request("screen")
      .then((lock) => lock.addEventListener("release", release), release);
  }
  // The lock lapses whenever the page is hidden, and Safari grants it only after a tap.
  document.addEventListener("visibilitychange", hold);
  document.addEventListener("click", hold);
  hold();
}

/** Stores this page and the files that it has loaded, for worker.js to fall back on. */
export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  await document.fonts.ready;
  const files = performance
    .getEntriesByType("resource")
    .map((entry) => entry.name)
    .filter((url) => url.startsWith(`${location.origin}/static/`));
  const wanted = new Set([`${location.origin}/board`, ...files]);
  try {
    await navigator.serviceWorker.register("/board-worker.js", { scope: "/board" });
    const cache = await caches.open(CACHE);
    // addAll stores every file or none, so the page and its files are always of one version.
    await cache.addAll([...wanted]);
    for (const old of await cache.keys()) if (!wanted.has(old.url)) await cache.delete(old);
  } catch {
    // The device is offline already, or forbids storage. The board pegs just the same.
  }
}
