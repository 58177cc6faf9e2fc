import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { button, host, open, ready, visit } from './harness.js';
import { SITES, serve } from './host.js';
import {
  OPENINGS, PINCER, begin, eventually, goTo, link, newTab, openAt, position, reload, says, shows, stored, type, warns,
} from './players.js';

/** Each route's link in the top bar, its folder, heading and title. */
const ROUTES = [
  ['Hiding', 'hiding/', 'Hiding Game'],
  ['Truffle', 'truffle/', 'Truffle Hunt'],
  ['Mowers', 'mowers/', 'Mole and Mowers'],
  ['Jigsaw', 'jigsaw/', 'Jig-Saw Puzzle'],
  ['Records', 'records/', 'Records'],
  ['Recess', '', 'Come out to play', 'Recess: small garden games'],
].map(([name, folder, heading, title = `${heading} · Recess`]) => ({ name, folder, heading, title }));
const [HIDING, TRUFFLE, MOWERS] = ROUTES;

const isAt = (page, { folder, heading, title }, site = host.url) => eventually(
  () => page.evaluate(() => [location.href, document.querySelector('h1')?.textContent, document.title]),
  [site + folder, heading, title],
);

function requestsOf(page) {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  return requests;
}

for (const base of Object.keys(SITES)) {
  test(`under ${base}, the six routes share one document and contact no other origin`, async (t) => {
    const site = await serve({ [base]: SITES[base] });
    const page = await newTab(t);
    t.after(site.close);
    const requests = requestsOf(page);
    await visit(page, site.url);
    for (const route of ROUTES) {
      await goTo(page, route.name);
      await isAt(page, route, site.url);
    }
    for (const route of ROUTES.slice(0, -1).reverse()) {
      await page.goBack();
      await isAt(page, route, site.url);
    }
    await page.goForward();
    await isAt(page, TRUFFLE, site.url);
    assert.equal(requests.filter((request) => request.isNavigationRequest()).length, 1);
    assert.deepEqual(requests.map((request) => request.url()).filter((url) => !url.startsWith(site.url)), []);
  });
}

test('each route opens from a deep link, with or without index.html', async (t) => {
  const page = await newTab(t);
  for (const route of ROUTES) {
    await visit(page, `${route.folder}index.html`);
    await isAt(page, route);
    await reload(page);
    await isAt(page, route);
  }
  await visit(page, 'truffle/index.html?size=7');
  await isAt(page, { ...TRUFFLE, folder: 'truffle/?size=7' });
  assert.equal(await page.getByRole('gridcell').count(), 49);
});

test('after Back and Forward, a link to the page before still leads there', async (t) => {
  const page = await open(t, HIDING.folder);
  await goTo(page, TRUFFLE.name);
  await page.goBack();
  await page.goForward();
  await goTo(page, HIDING.name);
  await isAt(page, HIDING);
  await page.goBack();
  await isAt(page, TRUFFLE);
});

test('two quick Backs leave the history as it was', async (t) => {
  const page = await openAt(t, HIDING.folder, '2026-03-14T12:00Z');
  for (const route of [TRUFFLE, MOWERS]) {
    await link(page, route.name).click();
    await isAt(page, route);
    await page.clock.runFor(100);
  }
  // With the clock still, the second comes before any timer of the first, as on a busy device.
  await page.goBack();
  await page.goBack();
  await page.clock.runFor(100);
  await isAt(page, HIDING);
  for (const route of [TRUFFLE, MOWERS]) {
    await page.goForward();
    assert.equal(page.url(), host.url + route.folder);
  }
});

test('Back after New game returns to the new game, not to the old link', async (t) => {
  const page = await newTab(t);
  await begin(page, 'mowers');
  await button(page, 'New game').click();
  const fresh = await position(page);
  await goTo(page, HIDING.name);
  await page.goBack();
  await isAt(page, MOWERS);
  await shows(page, fresh);
});

test('Skip to the page leaves the game as it is, and the next Tab is inside the page', async (t) => {
  const page = await open(t, 'mowers/?seed=clover');
  await type(page, 's');
  const before = await position(page);
  await page.getByText('Skip to the page').press('Enter');
  await type(page, 'Tab');
  await page.waitForSelector('main :focus');
  await shows(page, before);
});

