import { CLOVER, HIDING, NOON, safeFrom } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { HANDS, type, typeSlowly } from './support/hands.js';
import { button, has, position, rows, says, shows } from './support/page.js';
import { OPENINGS, survive } from './support/play.js';

const question = (day) => `It is day ${day}. Where will you hide (1, 2, 3, or 4)?`;
const death = (place, days) => `Hiding place ${place} has exploded! You have died. You survived for a total of ${days}.\n`;
const AGAIN = 'Do you want to play again (Y/N)?';
const run = (page, number) => page.getByRole('table', { name: `Run ${number}` });
const [first, second, third] = CLOVER.explosions;

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a death, a replay and a stop, by ${name}`, async ({ open }) => {
    const page = await open(HIDING, hand.device);
    const safe = safeFrom(first);
    await says(page, question(1));
    await hand.answer(page, safe);
    await says(page, `Hiding place ${first} has exploded! You have survived!\n${question(2)}`);
    await hand.answer(page, second);
    await says(page, death(second, '1 day') + AGAIN);
    await has(page, { state: 'lost' });

    await hand.answer(page, 'y');
    await says(page, question(1));
    await hand.answer(page, third);
    await says(page, death(third, '0 days') + AGAIN);
    await hand.answer(page, 'n');
    await says(page, death(third, '0 days'));
    await has(page, { state: 'stopped' });
    await expect.poll(() => rows(run(page, 1))).toEqual([['1', `${safe}`, `${first}`], ['2', `${second}`, `${second}`], ['Survived for 1 day']]);
    await expect.poll(() => rows(run(page, 2))).toEqual([['1', `${third}`, `${third}`], ['Survived for 0 days']]);

    await hand.press(page, button(page, 'New game'));
    await says(page, question(1));
    await expect(page.getByRole('table')).toHaveCount(1);
  });
}

test('a finished table has its headings, two red cells and a closing row across it', async ({ open }) => {
  const page = await open(HIDING);
  await survive(page, 7);
  await says(page, death(CLOVER.explosions[7], '7 days') + AGAIN);
  await expect(page.getByRole('columnheader')).toHaveText(['Day', 'Hiding Place', 'Explosion']);
  await expect(page.getByRole('cell', { name: 'Survived for 7 days' })).toHaveAttribute('colspan', '3');
  const redCells = () => page.locator('td').evaluateAll((cells) => cells.filter((cell) => {
    const [red, green, blue] = getComputedStyle(cell).backgroundColor.match(/[\d.]+/g).map(Number);
    return red > 150 && red > 2 * Math.max(green, blue);
  }).map((cell) => [cell.parentElement.rowIndex, cell.cellIndex]));
  await expect.poll(redCells).toEqual([[8, 1], [8, 2]]);
});

test('a death says how rare the run was, and charts it against chance', async ({ open }) => {
  const page = await open(HIDING);
  await survive(page, 2);
  await expect(page.getByText('56% of runs last 2 days or more.')).toBeVisible();
  await expect(page.locator('.chart li').nth(1)).toHaveText('2 days to 3 days: 1 game, about 0 expected');
});

test('another letter or digit is refused, and no day passes', async ({ open }) => {
  const page = await open(HIDING);
  for (const key of ['0', '5', 'y', 'N']) {
    await type(page, key);
    await says(page, `That is not a valid choice\n${question(1)}`);
  }
  await expect(run(page, 1)).toBeAttached();
  await expect.poll(() => rows(run(page, 1))).toEqual([]);
});

test('a capital Y plays again, any other answer stops, and then keys do nothing', async ({ open }) => {
  const page = await open(HIDING, { at: NOON });
  await survive(page, 0);
  await typeSlowly(page, 'Y');
  await survive(page, 0, { from: 1 });
  await page.clock.runFor(1000);
  await typeSlowly(page, '3');
  await has(page, { state: 'stopped' });
  const stopped = await position(page);
  await typeSlowly(page, 'y', '1');
  await shows(page, stopped);
});

test('One press too many: in the first second after a death, only Y and N are answers', async ({ open }) => {
  const page = await open(HIDING, { at: NOON });
  await survive(page, 0);
  await page.clock.runFor(900);
  await typeSlowly(page, ...'1234x');
  await says(page, death(first, '0 days') + AGAIN);
  await type(page, 'y');
  await says(page, question(1));
  await survive(page, 0, { from: 1 });
  await type(page, 'n');
  await has(page, { state: 'stopped' });
});

test('Enter and Space press the focused button, and focus follows a death and a replay', async ({ open }) => {
  const page = await open(HIDING);
  await button(page, `Hiding place ${first}`).press('Space');
  await expect(button(page, 'Yes')).toBeFocused();
  await typeSlowly(page, 'Enter');
  await says(page, question(1));
  await expect(button(page, 'Hiding place 1')).toBeFocused();
});

test('Stray keys: only letters and digits are answers, and a held one counts once', async ({ open }) => {
  const page = await open(HIDING);
  await OPENINGS.hiding(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(`${second}`);
  await page.keyboard.up(`${second}`);
  await type(page, 'Shift', 'Escape', '.', '?', 'ArrowDown', 'F2', 'Control+c', 'Meta+s', 'Alt+n');
  await says(page, death(second, '1 day') + AGAIN);
});
