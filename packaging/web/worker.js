// Serves the app from the cache, and fetches each new release in the background.
const folder = registration.scope;
const openCache = () => caches.open(cacheName(folder));
const essentials = ["script", "program"];

// The old worker serves its own release until this has all that a player had of it, however an update ends.
async function install() {
  const cache = await openCache();
  const cached = (await cache.keys()).map((request) => request.url);
  const wasKept = (path) => cached.some((url) => url.startsWith(folder + release.files[path].stem));
  // A release may have later files of new names, and whoever had begun to fetch them needs those too.
  const later = release.later.some(wasKept) ? release.later : [];
  for (const path of [...essentials, ...later, ...release.rare.filter(wasKept)]) {
    const { name } = release.files[path];
    if (!cached.includes(folder + name)) await cache.put(name, await download(release.files[path]));
  }
  await storeFixed(cache);
  await skipWaiting();
}

const storeFixed = (cache) => cache.addAll(release.fixed.map((name) => new Request(name, { cache: "no-cache" })));

// A browser may wipe the cache and keep the worker. The page stores its own downloads again, and these are the rest.
async function mend() {
  const cache = await openCache();
  const { script } = release.files;
  if (await cache.match(script.name)) return;
  await storeFixed(cache);
  await cache.put(script.name, await download(script));
}

// An open tab may still need the files of its own release, and those of a newer one may be arriving.
async function dropOldFiles(opening) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isInUse = tabs.some((tab) => tab.id !== opening && tab.url.startsWith(folder));
  if (isInUse || registration.installing || registration.waiting) return;
  const names = [...release.fixed, ...Object.values(release.files).map((file) => file.name)];
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (!names.includes(request.url.slice(folder.length))) await cache.delete(request);
  }
}

const stored = (name) => openCache().then((cache) => cache.match(name), () => {});

// The worker carries its page, so the two always agree. If its files are gone, so may be the host's.
async function page(request) {
  const files = await Promise.all(essentials.map((path) => stored(release.files[path].name)));
  if (!files.every(Boolean)) return fetch(request);
  return new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([folder, folder + "index.html"].includes(origin + pathname)) {
    event.waitUntil(dropOldFiles(event.resultingClientId));
    event.waitUntil(mend());
    event.respondWith(page(event.request));
  } else {
    event.respondWith(stored(event.request).then((file) => file ?? fetch(event.request)));
  }
});
