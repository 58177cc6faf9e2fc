import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PLAIN_HOST } from './chromium.js';
import { button, host, open, profile, state, visit } from './harness.js';
import { SITES, serve } from './host.js';
import {
  CLOVER, OPENINGS, PINCER, alerts, begin, cell, centre, die, dig, drag, eventually, goTo, holding, link, newTab, openWith, position, reload,
  rows, says, shows, stored, tile, type, warns,
} from './players.js';

const GAMES = Object.keys(OPENINGS);
const restore = (page) => button(page, 'Restore previous game');

const mowersMove = (keys) => async (page, roll) => type(page, keys[roll(keys.length) - 1]);
const RANDOM_MOVES = {
  'hiding/?seed=fern': async (page, roll) => type(page, await state(page) === 'lost' ? 'y' : `${roll(4)}`),
  'truffle/?seed=fern': (page, roll) => dig(page, [roll(10), roll(10)]),
  'mowers/?seed=fern': mowersMove('qweasdzxckbh'),
  'mowers/?seed=fern&mode=puzzle&level=medium': mowersMove('qweasdzxcuu'),
  'mowers/?seed=fern&mode=campaign': mowersMove('qweasdzxckb'),
  'jigsaw/?seed=fern': async (page, roll) => drag(page, await centre(tile(page, roll(12))), await centre(cell(page, roll(12)))),
};

for (const [path, move] of Object.entries(RANDOM_MOVES)) {
  test(`Lost game: a reload after every move of ${path} changes nothing, luck included`, async (t) => {
    const [steady, reloading] = [await open(t, path), await open(t, path)];
    const [roll, sameRoll] = [die(7), die(7)];
    // A refusal's words are not saved, so the status is left out.
    const board = async (page) => ({ ...await position(page), status: '' });
    for (let moves = 0; moves < 8 && (await state(steady) === 'playing' || path.startsWith('hiding')); moves++) {
      await move(steady, roll);
      await move(reloading, sameRoll);
      await reload(reloading);
      assert.deepEqual(await board(reloading), await board(steady));
    }
  });
}

for (const game of GAMES) {
  test(`Lost game: ${game} outlasts a switch of game, a closed tab, New game and a friend's link`, async (t) => {
    const first = await newTab(t);
    const before = await begin(first, game);
    assert.equal(await restore(first).count(), 0);
    await goTo(first, 'Records');
    await first.goBack();
    await shows(first, before);
    await first.close();
    const page = await visit(await first.context().newPage(), `${game}/`);
    await shows(page, before);
    await shows(await visit(page, `${game}/?seed=Clover`), before);

    // Deals that are never played must not push it out.
    await button(page, 'New game').click();
    assert.equal(page.url(), `${host.url}${game}/`);
    await button(page, 'New game').click();
    await visit(page, `${game}/?seed=friend`);
    await restore(page).click();
    await shows(page, before);
    assert.equal(await restore(page).count(), 0);
  });
}

test('Restore comes round to every unfinished game, and each mode keeps its own', async (t) => {
  const page = await newTab(t);
  for (const col of [1, 2, 3]) await dig(await visit(page, `truffle/?seed=moss${col}`), [1, col]);
  await link(page, '7×7').click();
  await says(page, /^Find the buried truffle in 3 tries/);
  await link(page, '10×10').click();
  for (const col of [3, 2, 1, 3]) {
    await eventually(() => holding(page, 'miss'), [[1, col]]);
    await restore(page).click();
  }
});

const DAMAGE = {
  'cut short': [(text) => text.slice(0, -15), /damaged/],
  'replaced by JSON': [() => '{"x":1}', /damaged/],
  emptied: [() => '', /damaged/],
  'with a move changed': [(text) => text.replace('moves 0,0', 'moves 0,1'), /damaged/],
  'from a newer version': [(text) => text.replace('recess 1', 'recess 2'), /newer version/],
};

for (const [name, [spoil, cause]] of Object.entries(DAMAGE)) {
  test(`Bad save: one ${name} is set aside whole, and play goes on`, async (t) => {
    const page = await newTab(t);
    const other = await begin(page, 'mowers');
    await begin(page, 'truffle');
    const [key, text] = Object.entries(await stored(page)).find(([key]) => key.includes(':save/truffle/'));
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
    await reload(page);
    await warns(page, cause);
    await dig(page, CLOVER.truffle[10]);
    await says(page, 'You found the truffle!');

    await reload(page);
    assert.equal(await alerts(page), '');
    assert.deepEqual(Object.entries(await stored(page)).filter(([key]) => key.includes(':aside/')).map(([, text]) => text), [spoil(text)]);
    await shows(await visit(page, 'mowers/'), other);
  });
}

