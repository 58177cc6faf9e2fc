// Keys, a mouse and a finger.
import { expect } from '@playwright/test';
import { DESKTOP, PHONE } from './chromium.js';
import { button, devtools, holding, settle, square } from './page.js';
import { freezeEvents, postdateEvents } from './stubs.js';

/**
 * Lets the player see what the last press changed. Call it before a second press of the same key,
 * or at the same spot, that is meant: sooner, the site may take it for a slip.
 */
export const takeAMoment = (page) => page.evaluate(postdateEvents);

/** Makes a press, and the same again 0.3 s later by the events' stamps. `between` sees what the first one did. */
export async function twice(page, action, between) {
  await page.evaluate(freezeEvents);
  await action();
  await settle(page);
  await between();
  await page.evaluate(postdateEvents, 300);
  await action();
  await settle(page);
}

// Keys

/** Presses the key at a place on the keyboard, on a layout where it types `key`. */
export async function typeAt(page, code, key) {
  const session = await devtools(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code });
}

/** Presses the keys as fast as they can go. */
export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the keys, and means each one. */
export async function typeSlowly(page, ...keys) {
  for (const key of keys) {
    if (!/Arrow|Tab/.test(key)) await takeAMoment(page);
    await page.keyboard.press(key);
  }
}

export const arrows = (right, down) => [
  ...Array(Math.abs(right)).fill(right < 0 ? 'ArrowLeft' : 'ArrowRight'),
  ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
];

/** Walks the cursor of a grid to one of its squares with the arrows, and presses Enter. */
async function pickByKeys(page, target) {
  const [right, down] = await target.evaluate((inside) => {
    const [from, to] = [inside.closest('[role=grid]').querySelector('[tabindex="0"]'), inside.closest('[role=gridcell]')];
    from.focus();
    return [to.dataset.col - from.dataset.col, to.dataset.row - from.dataset.row];
  });
  await type(page, ...arrows(right, down), 'Enter');
}

// The mouse

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** Clicks a button, and means it. */
export async function press(page, name) {
  await takeAMoment(page);
  await button(page, name).click();
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

// A finger. The browser pulls a touch towards any control within its radius, which Playwright's own taps lack.

/** In CSS pixels. */
const FINGER_RADIUS = 12;

/** Gives `touch('Start' | 'Move' | 'End' | 'Cancel', ...points)`. A point's finger is its `id`, or else its place in the list. */
export const touchScreen = (page, { radius = FINGER_RADIUS } = {}) => async (phase, ...points) => (await devtools(page)).send(
  'Input.dispatchTouchEvent',
  { type: `touch${phase}`, touchPoints: points.map(({ x, y, id }, index) => ({ x, y, id: id ?? index, radiusX: radius, radiusY: radius })) },
);

/** A point as it is, or the middle of a locator, once that is in view. */
export async function aim(target) {
  if ('x' in target) return target;
  await target.scrollIntoViewIfNeeded();
  return centre(target);
}

/** Taps a point or a locator. `finger` may give another `radius`. */
export async function tap(page, target, finger) {
  const touch = touchScreen(page, finger);
  await touch('Start', await aim(target));
  await touch('End');
}

/** Slides a finger from one point to another. */
export async function swipe(page, from, to, finger) {
  const touch = touchScreen(page, finger);
  await touch('Start', from);
  for (const share of [0.25, 0.5, 1]) await touch('Move', moved(from, (to.x - from.x) * share, (to.y - from.y) * share));
  await touch('End');
}

// Hands

const meant = (action) => async (page, ...details) => {
  await takeAMoment(page);
  await action(page, ...details);
};

const STEP_KEYS = ['qwe', 'asd', 'zxc'];

const keyboard = {
  device: DESKTOP,
  press: meant(async (page, control) => {
    await expect(control).toBeEnabled();
    await control.press('Enter');
  }),
  pick: meant(pickByKeys),
  answer: (page, key) => typeSlowly(page, `${key}`),
  async step(page, [row, col]) {
    const [[fromRow, fromCol]] = await holding(page, 'mole');
    await typeSlowly(page, STEP_KEYS[row - fromRow + 1][col - fromCol + 1]);
  },
  async carry(page, from, to) {
    await keyboard.pick(page, from);
    await keyboard.pick(page, to);
  },
};

const pointer = (device, press, move) => ({
  device,
  press: meant(press),
  pick: meant(press),
  answer: meant((page, key) => press(page, button(page, { y: 'Yes', n: 'No' }[key] ?? `Hiding place ${key}`))),
  step: meant((page, to) => press(page, square(page, to))),
  carry: meant(async (page, from, to) => move(page, await centre(from), await centre(to))),
});

/** Three ways to do the same things, each with the device that it needs. A hand means every press. */
export const HANDS = {
  keys: keyboard,
  mouse: pointer(DESKTOP, (page, control) => control.click(), drag),
  touch: pointer(PHONE, tap, swipe),
};
