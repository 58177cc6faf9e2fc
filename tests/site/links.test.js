import { CAMPAIGN, CLOVER, LAWN, MARKUP, NOON, PINCER, TRUFFLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { press, type, typeSlowly } from './support/hands.js';
import {
  alerts, button, deal, dealSource, goTo, has, link, openSeed, openTab, position, ready, says, setHidden, share, shareNote, shows,
  textToCopy, visit, warns,
} from './support/page.js';
import { GAMES, assemble, begin, dig, halve } from './support/play.js';
import { acceptSharing, denySharing } from './support/stubs.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

const seeded = (seed) => `hiding/?seed=${encodeURIComponent(seed)}`;
const dealAt = async (page, path) => deal(await visit(page, path));
const daily = (page, game = 'Truffle Hunt') => page.locator('.card', { hasText: game }).getByRole('link', { name: /daily/ });

async function typeSeed(page, seed) {
  await (await openSeed(page)).fill(seed);
  await type(page, 'Enter');
}

test('a seed deals the same game on two devices, and without one each game is new', async ({ newPage }) => {
  const [one, other] = [await newPage(), await newPage({ locale: 'tr-TR', timezoneId: 'Asia/Tokyo' })];
  for (const game of GAMES) {
    expect(await dealAt(one, `${game}/?seed=IVY`)).toBe(await dealAt(other, `${game}/?seed=ivy&utm_source=chat`));
    await button(one, 'New game').click();
    await button(other, 'New game').click();
    await expect(dealSource(one)).not.toHaveText(await dealSource(other).textContent());
  }
});

test('seeds that people would call the same are the same', async ({ page }) => {
  const expected = await dealAt(page, 'hiding/?seed=café+4b');
  for (const seed of ['  CAFÉ \t 4B ', 'cafe\u0301\u00a04b', 'ｃａｆé　４ｂ']) expect(await dealAt(page, seeded(seed)), seed).toBe(expected);
  expect(await dealAt(page, seeded('cafe 4b'))).not.toBe(expected);
});

test("Users' text: any seed of up to 200 characters is shown as text, and survives Back", async ({ page }) => {
  for (const seed of [MARKUP, '100% & #1 + %25?', '%E0%A4%A', '🌱'.repeat(200), 'a/index.html']) {
    await visit(page, seeded(seed));
    await goTo(page, 'Records');
    await page.goBack();
    await expect(dealSource(page)).toHaveText(`This game: seed ${seed}`);
    await expect(alerts(page)).toHaveCount(0);
    await expect(page.locator('img')).toHaveCount(0);
  }
  await visit(page, 'hiding/?seed=100%');
  await expect(dealSource(page)).toHaveText('This game: seed 100%');
});

test('the Seed form deals what the link does, in the same mode', async ({ open }) => {
  const page = await open('truffle/?size=7');
  await typeSeed(page, ' Clover ');
  await expect(page).toHaveURL(/truffle\/\?size=7&seed=/);
  await dig(page, CLOVER.truffle[7]);
  await says(page, 'You found the truffle!');
});

test('the Seed form promises the same game only to those in the same mode', async ({ page }) => {
  for (const [path, who] of [['hiding/', ''], ['truffle/?size=15', 'chooses 15×15 and '], [CAMPAIGN, 'chooses Campaign and ']]) {
    await expect(await openSeed(await visit(page, path))).toHaveAccessibleName(`Everyone who ${who}types the same seed gets the same game`);
  }
});

test('the Seed form refuses a seed that is too long, and keeps the game', async ({ page }) => {
  const before = await begin(page, 'mowers');
  await typeSeed(page, 'x'.repeat(201));
  await warns(page, /seed takes any text of up to 200 characters/);
  await shows(page, before);
});

test('board wins over daily, and daily over seed', async ({ open, newPage }) => {
  const page = await open(`mowers/?seed=clover&daily=2024-02-29&board=${PINCER.toLowerCase()}`);
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  expect(await dealAt(page, 'mowers/?seed=clover&daily=2024-02-29')).toBe(await dealAt(await newPage(), 'mowers/?daily=2024-02-29'));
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
  test(`a wrong value for ${game} is named, above the game in progress`, async ({ page }) => {
    const before = await begin(page, game);
    for (const query of queries) {
      await visit(page, `${game}/?${query}`);
      await warns(page, new RegExp(`^This link has a wrong value: ${query.split('=')[0]} takes `));
      await shows(page, before);
    }
    await button(page, 'New game').click();
    await expect(alerts(page)).toHaveCount(0);
  });
}

test('Dates: the daily is that of the local date, and any date that has begun on Earth opens', async ({ open }) => {
  const zones = { 'Pacific/Kiritimati': '2026-03-15', 'Asia/Kathmandu': '2026-03-14', 'Pacific/Pago_Pago': '2026-03-13' };
  const deals = new Set();
  for (const [timezoneId, date] of Object.entries(zones)) {
    const page = await open('mowers/', { at: '2026-03-14T10:30Z', timezoneId });
    await button(page, 'Daily').click();
    await expect(page).toHaveURL(`mowers/?daily=${date}`);
    deals.add(await dealAt(page, 'mowers/?daily=2026-03-15'));
    await visit(page, 'mowers/?daily=2026-03-16');
    await warns(page, /no later than 2026-03-15/);
  }
  expect(deals.size).toBe(1);
});

test("Dates: at midnight a game in progress carries on, and the home page offers the new day's", async ({ open }) => {
  const home = await open('', { at: '2026-03-14T23:58+01:00', timezoneId: 'Europe/Paris' });
  await expect(daily(home)).toHaveText("Today's daily: to play");
  const game = await openTab(home, await daily(home).getAttribute('href'));
  await dig(game, [1, 1]);
  const before = await position(game);
  await home.clock.fastForward('05:00');
  await expect(daily(home)).toHaveAttribute('href', '/recess/truffle/?daily=2026-03-15');
  await shows(game, before);
  await shows(await visit(game, 'truffle/'), before);
});

test('the home page says which daily is done and which game is in progress', async ({ open }) => {
  const page = await open('', { at: NOON });
  await daily(page).click();
  await dig(page, [1, 1]);
  await link(page, 'Recess').click();
  await expect(page.getByText('In progress · 10×10')).toBeVisible();
  await daily(page).click();
  await dig(page, [1, 2], [1, 3], [1, 4]);
  await link(page, 'Recess').click();
  await expect(daily(page)).toHaveText("Today's daily: done");
});

test('each link "In progress" on the home page opens the game that it names', async ({ page }) => {
  const begun = {};
  for (const [mode, path, move] of [
    ['15×15', `${TRUFFLE}&size=15`, () => dig(page, [1, 1])],
    ['7×7', `${TRUFFLE}&size=7`, () => dig(page, [2, 2])],
    ['Campaign', CAMPAIGN, () => type(page, CLOVER.firstLawn[0])],
    ['Own board', LAWN, () => type(page, 's')],
  ]) {
    const dealt = await position(await visit(page, path));
    await move();
    await expect.poll(() => position(page)).not.toEqual(dealt);
    begun[mode] = await position(page);
  }
  for (const [mode, expected] of Object.entries(begun)) {
    await goTo(page, 'Recess');
    await expect(page.getByRole('link', { name: 'In progress' })).toHaveCount(4);
    await link(page, `In progress · ${mode}`).click();
    await shows(page, expected);
  }
});

test("the way back from a game's help keeps its mode", async ({ page }) => {
  for (const [path, keys] of [[`${TRUFFLE}&size=15`, ['ArrowUp', 'Enter']], [CAMPAIGN, ['q']], ['table/?pieces=6', ['h', 'h']]]) {
    await typeSlowly(await visit(page, path), ...keys);
    const before = await position(page);
    await link(page, 'How to play').click();
    await page.waitForURL(/help/);
    await page.getByRole('link', { name: /^Play / }).click();
    await ready(page);
    await shows(page, before);
  }
});

test("Done on an unsolved jigsaw doesn't finish the daily, and on a solved one does", async ({ open }) => {
  const page = await open('', { at: NOON });
  const today = daily(page, 'Jig-Saw Puzzle');
  await today.click();
  await press(page, 'Done');
  await has(page, { state: 'lost' });
  await link(page, 'Recess').click();
  await expect(today).toHaveText("Today's daily: to play");
  await today.click();
  await press(page, 'Keep trying');
  await assemble(page);
  await press(page, 'Done');
  await link(page, 'Recess').click();
  await expect(today).toHaveText("Today's daily: done");
});

test('Two tabs: the home page hears of a daily done in the other', async ({ open }) => {
  const home = await open('', { at: NOON });
  await setHidden(home, true);
  await halve(await openTab(home, await daily(home).getAttribute('href')));
  await setHidden(home, false);
  await expect(daily(home)).toHaveText("Today's daily: done");
});

const WON = 'Recess: Truffle Hunt, 7×7. I won in 1 try. Your turn:';
const HUNT = 'truffle/?size=7&seed=clover';

async function shareAWin(page, note) {
  await dig(page, CLOVER.truffle[7]);
  await press(page, 'Share');
  await expect(shareNote(page)).toContainText(note);
  await says(page, /^You found the truffle!/);
}

test('Sharing: by share sheet where there is one', async ({ open, baseURL }) => {
  const page = await open(HUNT, { script: acceptSharing });
  await shareAWin(page, 'The link is ready to share.');
  expect(await page.evaluate(() => window.shared)).toEqual({ text: WON, url: baseURL + HUNT });
});

test('Sharing: by clipboard where the sheet fails', async ({ open, baseURL }) => {
  const refuse = () => { navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')); };
  const page = await open(HUNT, { script: refuse, permissions: ['clipboard-read', 'clipboard-write'] });
  await shareAWin(page, 'The link is copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${WON} ${baseURL}${HUNT}`);
});

test('Sharing: as text to copy, with no spoiler, where there is no sheet and no clipboard', async ({ open, baseURL }) => {
  const page = await open(HUNT, { script: denySharing });
  await shareAWin(page, 'Copy this link:');
  await expect(textToCopy(page)).toHaveText(`${WON} ${baseURL}${HUNT}`);
});

for (const [review, how] of [
  ['Watch the win', 'with help, having tried it before'],
  ['Where did I slip?', 'with help, having tried it before'],
  ['Step back', 'having tried it before'],
]) {
  test(`Sharing: a win after "${review}" and "Try again" is "${how}"`, async ({ open }) => {
    const page = await open(LAWN);
    await type(page, 's', 'w');
    await press(page, review);
    await says(page, /hopeless|^Turn \d of/);
    await press(page, 'Try again');
    await typeSlowly(page, 's', 's');
    expect((await share(page)).text).toBe(`Recess: Mole and Mowers, Own board. I won in 2 turns, ${how}. Your turn:`);
  });
}

test('Sharing: the link deals a friend this very game, whatever it was dealt from', async ({ newPage }) => {
  const [page, friend] = [await newPage({ script: denySharing }), await newPage()];
  for (const path of ['hiding/', 'jigsaw/?daily=2024-02-29', 'mowers/?mode=puzzle&level=hard', `mowers/?board=${PINCER}`, seeded('50% + é & co.')]) {
    const dealt = await dealAt(page, path);
    await button(page, 'Share').click();
    const shared = (await textToCopy(page).textContent()).split(' ').pop();
    expect(await dealAt(friend, shared), shared).toBe(dealt);
  }
});
