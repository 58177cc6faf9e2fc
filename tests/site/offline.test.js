import fs from 'node:fs';
import path from 'node:path';
import { expect, test as base } from './support/fixtures.js';
import { SITES, filesOf } from './support/host.js';
import { devtools, goTo, installed, openTab, position, reload, says, shows, visit } from './support/page.js';
import { GAMES, begin, dig } from './support/play.js';
import { writeRelease } from './support/release.js';

const BASE = '/recess/';

/** The built site as a release of its own, whose page, code and stylesheet each tell its name. */
const marked = (parent, name) => writeRelease(parent, name, {
  '.html': (text) => text.replace('<html ', `<html data-page="${name}" `),
  '.css': (text) => `${text}\n:root { --release: ${name}; }`,
});

let written;

const test = base.extend({
  releases: ({ scratch }, use) => use(written ??= { A: marked(scratch, 'a'), B: marked(scratch, 'b'), C: marked(scratch, 'c') }),

  /** `install(path, sites)` visits one page of a host of its own, and stays until the site is installed. */
  install: ({ newHost, newPage, releases }, use) => use(async (first, sites = { [BASE]: releases.A }) => {
    const site = await newHost(sites);
    const page = await newPage({ serviceWorkers: 'allow', allow: /Failed to load resource|integrity|SRI/ });
    await page.goto(site.url + first);
    await installed(page);
    return { site, page };
  }),
});

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

/** The releases that the page, its code and its stylesheet came from. */
const parts = (page) => page.locator('html').evaluate((root) => {
  const wasm = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.wasm'));
  return root.dataset.page + wasm.name.match(/code-(.)/)[1] + getComputedStyle(root).getPropertyValue('--release');
});
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Puts a folder on the host, has the browser look now rather than later, and says how its worker ended up. */
async function deploy(site, page, folder) {
  // The browser also looks by itself, so listen before the host changes, and after any look that is under way.
  const watch = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 10));
    return { registration, found: new Promise((done) => registration.addEventListener('updatefound', () => done(registration.installing))) };
  });
  site.sites = { [BASE]: folder };
  return watch.evaluate(async ({ registration, found }) => {
    // A look that joins one of the browser's own may have been answered by the old host, so look until one finds.
    let worker;
    while (!worker) worker = await Promise.race([found, registration.update().then(() => new Promise((done) => setTimeout(done, 100)))]);
    while (!['activated', 'redundant'].includes(worker.state)) await new Promise((done) => worker.addEventListener('statechange', done));
    return worker.state;
  });
}

for (const first of ['', 'truffle/?seed=ivy', 'help/mowers/']) {
  test(`after one visit to /${first}, every game and help page works with no network`, async ({ install }) => {
    const { site, page } = await install(first, { [BASE]: SITES[BASE] });
    site.isDown = true;
    const failed = [];
    page.on('requestfailed', (request) => request.failure().errorText !== 'net::ERR_ABORTED' && failed.push(request.url()));
    for (const game of GAMES) {
      const before = await begin(page, game, site.url);
      expect((await page.goto(`${site.url}help/${game}/`)).status()).toBe(200);
      await shows(await visit(page, `${site.url}${game}/index.html`), before);
    }
    await visit(page, `${site.url}records/`);
    expect(failed).toEqual([]);
  });
}

test('with no network, an address without its slash is found', async ({ install }) => {
  const { site, page } = await install('');
  site.isDown = true;
  await visit(page, `${site.url}truffle?size=7`);
  await expect(page).toHaveURL(`${site.url}truffle/?size=7`);
});

test('the browser finds nothing against installing the site as an app', async ({ install }) => {
  const { page } = await install('');
  const session = await devtools(page);
  const { errors, data, url } = await session.send('Page.getAppManifest');
  const { start_url, display, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, url).pathname, display]).toEqual([[], BASE, 'standalone']);
  expect(icons).not.toEqual([]);
  for (const { src } of icons) expect(filesOf(SITES[BASE])).toContain(src);
});

