// Plays each game as a person would, and reads back what the page shows.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { DESKTOP, PHONE } from './chromium.js';
import { button, profile, ready, state, status, visit } from './harness.js';

/** What the seed "clover" deals, on every device. */
export const CLOVER = {
  explosions: [1, 3, 2, 4, 3, 2, 4, 4, 4, 1, 4, 2],
  truffle: { 7: [4, 7], 10: [10, 5], 15: [4, 5] },
};

/** Two waits win it. A step north and then a wait loses it. */
export const PINCER = 'M...M-.....-.....-..P..-.....';

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** A repeatable die: each call gives a whole number from 1 to `sides`. */
export const die = (seed) => (sides) => (seed = seed * 48271 % 0x7fffffff) % sides + 1;

// Reading the page

/** Milliseconds after which a condition is taken never to come. */
const PATIENCE = 20_000;

/** Reads until the value equals `expected`, or matches it if that is a pattern. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = performance.now() + PATIENCE;
  for (;;) {
    const actual = await read();
    try {
      return check(actual, expected);
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(20);
    }
  }
}

export const says = (page, expected) => eventually(() => status(page), expected);
export const alerts = async (page) => (await page.getByRole('alert').allTextContents()).join('\n');
export const warns = (page, expected) => eventually(() => alerts(page), expected);
export const data = (page, name) => page.locator('[data-game]').getAttribute(`data-${name}`);
export const square = (page, [row, col]) => page.locator(`[data-game] [data-row="${row}"][data-col="${col}"]`);
export const tile = (page, piece) => page.locator(`[data-piece="${piece}"]`);
export const cell = (page, number) => page.locator(`[data-cell="${number}"]`);
export const time = (page) => page.getByLabel('Time Taken').inputValue();
export const rows = (table) => table.locator('tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The [row, column] of each square that matches. */
export const squares = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => [+dataset.row, +dataset.col]));
export const holding = (page, thing) => squares(page, `[data-holds=${thing}]`);

/** All that a player can see of any game, but for the clock. */
export const position = (page) => page.locator('[data-game]').evaluate((game) => ({
  ...game.dataset,
  status: game.querySelector('[role=status]').textContent,
  things: [...game.querySelectorAll('[data-holds], [data-piece], [data-picture-name]')].map(({ dataset }) => ({ ...dataset })),
  tables: [...game.querySelectorAll('tbody')].map((table) => table.textContent),
}));
export const shows = (page, expected) => eventually(() => position(page), expected);

/** The deal of the game on the page, read from its save, as two of the games keep theirs secret. */
export async function deal(page) {
  const mode = await page.evaluate(() => document.querySelector('.modes [aria-current]')?.search.slice(1) ?? '');
  const shelf = `:save/${await data(page, 'game')}/${mode}/`;
  const saves = Object.entries(await stored(page)).filter(([key]) => key.includes(shelf)).map(([, text]) => text);
  const rank = (text) => text.match(/^game \d+,(\d+)/m)[1];
  return saves.sort((a, b) => rank(b) - rank(a))[0].match(/^deal (.*)/m)[1];
}

// The browser round the page

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const newTab = async (t, options) => (await profile(t, options)).newPage();
export const reload = async (page) => { await page.reload(); await ready(page); };

/** Opens a page in a profile that `prepare` has set up first. */
export async function openWith(t, path, prepare, options) {
  const context = await profile(t, options);
  await prepare(context);
  return visit(await context.newPage(), path);
}

/** Opens a page at an instant, with a clock that moves only when `page.clock` is told to. */
export const openAt = (t, path, instant, options) => openWith(t, path, async ({ clock }) => {
  await clock.install({ time: new Date(instant) - 3_600_000 });
  await clock.pauseAt(instant);
}, { timezoneId: 'UTC', ...options });

/** Headless pages are always visible, so this stands in for a change of tab. */
export const setHidden = (page, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}, hidden);

/** Follows a link of the top bar, and waits for its page to take the focus. */
export async function goTo(page, name) {
  await link(page.getByRole('banner'), name).click();
  await page.waitForSelector('h1:focus');
}

// Keys, mouse and touch

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real touch screen: `touch('Start' | 'Move' | 'End' | 'Cancel', ...points)`. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (phase, ...points) => session.send('Input.dispatchTouchEvent', {
    type: `touch${phase}`,
    touchPoints: points.map((point, id) => ({ id, ...point })),
  });
}