test('leaving a game ends its keys and its timers', async (t) => {
  const page = await openAt(t, `mowers/?board=${PINCER}`, '2026-03-14T12:00Z');
  await type(page, 's', 'w');
  await button(page, 'Watch the win').click();
  for (const route of [HIDING, ...ROUTES.slice(3, 5)]) {
    await link(page, route.name).click();
    await isAt(page, route);
  }
  const before = await stored(page);
  await type(page, '1', 's', 'k', 'ArrowUp', 'Enter');
  await page.clock.runFor(10_000);
  assert.deepEqual(await stored(page), before);
});

test('a game that is come back to takes each key once', async (t) => {
  const page = await open(t, `mowers/?board=${PINCER}`);
  for (const route of [HIDING, MOWERS, TRUFFLE, MOWERS]) await goTo(page, route.name);
  await type(page, 's');
  await says(page, 'You waited. 2 mowers left.');
});

test('help and the 404 page are static, load no wasm, and lead back to the games', async (t) => {
  const page = await newTab(t, { allow: /404/ });
  const requests = requestsOf(page);
  for (const folder of ['help/', ...Object.keys(OPENINGS).map((game) => `help/${game}/`), 'no/such/page']) {
    const reply = await page.goto(host.url + folder);
    assert.equal(reply.status(), folder.startsWith('help') ? 200 : 404);
    assert.equal(await page.locator('html[data-ready]').count(), 0);
    assert.ok(await page.locator('h1').isVisible());
  }
  assert.deepEqual(requests.map((request) => request.url()).filter((url) => /\.(wasm|js)$/.test(url)), []);
  await link(page, 'Back to the games').click();
  await ready(page);
});

test('How to play and Back return to the game in progress', async (t) => {
  const page = await newTab(t);
  const before = await begin(page, 'truffle');
  await link(page, 'How to play').click();
  await page.waitForURL('**/help/truffle/');
  await page.goBack();
  await ready(page);
  await shows(page, before);
});

test('if the wasm fails to load the page says so, and its controls are not live', async (t) => {
  const page = await newTab(t, { allow: /Failed to (load|fetch)/ });
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(`${host.url}hiding/`);
  await warns(page, /^The game failed to load\./);
  assert.equal(await page.locator('html:not([data-ready]) [data-game][inert]').count(), 1);
});

test('if the records fail to load the page says so, and the games still play', async (t) => {
  const page = await newTab(t, { allow: /Failed to (load|fetch)/ });
  await page.route('**/records.js', (route) => route.abort());
  await visit(page, 'records/');
  await warns(page, /^The records failed to load\./);
  await goTo(page, 'Hiding');
  await page.waitForSelector('[data-ready] [data-game=hiding]');
});

test('with scripts off, each route says so', async (t) => {
  const page = await newTab(t, { javaScriptEnabled: false });
  for (const { folder } of ROUTES) {
    await page.goto(host.url + folder);
    assert.match(await page.locator('body').innerText(), /scripts are turned off/);
  }
});

test('the sitemap of a build with a full URL lists real pages, each with a preview', () => {
  const read = (file) => fs.readFileSync(path.join(SITES['/'], file), 'utf8');
  const folders = [...read('sitemap.xml').matchAll(/<loc>https:\/\/example\.org\/(.*?)<\/loc>/g)].map(([, folder]) => folder);
  for (const { folder } of ROUTES) assert.ok(folders.includes(folder), folder);
  for (const folder of folders) assert.match(read(`${folder}index.html`), /https:\/\/example\.org\/preview\.png/);
});

test('the Content-Security-Policy stops inline code and other origins', async (t) => {
  const other = await serve();
  t.after(other.close);
  const page = await newTab(t, { allow: /Content Security Policy/ });
  for (const folder of ['hiding/', 'help/']) {
    await page.goto(host.url + folder);
    await page.evaluate((site) => {
      window.stopped = new Set();
      addEventListener('securitypolicyviolation', (event) => window.stopped.add(event.effectiveDirective));
      const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
      add('script', { textContent: 'document.title = "ran"' });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: `${site}icon.svg` });
      fetch(site).catch(() => {});
    }, other.url);
    await eventually(() => page.evaluate(() => [...window.stopped].sort()), ['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  }
  assert.deepEqual(other.requests, []);
});