test('Stale site: B arrives whole and interrupts no game, and A is kept for the back-forward cache until C comes', async ({ install, releases }) => {
  const { site, page } = await install('truffle/');
  await begin(page, 'truffle', site.url);
  expect(await deploy(site, page, releases.B)).toBe('activated');
  await dig(page, [1, 5]);
  await says(page, 'Go south');
  const before = await position(page);

  const newer = await openTab(page, `${site.url}records/`);
  expect(await parts(page)).toBe('aaa');
  expect(await parts(newer)).toBe('bbb');
  // The host no longer has A's art, and this page has not needed a jigsaw's picture until now.
  const [picture] = await Promise.all([page.waitForResponse(/art-a+\/pictures\//), goTo(page, 'Jigsaw')]);
  expect(picture.status()).toBe(200);
  await newer.close();

  site.isDown = true;
  await shows(await visit(page, `${site.url}truffle/`), before);
  expect(await parts(page)).toBe('bbb');
  await reload(page);
  expect(await cacheNames(page)).toEqual([`recess:${BASE}:a`, `recess:${BASE}:b`]);

  site.isDown = false;
  await deploy(site, page, releases.C);
  await expect.poll(async () => { await reload(page); return cacheNames(page); }).toEqual([`recess:${BASE}:b`, `recess:${BASE}:c`]);
});

const wasmIn = (folder) => path.join(folder, filesOf(folder).find((file) => file.endsWith('.wasm')));

const HALF_DONE = {
  'a file missing': (folder) => fs.rmSync(wasmIn(folder)),
  'a file cut short': (folder) => fs.truncateSync(wasmIn(folder), 10),
  'a page cut short': (folder) => fs.truncateSync(path.join(folder, 'jigsaw/index.html'), 9000),
  "a page still A's": (folder, A) => fs.copyFileSync(path.join(A, 'jigsaw/index.html'), path.join(folder, 'jigsaw/index.html')),
};

for (const [fault, spoil] of Object.entries(HALF_DONE)) {
  test(`Stale site: an upload of B with ${fault} is ignored until it is whole`, async ({ install, releases, scratch }) => {
    const half = fs.mkdtempSync(path.join(scratch, 'half-'));
    fs.cpSync(releases.B, half, { recursive: true });
    spoil(half, releases.A);
    const { site, page } = await install('hiding/');
    expect(await deploy(site, page, half)).toBe('redundant');
    await reload(page);
    expect(await parts(page)).toBe('aaa');
    expect(await cacheNames(page)).toEqual([`recess:${BASE}:a`]);
    expect(await deploy(site, page, releases.B)).toBe('activated');
    await reload(page);
    expect(await parts(page)).toBe('bbb');
  });
}

test('two copies on one host each work with no network', async ({ install, releases }) => {
  const { site, page } = await install('', { '/': SITES['/'], [BASE]: releases.A });
  await visit(page, site.origin + BASE);
  await page.waitForFunction((folder) => navigator.serviceWorker.controller.scriptURL.endsWith(`${folder}sw.js`), BASE);
  site.isDown = true;
  for (const folder of [BASE, '/', BASE]) {
    await visit(page, `${site.origin}${folder}hiding/`);
    await expect(page.locator('html')).toHaveAttribute('data-base', folder);
  }
});

// A good guest

const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

const SUCCESSORS = {
  'removed': [{}, ''],
  'replaced by another site': [{ 'index.html': '<h1>Another project</h1>' }, 'Another project'],
  'replaced by one that has a worker too': [{ 'index.html': '<h1>Another project</h1>', 'sw.js': '' }, 'Another project'],
};

for (const [fate, [files, text]] of Object.entries(SUCCESSORS)) {
  test(`the worker withdraws once its site has been ${fate}, and leaves the saves`, async ({ install, releases, scratch }) => {
    const { site, page } = await install('');
    const played = await begin(page, 'truffle', site.url);
    const folder = fs.mkdtempSync(path.join(scratch, 'next-'));
    for (const [name, contents] of Object.entries({ '404.html': '<p>', ...files })) fs.writeFileSync(path.join(folder, name), contents);
    site.sites = { [BASE]: folder };
    await page.goto(site.url).catch(() => {});
    await expect(page.locator('body')).toHaveText(text);
    if (!files['sw.js']) await expect.poll(async () => [await registrations(page), await cacheNames(page)]).toEqual([0, []]);
    site.sites = { [BASE]: releases.A };
    await shows(await visit(page, `${site.url}truffle/`), played);
  });
}

test('the worker answers for its own files alone', async ({ install, newHost, releases }) => {
  const { page } = await install('', { '/': releases.A, '/notes/': releases.B });
  const other = await newHost({ '/': releases.B });
  const isOurs = async (address) => (await page.goto(address)).fromServiceWorker();
  const { origin } = new URL(page.url());
  expect([await isOurs(`${origin}/help/`), await isOurs(`${origin}/nowhere/`), await isOurs(`${origin}/notes/help/`)]).toEqual([true, false, false]);

  // A page of another app on the host, which has no policy against other origins.
  await page.goto(`${origin}/notes/icon.svg`);
  const [reply] = await Promise.all([page.waitForResponse(`${other.url}help/`), page.evaluate((url) => fetch(url, { mode: 'no-cors' }), `${other.url}help/`)]);
  expect([reply.fromServiceWorker(), other.requests]).toEqual([false, ['/help/']]);
});

test('a host that adds a line to each page still delivers an update, and a visit then asks for only two files', async ({ install, releases }) => {
  const { site, page } = await install('hiding/');
  site.edit = (html) => html.replace('</body>', `<p>Hosted at ${Date.now()}</p></body>`);
  expect(await deploy(site, page, releases.B)).toBe('activated');
  site.requests.length = 0;
  await reload(page);
  expect(await parts(page)).toBe('bbb');
  await expect.poll(() => site.requests).toContain(`${BASE}index.html`);
  expect(new Set(site.requests)).toEqual(new Set([`${BASE}sw.js`, `${BASE}index.html`]));
});

test('a cache that another app has deleted is filled again on the next visit', async ({ install }) => {
  const { site, page } = await install('');
  const count = () => page.evaluate(async ([name]) => await caches.has(name) && (await (await caches.open(name)).keys()).length, [`recess:${BASE}:a`]);
  const whole = await count();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await reload(page);
  await expect.poll(count).toBe(whole);
  site.isDown = true;
  await begin(page, 'jigsaw', site.url);
});
