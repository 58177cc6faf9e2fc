// What browsers, batteries and full disks do to the store.
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { forTests } from './support/chromium.js';
import { HIDING, TRUFFLE } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { type, typeSlowly } from './support/hands.js';
import { alerts, button, data, devtools, exportRecords, has, holding, openTab, position, record, reload, settle, shows, state, visit, warns } from './support/page.js';
import { GAMES, OPENINGS, begin, dig } from './support/play.js';
import { allSaved, oldExport, oldPhotoPuzzle, stored, storedNow, storedUnder } from './support/store.js';
import { deafen, fillStorage, watchConnections } from './support/stubs.js';
import { PIECES, build, card, inSight, joinByHint, test, usePhoto } from './support/table.js';

test.use({ reducedMotion: 'reduce' });

/** A browser whose profile is on the disk, and a way to end every process of it at once. */
async function launch(profile, baseURL) {
  const context = await chromium.launchPersistentContext(profile, { ...forTests(), baseURL, serviceWorkers: 'block' });
  const kill = async () => {
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const closed = new Promise((done) => context.on('close', done));
    for (const { id } of processInfo) process.kill(id, 'SIGKILL');
    await closed;
  };
  return { page: context.pages()[0], kill };
}

test('Sudden death of the browser: every move and result is there', async ({ scratch, baseURL }) => {
  const profile = path.join(scratch, 'killed');
  const first = await launch(profile, baseURL);
  await visit(first.page, HIDING);
  let deaths = 0;
  for (let move = 0; move < 40; move++) {
    await typeSlowly(first.page, await state(first.page) === 'lost' ? 'y' : '1');
    deaths += await state(first.page) === 'lost';
  }
  const played = await position(first.page);
  await first.page.waitForTimeout(2000);
  await first.kill();

  const second = await launch(profile, baseURL);
  await shows(await visit(second.page, 'hiding/'), played);
  expect((await record(await visit(second.page, 'records/'), 'Hiding Game'))[0]).toBe(`${deaths}`);
  expect(deaths).toBeGreaterThan(3);
  await second.page.context().close();
});

for (const game of GAMES) {
  test(`Lost game: a move in ${game} outlasts a reload that the database never hears of`, async ({ newPage }) => {
    const [page, twin] = [await newPage(), await newPage()];
    const played = await begin(twin, game);
    // A first visit whose store is still on its way.
    await page.route('**/*_store.wasm', () => {}, { times: 1 });
    await OPENINGS[game](await visit(page, `${game}/?seed=clover`));
    await shows(page, played);
    await reload(page);
    await shows(page, played);
    await allSaved(page);
  });
}

test('if the code of the store fails to load, the page says so, and saves once it has come', async ({ newPage }) => {
  const page = await newPage({ allow: /Failed to load resource/ });
  await page.route('**/*_store.wasm', (route) => route.abort());
  await dig(await visit(page, TRUFFLE), [1, 1]);
  await warns(page, /isn't saved yet/);
  await page.unrouteAll();
  await expect(alerts(page)).toHaveCount(0);
  expect((await storedUnder(page, 'save/'))[0][1]).toContain('moves 0,0');
});

const LOSSES = {
  'closed without a word': (page) => page.evaluate(() => window.connections.forEach((connection) => connection.close())),
  'emptied': async (page) => storedNow(page, Object.fromEntries(Object.keys(await stored(page)).map((key) => [key, null]))),
  'deleted': (page) => page.evaluate(() => { indexedDB.deleteDatabase('recess:/recess/:2'); }),
  'cleared by the browser': async (page) => (await devtools(page)).send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' }),
};

for (const [loss, cause] of Object.entries(LOSSES)) {
  test(`A store that goes away: after it is ${loss}, the puzzle and its photo are saved whole`, async ({ openCard }) => {
    const { page } = await openCard({ script: watchConnections });
    await build(page, 2);
    await button(page, 'Tidy').click();
    // So that the page's photo is one that it has read from the store.
    await allSaved(page);
    await reload(page);
    await cause(page);
    await joinByHint(page);
    const groups = await data(page, 'groups');
    await expect.poll(async () => (await storedUnder(page, 'photo/')).length).toBe(1);
    await expect(alerts(page)).toHaveCount(0);
    await has(await visit(page, 'table/'), { groups });
    expect(await inSight(page)).toEqual(PIECES);
  });
}

test('A store that goes away: a game is written back with no further move', async ({ page }) => {
  const played = await begin(page, 'truffle');
  await allSaved(page);
  await expect(page.locator('.note')).toBeAttached();
  await LOSSES['cleared by the browser'](page);
  await expect(async () => expect(Object.keys(await storedNow(page))).toContainEqual(expect.stringMatching(/^save/))).toPass();
  await shows(await openTab(page, 'truffle/'), played);
});

test("A store that goes away: a photo that didn't fit holds up no move, and is saved once there is room", async ({ openTable }) => {
  const page = await openTable({ script: [() => { window.isRefused = (value) => value instanceof Blob; }, fillStorage] });
  await usePhoto(page, await card());
  await warns(page, /photo can't be saved yet/);
  await build(page, 3);
  expect(await storedUnder(page, 'photo/')).toEqual([]);
  await page.evaluate(() => window.makeRoom());
  await expect(alerts(page)).toHaveCount(0);
  await reload(page);
  await has(page, { groups: 10 });
  expect(await inSight(page)).toEqual(PIECES);
});

const tidyAfterADrop = async (page) => {
  await typeSlowly(page, 'n', 'ArrowDown', 'Enter');
  await button(page, 'Tidy').click();
};

test('A store that goes away: a quota that runs out on a large write, with a second tab open, damages nothing', async ({ openTable }) => {
  const page = await openTable({ query: 'pieces=1000&seed=clover' });
  await joinByHint(page);
  const [before, groups] = [await stored(page), await data(page, 'groups')];
  const other = await openTab(page, 'table/');
  // The head would fit, and its past would not.
  await page.evaluate(() => { window.isRefused = (value) => value.length > 4096; });
  await page.evaluate(fillStorage);
  await button(page, 'Tidy').click();
  await joinByHint(page);
  await warns(page, /storage is full/);
  expect(Object.keys(await storedNow(other))).toEqual(Object.keys(before));
  await has(other, { groups });
  await expect(alerts(other)).toHaveCount(0);

  await page.evaluate(() => window.makeRoom());
  await has(other, { groups: await data(page, 'groups') });
  expect(await data(other, 'groups')).not.toBe(groups);
});

test("A store that goes away: the browser's own quota is reported as full, and an import that doesn't fit changes nothing", async ({ page, host, scratch }) => {
  await visit(page, 'help/');
  await (await devtools(page)).send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize: 300_000 });
  const played = await begin(page, 'truffle');
  const [before, file] = [await stored(page), path.join(scratch, 'large.json')];
  const photos = [1000, 2_000_000].map((size, id) => oldPhotoPuzzle(`data:image/jpeg;base64,${'A'.repeat(size)}`, { id }));
  fs.writeFileSync(file, oldExport({ database: Object.assign({}, ...photos) }));
  await (await visit(page, 'records/')).getByLabel('Import').setInputFiles(file);
  await warns(page, /storage is full\. Nothing has changed/);
  expect(await stored(page)).toEqual(before);
  await shows(await visit(page, 'truffle/'), played);
});

