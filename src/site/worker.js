// The service worker. The generator puts RELEASE in front of it.
//
// It shares its origin with whatever else is on the host. So it answers only for its own files,
// and leaves once its site has.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `recess:${new URL(scope).pathname}:`;
const cacheName = prefix + RELEASE.name;
const proofs = new Map(RELEASE.files);

/** These folders are named for their contents, so any release's copy is the same. @param {string} file */
const isTimeless = (file) => /^(art|code)-[0-9a-f]{8}\//.test(file);

/** Fails unless the file arrives as it was built. @param {string} file */
async function download(file) {
  const proof = proofs.get(file) ?? '';
  // A host may add a line to every page, so a page is known by the stamp at its end rather than by its hash.
  const isPage = file.endsWith('.html');
  const reply = await fetch(scope + file, { integrity: isPage ? '' : proof, cache: isTimeless(file) ? 'default' : 'no-cache' });
  const body = await reply.blob();
  if (isPage && !(await body.text()).includes(proof)) throw new Error(`${file} is not of this release`);
  // A copy, as a browser won't navigate to a reply that was redirected.
  return new Response(body, { headers: { 'content-type': reply.headers.get('content-type') ?? '' } });
}

/** Fetches what the cache lacks. It keeps nothing unless all of that comes, so a half-done upload is ignored. */
async function fill() {
  const kept = await caches.has(cacheName) ? await (await caches.open(cacheName)).keys() : [];
  const lacking = [...proofs.keys()].filter((file) => !kept.some(({ url }) => url === scope + file));
  const replies = await Promise.all(lacking.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(lacking.map((file, index) => cache.put(scope + file, replies[index])));
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * Whether the host says that a file is not there, or has something else in its place. No answer says nothing.
 * @param {string} file @param {string} mark What the file has in it, in any release.
 */
async function hasGone(file, mark) {
  const reply = await fetch(scope + file, { cache: 'no-cache' });
  return reply.ok ? !(await reply.text()).includes(mark) : [401, 403, 404, 410].includes(reply.status);
}

/** @param {string} arriving The id of a page that has just been opened from the cache. */
async function withdraw(arriving) {
  const page = /** @type {WindowClient | undefined} */ (await worker.clients.get(arriving));
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  await page?.navigate(page.url.split('#')[0]);
}

/**
 * Keeps the release before this one, for a page in the back-forward cache, which a worker can't see.
 * The others go once no open page can be using them.
 * @param {string} arriving
 */
async function dropOldReleases(arriving) {
  // Names come oldest first, and any after ours is a release that is being installed.
  const names = await ownCaches();
  const old = names.slice(0, Math.max(0, names.indexOf(cacheName) - 1));
  const pages = await worker.clients.matchAll();
  if (pages.every((page) => page.id === arriving)) await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {string} arriving */
async function keepHouse(arriving) {
  // Waits for the page to arrive, by when the one that it replaces has gone.
  await worker.clients.get(arriving);
  await dropOldReleases(arriving);
  const gone = await Promise.all([hasGone('sw.js', 'const RELEASE'), hasGone('index.html', 'data-program')]);
  // Another app on the host may have deleted the cache.
  await (gone.includes(true) ? withdraw(arriving) : fill());
}

/** @param {Request} request @param {string} file */
const answer = async (request, file) => await caches.match(scope + file, isTimeless(file) ? {} : { cacheName }) ?? fetch(request);

// Open pages carry on with the release they began with.
worker.addEventListener('install', (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== 'GET' || !(origin + pathname).startsWith(scope)) return;
  const file = (origin + pathname).slice(scope.length).replace(/(^|\/)$/, '$1index.html');
  if (proofs.has(`${file}/index.html`) && request.mode === 'navigate') {
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
  } else if (proofs.has(file) || isTimeless(file)) {
    event.respondWith(answer(request, file));
    // Whatever fails here, as it does with no network, is tried again on the next visit.
    if (request.mode === 'navigate') event.waitUntil(keepHouse(event.resultingClientId).catch(() => {}));
  }
});
