import { NOON } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { drag, type } from './support/hands.js';
import {
  alerts, button, data, exportRecords, exportText, goTo, importFile, has, installed, link, openSeed, openTab, ready, record, reload, score, setHidden, share,
  shareNote, state, visit, warns,
} from './support/page.js';
import { allSaved, spoil, storedUnder, withDigitChanged } from './support/store.js';
import { deafen } from './support/stubs.js';
import {
  PIECES, beside, build, card, countField, expectLaid, inSight, joinByHint, look, recut, recutBy, reloadSaved, sight,
  submitCount, test as base, usePhoto,
} from './support/table.js';

/** The pieces after Fit, which is the view that a puzzle opens with. */
async function fitted(page) {
  await type(page, 'f');
  return look(page);
}

const test = base.extend({
  /** `openBegun(options)` has the card with three pieces joined and saved. */
  openBegun: ({ openCard }, use) => use(async (options) => {
    const { page } = await openCard(options);
    await build(page, 3);
    await allSaved(page);
    return { page, pieces: await fitted(page) };
  }),
});

async function expectResumed(page, pieces) {
  await has(page, { groups: 10 });
  await expectLaid(page, pieces);
}

test('Lost game: a photo and every drop outlast a reload and a closed tab', async ({ openBegun }) => {
  const { page, pieces } = await openBegun();
  await reload(page);
  await expectResumed(page, pieces);
  await drag(page, pieces[3], beside(pieces[2], 1, 0));
  await reloadSaved(page);
  await has(page, { groups: 9 });
  const last = await look(page);
  await page.close();
  await expectLaid(await openTab(page, 'table/'), last);
});

test('Lost game: a drop outlasts a reload that follows at once', async ({ openBegun }) => {
  const { page, pieces } = await openBegun();
  await page.evaluate(() => addEventListener('pointerup', () => location.reload()));
  await Promise.all([page.waitForEvent('load'), drag(page, pieces[3], beside(pieces[2], 1, 0))]);
  await ready(page);
  await has(page, { groups: 9 });
});

test('Clock: a puzzle that is left for another page keeps its pieces and its time, and an untouched one starts from nought', async ({ openTable }) => {
  const page = await openTable({ at: NOON });
  await page.clock.resume();
  const stepOut = async () => {
    await page.clock.fastForward('01:00:00');
    await expect(score(page)).toHaveText(/^01:0/);
    await goTo(page, 'Records');
    await page.clock.fastForward('05:00:00');
    await goTo(page, 'Table');
    await has(page, { pieces: 12 });
  };
  await stepOut();
  await expect(score(page)).toHaveText(/^00:0/);

  await usePhoto(page, await card());
  await build(page, 3);
  const pieces = await fitted(page);
  await stepOut();
  await expectResumed(page, pieces);
  await expect(score(page)).toHaveText(/^01:0/);
  await page.clock.fastForward('01:00:00');
  await expect(score(page)).toHaveText(/^02:0/);
});

test("Lost game: Restore brings a photo back after New game, another count and a friend's link", async ({ openBegun }) => {
  const { page, pieces } = await openBegun();
  await recutBy(page, 'New game');
  await recutBy(page, '24');
  await visit(page, 'table/?pieces=6&seed=friend');
  await recutBy(page, 'Restore previous game');
  await expectResumed(page, pieces);
  await expect(button(page, 'Restore previous game')).toHaveCount(0);
});

test('Lost game: a photo puzzle with no move outlasts New game and Restore', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  await recutBy(page, 'New game');
  await joinByHint(page);
  for (let press = 0; press < 3; press++) await recutBy(page, 'Restore previous game');
  await reloadSaved(page);
  await expectLaid(page, pieces);
});

function watchWrites() {
  const { put } = IDBObjectStore.prototype;
  window.writes = [];
  IDBObjectStore.prototype.put = function watched(text, key) {
    window.writes.push(text.length ?? text.size);
    return put.call(this, text, key);
  };
}

test('a drop writes no more at 20,000 pieces than at 12, and never the photo again', async ({ openTable }) => {
  const largestWrite = async (count) => {
    const page = await openTable({ script: watchWrites });
    await countField(page).fill(`${count}`);
    await usePhoto(page, await card());
    await allSaved(page);
    await page.evaluate(() => { window.writes = []; });
    await joinByHint(page);
    await allSaved(page);
    const writes = await page.evaluate(() => window.writes);
    // At most one for each hint and for the drop, and room for a tick of the clock with each.
    expect(writes.length).toBeGreaterThanOrEqual(1);
    expect(writes.length).toBeLessThan(20);
    return Math.max(...writes);
  };
  const [few, many] = [await largestWrite(12), await largestWrite(20_000)];
  // Larger numbers take a few more digits.
  expect(many).toBeLessThan(Math.min(few + 40, 400));
});

// Links