test('Bad save: with storage denied, every game plays on with a notice', async (t) => {
  const deny = () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
  const page = await openWith(t, '', (context) => context.addInitScript(deny));
  for (const game of GAMES) {
    const before = await begin(page, game);
    await warns(page, /storage is blocked/);
    await goTo(page, 'Records');
    await page.goBack();
    await shows(page, before);
  }
  await button(page, 'Dismiss').click();
  await warns(page, '');
});

function fillStorage() {
  for (let size = 1 << 23, text = ''; size >= 1; size >>= 1) {
    try {
      localStorage.setItem('filler', text + 'x'.repeat(size));
      text += 'x'.repeat(size);
    } catch {
      // Too much: half of it may fit.
    }
  }
}

test('Bad save: with storage full, play goes on with a notice, and is saved once there is room', async (t) => {
  const page = await newTab(t);
  const other = await begin(page, 'hiding');
  await begin(page, 'truffle');
  await page.evaluate(fillStorage);
  await dig(page, [1, 2]);
  await warns(page, /storage is full/);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await dig(page, [1, 3]);
  await reload(page);
  assert.deepEqual(await holding(page, 'miss'), [[1, 1], [1, 2], [1, 3]]);
  await shows(await visit(page, 'hiding/'), other);
});

test('persistent storage is asked for once there is a move to keep', async (t) => {
  const spy = () => {
    window.asked = 0;
    Object.defineProperty(navigator, 'storage', { value: { persist: async () => window.asked++ } });
  };
  const page = await openWith(t, 'truffle/?seed=clover', (context) => context.addInitScript(spy));
  assert.equal(await page.evaluate(() => window.asked), 0);
  await dig(page, [1, 1], [1, 2]);
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test('Two tabs: each follows the moves and the new games of the other', async (t) => {
  const one = await newTab(t);
  const other = await one.context().newPage();
  for (const game of GAMES) {
    await visit(other, `${game}/?seed=clover`);
    const played = await begin(one, game);
    await shows(other, played);
    await button(other, 'New game').click();
    await shows(one, await position(other));
    await restore(one).click();
    await shows(other, played);
  }
});

test('Two tabs: one that heard nothing catches up, and overwrites no move or record', async (t) => {
  const context = await profile(t);
  const [fresh, stale] = [await context.newPage(), await context.newPage()];
  await stale.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const page of [fresh, stale]) await visit(page, `mowers/?board=${PINCER}`);
  await type(stale, 's');
  await says(fresh, 'You waited. 2 mowers left.');
  await type(fresh, 's');
  await eventually(() => stored(stale), await stored(fresh));
  await type(stale, 'w');
  await says(stale, 'This game moved on in another tab, and has caught up here.');
  assert.equal(await state(stale), 'won');
  await goTo(stale, 'Records');
  assert.deepEqual((await rows(stale.getByRole('table', { name: 'Mole and Mowers' })))[0].slice(0, 2), ['1', '1']);
});

test('two copies of the site on one host share nothing', async (t) => {
  const both = await serve(SITES);
  const page = await newTab(t);
  t.after(both.close);
  const before = await begin(page, 'truffle', `${both.origin}/recess/`);
  await button(page, 'Mute').click();
  await visit(page, `${both.origin}/truffle/?seed=clover`);
  assert.deepEqual([await holding(page, 'miss'), await button(page, 'Mute').getAttribute('aria-pressed')], [[], 'false']);
  await goTo(page, 'Records');
  await button(page, 'Erase everything').click();
  await button(page, 'Yes, erase').click();
  await page.getByText('Everything has been erased.').waitFor();
  await shows(await visit(page, `${both.origin}/recess/truffle/`), before);
});

test('over plain HTTP every game plays, saves and shares, and records export', async (t) => {
  const page = await newTab(t, { serviceWorkers: 'allow' });
  for (const game of GAMES) {
    const before = await begin(page, game, host.url.replace('127.0.0.1', PLAIN_HOST));
    await reload(page);
    await shows(page, before);
  }
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await button(page, 'Share').click();
  await says(page, /\nCopy the link below\.$/);
  await goTo(page, 'Records');
  await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
});
