import fs from 'node:fs';
import path from 'node:path';
import { LAWN, NOON, clover } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { press, type } from './support/hands.js';
import { SITES } from './support/host.js';
import {
  alerts, button, goTo, link, position, ready, reload, requestsOf, says, share, shows, visit, warns,
} from './support/page.js';
import { stored } from './support/store.js';
import { GAMES, begin } from './support/play.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

/** Each page's link in the top bar, its folder, heading and title. */
const PAGES = [
  ['Hiding', 'hiding/', 'Hiding Game'],
  ['Truffle', 'truffle/', 'Truffle Hunt'],
  ['Mowers', 'mowers/', 'Mole and Mowers'],
  ['Jigsaw', 'jigsaw/', 'Jig-Saw Puzzle'],
  ['Table', 'table/', 'Jigsaw Table'],
  ['Records', 'records/', 'Records'],
  ['Saved', 'saved/', 'Saved games'],
  ['Recess', '', 'Come out to play', 'Recess: small garden games'],
].map(([name, folder, heading, title = `${heading} · Recess`]) => ({ name, folder, heading, title }));
const [HIDING, TRUFFLE, MOWERS, JIGSAW, TABLE, RECORDS] = PAGES;
/** The pages that share one document. */
const ROUTES = PAGES.filter((page) => page !== TABLE);

async function isAt(page, { folder, heading, title }, site = '') {
  await expect(page).toHaveURL(site + folder || './');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  await expect(page).toHaveTitle(title);
}

for (const base of Object.keys(SITES)) {
  test(`under ${base}, the routes share one document and contact no other origin`, async ({ page, newHost }) => {
    const site = await newHost({ [base]: SITES[base] });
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
    expect(requests.filter((request) => request.isNavigationRequest())).toHaveLength(1);
    await goTo(page, TABLE.name);
    await isAt(page, TABLE, site.url);
    expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(site.url))).toEqual([]);
  });
}

test('each route opens from a deep link, with or without index.html', async ({ page }) => {
  for (const route of PAGES) {
    await visit(page, `${route.folder}index.html`);
    await reload(page);
    await isAt(page, { ...route, folder: `${route.folder}index.html` });
  }
  await visit(page, 'truffle/index.html?size=7');
  await isAt(page, { ...TRUFFLE, folder: 'truffle/index.html?size=7' });
  await expect(page.getByRole('gridcell')).toHaveCount(49);
});

test('after Back and Forward, a link to the page before still leads there', async ({ open }) => {
  const page = await open(HIDING.folder);
  await goTo(page, TRUFFLE.name);
  await page.goBack();
  await page.goForward();
  await goTo(page, HIDING.name);
  await isAt(page, HIDING);
  await page.goBack();
  await isAt(page, TRUFFLE);
});

test('two quick Backs leave the history as it was', async ({ open }) => {
  const page = await open(HIDING.folder, { at: NOON });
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
    await expect(page).toHaveURL(route.folder);
  }
});

test('Back after New game returns to the new game, not to the old link', async ({ page }) => {
  await begin(page, 'mowers');
  await button(page, 'New game').click();
  const fresh = await position(page);
  await goTo(page, HIDING.name);
  await page.goBack();
  await isAt(page, MOWERS);
  await shows(page, fresh);
});

test('Skip to the page leaves the game as it is, and the next Tab is inside the page', async ({ open }) => {
  const page = await open(clover('mowers'));
  await type(page, 's');
  const before = await position(page);
  await page.getByText('Skip to the page').press('Enter');
  await type(page, 'Tab');
  await expect(page.locator('main :focus')).toBeVisible();
  await shows(page, before);
});

test('leaving a game ends its keys and its timers', async ({ open }) => {
  const page = await open(LAWN, { at: NOON });
  await type(page, 's', 'w');
  await press(page, 'Watch the win');
  for (const route of [HIDING, JIGSAW, RECORDS]) {
    await link(page, route.name).click();
    await isAt(page, route);
  }
  const before = await stored(page);
  expect(before).not.toEqual({});
  await type(page, '1', 's', 'k', 'ArrowUp', 'Enter');
  await page.clock.runFor(10_000);
  expect(await stored(page)).toEqual(before);
});

test('a game that is come back to takes each key once', async ({ open }) => {
  const page = await open(LAWN);
  for (const route of [HIDING, MOWERS, TRUFFLE, MOWERS]) await goTo(page, route.name);
  await type(page, 's');
  await says(page, 'You waited. 2 mowers left.');
});

test('help and the 404 page are static, load no wasm, and lead back to the games', async ({ newPage, newHost }) => {
  // A 404 page for any depth needs a build that knows its path.
  const page = await newPage({ allow: /404/, baseURL: (await newHost({ '/': SITES['/'] })).url });
  const requests = requestsOf(page);
  for (const folder of ['help/', ...GAMES.map((game) => `help/${game}/`), 'no/such/page']) {
    const reply = await page.goto(folder);
    expect(reply.status()).toBe(folder.startsWith('help') ? 200 : 404);
    await expect(page.locator('html[data-ready]')).toHaveCount(0);
    await expect(page.locator('h1')).toBeVisible();
  }
  expect(requests.map((request) => request.url()).filter((url) => /\.(wasm|js)$/.test(url))).toEqual([]);
  await link(page, 'Back to the games').click();
  await ready(page);
});

