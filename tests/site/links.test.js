import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, host, open, visit } from './harness.js';
import {
  CLOVER, OPENINGS, PINCER, alerts, begin, deal, dig, eventually, goTo, halve, link, newTab, openAt, openWith, position, says,
  setHidden, shows, type, warns,
} from './players.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const seeded = (seed) => `hiding/?seed=${encodeURIComponent(seed)}`;
const dealAt = async (page, path) => deal(await visit(page, path));
const origin = (page) => page.locator('details p').textContent();
const daily = (page) => page.locator('.card', { hasText: 'Truffle Hunt' }).getByRole('link', { name: /daily/ });

async function typeSeed(page, seed) {
  await page.getByText('Seed', { exact: true }).click();
  await page.getByRole('textbox', { name: /seed/ }).fill(seed);
  await type(page, 'Enter');
}

test('a seed deals the same game on two devices, and without one each game is new', async (t) => {
  const [one, other] = [await newTab(t), await newTab(t, { locale: 'tr-TR', timezoneId: 'Asia/Tokyo' })];
  for (const game of Object.keys(OPENINGS)) {
    assert.equal(await dealAt(one, `${game}/?seed=IVY`), await dealAt(other, `${game}/?seed=ivy&utm_source=chat`));
    await button(one, 'New game').click();
    await button(other, 'New game').click();
    assert.notEqual(await origin(one), await origin(other));
  }
});

test('seeds that people would call the same are the same', async (t) => {
  const page = await newTab(t);
  const expected = await dealAt(page, 'hiding/?seed=café+4b');
  for (const seed of ['  CAFÉ \t 4B ', 'cafe\u0301\u00a04b', 'ｃａｆé　４ｂ']) assert.equal(await dealAt(page, seeded(seed)), expected, seed);
  assert.notEqual(await dealAt(page, seeded('cafe 4b')), expected);
});

test("Users' text: any seed of up to 200 characters is shown as text, and survives Back", async (t) => {
  const page = await newTab(t);
  for (const seed of [MARKUP, '100% & #1 + %25?', '%E0%A4%A', '🌱'.repeat(200), 'a/index.html']) {
    await visit(page, seeded(seed));
    await goTo(page, 'Records');
    await page.goBack();
    await eventually(() => origin(page), `This game: seed ${seed}`);
    assert.deepEqual([await alerts(page), await page.locator('img').count()], ['', 0]);
  }
  await visit(page, 'hiding/?seed=100%');
  assert.equal(await origin(page), 'This game: seed 100%');
});

test('the Seed form deals what the link does, in the same mode', async (t) => {
  const page = await open(t, 'truffle/?size=7');
  await typeSeed(page, ' Clover ');
  await page.waitForURL(/truffle\/\?size=7&seed=/);
  await dig(page, CLOVER.truffle[7]);
  await says(page, 'You found the truffle!');
});

test('the Seed form refuses a seed that is too long, and keeps the game', async (t) => {
  const page = await newTab(t);
  const before = await begin(page, 'mowers');
  await typeSeed(page, 'x'.repeat(201));
  await warns(page, /seed takes any text of up to 200 characters/);
  await shows(page, before);
});

test('board wins over daily, and daily over seed', async (t) => {
  const page = await open(t, `mowers/?seed=clover&daily=2024-02-29&board=${PINCER.toLowerCase()}`);
  assert.equal(await page.getByRole('gridcell').count(), 25);
  assert.equal(await dealAt(page, 'mowers/?seed=clover&daily=2024-02-29'), await dealAt(await newTab(t), 'mowers/?daily=2024-02-29'));
});

const WRONG = {
  hiding: [`seed=${'x'.repeat(201)}`, 'daily=today', 'daily=2025-02-29', 'daily=9999-01-01'],
  truffle: ['size=8', 'size=ten', `size=${MARKUP}`],
  jigsaw: ['daily=14-03-2026'],
  mowers: [
    'mode=zen', 'level=brutal', 'board=PM', 'board=PM.-..-...', 'board=PMX-...-...', 'board=.M.-...-...', 'board=PMP-...-...',
    'board=P..-...-...', `board=PM.${'-...'.repeat(40)}`,
  ],
};

for (const [game, queries] of Object.entries(WRONG)) {
  test(`a wrong value for ${game} is named, above the game in progress`, async (t) => {
    const page = await newTab(t);
    const before = await begin(page, game);
    for (const query of queries) {
      await visit(page, `${game}/?${query}`);
      await warns(page, new RegExp(`^This link has a wrong value: ${query.split('=')[0]} takes `));
      await shows(page, before);
    }
    await button(page, 'New game').click();
    await warns(page, '');
  });
}

