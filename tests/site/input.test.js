// Keys, fingers and browser features that must never cost a game.
import { PHONE } from './support/chromium.js';
import { LAWN, MOWERS, clover, range } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { centre, press, swipe, takeAMoment, tap, touchScreen, type, typeSlowly } from './support/hands.js';
import {
  button, closeSettings, dealSource, devtools, has, openSeed, openSettings, position, says, shows, square, visit,
} from './support/page.js';
import { GAMES, OPENINGS, begin } from './support/play.js';
import { blockCanvasReads } from './support/stubs.js';

const view = (page) => page.evaluate(() => ({ top: visualViewport.pageTop, scale: visualViewport.scale, address: location.href }));

async function pressPlace(page, key, code) {
  const session = await devtools(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
}

test('Inputs that disagree: one fatal step has one outcome, however it is made', async ({ open }) => {
  const page = await open('mowers/?board=..M..-.....-..P..', { hasTouch: true });
  await type(page, 'w');
  await says(page, 'You stepped north. A mower ran the mole down.');
  const outcome = await position(page);
  const ways = {
    capital: () => type(page, 'W'),
    arrow: () => type(page, 'ArrowUp'),
    'number pad, Num Lock on': () => pressPlace(page, '8', 'Numpad8'),
    'number pad, Num Lock off': () => pressPlace(page, 'ArrowUp', 'Numpad8'),
    AZERTY: () => pressPlace(page, 'z', 'KeyW'),
    Dvorak: () => pressPlace(page, ',', 'KeyW'),
    button: () => button(page, 'North').click(),
    click: () => square(page, [2, 3]).click(),
    tap: () => tap(page, square(page, [2, 3])),
  };
  for (const [name, step] of Object.entries(ways)) {
    await test.step(name, async () => {
      await press(page, 'Try again');
      await has(page, { state: 'playing' });
      await takeAMoment(page);
      await step();
      await shows(page, outcome);
    });
  }
});

const EVERY_KEY = [...'abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;\',./', 'Space', 'Enter', 'Escape', 'Backspace', 'Delete', 'Home', 'End', 'PageUp', 'F2'];
const OWN_KEYS = { hiding: '1234', truffle: '', mowers: 'qweasdzxckbhl', jigsaw: '' };

for (const game of GAMES) {
  test(`Stray keys: other keys, shortcuts and typing in a field leave ${game} as it was`, async ({ page }) => {
    const before = await begin(page, game);
    await page.locator('h1').focus();
    await page.evaluate(() => {
      window.taken = [];
      addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.key));
    });
    await type(page, 'Control+w', 'Control+c', 'Meta+s', 'Alt+d', 'Control+1');
    expect(await page.evaluate(() => window.taken)).toEqual([]);
    await type(page, ...EVERY_KEY.filter((key) => !OWN_KEYS[game].includes(key)));
    const field = await openSeed(page);
    await field.pressSequentially('swab 123');
    await expect(field).toHaveValue('swab 123');
    expect({ ...await position(page), status: before.status }).toEqual(before);
  });

  test(`Leftover focus: Space after New game and a move keeps the game of ${game}`, async ({ page }) => {
    await begin(page, game);
    await button(page, 'New game').click();
    const dealt = await dealSource(page).textContent();
    await typeSlowly(page, 's', 'Space', 'Enter');
    await expect(dealSource(page)).toHaveText(dealt);
  });
}

test('Stray keys: a held key takes one step, and so does a held Enter on a button', async ({ open }) => {
  const page = await open('mowers/?board=P.........M-...........-...........');
  await button(page, 'East').focus();
  for (const [index, key] of ['d', 'ArrowRight', 'Enter'].entries()) {
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await has(page, { turn: index + 1 });
  }
});

test('letter keys can be turned off, and the arrows still work', async ({ open }) => {
  const page = await open(LAWN);
  await openSettings(page);
  await button(page, 'Turn off letter and number keys').click();
  await closeSettings(page);
  await type(page, 'w', 'ArrowDown');
  await says(page, 'You stepped south. 2 mowers left.');
});

test('Touch: a swipe on a board neither scrolls nor plays, and the rest of the page scrolls', async ({ newPage }) => {
  const page = await newPage(PHONE);
  for (const game of GAMES) {
    await visit(page, clover(game));
    // Room to scroll, which a page that fits the screen has not.
    await page.evaluate(() => { document.body.style.paddingBottom = '100vh'; });
    const [before, still, from] = [await position(page), await view(page), await centre(page.locator('.board'))];
    for (const [x, y] of [[0, -120], [0, 120], [160, 0]]) await swipe(page, from, { x: from.x + x, y: from.y + y });
    expect([await view(page), await position(page)], game).toEqual([still, before]);
  }
  const heading = await centre(page.locator('h1'));
  await swipe(page, heading, { ...heading, y: 0 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('Gestures: quick taps are moves and no zoom, and a pinch is a zoom and no move', async ({ open }) => {
  const page = await open(MOWERS, PHONE);
  const [still, touch] = [await view(page), touchScreen(page)];
  const mole = await centre(page.locator('[data-holds=mole]'));
  await tap(page, mole);
  await tap(page, mole);
  await has(page, { turn: 2 });
  expect(await view(page)).toEqual(still);

  const before = await position(page);
  const middle = await centre(page.locator('.board'));
  const fingers = (gap) => [-gap, gap].map((offset) => ({ ...middle, x: middle.x + offset }));
  await touch('Start', ...fingers(30));
  for (const step of range(5)) await touch('Move', ...fingers(30 + 20 * step));
  await touch('End', fingers(130)[0]);
  await touch('End');
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  await shows(page, before);
});

/** As Chrome's translator does, swaps each text node for a <font> with other words. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'traduit' }));
}

test('Browser add-ons: play goes on in a translated page, with canvas reads blocked', async ({ newPage }) => {
  const page = await newPage({ script: blockCanvasReads });
  const plain = await newPage();
  for (const [game, play] of Object.entries(OPENINGS)) {
    await visit(page, clover(game));
    await page.evaluate(translate);
    await play(page);
    await shows(page, await begin(plain, game));
    await page.evaluate(translate);
    await page.locator('button.new').click();
    await press(page, 'Restore previous game');
    await shows(page, await position(plain));
    await has(page, { state: 'playing' });
  }
});