test('Two tabs: large moves in three at once leave one whole puzzle, which they all then show', async ({ openTable }) => {
  const first = await openTable({ query: 'pieces=1000&seed=clover' });
  await joinByHint(first);
  await allSaved(first);
  await first.context().addInitScript(deafen);
  const tabs = [first, await openTab(first, 'table/'), await openTab(first, 'table/')];
  for (const [index, tab] of tabs.entries()) await type(tab, ...'n'.repeat(index));
  await Promise.all(tabs.map(tidyAfterADrop));
  for (const tab of tabs) await allSaved(tab);
  const shelf = await openTab(first, 'saved/');
  await expect(shelf.getByText('joined').first()).toBeVisible();
  await expect(shelf.getByText('Damaged')).toHaveCount(0);
  for (const tab of tabs) {
    await reload(tab);
    await has(tab, { groups: await data(first, 'groups') });
    await expect(alerts(tab)).toHaveCount(0);
  }
});

/** In the order that browsers send them, with time for the page to act on each. */
async function leaveAndComeBack(page) {
  for (const name of ['pagehide', 'visibilitychange', 'pageshow']) {
    await page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), name);
    await settle(page);
  }
}

test('a page that comes back from the back-forward cache saves and reads again', async ({ page }) => {
  await dig(await visit(page, TRUFFLE), [1, 1]);
  await leaveAndComeBack(page);
  await dig(page, [1, 2]);
  await allSaved(page);
  expect(await holding(await openTab(page, 'truffle/'), 'miss')).toEqual([[1, 1], [1, 2]]);
  await leaveAndComeBack(await visit(page, 'saved/'));
  await expect(page.locator('[data-save]')).toContainText('2 tries left');
});

test("Two tabs: moves that one could not store are kept beside the other's", async ({ page }) => {
  await dig(await visit(page, 'truffle/?seed=clover'), [1, 1]);
  await allSaved(page);
  const other = await openTab(page, 'truffle/');
  await allSaved(other);
  await page.evaluate(fillStorage);
  await dig(page, [1, 2], [1, 3]);
  await warns(page, /storage is full/);
  await dig(other, [2, 2]);
  await expect.poll(() => holding(page, 'miss')).toEqual([[1, 1], [2, 2]]);
  await dig(page, [3, 3]);
  await page.evaluate(() => window.makeRoom());
  await allSaved(page);
  await expect((await visit(page, 'saved/')).locator('[data-save]')).toHaveText([/1 try left/, /1 try left/]);
});

test('an export has the moves that a closed tab could not store', async ({ page }) => {
  await begin(page, 'hiding');
  const records = await openTab(page, 'records/');
  await visit(page, TRUFFLE);
  await allSaved(page);
  await page.evaluate(fillStorage);
  await dig(page, [1, 2]);
  await warns(page, /storage is full/);
  await page.close();
  expect(fs.readFileSync(await (await exportRecords(records)).path(), 'utf8')).toContain('moves 0,1 ');
});
