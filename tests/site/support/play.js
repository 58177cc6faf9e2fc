// Plays the four small games as a person would.
import { expect } from '@playwright/test';
import { CLOVER, TILES, clover, safeFrom } from './deals.js';
import { HANDS, type } from './hands.js';
import { cell, data, position, square, squares, state, status, tile, visit } from './page.js';

export async function dig(page, ...places) {
  for (const place of places) await HANDS.mouse.pick(page, square(page, place));
}

/** Survives so many days of the "clover" deal and dies on the next. `from` days are already played. */
export async function survive(page, days, { from = 0, hand = HANDS.keys } = {}) {
  for (const explosion of CLOVER.explosions.slice(from, from + days)) await hand.answer(page, safeFrom(explosion));
  await hand.answer(page, CLOVER.explosions[from + days]);
}

/** Finds the truffle by halving the rows and the columns. */
export async function halve(page, side = 10, hand = HANDS.mouse) {
  let [top, bottom, left, right] = [1, side, 1, side];
  do {
    const [row, col] = [(top + bottom) >> 1, (left + right) >> 1];
    await hand.pick(page, square(page, [row, col]));
    await expect(square(page, [row, col])).toHaveAttribute('data-holds');
    const clue = await status(page).textContent();
    [top, bottom] = clue.includes('north') ? [top, row - 1] : clue.includes('south') ? [row + 1, bottom] : [row, row];
    [left, right] = clue.includes('west') ? [left, col - 1] : clue.includes('east') ? [col + 1, right] : [col, col];
  } while (await state(page) === 'playing');
  expect(await state(page)).toBe('won');
}

/** Clears the lawn by taking a hint each turn. */
export async function followHints(page, hand = HANDS.keys) {
  const turns = await data(page, 'par') - await data(page, 'turn');
  expect(turns, 'turns to par').toBeGreaterThan(0);
  for (let turn = 0; turn < turns; turn++) {
    await type(page, 'h');
    await hand.step(page, (await squares(page, '[data-hint]'))[0]);
  }
}

export async function place(page, piece, number, hand = HANDS.mouse) {
  await hand.carry(page, tile(page, piece), cell(page, number));
  await expect(tile(page, piece)).toHaveAttribute('data-in', `${number}`);
}

export async function assemble(page, hand) {
  for (const piece of TILES) await place(page, piece, piece, hand);
}

/** For each game, a move that doesn't end the "clover" deal. */
export const OPENINGS = {
  hiding: (page) => type(page, `${safeFrom(CLOVER.explosions[0])}`),
  truffle: (page) => dig(page, [1, 1]),
  mowers: (page) => type(page, 's'),
  jigsaw: (page) => place(page, 1, 1),
};

export const GAMES = Object.keys(OPENINGS);

/** Opens a game's "clover" deal, makes a move, and gives the position, which no new deal would show. */
export async function begin(page, game, site = '') {
  const dealt = await position(await visit(page, site + clover(game)));
  await OPENINGS[game](page);
  await expect.poll(() => position(page), 'the move shows').not.toEqual(dealt);
  return position(page);
}