test('How to play and Back return to the game in progress', async ({ page }) => {
  const before = await begin(page, 'truffle');
  await link(page, 'How to play').click();
  await expect(page).toHaveURL('help/truffle/');
  await page.goBack();
  await ready(page);
  await shows(page, before);
});

test('if the wasm fails to load the page says so, and its controls are not live', async ({ newPage }) => {
  const page = await newPage({ allow: /Failed to (load|fetch)/ });
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto('hiding/');
  await warns(page, /^The game failed to load\./);
  await expect(page.locator('html:not([data-ready]) [data-game][inert]')).toHaveCount(1);
});

const partOf = ({ folder }) => `arcade_${folder.slice(0, -1) || 'home'}.wasm`;

test("once a page is ready, every route's code is fetched unasked", async ({ page }) => {
  const requests = requestsOf(page);
  await visit(page, HIDING.folder);
  await expect.poll(() => requests.map((request) => request.url().split('/').pop())).toEqual(expect.arrayContaining(ROUTES.map(partOf)));
});

/** Ways for a download to go wrong. The console may tell of them, and of nothing else, such as a panic. */
const OUTAGES = {
  'is cut off': (request) => request.abort(),
  'is an error page': (request) => request.fulfill({ status: 404, contentType: 'text/html', body: '<h1>Not found</h1>' }),
};

async function failToLoad(page, route) {
  await warns(page, /^Part of the site failed to load\./);
  await ready(page);
  await expect(page).toHaveURL(route.folder || './');
}

async function tryAgain(page, route) {
  await page.unrouteAll({ behavior: 'wait' });
  await press(page, 'Try again');
  await isAt(page, route);
  await ready(page);
  await expect(alerts(page)).toHaveCount(0);
}

for (const [fault, outage] of Object.entries(OUTAGES)) {
  test(`if the first page's code ${fault}, the page says so, and Try again loads it`, async ({ newPage }) => {
    const page = await newPage({ allow: /^Failed to load resource/ });
    for (const route of ROUTES) {
      await page.route(`**/${partOf(route)}`, outage);
      await page.goto(route.folder);
      await failToLoad(page, route);
      await tryAgain(page, route);
    }
  });

  test(`if another route's code ${fault}, the page says so, the rest still plays, and Try again loads it`, async ({ newPage }) => {
    const page = await newPage({ allow: /^Failed to load resource/ });
    await page.route(`**/${partOf(MOWERS)}`, outage);
    const before = await begin(page, 'truffle');
    await goTo(page, MOWERS.name);
    await failToLoad(page, MOWERS);
    await Promise.all([page.waitForRequest(`**/${partOf(MOWERS)}`), press(page, 'Try again')]);
    await failToLoad(page, MOWERS);
    await page.goBack();
    await shows(page, before);
    await page.goForward();
    await failToLoad(page, MOWERS);
    await tryAgain(page, MOWERS);
    await type(page, 's');
    await says(page, /^You waited\./);
  });
}

test('if the code that follows a page is cut off, the game still plays, and Try again brings Share', async ({ newPage }) => {
  const page = await newPage({ allow: /^Failed to load resource/ });
  await page.route('**/arcade_extras.wasm', OUTAGES['is cut off']);
  await visit(page, LAWN);
  await type(page, 's');
  await says(page, /^You waited\./);
  const failure = page.locator('.actions > .not-loaded');
  await expect(failure).toContainText('Part of the site failed to load.');
  await page.unrouteAll({ behavior: 'wait' });
  await button(failure, 'Try again').click();
  await expect(failure).toHaveCount(0);
  expect((await share(page)).text).toMatch(/^Recess: Mole and Mowers/);
});

test('with scripts off, each route says so', async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false });
  for (const { folder } of PAGES) {
    await page.goto(folder);
    expect(await page.locator('body').innerText()).toMatch(/scripts are turned off/);
  }
});

test('the sitemap of a build with a full URL lists real pages, each with a preview', () => {
  const read = (file) => fs.readFileSync(path.join(SITES['/'], file), 'utf8');
  const folders = [...read('sitemap.xml').matchAll(/<loc>https:\/\/example\.org\/(.*?)<\/loc>/g)].map(([, folder]) => folder);
  for (const { folder } of ROUTES) expect(folders).toContain(folder);
  for (const folder of folders) expect(read(`${folder}index.html`)).toMatch(/https:\/\/example\.org\/preview\.png/);
  expect(read('index.html')).toMatch(/property="og:type" content="website"/);
});

test('the Content-Security-Policy stops inline code and other origins', async ({ newPage, newHost }) => {
  const other = await newHost();
  const page = await newPage({ allow: /Content Security Policy/ });
  for (const folder of ['hiding/', 'help/']) {
    await page.goto(folder);
    await page.evaluate((site) => {
      window.stopped = new Set();
      addEventListener('securitypolicyviolation', (event) => window.stopped.add(event.effectiveDirective));
      const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
      add('script', { textContent: 'document.title = "ran"' });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: `${site}icon.svg` });
      fetch(site).catch(() => {});
    }, other.url);
    await expect.poll(() => page.evaluate(() => [...window.stopped].sort())).toEqual(['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  }
  expect(other.requests).toEqual([]);
});
