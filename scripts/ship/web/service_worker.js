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

async function answer(request) {
  return await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true }) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
