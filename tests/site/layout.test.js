// Pages fit their window, and hold still.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE } from './chromium.js';
import { CAMPAIGN, HIDING, JIGSAW, LAWN, TABLE, TRUFFLE } from './deals.js';
import { host, open, profile, ready, status } from './harness.js';
import { SCENES, enter, named, settle } from './scenes.js';

const SMALL = { ...PHONE, viewport: { width: 320, height: 640 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const size = ({ viewport }) => `${viewport.width}×${viewport.height}`;

/** Where the matching elements lie on the page, whatever has been scrolled. */
const boxes = (page, selector) => page.locator(selector).evaluateAll((elements) => elements.map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.ariaLabel || element.className || element.textContent;
  return { name, x: Math.round(x + scrollX), y: Math.round(y + scrollY), width: Math.round(width), height: Math.round(height) };
}));

for (const scene of SCENES) {
  test(`no sideways scroll: ${scene.name}`, async (t) => {
    const page = await enter(t, scene);
    // The browser's own text size, which media queries follow too.
    const devtools = await page.context().newCDPSession(page);
    const faults = [];
    for (const [device, text] of [[SMALL, 16], [SIDEWAYS, 16], [DESKTOP, 32], [PHONE, 32]]) {
      await page.setViewportSize(device.viewport);
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: text } });
      await page.waitForFunction((rems) => matchMedia(`(width: ${rems}rem)`).matches, device.viewport.width / text);
      const excess = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
      if (excess > 0) faults.push(`${size(device)}, ${text} px text: ${excess} px too wide`);
    }
    assert.deepEqual(faults, []);
  });
}

const PLAY = '[role=status], .stage, [role=grid], .clock, :is(.stage, .panel, .finish, .retry) button';

for (const scene of SCENES.filter(({ name }) => /^(hiding|truffle|mowers|jigsaw|table),/.test(name))) {
  test(`the board and its controls are on a phone's screen: ${scene.name}`, async (t) => {
    const page = await enter(t, scene, PHONE);
    const { viewport } = PHONE;
    const isOff = ({ x, y, width, height }) => x < 0 || y < 0 || x + width > viewport.width || y + height > viewport.height;
    assert.deepEqual((await boxes(page, PLAY)).filter(isOff).map(({ name, y, height }) => `${name} ends at ${y + height}`), []);
  });
}

test("the jigsaw's cells are 100×100 on a desktop", async (t) => {
  const cells = await boxes(await enter(t, named('jigsaw, holding a tile')), '[data-cell]');
  assert.deepEqual(cells.map(({ width, height }) => [width, height]), Array(12).fill([100, 100]));
});

// The live page replaces the built one, and the browser's own measure of shift ignores new elements.
for (const path of ['hiding/', 'truffle/', 'mowers/', 'jigsaw/', 'table/']) {
  for (const device of [DESKTOP, PHONE]) {
    test(`nothing shifts when ${path} comes alive at ${size(device)}`, async (t) => {
      const page = await (await profile(t, device)).newPage();
      const parts = '.bar, h1, [role=status], .stage, .tiles, .pad, .new';
      const download = new Promise((done) => page.route('**/*.wasm', done));
      await page.goto(`${host.url}${path}?seed=garden`);
      const built = await boxes(page, parts);
      await (await download).continue();
      await ready(page);
      assert.deepEqual(await boxes(page, parts), built);
    });
  }
}

for (const [game, path, keys] of [
  ['hiding', HIDING, ['x', '2', 'y', '1']],
  ['truffle', TRUFFLE, ['ArrowUp', 'Enter', 'Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter']],
  ['mowers, to a loss', LAWN, ['h', 'w', 'h', 's']],
  ['mowers, looking around', 'mowers/?seed=garden', ['l', 'l']],
  ['the campaign', CAMPAIGN, ['q', 'x', 'Enter']],
  ['jigsaw', JIGSAW, ['ArrowRight', ...Array(25).fill('Enter')]],
  ['table', TABLE, ['n', ...'hh'.repeat(5)]],
]) {
  test(`the board stays put as the message changes: ${game}`, async (t) => {
    const faults = [];
    for (const device of [DESKTOP, PHONE, SMALL, SIDEWAYS]) {
      const page = await open(t, path, { ...device, reducedMotion: 'reduce' });
      const tops = async () => (await boxes(page, '.stage, .tiles')).map(({ x, y }) => `${x},${y}`).join(' ');
      const first = await tops();
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
        const now = await tops();
        if (now === first) continue;
        faults.push(`${size(device)}: from ${first} to ${now} at "${await status(page)}"`);
        break;
      }
    }
    assert.deepEqual(faults, []);
  });
}
