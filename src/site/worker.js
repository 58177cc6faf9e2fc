// The service worker. The generator puts RELEASE in front of it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = new URL(worker.registration.scope).pathname;
// Sites on one host share an origin, and so their caches.
const prefix = `recess:${base}:`;
const cacheName = prefix + RELEASE.name;

/** Keeps nothing unless every file arrives as it was built, so a half-done upload is ignored. */
async function install() {
  const replies = await Promise.all(RELEASE.files.map(async ([file, integrity]) => {
    // Pages keep their names between releases, so the browser's copies may be old.
    const reply = await fetch(base + file, { integrity, cache: /^(art|code)-/.test(file) ? 'default' : 'no-cache' });
    // A copy, as a browser won't navigate to a reply that was redirected.
    return new Response(await reply.blob(), { headers: { 'content-type': reply.headers.get('content-type') ?? '' } });
  }));
  const cache = await caches.open(cacheName);
  await Promise.all(RELEASE.files.map(([file], index) => cache.put(base + file, replies[index])));
  // Open pages carry on with the release they began with: its folders stay until they close.
  await worker.skipWaiting();
}

/**
 * Drops earlier releases once no page can be using them.
 * @param {string} arriving The id of a page that this release has just opened.
 */
async function dropOldReleases(arriving) {
  // Names come oldest first, and any after ours is a release that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const old = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  if (old.length === 0) return;
  // Waits for the page to arrive, by when the one that it replaces has gone.
  await worker.clients.get(arriving);
  const pages = await worker.clients.matchAll();
  if (pages.every((page) => page.id === arriving)) await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, '/');
  const kept = await caches.match(path, { cacheName }) ?? (/\/(art|code)-/.test(path) ? await caches.match(path) : undefined);
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch (error) {
    if (request.mode !== 'navigate') throw error;
    if (await caches.match(`${path}/`, { cacheName })) return Response.redirect(`${path}/${new URL(request.url).search}`);
    const lost = await caches.match(`${base}404.html`, { cacheName });
    return new Response(lost?.body, { status: 404, headers: lost?.headers });
  }
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  event.respondWith(answer(event.request));
  if (event.request.mode === 'navigate') event.waitUntil(dropOldReleases(event.resultingClientId));
});