test('a seed cuts the same puzzle in any profile, and another seed cuts another', async ({ openTable, newPage }) => {
  const [clover, same, other] = [await openTable(), await newPage(), await newPage()];
  const expected = await sight(clover);
  expect(await sight(await visit(same, 'table/?seed=%20CLOVER&pieces=12'))).toBe(expected);
  expect(await sight(await visit(other, 'table/?seed=fern&pieces=12'))).not.toBe(expected);
});

test('the Seed form names the count that it needs, and with that count cuts the same puzzle', async ({ openTable }) => {
  const [one, other] = [await openTable({ query: 'pieces=50&seed=fern' }), await openTable()];
  await expect(await openSeed(one)).toHaveAccessibleName(/^Everyone who cuts with 50 in Pieces and then types the same seed/);
  await recut(other, () => submitCount(other, 50));
  await (await openSeed(other)).fill('fern');
  await recut(other, () => type(other, 'Enter'));
  for (const page of [one, other]) await page.evaluate(() => scrollTo(0, 0));
  expect(await sight(other)).toBe(await sight(one));
});

test("Daily cuts the puzzle of the day's link", async ({ open, newPage }) => {
  const page = await open('table/?pieces=12', { at: NOON });
  await page.clock.resume();
  await recutBy(page, 'Daily');
  await expect(page).toHaveURL('table/?pieces=12&daily=2026-03-14');
  expect(await sight(await visit(await newPage(), page.url()))).toBe(await sight(page));
});

test('Sharing: a link cuts the picture that was chosen', async ({ openTable, newPage }) => {
  const page = await openTable();
  await page.getByLabel('Cut from').selectOption('The snowy garden');
  await recutBy(page, '24');
  const { text, url } = await share(page);
  expect(text).not.toMatch(/photo/);
  const friend = await visit(await newPage(), url);
  expect(await sight(friend)).toBe(await sight(page));
  await type(friend, 'p');
  await expect(friend.getByRole('img', { name: 'The snowy garden' })).toBeVisible();
});

test('Sharing: both ends are told that a photo is not in the link, which still plays', async ({ openCard, newPage }) => {
  const { page } = await openCard();
  const { text, url } = await share(page);
  await expect(shareNote(page)).toContainText('The photo is not in the link');
  expect(text).toMatch(/^The photo is not in the link/);
  const friend = await visit(await newPage(), url);
  await joinByHint(friend);
  await has(friend, { pieces: 12 });
  await expect(alerts(friend)).toHaveCount(0);
});

// Records

test('a finished puzzle is recorded once under its count, and with hints sets no best', async ({ openTable }) => {
  const page = await openTable({ query: 'pieces=6&seed=clover' });
  while (await state(page) === 'playing') await joinByHint(page);
  await countField(page).fill('12');
  await usePhoto(page, await card());
  await build(page, 12);
  const [taken] = (await page.locator('.finished').textContent()).match(/[\d:]{8}/);
  await reloadSaved(page);
  await has(page, { state: 'won' });
  await visit(page, 'records/');
  const scores = async (count) => (await record(page, `Jigsaw Table, ${count} pieces`)).slice(0, 3);
  expect(await scores(6)).toEqual(['1', '1', '–']);
  expect(await scores(12)).toEqual(['1', '1', taken]);
});

test('a table is named by the pieces that it has, on the home page, in Share and in the records', async ({ openTable }) => {
  const page = await openTable({ query: 'pieces=50&seed=clover' });
  await has(page, { pieces: 48 });
  await joinByHint(page);
  expect((await share(page)).text).toMatch(/^Recess: Jigsaw Table, 48 pieces\./);
  await goTo(page, 'Recess');
  await link(page, 'In progress · 48 pieces').click();
  await has(page, { pieces: 48 });
  while (await state(page) === 'playing') await type(page, 'h');
  await goTo(page, 'Records');
  expect((await record(page, 'Jigsaw Table, 48 pieces')).slice(0, 2)).toEqual(['1', '1']);
  await expect(page.getByText('50 pieces')).toHaveCount(0);
});

test('an export carries the puzzle and its photo to a fresh profile', async ({ openBegun, newPage }) => {
  const { page, pieces } = await openBegun();
  const download = await exportRecords(await visit(page, 'records/'));
  const fresh = await visit(await newPage(), 'records/');
  await fresh.getByLabel('Import').setInputFiles(await download.path());
  await expect(fresh.getByText('Imported 1 saved game')).toBeVisible();
  await expectResumed(await visit(fresh, 'table/'), pieces);
});

// When storage goes wrong

for (const [name, change] of [['cut short', (text) => text.slice(0, -15)], ['replaced by JSON', () => '{"x":1}']]) {
  test(`Bad save: one ${name} is kept, and play goes on`, async ({ openBegun }) => {
    const { page } = await openBegun();
    const [[key]] = (await storedUnder(page, 'save/')).filter(([, text]) => text.includes('photo/'));
    const spoilt = await spoil(page, key, change);
    await warns(await visit(page, 'table/'), /damaged/);
    await joinByHint(page);
    expect(await storedUnder(page, key)).toEqual([[key, spoilt]]);
  });
}

