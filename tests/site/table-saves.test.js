import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, host, ready, state, visit } from './harness.js';
import { serve } from './host.js';
import { OPENINGS, alerts, data, drag, goTo, newTab, openAt, reload, rows, says, setHidden, type, warns } from './players.js';
import {
  CARD, PIECES, assertLaid, beside, build, capture, database, felt, hasGroups, hasPieces, inSight, joinByHint, look, openCard, openTable,
  recutBy, reloadSaved, usePhoto,
} from './table-player.js';

const NOON = '2026-03-14T12:00Z';

const storedUnder = async (page, prefix) => Object.entries(await database(page)).filter(([key]) => key.startsWith(prefix));

/** The pieces after Fit, which is the view that a puzzle opens with. */
async function fitted(page) {
  await type(page, 'f');
  return look(page);
}

/** The card with three pieces joined and saved. */
async function begin(t, options) {
  const { page } = await openCard(t, options);
  await build(page, 3);
  await database(page);
  return { page, pieces: await fitted(page) };
}

async function assertResumed(page, pieces) {
  await hasGroups(page, 10);
  await assertLaid(page, pieces);
}

test('Lost game: a photo and every drop outlast a reload and a closed tab', async (t) => {
  const { page, pieces } = await begin(t);
  await reload(page);
  await assertResumed(page, pieces);
  await drag(page, pieces[3], beside(pieces[2], 1, 0));
  await reloadSaved(page);
  await hasGroups(page, 9);
  const last = await look(page);
  await page.close();
  await assertLaid(await visit(await page.context().newPage(), 'table/'), last);
});

test('Lost game: a drop outlasts a reload that follows at once', async (t) => {
  const { page, pieces } = await begin(t);
  await page.evaluate(() => addEventListener('pointerup', () => location.reload()));
  await Promise.all([page.waitForEvent('load'), drag(page, pieces[3], beside(pieces[2], 1, 0))]);
  await ready(page);
  assert.equal(await data(page, 'groups'), '9');
});

test("Lost game: Restore brings a photo back after New game, another count and a friend's link", async (t) => {
  const { page, pieces } = await begin(t);
  await recutBy(page, 'New game');
  await recutBy(page, '24');
  await visit(page, 'table/?pieces=6&seed=friend');
  await recutBy(page, 'Restore previous game');
  await assertResumed(page, pieces);
  assert.equal(await button(page, 'Restore previous game').count(), 0);
});

test('a photo is dropped from storage once no puzzle needs it', async (t) => {
  const { page } = await openCard(t);
  assert.equal((await storedUnder(page, 'photo/')).length, 1);
  await recutBy(page, 'New game');
  assert.equal((await storedUnder(page, 'photo/')).length, 0);
});

function watchWrites() {
  const { put } = IDBObjectStore.prototype;
  window.writes = [];
  IDBObjectStore.prototype.put = function watched(text, key) {
    window.writes.push(text.length);
    return put.call(this, text, key);
  };
}

test('a drop writes no more at 20,000 pieces than at 12, and never the photo again', async (t) => {
  const largestWrite = async (count) => {
    const page = await openTable(t, { script: watchWrites });
    await page.getByLabel('Pieces', { exact: true }).fill(`${count}`);
    await usePhoto(page, CARD);
    await database(page);
    await page.evaluate(() => { window.writes = []; });
    await joinByHint(page);
    await database(page);
    const writes = await page.evaluate(() => window.writes);
    // One for each hint and for the drop, and room for a tick of the clock with each.
    assert.ok(writes.length >= 3 && writes.length < 20, `${writes.length} writes`);
    return Math.max(...writes);
  };
  const [few, many] = [await largestWrite(12), await largestWrite(20_000)];
  // Larger numbers take a few more digits.
  assert.ok(many < few + 40 && many < 400, `${few} bytes, then ${many}`);
});

// Links

const sight = async (page) => capture(page, await felt(page).boundingBox());

