// The list of saved games, and the offer of a backup.
import { phone } from './support/chromium.js';
import { CLOVER, NOON } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { aim, press, tap, twice } from './support/hands.js';
import { alerts, button, exportRecords, has, holding, importFile, link, openTab, ready, reports, score, shows, visit, warns } from './support/page.js';
import { GAMES, begin, dig } from './support/play.js';
import { allSaved, oldExport, oldPhotoPuzzle, oldSave, storedUnder } from './support/store.js';
import { PIECES, build, card, inSight, test } from './support/table.js';

test.use({ reducedMotion: 'reduce' });

const rows = (page, game) => page.locator(game ? `[data-save=${game}]` : '[data-save]');

test('every kept game is listed with its progress and its day, the last played first, and opens as it was', async ({ open }) => {
  const [page, played] = [await open('saved/', { at: NOON }), {}];
  await reports(page, 'No game is kept in this browser.');
  await page.clock.resume();
  for (const [day, game] of GAMES.entries()) {
    await page.clock.setSystemTime(`2026-03-1${day}T12:00Z`);
    played[game] = await begin(page, game);
    await press(page, 'New game');
  }
  await visit(page, 'saved/');
  await expect(rows(page)).toHaveText([
    /Jig-Saw Puzzle\s*1 of 12 tiles placed\s*Seed clover · Last played today, 12:00/,
    /Mole and Mowers Standard\s*1 turn, \d+ mowers left\s*Seed clover · Last played yesterday/,
    /Truffle Hunt 10×10\s*3 tries left\s*Seed clover · Last played 2 days ago/,
    /Hiding Game\s*Run 1, day 2\s*Seed clover · Last played 3 days ago/,
  ]);
  await reports(page, /^4 games in this browser, using \d+ kB\.$/);
  await expect(rows(page, 'mowers').locator('image[href$="mole.svg"]')).toHaveCount(1);
  await expect(rows(page, 'truffle').locator('image'), 'it points southeast').toHaveAttribute('transform', /rotate\(135/);
  for (const game of GAMES) {
    await rows(await visit(page, 'saved/'), game).getByRole('link').click();
    await shows(page, played[game]);
    await expect(page).toHaveURL(`${game}/`);
  }
});

test('an old game opens from the shelf in its own mode, however many have replaced it', async ({ page }) => {
  for (const col of [1, 2, 3, 4]) await dig(await visit(page, `truffle/?size=15&seed=moss${col}`), ...col === 1 ? [[1, 1], [1, 2]] : [[1, col]]);
  await rows(await visit(page, 'saved/')).filter({ hasText: '2 tries left' }).getByRole('link').click();
  await expect(page).toHaveURL('truffle/?size=15');
  await expect.poll(() => holding(page, 'miss')).toEqual([[1, 1], [1, 2]]);
  await press(page, 'Restore previous game');
  await expect.poll(() => holding(page, 'miss')).toEqual([[1, 4]]);
});

test('a photo puzzle has its own thumbnail, is deleted with its photo, and comes back whole with Undo', async ({ openCard }) => {
  const { page } = await openCard();
  await build(page, 3);
  await visit(page, 'saved/');
  await expect(rows(page)).toContainText('18% joined');
  await expect(rows(page).locator('img')).toHaveAttribute('src', /^data:image\/jpeg/);
  await press(page, 'Delete');
  await expect(rows(page)).toHaveCount(0);
  expect([...await storedUnder(page, 'photo/'), ...await storedUnder(page, 'thumbnail/')]).toEqual([]);
  await press(page, 'Undo');
  await Promise.all([page.waitForEvent('load'), rows(page).getByRole('link').click()]);
  await ready(page);
  await has(page, { groups: 10 });
  expect(await inSight(page)).toEqual(PIECES);
});

test('One press too many: a double tap on Delete deletes one game, and undoes nothing', async ({ newPage }) => {
  const page = await newPage(phone(390, 664));
  for (const game of ['hiding', 'mowers']) await begin(page, game);
  const [place, spot] = [(await visit(page, 'saved/')).locator('.saved li').first(), page.locator('.saved li button').first()];
  const before = await place.boundingBox();
  const target = await aim(spot);
  await twice(page, () => tap(page, target), () => expect(spot).toHaveText('Undo'));
  expect(await storedUnder(page, 'save/')).toHaveLength(1);
  await expect(rows(page)).toHaveCount(1);
  expect(await place.boundingBox()).toEqual(before);
});

test('the shelf follows another tab, and the link of a deleted game says that it has gone', async ({ page }) => {
  const shelf = await openTab(page, 'saved/');
  await begin(page, 'truffle');
  const address = await rows(shelf).getByRole('link').getAttribute('href');
  await dig(page, CLOVER.truffle[10]);
  await expect(shelf.getByRole('heading', { name: 'Finished' })).toBeVisible();
  await press(shelf, 'Delete');
  await expect(rows(shelf)).toHaveCount(0);
  await warns(await visit(shelf, address), /not kept in this browser/);
  await has(shelf, { state: 'playing' });
});

for (const [name, remove] of Object.entries({
  Delete: async (page) => press(await visit(page, 'saved/'), 'Delete'),
  'Erase everything': async (page) => { await press(await visit(page, 'records/'), 'Erase everything'); await press(page, 'Yes, erase'); },
})) {
  test(`${name} is not undone by the clock of a tab that shows the puzzle`, async ({ openCard }) => {
    const { page } = await openCard();
    await build(page, 2);
    await allSaved(page);
    const other = await page.context().newPage();
    await remove(other);
    await expect(other.getByText(/^Deleted|has been erased/)).toBeVisible();
    for (let tick = 0; tick < 2; tick++) await expect(score(page)).not.toHaveText(await score(page).textContent());
    await allSaved(page);
    expect(await storedUnder(other, 'photo/')).toEqual([]);
    await expect(rows(await visit(other, 'saved/'))).toHaveCount(0);
  });
}

test('no page reads more at its start with a hundred photo puzzles than with three', async ({ open }) => {
  const countReads = () => {
    const { getAll } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.getAll = function counted(range) {
      const request = getAll.call(this, range);
      request.addEventListener('success', () => { window.reads += 'ready' in document.documentElement.dataset ? 0 : request.result.length; });
      return request;
    };
  };
  const url = `data:image/png;base64,${(await card()).buffer.toString('base64')}`;
  const readsWith = async (count) => {
    const page = await open('records/', { script: countReads });
    const puzzles = Array.from({ length: count }, (_, id) => oldPhotoPuzzle(url.replace(';', `;id=${id};`), { id, rank: id }));
    await importFile(page, oldExport({ database: Object.assign({}, ...puzzles) }));
    await reports(page, new RegExp(`^Imported ${count} saved games`));
    const reads = [];
    for (const path of ['', 'table/', 'mowers/', 'records/']) reads.push(await (await visit(page, path)).evaluate(() => window.reads));
    await expect(alerts(page)).toHaveCount(0);
    return reads;
  };
  const [few, many] = [await readsWith(3), await readsWith(100)];
  expect(Math.min(...few.slice(0, 2))).toBeGreaterThan(0);
  expect(Math.max(...many)).toBeLessThan(Math.max(...few) + 4);
});

const offer = (page) => link(page, 'Back up in Records');
const fiveGames = oldExport({ local: Object.assign({}, ...[1, 2, 3, 4, 5].map((id) => oldSave('hiding', { id, deal: '7', moves: '1,2 ' }))) });

async function withFiveGames(open, options) {
  const page = await open('records/', options);
  await importFile(page, fiveGames);
  await reports(page, /^Imported 5/);
  return page;
}

/** Waits until the offer has had its chance. */
async function expectNoOffer(page) {
  await visit(page, 'hiding/');
  await expect(page.locator('.note')).toBeAttached();
  await allSaved(page);
  await storedUnder(page, 'save/');
  await expect(offer(page)).toHaveCount(0);
}

test('a player with much to lose is offered a backup, until they export or decline', async ({ open, page }) => {
  await begin(page, 'truffle');
  await expectNoOffer(page);

  const exporting = await withFiveGames(open);
  await offer(await visit(exporting, '')).click();
  await expect(exporting.getByText(/Safari does after a week.*installed app/)).toBeVisible();
  await exportRecords(exporting);
  await reports(exporting, /^Exported/);
  await expectNoOffer(exporting);

  const declining = await withFiveGames(open);
  await button(await visit(declining, 'table/'), 'Not now').click();
  await expectNoOffer(declining);
  await declining.clock.setFixedTime(Date.now() + 16 * 86_400_000);
  await expect(offer(await visit(declining, 'saved/'))).toBeVisible();
});

test("there is no offer where storage is persistent, but Safari's word for that is not taken", async ({ open }) => {
  const persistent = () => { if (navigator.storage) navigator.storage.persisted = async () => true; };
  await expectNoOffer(await withFiveGames(open, { script: persistent }));
  const safari = await withFiveGames(open, { script: [persistent, () => { navigator.standalone = false; }] });
  await expect(offer(await visit(safari, ''))).toBeVisible();
});
