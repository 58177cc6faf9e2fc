// Keys, fingers and browser features that must never cost a game.
import { DESKTOP, PHONE } from './support/chromium.js';
import { LAWN, MOWERS, clover, range } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { centre, press, swipe, takeAMoment, tap, touchScreen, type, typeAt, typeSlowly } from './support/hands.js';
import {
  button, closeSettings, dealSource, has, openSeed, openSettings, position, says, settings, settle, shows, square, visit,
} from './support/page.js';
import { GAMES, OPENINGS, begin } from './support/play.js';
import { blockCanvasReads } from './support/stubs.js';

const view = (page) => page.evaluate(() => ({ top: visualViewport.pageTop, scale: visualViewport.scale, address: location.href }));

test('Inputs that disagree: one fatal step has one outcome, however it is made', async ({ open }) => {
  const page = await open('mowers/?board=..M..-.....-..P..', { hasTouch: true });
  await type(page, 'w');
  await says(page, 'You stepped north. A mower ran the mole down.');
  const outcome = await position(page);
  const ways = {
    capital: () => type(page, 'W'),
    arrow: () => type(page, 'ArrowUp'),
    'number pad, Num Lock on': () => typeAt(page, 'Numpad8', '8'),
    'number pad, Num Lock off': () => typeAt(page, 'Numpad8', 'ArrowUp'),
    AZERTY: () => typeAt(page, 'KeyW', 'z'),
    Dvorak: () => typeAt(page, 'KeyW', ','),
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

/** A point just inside the board's corner that is furthest from Settings. */
async function besideSettings(page) {
  const [board, dialog] = [await page.locator('.board').boundingBox(), await settings(page).boundingBox()];
  const corners = [12, board.height - 12].flatMap((down) => [12, board.width - 12].map((right) => ({ x: board.x + right, y: board.y + down })));
  const gap = ({ x, y }) => Math.max(dialog.x - x, x - dialog.x - dialog.width, dialog.y - y, y - dialog.y - dialog.height);
  return corners.toSorted((a, b) => gap(b) - gap(a))[0];
}

for (const [name, device, poke] of [['tap', PHONE, tap], ['click', DESKTOP, (page, { x, y }) => page.mouse.click(x, y)]]) {
  test(`Closing a panel: a ${name} on the board closes Settings and plays nothing, and the next one plays`, async ({ newPage }) => {
    const page = await newPage(device);
    for (const game of GAMES) {
      const before = await position(await visit(page, clover(game)));
      await openSettings(page);
      const spot = await besideSettings(page);
      await poke(page, spot);
      await expect(settings(page)).toBeHidden();
      await settle(page);
      await shows(page, before);
      await takeAMoment(page);
      await poke(page, spot);
      await expect.poll(() => position(page), game).not.toEqual(before);
    }
  });
}

test('Closing a panel: no key plays behind Settings, and they do again after Close', async ({ page }) => {
  const keys = ['1', 's', 'n', 'h', 'ArrowUp'];
  for (const game of [...GAMES, 'table']) {
    const before = await position(await visit(page, clover(game)));
    await openSettings(page);
    await type(page, ...keys);
    await settle(page);
    await expect(settings(page).locator(':focus')).toBeVisible();
    await shows(page, before);
    await press(page, 'Close');
    await expect(settings(page)).toBeHidden();
    await typeSlowly(page, ...keys, 'Enter');
    await expect.poll(() => position(page), game).not.toEqual(before);
  }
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
