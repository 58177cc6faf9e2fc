import { DESKTOP, SMALL_PHONE } from './support/chromium.js';
import { CAMPAIGN, LAWN, MOWERS, NOON, die } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { HANDS, press, type, typeSlowly } from './support/hands.js';
import { boxes, button, data, has, holding, link, position, reload, says, score, shows, square, squares, visit } from './support/page.js';
import { followHints } from './support/play.js';

const board = (rows) => `mowers/?board=${rows}`;
const lawn = async (page) => ({ mole: await holding(page, 'mole'), mowers: await holding(page, 'mower'), rocks: await holding(page, 'rock') });
const WON_PINCER = 'You win! Every mower is gone in 2 turns. Par is 2.';

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a loss, and a win on the same lawn, by ${name}`, async ({ open }) => {
    const page = await open(LAWN, hand.device);
    await hand.step(page, [3, 3]);
    await says(page, 'You stepped north. 2 mowers left.');
    // The two would meet on the mole, and its death comes before their crash.
    await hand.step(page, [3, 3]);
    await says(page, 'You waited. A mower ran the mole down.');
    await expect(page.getByText('R.I.P.', { exact: true })).toBeVisible();
    await type(page, 'x');
    await says(page, 'You waited. A mower ran the mole down.');
    await has(page, { state: 'lost', turn: 2 });

    await hand.press(page, button(page, 'Try again'));
    await hand.step(page, [4, 3]);
    await says(page, 'You waited. 2 mowers left.');
    await hand.step(page, [4, 3]);
    await says(page, WON_PINCER);
    await has(page, { state: 'won' });
    await expect.poll(() => lawn(page)).toEqual({ mole: [[4, 3]], mowers: [], rocks: [[3, 3]] });
  });
}

test('the standard lawn has 12 mowers, none near, and 6 rocks, and hints win it in par', async ({ open }) => {
  const page = await open(MOWERS);
  const { mole: [[row, col]], mowers, rocks } = await lawn(page);
  await expect(page.getByRole('gridcell')).toHaveCount(225);
  expect(mowers).toHaveLength(12);
  expect(rocks).toHaveLength(6);
  expect(mowers.filter(([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - col)) <= 2)).toEqual([]);
  await expect.poll(() => squares(page, '[data-hint], .fatal')).toEqual([]);
  const par = await data(page, 'par');
  await followHints(page, HANDS.mouse);
  await says(page, `You win! Every mower is gone in ${par} turns. Par is ${par}.`);
  await expect(score(page)).toHaveText(`Turn ${par} · Par ${par} · With help`);
});

test('R.I.P. stands clear of the mole, in whichever row it dies', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  for (const [side, row] of [[3, 0], [3, 1], [3, 2], [15, 0], [15, 3], [15, 6], [15, 7], [15, 11], [15, 14]]) {
    const grass = '.'.repeat(side);
    await visit(page, board(Array(side).fill(grass).with(row, `${grass.slice(0, side >> 1)}PM`.padEnd(side, '.')).join('-')));
    await type(page, 's');
    await has(page, { state: 'lost' });
    for (const { viewport } of [SMALL_PHONE, DESKTOP]) {
      await page.setViewportSize(viewport);
      const [[mole], [banner]] = [await boxes(page, '[data-holds=mole]'), await boxes(page, '.rip')];
      const gap = Math.max(mole.y - banner.y - banner.height, banner.y - mole.y - mole.height);
      expect.soft(gap, `row ${row + 1} of ${side}, at ${viewport.width} px`).toBeGreaterThanOrEqual(0);
    }
  }
});

test('a blocked step is refused with its reason, and no turn passes', async ({ open }) => {
  const page = await open(board('PR.-M..-...'));
  const before = await position(page);
  const reasons = { w: "The hedge is in the way: the mole can't leave the lawn.", d: 'A rock is in the way.', x: 'A mower is in the way.' };
  for (const [key, reason] of Object.entries(reasons)) {
    await type(page, key);
    await shows(page, { ...before, status: reason });
  }
});

test('the sinkhole takes mowers and rocks within 3 squares, and each trick works once', async ({ open }) => {
  const page = await open(board(`P..M${'.'.repeat(20)}M-....R${'.'.repeat(20)}-...R${'.'.repeat(21)}`));
  await button(page, 'Sinkhole').click();
  await expect.poll(() => lawn(page)).toEqual({ mole: [[1, 1]], mowers: [[1, 24]], rocks: [[2, 5]] });
  await type(page, 'k');
  await says(page, 'The sinkhole has been used.');
  await type(page, 'b');
  const [[row, col]] = await holding(page, 'mole');
  await says(page, new RegExp(`^You burrowed to row ${row}, column ${col}\\.`));
  await button(page, 'Burrow').click();
  await says(page, 'The burrow has been used.');
  await has(page, { turn: 2 });
});

test('Endless search: a lawn with no free square answers Burrow and Hint', async ({ open }) => {
  const page = await open(board('MMM-MPM-MMM'));
  await has(page, { par: 'none' });
  await type(page, 'b');
  await says(page, 'There is no empty square to burrow to.');
  await type(page, 'h');
  await says(page, 'No steps win from here. Only a trick can help.');
  await type(page, 'k');
  await says(page, 'You win! Every mower is gone in 1 turn.');
});

test('Endless search: 300 mowers on 40×40 get a par and a hint, and play normally', async ({ open }) => {
  const roll = die(40);
  const grid = Array.from({ length: 40 }, () => Array(40).fill('.'));
  grid[19][19] = 'P';
  while (grid.flat().filter((thing) => thing === 'M').length < 300) {
    const [row, col] = [roll(40) - 1, roll(40) - 1];
    if (Math.max(Math.abs(row - 19), Math.abs(col - 19)) > 8) grid[row][col] = 'M';
  }
  const page = await open(board(grid.map((row) => row.join('')).join('-')));
  expect(await holding(page, 'mower')).toHaveLength(300);
  await has(page, { par: /^(unknown|none|\d+)$/ });
  await type(page, 'h');
  await says(page, /too many positions|Only a trick|^Hint:/);
  await type(page, 'd');
  await says(page, new RegExp(`^You stepped east\\. \\d+ mowers wrecked, ${(await holding(page, 'mower')).length} left\\.$`));
});

test('a hint stays until the next move', async ({ open }) => {
  const page = await open(LAWN);
  await button(page, 'Hint').click();
  await says(page, /^Hint: /);
  expect(await squares(page, '[data-hint]')).toHaveLength(1);
  await has(page, { turn: 0 });
  await button(page, 'Wait').click();
  await expect.poll(() => squares(page, '[data-hint]')).toEqual([]);
});

test('Mark danger marks the fatal steps, and Wait it out waits only while that is safe', async ({ open }) => {
  const page = await open(board('..M..-.....-.....-.....-..P..'));
  await button(page, 'Mark danger').click();
  await press(page, 'Wait it out');
  await has(page, { state: 'playing', turn: 3 });
  await expect.poll(() => squares(page, '.fatal')).toEqual([[4, 2], [4, 4], [5, 2], [5, 3], [5, 4]]);
  await press(page, 'Wait it out');
  await says(page, "It isn't safe to wait here.");

  await visit(page, LAWN);
  await press(page, 'Wait it out');
  await says(page, WON_PINCER);
});

test('Look around lends the arrows to the lawn, and Describe tells each turn', async ({ open }) => {
  const page = await open(LAWN);
  await type(page, 'l');
  await says(page, /^The arrows now explore the lawn\. Mole at row 4, column 3\. Nearest mowers: 3 north 2 west, 3 north 2 east\./);
  await type(page, 'ArrowUp', 'ArrowLeft');
  await expect.poll(() => squares(page, ':focus')).toEqual([[3, 2]]);
  await has(page, { turn: 0 });
  await button(page, 'Look around').click();
  await button(page, 'Describe').click();
  await type(page, 'ArrowDown');
  await says(page, /^You stepped south\. 2 mowers left\. Mole at row 5, column 3\./);
});

test('a lost game can be stepped through, its slip found and its win watched', async ({ open }) => {
  const page = await open(LAWN, { at: NOON });
  await type(page, 's', 'w');
  await press(page, 'Step back');
  await says(page, 'Turn 1 of 2. You waited. 2 mowers left.');
  await expect(score(page)).toHaveText(/^Turn 1 · /);
  await press(page, 'Step back');
  await says(page, 'Turn 0 of 2. The lawn as dealt.');
  await expect(score(page)).toHaveText(/^Turn 0 · /);
  await expect.poll(() => holding(page, 'mower')).toEqual([[1, 1], [1, 5]]);
  await press(page, 'Step forward');
  await expect.poll(() => holding(page, 'mower')).toEqual([[2, 2], [2, 4]]);

  await press(page, 'Where did I slip?');
  await says(page, /^It became hopeless on turn 2, when you stepped north\. Had you .+, a win was 1 turn away\.$/);
  await press(page, 'Watch the win');
  await expect(score(page)).toHaveText(/^Turn 1 · /);
  await page.clock.runFor(5000);
  await expect.poll(() => holding(page, 'mower')).toEqual([]);
  await expect(score(page)).toHaveText(/^Turn 2 · /);
  await has(page, { state: 'lost' });
});

test('each level of puzzle has no tricks, and is won in par', async ({ page }) => {
  for (const level of ['Easy', 'Medium', 'Hard']) {
    await visit(page, `${MOWERS}&mode=puzzle&level=${level}`);
    await expect(link(page, level)).toHaveAttribute('aria-current', 'page');
    for (const trick of ['k', 'b']) {
      await type(page, trick);
      await says(page, 'Puzzles have no tricks.');
    }
    await followHints(page);
    await has(page, { state: 'won', turn: await data(page, 'par') });
  }
});

test('a puzzle undoes even a death, and the game is marked', async ({ open }) => {
  const page = await open(`${LAWN}&mode=puzzle`);
  await type(page, 'u');
  await says(page, 'There is no move to undo.');
  await type(page, 's', 'w');
  await press(page, 'Undo');
  await typeSlowly(page, 's');
  await says(page, WON_PINCER);
  await expect(score(page)).toHaveText(/With help/);
});

test('the campaign refuses a fatal wait while there is a way out', async ({ open }) => {
  const page = await open(CAMPAIGN);
  await followHints(page);
  await press(page, 'Next lawn');
  await typeSlowly(page, ...'ssssss');
  await says(page, 'A mower would catch you there. Take a safe move or use a trick.');
  await has(page, { state: 'playing' });
});

test('hints win all 20 lawns of the campaign, for full points and its ending', async ({ open }) => {
  const page = await open(CAMPAIGN, { reducedMotion: 'reduce' });
  let points = 0;
  for (let number = 1; number <= 20; number++) {
    await says(page, new RegExp(`^Lawn ${number} of 20: `));
    const [forMowers, forPar, forTricks] = [10 * (await holding(page, 'mower')).length, 100, 2 * 50];
    points += forMowers + forPar + forTricks;
    await followHints(page);
    if (number < 20) await typeSlowly(page, 'Enter');
  }
  await says(page, `You win! All 20 lawns are free of mowers. Final score: ${points}.`);
  await expect(page.getByText('The garden is safe. Time for a party!')).toBeVisible();
});

test('a click far away is one step towards it', async ({ open }) => {
  const page = await open(LAWN);
  await square(page, [5, 1]).click();
  await expect.poll(() => holding(page, 'mole')).toEqual([[5, 2]]);
});

test('an own board keeps its address through Try again, and once finished gives way to Standard', async ({ open }) => {
  const page = await open(LAWN);
  await type(page, 'w', 's');
  await press(page, 'Try again');
  await type(page, 's', 's');
  await reload(page);
  await has(page, { state: 'won' });
  await link(page, 'Standard').click();
  await expect(page.getByRole('gridcell')).toHaveCount(225);
});
