// Pages hold still. That each fits its window is checked with the scenes.
import { DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE } from './support/chromium.js';
import { CAMPAIGN, CLOVER, HIDING, JIGSAW, LAWN, MOWERS, TABLE, TRUFFLE, clover } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { typeSlowly } from './support/hands.js';
import { CSS, boxes, button, position, ready, settle, visit } from './support/page.js';
import { GAMES } from './support/play.js';
import { test } from './support/scenes.js';

const size = ({ viewport }) => `${viewport.width}×${viewport.height}`;

test("the jigsaw's cells are 100×100 on a desktop", async ({ enter }) => {
  const cells = await boxes(await enter('jigsaw, holding a tile'), '[data-cell]');
  expect(cells.map(({ width, height }) => [width, height])).toEqual(Array(12).fill([100, 100]));
});

// The live page replaces the built one, and the browser's own measure of shift ignores new elements.
for (const device of [DESKTOP, PHONE]) {
  test(`nothing shifts when a game comes alive at ${size(device)}`, async ({ newPage }) => {
    const page = await newPage(device);
    const parts = () => Promise.all(['.bar', 'h1', CSS.status, '.stage, .tiles, .pad', '.new'].map((part) => boxes(page, part)));
    let held, release;
    await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
    for (const game of [...GAMES, 'table']) {
      held = new Promise((done) => { release = done; });
      await page.goto(clover(game));
      const built = await parts();
      await expect(page.locator('html')).not.toHaveAttribute('data-ready');
      release();
      await ready(page);
      expect.soft(await parts(), game).toEqual(built);
    }
  });
}

for (const device of [DESKTOP, PHONE, SMALL_PHONE]) {
  test(`when a lawn ends, the pad stays, disabled, and nothing else moves, at ${size(device)}`, async ({ newPage }) => {
    const page = await newPage({ ...device, reducedMotion: 'reduce' });
    const fixtures = () => boxes(page, '.stage, .pad button, .toggles button, .actions > button');
    for (const [path, keys, next] of [[CAMPAIGN, CLOVER.firstLawn, 'Next lawn'], [LAWN, 'ws', 'Try again'], [`${LAWN}&mode=puzzle`, 'ws', 'Undo']]) {
      await visit(page, path);
      const before = await fixtures();
      await typeSlowly(page, ...keys);
      await expect(page.locator('.pad button:disabled')).toHaveCount(9);
      await expect(button(page, next)).toBeEnabled();
      await expect(button(page, 'Hint')).toHaveCount(0);
      expect.soft(await fixtures(), path).toEqual(before);
    }
  });
}

const PLAYS = [
  [HIDING, ['x', `${CLOVER.explosions[0]}`, 'y', '1']],
  [TRUFFLE, ['ArrowUp', 'Enter', 'Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter']],
  [LAWN, ['h', 'w', 'h', 's']],
  [MOWERS, ['l', 'l']],
  [CAMPAIGN, [...CLOVER.firstLawn, 'Enter']],
  [JIGSAW, ['ArrowRight', ...Array(25).fill('Enter')]],
  [TABLE, ['n', ...'hh'.repeat(5)]],
];

for (const device of [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS_PHONE]) {
  test(`the board stays put as the message changes, at ${size(device)}`, async ({ newPage }) => {
    const page = await newPage({ ...device, reducedMotion: 'reduce' });
    const corners = async () => (await boxes(page, '.stage, .tiles')).map(({ x, y }) => ({ x, y }));
    for (const [path, keys] of PLAYS) {
      await visit(page, path);
      const [first, messages] = [await corners(), new Set([(await position(page)).status])];
      for (const key of keys) {
        await typeSlowly(page, key);
        await settle(page);
        const message = (await position(page)).status;
        messages.add(message);
        expect(await corners(), `${path}, at "${message}"`).toEqual(first);
      }
      expect(messages.size, `messages of ${path}`).toBeGreaterThan(1);
    }
  });
}
