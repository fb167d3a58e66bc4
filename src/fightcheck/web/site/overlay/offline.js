// The service worker: keeps a copy of the whole site, so that it opens with no network.
// The build puts `const VERSION` and `const FILES` above this. A new version is fetched whole and
// takes over once the old one's tabs are closed, so files of two versions never mix.

const PREFIX = `fightcheck ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