export async function swipe(page, from, to) {
  const touch = await touchScreen(page);
  await touch('Start', from);
  for (const share of [0.25, 0.5, 1]) await touch('Move', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  await touch('End');
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** Walks the cursor of a grid to one of its squares with the arrows, and presses Enter. */
async function pickByKeys(page, target) {
  const [down, right] = await target.evaluate((inside) => {
    const [from, to] = [inside.closest('[role=grid]').querySelector('[tabindex]'), inside.closest('[role=gridcell]')];
    from.focus();
    return [to.dataset.row - from.dataset.row, to.dataset.col - from.dataset.col];
  });
  const arrows = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  await type(page, ...arrows(down, 'ArrowUp', 'ArrowDown'), ...arrows(right, 'ArrowLeft', 'ArrowRight'), 'Enter');
}

const STEP_KEYS = ['qwe', 'asd', 'zxc'];
const mole = async (page) => (await holding(page, 'mole'))[0];

const pointer = (device, press, move) => ({
  device,
  press,
  pick: (page, target) => press(target),
  answer: (page, key) => press(button(page, { y: 'Yes', n: 'No' }[key] ?? `Hiding place ${key}`)),
  step: (page, to) => press(square(page, to)),
  carry: async (page, from, to) => move(page, await centre(from), await centre(to)),
});

/** Three ways to do the same things, each with the device that it needs. */
export const HANDS = {
  keys: {
    device: DESKTOP,
    press: (control) => control.press('Enter'),
    pick: pickByKeys,
    answer: (page, key) => type(page, `${key}`),
    async step(page, [row, col]) {
      const [fromRow, fromCol] = await mole(page);
      await type(page, STEP_KEYS[row - fromRow + 1][col - fromCol + 1]);
    },
    async carry(page, from, to) {
      await pickByKeys(page, from);
      await pickByKeys(page, to);
    },
  },
  mouse: pointer(DESKTOP, (control) => control.click(), drag),
  touch: pointer(PHONE, (control) => control.tap(), swipe),
};

// Playing

export async function dig(page, ...places) {
  for (const place of places) await square(page, place).click();
}

/** Survives so many days of the "clover" deal and dies on the next. `from` days are already played. */
export async function survive(page, days, { from = 0, hand = HANDS.keys } = {}) {
  for (const explosion of CLOVER.explosions.slice(from, from + days)) await hand.answer(page, explosion % 4 + 1);
  await hand.answer(page, CLOVER.explosions[from + days]);
}

/** Finds the truffle by halving the rows and the columns. */
export async function halve(page, side = 10, hand = HANDS.mouse) {
  let [top, bottom, left, right] = [1, side, 1, side];
  for (let tries = 0; tries < 4 && await state(page) === 'playing'; tries++) {
    const [row, col] = [(top + bottom) >> 1, (left + right) >> 1];
    await hand.pick(page, square(page, [row, col]));
    await square(page, [row, col]).and(page.locator('[data-holds]')).waitFor();
    const clue = await status(page);
    [top, bottom] = clue.includes('north') ? [top, row - 1] : clue.includes('south') ? [row + 1, bottom] : [row, row];
    [left, right] = clue.includes('west') ? [left, col - 1] : clue.includes('east') ? [col + 1, right] : [col, col];
  }
}

/** Clears the lawn by taking a hint each turn. */
export async function followHints(page, hand = HANDS.keys) {
  const turns = await data(page, 'par') - await data(page, 'turn');
  for (let turn = 0; turn < turns; turn++) {
    await type(page, 'h');
    await hand.step(page, (await squares(page, '[data-hint]'))[0]);
  }
}

export async function place(page, piece, number, hand = HANDS.mouse) {
  await hand.carry(page, tile(page, piece), cell(page, number));
  await eventually(() => tile(page, piece).getAttribute('data-in'), `${number}`);
}

export async function assemble(page, hand) {
  for (const piece of range(12)) await place(page, piece, piece, hand);
}

/** For each game, a move that doesn't end the "clover" deal. */
export const OPENINGS = {
  hiding: (page) => type(page, `${CLOVER.explosions[0] % 4 + 1}`),
  truffle: (page) => dig(page, [1, 1]),
  mowers: (page) => type(page, 's'),
  jigsaw: (page) => place(page, 1, 1),
};

/** Opens a game's "clover" deal, makes a move, and gives the position. */
export async function begin(page, game, site = '') {
  await visit(page, `${site}${game}/?seed=clover`);
  await OPENINGS[game](page);
  return position(page);
}