test('a seed cuts the same puzzle in any profile, and another seed cuts another', async (t) => {
  const [clover, same, other] = [await openTable(t), await newTab(t), await newTab(t)];
  const expected = await sight(clover);
  assert.ok(expected.equals(await sight(await visit(same, 'table/?seed=%20CLOVER&pieces=12'))));
  assert.ok(!expected.equals(await sight(await visit(other, 'table/?seed=fern&pieces=12'))));
});

test("Daily cuts the puzzle of the day's link", async (t) => {
  const page = await openAt(t, 'table/?pieces=12', NOON);
  await page.clock.resume();
  await recutBy(page, 'Daily');
  assert.equal(page.url(), `${host.url}table/?pieces=12&daily=2026-03-14`);
  assert.ok((await sight(page)).equals(await sight(await visit(await newTab(t), page.url()))));
});

async function share(page) {
  await page.evaluate(() => { navigator.share = async (shared) => { window.shared = shared; }; });
  await button(page, 'Share').click();
  await says(page, /ready to share/);
  return page.evaluate(() => window.shared);
}

test('Sharing: a link cuts the picture that was chosen', async (t) => {
  const page = await openTable(t);
  await page.getByLabel('Cut from').selectOption('The snowy garden');
  await recutBy(page, '24');
  const { text, url } = await share(page);
  assert.doesNotMatch(text, /photo/);
  const friend = await visit(await newTab(t), url);
  assert.ok((await sight(page)).equals(await sight(friend)));
  await type(friend, 'p');
  await friend.getByRole('img', { name: 'The snowy garden' }).waitFor();
});

test('Sharing: both ends are told that a photo is not in the link, which still plays', async (t) => {
  const { page } = await openCard(t);
  const { text, url } = await share(page);
  await says(page, /\nThe photo is not in the link/);
  assert.match(text, /^The photo is not in the link/);
  const friend = await visit(await newTab(t), url);
  await joinByHint(friend);
  assert.deepEqual([await data(friend, 'pieces'), await alerts(friend)], ['12', '']);
});

// Records

test('a finished puzzle is recorded once under its count, and with hints sets no best', async (t) => {
  const page = await openTable(t, { query: 'pieces=6&seed=clover' });
  while (await state(page) === 'playing') await joinByHint(page);
  await page.getByLabel('Pieces', { exact: true }).fill('12');
  await usePhoto(page, CARD);
  await build(page, 12);
  const [time] = (await page.locator('.finished').textContent()).match(/[\d:]{8}/);
  await reloadSaved(page);
  assert.equal(await state(page), 'won');
  await visit(page, 'records/');
  const record = async (count) => (await rows(page.getByRole('table', { name: `Jigsaw Table, ${count} pieces` })))[0].slice(0, 3);
  assert.deepEqual([await record(6), await record(12)], [['1', '1', '–'], ['1', '1', time]]);
});

test('an export carries the puzzle and its photo to a fresh profile', async (t) => {
  const { page, pieces } = await begin(t);
  await visit(page, 'records/');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const fresh = await visit(await newTab(t), 'records/');
  await fresh.getByLabel('Import').setInputFiles(await download.path());
  await fresh.getByText('Imported 1 saved game').waitFor();
  await assertResumed(await visit(fresh, 'table/'), pieces);
});

// When storage goes wrong

/** Changes the one entry under a prefix while the table is closed, and opens the table again. */
async function spoil(page, prefix, change) {
  await visit(page, 'records/');
  const [[key, text]] = await storedUnder(page, prefix);
  await database(page, { [key]: change(text) });
  await visit(page, 'table/');
  return change(text);
}

for (const [name, change] of [['cut short', (text) => text.slice(0, -15)], ['replaced by JSON', () => '{"x":1}']]) {
  test(`Bad save: one ${name} is set aside, and play goes on`, async (t) => {
    const { page } = await begin(t);
    const spoilt = await spoil(page, 'save/', change);
    await warns(page, /damaged/);
    await joinByHint(page);
    assert.deepEqual((await storedUnder(page, 'aside/')).map(([, text]) => text), [spoilt]);
  });
}