test('Dates: the daily is that of the local date, and any date that has begun on Earth opens', async (t) => {
  const zones = { 'Pacific/Kiritimati': '2026-03-15', 'Asia/Kathmandu': '2026-03-14', 'Pacific/Pago_Pago': '2026-03-13' };
  const deals = new Set();
  for (const [timezoneId, date] of Object.entries(zones)) {
    const page = await openAt(t, 'mowers/', '2026-03-14T10:30Z', { timezoneId });
    await button(page, 'Daily').click();
    assert.equal(page.url(), `${host.url}mowers/?daily=${date}`);
    deals.add(await dealAt(page, 'mowers/?daily=2026-03-15'));
    await visit(page, 'mowers/?daily=2026-03-16');
    await warns(page, /no later than 2026-03-15/);
  }
  assert.equal(deals.size, 1);
});

test("Dates: at midnight a game in progress carries on, and the home page offers the new day's", async (t) => {
  const home = await openAt(t, '', '2026-03-14T23:58+01:00', { timezoneId: 'Europe/Paris' });
  assert.equal(await daily(home).textContent(), "Today's daily: to play");
  const game = await visit(await home.context().newPage(), await daily(home).getAttribute('href'));
  await dig(game, [1, 1]);
  const before = await position(game);
  await home.clock.fastForward('05:00');
  await eventually(() => daily(home).getAttribute('href'), '/recess/truffle/?daily=2026-03-15');
  await shows(game, before);
  await shows(await visit(game, 'truffle/'), before);
});

test('the home page says which daily is done and which game is in progress', async (t) => {
  const page = await openAt(t, '', '2026-03-14T12:00Z');
  await daily(page).click();
  await dig(page, [1, 1]);
  await link(page, 'Recess').click();
  await page.getByText('In progress · 10×10').waitFor();
  await daily(page).click();
  await dig(page, [1, 2], [1, 3], [1, 4]);
  await link(page, 'Recess').click();
  assert.equal(await daily(page).textContent(), "Today's daily: done");
});

test('Two tabs: the home page hears of a daily done in the other', async (t) => {
  const home = await openAt(t, '', '2026-03-14T12:00Z');
  await setHidden(home, true);
  await halve(await visit(await home.context().newPage(), await daily(home).getAttribute('href')));
  await setHidden(home, false);
  await eventually(() => daily(home).textContent(), "Today's daily: done");
});

const WON = 'Recess: Truffle Hunt, 7×7. I won in 1 try. Your turn:';
const LINK = `${host.url}truffle/?size=7&seed=clover`;

async function shareAWin(t, script, options) {
  const page = await openWith(t, LINK, (context) => context.addInitScript(script), options);
  await dig(page, CLOVER.truffle[7]);
  await button(page, 'Share').click();
  return page;
}

test('Sharing: by share sheet where there is one', async (t) => {
  const page = await shareAWin(t, () => { navigator.share = async (shared) => { window.shared = shared; }; });
  await says(page, 'You found the truffle!\nThe link is ready to share.');
  assert.deepEqual(await page.evaluate(() => window.shared), { text: WON, url: LINK });
});

test('Sharing: by clipboard where the sheet fails', async (t) => {
  const refuse = () => { navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')); };
  const page = await shareAWin(t, refuse, { permissions: ['clipboard-read', 'clipboard-write'] });
  await says(page, 'You found the truffle!\nThe link is copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${WON} ${LINK}`);
});

function denySharing() {
  navigator.share = undefined;
  const writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
}

test('Sharing: as text to copy, with no spoiler, where there is no sheet and no clipboard', async (t) => {
  const page = await shareAWin(t, denySharing);
  await says(page, 'You found the truffle!\nCopy the link below.');
  assert.equal(await page.locator('.copy').textContent(), `${WON} ${LINK}`);
});

test('Sharing: the link deals a friend this very game, whatever it was dealt from', async (t) => {
  const [page, friend] = [await openWith(t, '', (context) => context.addInitScript(denySharing)), await newTab(t)];
  for (const path of ['hiding/', 'jigsaw/?daily=2024-02-29', 'mowers/?mode=puzzle&level=hard', `mowers/?board=${PINCER}`, seeded('50% + é & co.')]) {
    const dealt = await dealAt(page, path);
    await button(page, 'Share').click();
    const shared = (await page.locator('.copy').textContent()).split(' ').pop();
    assert.equal(await dealAt(friend, shared), dealt, shared);
  }
});
