import { PLAIN_HOST } from './support/chromium.js';
import { CLOVER, LAWN, TRUFFLE, clover, die } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { HANDS, press, type, typeSlowly } from './support/hands.js';
import { SITES } from './support/host.js';
import {
  alerts, button, cell, exportRecords, goTo, has, holding, link, openTab, position, record, reload, says, shareNote, shows, state,
  tile, visit, warns,
} from './support/page.js';
import { GAMES, begin, dig, halve } from './support/play.js';
import { allSaved, seal, spoil, stored, storedUnder } from './support/store.js';
import { deafen, fillStorage } from './support/stubs.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

const RESTORE = 'Restore previous game';

const mowersMove = (keys) => async (page, roll) => typeSlowly(page, keys[roll(keys.length) - 1]);
const RANDOM_MOVES = {
  'hiding/?seed=fern': async (page, roll) => typeSlowly(page, await state(page) === 'lost' ? 'y' : `${roll(4)}`),
  'truffle/?seed=fern': (page, roll) => dig(page, [roll(10), roll(10)]),
  'mowers/?seed=fern': mowersMove('qweasdzxckbh'),
  'mowers/?seed=fern&mode=puzzle&level=medium': mowersMove('qweasdzxcuu'),
  'mowers/?seed=fern&mode=campaign': mowersMove('qweasdzxckb'),
  'jigsaw/?seed=fern': (page, roll) => HANDS.mouse.carry(page, tile(page, roll(12)), cell(page, roll(12))),
};

for (const [path, move] of Object.entries(RANDOM_MOVES)) {
  test(`Lost game: a reload after every move of ${path} changes nothing, luck included`, async ({ open }) => {
    const [steady, reloading] = [await open(path), await open(path)];
    const [roll, sameRoll] = [die(7), die(7)];
    // A refusal's words are not saved, so the status is left out.
    const board = async (page) => ({ ...await position(page), status: '' });
    const dealt = await board(steady);
    for (let moves = 0; moves < 8 && (await state(steady) === 'playing' || path.startsWith('hiding')); moves++) {
      await move(steady, roll);
      await move(reloading, sameRoll);
      await reload(reloading);
      expect(await board(reloading)).toEqual(await board(steady));
    }
    expect(await board(steady), 'a move was made').not.toEqual(dealt);
  });
}

for (const game of GAMES) {
  test(`Lost game: ${game} outlasts a switch of game, a closed tab, New game and a friend's link`, async ({ newPage }) => {
    const first = await newPage();
    const before = await begin(first, game);
    await expect(button(first, RESTORE)).toHaveCount(0);
    await goTo(first, 'Records');
    await first.goBack();
    await shows(first, before);
    await first.close();
    const page = await openTab(first, `${game}/`);
    await shows(page, before);
    await shows(await visit(page, `${game}/?seed=Clover`), before);

    // Deals that are never played must not push it out.
    await press(page, 'New game');
    await expect(page).toHaveURL(`${game}/`);
    await press(page, 'New game');
    await visit(page, `${game}/?seed=friend`);
    await press(page, RESTORE);
    await shows(page, before);
    await expect(button(page, RESTORE)).toHaveCount(0);
  });
}

test('Restore goes back to the game last replaced, and each mode keeps its own', async ({ page }) => {
  for (const col of [1, 2, 3]) await dig(await visit(page, `truffle/?seed=moss${col}`), [1, col]);
  await link(page, '7×7').click();
  await says(page, /^Find the buried truffle in 3 tries/);
  await link(page, '10×10').click();
  for (const col of [3, 2, 3]) {
    await expect.poll(() => holding(page, 'miss')).toEqual([[1, col]]);
    await press(page, RESTORE);
  }
});

// The session's own tests try more kinds of damage. These are the two things that a player can be told.
const DAMAGE = {
  'cut short': [(text) => text.slice(0, -15), /damaged/],
  'from a newer version': [(text, key) => seal(key, text.replace('recess 2', 'recess 3')), /newer version/],
};

for (const [name, [change, cause]] of Object.entries(DAMAGE)) {
  test(`Bad save: one ${name} is kept whole, and play goes on`, async ({ page }) => {
    const other = await begin(page, 'mowers');
    await begin(page, 'truffle');
    const [[key]] = await storedUnder(page, 'save/truffle/');
    const spoilt = await spoil(page, key, (text) => change(text, key));
    await warns(await visit(page, TRUFFLE), cause);
    await dig(page, CLOVER.truffle[10]);
    await says(page, 'You found the truffle!');

    await reload(page);
    await expect(alerts(page)).toHaveCount(0);
    expect((await stored(page))[key]).toBe(spoilt);
    await expect((await visit(page, 'saved/')).locator('[data-save=truffle]').first()).toContainText(new RegExp(cause, 'i'));
    await shows(await visit(page, 'mowers/'), other);
  });
}