test('Bad save: a damaged photo costs the picture, and not the progress', async (t) => {
  const { page } = await begin(t, { allow: /Failed to load resource/ });
  await spoil(page, 'photo/', (text) => text.slice(0, 60));
  await warns(page, /picture can't be loaded/);
  await hasGroups(page, 10);
  await joinByHint(page);
});

const REFUSALS = {
  blocked: () => { IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }; },
  full: () => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; },
};

for (const [cause, script] of Object.entries(REFUSALS)) {
  test(`Bad save: with IndexedDB ${cause}, a photo plays on with a notice, and can be restored`, async (t) => {
    const { page } = await openCard(t, { script });
    await warns(page, new RegExp(`storage is ${cause}`));
    await build(page, 3);
    await recutBy(page, 'New game');
    await recutBy(page, 'Restore previous game');
    await hasGroups(page, 10);
    assert.deepEqual(await inSight(page), PIECES);
  });
}

/** As privacy add-ons do: reading a canvas succeeds, and gives a blank. */
function blankCanvasReads() {
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function blank(...details) {
    toBlob.apply(this.cloneNode(), details);
  };
}

test('Browser add-ons: when canvas reads come back blank, the photo is kept or its loss is announced', async (t) => {
  const { page } = await openCard(t, { script: blankCanvasReads });
  const warning = await alerts(page);
  await reloadSaved(page);
  if (!warning.includes("photo can't be saved")) assert.deepEqual(await inSight(page), PIECES);
});

// Two tabs

test('Two tabs: each follows the photo and the drops of the other', async (t) => {
  const one = await openTable(t);
  const other = await visit(await one.context().newPage(), 'table/');
  await setHidden(other, true);
  await usePhoto(one, CARD);
  await build(one, 3);
  await hasGroups(other, 10);
  await hasPieces(other, 12);
  await assertLaid(other, await fitted(one));
  await setHidden(one, true);
  await setHidden(other, false);
  await joinByHint(other);
  await hasGroups(one, await data(other, 'groups'));
});

/** Two tabs on one puzzle, with a clock that moves only when told to. The second hears nothing from the first. */
async function deafTabs(t) {
  const first = await openAt(t, 'table/?pieces=12&seed=clover', NOON);
  const deaf = await first.context().newPage();
  await deaf.addInitScript(() => { delete window.BroadcastChannel; });
  return [first, await visit(deaf, 'table/')];
}

test('Two tabs: one that heard nothing catches up, and overwrites no drop', async (t) => {
  const [first, stale] = await deafTabs(t);
  await joinByHint(first);
  await database(first);
  await button(stale, 'Tidy').click();
  await hasGroups(stale, 11);
  await reload(first);
  await hasGroups(first, 11);
});

// News takes a moment to cross between tabs, and a deaf tab stays in that moment.
test("Two tabs: a drop is not lost to a tick of the other tab's clock", async (t) => {
  const [ticking, page] = await deafTabs(t);
  await setHidden(page, true);
  await ticking.clock.runFor(1500);
  await database(ticking);
  await setHidden(page, false);
  await type(page, 'n', 'ArrowDown', 'Enter');
  const [[, save]] = await storedUnder(page, 'save/');
  assert.match(save, /^moves d/m);
});

// The download

test('the table works offline once it has been opened', async (t) => {
  const site = await serve();
  t.after(site.close);
  const page = await visit(await newTab(t, { serviceWorkers: 'allow' }), `${site.url}table/?pieces=12`);
  await usePhoto(page, CARD);
  await build(page, 3);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  site.isDown = true;
  await reloadSaved(page);
  await hasGroups(page, 10);
  await page.getByLabel('Cut from').selectOption('The lantern party');
  await recutBy(page, '24');
  await joinByHint(page);
  assert.equal(await alerts(page), '');
});

test("the small games' pages never request the table's code", async (t) => {
  const page = await newTab(t);
  const asked = host.requests.length;
  const tableCode = () => host.requests.slice(asked).filter((request) => /table(_bg\.wasm|\.css)$/.test(request));
  for (const path of ['', ...Object.keys(OPENINGS).map((game) => `${game}/`)]) await visit(page, path);
  await goTo(page, 'Records');
  assert.deepEqual(tableCode(), []);
  await visit(page, 'table/');
  assert.equal(tableCode().length, 2);
});
