/**
 * Keeps the static site for use offline. The build puts FILES and VERSION above this. A new version takes over once
 * every tab of the old one has closed.
 */

// Other sites on the same host share the caches.
const PREFIX = `windfall ${self.registration.scope} `, CACHE = PREFIX + VERSION;

async function keepFiles() {
  await (await caches.open(CACHE)).addAll(FILES.map((path) => new Request(path, { cache: "no-cache" })));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** The fonts and their shaper are not among FILES, as most players never need them. */
async function fetchAndKeep(event) {
  const { request } = event, response = await fetch(request);
  if (response.ok && ["assets/", "fonts/"].some((folder) => request.url.startsWith(self.registration.scope + folder))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  }
  return response;
}

async function answer(event) {
  const kept = await caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetchAndKeep(event);
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => event.respondWith(answer(event)));
