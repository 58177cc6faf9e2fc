// One build, in any folder of any host.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { TRUFFLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { SITES } from './support/host.js';
import { CSS, alerts, button, goTo, installed, link, openSeed, position, ready, reload, share, shows, visit, warns } from './support/page.js';
import { GAMES, begin } from './support/play.js';

test.use({ reducedMotion: 'reduce' });

const BUILD = SITES['/recess/'];
const BAR = ['Hiding', 'Truffle', 'Mowers', 'Jigsaw', 'Saved', 'Records', 'Recess'];

/** Follows every link of the bar, reloading at each if asked, and then goes by way of the table and the help. */
async function tour(page, { reloads }) {
  for (const name of BAR) {
    await goTo(page, name);
    if (reloads) await reload(page);
  }
  const isSameDocument = await page.evaluate(() => window.isSameDocument);
  await goTo(page, 'Table');
  await link(page, 'How to play').click();
  await link(page, 'Saves, links, daily games and records').click();
  await link(page.getByRole('main'), 'Truffle Hunt').click();
  await link(page, 'Play Truffle Hunt').click();
  await ready(page);
  return isSameDocument;
}

for (const folder of ['/', '/files/4b/games/', '/Class%204B/r%C3%A9cr%C3%A9/']) {
  test(`unpacked at ${folder}, it plays, keeps to one document, shares and works offline`, async ({ newHost, newPage }) => {
    const [site, page] = [await newHost({ [folder]: BUILD }), await newPage({ serviceWorkers: 'allow' })];
    const played = await begin(page, 'truffle', site.url);
    expect((await share(page)).url).toBe(site.url + TRUFFLE);
    await page.evaluate(() => { window.isSameDocument = true; });
    expect(await tour(page, {})).toBe(true);
    await shows(page, played);
    await installed(page);
    expect(site.requests.filter((request) => !request.startsWith(folder))).toEqual([]);
    site.isDown = true;
    await reload(page);
    await shows(page, played);
  });
}

test('on a host with no directory index, every link and reload finds its file', async ({ newHost, page }) => {
  const site = await newHost({ '/bucket/': BUILD }, { index: false });
  await visit(page, `${site.url}index.html`);
  await tour(page, { reloads: true });
  await button(page, 'Daily').click();
  await expect(page).toHaveURL(/\/truffle\/index\.html\?daily=/);
  const [dealt, { url }] = [await position(page), await share(page)];
  await shows(await visit(page, url), dealt);
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector('[rel=manifest]').href)).json());
  expect(manifest.start_url).toBe('./index.html');
});

test('on a host that serves a folder without its last slash, the page finds its files', async ({ newHost, newPage }) => {
  // The browser guesses at the stylesheet before any script has run.
  const [site, page] = [await newHost({ '/games/': BUILD }, { slashless: true }), await newPage({ allow: /404/ })];
  for (const [address, folder] of [['/games/truffle?size=7', 'truffle/?size=7'], ['/games', '']]) {
    await expect(await visit(page, site.origin + address)).toHaveURL(site.url + folder);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(47, 97, 54)');
  }
});

test('opened as a file, it says why it cannot play and what to do, and its help can be read', async ({ newPage }) => {
  const page = await newPage({ allow: /manifest|ERR_FAILED/ });
  await page.goto(pathToFileURL(path.join(BUILD, 'index.html')).href);
  await warns(page, /won't run the games from a file.*Upload this whole folder/);
  await expect(alerts(page)).toHaveCount(1);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(47, 97, 54)');
  await link(page, 'Help').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play');
});

/** A page of another origin with the site in a frame. */
async function framed({ newHost, newPage, scratch }, sandbox, { allow, ...hostOptions } = {}) {
  const [site, folder] = [await newHost({ '/games/': BUILD }, hostOptions), fs.mkdtempSync(path.join(scratch, 'course-'))];
  fs.writeFileSync(path.join(folder, 'index.html'), `<iframe width="1200" height="780" sandbox="${sandbox}" src="${site.url}${TRUFFLE}"></iframe>`);
  const page = await newPage({ allow });
  await page.goto((await newHost({ '/': folder })).url);
  return page.frameLocator('iframe');
}

const FRAMES = {
  'with its storage': ['allow-scripts allow-same-origin', {}, 0],
  'with no storage': ['allow-scripts', { cors: true }, 1],
};

for (const [kind, [sandbox, options, notices]] of Object.entries(FRAMES)) {
  test(`in a frame ${kind}, every game opens, a game is kept, and Export claims nothing`, async ({ newHost, newPage, scratch }) => {
    const frame = await framed({ newHost, newPage, scratch }, sandbox, { ...options, allow: /Download is disallowed|sandboxed/ });
    await frame.locator(`[data-ready] ${CSS.square([1, 1])}`).click();
    for (const [index, game] of GAMES.entries()) {
      await link(frame.getByRole('banner'), BAR[index]).click();
      await expect(frame.locator(`[data-ready] [data-game=${game}]`)).toBeVisible();
      if (game === 'truffle') await expect(frame.locator('[data-holds=miss]')).toHaveCount(1);
    }
    await expect(alerts(frame).filter({ hasText: 'storage is blocked' })).toHaveCount(notices);
    await link(frame, 'Records').click();
    await frame.locator('[data-ready] .backup').getByText('Export', { exact: true }).click();
    await warns(frame, 'may forbid downloads');
    await expect(frame.getByText('Exported')).toHaveCount(0);
  });
}

test('in a frame that forbids forms, a seed and a count still deal', async ({ newHost, newPage, scratch }) => {
  const frame = await framed({ newHost, newPage, scratch }, 'allow-scripts allow-same-origin');
  await (await openSeed(frame)).fill('fern');
  await frame.getByRole('textbox').press('Enter');
  await expect(frame.getByText('This game: seed fern')).toBeVisible();
  await link(frame.getByRole('banner'), 'Table').click();
  await expect(frame.locator('[data-ready] [data-pieces]')).toBeVisible();
  await frame.getByLabel('Pieces', { exact: true }).fill('12');
  await button(frame, 'Cut').click();
  await expect(frame.locator('[data-pieces="12"]')).toBeVisible();
});

test('in a frame that lets it fetch nothing, it gives its address to copy', async ({ newHost, newPage, scratch }) => {
  const frame = await framed({ newHost, newPage, scratch }, 'allow-scripts', { allow: /CORS|ERR_FAILED|sandboxed/ });
  await warns(frame, /won't let the game load\. Copy this address into a new tab: http:.*\/games\/truffle\/\?seed=clover$/);
});
