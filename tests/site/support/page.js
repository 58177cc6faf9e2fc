// Finds things on a page, reads what it shows, and moves about the site.
import fs from 'node:fs';
import { expect } from '@playwright/test';
import { stored } from './store.js';
import { acceptSharing } from './stubs.js';

/** Milliseconds after which something awaited is taken never to come. Set it lower to see failures sooner. */
export const PATIENCE = Number(process.env.PATIENCE ?? 20_000);

// Finding

/** Selectors, for the engines that have no locators. */
export const CSS = {
  status: '[data-game] [role=status]',
  square: ([row, col]) => `[data-game] [data-row="${row}"][data-col="${col}"]`,
  tile: (piece) => `[data-piece="${piece}"]`,
  cell: (number) => `[data-cell="${number}"]`,
};

export const root = (page) => page.locator('[data-game]');
export const status = (page) => page.locator(CSS.status);
export const square = (page, place) => page.locator(CSS.square(place));
export const tile = (page, piece) => page.locator(CSS.tile(piece));
export const cell = (page, number) => page.locator(CSS.cell(number));
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const alerts = (page) => page.getByRole('alert');
export const score = (page) => page.locator('.score');
export const time = (page) => page.getByLabel('Time Taken');
export const dealSource = (page) => page.locator('details p');
export const settings = (page) => page.getByRole('dialog', { name: 'Settings' });

/** Where Share says what it did, and where a photo says that it is being read. */
export const shareNote = (page) => page.locator('.actions .note');
export const photoNote = (page) => page.locator('.photo .note');
export const textToCopy = (page) => page.locator('.copy');

// Reading. These use no locator, as a document's first one costs a third as much as loading it.

export const data = (page, name) => page.evaluate((name) => document.querySelector('[data-game]').dataset[name], name);
export const state = (page) => data(page, 'state');

/** The [row, column] of each square that matches. */
export const squares = (page, selector) => page.evaluate(
  (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => [+dataset.row, +dataset.col]),
  selector,
);
export const holding = (page, thing) => squares(page, `[data-holds=${thing}]`);

/** All that a player can see of any game, but for the clock. Null while no game shows. */
export const position = (page) => page.evaluate(() => {
  const game = document.querySelector('[data-game]');
  return game && {
    ...game.dataset,
    status: game.querySelector('[role=status]').textContent,
    things: [...game.querySelectorAll('[data-holds], [data-piece], [data-picture-name]')].map(({ dataset }) => ({ ...dataset })),
    tables: [...game.querySelectorAll('tbody')].map((table) => table.textContent),
  };
});

/** Where the matching elements lie on the page, whatever has been scrolled. Fails if there are none. */
export async function boxes(page, selector) {
  const found = await page.evaluate((selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel || element.className || element.textContent;
    return { name, x: Math.round(x + scrollX), y: Math.round(y + scrollY), width: Math.round(width), height: Math.round(height) };
  }), selector);
  expect(found.some(({ width, height }) => width && height), `${selector} shows`).toBe(true);
  return found;
}

