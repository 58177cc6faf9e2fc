// Keys, fingers and browser features that must never cost a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './chromium.js';
import { button, open, state, visit } from './harness.js';
import {
  OPENINGS, PINCER, begin, centre, data, eventually, newTab, openWith, position, range, says, shows, square, swipe, touchScreen, type,
} from './players.js';

const LAWN = `mowers/?board=${PINCER}`;
const view = (page) => page.evaluate(() => ({ top: visualViewport.pageTop, scale: visualViewport.scale, address: location.href }));

async function pressPlace(page, key, code) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
}

test('Inputs that disagree: one fatal step has one outcome, however it is made', async (t) => {
  const page = await open(t, 'mowers/?board=..M..-.....-..P..', { hasTouch: true });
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
    tap: () => square(page, [2, 3]).tap(),
  };
  for (const [name, step] of Object.entries(ways)) {
    await t.test(name, async () => {
      await button(page, 'Try again').click();
      await step();
      await shows(page, outcome);
    });
  }
});

const EVERY_KEY = [...'abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;\',./', 'Space', 'Enter', 'Escape', 'Backspace', 'Delete', 'Home', 'End', 'PageUp', 'F2'];
const OWN_KEYS = { hiding: '1234', truffle: '', mowers: 'qweasdzxckbhl', jigsaw: '' };

for (const game of Object.keys(OPENINGS)) {
  test(`Stray keys: other keys, shortcuts and typing in a field leave ${game} as it was`, async (t) => {
    const page = await newTab(t);
    const before = await begin(page, game);
    await page.locator('h1').focus();
    await page.evaluate(() => {
      window.taken = [];
      addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.key));
    });
    await type(page, 'Control+w', 'Control+c', 'Meta+s', 'Alt+d', 'Control+1');
    assert.deepEqual(await page.evaluate(() => window.taken), []);
    await type(page, ...EVERY_KEY.filter((key) => !OWN_KEYS[game].includes(key)));
    await page.getByText('Seed', { exact: true }).click();
    await page.getByRole('textbox', { name: /seed/ }).pressSequentially('swab 123');
    assert.deepEqual({ ...await position(page), status: before.status }, before);
  });

  test(`Leftover focus: Space after New game and a move keeps the game of ${game}`, async (t) => {
    const page = await newTab(t);
    await begin(page, game);
    const seed = () => page.locator('details p').textContent();
    await button(page, 'New game').click();
    const dealt = await seed();
    await type(page, 's', 'Space', 'Enter');
    assert.equal(await seed(), dealt);
  });
}

test('Stray keys: a held key takes one step, and so does a held Enter on a button', async (t) => {
  const page = await open(t, 'mowers/?board=P.........M-...........-...........');
  await button(page, 'East').focus();
  for (const [index, key] of ['d', 'ArrowRight', 'Enter'].entries()) {
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    assert.equal(await data(page, 'turn'), `${index + 1}`);
  }
});

test('letter keys can be turned off, and the arrows still work', async (t) => {
  const page = await open(t, LAWN);
  await button(page, 'Settings').click();
  await button(page, 'Turn off letter and number keys').click();
  await type(page, 'Escape', 'w', 'ArrowDown');
  await says(page, 'You stepped south. 2 mowers left.');
});

test('Touch: a swipe on a board neither scrolls nor plays, and the rest of the page scrolls', async (t) => {
  const page = await newTab(t, PHONE);
  for (const game of Object.keys(OPENINGS)) {
    await visit(page, `${game}/?seed=clover`);
    // Room to scroll, which a page that fits the screen has not.
    await page.evaluate(() => { document.body.style.paddingBottom = '100vh'; });
    const [before, still, from] = [await position(page), await view(page), await centre(page.locator('.board'))];
    for (const [x, y] of [[0, -120], [0, 120], [160, 0]]) await swipe(page, from, { x: from.x + x, y: from.y + y });
    assert.deepEqual([await view(page), await position(page)], [still, before], game);
  }
  const heading = await centre(page.locator('h1'));
  await swipe(page, heading, { ...heading, y: 0 });
  await page.waitForFunction(() => scrollY > 0);
});

test('Gestures: quick taps are moves and no zoom, and a pinch is a zoom and no move', async (t) => {
  const page = await open(t, 'mowers/?seed=clover', PHONE);
  const [still, touch] = [await view(page), await touchScreen(page)];
  const { x, y } = await centre(page.locator('[data-holds=mole]'));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await eventually(() => data(page, 'turn'), '2');
  assert.deepEqual(await view(page), still);

  const before = await position(page);
  const middle = await centre(page.locator('.board'));
  const fingers = (gap) => [-gap, gap].map((offset) => ({ ...middle, x: middle.x + offset }));
  await touch('Start', ...fingers(30));
  for (const step of range(5)) await touch('Move', ...fingers(30 + 20 * step));
  await touch('End', fingers(130)[0]);
  await touch('End');
  await page.waitForFunction(() => visualViewport.scale > 1);
  await shows(page, before);
});

/** As Chrome's translator does, swaps each text node for a <font> with other words. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'traduit' }));
}

function blockCanvasReads() {
  const refuse = () => { throw new DOMException('Blocked', 'SecurityError'); };
  CanvasRenderingContext2D.prototype.getImageData = HTMLCanvasElement.prototype.toDataURL = refuse;
}

test('Browser add-ons: play goes on in a translated page, with canvas reads blocked', async (t) => {
  const page = await openWith(t, '', (context) => context.addInitScript(blockCanvasReads));
  const plain = await newTab(t);
  for (const [game, play] of Object.entries(OPENINGS)) {
    await visit(page, `${game}/?seed=clover`);
    await page.evaluate(translate);
    await play(page);
    await shows(page, await begin(plain, game));
    await page.evaluate(translate);
    await page.locator('button.new').click();
    await button(page, 'Restore previous game').click();
    await shows(page, await position(plain));
    assert.equal(await state(page), 'playing');
  }
});
