import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, open, state } from './harness.js';
import { CLOVER, HANDS, OPENINGS, eventually, position, rows, says, shows, survive, type } from './players.js';

const GAME = 'hiding/?seed=clover';
const question = (day) => `It is day ${day}. Where will you hide (1, 2, 3, or 4)?`;
const death = (place, days) => `Hiding place ${place} has exploded! You have died. You survived for a total of ${days}.\n`;
const AGAIN = 'Do you want to play again (Y/N)?';
const run = (page, number) => page.getByRole('table', { name: `Run ${number}` });
const [first, second, third] = CLOVER.explosions;

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a death, a replay and a stop, by ${name}`, async (t) => {
    const page = await open(t, GAME, hand.device);
    const safe = first % 4 + 1;
    await says(page, question(1));
    await hand.answer(page, safe);
    await says(page, `Hiding place ${first} has exploded! You have survived!\n${question(2)}`);
    await hand.answer(page, second);
    await says(page, death(second, '1 day') + AGAIN);
    assert.equal(await state(page), 'lost');

    await hand.answer(page, 'y');
    await says(page, question(1));
    await hand.answer(page, third);
    await says(page, death(third, '0 days') + AGAIN);
    await hand.answer(page, 'n');
    await says(page, death(third, '0 days'));
    assert.equal(await state(page), 'stopped');
    assert.deepEqual(await rows(run(page, 1)), [['1', `${safe}`, `${first}`], ['2', `${second}`, `${second}`], ['Survived for 1 day']]);
    assert.deepEqual(await rows(run(page, 2)), [['1', `${third}`, `${third}`], ['Survived for 0 days']]);

    await hand.press(button(page, 'New game'));
    await says(page, question(1));
    assert.equal(await page.getByRole('table').count(), 1);
  });
}

test('a finished table has its headings, two red cells and a closing row across it', async (t) => {
  const page = await open(t, GAME);
  await survive(page, 7);
  await says(page, death(CLOVER.explosions[7], '7 days') + AGAIN);
  assert.deepEqual(await page.getByRole('columnheader').allTextContents(), ['Day', 'Hiding Place', 'Explosion']);
  assert.equal(await page.getByRole('cell', { name: 'Survived for 7 days' }).getAttribute('colspan'), '3');
  const redCells = () => page.locator('td').evaluateAll((cells) => cells.filter((cell) => {
    const [red, green, blue] = getComputedStyle(cell).backgroundColor.match(/[\d.]+/g).map(Number);
    return red > 150 && red > 2 * Math.max(green, blue);
  }).map((cell) => [cell.parentElement.rowIndex, cell.cellIndex]));
  await eventually(redCells, [[8, 1], [8, 2]]);
});

test('a death says how rare the run was, and charts it against chance', async (t) => {
  const page = await open(t, GAME);
  await survive(page, 2);
  await page.getByText('56% of runs last 2 days or more.').waitFor();
  await eventually(() => page.locator('.chart li').nth(1).textContent(), '2 days to 3 days: 1 game, about 0 expected');
});

test('another letter or digit is refused, and no day passes', async (t) => {
  const page = await open(t, GAME);
  for (const key of ['0', '5', 'y', 'N']) {
    await type(page, key);
    await says(page, `That is not a valid choice\n${question(1)}`);
  }
  assert.deepEqual(await rows(run(page, 1)), []);
});

test('a capital Y plays again, any other answer stops, and then keys do nothing', async (t) => {
  const page = await open(t, GAME);
  await survive(page, 0);
  await type(page, 'Y');
  await survive(page, 0, { from: 1 });
  await type(page, '3');
  assert.equal(await state(page), 'stopped');
  const stopped = await position(page);
  await type(page, 'y', '1');
  await shows(page, stopped);
});

test('Enter and Space press the focused button, and focus follows a death and a replay', async (t) => {
  const page = await open(t, GAME);
  await button(page, `Hiding place ${first}`).press('Space');
  await button(page, 'Yes').and(page.locator(':focus')).waitFor();
  await type(page, 'Enter');
  await says(page, question(1));
  await button(page, 'Hiding place 1').and(page.locator(':focus')).waitFor();
});

test('Stray keys: only letters and digits are answers, and a held one counts once', async (t) => {
  const page = await open(t, GAME);
  await OPENINGS.hiding(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(`${second}`);
  await page.keyboard.up(`${second}`);
  await type(page, 'Shift', 'Escape', '.', '?', 'ArrowDown', 'F2', 'Control+c', 'Meta+s', 'Alt+n');
  await says(page, death(second, '1 day') + AGAIN);
});