export const rows = (table) => table.locator('tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** A row of the records page: played, won, best, daily streak and longest streak. */
export async function record(page, name) {
  const table = page.getByRole('table', { name });
  await expect(table).toBeVisible();
  return (await rows(table))[0];
}

/** The deal of the game on the page, read from its save, as two of the games keep theirs secret. */
export async function deal(page) {
  const mode = await page.evaluate(() => document.querySelector('.modes [aria-current]')?.search.slice(1) ?? '');
  const texts = await stored(page);
  const [key] = texts[`front/save/${await data(page, 'game')}/${mode}/list`].split(/[\n#]/);
  return texts[key].match(/^deal (.*)/m)[1];
}

// Expecting

export const says = (page, words) => expect(status(page)).toHaveText(words);
export const reports = (page, words) => expect(page.getByRole('status')).toHaveText(words);
export const warns = (page, words) => expect(alerts(page).filter({ hasText: words })).toBeVisible();

/** Expects the game's data attributes: `has(page, { state: 'won', turn: 2 })`. */
export async function has(page, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    await expect(root(page)).toHaveAttribute(`data-${name}`, value instanceof RegExp ? value : `${value}`);
  }
}

export async function shows(page, expected) {
  expect(expected, 'a position to compare with').toHaveProperty('game');
  await expect.poll(() => position(page)).toEqual(expected);
}

// Moving about

/** These pages load no program, and so are never `data-ready`. */
export const isStatic = (path) => /(^|\/)(help\/|404\.html)/.test(path);

export const ready = (page) => expect(async () => {
  if (!await page.evaluate(() => 'ready' in document.documentElement.dataset)) throw new Error(`${page.url()} is not ready`);
}).toPass({ intervals: [15], timeout: PATIENCE });

/** Goes to a path of the site, or to a full URL, and waits until it takes input. */
export async function visit(page, path) {
  await page.goto(path);
  if (!isStatic(path)) await ready(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Another tab on the same device. */
export const openTab = async (page, path) => visit(await page.context().newPage(), path);

/** Follows a link of the top bar, and waits for its page to take the focus. */
export async function goTo(page, name) {
  // The table is a document of its own, and the browser gives no heading the focus.
  const loaded = (name === 'Table') !== page.url().includes('/table/') && page.waitForEvent('load');
  await link(page.getByRole('banner'), name).click();
  if (loaded) await loaded.then(() => ready(page));
  else await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
}

/** Lets the page finish what the last input began: its zero-delay timers, and a frame. */
export const settle = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Headless pages are always visible, so this stands in for a change of tab. */
export const setHidden = (page, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}, hidden);

/** Waits until the service worker has the whole site, and serves this page. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

export async function openSettings(page) {
  await button(page, 'Settings').click();
  await expect(button(settings(page), 'Close')).toBeVisible();
}

export async function closeSettings(page) {
  await page.keyboard.press('Escape');
  await expect(settings(page)).toBeHidden();
}

/** Opens the Seed form, and gives its field. */
export async function openSeed(page) {
  await page.getByText('Seed', { exact: true }).click();
  return page.getByRole('textbox', { name: /seed/ });
}

/** Presses Share, and gives the `text` and the `url` that a share sheet gets. */
export async function share(page) {
  await page.evaluate(acceptSharing);
  await button(page, 'Share').click();
  await expect(shareNote(page)).toContainText('ready to share');
  return page.evaluate(() => window.shared);
}

/** Presses Export on the records page, and gives the download. */
export async function exportRecords(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return download;
}

export const importFile = (page, contents, name = 'backup.json') => page.getByLabel('Import').setInputFiles({
  name, mimeType: 'application/json', buffer: Buffer.from(contents),
});

/** Goes to the records page, and gives the text of an export. */
export async function exportText(page) {
  const download = await exportRecords(await visit(page, 'records/'));
  expect(download.suggestedFilename()).toMatch(/^recess-\d{4}-\d\d-\d\d\.json$/);
  return fs.readFileSync(await download.path(), 'utf8');
}

// The network

const sessions = new WeakMap();

/** The page's DevTools session. */
export function devtools(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/** A list that grows with each request that the page makes from now on. */
export function requestsOf(page) {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  return requests;
}

/** Visits a path in a blank tab, and gives the URLs of the HTML, CSS, JS and wasm asked for before it was ready. */
export async function firstDownload(page, path) {
  // One session hears the requests and the mark, so they come in the order that they happened.
  const [session, heard] = [await devtools(page), []];
  session.on('Network.requestWillBeSent', ({ request }) => heard.push(request.url));
  session.on('Runtime.consoleAPICalled', ({ args }) => heard.push(args[0]?.value));
  await Promise.all([session.send('Network.enable'), session.send('Runtime.enable')]);
  await page.addInitScript(() => new MutationObserver(() => console.debug('data-ready'))
    .observe(document, { subtree: true, attributeFilter: ['data-ready'] }));
  await visit(page, path);
  if (isStatic(path)) heard.push('data-ready');
  await expect.poll(() => heard).toContain('data-ready');
  return [...new Set(heard.slice(0, heard.indexOf('data-ready')))].filter((url) => /^http.*(\/|\.(html|css|m?js|wasm))(\?|$)/.test(url));
}