test('A changed digit: in a photo it costs the picture and not the progress, and a backup mends it', async ({ openBegun }) => {
  const { page, pieces } = await openBegun();
  const backup = await exportText(page);
  await spoil(page, 'photo/', (text) => text.replace(/\d(?=.{300})/, (digit) => (Number(digit) + 1) % 10));
  await warns(await visit(page, 'table/'), /photo is damaged/);
  await has(page, { groups: 10 });
  await exportText(page);
  await warns(page, 'Damaged on this device: 1 photo.');
  await importFile(page, backup);
  await expect(page.getByText('That mended 1 damaged game.')).toBeVisible();
  await expectResumed(await visit(page, 'table/'), pieces);
});

test("A changed digit: in a long game's past it is named and never replayed, and a backup mends it", async ({ openTable }) => {
  const page = await openTable();
  await joinByHint(page);
  await button(page, 'Tidy').click();
  const [groups, backup] = [await data(page, 'groups'), await exportText(page)];
  await spoil(page, 'past/', withDigitChanged);
  await warns(await visit(page, 'table/'), /damaged/);
  await expect((await visit(page, 'saved/')).locator('[data-save=table]')).toContainText('Damaged');
  await importFile(await visit(page, 'records/'), backup);
  await expect(page.getByText('That mended 1 damaged game.')).toBeVisible();
  await has(await visit(page, 'table/'), { groups });
});

const REFUSALS = {
  blocked: () => { IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }; },
  full: () => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; },
};

for (const [cause, script] of Object.entries(REFUSALS)) {
  test(`Bad save: with IndexedDB ${cause}, a photo plays on with a notice, and can be restored`, async ({ openCard }) => {
    const { page } = await openCard({ script });
    await warns(page, new RegExp(`storage is ${cause}`));
    await build(page, 3);
    await recutBy(page, 'New game');
    await recutBy(page, 'Restore previous game');
    await has(page, { groups: 10 });
    expect(await inSight(page)).toEqual(PIECES);
  });
}

/** As privacy add-ons do: reading a canvas succeeds, and gives a blank. */
function blankCanvasReads() {
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function blank(...details) {
    toBlob.apply(this.cloneNode(), details);
  };
}

test("Browser add-ons: when canvas reads come back blank, the photo's loss is announced, and play goes on", async ({ openCard }) => {
  const { page } = await openCard({ script: blankCanvasReads });
  await warns(page, /photo can't be saved/);
  await build(page, 3);
  expect(await storedUnder(page, 'photo/'), 'a blank is not kept as the photo').toEqual([]);
});

// Two tabs

test('Two tabs: each follows the drops of the other', async ({ openTable }) => {
  const one = await openTable();
  await usePhoto(one, await card());
  await allSaved(one);
  const other = await openTab(one, 'table/');
  await setHidden(other, true);
  await build(one, 3);
  await has(other, { groups: 10 });
  await has(other, { pieces: 12 });
  await expectLaid(other, await fitted(one));
  await setHidden(one, true);
  await setHidden(other, false);
  await joinByHint(other);
  await has(one, { groups: await data(other, 'groups') });
});

/** Two tabs on one puzzle, with a clock that moves only when told to. The second hears nothing from the first. */
async function deafTabs(open) {
  const first = await open('table/?pieces=12&seed=clover', { at: NOON });
  const deaf = await first.context().newPage();
  await deaf.addInitScript(deafen);
  await allSaved(first);
  await visit(deaf, 'table/');
  await expect(shareNote(deaf)).toBeAttached();
  return [first, deaf];
}

test('Two tabs: one that heard nothing catches up, and overwrites no drop', async ({ open }) => {
  const [first, stale] = await deafTabs(open);
  await joinByHint(first);
  await allSaved(first);
  await button(stale, 'Tidy').click();
  await has(stale, { groups: 11 });
  await reload(first);
  await has(first, { groups: 11 });
});

// News takes a moment to cross between tabs, and a deaf tab stays in that moment.
test("Two tabs: a drop is not lost to a tick of the other tab's clock", async ({ open }) => {
  const [ticking, page] = await deafTabs(open);
  await setHidden(page, true);
  await ticking.clock.runFor(1500);
  await allSaved(ticking);
  await setHidden(page, false);
  await type(page, 'n', 'ArrowDown', 'Enter');
  const [[, save]] = await storedUnder(page, 'save/');
  expect(save).toMatch(/^moves d/m);
});

// The download

test('the table works offline once it has been opened', async ({ newPage, newHost }) => {
  const site = await newHost();
  const page = await visit(await newPage({ serviceWorkers: 'allow' }), `${site.url}table/?pieces=12`);
  await usePhoto(page, await card());
  await build(page, 3);
  await installed(page);
  site.isDown = true;
  await reloadSaved(page);
  await has(page, { groups: 10 });
  await page.getByLabel('Cut from').selectOption('The lantern party');
  await recutBy(page, '24');
  await joinByHint(page);
  await expect(alerts(page)).toHaveCount(0);
});
