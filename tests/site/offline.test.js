import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { visit } from './harness.js';
import { SITES, serve } from './host.js';
import { OPENINGS, begin, dig, eventually, goTo, newTab, position, reload, says, shows } from './players.js';

const BASE = '/recess/';
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-'));
after(() => fs.rmSync(scratch, { recursive: true }));

/** The built site as a release of its own, whose page, code and stylesheet each tell its name. */
function release(name) {
  const folder = path.join(scratch, name);
  const rename = (text) => text.replace(/\b(art|code)-[0-9a-f]{8}\b/g, `$1-${name.repeat(8)}`);
  const marks = {
    '.html': (text) => text.replace('<html ', `<html data-page="${name}" `),
    '.css': (text) => `${text}\n:root { --release: ${name}; }`,
  };
  const read = (file) => fs.readFileSync(path.join(SITES[BASE], file));
  const write = (file, contents) => {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), contents);
  };
  const [, listing, worker] = read('sw.js').toString().match(/^const RELEASE = (.*?);\n(.*)$/s);
  const files = JSON.parse(listing).files.map(([address]) => {
    const file = address.replace(/(^|\/)$/, '$1index.html');
    const contents = marks[path.extname(file)]?.(rename(read(file).toString())) ?? read(file);
    write(rename(file), contents);
    return [rename(address), `sha256-${createHash('sha256').update(contents).digest('base64')}`];
  });
  write('sw.js', `const RELEASE = ${JSON.stringify({ name, files })};\n${worker}`);
  return folder;
}

const [A, B] = [release('a'), release('b')];

/** The releases that the page, its code and its stylesheet came from. */
const parts = (page) => page.locator('html').evaluate((root) => {
  const wasm = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.wasm'));
  return root.dataset.page + wasm.name.match(/code-(.)/)[1] + getComputedStyle(root).getPropertyValue('--release');
});
const cacheNames = (page) => page.evaluate(() => caches.keys());
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** Visits one page of a host of its own, and stays until the site is installed. */
async function install(t, first, sites = { [BASE]: A }) {
  const site = await serve(sites);
  t.after(site.close);
  const page = await newTab(t, { serviceWorkers: 'allow', allow: /Failed to load resource|integrity|SRI/ });
  await page.goto(site.url + first);
  await installed(page);
  return { site, page };
}

/** Puts a folder on the host, has the browser look now rather than later, and says how its worker ended up. */
function deploy(site, page, folder) {
  site.sites = { [BASE]: folder };
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.addEventListener('updatefound', () => done(registration.installing)));
    await registration.update();
    const worker = await found;
    while (!['activated', 'redundant'].includes(worker.state)) await new Promise((done) => worker.addEventListener('statechange', done));
    return worker.state;
  });
}

for (const first of ['', 'truffle/?seed=ivy', 'help/mowers/']) {
  test(`after one visit to /${first}, every game and help page works with no network`, async (t) => {
    const { site, page } = await install(t, first, { [BASE]: SITES[BASE] });
    site.isDown = true;
    const failed = [];
    page.on('requestfailed', (request) => request.failure().errorText !== 'net::ERR_ABORTED' && failed.push(request.url()));
    for (const game of Object.keys(OPENINGS)) {
      const before = await begin(page, game, site.url);
      assert.equal((await page.goto(`${site.url}help/${game}/`)).status(), 200);
      await shows(await visit(page, `${site.url}${game}/index.html`), before);
    }
    await visit(page, `${site.url}records/`);
    assert.deepEqual(failed, []);
  });
}

test('with no network, an address without its slash is found, and a wrong one gets the 404 page', async (t) => {
  const { site, page } = await install(t, '');
  site.isDown = true;
  await visit(page, `${site.url}truffle?size=7`);
  assert.equal(page.url(), `${site.url}truffle/?size=7`);
  assert.equal((await page.goto(`${site.url}nowhere/`)).status(), 404);
  assert.equal(await page.locator('h1').textContent(), 'Page not found');
});

test('the browser finds nothing against installing the site as an app', async (t) => {
  const { page } = await install(t, '');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  const { start_url, display, icons } = JSON.parse(data);
  assert.deepEqual([errors, start_url, display], [[], BASE, 'standalone']);
  for (const { src } of icons) assert.ok(fs.existsSync(path.join(A, src)), src);
});

test('Stale site: B arrives whole and interrupts no game, and A goes once nothing uses it', async (t) => {
  const { site, page } = await install(t, 'truffle/');
  await begin(page, 'truffle', site.url);
  assert.equal(await deploy(site, page, B), 'activated');
  await dig(page, [1, 5]);
  await says(page, 'Go south');
  const before = await position(page);

  const newer = await visit(await page.context().newPage(), `${site.url}records/`);
  assert.deepEqual([await parts(page), await parts(newer)], ['aaa', 'bbb']);
  // The host no longer has A's art, and this page has not needed a jigsaw's picture until now.
  const [picture] = await Promise.all([page.waitForResponse(/art-a+\/pictures\//), goTo(page, 'Jigsaw')]);
  assert.equal(picture.status(), 200);
  await newer.close();

  site.isDown = true;
  await shows(await visit(page, `${site.url}truffle/`), before);
  assert.equal(await parts(page), 'bbb');
  await eventually(async () => { await reload(page); return cacheNames(page); }, [`recess:${BASE}:b`]);
});

const HALF_DONE = {
  'a file missing': (folder) => fs.rmSync(path.join(folder, 'code-bbbbbbbb/arcade_bg.wasm')),
  'a file cut short': (folder) => fs.truncateSync(path.join(folder, 'code-bbbbbbbb/arcade_bg.wasm'), 1000),
  "a page still A's": (folder) => fs.copyFileSync(path.join(A, 'jigsaw/index.html'), path.join(folder, 'jigsaw/index.html')),
};

for (const [fault, spoil] of Object.entries(HALF_DONE)) {
  test(`Stale site: an upload of B with ${fault} is ignored until it is whole`, async (t) => {
    const half = fs.mkdtempSync(path.join(scratch, 'half-'));
    fs.cpSync(B, half, { recursive: true });
    spoil(half);
    const { site, page } = await install(t, 'hiding/');
    assert.equal(await deploy(site, page, half), 'redundant');
    await reload(page);
    assert.deepEqual([await parts(page), await cacheNames(page)], ['aaa', [`recess:${BASE}:a`]]);
    assert.equal(await deploy(site, page, B), 'activated');
    await reload(page);
    assert.equal(await parts(page), 'bbb');
  });
}

test('two copies on one host each work with no network', async (t) => {
  const { site, page } = await install(t, '', { '/': SITES['/'], [BASE]: A });
  await visit(page, site.origin + BASE);
  await page.waitForFunction((base) => navigator.serviceWorker.controller.scriptURL.endsWith(`${base}sw.js`), BASE);
  site.isDown = true;
  for (const base of [BASE, '/', BASE]) {
    await visit(page, `${site.origin}${base}hiding/`);
    assert.equal(await page.locator('html').getAttribute('data-base'), base);
  }
});