test('Bad save: with storage denied, every game plays on with a notice', async ({ newPage }) => {
  const deny = () => {
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
  };
  const page = await newPage({ script: deny });
  for (const game of GAMES) {
    const before = await begin(page, game);
    await warns(page, /storage is blocked/);
    await goTo(page, 'Records');
    await page.goBack();
    await shows(page, before);
  }
  await button(page, 'Dismiss').click();
  await expect(alerts(page)).toHaveCount(0);
});

test('Bad save: with storage full, play goes on with a notice, and is saved once there is room', async ({ page }) => {
  const other = await begin(page, 'hiding');
  await begin(page, 'truffle');
  await allSaved(page);
  await page.evaluate(fillStorage);
  await dig(page, [1, 2]);
  await warns(page, /storage is full/);
  await dig(page, [1, 3]);
  await page.evaluate(() => window.makeRoom());
  await expect(alerts(page)).toHaveCount(0);
  await allSaved(page);
  await reload(page);
  await expect.poll(() => holding(page, 'miss')).toEqual([[1, 1], [1, 2], [1, 3]]);
  await shows(await visit(page, 'hiding/'), other);
});

test('persistent storage is asked for once there is a move to keep', async ({ open }) => {
  const spy = () => {
    window.asked = 0;
    Object.defineProperty(navigator, 'storage', { value: { persist: async () => window.asked++, persisted: async () => false } });
  };
  const page = await open(TRUFFLE, { script: spy });
  await allSaved(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await dig(page, [1, 1], [1, 2]);
  await allSaved(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('Two tabs: each follows the moves of the other, and keeps its game when the other changes', async ({ newPage }) => {
  const one = await newPage();
  const other = await one.context().newPage();
  for (const game of GAMES) {
    await allSaved(await visit(other, clover(game)));
    const played = await begin(one, game);
    await shows(other, played);
    await shows(await visit(one, `${game}/`), played);
    const linked = await position(await visit(other, `${game}/?seed=friend`));
    await expect.poll(() => one.evaluate(() => history.state)).toMatch(/^save/);
    await allSaved(other);
    await shows(one, played);
    await reload(one);
    await shows(one, played);
    await shows(other, linked);

    await press(one, 'New game');
    const fresh = await position(one);
    await reload(one);
    await shows(one, fresh);
  }
});

test('a finished daily shows its result however many games follow it, and says so even once it is deleted', async ({ open }) => {
  const daily = 'truffle/?daily=2026-03-14';
  const page = await open(daily);
  await halve(page);
  const finished = await position(page);
  for (const seed of ['daisy', 'fern', 'moss']) await halve(await visit(page, `truffle/?seed=${seed}`));
  await shows(await visit(page, daily), finished);

  const row = (await visit(page, 'saved/')).locator('[data-save]', { hasText: 'Daily 2026-03-14' });
  await button(row, 'Delete').click();
  await expect(row).toHaveCount(0);
  await says(await visit(page, daily), /^You have played this daily, and your result was \d tr/);
});

test('Two tabs: one that heard nothing catches up, and overwrites no move or record', async ({ context }) => {
  const [fresh, stale] = [await context.newPage(), await context.newPage()];
  await stale.addInitScript(deafen);
  await type(await visit(fresh, LAWN), 's');
  await allSaved(fresh);
  await allSaved(await visit(stale, LAWN));
  await expect(stale.locator('.note')).toBeAttached();
  await type(fresh, 's');
  await allSaved(fresh);
  await type(stale, 'w');
  await says(stale, 'This game moved on in another tab, and has caught up here.');
  await has(stale, { state: 'won' });
  await goTo(stale, 'Records');
  expect((await record(stale, 'Mole and Mowers, Own board')).slice(0, 2)).toEqual(['1', '1']);
});

test('two copies of the site on one host share nothing', async ({ page, newHost }) => {
  const both = await newHost(SITES);
  const before = await begin(page, 'truffle', `${both.origin}/recess/`);
  await button(page, 'Mute').click();
  await visit(page, `${both.origin}/truffle/?seed=clover`);
  await expect.poll(() => holding(page, 'miss')).toEqual([]);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
  await goTo(page, 'Records');
  await button(page, 'Erase everything').click();
  await press(page, 'Yes, erase');
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await shows(await visit(page, `${both.origin}/recess/truffle/`), before);
});

test('over plain HTTP every game plays, saves and shares, and records export', async ({ newPage, host }) => {
  const page = await newPage({ serviceWorkers: 'allow' });
  for (const game of GAMES) {
    const before = await begin(page, game, host.url.replace('127.0.0.1', PLAIN_HOST));
    await reload(page);
    await shows(page, before);
  }
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, 'Share').click();
  await expect(shareNote(page)).toContainText('Copy this link:');
  await goTo(page, 'Records');
  await exportRecords(page);
});
